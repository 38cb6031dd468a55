#include "draw/font.h"

#include <math.h>
#include <stdlib.h>

#include "draw/glyphs.h"
#include "util/memory.h"

enum { CURVE_STROKES = 12, ELLIPSE_STROKES = 36 };

// In the units of glyphs.h.
static const double DIGIT_ADVANCE = 64;
static const double LETTER_SPACING = 22;
static const double REACH = 58; // from the middle to the end of a descender

typedef struct {
    GlyphPoint from, to;
} Stroke;

typedef struct {
    size_t first, end; // its strokes
    double width, advance;
} Glyph;

struct Font {
    Glyph glyphs[GLYPH_CODES];
    Stroke *strokes;
    size_t count, capacity;
};

static bool font_has(char character) {
    return glyph_path(character) != NULL;
}

bool font_can_draw(const Picture *picture, Error *error) {
    return labels_drawable(picture, font_has,
                           "this format has only digits, A to Z, a to z and - + . _ * #", error);
}

static void draw_to(Font *font, GlyphPoint *pen, GlyphPoint to) {
    font->strokes = grow(font->strokes, &font->capacity, font->count + 1, sizeof *font->strokes);
    font->strokes[font->count++] = (Stroke){*pen, to};
    *pen = to;
}

static GlyphPoint between(GlyphPoint a, GlyphPoint b, double t) {
    return (GlyphPoint){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t};
}

static void draw_curve(Font *font, GlyphPoint *pen, GlyphPoint out, GlyphPoint in, GlyphPoint end) {
    const GlyphPoint start = *pen;
    for (int i = 1; i <= CURVE_STROKES; i++) {
        const double t = (double)i / CURVE_STROKES;
        const GlyphPoint middle = between(out, in, t);
        draw_to(font, pen,
                between(between(between(start, out, t), middle, t),
                        between(middle, between(in, end, t), t), t));
    }
}

static void draw_ellipse(Font *font, GlyphPoint *pen, GlyphPoint center, GlyphPoint radius) {
    *pen = (GlyphPoint){center.x + radius.x, center.y};
    for (int i = 1; i <= ELLIPSE_STROKES; i++) {
        const double angle = 2 * M_PI * i / ELLIPSE_STROKES;
        draw_to(font, pen,
                (GlyphPoint){center.x + radius.x * cos(angle), center.y + radius.y * sin(angle)});
    }
}

static Glyph trace(Font *font, char character) {
    Glyph glyph = {.first = font->count};
    GlyphPoint pen = {0, 0};
    const char *path = glyph_path(character);
    for (PenMove move; glyph_next_move(&path, &move);) {
        if (move.kind == PEN_JUMP)
            pen = move.points[0];
        else if (move.kind == PEN_LINE)
            draw_to(font, &pen, move.points[0]);
        else if (move.kind == PEN_CURVE)
            draw_curve(font, &pen, move.points[0], move.points[1], move.points[2]);
        else
            draw_ellipse(font, &pen, move.points[0], move.points[1]);
    }
    glyph.end = font->count;
    for (size_t i = glyph.first; i < glyph.end; i++)
        glyph.width = fmax(glyph.width, fmax(font->strokes[i].from.x, font->strokes[i].to.x));
    glyph.advance = is_digit(character) ? DIGIT_ADVANCE : glyph.width + LETTER_SPACING;
    return glyph;
}

Font *font_new(void) {
    Font *font = allocate(1, sizeof *font);
    for (int character = 0; character < GLYPH_CODES; character++)
        if (font_has((char)character))
            font->glyphs[character] = trace(font, (char)character);
    return font;
}

void font_free(Font *font) {
    if (font != NULL)
        free(font->strokes);
    free(font);
}

bool font_reaches(const Caption *caption, int64_t y) {
    return fabs((double)y + 0.5 - caption->y) <= REACH / GLYPH_UNITS_PER_EM * caption->size + 1;
}

// Into 0 to 1. fmin and fmax are library calls, and this runs for every pixel of every stroke.
static double clamp(double share) {
    if (share > 1)
        return 1;
    return share > 0 ? share : 0;
}

static double distance_to(Stroke stroke, GlyphPoint point) {
    const GlyphPoint along = {stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y};
    const double share =
        ((point.x - stroke.from.x) * along.x + (point.y - stroke.from.y) * along.y) /
        (along.x * along.x + along.y * along.y);
    const GlyphPoint nearest = between(stroke.from, stroke.to, clamp(share));
    const GlyphPoint away = {point.x - nearest.x, point.y - nearest.y};
    return sqrt(away.x * away.x + away.y * away.y);
}

// Coverage falls from all to nothing over the last pixel of `reach`. The stroke is measured from
// pixel `anchor` of the scanline.
static void cover_stroke(Stroke stroke, double reach, int64_t anchor, const Scanline *coverage,
                         uint8_t full) {
    const int64_t left = anchor + (int64_t)floor(fmin(stroke.from.x, stroke.to.x) - reach);
    const int64_t right = anchor + (int64_t)ceil(fmax(stroke.from.x, stroke.to.x) + reach);
    for (int64_t x = left < 0 ? 0 : left; x < right && x < (int64_t)coverage->count; x++) {
        if (coverage->pixels[x] == full)
            continue;
        const double share =
            clamp(reach - distance_to(stroke, (GlyphPoint){(double)(x - anchor) + 0.5, 0}));
        if (share * full > coverage->pixels[x])
            coverage->pixels[x] = (uint8_t)lround(share * full);
    }
}

static const Glyph *glyph_at(const Font *font, const Label *label, size_t i) {
    return &font->glyphs[(unsigned char)label->text[i] % GLYPH_CODES];
}

double font_glyph_left(const Font *font, const Label *label, size_t index) {
    double left = -glyph_at(font, label, index)->width / 2;
    for (size_t i = 0; i < label->length; i++)
        if (i != index)
            left += glyph_at(font, label, i)->advance / (i < index ? 2 : -2);
    return left;
}

void font_cover(const Font *font, const Caption *caption, const Scanline *coverage, uint8_t full) {
    const double unit = caption->size / GLYPH_UNITS_PER_EM;
    const double reach = fmax(GLYPH_PEN_RADIUS * unit, 0.5) + 0.5;
    // Measuring from the caption itself makes the rounding the same wherever the window lies.
    const int64_t anchor = (int64_t)floor(caption->x) - coverage->left;
    const double top = (caption->y - (double)coverage->y - 0.5) - GLYPH_MIDDLE * unit;
    for (size_t i = 0; i < caption->label.length; i++) {
        const Glyph *glyph = glyph_at(font, &caption->label, i);
        const double left =
            caption->x - floor(caption->x) + font_glyph_left(font, &caption->label, i) * unit;
        for (size_t s = glyph->first; s < glyph->end; s++) {
            const Stroke *shape = &font->strokes[s];
            const Stroke stroke = {{left + shape->from.x * unit, top + shape->from.y * unit},
                                   {left + shape->to.x * unit, top + shape->to.y * unit}};
            if ((stroke.from.y < reach || stroke.to.y < reach) &&
                (stroke.from.y > -reach || stroke.to.y > -reach))
                cover_stroke(stroke, reach, anchor, coverage, full);
        }
    }
}
