// The pdf format: a page for each board or step. Labels are strokes, so there is no font to embed.
#include <math.h>

#include "draw/raster.h"
#include "draw/scene.h"
#include "emit/emit.h"
#include "emit/pdf_file.h"

// In points: the pages that Acrobat opens.
static const double SIDE_MIN = 3;
static const double SIDE_MAX = 14400;

enum {
    LOG2_ALL_PAGES_CELLS_MAX = 24,
    MOVES_MAX =
        1024, // a viewer adds moves up in single precision, so their errors must not pile up
};

// An animation by tile is drawn once, as forms that its pages share. A cel holds the elements that
// come on together, and a stack the cels that come on one after another.
typedef struct {
    uint64_t step;
    uint64_t form; // in a lasting stack, with some of the cels before it: see close_cel
} Cel;

typedef struct {
    size_t first, count; // its cels
    size_t shown;        // how many have come on by the page in hand
    bool fleeting;
} Stack;

typedef struct {
    LIST(Cel) cels;
    LIST(Stack) stacks;
    bool is_cropped, has_open_cel, has_paint;
} Flipbook;

typedef LIST(uint64_t) Objects;

// It is copied whole, with its padding, since a copy of a fixed size takes no loop.
typedef struct {
    char text[48];
    size_t length;
} PathText;

typedef struct {
    PdfFile *file;
    Sink *sink;
    uint64_t page_tree, resources; // object numbers, like the next two
    Objects pages;
    uint64_t glyphs[GLYPH_CODES]; // 0 for those that no label has used
    Font *font;                   // NULL until the first label

    const Picture *picture; // the whole animation's
    Picture still;          // the page in hand
    Paint paint;
    PaintKind open_kind;      // of the paint that the stream has begun; a flipbook begins it late
    PathText paths[OUTLINES]; // in that paint
    Polygon last_polygon;     // where the origin has been moved to
    uint32_t moves;           // since it was last put back
    Flipbook book;
    Objects forms; // those that the page or form in hand draws
} Pdf;

// In points.
static double pixel_size(const Picture *picture) {
    const Length size = picture->style->size;
    return size.amount > 0 ? length_in_points(size, POINTS_PER_INCH) / (double)picture->width
                           : POINTS_PER_INCH / PIXELS_PER_INCH;
}

static double pixel_on_paper(const Picture *picture) {
    return pixel_size(picture) / POINTS_PER_INCH;
}

static void put_point(const Pdf *pdf, double x, double y, const char *command) {
    pdf_printf(pdf->file, "%s %s %s", decimal(x, 2).text, decimal(y, 2).text, command);
}

static void put_color(const Pdf *pdf, Ink ink, const char *command) {
    const Color color = pdf->still.scheme.colors[ink];
    pdf_printf(pdf->file, "%s %s %s %s\n", decimal(color.red / 255.0, 5).text,
               decimal(color.green / 255.0, 5).text, decimal(color.blue / 255.0, 5).text, command);
}

static void end_crop(void *context) {
    pdf_printf(((const Pdf *)context)->file, "Q\n");
}

static void begin_crop(void *context) {
    const Pdf *pdf = context;
    const Picture *still = &pdf->still;
    pdf_printf(pdf->file, "q 0 0 %" PRIu64 " %" PRIu64 " re W n\n", inner_width(still),
               inner_height(still));
}

// Closes a path, and fills it, outlines it, does both or does neither.
static const char *painting_operator(const Pdf *pdf) {
    const bool is_outlined = pdf->paint.width > 0;
    if (paint_is_filled(&pdf->paint, &pdf->still.scheme))
        return is_outlined ? "b" : "f";
    return is_outlined ? "s" : "n";
}

// Such as "0 0 m 1 0 l 1 1 l 0 1 l ". Returns its end.
static char *spell_outline(const Outline *outline, char *out) {
    for (size_t i = 0; i < outline->count; i++) {
        out = stpcpy(number_put_signed(out, outline->corners[i].x), " ");
        out = stpcpy(number_put_signed(out, outline->corners[i].y), i == 0 ? " m " : " l ");
    }
    return out;
}

