// A picture as polygons, lines and text, back to front.
#include "draw/scene.h"

#include <math.h>

// Pieces are filled and outlined at once, unless a grid has to go between the two. Those that a cut
// touches are outlined again over it, and no others, since TeX has memory for only so many
// elements.
typedef enum {
    FILLS = 1,
    LINES = 2,
    ONLY_AT_CUTS = 4,
    WHOLE_PIECES = FILLS | LINES,
    LINES_AT_CUTS = LINES | ONLY_AT_CUTS,
} Layer;

// The walk meets the fills in any order, but a format is shortest when it states a paint once for
// many tiles. And where tiles share a pixel of the screen, the last one drawn tints it most, so the
// fills must come in one order all over the board, or a viewer shows patches. So tiles wait in a
// run for their fill, and all runs are drawn together once a batch of tiles is waiting.
// Up to 512x512 a picture is one batch, which leaves no seams. On a larger one they are too fine to
// see, so its batches are small: touching fresh memory would be a tenth of its time.
enum {
    SEAMLESS_TILES_MAX = 512 * 512 / TILE_CELLS + 1,
    BATCH_TILES = 128 * 128 / TILE_CELLS,
};

typedef struct {
    uint32_t row, col; // of its box
    uint32_t lacks;
} WaitingTile;

typedef struct {
    WaitingTile *tiles;
    uint64_t *steps; // of each tile, in an animation; otherwise NULL
    size_t count;
} Run;

typedef struct {
    const Picture *picture;
    const Device *device;
    void *context;
    const Sink *sink;
    Paint paint; // the one that the device has open
    Layer layer;
    Run *runs;             // one for each fill
    size_t waiting, batch; // tiles in all of them, now and at the most
    Ink text_ink;          // text is drawn one ink at a time
    uint64_t placed;       // tiles passed in this walk, if it is of an animation
    Cue cue;               // for cuts
    Tile focus;
} Scene;

static void use_paint(Scene *scene, Paint paint) {
    const Paint *open = &scene->paint;
    if (paint.kind == open->kind && paint.ink == open->ink && paint.width == open->width &&
        paint.dash == open->dash && paint.gap == open->gap && paint.hollow == open->hollow)
        return;
    if (open->kind != PAINT_NOTHING)
        scene->device->end_paint(scene->context);
    scene->paint = paint;
    if (paint.kind != PAINT_NOTHING)
        scene->device->begin_paint(scene->context, &paint);
}

static Cue cue_at(const Scene *scene, uint64_t step) {
    return (Cue){.step = scene->picture->view.frame_ms > 0 ? step : 0};
}

// Moves a line of an odd width onto the very pixels that a raster gives it.
static double nudge(const Scene *scene, double width) {
    return scene->device->has_pixel_grid && fmod(width, 2) == 1 ? 0.5 : 0;
}

// `at`, `from` and `to` are in pixels.
static void draw_line(Scene *scene, bool vertical, double at, double from, double to) {
    const double scale = scene->picture->scale;
    const Position start = {(vertical ? at : from) / scale, (vertical ? from : at) / scale};
    const Position end = {(vertical ? at : to) / scale, (vertical ? to : at) / scale};
    scene->device->line(scene->context, start, end, scene->cue);
}

// Rows or columns that lie side by side, or one of them twice.
typedef struct {
    bool vertical;
    uint64_t before, after;
} Lanes;

// Whether both are on the board at a cell along them.
static bool is_on_board(const Board *board, Lanes lanes, uint64_t along) {
    const Cell one = lanes.vertical ? (Cell){along, lanes.before} : (Cell){lanes.before, along};
    const Cell other = lanes.vertical ? (Cell){along, lanes.after} : (Cell){lanes.after, along};
    return board_ground(board, one) != GROUND_OUTSIDE &&
           board_ground(board, other) != GROUND_OUTSIDE;
}

// The next place after `along` where that may change.
static uint64_t next_change(const Board *board, bool vertical, uint64_t along) {
    const uint64_t start = vertical ? board->cut_away.top : board->cut_away.left;
    if (board->region != NULL)
        return along + 1;
    if (along < start)
        return start;
    const uint64_t end = start + board->cut_away.rows;
    return along < end ? end : UINT64_MAX;
}

