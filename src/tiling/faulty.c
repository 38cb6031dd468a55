#include "tiling/faulty.h"

#include "tiling/strip.h"

static FaultyCell describe(const Strip *strip, ptrdiff_t i) {
    const uint64_t id = strip->ids[i];
    return (FaultyCell){.cell = {strip->window.top, strip->window.left + (uint64_t)i},
                        .id = id,
                        .ends_above = strip->above[i] != id,
                        .ends_below = strip->below[i] != id,
                        .ends_left = strip->ids[i - 1] != id,
                        .ends_right = strip->ids[i + 1] != id};
}

void each_faulty_cell(const Tiling *tiling, Window window,
                      void (*visit)(void *context, const FaultyCell *faulty), void *context) {
    if (!tiling->has_faults)
        return;
    Strip strip = strip_new(window.cols);
    for (Cell at = {window.top, window.left}; strip_next(window, &at, &strip.window);) {
        strip_read_values(&strip, tiling, strip.window, ATTRIBUTE_COLOR);
        strip_read_ids(&strip, tiling);
        for (ptrdiff_t i = 0; i < (ptrdiff_t)strip.window.cols; i++) {
            const FaultyCell faulty = describe(&strip, i);
            if (strip.values[i] == VALUE_FAULTY)
                visit(context, &faulty);
        }
    }
    strip_release(&strip);
}
