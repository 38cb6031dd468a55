// Tiles and counts regions: any set of cells, which no cut is known to divide. The problem is
// NP-complete, so there are proofs, two searches, and an honest "gave up".
#ifndef REGIONS_REGIONS_H
#define REGIONS_REGIONS_H

#include "tiling/tiling.h"

typedef enum { SOLVED, NO_TILING, NOT_SOLVED } SolveStatus;

// Fills `stored`, which is to be released if the board is solved. Otherwise `why` says why not, and
// `cause` where; its cells are for free(3).
SolveStatus region_solve(const Board *board, Coordinates coordinates, Stored *stored, Cause *cause,
                         Error *why);

// Takes any board as a region, and gives the number of its tilings in digits, for free(3). NULL if
// it is too large to count.
char *region_count(const Board *board, Error *error);

#endif
