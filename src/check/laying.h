// Checks lists of tiles by laying each tile on the board.
#ifndef CHECK_LAYING_H
#define CHECK_LAYING_H

#include "check/appraise.h"

// Adds the faults of the list on the lines from `first` up to `end`, and the board that it makes.
// Fails past a limit.
bool lay_tile_list(Verdict *verdict, Appraiser *appraiser, uint32_t first, uint32_t end,
                   Error *error);

// The same for the whole file, which may hold a list for each of several boards.
bool lay_tile_lists(Verdict *verdict, Appraiser *appraiser, Error *error);

#endif
