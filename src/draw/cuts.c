// The lines that show where the recursion divides the board.
#include "draw/picture.h"

enum { CUT_PIXELS_MIN = 8 }; // a shorter cut has no room for dashes

typedef struct {
    const Picture *picture;
    Window area; // of the window: a line that passes it by is left out
    CutVisitor visit;
    void *context;
    Ink ink;              // INK_CUT for the cuts, or INK_FOCUS for the box round a call
    uint32_t after_depth; // the cuts of shallower calls are left out
    uint32_t focus_depth; // of the call to box, or 0
} Cutter;

// Rows or columns from `start` up to `end`.
typedef struct {
    uint64_t start, end;
} Extent;

static Extent extent_of(Window window, bool columns) {
    return columns ? (Extent){window.left, window_right(window)}
                   : (Extent){window.top, window_bottom(window)};
}

// Both lie under the outlines: a cut is thinner, so that they hide it, and the focus is thicker.
static Cut choose_pen(const Cutter *cutter, uint32_t depth) {
    const uint32_t unit = usual_line_width(cutter->picture->scale);
    const uint32_t outline = (uint32_t)cutter->picture->line_width;
    if (cutter->ink == INK_FOCUS)
        return (Cut){.width = (uint32_t)min_u64(outline + 3 * unit, cutter->picture->scale),
                     .dash = 1};
    const uint32_t weight = outline > 0 && outline < unit ? outline : unit;
    return (Cut){.width = (uint32_t)max_u64(1, depth == 1 ? 2 * weight / 3 : (weight + 1) / 3),
                 .dash = 3 * unit + 1,
                 .gap = 2 * unit + 1};
}

// Visits the line on boundary `at` that runs across the call, unless the area misses it.
static bool cut_across(const Cutter *cutter, bool vertical, uint64_t at, const Call *call) {
    const uint64_t scale = cutter->picture->scale;
    const Extent across = extent_of(cutter->picture->view.window, vertical);
    const Extent along = extent_of(cutter->picture->view.window, !vertical);
    const Extent line = extent_of(call->window, !vertical);
    const Extent wanted = extent_of(cutter->area, vertical);
    if (at < wanted.start || at > wanted.end || line.end <= along.start || line.start >= along.end)
        return true;

    Cut cut = choose_pen(cutter, call->depth);
    cut.depth = call->depth;
    cut.ink = cutter->ink;
    cut.vertical = vertical;
    cut.at = (int64_t)((at - across.start) * scale);
    cut.from = ((int64_t)line.start - (int64_t)along.start) * (int64_t)scale;
    cut.to = (int64_t)((min_u64(line.end, along.end) - along.start) * scale);
    if (cut.from < 0) // keep the phase of the dashes, but not the huge coordinate
        cut.from %= cut.dash + cut.gap;
    if (cut.ink == INK_FOCUS) { // square off the corners
        cut.from -= pixels_before_boundary(cut.width);
        cut.to += cut.width - pixels_before_boundary(cut.width);
    }
    return cut.from >= cut.to || cutter->visit(cutter->context, &cut);
}

static bool cut_call(void *context, const Call *call) {
    const Cutter *cutter = context;
    const Window own = call->window;
    if (cutter->ink == INK_FOCUS)
        return call->depth != cutter->focus_depth ||
               (cut_across(cutter, false, own.top, call) &&
                cut_across(cutter, false, window_bottom(own), call) &&
                cut_across(cutter, true, own.left, call) &&
                cut_across(cutter, true, window_right(own), call));
    // A 2x2 sub-board is the base case, which is covered and not cut.
    if (call->depth <= cutter->after_depth || (call->depth > 1 && own.rows <= 2 && own.cols <= 2))
        return true;
    return (call->cut.row == 0 || cut_across(cutter, false, call->cut.row, call)) &&
           (call->cut.col == 0 || cut_across(cutter, true, call->cut.col, call));
}

