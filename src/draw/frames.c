// The frames of an animation, and a film that repaints only what each frame can change.
#include "draw/raster.h"

typedef struct {
    const View *view;
    FrameVisitor visit;
    void *context;
    // A frame waits for the next tile, because only the end of the walk tells which is the last.
    Frame pending;
    Tile placed, placed_before;
    Window added; // since the pending frame; it has no rows if nothing was
} FrameWalk;

static bool show(const FrameWalk *walk, Frame frame, Stage stage) {
    Tiling so_far = *walk->view->tiling;
    so_far.stage = stage;
    frame.view = *walk->view;
    frame.view.tiling = &so_far;
    frame.view.frame_ms = 0;
    return walk->visit(walk->context, &frame);
}

// A tile next to the window is no step, but its outline reaches in.
static bool add_tile(void *context, const Tile *tile) {
    FrameWalk *walk = context;
    const Window box = {tile->box.row, tile->box.col, 2, 2};
    walk->added = walk->added.rows > 0 ? windows_hull(walk->added, box) : box;
    if (!tile_touches(tile, walk->view->window))
        return true;
    const uint64_t step = walk->pending.step;
    const bool go_on =
        show(walk, walk->pending,
             (Stage){walk->view->tiling->stage.depth, step > 0 ? walk->placed.index + 1 : 0});
    walk->placed_before = walk->placed;
    walk->placed = *tile;
    walk->pending = (Frame){.step = step + 1,
                            .placed = &walk->placed,
                            .placed_before = step > 0 ? &walk->placed_before : NULL,
                            .added = walk->added};
    walk->added.rows = 0;
    return go_on;
}

static bool add_depths(FrameWalk *walk) {
    const uint64_t steps = walk->view->tiling->stage.steps;
    for (; walk->pending.step < last_step(walk->view, DEPTH_MAX); walk->pending.step++)
        if (!show(walk, walk->pending, (Stage){(uint32_t)walk->pending.step, steps}))
            return false;
    return true;
}

void each_step(const View *view, FrameVisitor visit, void *context) {
    const Tiling *tiling = view->tiling;
    FrameWalk walk = {.view = view, .visit = visit, .context = context};
    const Window reach = board_surround(&tiling->board, view->window);
    const bool goes_on =
        view->by_depth ? add_depths(&walk) : tiling->walk(tiling, reach, add_tile, &walk);
    if (goes_on)
        show(&walk, (Frame){.step = walk.pending.step, .is_last = true}, tiling->stage);
}

void each_frame(const View *view, FrameVisitor visit, void *context) {
    if (view->frame_ms > 0)
        each_step(view, visit, context);
    else
        visit(context, &(Frame){.view = *view, .is_last = true});
}

uint64_t last_step(const View *view, uint64_t limit) {
    const Tiling *tiling = view->tiling;
    return view->by_depth ? min_u64(min_u64(tiling->stage.depth, tiling->depths), limit)
                          : tiling_count_tiles(tiling, view->window, limit);
}

enum { CANVAS_PIXELS_MAX = 1 << 22 };

Film film_new(const Picture *picture) {
    const uint64_t pixels = multiply_capped(picture->width, picture->height);
    const bool is_kept = picture->view.frame_ms > 0 && pixels <= CANVAS_PIXELS_MAX;
    return (Film){.picture = picture,
                  .raster = raster_new(picture),
                  .canvas = is_kept ? allocate((size_t)pixels, 1) : NULL};
}

void film_release(Film *film) {
    raster_free(film->raster);
    free(film->canvas);
}

// Lines reach into the cells round them.
static Window pixels_round(const Picture *picture, Window cells) {
    const View *view = &picture->view;
    cells = windows_overlap(board_surround(&view->tiling->board, cells), view->window);
    return (Window){picture->margins.top + (cells.top - view->window.top) * picture->scale,
                    picture->margins.left + (cells.left - view->window.left) * picture->scale,
                    cells.rows * picture->scale, cells.cols * picture->scale};
}

Window frame_change(const Picture *picture, const Frame *frame) {
    if (frame->placed == NULL)
        return picture_pixels(picture);
    Window cells = frame->added;
    if (picture->style->cuts)
        cells = windows_hull(cells, focus_change(picture, frame->placed_before, frame->placed));
    return pixels_round(picture, cells);
}

Window film_advance(Film *film, const Frame *frame) {
    raster_show(film->raster, &frame->view);
    return frame_change(film->picture, frame);
}

void film_paint_row(Film *film, Window area, uint64_t y, PixelVisitor visit, void *context) {
    for (uint64_t x = area.left; x < window_right(area);) {
        const uint8_t *pixels = NULL;
        const size_t count = raster_segment(film->raster, x, window_right(area), y, &pixels);
        uint8_t *kept = film->canvas != NULL ? film->canvas + y * film->picture->width + x : NULL;
        if (visit != NULL && !visit(context, pixels, kept, count))
            return;
        if (kept != NULL)
            memcpy(kept, pixels, count);
        x += count;
    }
}
