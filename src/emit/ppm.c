// The ppm format: binary P6. An animation is one image after another.
#include <inttypes.h>
#include <string.h>

#include "draw/frames.h"
#include "draw/raster.h"
#include "emit/emit.h"
#include "emit/limits.h"
#include "util/number.h"

enum { PIXELS_PER_RESERVATION = SINK_RESERVE_MAX / sizeof(Color) };

typedef struct {
    const Picture *picture;
    Sink *sink;
} Stream;

static void put_pixels(const Palette *palette, const uint8_t *pixels, size_t count, Sink *sink) {
    for (size_t done = 0; done < count;) {
        const size_t end = (size_t)min_u64(count, done + PIXELS_PER_RESERVATION);
        char *out = sink_reserve(sink);
        // One four-byte copy a pixel; the next pixel overwrites the alpha.
        for (; done < end; done++, out += 3)
            memcpy(out, &palette->colors[pixels[done]], sizeof(Color));
        sink_commit(sink, out);
    }
}

static bool put_image(void *context, const View *frame, const Tile *placed) {
    const Stream *stream = context;
    Sink *sink = stream->sink;
    Picture picture = *stream->picture;
    picture.view = *frame;
    const bool is_still = picture.view.frame_ms == 0;

    Raster *raster = raster_new(&picture, placed);
    sink_printf(sink, "P6\n%" PRIu64 " %" PRIu64 "\n255\n", picture.width, picture.height);
    for (uint64_t y = 0; y < picture.height && sink_reached(sink, is_still ? y : 0, picture.height);
         y++) {
        for (uint64_t x = 0; x < picture.width && sink_ok(sink);) {
            const uint8_t *pixels = NULL;
            const size_t count = raster_piece(raster, x, y, &pixels);
            put_pixels(raster_palette(raster), pixels, count, sink);
            x += count;
        }
    }
    raster_free(raster);
    return sink_ok(sink);
}

static void write_ppm(void *document, const Page *page, Sink *sink) {
    (void)document;
    Stream stream = {page->picture, sink};
    if (page->view.frame_ms > 0)
        each_frame(&page->view, put_image, &stream);
    else
        put_image(&stream, &page->view, NULL);
}

static bool accepts_ppm(const Page *page, Error *error) {
    return pixels_within_limit(page, error) && raster_can_draw(page->picture, error);
}

const Format format_ppm = {
    .name = "ppm",
    .extensions = {"ppm"},
    .features = IS_PICTURE | IS_BINARY | HAS_VALUES | HAS_ANIMATION,
    .between_boards = "",
    .accepts = accepts_ppm,
    .page = write_ppm,
};
