// Tiles any board, by the recursion or by search, or says why it cannot.
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "regions/regions.h"
#include "solve/divisions.h"

// rectangles.c: which rectangles can be tiled, after Chu and Johnsonbaugh, and Ash and Golomb.

// `hole` may be NULL.
bool rectangle_is_tileable(uint64_t rows, uint64_t cols, const Cell *hole);

// The same for a board. A square may always be cut away; a region is beyond these rules.
bool board_may_be_tileable(const Board *board);

// For a board that cannot be tiled: the reason, and what would work.
void rectangle_explain(const Board *board, Coordinates coordinates, Error *why);

// The cells that the reason names, if it is not about the whole board.
Cause rectangle_cause(const Board *board);

// Picks uniformly among the holes that leave a tileable board, if there are any.
void rectangle_pick_hole(Board *board, uint64_t *random_state);

// solver.c: the one door to the recursion, and to the search for regions.

// One solver serves any number of boards.
typedef struct {
    Coordinates coordinates; // for its reasons
    Recursion recursion;
    Tiling unstored;
    Stored stored;
    Cause cause; // that the latest board has no tiling
} Solver;

Solver solver_new(Order order, Coordinates coordinates);
void solver_release(Solver *solver);

// The finished tiling, numbered from 1. It lasts until the solver's next.
SolveStatus solver_solve(Solver *solver, const Board *board, Tiling *tiling, Error *why);

// The number of tilings of any board, in digits, for free(3). NULL if it is too large to count.
char *count_tilings(const Board *board, Error *error);

#endif
