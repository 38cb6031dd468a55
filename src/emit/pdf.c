// The pdf format: a page for each board or step. Labels are strokes, so there is no font to embed.
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "draw/font.h"
#include "draw/frames.h"
#include "draw/glyphs.h"
#include "draw/scene.h"
#include "emit/emit.h"
#include "emit/limits.h"
#include "util/memory.h"
#include "util/number.h"
#include "util/pdf_file.h"

enum {
    // In points: the pages that Acrobat opens.
    SIDE_MIN = 3,
    SIDE_MAX = 14400,
    LOG2_ALL_PAGES_CELLS_MAX = 24,
};

typedef struct {
    PdfFile *file;
    Sink *sink;
    uint64_t page_tree, resources; // object numbers, like the next two
    struct {
        uint64_t *items;
        size_t count, capacity;
    } pages;
    uint64_t glyphs[GLYPH_CODES]; // 0 for those that no label has used
    Font *font;                   // NULL until the first label

    const Picture *picture; // the whole animation's
    Picture still;          // the page in hand
    Paint paint;
} Pdf;

// In points.
static double pixel_size(const Picture *picture) {
    const Length size = picture->style->size;
    return size.amount > 0 ? length_in_points(size, POINTS_PER_INCH) / (double)picture->width
                           : POINTS_PER_INCH / PIXELS_PER_INCH;
}

static void put_point(const Pdf *pdf, double x, double y, const char *command) {
    pdf_printf(pdf->file, "%s %s %s", decimal(x, 2).text, decimal(y, 2).text, command);
}

static void put_color(const Pdf *pdf, Ink ink, const char *command) {
    const Color color = pdf->still.scheme.colors[ink];
    pdf_printf(pdf->file, "%s %s %s %s\n", decimal(color.red / 255.0, 5).text,
               decimal(color.green / 255.0, 5).text, decimal(color.blue / 255.0, 5).text, command);
}

// Polygons are in cells, which keeps a tile short. Lines and text are in pixels.
static void begin_paint(void *context, const Paint *paint) {
    Pdf *pdf = context;
    const uint32_t scale = pdf->still.scale;
    pdf->paint = *paint;
    pdf_printf(pdf->file, "q ");
    put_color(pdf, paint->kind == PAINT_POLYGONS ? INK_LINE : paint->ink, "RG");
    if (paint->kind == PAINT_POLYGONS) {
        put_color(pdf, paint->ink, "rg");
        pdf_printf(pdf->file, "%" PRIu32 " 0 0 %" PRIu32 " ", scale, scale);
        put_point(pdf, paint->nudge, paint->nudge, "cm ");
        pdf_printf(pdf->file, "%s w\n", decimal(paint->width / scale, 9).text);
    } else if (paint->kind == PAINT_LINES) {
        pdf_printf(pdf->file, "%s w\n", decimal(paint->width, 2).text);
        if (paint->gap > 0)
            pdf_printf(pdf->file, "[%" PRIu32 " %" PRIu32 "] 0 d\n", paint->dash, paint->gap);
    }
}

static void restore(void *context) {
    pdf_printf(((const Pdf *)context)->file, "Q\n");
}

static void begin_crop(void *context) {
    const Pdf *pdf = context;
    const Picture *still = &pdf->still;
    pdf_printf(pdf->file, "q 0 0 %" PRIu64 " %" PRIu64 " re W n\n",
               still->width - still->margin_left, still->height - still->margin_top);
}

static void put_polygon(void *context, const Polygon *polygon, Cue cue) {
    (void)cue;
    static const char *const commands[2][2] = {{"n", "s"}, {"f", "b"}};
    const Pdf *pdf = context;
    for (size_t i = 0; i < polygon->count; i++)
        pdf_printf(pdf->file, "%" PRId64 " %" PRId64 " %c ", polygon->corners[i].x,
                   polygon->corners[i].y, i == 0 ? 'm' : 'l');
    pdf_printf(pdf->file, "%s\n",
               commands[paint_is_filled(&pdf->paint, &pdf->still.scheme)][pdf->paint.width > 0]);
}

static void put_line(void *context, Position from, Position to, Cue cue) {
    (void)cue;
    const Pdf *pdf = context;
    const double scale = pdf->still.scale;
    put_point(pdf, from.x * scale, from.y * scale, "m ");
    put_point(pdf, to.x * scale, to.y * scale, "l S\n");
}

