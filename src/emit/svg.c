// The svg format. It uses presentation attributes, which office programs understand. Whatever has a
// name is the same in every figure, so figures inlined in one page cannot disturb each other.
#include <math.h>

#include "draw/scene.h"
#include "emit/emit.h"

enum { ELEMENTS_MAX = 999000 }; // librsvg loads a million, and the prologue has a few

static const double RENDERED_SIDE_MAX = 32767;

// The same rules in every figure: only the times differ, and those are on the elements.
// Each element's resting state is the finished board, which is what shows where nothing plays.
static const char animation_rules[] =
    "<style>\n"
    "@keyframes tromino-hidden{from,to{visibility:hidden}}\n"
    "@keyframes tromino-shown{from,to{visibility:visible;opacity:1}}\n"
    ".tromino-step{animation-name:tromino-hidden}\n"
    ".tromino-focus{animation-name:tromino-shown}\n"
    "@media (prefers-reduced-motion:reduce){.tromino-step,.tromino-focus{animation-name:none}}\n"
    "</style>\n";

// What follows a tile's first corner, such as `h2v2h-1v-1h-1z"`. It is copied whole, with its
// padding, since a copy of a fixed size takes no loop.
typedef struct {
    char text[24];
    size_t length;
} PathTail;

typedef struct {
    const Picture *picture;
    Sink *sink;
    bool is_smoothed;
    PathTail tails[CORNERS]; // of each shape
} Svg;

static void put_color(const Svg *svg, const char *attribute, Ink ink) {
    sink_printf(svg->sink, " %s=\"#%06" PRIx32 "\"", attribute,
                color_hex(svg->picture->scheme.colors[ink]));
}

static void put_cue(const Svg *svg, Cue cue) {
    const uint64_t ms = svg->picture->view.frame_ms;
    if (cue.fleeting) // Inkscape pays no heed to visibility
        sink_printf(svg->sink,
                    " visibility=\"hidden\" opacity=\"0\" class=\"tromino-focus\""
                    " style=\"animation-delay:%" PRIu64 "ms;animation-duration:%" PRIu64 "ms\"",
                    cue.step * ms, ms);
    else if (cue.step > 0)
        sink_printf(svg->sink, " class=\"tromino-step\" style=\"animation-duration:%" PRIu64 "ms\"",
                    cue.step * ms);
}

// Polygons are in cells, which keeps a tile short. Lines and text are in pixels.
static void begin_polygons(const Svg *svg, const Paint *paint) {
    const uint32_t scale = svg->picture->scale;
    sink_text(svg->sink, " transform=\"");
    if (paint->nudge > 0)
        sink_printf(svg->sink, "translate(%g %g) ", paint->nudge, paint->nudge);
    sink_printf(svg->sink, "scale(%" PRIu32 ")\"", scale);
    if (paint_is_filled(paint, &svg->picture->scheme))
        put_color(svg, "fill", paint->ink);
    else
        sink_text(svg->sink, " fill=\"none\"");
    if (paint->width > 0) {
        put_color(svg, "stroke", INK_LINE);
        sink_printf(svg->sink, " stroke-width=\"%g\"", paint->width / scale);
    }
}

static void begin_paint(void *context, const Paint *paint) {
    const Svg *svg = context;
    sink_text(svg->sink, "<g");
    if (paint->kind == PAINT_POLYGONS) {
        begin_polygons(svg, paint);
    } else if (paint->kind == PAINT_LINES) {
        put_color(svg, "stroke", paint->ink);
        sink_printf(svg->sink, " stroke-width=\"%g\"", paint->width);
        if (paint->gap > 0)
            sink_printf(svg->sink, " stroke-dasharray=\"%" PRIu32 " %" PRIu32 "\"", paint->dash,
                        paint->gap);
    } else {
        put_color(svg, "fill", paint->ink);
        sink_printf(svg->sink,
                    " font-family=\"DejaVu Sans,Verdana,Arial,sans-serif\" font-size=\"%g\""
                    " text-anchor=\"middle\"",
                    paint->width);
    }
    if (paint->kind != PAINT_TEXT && paint->width < 1 && !svg->is_smoothed)
        sink_text(svg->sink, " shape-rendering=\"crispEdges\"");
    sink_text(svg->sink, ">\n");
}

