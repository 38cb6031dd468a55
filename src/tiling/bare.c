#include "tiling/bare.h"

static bool is_cause(const Cause *cause, Cell cell) {
    const Cell within = {cell.row - cause->window.top, cell.col - cause->window.left};
    return window_holds(cause->window, cell) &&
           !(cause->is_sparse && (within.row | within.col) % 2 == 1) &&
           (cause->cells == NULL || cause->cells[within.row * cause->window.cols + within.col]);
}

// The cells of the cause are one piece, whose index is 0.
static void span(const Tiling *tiling, Attribute attribute, Cell start, size_t count,
                 StretchVisitor visit, void *context) {
    static const uint64_t by_ground[] = {VALUE_UNCOVERED, VALUE_HOLE, VALUE_OUTSIDE};
    for (Cell cell = start; cell.col < start.col + count; cell.col++) {
        uint64_t value = by_ground[board_ground(&tiling->board, cell)];
        if (value == VALUE_UNCOVERED && is_cause(tiling->source, cell))
            value = attribute == ATTRIBUTE_ID ? 0 : VALUE_FAULTY;
        visit_equal_cells(value, 1, visit, context);
    }
}

static bool walk(const Tiling *tiling, Window window, TileVisitor visit, void *context) {
    (void)tiling, (void)window, (void)visit, (void)context;
    return true;
}

static void no_label(const void *labels, uint64_t index, Label *label) {
    (void)labels, (void)index;
    *label = (Label){0};
}

Tiling bare_tiling(const Board *board, Cause *cause) {
    return (Tiling){.board = *board,
                    .is_bare = true,
                    .has_faults = cause->window.rows > 0,
                    .stage = STAGE_FINISHED,
                    .span = span,
                    .walk = walk,
                    .source = cause,
                    .label = no_label};
}
