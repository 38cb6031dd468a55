// A stretch of one row with its surroundings, for finding where one tile ends and another begins.
#ifndef TILING_STRIP_H
#define TILING_STRIP_H

#include "tiling/tiling.h"

enum { STRIP_CELLS_MAX = 16384 };

// Each array runs from index -1 to `window.cols`. Cells off the board are VALUE_OUTSIDE.
typedef struct {
    Window window; // one row high
    uint64_t *above, *ids, *below;
    uint64_t *values; // of a second attribute
} Strip;

// With room for the strips of a window of `cols` columns.
Strip strip_new(uint64_t cols);
void strip_release(Strip *strip);

// Cuts up to `most` cells from `window`, starting at `start`.
Window strip_window(Window window, Cell start, uint64_t most);

// Steps through `window` in reading order, in strips as long as may be. `*at` starts at its top
// left.
bool strip_next(Window window, Cell *at, Window *cells);

// Fills `values`. The row may be the one just below the board.
void strip_read_values(Strip *strip, const Tiling *tiling, Window window, Attribute attribute);

// Fills the three rows of ids round the same window.
void strip_read_ids(Strip *strip, const Tiling *tiling);

#endif
