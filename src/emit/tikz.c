// The tikz format: one tikzpicture whose unit is a cell, with named colors, for editing by hand.
#include <math.h>

#include "draw/scene.h"
#include "emit/emit.h"

static const double TEX_POINTS_PER_INCH = 72.27;

// In TeX points.
static const double TEXT_WIDTH = 329;  // of the article class, less a paragraph's indent
static const double SLIDE_WIDTH = 290; // what Beamer leaves under a title, at 4:3 and at 16:9
static const double SLIDE_HEIGHT = 180;
static const double SIDE_MAX = 16000;
static const double DIMENSION_MAX = 16383; // for the tiles that overhang a window too
static const double FONT_SIZE = 10;        // scaled from there, since not every size has a font

// Words of the main memory that pdflatex has left once LaTeX and TikZ are loaded, and what each
// thing takes at the peak. scripts/tikz-limit holds these against the real program.
enum {
    MEMORY_WORDS = 3050000,
    PAINT_WORDS = 200,
    POLYGON_WORDS = 164,
    LINE_WORDS = 70,
    TEXT_WORDS = 322,
    LETTER_WORDS = 2,
    SYMBOL_WORDS = 8,
};

enum { OVERLAYS_MAX = 1000 }; // each has TeX read the whole picture again

typedef struct {
    const Picture *picture;
    Sink *sink;
    double pixel;                // in points
    const char *polygon_command; // for the paint in hand
} Tikz;

// In points. A picture with no size and no scale shrinks, as a whole, to fit the page or slide.
static double pixel_size(const Picture *picture) {
    const Style *style = picture->style;
    const double usual = TEX_POINTS_PER_INCH / PIXELS_PER_INCH;
    const double width = (double)picture->width;
    const double height = (double)picture->height;
    if (style->size.amount > 0)
        return length_in_points(style->size, TEX_POINTS_PER_INCH) / width;
    if (style->scale > 0)
        return usual;
    return fmin(usual, picture->view.frame_ms > 0 ? fmin(SLIDE_WIDTH / width, SLIDE_HEIGHT / height)
                                                  : TEXT_WIDTH / fmax(width, height));
}

static double pixel_on_paper(const Picture *picture) {
    return pixel_size(picture) / TEX_POINTS_PER_INCH;
}

static Phrase rounded(double value) {
    return decimal(value, 4);
}

static void begin_paint(void *context, const Paint *paint) {
    Tikz *tikz = context;
    Sink *sink = tikz->sink;
    const Phrase ink = ink_name(paint->ink);
    const Phrase width = rounded(paint->width * tikz->pixel);
    const bool is_outlined = paint->width > 0;
    if (paint_is_filled(paint, &tikz->picture->scheme))
        tikz->polygon_command = is_outlined ? "filldraw" : "fill";
    else
        tikz->polygon_command = is_outlined ? "draw" : "path";

    sink_text(sink, "  \\begin{scope}[");
    if (paint->kind == PAINT_POLYGONS)
        sink_printf(sink, "fill=tromino-%s, draw=tromino-line, line width=%spt", ink.text,
                    width.text);
    else if (paint->kind == PAINT_LINES)
        sink_printf(sink, "draw=tromino-%s, line width=%spt", ink.text, width.text);
    else
        sink_printf(sink,
                    "color=tromino-%s, every node/.style={anchor=base, inner sep=0pt, scale=%s}",
                    ink.text, rounded(paint->width * tikz->pixel / FONT_SIZE).text);
    if (paint->gap > 0)
        sink_printf(sink, ", dash pattern=on %spt off %spt",
                    rounded(paint->dash * tikz->pixel).text,
                    rounded(paint->gap * tikz->pixel).text);
    sink_text(sink, "]\n");
}

static void end_scope(void *context) {
    sink_text(((const Tikz *)context)->sink, "  \\end{scope}\n");
}

static void begin_crop(void *context) {
    const Tikz *tikz = context;
    const Window window = tikz->picture->view.window;
    sink_printf(tikz->sink,
                "  \\begin{scope}\n  \\clip (0,0) rectangle (%" PRIu64 ",%" PRIu64 ");\n",
                window.cols, window.rows);
}

