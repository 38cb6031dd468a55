// The shapes of the raster font.
#ifndef DRAW_GLYPHS_H
#define DRAW_GLYPHS_H

// The path that a pen takes for `character`, or NULL if there is none. Units are hundredths of
// an em, from the top of a digit down to the baseline at 64. Commands are as in SVG:
//     M x y    L x y    C x1 y1 x2 y2 x y    and O cx cy rx ry for an ellipse
const char *glyph_path(char character);

#endif