// Draws a line at pixel `at`, as far as the window shows the lanes and they are on the board.
static void draw_along(Scene *scene, Paint paint, Lanes lanes, double at) {
    const View *view = &scene->picture->view;
    const Board *board = &view->tiling->board;
    const double scale = scene->picture->scale;
    const uint64_t start = lanes.vertical ? view->window.top : view->window.left;
    const uint64_t end = lanes.vertical ? window_bottom(view->window) : window_right(view->window);
    for (uint64_t from = start, to = start; from < end; from = to) {
        const bool is_drawn = is_on_board(board, lanes, from);
        while (to < end && is_on_board(board, lanes, to) == is_drawn)
            to = min_u64(next_change(board, lanes.vertical, to), end);
        if (is_drawn) {
            use_paint(scene, paint);
            draw_line(scene, lanes.vertical, at, (double)(from - start) * scale,
                      (double)(to - start) * scale);
        }
    }
}

// Draws a boundary between cells, `shift` pixels off it, where the board lies on both sides of it;
// or, on the rectangle's own edge, on the one side.
static void draw_boundary(Scene *scene, Paint paint, bool vertical, uint64_t boundary,
                          double shift) {
    const View *view = &scene->picture->view;
    const Board *board = &view->tiling->board;
    const Lanes lanes = {vertical, subtract_capped(boundary, 1),
                         min_u64(boundary, (vertical ? board->cols : board->rows) - 1)};
    const uint64_t cells_before = boundary - (vertical ? view->window.left : view->window.top);
    draw_along(scene, paint, lanes, (double)cells_before * scene->picture->scale + shift);
}

static void tint_lanes(Scene *scene, bool vertical) {
    const Window window = scene->picture->view.window;
    const Paint paint = {.kind = PAINT_LINES, .ink = INK_TINT, .width = scene->picture->scale};
    for (uint64_t i = 0; i < (vertical ? window.cols : window.rows) && sink_ok(scene->sink); i++) {
        const uint64_t lane = (vertical ? window.left : window.top) + i;
        draw_along(scene, paint, (Lanes){vertical, lane, lane}, ((double)i + 0.5) * paint.width);
    }
}

// The tint lies under the whole board, so a rectangle takes one broad line. Any other board is
// tinted by rows and again by columns, since a viewer shows the seams between either alone.
static void draw_tint(Scene *scene) {
    const Picture *picture = scene->picture;
    const double height = (double)inner_height(picture);
    if (board_is_irregular(&picture->view.tiling->board)) {
        tint_lanes(scene, false);
        tint_lanes(scene, true);
    } else {
        use_paint(scene, (Paint){.kind = PAINT_LINES, .ink = INK_TINT, .width = height});
        draw_line(scene, false, height / 2, 0, (double)inner_width(picture));
    }
}

static void draw_grid_lines(Scene *scene, bool vertical) {
    const Picture *picture = scene->picture;
    const Window window = picture->view.window;
    const uint64_t start = vertical ? window.left : window.top;
    const uint64_t end = vertical ? window_right(window) : window_bottom(window);
    const uint64_t edge =
        vertical ? picture->view.tiling->board.cols : picture->view.tiling->board.rows;
    for (uint64_t at = max_u64(start, 1); at <= min_u64(end, edge - 1); at++) {
        draw_boundary(scene,
                      (Paint){.kind = PAINT_LINES, .ink = INK_GRID, .width = picture->grid_width},
                      vertical, at, nudge(scene, picture->grid_width));
        if (!sink_ok(scene->sink))
            return;
    }
}

