// The lines that show where the recursion divides the board.
#include "draw/picture.h"

enum {
    CUT_PIXELS_MIN = 8,    // a shorter cut has no room for dashes
    LINES_ACROSS_MIN = 32, // a sub-board fits so many of its bold lines, or they would hide it
};

typedef struct {
    const Picture *picture;
    Window area; // of the window: a line that passes it by is left out
    CutVisitor visit;
    void *context;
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

// A line along a boundary between cells, and how many pixels it is moved from there.
typedef struct {
    bool vertical;
    uint64_t boundary;
    Extent cells;
    int64_t shift;                  // across it
    int64_t start_shift, end_shift; // of its ends, along it
} Line;

// Visits the line, drawn with the pen of `cut`, unless the area misses it.
static bool draw(const Cutter *cutter, Cut cut, Line line) {
    const int64_t scale = cutter->picture->scale;
    const Extent across = extent_of(cutter->picture->view.window, line.vertical);
    const Extent along = extent_of(cutter->picture->view.window, !line.vertical);
    const Extent wanted = extent_of(cutter->area, line.vertical);
    // How many cells the line spreads over, to either side of its boundary.
    const uint64_t reach = (cut.width + (uint64_t)imaxabs(line.shift)) / (uint64_t)scale;
    const bool is_near = line.boundary + reach >= wanted.start &&
                         line.boundary <= wanted.end + reach && line.cells.end >= along.start &&
                         line.cells.start <= along.end;
    if (!is_near)
        return true;

    const int64_t window_end = (int64_t)(along.end - along.start) * scale;
    cut.vertical = line.vertical;
    cut.at = (int64_t)(line.boundary - across.start) * scale + line.shift;
    cut.from = ((int64_t)line.cells.start - (int64_t)along.start) * scale + line.start_shift;
    cut.to = (int64_t)(line.cells.end - along.start) * scale + line.end_shift;
    cut.to = cut.to < window_end ? cut.to : window_end;
    if (cut.from < 0) // keep the phase of the dashes, but not the huge coordinate
        cut.from %= cut.dash + cut.gap;
    return cut.to <= 0 || cut.from >= cut.to || cutter->visit(cutter->context, &cut);
}

// The call's cut in that direction, if it has one. Its boundary is 0 if not.
static Line line_of_cut(const Call *call, bool vertical) {
    return (Line){.vertical = vertical,
                  .boundary = vertical ? call->cut.col : call->cut.row,
                  .cells = extent_of(call->window, !vertical)};
}

// As much of `width` as a sub-board of `cells` across has room for; or 0 in a picture whose lines
// suit the cell.
static uint32_t bold_width(const Picture *picture, uint32_t width, uint64_t cells) {
    return picture->marks.has_bold_cuts
               ? (uint32_t)min_u64(width, cells * picture->scale / LINES_ACROSS_MIN)
               : 0;
}

// Dashes need more weight than the solid line of a box. It falls with each depth.
static uint32_t bold_width_of_cut(const Picture *picture, const Call *call, bool vertical) {
    const uint32_t first = 3 * picture->marks.line_width / 2;
    return bold_width(picture, first / (2 * call->depth - 1),
                      vertical ? call->window.cols : call->window.rows);
}

static Cut dashes(const Call *call, uint32_t width, uint32_t unit) {
    return (Cut){.depth = call->depth,
                 .ink = INK_CUT,
                 .width = width,
                 .dash = 3 * unit + 1,
                 .gap = 2 * unit + 1};
}

// The stretches of a bold cut that are left out, in order: it would hide the center tile, and a
// hole that lies next to it. Returns how many there are.
static size_t find_clearings(const Picture *picture, const Call *call, Line line, uint32_t width,
                             Extent clearings[2]) {
    const Board *board = &picture->view.tiling->board;
    const uint64_t reach = width / 2 / picture->scale + 1; // from the middle of the line, in cells
    const uint64_t radius = min_u64(4 * reach, 1 + (line.cells.end - line.cells.start) / 32);
    size_t count = 0;
    if (call->tile_count > 0) {
        const uint64_t center = line.vertical ? call->cut.row : call->cut.col;
        clearings[count++] = (Extent){subtract_capped(center, radius), center + radius};
    }
    const uint64_t hole_across = line.vertical ? board->hole.col : board->hole.row;
    const uint64_t hole_along = line.vertical ? board->hole.row : board->hole.col;
    if (board->has_hole && is_within(hole_across + reach, line.boundary, 2 * reach))
        clearings[count++] = (Extent){subtract_capped(hole_along, reach), hole_along + 1 + reach};
    if (count == 2 && clearings[1].start < clearings[0].start) {
        const Extent first = clearings[1];
        clearings[1] = clearings[0];
        clearings[0] = first;
    }
    return count;
}

// Dashes on a halo, so that they stand out from any pattern of tiles.
static bool draw_bold_cut(const Cutter *cutter, const Call *call, Line line, uint32_t width) {
    const Cut halo = {
        .depth = call->depth, .ink = INK_HALO, .width = width + 2 * halo_width(width), .dash = 1};
    Extent clearings[2];
    const size_t count = find_clearings(cutter->picture, call, line, halo.width, clearings);
    Line piece = line;
    for (size_t i = 0; i <= count; i++) {
        piece.cells.end = i < count ? min_u64(clearings[i].start, line.cells.end) : line.cells.end;
        const bool is_empty = piece.cells.start >= piece.cells.end;
        if (!is_empty &&
            !(draw(cutter, halo, piece) && draw(cutter, dashes(call, width, 3 * width / 2), piece)))
            return false;
        if (i < count)
            piece.cells.start = max_u64(piece.cells.start, clearings[i].end);
    }
    return true;
}

// Dashes lie under the outlines. Those that suit the cell are thinner, so an outline hides them.
static bool dash_cut(const Cutter *cutter, const Call *call, bool vertical) {
    const Line line = line_of_cut(call, vertical);
    if (line.boundary == 0)
        return true;
    const uint32_t unit = usual_line_width(cutter->picture->scale);
    const uint32_t outline = (uint32_t)cutter->picture->line_width;
    const uint32_t weight = outline > 0 && outline < unit ? outline : unit;
    const uint32_t thin =
        (uint32_t)max_u64(1, call->depth == 1 ? 2 * weight / 3 : (weight + 1) / 3);
    const uint32_t bold = bold_width_of_cut(cutter->picture, call, vertical);
    if (bold > thin || (call->depth == 1 && cutter->picture->marks.has_bold_cuts))
        return draw_bold_cut(cutter, call, line, (uint32_t)max_u64(bold, thin));
    return draw(cutter, dashes(call, thin, unit), line);
}

static bool dash_cuts(void *context, const Call *call) {
    const Cutter *cutter = context;
    // A 2x2 sub-board is the base case, which is covered and not cut.
    const bool is_base_case = call->depth > 1 && call->window.rows <= 2 && call->window.cols <= 2;
    if (call->depth <= cutter->after_depth || is_base_case)
        return true;
    return dash_cut(cutter, call, false) && dash_cut(cutter, call, true);
}

// A side of the focus, with a gap where it would hide most of the hole.
static bool draw_past_hole(const Cutter *cutter, Cut pen, Line line) {
    const Picture *picture = cutter->picture;
    const Board *board = &picture->view.tiling->board;
    const int64_t scale = picture->scale;
    const uint64_t hole_across = line.vertical ? board->hole.col : board->hole.row;
    const uint64_t hole_along = line.vertical ? board->hole.row : board->hole.col;
    // In pixels from the boundary.
    const int64_t start = line.shift - pixels_before_boundary(pen.width);
    const int64_t hole_start = ((int64_t)hole_across - (int64_t)line.boundary) * scale;
    const bool is_over_hole = start < hole_start + scale && hole_start < start + pen.width &&
                              hole_along >= line.cells.start && hole_along < line.cells.end;
    if (!board->has_hole || !is_over_hole || 2 * (int64_t)pen.width < scale ||
        !picture->marks.has_bold_cuts)
        return draw(cutter, pen, line);
    Line before = line;
    Line after = line;
    before.cells.end = hole_along;
    after.cells.start = hole_along + 1;
    before.end_shift = after.start_shift = 0;
    return draw(cutter, pen, before) && draw(cutter, pen, after);
}

// The box lies inside its sub-board, clear of the outlines and the border, which would hide more of
// it on some sides than on others.
static bool draw_box_sides(const Cutter *cutter, const Call *call, bool vertical) {
    const uint32_t scale = cutter->picture->scale;
    const int64_t inset = (int64_t)cutter->picture->line_width;
    const uint64_t thin = max_u64(1, min_u64(2 * (uint64_t)usual_line_width(scale), scale / 2));
    const uint32_t width =
        (uint32_t)max_u64(thin, bold_width(cutter->picture, cutter->picture->marks.line_width,
                                           min_u64(call->window.rows, call->window.cols)));
    const Cut pen = {.depth = call->depth, .ink = INK_FOCUS, .width = width, .dash = 1};
    const Extent sides = extent_of(call->window, vertical);
    const Extent cells = extent_of(call->window, !vertical);
    const int64_t middle = pixels_before_boundary(width);
    return draw_past_hole(cutter, pen,
                          (Line){vertical, sides.start, cells, inset + middle, inset, -inset}) &&
           draw_past_hole(
               cutter, pen,
               (Line){vertical, sides.end, cells, -inset - width + middle, inset, -inset});
}

static bool box_focus(void *context, const Call *call) {
    const Cutter *cutter = context;
    return call->depth != cutter->focus_depth ||
           (draw_box_sides(cutter, call, false) && draw_box_sides(cutter, call, true));
}

// All of a cut is an outline, but for the one cell's length where it runs through the center tile.
static bool draw_heavy_outline(const Cutter *cutter, const Call *call, bool vertical) {
    const uint32_t outline = (uint32_t)cutter->picture->line_width;
    const uint32_t width =
        (uint32_t)min_u64(3 * (uint64_t)outline, max_u64(outline, cutter->picture->scale / 2));
    const Cut pen = {.depth = call->depth, .ink = INK_LINE, .width = width, .dash = 1};
    Line before = line_of_cut(call, vertical);
    // Bold dashes do its job, unless the outlines are so thick as to hide them.
    if (before.boundary == 0 || outline < bold_width_of_cut(cutter->picture, call, vertical))
        return true;
    if (call->tile_count == 0)
        return draw(cutter, pen, before);

    // The piece that reaches the center goes on a little, to square off the corner there.
    const uint64_t center = vertical ? call->cut.row : call->cut.col;
    const Cell elbow = tile_elbow(&call->tiles[0]);
    const uint64_t gap = vertical ? elbow.row : elbow.col;
    Line after = before;
    before.cells.end = gap;
    after.cells.start = gap + 1;
    if (gap == center)
        before.end_shift = width - pixels_before_boundary(width);
    else
        after.start_shift = -pixels_before_boundary(width);
    return draw(cutter, pen, before) && draw(cutter, pen, after);
}

static bool thicken_outlines(void *cutter, const Call *call) {
    return draw_heavy_outline(cutter, call, false) && draw_heavy_outline(cutter, call, true);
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
    if (!picture->style->cuts)
        return;
    Cutter cutter = {picture, windows_overlap(area, picture->view.window), visit, context, 0, 0};
    each_call_down_to(picture, depth_of_cuts(picture), area, dash_cuts, &cutter);
    const bool has_outlines = picture->line_width >= 1 && !grid_replaces_outlines(picture->style);
    if (has_outlines && !tiling_is_partial(picture->view.tiling))
        each_call_down_to(picture, 1, area, thicken_outlines, &cutter);
}

void each_focus_cut(const Picture *picture, const Tile *tile, CutVisitor visit, void *context) {
    const Window elbow = cell_window(tile_elbow(tile));
    Cutter cutter = {picture, picture->view.window,   visit,
                     context, depth_of_cuts(picture), tile->depth};
    each_call_down_to(picture, tile->depth, elbow, dash_cuts, &cutter);
    each_call_down_to(picture, tile->depth, elbow, box_focus, &cutter);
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
    const int64_t half = cut->width / 2;
    const bool is_level = cut->at + half >= across && cut->at - half <= across + box->side;
    const bool overlaps = cut->to >= along && cut->from <= along + box->side;
    if (is_level && overlaps)
        box->is_touched = true;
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
