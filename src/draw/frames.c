#include "draw/frames.h"

#include "util/number.h"

typedef struct {
    const View *view;
    FrameVisitor visit;
    void *context;
    // A frame waits for the next tile, because only the end of the walk tells which is the last.
    Frame pending;
    Tile placed, placed_before;
    Window added; // since the pending frame; it has no rows if nothing was
} Reel;

static bool show(const Reel *reel, Frame frame, Stage stage) {
    Tiling so_far = *reel->view->tiling;
    so_far.stage = stage;
    frame.view = *reel->view;
    frame.view.tiling = &so_far;
    frame.view.frame_ms = 0;
    return reel->visit(reel->context, &frame);
}

// A tile next to the window is no step, but its outline reaches in.
static bool add_tile(void *context, const Tile *tile) {
    Reel *reel = context;
    const Window box = {tile->box.row, tile->box.col, 2, 2};
    reel->added = reel->added.rows > 0 ? windows_hull(reel->added, box) : box;
    if (!tile_touches(tile, reel->view->window))
        return true;
    const uint64_t step = reel->pending.step;
    const bool go_on =
        show(reel, reel->pending,
             (Stage){reel->view->tiling->stage.depth, step > 0 ? reel->placed.index + 1 : 0});
    reel->placed_before = reel->placed;
    reel->placed = *tile;
    reel->pending = (Frame){.step = step + 1,
                            .placed = &reel->placed,
                            .placed_before = step > 0 ? &reel->placed_before : NULL,
                            .added = reel->added};
    reel->added.rows = 0;
    return go_on;
}

static bool add_depths(Reel *reel) {
    const uint64_t steps = reel->view->tiling->stage.steps;
    for (; reel->pending.step < last_step(reel->view, DEPTH_MAX); reel->pending.step++)
        if (!show(reel, reel->pending, (Stage){(uint32_t)reel->pending.step, steps}))
            return false;
    return true;
}

void each_step(const View *view, FrameVisitor visit, void *context) {
    const Tiling *tiling = view->tiling;
    Reel reel = {.view = view, .visit = visit, .context = context};
    if (view->by_depth
            ? add_depths(&reel)
            : tiling->walk(tiling, board_surround(&tiling->board, view->window), add_tile, &reel))
        show(&reel, (Frame){.step = reel.pending.step, .is_last = true}, tiling->stage);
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
