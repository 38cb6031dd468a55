// The colors of one picture, by role.
#ifndef DRAW_SCHEME_H
#define DRAW_SCHEME_H

#include "draw/style.h"

typedef enum {
    INK_FIRST_FILL,
    INK_BACKGROUND = INK_FIRST_FILL + DEPTH_MAX,
    INK_HOLE,
    INK_FAULT,
    INK_LINE,
    INK_GRID,
    INK_LIGHT_CUT, // these three are drawn in this order
    INK_CUT,
    INK_FOCUS,
    INK_CROSS, // on faulty cells
    INK_AXIS,
    INK_LABEL,
    INK_LIGHT_LABEL,
    INKS,
} Ink;

typedef struct {
    uint32_t fills; // how many inks fill tiles
    Color colors[INKS];
    bool used[INKS];
    Ink text_on[INKS]; // what is legible on each surface that may carry text; otherwise NO_TEXT
} Scheme;

#define NO_TEXT INK_FIRST_FILL

Scheme scheme_for(const Style *style, const View *view);

// The ink of a cell with this depth, shape, color or special value.
Ink surface_ink(uint64_t value);

// A word for an ink, such as "hole" or "fill2".
typedef struct {
    char text[16];
} InkName;

InkName ink_name(Ink ink);

#endif
