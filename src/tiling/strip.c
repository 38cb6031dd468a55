// Cells with their neighbors, for finding where a tile or a patch ends.
#include "tiling/tiling.h"

Strip strip_new(uint64_t cols) {
    const size_t length = (size_t)min_u64(cols, STRIP_CELLS_MAX) + 2;
    uint64_t *rows = (uint64_t *)allocate(4 * length, sizeof *rows) + 1;
    return (Strip){.above = rows,
                   .ids = rows + length,
                   .below = rows + 2 * length,
                   .values = rows + 3 * length};
}

void strip_release(Strip *strip) {
    free(strip->above - 1);
}

Window strip_window(Window window, Cell start, uint64_t most) {
    return (Window){start.row, start.col, 1, min_u64(most, window_right(window) - start.col)};
}

bool strip_next(Window window, Cell *at, Window *cells) {
    if (at->col == window_right(window))
        *at = (Cell){at->row + 1, window.left};
    *cells = strip_window(window, *at, STRIP_CELLS_MAX);
    at->col += cells->cols;
    return at->row < window_bottom(window);
}

// The row may be off the board.
static void read_row(const Tiling *tiling, Window window, uint64_t row, Attribute attribute,
                     uint64_t *values) {
    values[-1] = values[window.cols] = VALUE_OUTSIDE;
    if (row >= tiling->board.rows) {
        for (uint64_t i = 0; i < window.cols; i++)
            values[i] = VALUE_OUTSIDE;
        return;
    }
    const Window wider = board_surround(&tiling->board, window);
    tiling_read_span(tiling, attribute, (Cell){row, wider.left}, (size_t)wider.cols,
                     values - (window.left - wider.left));
}

void strip_read_values(Strip *strip, const Tiling *tiling, Window window, Attribute attribute) {
    strip->window = window;
    read_row(tiling, window, window.top, attribute, strip->values);
}

void strip_read_ids(Strip *strip, const Tiling *tiling) {
    const Window window = strip->window;
    const Cell above = cell_beside((Cell){window.top, window.left}, SIDE_ABOVE);
    read_row(tiling, window, above.row, ATTRIBUTE_ID, strip->above);
    read_row(tiling, window, window.top, ATTRIBUTE_ID, strip->ids);
    read_row(tiling, window, window.top + 1, ATTRIBUTE_ID, strip->below);
}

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
    const bool may_have_any =
        value == VALUE_FAULTY ? tiling->has_faults : board_is_irregular(&tiling->board);
    if (!may_have_any)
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
