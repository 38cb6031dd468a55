// Cells that belong to no tile, and so are missing from the tile view: faults, holes and the
// outside.
#ifndef TILING_PATCHES_H
#define TILING_PATCHES_H

#include "tiling/tiling.h"

typedef struct {
    Cell cell;
    uint64_t id;
    // Where its patch of like cells ends.
    bool ends_above, ends_below, ends_left, ends_right;
} PatchCell;

// The cells that are VALUE_FAULTY, VALUE_HOLE or VALUE_OUTSIDE, in reading order. A rectangle's one
// hole is left to the caller.
void each_patch_cell(const Tiling *tiling, Window window, uint64_t value,
                     void (*visit)(void *context, const PatchCell *patch), void *context);

#endif
