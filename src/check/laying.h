// Checks a list of tiles by laying each on the board.
#ifndef CHECK_LAYING_H
#define CHECK_LAYING_H

#include "check/verdict.h"

// Adds the list's faults to the verdict, and the board that it makes. Fails past a limit.
bool lay_tile_list(Verdict *verdict, Error *error);

#endif
