// The divide and conquer, pruned to the part of the board that is asked for. It stores no board.
#ifndef TILING_SOLVER_H
#define TILING_SOLVER_H

#include "tiling/tiling.h"

// The five things that a step of the recursion numbers: four corners and the center tile.
enum { PART_CENTER = CORNERS, PARTS };

typedef struct {
    uint8_t parts[PARTS];
} Order;

#define ORDER_TEXTBOOK ((Order){{PART_CENTER, TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT}})

enum { BLOCK_LEVEL = 5, BLOCK_SIDE = 1 << BLOCK_LEVEL };

typedef struct {
    Order order;
    // How many tiles of a sub-board of each level are numbered before each of its parts.
    uint64_t offsets[K_MAX + 1][PARTS];
    // A sub-board without the hole lacks one of its corners, so four solved blocks serve for all.
    bool has_blocks;
    uint16_t blocks[ATTRIBUTES][CORNERS][BLOCK_SIDE][BLOCK_SIDE];
} Solver;

// One solver serves any number of boards. Release it with free(3).
Solver *solver_new(Order order);

// The finished tiling of `board`, numbered from 1 with a hole mark of 0. It refers to `solver`.
Tiling solver_tiling(Solver *solver, Board board);

#endif
