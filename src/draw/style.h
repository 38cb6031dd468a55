// How the user wants pictures to look.
#ifndef DRAW_STYLE_H
#define DRAW_STYLE_H

#include "draw/color.h"
#include "tiling/tiling.h"

enum { SCALE_MAX = 1000000, LINE_WIDTH_MAX = 100000, PALETTE_MAX = 32 };

typedef struct {
    uint32_t scale; // 0 to choose one
    bool has_line_width;
    uint32_t line_width;
    Attribute fill;
    bool unfilled;
    bool gray;
    Color palette[PALETTE_MAX];
    uint32_t palette_size; // 0 for the built-in fills
    Color hole, line, background;
    bool labels, axes, cuts;
} Style;

Style style_default(void);

#endif
