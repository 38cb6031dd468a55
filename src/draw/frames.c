#include "draw/frames.h"

typedef struct {
    const View *view;
    FrameVisitor visit;
    void *context;
    // A frame waits for the next tile, because only the end of the walk tells which is the last.
    uint64_t step;
    Tile pending;
} Reel;

static bool show_pending(void *context, const Tile *next) {
    Reel *reel = context;
    Tiling so_far = *reel->view->tiling;
    so_far.stage.steps = reel->step > 0 ? reel->pending.index + 1 : 0;
    Frame frame = {*reel->view, reel->step, false, reel->step > 0 ? &reel->pending : NULL};
    frame.view.tiling = &so_far;
    const bool go_on = reel->visit(reel->context, &frame);
    reel->pending = *next;
    reel->step++;
    return go_on;
}

void each_frame(const View *view, FrameVisitor visit, void *context) {
    Reel reel = {.view = view, .visit = visit, .context = context};
    if (view->frame_ms == 0 || view->tiling->walk(view->tiling, view->window, show_pending, &reel))
        visit(context, &(Frame){*view, reel.step, true, NULL});
}
