// Finds a tiling of a roomy region by local repair, and can prove nothing. A cell that stays
// uncovered gains weight until it is worth evicting its neighbors for.
#ifndef SOLVE_REPAIR_H
#define SOLVE_REPAIR_H

#include "solve/floor.h"

// Covers `part`, or leaves it as it was once `*moves` have run out.
bool repair(Floor *floor, const CellList *part, uint64_t *moves);

#endif
