// The cells of a faulty grid that belong to no sound tile, and so are missing from the tile view.
#ifndef TILING_FAULTY_H
#define TILING_FAULTY_H

#include "tiling/tiling.h"

typedef struct {
    Cell cell;
    uint64_t id;
    // Where its group of equal labels ends.
    bool ends_above, ends_below, ends_left, ends_right;
} FaultyCell;

// In reading order.
void each_faulty_cell(const Tiling *tiling, Window window,
                      void (*visit)(void *context, const FaultyCell *faulty), void *context);

#endif
