#include "tiling/patches.h"

#include "tiling/strip.h"

static PatchCell describe(const Strip *strip, ptrdiff_t i) {
    const uint64_t id = strip->ids[i];
    return (PatchCell){.cell = {strip->window.top, strip->window.left + (uint64_t)i},
                       .id = id,
                       .ends_above = strip->above[i] != id,
                       .ends_below = strip->below[i] != id,
                       .ends_left = strip->ids[i - 1] != id,
                       .ends_right = strip->ids[i + 1] != id};
}

void each_patch_cell(const Tiling *tiling, Window window, uint64_t value,
                     void (*visit)(void *context, const PatchCell *patch), void *context) {
    if (value == VALUE_FAULTY ? !tiling->has_faults : !board_is_shaped(&tiling->board))
        return;
    Strip strip = strip_new(window.cols);
    for (Cell at = {window.top, window.left}; strip_next(window, &at, &strip.window);) {
        strip_read_values(&strip, tiling, strip.window, ATTRIBUTE_COLOR);
        strip_read_ids(&strip, tiling);
        for (ptrdiff_t i = 0; i < (ptrdiff_t)strip.window.cols; i++) {
            const PatchCell patch = describe(&strip, i);
            if (strip.values[i] == value)
                visit(context, &patch);
        }
    }
    strip_release(&strip);
}
