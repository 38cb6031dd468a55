// The program's own font. A glyph is the path of a round pen, sampled a scanline at a time, so text
// is smooth at any size.
#include <math.h>

#include "draw/raster.h"

static const char *const paths[GLYPH_CODES] = {
    ['0'] = "M21 0 C7 0 1 14 1 32 C1 50 7 64 21 64 C35 64 41 50 41 32 C41 14 35 0 21 0",
    ['1'] = "M5 6 L22 0 L22 64 M5 64 L39 64",
    ['2'] = "M2 6 C14 -3 39 -3 39 17 C39 30 22 42 2 64 L41 64",
    ['3'] = "M3 4 C16 -3 38 -2 38 15 C38 26 28 30 15 30 C32 30 40 36 40 46 C40 66 14 67 1 59",
    ['4'] = "M31 64 L31 0 L0 46 L43 46",
    ['5'] = "M37 0 L6 0 L5 28 C20 20 40 25 40 44 C40 66 14 67 2 60",
    ['6'] = "M37 3 C14 -6 1 10 1 34 C1 40 1 42 2 46 O21.5 44 19.5 20",
    ['7'] = "M1 0 L40 0 L16 64",
    ['8'] = "O21 15 18 15 O21 47 20 17",
    ['9'] = "M5 61 C28 70 41 54 41 30 C41 24 41 22 40 18 O20.5 20 19.5 20",
    ['A'] = "M0 64 L26 0 L52 64 M8 45 L44 45",
    ['B'] = "M0 64 L0 0 L18 0 C44 0 44 30 18 30 L0 30 M18 30 C48 30 48 64 18 64 L0 64",
    ['C'] = "M50 6 C28 -8 0 2 0 32 C0 62 28 72 50 58",
    ['D'] = "M0 0 L0 64 L16 64 C61 64 61 0 16 0 L0 0",
    ['E'] = "M40 0 L0 0 L0 64 L40 64 M0 30 L38 30",
    ['F'] = "M37 0 L0 0 L0 64 M0 30 L33 30",
    ['G'] = "M51 6 C28 -8 0 2 0 32 C0 62 28 71 53 59 L53 34 L33 34",
    ['H'] = "M0 0 L0 64 M46 0 L46 64 M0 30 L46 30",
    ['I'] = "M0 0 L22 0 M11 0 L11 64 M0 64 L22 64",
    ['J'] = "M28 0 L28 46 C28 66 10 66 0 61",
    ['K'] = "M0 0 L0 64 M42 0 L4 30 L44 64",
    ['L'] = "M0 0 L0 64 L38 64",
    ['M'] = "M0 64 L0 0 L29 50 L58 0 L58 64",
    ['N'] = "M0 64 L0 0 L46 64 L46 0",
    ['O'] = "O29 32 29 32",
    ['P'] = "M0 64 L0 0 L18 0 C46 0 46 36 18 36 L0 36",
    ['Q'] = "O29 32 29 32 M36 54 L52 76",
    ['R'] = "M0 64 L0 0 L18 0 C45 0 45 34 18 34 L0 34 M22 34 L44 64",
    ['S'] = "M38 4 C20 -4 1 0 1 16 C1 36 42 26 42 47 C42 66 16 67 0 59",
    ['T'] = "M0 0 L52 0 M26 0 L26 64",
    ['U'] = "M0 0 L0 40 C0 72 46 72 46 40 L46 0",
    ['V'] = "M0 0 L26 64 L52 0",
    ['W'] = "M0 0 L18 64 L38 4 L58 64 L76 0",
    ['X'] = "M1 0 L48 64 M47 0 L0 64",
    ['Y'] = "M0 0 L24 34 L48 0 M24 34 L24 64",
    ['Z'] = "M1 0 L48 0 L0 64 L49 64",
    ['a'] = "M4 21 C18 15 36 16 36 36 L36 64 M36 38 C10 36 0 41 0 51 C0 68 30 68 36 50",
    ['b'] = "M0 -2 L0 64 O19 41 19 23",
    ['c'] = "M35 21 C16 13 0 22 0 41 C0 60 16 69 35 61",
    ['d'] = "M38 -2 L38 64 O19 41 19 23",
    ['e'] = "M1 40 L40 40 C40 10 0 11 0 41 C0 62 18 68 38 61",
    ['f'] = "M30 -2 C16 -3 11 2 11 14 L11 64 M0 19 L28 19",
    ['g'] = "M38 18 L38 62 C38 84 18 86 4 80 O19 40 19 22",
    ['h'] = "M0 -2 L0 64 M0 36 C4 13 37 11 37 36 L37 64",
    ['i'] = "M0 19 L0 64 M0 0 L0 2",
    ['j'] = "M12 19 L12 70 C12 80 8 83 0 83 M12 0 L12 2",
    ['k'] = "M0 -2 L0 64 M34 19 L4 40 L36 64",
    ['l'] = "M0 -2 L0 54 C0 62 4 64 10 64",
    ['m'] = "M0 18 L0 64 M0 36 C4 13 33 11 33 36 L33 64 M33 36 C37 13 66 11 66 36 L66 64",
    ['n'] = "M0 18 L0 64 M0 36 C4 13 37 11 37 36 L37 64",
    ['o'] = "O20 41 20 23",
    ['p'] = "M0 18 L0 84 O19 41 19 23",
    ['q'] = "M38 18 L38 84 O19 41 19 23",
    ['r'] = "M0 18 L0 64 M0 38 C2 22 14 16 25 19",
    ['s'] = "M31 21 C16 15 1 18 1 29 C1 44 34 36 34 52 C34 66 12 66 0 60",
    ['t'] = "M9 4 L9 50 C9 62 14 64 28 64 M0 19 L28 19",
    ['u'] = "M37 18 L37 64 M37 46 C33 69 0 71 0 46 L0 18",
    ['v'] = "M0 18 L21 64 L42 18",
    ['w'] = "M0 18 L15 64 L31 20 L47 64 L62 18",
    ['x'] = "M1 18 L40 64 M39 18 L0 64",
    ['y'] = "M0 18 L21 63 M42 18 L19 72 C15 82 10 84 3 84",
    ['z'] = "M1 18 L36 18 L0 64 L37 64",
    ['-'] = "M0 41 L20 41",
    ['+'] = "M0 37 L48 37 M24 13 L24 61",
    ['.'] = "O2 62 2 2",
    ['_'] = "M0 80 L44 80",
    ['*'] = "M20 12 L20 52 M2 22 L38 42 M38 22 L2 42",
    ['#'] = "M22 2 L10 64 M44 2 L32 64 M4 22 L54 22 M0 44 L50 44",
};

