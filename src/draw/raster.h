// A picture as scanlines of palette indexes, in memory that does not grow with the picture.
#ifndef DRAW_RASTER_H
#define DRAW_RASTER_H

#include "draw/palette.h"
#include "draw/picture.h"

typedef struct Raster Raster;

Raster *raster_new(const Picture *picture);
void raster_free(Raster *raster);

const Palette *raster_palette(const Raster *raster);

// Turns to a frame of the picture's animation, which must last until the next is shown.
void raster_show(Raster *raster, const View *frame);

// Paints a piece of row `y` that starts at `x` and stops at `end` or before. Both lie on the edge
// of the picture or of a cell. Returns its length. The pixels last until the next call.
size_t raster_piece(Raster *raster, uint64_t x, uint64_t end, uint64_t y, const uint8_t **pixels);

#endif
