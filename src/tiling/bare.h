// A board that has no tiling, as something to draw.
#ifndef TILING_BARE_H
#define TILING_BARE_H

#include "tiling/tiling.h"

// The cells that show why: the open ones in a window. All zeros is none.
typedef struct {
    Window window;
    bool is_sparse; // only every other row and column
    bool *cells;    // or only these, in the window's reading order; may be NULL
} Cause;

// No cell is covered, and those of `cause` are faulty. The tiling refers to `cause`.
Tiling bare_tiling(const Board *board, Cause *cause);

#endif