const char *glyph_path(char character) {
    return is_ascii(character) ? paths[(unsigned char)character] : NULL;
}

static int points_of(PenMoveKind kind) {
    if (kind == PEN_CURVE)
        return 3;
    return kind == PEN_ELLIPSE ? 2 : 1;
}

bool glyph_next_move(const char **path, PenMove *move) {
    const char *next = **path == ' ' ? *path + 1 : *path;
    if (*next == '\0')
        return false;
    *move = (PenMove){.kind = (PenMoveKind)*next++};
    for (int i = 0; i < points_of(move->kind); i++) {
        char *end = NULL;
        move->points[i].x = strtod(next, &end);
        move->points[i].y = strtod(end, &end);
        next = end;
    }
    *path = next;
    return true;
}

enum { CURVE_STROKES = 12, ELLIPSE_STROKES = 36 };

// In the units of a glyph.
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
    LIST(Stroke) strokes;
};

static bool font_has(char character) {
    return glyph_path(character) != NULL;
}

bool font_can_draw(const Picture *picture, Error *error) {
    return labels_drawable(picture, font_has,
                           "this format has only digits, A to Z, a to z and - + . _ * #", error);
}

static void draw_to(Font *font, GlyphPoint *pen, GlyphPoint to) {
    APPEND(&font->strokes, (Stroke){*pen, to});
    *pen = to;
}

static GlyphPoint between(GlyphPoint a, GlyphPoint b, double t) {
    return (GlyphPoint){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t};
}

// A cubic Bézier curve, by de Casteljau's algorithm.
static void draw_curve(Font *font, GlyphPoint *pen, GlyphPoint out, GlyphPoint in, GlyphPoint end) {
    const GlyphPoint start = *pen;
    for (int i = 1; i <= CURVE_STROKES; i++) {
        const double t = i / (double)CURVE_STROKES;
        const GlyphPoint middle = between(out, in, t);
        draw_to(font, pen,
                between(between(between(start, out, t), middle, t),
                        between(middle, between(in, end, t), t), t));
    }
}

static void draw_ellipse(Font *font, GlyphPoint *pen, GlyphPoint center, GlyphPoint radius) {
    *pen = (GlyphPoint){center.x + radius.x, center.y};
    for (int i = 1; i <= ELLIPSE_STROKES; i++) {
        const double angle = 2 * M_PI * i / (double)ELLIPSE_STROKES;
        draw_to(font, pen,
                (GlyphPoint){center.x + radius.x * cos(angle), center.y + radius.y * sin(angle)});
    }
}

static Glyph trace(Font *font, char character) {
    Glyph glyph = {.first = font->strokes.count};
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
    glyph.end = font->strokes.count;
    for (size_t i = glyph.first; i < glyph.end; i++)
        glyph.width =
            fmax(glyph.width, fmax(font->strokes.items[i].from.x, font->strokes.items[i].to.x));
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
        free(font->strokes.items);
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
            const Stroke *own = &font->strokes.items[s];
            const Stroke stroke = {{left + own->from.x * unit, top + own->from.y * unit},
                                   {left + own->to.x * unit, top + own->to.y * unit}};
            const bool is_below_row = stroke.from.y >= reach && stroke.to.y >= reach;
            const bool is_above_row = stroke.from.y <= -reach && stroke.to.y <= -reach;
            if (!is_below_row && !is_above_row)
                cover_stroke(stroke, reach, anchor, coverage, full);
        }
    }
}
