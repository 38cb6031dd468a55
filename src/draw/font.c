#include "draw/font.h"

#include <math.h>
#include <stdlib.h>

#include "draw/glyphs.h"
#include "util/memory.h"

enum { CURVE_STROKES = 12, ELLIPSE_STROKES = 36, CHARACTERS = 128 };

// In the units of glyphs.h.
static const double UNITS_PER_EM = 100;
static const double MIDDLE = 32;
static const double DIGIT_ADVANCE = 64;
static const double LETTER_SPACING = 22;
static const double PEN_RADIUS = 4.4;
static const double REACH = 58; // from the middle to the end of a descender

typedef struct {
    double x, y;
} Point;

typedef struct {
    Point from, to;
} Stroke;

typedef struct {
    size_t first, end; // its strokes
    double width, advance;
} Glyph;

struct Font {
    Glyph glyphs[CHARACTERS];
    Stroke *strokes;
    size_t count, capacity;
};

bool font_has(char character) {
    return glyph_path(character) != NULL;
}

static Point read_point(const char **path) {
    char *end = NULL;
    const double x = strtod(*path, &end);
    const double y = strtod(end, &end);
    *path = end;
    return (Point){x, y};
}

static void draw_to(Font *font, Point *pen, Point to) {
    font->strokes = grow(font->strokes, &font->capacity, font->count + 1, sizeof *font->strokes);
    font->strokes[font->count++] = (Stroke){*pen, to};
    *pen = to;
}

static Point between(Point a, Point b, double t) {
    return (Point){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t};
}

static void draw_curve(Font *font, Point *pen, const char **path) {
    const Point start = *pen;
    const Point out = read_point(path);
    const Point in = read_point(path);
    const Point end = read_point(path);
    for (int i = 1; i <= CURVE_STROKES; i++) {
        const double t = (double)i / CURVE_STROKES;
        const Point middle = between(out, in, t);
        draw_to(font, pen,
                between(between(between(start, out, t), middle, t),
                        between(middle, between(in, end, t), t), t));
    }
}

static void draw_ellipse(Font *font, Point *pen, const char **path) {
    const Point center = read_point(path);
    const Point radius = read_point(path);
    *pen = (Point){center.x + radius.x, center.y};
    for (int i = 1; i <= ELLIPSE_STROKES; i++) {
        const double angle = 2 * M_PI * i / ELLIPSE_STROKES;
        draw_to(font, pen,
                (Point){center.x + radius.x * cos(angle), center.y + radius.y * sin(angle)});
    }
}

static Glyph trace(Font *font, char character) {
    Glyph glyph = {.first = font->count};
    Point pen = {0, 0};
    for (const char *path = glyph_path(character); *path != '\0';) {
        const char command = *path++;
        if (command == 'M')
            pen = read_point(&path);
        else if (command == 'L')
            draw_to(font, &pen, read_point(&path));
        else if (command == 'C')
            draw_curve(font, &pen, &path);
        else if (command == 'O')
            draw_ellipse(font, &pen, &path);
    }
    glyph.end = font->count;
    for (size_t i = glyph.first; i < glyph.end; i++)
        glyph.width = fmax(glyph.width, fmax(font->strokes[i].from.x, font->strokes[i].to.x));
    glyph.advance = is_digit(character) ? DIGIT_ADVANCE : glyph.width + LETTER_SPACING;
    return glyph;
}

Font *font_new(void) {
    Font *font = allocate(1, sizeof *font);
    for (int character = 0; character < CHARACTERS; character++)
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
    return fabs((double)y + 0.5 - caption->y) <= REACH / UNITS_PER_EM * caption->size + 1;
}

static double distance_to(Stroke stroke, Point point) {
    const Point along = {stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y};
    const double share =
        ((point.x - stroke.from.x) * along.x + (point.y - stroke.from.y) * along.y) /
        (along.x * along.x + along.y * along.y);
    const Point nearest = between(stroke.from, stroke.to, fmin(1, fmax(0, share)));
    const Point away = {point.x - nearest.x, point.y - nearest.y};
    return sqrt(away.x * away.x + away.y * away.y);
}

// Coverage falls from all to nothing over the last pixel of `reach`. The stroke is measured from
// pixel `anchor` of the scanline.
static void cover_stroke(Stroke stroke, double reach, int64_t anchor, const Scanline *coverage,
                         uint8_t full) {
    const int64_t left = anchor + (int64_t)floor(fmin(stroke.from.x, stroke.to.x) - reach);
    const int64_t right = anchor + (int64_t)ceil(fmax(stroke.from.x, stroke.to.x) + reach);
    for (int64_t x = left < 0 ? 0 : left; x < right && x < (int64_t)coverage->count; x++) {
        const double share =
            fmin(1, reach - distance_to(stroke, (Point){(double)(x - anchor) + 0.5, 0}));
        if (share * full > coverage->pixels[x])
            coverage->pixels[x] = (uint8_t)lround(share * full);
    }
}

static const Glyph *glyph_at(const Font *font, const Caption *caption, size_t i) {
    return &font->glyphs[(unsigned char)caption->label.text[i] % CHARACTERS];
}

void font_cover(const Font *font, const Caption *caption, const Scanline *coverage, uint8_t full) {
    const double unit = caption->size / UNITS_PER_EM;
    const double reach = fmax(PEN_RADIUS * unit, 0.5) + 0.5;
    // Measuring from the caption itself makes the rounding the same wherever the window lies.
    const int64_t anchor = (int64_t)floor(caption->x) - coverage->left;
    Point origin = {caption->x - floor(caption->x),
                    (caption->y - (double)coverage->y - 0.5) - MIDDLE * unit};
    for (size_t i = 0; i < caption->label.length; i++)
        origin.x -= glyph_at(font, caption, i)->advance * unit / 2;

    for (size_t i = 0; i < caption->label.length; i++) {
        const Glyph *glyph = glyph_at(font, caption, i);
        const double left = origin.x + (glyph->advance - glyph->width) / 2 * unit;
        for (size_t s = glyph->first; s < glyph->end; s++) {
            const Stroke *shape = &font->strokes[s];
            const Stroke stroke = {{left + shape->from.x * unit, origin.y + shape->from.y * unit},
                                   {left + shape->to.x * unit, origin.y + shape->to.y * unit}};
            if ((stroke.from.y < reach || stroke.to.y < reach) &&
                (stroke.from.y > -reach || stroke.to.y > -reach))
                cover_stroke(stroke, reach, anchor, coverage, full);
        }
        origin.x += glyph->advance * unit;
    }
}
