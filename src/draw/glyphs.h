// The shapes of the program's own font: the path that a round pen takes for each character.
#ifndef DRAW_GLYPHS_H
#define DRAW_GLYPHS_H

#include <stdbool.h>

enum { GLYPH_CODES = 128 };

// A glyph's units run from the top of a digit down to the baseline at 64.
#define GLYPH_UNITS_PER_EM 100.0
#define GLYPH_MIDDLE 32.0
#define GLYPH_PEN_RADIUS 4.4

typedef struct {
    double x, y;
} GlyphPoint;

// Each is written as its letter and its points. All but the last are as in SVG.
typedef enum {
    PEN_JUMP = 'M',
    PEN_LINE = 'L',
    PEN_CURVE = 'C',
    PEN_ELLIPSE = 'O', // the center, then the radii
} PenMoveKind;

typedef struct {
    PenMoveKind kind;
    GlyphPoint points[3];
} PenMove;

// NULL if there is none.
const char *glyph_path(char character);

// Reads a move and passes it. False at the end of the path.
bool glyph_next_move(const char **path, PenMove *move);

#endif