// A tile with no outline is shorter as a row of two cells and a third cell, which saves zlib a
// quarter of its time.
static PathText spell_path(const Pdf *pdf, size_t outline) {
    static const char *const as_rectangles[CORNERS] = {[TOP_LEFT] = "0 1 2 1 re 1 0 1 1 re ",
                                                       [TOP_RIGHT] = "0 1 2 1 re 0 0 1 1 re ",
                                                       [BOTTOM_LEFT] = "0 0 2 1 re 1 1 1 1 re ",
                                                       [BOTTOM_RIGHT] = "0 0 2 1 re 0 1 1 1 re "};
    PathText path = {0};
    char *out = PUT_LITERAL(path.text, " cm ");
    if (pdf->paint.width == 0 && outline < CORNERS)
        out = stpcpy(out, as_rectangles[outline]);
    else
        out = spell_outline(&outlines[outline], out);
    path.length = (size_t)(stpcpy(stpcpy(out, painting_operator(pdf)), "\n") - path.text);
    return path;
}

// Polygons are in cells, which keeps a tile short. Lines and text are in pixels.
static void begin_polygons(Pdf *pdf) {
    const Paint *paint = &pdf->paint;
    const uint32_t scale = pdf->still.scale;
    put_color(pdf, paint->ink, "rg");
    pdf_printf(pdf->file, "%" PRIu32 " 0 0 %" PRIu32 " ", scale, scale);
    put_point(pdf, paint->nudge, paint->nudge, "cm ");
    pdf_printf(pdf->file, "%s w q\n", decimal(paint->width / scale, 9).text);
    for (size_t i = 0; i < OUTLINES; i++)
        pdf->paths[i] = spell_path(pdf, i);
    pdf->moves = 0;
}

static void begin_paint(void *context, const Paint *paint) {
    Pdf *pdf = context;
    pdf->paint = *paint;
    pdf->open_kind = paint->kind;
    pdf_printf(pdf->file, "q ");
    put_color(pdf, paint->kind == PAINT_POLYGONS ? INK_LINE : paint->ink, "RG");
    if (paint->kind == PAINT_POLYGONS) {
        begin_polygons(pdf);
    } else if (paint->kind == PAINT_LINES) {
        pdf_printf(pdf->file, "%s w\n", decimal(paint->width, 2).text);
        if (paint->gap > 0)
            pdf_printf(pdf->file, "[%" PRIu32 " %" PRIu32 "] 0 d\n", paint->dash, paint->gap);
    }
}

static void end_paint(void *context) {
    const Pdf *pdf = context;
    pdf_printf(pdf->file, "%s", pdf->open_kind == PAINT_POLYGONS ? "Q Q\n" : "Q\n");
}

