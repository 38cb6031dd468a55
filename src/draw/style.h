// How the user wants pictures to look.
#ifndef DRAW_STYLE_H
#define DRAW_STYLE_H

#include "draw/color.h"
#include "draw/length.h"
#include "tiling/tiling.h"

enum { SCALE_MAX = 1000000, LINE_WIDTH_MAX = 100000, DPI_MAX = 100000, PALETTE_MAX = 32 };

typedef struct {
    uint32_t scale; // 0 to choose one
    Length size;    // the width of the whole picture
    uint32_t dpi;   // or 0
    bool has_line_width;
    uint32_t line_width;
    Attribute fill;
    bool unfilled, by_part; // the second goes with ATTRIBUTE_DEPTH
    bool gray;
    Color palette[PALETTE_MAX];
    uint32_t palette_size; // 0 for the built-in fills
    Color background;
    Color hole, line, grid_color; // all zeros for one that suits the background
    bool labels, axes, cuts, grid;
} Style;

// With no outlines, the grid still has to go round the board.
static inline bool grid_replaces_outlines(const Style *style) {
    return style->grid && style->has_line_width && style->line_width == 0;
}

Style style_default(void);

#endif
