// How a sound tiling differs from our own.
#ifndef CHECK_COMPARE_H
#define CHECK_COMPARE_H

#include "check/verdict.h"

// `ours` tiles the same board.
Likeness compare_with(const Sheet *sheet, const Grid *grid, const Tiling *ours);

#endif