// A polygon is a move from the one before, and then the fixed path of its outline. The recursion
// repeats itself, so this text does too, and zlib makes it tiny.
static void put_polygon(void *context, const Polygon *polygon, Cue cue) {
    (void)cue;
    Pdf *pdf = context;
    const PathText *path = &pdf->paths[polygon->outline];
    char *out = pdf_room(pdf->file);
    if (pdf->moves == MOVES_MAX) {
        out = PUT_LITERAL(out, "Q q\n");
        pdf->moves = 0;
    }
    const Polygon before = pdf->moves++ > 0 ? pdf->last_polygon : (Polygon){0};
    out = number_put_signed(PUT_LITERAL(out, "1 0 0 1 "), polygon->x - before.x);
    out = number_put_signed(PUT_LITERAL(out, " "), polygon->y - before.y);
    memcpy(out, path->text, sizeof path->text);
    pdf_keep(pdf->file, out + path->length);
    pdf->last_polygon = *polygon;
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

// Names the forms in hand, as the resources of a page or form.
static void put_form_names(const Pdf *pdf, uint64_t resources) {
    pdf_begin_object(pdf->file, resources);
    pdf_printf(pdf->file, "<</XObject<<");
    for (size_t i = 0; i < pdf->forms.count; i++)
        pdf_printf(pdf->file, "/F%zu %" PRIu64 " 0 R", i, pdf->forms.items[i]);
    pdf_printf(pdf->file, ">>>>");
    pdf_end_object(pdf->file);
}

static void draw_forms(const Pdf *pdf) {
    for (size_t i = 0; i < pdf->forms.count; i++)
        pdf_printf(pdf->file, "/F%zu Do\n", i);
}

// Leaves the page's stream open, in pixels from the window's top left.
static void begin_page(Pdf *pdf, uint64_t resources) {
    const Picture *still = &pdf->still;
    const double pixel = pixel_size(still);
    const Phrase height = decimal((double)still->height * pixel, 4);
    const uint64_t contents = pdf_reserve(pdf->file);
    APPEND(&pdf->pages, pdf_reserve(pdf->file));
    pdf_begin_object(pdf->file, pdf->pages.items[pdf->pages.count - 1]);
    pdf_printf(pdf->file,
               "<</Type/Page/Parent %" PRIu64 " 0 R/MediaBox[0 0 %s %s]/Resources %" PRIu64
               " 0 R/Contents %" PRIu64 " 0 R>>",
               pdf->page_tree, decimal((double)still->width * pixel, 4).text, height.text,
               resources, contents);
    pdf_end_object(pdf->file);

    pdf_begin_stream(pdf->file, contents, "");
    pdf_printf(pdf->file, "%s 0 0 -%s 0 %s cm\n", decimal(pixel, 12).text, decimal(pixel, 12).text,
               height.text);
    if (still->scheme.colors[INK_BACKGROUND].alpha != 0) {
        put_color(pdf, INK_BACKGROUND, "rg");
        pdf_printf(pdf->file, "0 0 %" PRIu64 " %" PRIu64 " re f\n", still->width, still->height);
    }
    pdf_printf(pdf->file, "1 0 0 1 %" PRIu64 " %" PRIu64 " cm\n", still->margins.left,
               still->margins.top);
}

static bool put_whole_page(void *context, const Frame *frame) {
    static const Device device = {true,     begin_paint, end_paint, begin_crop,
                                  end_crop, put_polygon, put_line,  put_text};
    Pdf *pdf = context;
    pdf->still = picture_of_frame(pdf->picture, &frame->view);
    begin_page(pdf, pdf->resources);
    scene_draw(&pdf->still, &device, pdf, pdf->sink);
    pdf_end_stream(pdf->file);
    return sink_ok(pdf->sink);
}

// A form's box crops it: to the window, or to the window and its margins.
static uint64_t begin_form(const Pdf *pdf, uint64_t resources, bool is_cropped) {
    const Picture *still = &pdf->still;
    const uint64_t form = pdf_reserve(pdf->file);
    const Margins margins = is_cropped ? (Margins){0} : still->margins;
    const Phrase entries =
        phrase("/Subtype/Form/BBox[%" PRId64 " %" PRId64 " %" PRIu64 " %" PRIu64
               "]/Resources %" PRIu64 " 0 R",
               -(int64_t)margins.left, -(int64_t)margins.top, inner_width(still) + margins.right,
               inner_height(still) + margins.bottom, resources);
    pdf_begin_stream(pdf->file, form, entries.text);
    return form;
}

// Adds the forms that hold a stack's cels from `start` up to `end`, the earliest first.
static void gather_cels(Pdf *pdf, const Stack *stack, size_t start, size_t end) {
    if (end > start) {
        gather_cels(pdf, stack, start, end & (end - 1));
        APPEND(&pdf->forms, pdf->book.cels.items[stack->first + end - 1].form);
    }
}

// A stack is a Fenwick tree: the form of its nth cel also draws those since n less its lowest set
// bit. So a page draws any number of cels with a logarithm of as many forms.
static void close_cel(Pdf *pdf) {
    Flipbook *book = &pdf->book;
    if (!book->has_open_cel)
        return;
    end_paint(pdf);
    pdf_end_stream(pdf->file);
    book->has_open_cel = false;
    const Stack *stack = &book->stacks.items[book->stacks.count - 1];
    if (stack->fleeting || stack->count % 2 == 1)
        return;
    Cel *cel = &book->cels.items[book->cels.count - 1];
    pdf->forms.count = 0;
    gather_cels(pdf, stack, stack->count & (stack->count - 1), stack->count - 1);
    APPEND(&pdf->forms, cel->form);
    const uint64_t resources = pdf_reserve(pdf->file);
    put_form_names(pdf, resources);
    cel->form = begin_form(pdf, resources, false);
    draw_forms(pdf);
    pdf_end_stream(pdf->file);
}

// Makes the cel of `cue` the open one, with the paint in hand.
static void use_cel(Pdf *pdf, Cue cue) {
    Flipbook *book = &pdf->book;
    const uint64_t step = book->cels.count > 0 ? book->cels.items[book->cels.count - 1].step : 0;
    const bool follows = book->stacks.count > 0 && cue.step >= step &&
                         cue.fleeting == book->stacks.items[book->stacks.count - 1].fleeting;
    if (follows && cue.step == step && book->has_open_cel) {
        if (book->has_paint)
            return;
        end_paint(pdf);
    } else {
        close_cel(pdf);
        if (!follows)
            APPEND(&book->stacks, ((Stack){.first = book->cels.count, .fleeting = cue.fleeting}));
        APPEND(&book->cels, ((Cel){cue.step, begin_form(pdf, pdf->resources, book->is_cropped)}));
        book->stacks.items[book->stacks.count - 1].count++;
        book->has_open_cel = true;
    }
    begin_paint(pdf, &pdf->paint);
    book->has_paint = true;
}

static void take_paint(void *context, const Paint *paint) {
    ((Pdf *)context)->paint = *paint;
}

static void drop_paint(void *context) {
    ((Pdf *)context)->book.has_paint = false;
}

static void toggle_crop(void *context) {
    Pdf *pdf = context;
    close_cel(pdf);
    pdf->book.is_cropped = !pdf->book.is_cropped;
}

static void cel_polygon(void *pdf, const Polygon *polygon, Cue cue) {
    use_cel(pdf, cue);
    put_polygon(pdf, polygon, cue);
}

static void cel_line(void *pdf, Position from, Position to, Cue cue) {
    use_cel(pdf, cue);
    put_line(pdf, from, to, cue);
}

static void cel_text(void *pdf, Position at, const Label *label, Cue cue) {
    use_cel(pdf, cue);
    put_text(pdf, at, label, cue);
}

static void put_shared_page(Pdf *pdf, uint64_t step) {
    pdf->forms.count = 0;
    for (size_t i = 0; i < pdf->book.stacks.count; i++) {
        Stack *stack = &pdf->book.stacks.items[i];
        const Cel *cels = pdf->book.cels.items + stack->first;
        for (; stack->shown < stack->count && cels[stack->shown].step <= step; stack->shown++)
            if (stack->fleeting)
                APPEND(&pdf->forms, cels[stack->shown].form);
        if (!stack->fleeting)
            gather_cels(pdf, stack, 0, stack->shown);
    }
    const uint64_t resources = pdf_reserve(pdf->file);
    put_form_names(pdf, resources);
    begin_page(pdf, resources);
    draw_forms(pdf);
    pdf_end_stream(pdf->file);
}

static void put_flipbook(Pdf *pdf) {
    static const Device device = {true,        take_paint,  drop_paint, toggle_crop,
                                  toggle_crop, cel_polygon, cel_line,   cel_text};
    pdf->still = *pdf->picture;
    scene_draw(&pdf->still, &device, pdf, pdf->sink);
    close_cel(pdf);
    const uint64_t last = last_step(&pdf->still.view, UINT64_MAX);
    for (uint64_t step = 0; step <= last && sink_ok(pdf->sink); step++)
        put_shared_page(pdf, step);
    free(pdf->book.cels.items);
    free(pdf->book.stacks.items);
    pdf->book = (Flipbook){0};
}

// By depth, each page has a quarter of the tiles of the next, so sharing would save little.
static void write_pages(const Page *page, Sink *sink) {
    (void)sink;
    Pdf *pdf = page->document;
    pdf->picture = page->picture;
    if (page->view.frame_ms > 0 && !page->view.by_depth)
        put_flipbook(pdf);
    else
        each_frame(&page->view, put_whole_page, pdf);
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
    free(pdf->forms.items);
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
    .pixel_on_paper = pixel_on_paper,
    .accepts = accepts_pdf,
    .begin = begin_pdf,
    .page = write_pages,
    .end = end_pdf,
};
