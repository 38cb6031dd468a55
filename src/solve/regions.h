// Tiling any shape is NP-complete, so there are proofs, two searches, and an honest "gave up".
#ifndef SOLVE_REGIONS_H
#define SOLVE_REGIONS_H

#include "tiling/bare.h"
#include "tiling/stored.h"

typedef enum { SOLVED, NO_TILING, NOT_SOLVED } SolveStatus;

// Fills `stored`, which is to be released if the board is solved. Otherwise `why` says why not, and
// `cause` where; its cells are for free(3).
SolveStatus region_solve(const Board *board, Coordinates coordinates, Stored *stored, Cause *cause,
                         Error *why);

// The number of tilings of any board, in digits, for free(3). NULL if it is too large to count.
char *count_tilings(const Board *board, Error *error);

#endif
