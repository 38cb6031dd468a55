#include "draw/frames.h"

typedef struct {
    const View *view;
    FrameVisitor visit;
    void *context;
    // A frame waits for the next tile, because only the end of the walk tells which is the last.
    bool has_pending;
    Tile pending;
} Film;

static bool show_pending(void *context, const Tile *next) {
    Film *film = context;
    Tiling so_far = *film->view->tiling;
    so_far.stage.steps = film->has_pending ? film->pending.index + 1 : 0;
    View frame = *film->view;
    frame.tiling = &so_far;
    const bool go_on =
        film->visit(film->context, &frame, film->has_pending ? &film->pending : NULL);
    film->pending = *next;
    film->has_pending = true;
    return go_on;
}

void each_frame(const View *view, FrameVisitor visit, void *context) {
    Film film = {.view = view, .visit = visit, .context = context};
    if (view->tiling->walk(view->tiling, view->window, show_pending, &film))
        visit(context, view, NULL);
}