const Outline outlines[OUTLINES] = {
    [TOP_LEFT] = {6, {{1, 0}, {2, 0}, {2, 2}, {0, 2}, {0, 1}, {1, 1}}},
    [TOP_RIGHT] = {6, {{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}, {0, 2}}},
    [BOTTOM_LEFT] = {6, {{0, 0}, {2, 0}, {2, 2}, {1, 2}, {1, 1}, {0, 1}}},
    [BOTTOM_RIGHT] = {6, {{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}},
    [OUTLINE_OF_CELL] = {4, {{0, 0}, {1, 0}, {1, 1}, {0, 1}}},
};

static Polygon polygon_at(const Scene *scene, Cell cell, uint32_t outline) {
    const Window *window = &scene->picture->view.window;
    return (Polygon){(int64_t)cell.col - (int64_t)window->left,
                     (int64_t)cell.row - (int64_t)window->top, outline};
}

static void use_fill(Scene *scene, Ink fill, double line_width) {
    const double width = scene->layer & LINES ? line_width : 0;
    use_paint(scene, (Paint){.kind = PAINT_POLYGONS,
                             .ink = fill,
                             .hollow = !(scene->layer & FILLS),
                             .width = width,
                             .nudge = nudge(scene, width)});
}

static void draw_cell(Scene *scene, Cell cell, Ink fill, double line_width) {
    const Polygon square = polygon_at(scene, cell, OUTLINE_OF_CELL);
    use_fill(scene, fill, line_width);
    scene->device->polygon(scene->context, &square, (Cue){0});
}

static void draw_runs(Scene *scene) {
    for (uint32_t fill = 0; fill < scene->picture->scheme.fills; fill++) {
        Run *run = &scene->runs[fill];
        if (run->count > 0)
            use_fill(scene, (Ink)(INK_FIRST_FILL + fill), scene->picture->line_width);
        for (size_t i = 0; i < run->count; i++) {
            const WaitingTile tile = run->tiles[i];
            const Polygon polygon = polygon_at(scene, (Cell){tile.row, tile.col}, tile.lacks);
            scene->device->polygon(scene->context, &polygon,
                                   (Cue){.step = run->steps != NULL ? run->steps[i] : 0});
        }
        run->count = 0;
    }
    scene->waiting = 0;
}

static bool add_to_run(void *context, const Tile *tile) {
    Scene *scene = context;
    const Picture *picture = scene->picture;
    // A tile just outside the window comes on with the last one inside.
    if (picture->view.frame_ms > 0 && tile_touches(tile, picture->view.window))
        scene->placed++;
    // A faulty tile is drawn cell by cell, with the other faults.
    if (tile->faulty || ((scene->layer & ONLY_AT_CUTS) && !cuts_may_touch(picture, tile)))
        return true;
    const Ink fill = tile_ink(&picture->scheme, picture->style, tile);
    Run *run = &scene->runs[fill - INK_FIRST_FILL];
    if (run->steps != NULL)
        run->steps[run->count] = step_of(&picture->view, tile, scene->placed);
    run->tiles[run->count++] =
        (WaitingTile){(uint32_t)tile->box.row, (uint32_t)tile->box.col, tile->lacks};
    if (++scene->waiting == scene->batch)
        draw_runs(scene);
    return sink_ok(scene->sink);
}

static void draw_tiles(Scene *scene, Window reach) {
    const Picture *picture = scene->picture;
    const uint32_t fills = picture->scheme.fills;
    scene->runs = allocate(fills, sizeof *scene->runs);
    const uint64_t tiles = tiling_most_tiles(picture->view.tiling, reach);
    scene->batch = tiles > SEAMLESS_TILES_MAX ? BATCH_TILES : (size_t)max_u64(tiles, 1);
    // Each run has room for a whole batch. It is not zeroed, so what stays empty costs nothing.
    for (Run *run = scene->runs; run < scene->runs + fills; run++) {
        run->tiles = resize(NULL, scene->batch, sizeof *run->tiles);
        if (picture->view.frame_ms > 0)
            run->steps = resize(NULL, scene->batch, sizeof *run->steps);
    }
    scene->placed = 0;
    picture->view.tiling->walk(picture->view.tiling, reach, add_to_run, scene);
    draw_runs(scene);
    for (uint32_t i = 0; i < fills; i++) {
        free(scene->runs[i].tiles);
        free(scene->runs[i].steps);
    }
    free(scene->runs);
}

static void fill_patch(void *scene, const PatchCell *patch) {
    draw_cell(scene, patch->cell, patch->id == VALUE_HOLE ? INK_HOLE : INK_FAULT, 0);
}

// Each diagonal is one line, with a gap in the middle.
static void cross_patch(void *context, const PatchCell *patch) {
    Scene *scene = context;
    const Picture *picture = scene->picture;
    const Cross cross = fault_cross(picture);
    const uint32_t dash = (uint32_t)lround(cross.arm * M_SQRT2);
    const double x = (double)patch->cell.col - (double)picture->view.window.left;
    const double y = (double)patch->cell.row - (double)picture->view.window.top;
    use_paint(scene, (Paint){.kind = PAINT_LINES,
                             .ink = INK_CROSS,
                             .width = cross.width,
                             .dash = dash,
                             .gap = (uint32_t)ceil(picture->scale * M_SQRT2) - 2 * dash});
    scene->device->line(scene->context, (Position){x, y}, (Position){x + 1, y + 1}, (Cue){0});
    scene->device->line(scene->context, (Position){x + 1, y}, (Position){x, y + 1}, (Cue){0});
}

static void outline_patch(void *context, const PatchCell *patch) {
    Scene *scene = context;
    const Picture *picture = scene->picture;
    const double width = picture->line_width;
    const double side = picture->scale;
    const double x =
        ((double)patch->cell.col - (double)picture->view.window.left) * side + nudge(scene, width);
    const double y =
        ((double)patch->cell.row - (double)picture->view.window.top) * side + nudge(scene, width);
    if (patch->ends_above || patch->ends_below || patch->ends_left || patch->ends_right)
        use_paint(scene,
                  (Paint){.kind = PAINT_LINES,
                          .ink = patch->id == VALUE_OUTSIDE ? picture->scheme.border : INK_LINE,
                          .width = width});
    if (patch->ends_above)
        draw_line(scene, false, y, x - width / 2, x + side + width / 2);
    if (patch->ends_below)
        draw_line(scene, false, y + side, x - width / 2, x + side + width / 2);
    if (patch->ends_left)
        draw_line(scene, true, x, y - width / 2, y + side + width / 2);
    if (patch->ends_right)
        draw_line(scene, true, x + side, y - width / 2, y + side + width / 2);
}

// Next to an uncovered cell, the outline of a piece outside the window reaches into it.
static Window reach_of(const View *view) {
    return tiling_is_partial(view->tiling) || board_is_irregular(&view->tiling->board)
               ? board_surround(&view->tiling->board, view->window)
               : view->window;
}

static bool has_many_holes(const Board *board) {
    return !board->has_hole && board->region != NULL;
}

static void draw_pieces(Scene *scene, Layer layer) {
    const Picture *picture = scene->picture;
    const Tiling *tiling = picture->view.tiling;
    const Window reach = reach_of(&picture->view);

    scene->layer = layer;
    if (layer & FILLS) {
        each_patch_cell(tiling, reach, VALUE_FAULTY, fill_patch, scene);
        if (fault_cross(picture).arm > 0)
            each_patch_cell(tiling, picture->view.window, VALUE_FAULTY, cross_patch, scene);
        if (has_many_holes(&tiling->board))
            each_patch_cell(tiling, reach, VALUE_HOLE, fill_patch, scene);
    }
    draw_tiles(scene, reach);
    if (tiling->board.has_hole && window_holds(reach, tiling->board.hole))
        draw_cell(scene, tiling->board.hole, INK_HOLE, picture->line_width);
}

static void outline_patches(Scene *scene) {
    const Picture *picture = scene->picture;
    const Tiling *tiling = picture->view.tiling;
    const Window reach = reach_of(&picture->view);
    each_patch_cell(tiling, reach, VALUE_FAULTY, outline_patch, scene);
    if (has_many_holes(&tiling->board))
        each_patch_cell(tiling, reach, VALUE_HOLE, outline_patch, scene);
    // On a finished board, the tiles have drawn its edge, in the ink of outlines.
    if (picture->scheme.used[INK_GRID] || picture->scheme.used[INK_BORDER])
        each_patch_cell(tiling, reach, VALUE_OUTSIDE, outline_patch, scene);
}

// Along the sides of the rectangle, the border lies wholly inside the board.
static void draw_border(Scene *scene) {
    const View *view = &scene->picture->view;
    const Board *board = &view->tiling->board;
    const Paint paint = {.kind = PAINT_LINES,
                         .ink = scene->picture->scheme.border,
                         .width = scene->picture->line_width};
    if (view->window.top == 0)
        draw_boundary(scene, paint, false, 0, paint.width / 2);
    if (window_bottom(view->window) == board->rows)
        draw_boundary(scene, paint, false, board->rows, -paint.width / 2);
    if (view->window.left == 0)
        draw_boundary(scene, paint, true, 0, paint.width / 2);
    if (window_right(view->window) == board->cols)
        draw_boundary(scene, paint, true, board->cols, -paint.width / 2);
}

static bool draw_pixel_line(void *context, const Cut *cut) {
    Scene *scene = context;
    use_paint(scene, (Paint){.kind = PAINT_LINES,
                             .ink = cut->ink,
                             .width = cut->width,
                             .dash = cut->dash,
                             .gap = cut->gap});
    draw_line(scene, cut->vertical, (double)cut->at + nudge(scene, cut->width), (double)cut->from,
              (double)cut->to);
    return sink_ok(scene->sink);
}

static bool draw_cut(void *context, const Cut *cut) {
    Scene *scene = context;
    if (scene->picture->view.by_depth) // the empty board has its first cut already
        scene->cue = cue_at(scene, cut->depth > 1 ? cut->depth : 0);
    const Cue usual = scene->cue;
    if (cut->ink == INK_LINE && scene->picture->view.frame_ms > 0)
        scene->cue = cue_at(scene, last_step(&scene->picture->view, UINT64_MAX));
    draw_pixel_line(scene, cut);
    scene->cue = usual;
    return sink_ok(scene->sink);
}

// Shows the focus of the tile before, since that of the last is the still's own.
static bool draw_passing_focus(void *context, const Tile *tile) {
    Scene *scene = context;
    if (scene->cue.step > 0)
        each_focus_cut(scene->picture, &scene->focus, draw_cut, scene);
    scene->cue = (Cue){.step = scene->cue.step + 1, .fleeting = true};
    scene->focus = *tile;
    return sink_ok(scene->sink);
}

static void draw_cuts(Scene *scene) {
    const Picture *picture = scene->picture;
    const View *view = &picture->view;
    each_cut(picture, view->window, draw_cut, scene);
    if (view->frame_ms > 0 && !view->by_depth)
        view->tiling->walk(view->tiling, view->window, draw_passing_focus, scene);
    scene->cue.fleeting = false;
    if (find_focus(picture, &scene->focus))
        each_focus_cut(picture, &scene->focus, draw_cut, scene);
    scene->cue = (Cue){0};
}

static bool draw_caption(void *context, const Caption *caption) {
    Scene *scene = context;
    const double scale = scene->picture->scale;
    if (scene->picture->scheme.text_on[caption->surface] != scene->text_ink)
        return true;
    use_paint(scene, (Paint){.kind = PAINT_TEXT, .ink = scene->text_ink, .width = caption->size});
    const Position baseline = {caption->x / scale,
                               (caption->y + caption->size * DIGIT_HEIGHT / 2) / scale};
    scene->device->text(scene->context, baseline, &caption->label, cue_at(scene, caption->step));
    return sink_ok(scene->sink);
}

static void draw_labels(Scene *scene) {
    const Picture *picture = scene->picture;
    const Window window = picture->view.window;
    for (scene->text_ink = INK_LABEL; scene->text_ink <= INK_LIGHT_LABEL; scene->text_ink++)
        if (picture->scheme.used[scene->text_ink])
            each_label(picture, window, draw_caption, scene);
}

static void draw_axes(Scene *scene) {
    const Picture *picture = scene->picture;
    const int64_t width = (int64_t)inner_width(picture);
    const int64_t height = (int64_t)inner_height(picture);
    each_tick(picture, true, 0, width, draw_pixel_line, scene);
    each_tick(picture, false, 0, height, draw_pixel_line, scene);
    scene->text_ink = INK_AXIS;
    each_axis_number(picture, true, 0, width, draw_caption, scene);
    each_axis_number(picture, false, 0, height, draw_caption, scene);
}

void scene_draw(const Picture *picture, const Device *device, void *context, const Sink *sink) {
    Scene scene = {.picture = picture, .device = device, .context = context, .sink = sink};

    device->begin_crop(context);
    if (picture->scheme.used[INK_TINT])
        draw_tint(&scene);
    if (picture->style->grid)
        draw_pieces(&scene, FILLS);
    if (picture->scheme.used[INK_GRID] && picture->grid_width > 0) {
        draw_grid_lines(&scene, false);
        draw_grid_lines(&scene, true);
    }
    if (!picture->style->grid)
        draw_pieces(&scene, WHOLE_PIECES);
    each_rim_line(picture, picture->view.window, draw_pixel_line, &scene);
    if (picture->style->cuts)
        draw_cuts(&scene);
    if (picture->style->grid || (picture->style->cuts && picture->line_width > 0))
        draw_pieces(&scene, picture->style->grid ? LINES : LINES_AT_CUTS);
    if (picture->line_width > 0) {
        outline_patches(&scene);
        draw_border(&scene);
    }
    each_box_line(picture, draw_pixel_line, &scene);
    use_paint(&scene, (Paint){.kind = PAINT_NOTHING});
    device->end_crop(context);

    if (sink_ok(sink))
        draw_labels(&scene);
    if (picture->style->axes)
        draw_axes(&scene);
    use_paint(&scene, (Paint){.kind = PAINT_NOTHING});
}

uint64_t scene_most_elements(const Picture *picture) {
    const Style *style = picture->style;
    const Tiling *tiling = picture->view.tiling;
    const bool has_extras = style->labels || style->cuts || style->grid ||
                            picture->scheme.used[INK_FAULT] || board_is_irregular(&tiling->board);
    if (has_extras)
        return UINT64_MAX;
    const Window reach = reach_of(&picture->view);
    const uint64_t tiles = tiling_most_tiles(tiling, reach);
    const uint64_t runs = (tiles / BATCH_TILES + 1) * picture->scheme.fills;
    const uint64_t lines_and_numbers = 3 * (reach.rows + reach.cols);
    const uint64_t the_rest = 64; // the tint, the hole, its rim and box, the border, their paints
    return tiles + runs + lines_and_numbers + the_rest;
}
