// A picture as scanlines of palette indexes, in memory that does not grow with the picture.
#ifndef DRAW_RASTER_H
#define DRAW_RASTER_H

#include "draw/palette.h"
#include "draw/picture.h"

typedef struct Raster Raster;

// Fails if the font lacks a character of some label.
bool raster_can_draw(const Picture *picture, Error *error);

// `focus` is the tile that an animation is placing, or NULL.
Raster *raster_new(const Picture *picture, const Tile *focus);
void raster_free(Raster *raster);

const Palette *raster_palette(const Raster *raster);

// Paints the piece of row `y` that starts at `x`, which is 0 or the end of the piece before.
// Returns its length. The pixels last until the next call.
size_t raster_piece(Raster *raster, uint64_t x, uint64_t y, const uint8_t **pixels);

#endif
