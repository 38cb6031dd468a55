// Tiling any shape is NP-complete, so there are proofs, two searches, and an honest "gave up".
#ifndef SOLVE_REGIONS_H
#define SOLVE_REGIONS_H

#include "tiling/stored.h"
#include "util/error.h"
#include "util/tally.h"

typedef enum { SOLVED, NO_TILING, NOT_SOLVED } SolveStatus;

// Fills `stored`, which is to be released if the board is solved. Otherwise `why` says why not.
SolveStatus region_solve(const Board *board, Coordinates coordinates, Stored *stored, Error *why);

// For any board. Fails if the count passes 2^128, or the board is too wide.
bool count_tilings(const Board *board, Tally *count, Error *error);

#endif
