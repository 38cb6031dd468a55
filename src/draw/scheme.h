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
    INK_BORDER, // where the outlines' ink would not show round the board
    INK_CUT,    // these two are drawn in this order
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
    Ink border;        // INK_LINE or INK_BORDER
    bool by_part;      // tiles below depth 1 are filled by their side of the first cut
    Cell first_cut;
} Scheme;

#define NO_TEXT INK_FIRST_FILL

Scheme scheme_for(const Style *style, const View *view);

// The ink of a cell with this depth, shape, color or special value.
Ink surface_ink(uint64_t value);

// What picks the fill of `cell`, where the attribute of the fills has `value`.
static inline uint64_t fill_value(const Scheme *scheme, uint64_t value, Cell cell) {
    if (!scheme->by_part || value == 1 || value >= VALUE_SPECIAL)
        return value;
    return 2U + 2U * (cell.row >= scheme->first_cut.row) + (cell.col >= scheme->first_cut.col);
}

Ink tile_ink(const Scheme *scheme, const Style *style, const Tile *tile);

// A word for an ink, such as "hole" or "fill2".
typedef struct {
    char text[16];
} InkName;

InkName ink_name(Ink ink);

#endif
