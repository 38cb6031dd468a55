// The geometry of a picture, in pixels, decided once for every format.
// At a given scale, nothing on the board depends on the window, which keeps a window a crop.
#ifndef DRAW_PICTURE_H
#define DRAW_PICTURE_H

#include "draw/scheme.h"
#include "util/error.h"

enum { OUTLINED_SCALE_MIN = 6 };

typedef struct {
    View view;
    const Style *style;
    Scheme scheme;
    uint32_t scale;
    uint64_t margin_left, margin_top; // for the axes
    uint64_t width, height;           // with the margins
    // Below one pixel when the cells are tiny; a raster then leaves the line out.
    double line_width, grid_width;
    double axis_size;
} Picture;

// One frame of a picture's animation, in the same geometry.
Picture picture_of_frame(const Picture *picture, const View *frame);

static inline Window picture_pixels(const Picture *picture) {
    return (Window){0, 0, picture->height, picture->width};
}

// In ems.
#define DIGIT_WIDTH 0.64
#define LETTER_WIDTH 1.0

// A line of whole pixels lies on a cell boundary with its odd pixel after it.
static inline int64_t pixels_before_boundary(uint32_t line_width) {
    return line_width / 2;
}

// A twentieth of a cell, in whole pixels and at least one.
uint32_t usual_line_width(uint32_t scale);

// What tells a faulty cell from a tile in gray print: a cross, open in the middle for the label.
typedef struct {
    uint32_t arm; // how far in from each side it reaches; 0 in tiny cells
    uint32_t width;
} Cross;

Cross fault_cross(const Picture *picture);

// An upper bound on the width of `text` in the usual sans-serif fonts, in ems.
double text_width(Slice text);

// The smallest scale at which text of that width is legible inside a cell.
uint32_t scale_for_text(const Style *style, double width);

// The font size, at most `share` of a cell, at which text of that width fits inside one.
double font_size(const Picture *picture, double share, double width);

// The font size at which a label of that width suits a cell.
double label_size(const Picture *picture, double width);

#endif