static void begin_element(Sink *sink, Cue cue) {
    sink_text(sink, "    ");
    if (cue.fleeting)
        sink_printf(sink, "\\ifnum\\trominostep=%" PRIu64 " ", cue.step);
    else if (cue.step > 0)
        sink_printf(sink, "\\ifnum\\trominostep>%" PRIu64 " ", cue.step - 1);
}

static void end_element(Sink *sink, Cue cue) {
    sink_text(sink, cue.fleeting || cue.step > 0 ? ";\\fi\n" : ";\n");
}

static void put_polygon(void *context, const Polygon *polygon, Cue cue) {
    const Tikz *tikz = context;
    begin_element(tikz->sink, cue);
    sink_printf(tikz->sink, "\\%s", tikz->polygon_command);
    const Outline *outline = &outlines[polygon->outline];
    for (size_t i = 0; i < outline->count; i++)
        sink_printf(tikz->sink, " (%" PRId64 ",%" PRId64 ") --", polygon->x + outline->corners[i].x,
                    polygon->y + outline->corners[i].y);
    sink_text(tikz->sink, " cycle");
    end_element(tikz->sink, cue);
}

static void put_line(void *context, Position from, Position to, Cue cue) {
    Sink *sink = ((const Tikz *)context)->sink;
    begin_element(sink, cue);
    sink_printf(sink, "\\draw (%s,%s) -- (%s,%s)", rounded(from.x).text, rounded(from.y).text,
                rounded(to.x).text, rounded(to.y).text);
    end_element(sink, cue);
}

// Only the typewriter font has every ASCII symbol in its place.
static void put_text(void *context, Position at, const Label *label, Cue cue) {
    Sink *sink = ((const Tikz *)context)->sink;
    begin_element(sink, cue);
    sink_printf(sink, "\\node at (%s,%s) {", rounded(at.x).text, rounded(at.y).text);
    for (const char *text = label->text; *text != '\0'; text++) {
        if (is_digit(*text) || is_letter(*text))
            sink_write(sink, text, 1);
        else
            sink_printf(sink, "{\\ttfamily\\char%d}", *text);
    }
    sink_text(sink, "}");
    end_element(sink, cue);
}

// The step is the last, unless a Beamer slide says otherwise. Slides count from the last \pause,
// which is what the dot in "<1-.(5)>" means. No macro takes a parameter, since a
// '#' would break the picture where it is pasted into a frame.
static void put_overlays(const View *view, Sink *sink) {
    const uint64_t last = last_step(view, UINT64_MAX);
    sink_printf(sink,
                "  \\def\\trominostep{%" PRIu64 "}\n"
                "  \\ifdefined\\only\\only<1-.(%" PRIu64 ")|handout:0|trans:0|article:0>{%%\n"
                "    \\edef\\trominostep{\\the\\numexpr\\csname beamer@slideinframe\\endcsname"
                "-\\value{beamerpauses}}}"
                "\\fi\n",
                last, last + 1);
}

// The whole picture with its margins, as in "(-0.5,-0.5) rectangle (8,8)".
static Phrase bounding_box(const Picture *picture) {
    const Margins margins = picture->margins;
    const Window window = picture->view.window;
    const double scale = picture->scale;
    return phrase("(%s,%s) rectangle (%s,%s)", rounded(0 - (double)margins.left / scale).text,
                  rounded(0 - (double)margins.top / scale).text,
                  rounded((double)window.cols + (double)margins.right / scale).text,
                  rounded((double)window.rows + (double)margins.bottom / scale).text);
}

// A still is sized for paper. On a slide it takes a smaller box, and is scaled with its lines and
// text. Beamer's posters and articles are told from slides by their height.
static void put_slide_fit(const Tikz *tikz) {
    const Picture *picture = tikz->picture;
    const double share =
        fmin(SLIDE_WIDTH / (double)picture->width, SLIDE_HEIGHT / (double)picture->height) /
        tikz->pixel;
    if (picture->view.frame_ms > 0 || picture->style->size.amount > 0 ||
        picture->style->scale > 0 || share >= 1)
        return;
    sink_printf(
        tikz->sink,
        "  \\ifdefined\\only\\ifdim\\paperheight<320pt \\path[use as bounding box, scale=%s] "
        "%s; "
        "\\pgflowlevel{\\pgftransformscale{%s}}\\fi\\fi\n",
        rounded(share).text, bounding_box(picture).text, rounded(share).text);
}