// Each glyph is a form, which is defined once at the end of the file.
static void put_text(void *context, Position at, const Label *label, Cue cue) {
    (void)cue;
    Pdf *pdf = context;
    const double size = pdf->paint.width;
    const double unit = size / GLYPH_UNITS_PER_EM;
    if (pdf->font == NULL)
        pdf->font = font_new();
    pdf_printf(pdf->file, "q %s 0 0 %s ", decimal(unit, 4).text, decimal(unit, 4).text);
    put_point(pdf, at.x * pdf->still.scale,
              at.y * pdf->still.scale - size * DIGIT_HEIGHT / 2 - GLYPH_MIDDLE * unit, "cm");
    double pen = 0;
    for (size_t i = 0; i < label->length; i++) {
        const uint8_t code = (uint8_t)label->text[i] % GLYPH_CODES;
        const double left = font_glyph_left(pdf->font, label, i);
        if (pdf->glyphs[code] == 0)
            pdf->glyphs[code] = pdf_reserve(pdf->file);
        pdf_printf(pdf->file, " 1 0 0 1 %s 0 cm/G%d Do", decimal(left - pen, 2).text, code);
        pen = left;
    }
    pdf_printf(pdf->file, " Q\n");
}

static bool should_go_on(void *context) {
    return sink_ok(((const Pdf *)context)->sink);
}

static bool put_page(void *context, const Frame *frame) {
    static const Device device = {true,        begin_paint, restore,  begin_crop,  restore,
                                  put_polygon, put_line,    put_text, should_go_on};
    Pdf *pdf = context;
    const Picture *still = &pdf->still;
    pdf->still = picture_of_frame(pdf->picture, &frame->view);
    const double pixel = pixel_size(still);
    const Decimal height = decimal((double)still->height * pixel, 4);
    const uint64_t contents = pdf_reserve(pdf->file);
    APPEND(&pdf->pages, pdf_reserve(pdf->file));
    pdf_begin_object(pdf->file, pdf->pages.items[pdf->pages.count - 1]);
    pdf_printf(pdf->file,
               "<</Type/Page/Parent %" PRIu64 " 0 R/MediaBox[0 0 %s %s]/Resources %" PRIu64
               " 0 R/Contents %" PRIu64 " 0 R>>",
               pdf->page_tree, decimal((double)still->width * pixel, 4).text, height.text,
               pdf->resources, contents);
    pdf_end_object(pdf->file);

    pdf_begin_stream(pdf->file, contents, "");
    pdf_printf(pdf->file, "%s 0 0 -%s 0 %s cm\n", decimal(pixel, 12).text, decimal(pixel, 12).text,
               height.text);
    if (still->scheme.colors[INK_BACKGROUND].alpha != 0) {
        put_color(pdf, INK_BACKGROUND, "rg");
        pdf_printf(pdf->file, "0 0 %" PRIu64 " %" PRIu64 " re f\n", still->width, still->height);
    }
    pdf_printf(pdf->file, "1 0 0 1 %" PRIu64 " %" PRIu64 " cm\n", still->margin_left,
               still->margin_top);
    scene_draw(still, &device, pdf);
    pdf_end_stream(pdf->file);
    return sink_ok(pdf->sink);
}

static void write_pages(void *document, const Page *page, Sink *sink) {
    (void)sink;
    Pdf *pdf = document;
    pdf->picture = page->picture;
    each_frame(&page->view, put_page, pdf);
}

// As four curves, each a quarter turn on from the one before.
static void put_ellipse(const Pdf *pdf, GlyphPoint center, GlyphPoint radius) {
    const double bulge = 4 * (M_SQRT2 - 1) / 3;
    GlyphPoint quarter[3] = {{1, bulge}, {bulge, 1}, {0, 1}};
    put_point(pdf, center.x + radius.x, center.y, "m ");
    for (size_t i = 0; i < 4 * COUNT_OF(quarter); i++) {
        GlyphPoint *point = &quarter[i % 3];
        put_point(pdf, center.x + point->x * radius.x, center.y + point->y * radius.y,
                  i % 3 == 2 ? "c " : "");
        *point = (GlyphPoint){-point->y, point->x};
    }
}

