// Smooth text for rasters, at any size: glyphs are pen strokes, sampled a scanline at a time.
#ifndef DRAW_FONT_H
#define DRAW_FONT_H

#include "draw/caption.h"

typedef struct Font Font;

Font *font_new(void);
void font_free(Font *font);

// Fails if the font lacks a character of some label.
bool font_can_draw(const Picture *picture, Error *error);

// Where a glyph of a label begins, from the label's middle, in the units of glyphs.h.
double font_glyph_left(const Font *font, const Label *label, size_t index);

// Pixels `left` to `left + count` of row `y`, counted from the window's top left.
typedef struct {
    int64_t left, y;
    size_t count;
    uint8_t *pixels;
} Scanline;

// Whether the caption can reach row `y`.
bool font_reaches(const Caption *caption, int64_t y);

// Raises each pixel to the share of it that the caption covers, from 0 to `full`.
void font_cover(const Font *font, const Caption *caption, const Scanline *coverage, uint8_t full);

#endif
