#include "draw/cuts.h"

#include "util/number.h"

typedef enum { FIRST_CUT, LATER_CUT, FOCUS_FRAME } Kind;

typedef struct {
    const Picture *picture;
    CutVisitor visit;
    void *context;
} Cutter;

// Rows or columns from `start` up to `end`.
typedef struct {
    uint64_t start, end;
} Extent;

static Extent extent_of(Window window, bool columns) {
    return columns ? (Extent){window.left, window_right(window)}
                   : (Extent){window.top, window_bottom(window)};
}

// Visits the line on boundary `at` that runs across `square`, unless the window misses it.
static void cut_across(const Cutter *cutter, Kind kind, bool vertical, uint64_t at, Window square) {
    const uint64_t scale = cutter->picture->scale;
    const Extent across = extent_of(cutter->picture->view.window, vertical);
    const Extent along = extent_of(cutter->picture->view.window, !vertical);
    const Extent line = extent_of(square, !vertical);
    if (at < across.start || at > across.end)
        return;

    const uint32_t unit = usual_line_width(cutter->picture->scale);
    Cut cut = {.vertical = vertical,
               .at = (int64_t)((at - across.start) * scale),
               .from = ((int64_t)line.start - (int64_t)along.start) * (int64_t)scale,
               .to = (int64_t)((min_u64(line.end, along.end) - along.start) * scale),
               .width = kind == LATER_CUT ? unit : unit + (unit + 1) / 2,
               .dash = 3 * unit + 1,
               .gap = kind == FOCUS_FRAME ? 0 : 2 * unit + 1};
    if (cut.from < 0) // keep the phase of the dashes, but not the huge coordinate
        cut.from %= cut.dash + cut.gap;
    if (kind == FOCUS_FRAME) { // square off the corners
        cut.from -= pixels_before_boundary(cut.width);
        cut.to += cut.width - pixels_before_boundary(cut.width);
    }
    cutter->visit(cutter->context, &cut);
}

// The cuts of one depth lie on the odd multiples of `spacing`.
static void cut_board(const Cutter *cutter, Window part, uint32_t depth, bool vertical) {
    const Tiling *tiling = cutter->picture->view.tiling;
    const uint64_t spacing = side_of(tiling->depths - depth);
    const Extent extent = extent_of(part, vertical);
    const uint64_t first = (((extent.start + spacing - 1) / spacing) | 1) * spacing;
    for (uint64_t at = first; at <= extent.end; at += 2 * spacing)
        cut_across(cutter, depth == 1 ? FIRST_CUT : LATER_CUT, vertical, at, tiling_whole(tiling));
}

void each_cut(const Picture *picture, Window part, CutVisitor visit, void *context) {
    const Cutter cutter = {picture, visit, context};
    for (uint32_t depth =
             (uint32_t)min_u64(picture->style->cut_depth, picture->view.tiling->depths);
         depth > 0; depth--) {
        cut_board(&cutter, part, depth, false);
        cut_board(&cutter, part, depth, true);
    }
}

static Window sub_board_round(const Tiling *tiling, const Tile *tile, uint32_t depth) {
    const uint64_t side = side_of(tiling->depths - depth + 1);
    return (Window){tile->box.row / side * side, tile->box.col / side * side, side, side};
}

void each_focus_cut(const Picture *picture, const Tile *tile, CutVisitor visit, void *context) {
    const Tiling *tiling = picture->view.tiling;
    const Cutter cutter = {picture, visit, context};
    if (picture->style->cut_depth == 0)
        return;
    // A 2x2 sub-board is the base case: it is covered, not cut.
    for (uint32_t depth = picture->style->cut_depth + 1;
         depth <= tile->depth && depth < tiling->depths; depth++) {
        const Window square = sub_board_round(tiling, tile, depth);
        cut_across(&cutter, LATER_CUT, false, square.top + square.rows / 2, square);
        cut_across(&cutter, LATER_CUT, true, square.left + square.cols / 2, square);
    }
    const Window own = sub_board_round(tiling, tile, tile->depth);
    cut_across(&cutter, FOCUS_FRAME, false, own.top, own);
    cut_across(&cutter, FOCUS_FRAME, false, window_bottom(own), own);
    cut_across(&cutter, FOCUS_FRAME, true, own.left, own);
    cut_across(&cutter, FOCUS_FRAME, true, window_right(own), own);
}