static uint32_t depth_of_cuts(const Picture *picture) {
    const Tiling *tiling = picture->view.tiling;
    if (tiling->stage.depth == STAGE_FINISHED.depth)
        return 1;
    const uint64_t side = max_u64(tiling->board.rows, tiling->board.cols) * picture->scale;
    const uint32_t visible = 1 + floor_log2(side / CUT_PIXELS_MIN); // each depth halves the side
    return (uint32_t)max_u64(1, min_u64(tiling->stage.depth, visible));
}

static void each_call_down_to(const Picture *picture, uint32_t depth, Window area,
                              CallVisitor visit, void *context) {
    Tiling tiling = *picture->view.tiling;
    tiling.stage = (Stage){.depth = depth, .steps = UINT64_MAX};
    if (picture->style->cuts && tiling.calls != NULL)
        tiling.calls(&tiling, area, visit, context);
}

void each_cut(const Picture *picture, Window area, CutVisitor visit, void *context) {
    const Window shown = windows_overlap(area, picture->view.window);
    each_call_down_to(picture, depth_of_cuts(picture), area, cut_call,
                      &(Cutter){picture, shown, visit, context, INK_CUT, 0, 0});
}

void each_focus_cut(const Picture *picture, const Tile *tile, CutVisitor visit, void *context) {
    for (Ink ink = INK_CUT; ink <= INK_FOCUS; ink++)
        each_call_down_to(picture, tile->depth, cell_window(tile_elbow(tile)), cut_call,
                          &(Cutter){picture, picture->view.window, visit, context, ink,
                                    depth_of_cuts(picture), tile->depth});
}

bool find_focus(const Picture *picture, Tile *tile) {
    const Tiling *tiling = picture->view.tiling;
    const uint64_t steps = tiling->stage.steps;
    if (!picture->style->cuts || picture->view.by_depth || steps == 0 ||
        steps >= tiling->tile_count)
        return false;
    *tile = tiling->tile(tiling, steps - 1);
    return stage_holds(tiling->stage, tile);
}

// A tile's box, in the pixels of a Cut.
typedef struct {
    int64_t left, top, side;
    bool is_touched;
} Probe;

static bool probe_cut(void *context, const Cut *cut) {
    Probe *box = context;
    const int64_t across = cut->vertical ? box->left : box->top;
    const int64_t along = cut->vertical ? box->top : box->left;
    box->is_touched |= cut->at >= across && cut->at <= across + box->side && cut->to >= along &&
                       cut->from <= along + box->side;
    return !box->is_touched;
}

bool cuts_may_touch(const Picture *picture, const Tile *tile) {
    const Window window = picture->view.window;
    const int64_t scale = picture->scale;
    const Window box = {.top = tile->box.row, .left = tile->box.col, .rows = 2, .cols = 2};
    Probe probe = {.left = ((int64_t)box.left - (int64_t)window.left) * scale,
                   .top = ((int64_t)box.top - (int64_t)window.top) * scale,
                   .side = 2 * scale};
    Tile focus;
    if (picture->view.frame_ms > 0)
        return true;
    each_cut(picture, board_surround(&picture->view.tiling->board, box), probe_cut, &probe);
    if (find_focus(picture, &focus))
        each_focus_cut(picture, &focus, probe_cut, &probe);
    return probe.is_touched;
}

typedef struct {
    const Tile *other;
    Window found;
} Divergence;

// Down the calls that lead to a tile, finds the first that does not also lead on to `other`.
static bool find_divergence(void *context, const Call *call) {
    Divergence *divergence = context;
    divergence->found = call->window;
    return call->depth < divergence->other->depth &&
           window_holds(call->window, tile_elbow(divergence->other));
}

static Window own_calls(const Picture *picture, const Tile *tile, const Tile *other) {
    Divergence divergence = {.other = other};
    each_call_down_to(picture, tile->depth, cell_window(tile_elbow(tile)), find_divergence,
                      &divergence);
    return divergence.found;
}

Window focus_change(const Picture *picture, const Tile *before, const Tile *after) {
    return before == NULL
               ? picture->view.window
               : windows_hull(own_calls(picture, before, after), own_calls(picture, after, before));
}
