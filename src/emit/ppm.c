// The ppm format: binary P6. An animation is one image after another.
#include "draw/raster.h"
#include "emit/emit.h"

enum { PIXELS_PER_RESERVATION = SINK_RESERVE_MAX / sizeof(Color) };

typedef struct {
    Film film;
    Sink *sink;
} Ppm;

static bool put_pixels(void *context, const uint8_t *pixels, const uint8_t *before, size_t count) {
    (void)before;
    const Ppm *ppm = context;
    const Palette *palette = raster_palette(ppm->film.raster);
    for (size_t done = 0; done < count;) {
        const size_t end = (size_t)min_u64(count, done + PIXELS_PER_RESERVATION);
        char *out = sink_reserve(ppm->sink);
        // One four-byte copy a pixel; the next pixel overwrites the alpha.
        for (; done < end; done++, out += 3)
            memcpy(out, &palette->colors[pixels[done]], sizeof(Color));
        sink_commit(ppm->sink, out);
    }
    return sink_ok(ppm->sink);
}

static bool put_image(void *context, const Frame *frame) {
    Ppm *ppm = context;
    Film *film = &ppm->film;
    const Window whole = picture_pixels(film->picture);
    const Window changed = film_advance(film, frame);
    sink_printf(ppm->sink, "P6\n%" PRIu64 " %" PRIu64 "\n255\n", whole.cols, whole.rows);
    if (film->canvas != NULL) {
        for (uint64_t y = changed.top; y < window_bottom(changed); y++)
            film_paint_row(film, changed, y, NULL, NULL);
        return put_pixels(ppm, film->canvas, NULL, (size_t)(whole.rows * whole.cols));
    }
    const bool is_still = film->picture->view.frame_ms == 0;
    for (uint64_t y = 0; y < whole.rows && sink_reached(ppm->sink, is_still ? y : 0, whole.rows);
         y++)
        film_paint_row(film, whole, y, put_pixels, ppm);
    return sink_ok(ppm->sink);
}

static void write_ppm(const Page *page, Sink *sink) {
    Ppm ppm = {film_new(page->picture), sink};
    each_frame(&page->view, put_image, &ppm);
    film_release(&ppm.film);
}

static bool accepts_ppm(const Page *page, Error *error) {
    return pixels_within_limit(page, error) && font_can_draw(page->picture, error);
}

const Format format_ppm = {
    .name = "ppm",
    .extensions = {"ppm"},
    .features = IS_PICTURE | IS_RASTER | IS_BINARY | HAS_VALUES | HAS_ANIMATION,
    .between_boards = "",
    .accepts = accepts_ppm,
    .page = write_ppm,
};
