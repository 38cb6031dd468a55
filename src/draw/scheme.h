// The colors of one picture, by role.
#ifndef DRAW_SCHEME_H
#define DRAW_SCHEME_H

#include "draw/style.h"

// The first inks are surfaces: a cell is filled with the ink at the value_slot of its fill value.
typedef enum {
    INK_BACKGROUND = SLOT_UNCOVERED,
    INK_HOLE = SLOT_HOLE,
    INK_FAULT = SLOT_FAULTY,
    INK_LINE = SLOT_OUTSIDE + 1,
    INK_GRID,
    INK_CUT,
    INK_AXIS,
    INK_LABEL,
    INK_LIGHT_LABEL,
    INKS,
} Ink;

typedef struct {
    uint32_t fills; // inks 1 to `fills` fill tiles
    Color colors[INKS];
    bool used[INKS];
    Ink text_on[INKS]; // what is legible on each surface that may carry text; otherwise 0
} Scheme;

Scheme scheme_for(const Style *style, const Tiling *tiling);

// A word for an ink, such as "hole" or "fill2".
typedef struct {
    char text[16];
} InkName;

InkName ink_name(Ink ink);

#endif
