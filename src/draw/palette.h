// The indexed colors of a raster: each ink once, and shades for the edges of text.
#ifndef DRAW_PALETTE_H
#define DRAW_PALETTE_H

#include "draw/scheme.h"

enum { PALETTE_COLORS = 256, SHADES_MAX = 16 };

typedef struct {
    Color colors[PALETTE_COLORS];
    uint32_t count;
    uint8_t of_ink[INKS];
    // Text on each surface, from no coverage up to `full_shade`.
    uint8_t shades[INKS][SHADES_MAX];
    uint8_t full_shade;
} Palette;

void palette_build(Palette *palette, const Scheme *scheme);

#endif