static void put_glyph(const Pdf *pdf, uint8_t code) {
    pdf_begin_stream(pdf->file, pdf->glyphs[code],
                     "/Type/XObject/Subtype/Form/BBox[-10 -10 90 90]/Resources<<>>");
    pdf_printf(pdf->file, "%s w 1 J 1 j\n", decimal(2 * GLYPH_PEN_RADIUS, 1).text);
    const char *path = glyph_path((char)code);
    for (PenMove move; glyph_next_move(&path, &move);) {
        const GlyphPoint *points = move.points;
        if (move.kind == PEN_ELLIPSE) {
            put_ellipse(pdf, points[0], points[1]);
        } else if (move.kind == PEN_CURVE) {
            for (size_t i = 0; i < 3; i++)
                put_point(pdf, points[i].x, points[i].y, i == 2 ? "c " : "");
        } else {
            put_point(pdf, points[0].x, points[0].y, move.kind == PEN_LINE ? "l " : "m ");
        }
    }
    pdf_printf(pdf->file, "S");
    pdf_end_stream(pdf->file);
}

static void put_resources(const Pdf *pdf) {
    pdf_begin_object(pdf->file, pdf->resources);
    pdf_printf(pdf->file, "<</XObject<<");
    for (int code = 0; code < GLYPH_CODES; code++)
        if (pdf->glyphs[code] != 0)
            pdf_printf(pdf->file, "/G%d %" PRIu64 " 0 R", code, pdf->glyphs[code]);
    pdf_printf(pdf->file, ">>>>");
    pdf_end_object(pdf->file);
    for (int code = 0; code < GLYPH_CODES; code++)
        if (pdf->glyphs[code] != 0)
            put_glyph(pdf, (uint8_t)code);
}

static void *begin_pdf(Sink *sink) {
    Pdf *pdf = allocate(1, sizeof *pdf);
    pdf->sink = sink;
    pdf->file = pdf_begin(sink);
    pdf->page_tree = pdf_reserve(pdf->file);
    pdf->resources = pdf_reserve(pdf->file);
    return pdf;
}

static void end_pdf(void *document, Sink *sink) {
    (void)sink;
    Pdf *pdf = document;
    put_resources(pdf);
    pdf_begin_object(pdf->file, pdf->page_tree);
    pdf_printf(pdf->file, "<</Type/Pages/Count %zu/Kids[\n", pdf->pages.count);
    for (size_t i = 0; i < pdf->pages.count; i++)
        pdf_printf(pdf->file, "%" PRIu64 " 0 R\n", pdf->pages.items[i]);
    pdf_printf(pdf->file, "]>>");
    pdf_end_object(pdf->file);

    const uint64_t catalog = pdf_reserve(pdf->file);
    pdf_begin_object(pdf->file, catalog);
    pdf_printf(pdf->file, "<</Type/Catalog/Pages %" PRIu64 " 0 R>>", pdf->page_tree);
    pdf_end_object(pdf->file);
    pdf_end(pdf->file, catalog);
    font_free(pdf->font);
    free(pdf->pages.items);
    free(pdf);
}

static bool page_size_is_possible(const Picture *picture, Error *error) {
    const double width = (double)picture->width * pixel_size(picture);
    const double height = (double)picture->height * pixel_size(picture);
    const bool is_too_large = fmax(width, height) > SIDE_MAX + 1e-6;
    if (!is_too_large && fmin(width, height) >= SIDE_MIN - 1e-6)
        return true;
    return FAIL(error,
                "the page would be %sx%s pt, and a pdf's sides are from 3 to 14,400; give a %s "
                "--size or --scale, or pick a window with --rows and --cols",
                decimal(width, 1).text, decimal(height, 1).text,
                is_too_large ? "smaller" : "larger");
}

static bool accepts_pdf(const Page *page, Error *error) {
    const uint64_t cells = multiply_capped(page->view.window.rows, page->view.window.cols);
    return cells_within_limit(page, LOG2_VECTOR_CELLS_MAX, 0, error) &&
           page_size_is_possible(page->picture, error) &&
           (page->view.frame_ms == 0 ||
            steps_within_limit(page, (UINT64_C(1) << LOG2_ALL_PAGES_CELLS_MAX) / max_u64(cells, 1),
                               "pages of this size", error)) &&
           font_can_draw(page->picture, error);
}

const Format format_pdf = {
    .name = "pdf",
    .extensions = {"pdf"},
    .features = IS_PICTURE | IS_BINARY | HAS_VALUES | HAS_ANIMATION | HAS_TRANSPARENCY,
    .between_boards = "",
    .accepts = accepts_pdf,
    .begin = begin_pdf,
    .page = write_pages,
    .end = end_pdf,
};
