// The frames of a raster, each painted only where it can differ from the one before.
#ifndef DRAW_FILM_H
#define DRAW_FILM_H

#include "draw/frames.h"
#include "draw/raster.h"

typedef struct {
    const Picture *picture;
    Raster *raster;
    uint8_t *canvas; // the pixels so far; NULL for a still, and for a picture too large to keep
} Film;

Film film_new(const Picture *picture);
void film_release(Film *film);

// The pixels in which a frame may differ from the one before.
Window frame_change(const Picture *picture, const Frame *frame);

// Turns to the next frame, and returns its change.
Window film_advance(Film *film, const Frame *frame);

// `before` holds the same pixels of the frame before, or is NULL.
// Returns false to stop.
typedef bool (*PixelVisitor)(void *context, const uint8_t *pixels, const uint8_t *before,
                             size_t count);

// Paints row `y` of `area`, which is the whole picture or what film_advance returned.
// `visit` may be NULL.
void film_paint_row(Film *film, Window area, uint64_t y, PixelVisitor visit, void *context);

#endif