static void end_paint(void *context) {
    sink_text(((const Svg *)context)->sink, "</g>\n");
}

// The picture's own edge crops a whole board. Tiles stick out of a window, and an editor shows what
// lies beyond the page.
static bool needs_crop(const Picture *picture) {
    const Window window = picture->view.window;
    const Board *board = &picture->view.tiling->board;
    return picture->style->axes || window.rows < board->rows || window.cols < board->cols;
}

// Inkscape crops only by a clipPath. Its name holds its size, so equal names mean equal paths.
static void begin_crop(void *context) {
    const Svg *svg = context;
    const uint64_t width = inner_width(svg->picture);
    const uint64_t height = inner_height(svg->picture);
    const Phrase name = phrase("tromino-%" PRIu64 "x%" PRIu64, width, height);
    if (needs_crop(svg->picture))
        sink_printf(svg->sink,
                    "<clipPath id=\"%s\"><rect width=\"%" PRIu64 "\" height=\"%" PRIu64
                    "\"/></clipPath><g clip-path=\"url(#%s)\">\n",
                    name.text, width, height, name.text);
}

static void end_crop(void *context) {
    const Svg *svg = context;
    if (needs_crop(svg->picture))
        sink_text(svg->sink, "</g>\n");
}

static PathTail spell_tail(const Outline *outline) {
    PathTail tail = {0};
    char *out = tail.text;
    for (size_t i = 1; i < outline->count; i++) {
        const int64_t right = outline->corners[i].x - outline->corners[i - 1].x;
        const int64_t down = outline->corners[i].y - outline->corners[i - 1].y;
        *out++ = right != 0 ? 'h' : 'v';
        out = number_put_signed(out, right != 0 ? right : down);
    }
    tail.length = (size_t)(stpcpy(out, "z\"") - tail.text);
    return tail;
}

static char *put_path(const Svg *svg, const Polygon *tile, char *out) {
    const Outline *outline = &outlines[tile->outline];
    const PathTail *tail = &svg->tails[tile->outline];
    out = PUT_LITERAL(out, "<path d=\"M");
    out = number_put_signed(out, tile->x + outline->corners[0].x);
    *out++ = ' ';
    out = number_put_signed(out, tile->y + outline->corners[0].y);
    memcpy(out, tail->text, sizeof tail->text);
    return out + tail->length;
}

// Only trominoes are paths.
static void put_polygon(void *context, const Polygon *polygon, Cue cue) {
    const Svg *svg = context;
    if (polygon->outline == OUTLINE_OF_CELL)
        sink_printf(svg->sink, "<rect x=\"%" PRId64 "\" y=\"%" PRId64 "\" width=\"1\" height=\"1\"",
                    polygon->x, polygon->y);
    else
        sink_commit(svg->sink, put_path(svg, polygon, sink_reserve(svg->sink)));
    if (cue.step > 0)
        put_cue(svg, cue);
    sink_commit(svg->sink, PUT_LITERAL(sink_reserve(svg->sink), "/>\n"));
}

static void put_line(void *context, Position from, Position to, Cue cue) {
    const Svg *svg = context;
    const double scale = svg->picture->scale;
    sink_printf(svg->sink, "<line x1=\"%.12g\" y1=\"%.12g\" x2=\"%.12g\" y2=\"%.12g\"",
                from.x * scale, from.y * scale, to.x * scale, to.y * scale);
    put_cue(svg, cue);
    sink_text(svg->sink, "/>\n");
}

static void put_text(void *context, Position at, const Label *label, Cue cue) {
    const Svg *svg = context;
    const double scale = svg->picture->scale;
    sink_printf(svg->sink, "<text x=\"%.1f\" y=\"%.1f\"", at.x * scale, at.y * scale);
    put_cue(svg, cue);
    sink_text(svg->sink, ">");
    for (const char *text = label->text; *text != '\0'; text++) {
        if (*text == '<')
            sink_text(svg->sink, "&lt;");
        else if (*text == '>')
            sink_text(svg->sink, "&gt;");
        else if (*text == '&')
            sink_text(svg->sink, "&amp;");
        else
            sink_write(svg->sink, text, 1);
    }
    sink_text(svg->sink, "</text>\n");
}

