// Goes through a narrow region cell by cell, knowing only which of the next cells are covered
// already. That counts its tilings, or finds one, or proves that there is none.
#ifndef SOLVE_SWEEP_H
#define SOLVE_SWEEP_H

#include "solve/floor.h"
#include "util/tally.h"

typedef enum { SWEEP_DONE, SWEEP_NO_TILING, SWEEP_TOO_WIDE } SweepStatus;

enum { SWEEP_MEGABYTES_MAX = 256 };

// Multiplies `*ways` by the number of tilings of `part`.
SweepStatus sweep_count(const Floor *floor, const CellList *part, Tally *ways);

// Covers `part` if it is done. It is too wide once `*moves` have run out.
SweepStatus sweep_search(Floor *floor, const CellList *part, uint64_t *moves);

#endif
