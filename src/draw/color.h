// sRGB colors.
#ifndef DRAW_COLOR_H
#define DRAW_COLOR_H

#include <stdint.h>

#include "util/text.h"

typedef struct {
    uint8_t red, green, blue, alpha;
} Color;

#define COLOR_NONE ((Color){0xff, 0xff, 0xff, 0})

// From and to 0xRRGGBB.
Color color_of(uint32_t hex);
uint32_t color_hex(Color color);

// RGB or RRGGBB in hex, with or without '#'.
bool color_parse(Slice text, Color *color);

// The opaque color `ink` laid over `paper`, covering that share of it.
Color color_blend(Color paper, Color ink, double coverage);

// The WCAG contrast ratio, from 1 to 21.
double color_contrast(Color a, Color b);

#endif
