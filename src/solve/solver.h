// The divide and conquer, pruned to the part of the board that is asked for. It stores no board.
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "tiling/tiling.h"

// The five things that a step of the recursion numbers: four corners and the center tile.
enum { PART_CENTER = CORNERS, PARTS };

typedef struct {
    uint8_t parts[PARTS];
} Order;

#define ORDER_TEXTBOOK ((Order){{PART_CENTER, TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT}})

typedef struct Solver Solver;

// One solver serves any number of boards.
Solver *solver_new(Order order);
void solver_free(Solver *solver);

// The finished tiling of `board`, numbered from 1 with a hole mark of 0. It refers to `solver`.
Tiling solver_tiling(Solver *solver, Board board);

#endif
