// Pictures as pixels, for ppm, png and gif.
#ifndef DRAW_RASTER_H
#define DRAW_RASTER_H

#include "draw/picture.h"

// font.c: the program's own font, which pdf uses too.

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

typedef struct Font Font;

Font *font_new(void);
void font_free(Font *font);

// Fails if the font lacks a character of some label.
bool font_can_draw(const Picture *picture, Error *error);

// Where a glyph of a label begins, from the label's middle, in the units of a glyph.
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

// raster.c: scanlines of palette indexes, in memory that does not grow with the picture.

enum { PALETTE_COLORS = 256, SHADES_MAX = 16 };

// Each ink once, and shades for the edges of text.
typedef struct {
    Color colors[PALETTE_COLORS];
    uint32_t count;
    uint8_t of_ink[INKS];
    // Text on each surface, from no coverage up to `full_shade`.
    uint8_t shades[INKS][SHADES_MAX];
    uint8_t full_shade;
} Palette;

void palette_build(Palette *palette, const Scheme *scheme);

typedef struct Raster Raster;

Raster *raster_new(const Picture *picture);
void raster_free(Raster *raster);

const Palette *raster_palette(const Raster *raster);

// Turns to a frame of the picture's animation, which must last until the next is shown.
void raster_show(Raster *raster, const View *frame);

// Paints a segment of row `y` that starts at `x` and stops at `end` or before. On the board, both
// lie on the edge of a cell. Returns its length. The pixels last until the next call.
size_t raster_segment(Raster *raster, uint64_t x, uint64_t end, uint64_t y, const uint8_t **pixels);

// frames.c: the frames of a raster, each painted only where it can differ from the one before.

typedef struct {
    const Picture *picture;
    Raster *raster;
    uint8_t *canvas; // the pixels so far; NULL for a still, and for a picture too large to keep
} Film;

Film film_new(const Picture *picture);
void film_release(Film *film);

// The pixels in which a frame may differ from the one before.
Window frame_change(const Picture *picture, const Frame *frame);

// Turns to the next frame, and returns its change.
Window film_advance(Film *film, const Frame *frame);

// `before` holds the same pixels of the frame before, or is NULL.
// Returns false to stop.
typedef bool (*PixelVisitor)(void *context, const uint8_t *pixels, const uint8_t *before,
                             size_t count);

// Paints row `y` of `area`, which is the whole picture or what film_advance returned.
// `visit` may be NULL.
void film_paint_row(Film *film, Window area, uint64_t y, PixelVisitor visit, void *context);

#endif