// Without an outline to cover them, smoothed edges show as seams. But crisp edges turn to false
// stripes where a cell is only a few pixels of the screen, unless it is a whole number of them.
static bool is_better_smoothed(const Picture *picture) {
    const Style *style = picture->style;
    if (style->size.amount == 0)
        return style->scale == 0 && picture->scale < OUTLINED_SCALE_MIN;
    return picture->scale * pixel_of_size(picture) < OUTLINED_CELL_MIN;
}

static void write_svg(const Page *page, Sink *sink) {
    static const Device device = {true,     begin_paint, end_paint, begin_crop,
                                  end_crop, put_polygon, put_line,  put_text};
    const Picture *picture = page->picture;
    Svg svg = {.picture = picture, .sink = sink, .is_smoothed = is_better_smoothed(picture)};
    for (Corner lacks = TOP_LEFT; lacks < CORNERS; lacks++)
        svg.tails[lacks] = spell_tail(&outlines[lacks]);
    const Length size = picture->style->size;
    const double width = (double)picture->width;
    const double height = (double)picture->height;
    const double zoom = size.amount > 0 ? length_in_inches(size) * PIXELS_PER_INCH / width : 1;
    if (!page->forced && zoom * fmax(width, height) > RENDERED_SIDE_MAX)
        print_warning("this svg is %.0fx%.0f pixels: browsers open it, but librsvg renders sides "
                      "only up to 32,767",
                      zoom * width, zoom * height);
    sink_text(sink, "<svg xmlns=\"http://www.w3.org/2000/svg\" ");
    if (size.amount > 0)
        sink_printf(sink, "width=\"%s%s\" height=\"%s%s\"", decimal(size.amount, 6).text, size.unit,
                    decimal(size.amount * height / width, 6).text, size.unit);
    else
        sink_printf(sink, "width=\"%" PRIu64 "\" height=\"%" PRIu64 "\"", picture->width,
                    picture->height);
    sink_printf(sink, " viewBox=\"0 0 %" PRIu64 " %" PRIu64 "\" role=\"img\">\n<title>%s</title>\n",
                picture->width, picture->height, view_summary(&page->view).text);
    if (page->view.frame_ms > 0)
        sink_text(sink, animation_rules);
    if (picture->scheme.colors[INK_BACKGROUND].alpha != 0) {
        sink_printf(sink, "<rect width=\"%" PRIu64 "\" height=\"%" PRIu64 "\"", picture->width,
                    picture->height);
        put_color(&svg, "fill", INK_BACKGROUND);
        sink_text(sink, "/>\n");
    }
    if (picture->style->axes)
        sink_printf(sink, "<g transform=\"translate(%" PRIu64 " %" PRIu64 ")\">\n",
                    picture->margins.left, picture->margins.top);
    scene_draw(picture, &device, &svg, sink);
    sink_text(sink, picture->style->axes ? "</g>\n</svg>\n" : "</svg>\n");
}

static bool accepts_svg(const Page *page, Error *error) {
    if (page->forced)
        return true;
    if (!cells_within_limit(page, LOG2_VECTOR_CELLS_MAX, 0, error))
        return false;
    if (scene_most_elements(page->picture) <= ELEMENTS_MAX)
        return true;
    const Census census = census_take(page->picture);
    const uint64_t elements = census.paints + census.polygons + census.lines + census.texts;
    return elements <= ELEMENTS_MAX ||
           FAIL(error,
                "the svg would have %" PRIu64 " elements, and librsvg loads at most a million; "
                "pick a smaller window with --rows and --cols, or add --force",
                elements);
}

const Format format_svg = {
    .name = "svg",
    .extensions = {"svg"},
    .features = IS_PICTURE | HAS_VALUES | HAS_ANIMATION | HAS_TRANSPARENCY,
    .accepts = accepts_svg,
    .page = write_svg,
};