static void write_tikz(const Page *page, Sink *sink) {
    static const Device device = {false,     begin_paint, end_scope, begin_crop,
                                  end_scope, put_polygon, put_line,  put_text};
    const Picture *picture = page->picture;
    const Scheme *scheme = &picture->scheme;
    Tikz tikz = {.picture = picture, .sink = sink, .pixel = pixel_size(picture)};
    const Phrase cell = rounded(picture->scale * tikz.pixel);

    sink_printf(sink, "%% %s\n", view_summary(&page->view).text);
    sink_printf(sink,
                "\\begin{tikzpicture}[x=%spt, y=-%spt,\n"
                "    font=\\normalfont\\sffamily\\fontsize{%g}{%g}\\selectfont]\n",
                cell.text, cell.text, FONT_SIZE, FONT_SIZE);
    if (page->view.frame_ms > 0)
        put_overlays(&page->view, sink);
    for (Ink ink = 0; ink < INKS; ink++)
        if (scheme->used[ink] || ink == INK_BACKGROUND)
            sink_printf(sink, "  \\definecolor{tromino-%s}{HTML}{%06" PRIX32 "}\n",
                        ink_name(ink).text, color_hex(scheme->colors[ink]));
    put_slide_fit(&tikz);
    sink_printf(sink, "  \\path[use as bounding box%s] %s;\n",
                scheme->colors[INK_BACKGROUND].alpha != 0 ? ", fill=tromino-background" : "",
                bounding_box(picture).text);
    scene_draw(picture, &device, &tikz, sink);
    sink_text(sink, "\\end{tikzpicture}%\n");
}

static bool fits_pdflatex(const Picture *picture, Error *error) {
    const Window window = picture->view.window;
    const double points = (double)max_u64(picture->width, picture->height) * pixel_size(picture);
    const Census census = census_take(picture);
    if (fmax(points, (double)max_u64(window.rows, window.cols)) > SIDE_MAX ||
        (double)census.reach * picture->scale * pixel_size(picture) > DIMENSION_MAX)
        return FAIL(
            error,
            "a tikz picture of %" PRIu64 "x%" PRIu64 " cells and %.0f pt is past TeX's "
            "largest dimension; lower --scale or --size, or pick a window with --rows and --cols",
            window.rows, window.cols, points);

    const uint64_t words = census.paints * PAINT_WORDS + census.polygons * POLYGON_WORDS +
                           census.lines * LINE_WORDS + census.texts * TEXT_WORDS +
                           census.letters * LETTER_WORDS + census.symbols * SYMBOL_WORDS;
    return words <= MEMORY_WORDS ||
           FAIL(error,
                "%" PRIu64 "x%" PRIu64 " cells with %" PRIu64 " shapes and %" PRIu64
                " labels are more than pdflatex has memory for; pick a window with --rows and "
                "--cols, write svg or png, or add --force",
                window.rows, window.cols, census.polygons + census.lines, census.texts);
}

static bool accepts_tikz(const Page *page, Error *error) {
    return cells_within_limit(page, LOG2_VECTOR_CELLS_MAX, 0, error) &&
           (page->view.frame_ms == 0 ||
            steps_within_limit(page, OVERLAYS_MAX, "overlays", error)) &&
           (page->forced || fits_pdflatex(page->picture, error)) &&
           labels_drawable(page->picture, is_ascii, "tikz labels are ASCII only", error);
}

const Format format_tikz = {
    .name = "tikz",
    .extensions = {"tex", "tikz"},
    .features = IS_PICTURE | HAS_VALUES | HAS_ANIMATION | HAS_TRANSPARENCY,
    .between_boards = "\n",
    .pixel_on_paper = pixel_on_paper,
    .accepts = accepts_tikz,
    .page = write_tikz,
};
