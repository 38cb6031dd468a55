// Tiles any board, by the recursion or by search, or says why it cannot.
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "solve/recursion.h"
#include "solve/regions.h"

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

#endif
