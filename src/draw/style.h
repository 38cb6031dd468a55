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

static inline bool same_color(Color a, Color b) {
    return color_hex(a) == color_hex(b) && a.alpha == b.alpha;
}

// The gray that is as light.
Color color_to_gray(Color color);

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

// What picks a tile's fill.
typedef enum { FILL_COLOR, FILL_ID, FILL_DEPTH, FILL_SHAPE, FILL_PART, FILL_NONE } FillRule;

typedef struct {
    uint32_t scale; // 0 to choose one
    Length size;    // the width of the whole picture
    uint32_t dpi;   // or 0
    bool has_line_width;
    uint32_t line_width;
    FillRule fill;
    bool gray;
    Color palette[PALETTE_MAX];
    uint32_t palette_size; // 0 for the built-in fills
    Color background;
    Color hole, line, grid_color; // all zeros for one that suits the background
    bool labels, axes, cuts, grid;
    bool labels_every_cell; // and not just each elbow
} Style;

// The attribute that the fills start from. Those by id take the color too, since only it tells
// which cells are faulty.
static inline Attribute fill_attribute(const Style *style) {
    if (style->fill == FILL_DEPTH || style->fill == FILL_PART)
        return ATTRIBUTE_DEPTH;
    return style->fill == FILL_SHAPE ? ATTRIBUTE_SHAPE : ATTRIBUTE_COLOR;
}

// With no outlines, the grid still has to go round the board.
static inline bool grid_replaces_outlines(const Style *style) {
    return style->grid && style->has_line_width && style->line_width == 0;
}

Style style_default(void);

#endif
