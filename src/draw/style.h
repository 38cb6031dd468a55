// How the user wants pictures to look.
#ifndef DRAW_STYLE_H
#define DRAW_STYLE_H

#include "tiling/tiling.h"

// color.c: colors, in sRGB.

typedef struct {
    uint8_t red, green, blue, alpha;
} Color;

#define COLOR_NONE ((Color){0xff, 0xff, 0xff, 0})

// From and to 0xRRGGBB.
Color color_of(uint32_t hex);
uint32_t color_hex(Color color);

// A CSS name in any letter case; or RGB or RRGGBB in hex, with or without '#'.
bool color_parse(Slice text, Color *color);

// The opaque color `ink` laid over `paper`, covering that share of it.
Color color_blend(Color paper, Color ink, double coverage);

// The WCAG contrast ratio, from 1 to 21.
double color_contrast(Color a, Color b);

// length.c: lengths on paper, such as 8cm.

typedef struct {
    double amount; // 0 if there is no length
    const char *unit;
    double per_inch; // 0 for points, whose size is the format's own
} Length;

#define POINTS_PER_INCH 72.0
#define PIXELS_PER_INCH 96.0 // where no size is given

bool length_parse(Slice text, Length *length, Error *error);

// TeX has 72.27 points to the inch, and everything else POINTS_PER_INCH.
double length_in_points(Length length, double points_per_inch);

double length_in_inches(Length length);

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
    bool labels_every_cell; // and not just each elbow
} Style;

// With no outlines, the grid still has to go round the board.
static inline bool grid_replaces_outlines(const Style *style) {
    return style->grid && style->has_line_width && style->line_width == 0;
}

Style style_default(void);

#endif
