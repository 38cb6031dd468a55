#include "draw/film.h"

#include <stdlib.h>
#include <string.h>

#include "draw/cuts.h"
#include "util/memory.h"
#include "util/number.h"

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
    return (Window){picture->margin_top + (cells.top - view->window.top) * picture->scale,
                    picture->margin_left + (cells.left - view->window.left) * picture->scale,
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
        const size_t count = raster_piece(film->raster, x, window_right(area), y, &pixels);
        uint8_t *kept = film->canvas != NULL ? film->canvas + y * film->picture->width + x : NULL;
        if (visit != NULL && !visit(context, pixels, kept, count))
            return;
        if (kept != NULL)
            memcpy(kept, pixels, count);
        x += count;
    }
}
