// Chooses a picture's scale, margins and line widths, so that its text fits.
#include "draw/picture.h"

#include <math.h>

static const double LEGIBLE_SIZE = 9; // pixels
// In ems.
static const double TEXT_HEIGHT = 1.15;
static const double LABEL_SIZE = 0.5; // of a cell

Picture picture_of_frame(const Picture *picture, const View *frame) {
    Picture still = *picture;
    still.view = *frame;
    still.scheme = scheme_for(picture->style, frame);
    return still;
}

uint32_t usual_line_width(uint32_t scale) {
    return scale < 30 ? 1 : (scale + 10) / 20;
}

Cross fault_cross(const Picture *picture) {
    const uint32_t scale = picture->scale;
    return (Cross){scale < OUTLINED_SCALE_MIN ? 0 : scale / 3, usual_line_width(scale)};
}

double text_width(Slice text) {
    double width = 0;
    while (text.length > 0) {
        const Character next = text_first_character(text);
        if (is_digit(text.start[0]) || text.start[0] == '-')
            width += DIGIT_WIDTH;
        else
            width += next.columns > 1 ? 1.25 * LETTER_WIDTH : LETTER_WIDTH;
        text = slice_from(text, next.bytes);
    }
    return width;
}

// The side of the square inside a cell's outlines. It grows steadily with the scale, unlike
// usual_line_width, so that every scale above one that works also works.
static double room_in_cell(const Style *style, uint32_t scale) {
    return fmin(0.88 * scale, (double)scale - 2.0 * style->line_width) - 2;
}

uint32_t scale_for_text(const Style *style, double width) {
    uint32_t scale = 2 * style->line_width;
    while (room_in_cell(style, scale) < LEGIBLE_SIZE * fmax(width, TEXT_HEIGHT))
        scale++;
    return scale;
}

// The font size, at most `share` of a cell, at which text of that width fits inside one.
static double font_size(const Picture *picture, double share, double width) {
    const double snug =
        0.9 * room_in_cell(picture->style, picture->scale) / fmax(width, TEXT_HEIGHT);
    return fmax(LEGIBLE_SIZE, floor(2 * fmin(share * picture->scale, snug)) / 2);
}

double label_size(const Picture *picture, double width) {
    return font_size(picture, LABEL_SIZE, width);
}

enum {
    DEFAULT_SCALE_MAX = 64,
    DEFAULT_SIDE_MAX = 1024,
    DEFAULT_DPI = 300,
    MEASURED_CELLS_MAX = 1 << 16,
};

// A picture's size never changes, so the margins stay those of small numbers with wide gaps.
static const double MARGIN_TEXT_SIZE = 0.3; // of a cell
static const double MARGIN_GAP = 0.6;       // in ems, on each side
static const double AXIS_GAP_MIN = 0.3;

static bool note_width(void *context, const Caption *caption) {
    double *widest = context;
    *widest = fmax(*widest, text_width(label_slice(&caption->label)));
    return true;
}

// A corner of a huge board may have short numbers, so small windows are measured label by label.
static double widest_label(const Picture *picture) {
    const View *view = &picture->view;
    if (view->tiling->label == NULL &&
        multiply_capped(view->window.rows, view->window.cols) > MEASURED_CELLS_MAX)
        return (view->tiling->names != NULL ? LETTER_WIDTH : DIGIT_WIDTH) *
               (double)tiling_widest(view->tiling, view->show);
    double widest = 0;
    each_label(picture, view->window, note_width, &widest);
    return widest;
}

static double number_width(uint64_t a, uint64_t b) {
    return DIGIT_WIDTH * (double)number_digits(max_u64(a, b));
}

static Cell user_corner(const View *view, Corner corner) {
    const Cell cell = corner == TOP_LEFT
                          ? (Cell){view->window.top, view->window.left}
                          : (Cell){window_bottom(view->window) - 1, window_right(view->window) - 1};
    return cell_to_user(view->coordinates, view->tiling->board.rows, cell);
}

static double widest_column_number(const View *view) {
    return number_width(0, user_corner(view, BOTTOM_RIGHT).col);
}

// The numbers then grow toward the size of labels, as far as the margins allow.
static void set_margins(Picture *picture) {
    const View *view = &picture->view;
    const double row_width =
        number_width(user_corner(view, TOP_LEFT).row, user_corner(view, BOTTOM_RIGHT).row);
    const double small = font_size(picture, MARGIN_TEXT_SIZE, widest_column_number(view));
    const double left = ceil(small * (row_width + 2 * MARGIN_GAP));
    const double top = ceil(small * (DIGIT_HEIGHT + 2 * MARGIN_GAP));
    const double largest =
        fmin(left / (row_width + 2 * AXIS_GAP_MIN), top / (DIGIT_HEIGHT + 2 * AXIS_GAP_MIN));
    picture->margin_left = (uint64_t)left;
    picture->margin_top = (uint64_t)top;
    picture->axis_size =
        fmin(floor(2 * largest) / 2, label_size(picture, widest_column_number(view)));
    picture->axis_gap = (left - picture->axis_size * row_width) / 2;
}

static void set_scale(Picture *picture, uint32_t scale) {
    const View *view = &picture->view;
    picture->scale = scale;
    if (picture->style->axes)
        set_margins(picture);
    picture->width = picture->margin_left + view->window.cols * scale;
    picture->height = picture->margin_top + view->window.rows * scale;
}

static double width_at(Picture picture, uint32_t scale) {
    set_scale(&picture, scale);
    return (double)picture.width;
}

// The scale whose width is nearest to the size, by bisection, since the margin grows unevenly.
static uint32_t scale_for_size(const Picture *picture) {
    const Style *style = picture->style;
    const double wanted =
        length_in_inches(style->size) * (style->dpi > 0 ? style->dpi : DEFAULT_DPI);
    uint32_t low = 1;
    uint32_t high = SCALE_MAX;
    while (high - low > 1) {
        const uint32_t middle = (low + high) / 2;
        if (width_at(*picture, middle) <= wanted)
            low = middle;
        else
            high = middle;
    }
    return wanted - width_at(*picture, low) < width_at(*picture, high) - wanted ? low : high;
}

static bool refuse_scale(const Picture *picture, const char *what, uint32_t needed, Error *error) {
    if (picture->style->scale > 0)
        return FAIL(error,
                    "--scale %" PRIu32 " is too small for the %s; use --scale %" PRIu32 " or more",
                    picture->scale, what, needed);
    return FAIL(error,
                "this --size gives %" PRIu32
                "-pixel cells, too small for the %s; raise it, or use --dpi %.0f or more",
                picture->scale, what,
                ceil(width_at(*picture, needed) / length_in_inches(picture->style->size)));
}

static bool choose_scale(Picture *picture, bool is_raster, Error *error) {
    const Style *style = picture->style;
    const Window window = picture->view.window;
    const uint64_t fitting = DEFAULT_SIDE_MAX / max_u64(window.rows, window.cols);
    picture->scale = (uint32_t)max_u64(style->grid ? OUTLINED_SCALE_MIN : 1,
                                       min_u64(fitting, DEFAULT_SCALE_MAX));

    const uint32_t for_labels = style->labels ? scale_for_text(style, widest_label(picture)) : 1;
    const uint32_t for_axes =
        style->axes ? scale_for_text(style, widest_column_number(&picture->view)) : 1;
    const uint32_t for_text = (uint32_t)max_u64(for_labels, for_axes);
    if (style->scale > 0)
        set_scale(picture, style->scale);
    else if (is_raster && style->size.amount > 0)
        set_scale(picture, scale_for_size(picture));
    else
        set_scale(picture, (uint32_t)max_u64(picture->scale, for_text));

    if (picture->scale < for_text)
        return refuse_scale(picture, for_labels >= for_axes ? "labels" : "axis numbers", for_text,
                            error);
    if (style->grid && picture->scale < 2)
        return refuse_scale(picture, "grid", 2, error);
    if (picture->scale < 2 * style->line_width)
        return FAIL(error,
                    "--line-width %" PRIu32 " is over half of a %" PRIu32
                    "-pixel cell; use a thinner line, or --scale %" PRIu32 " or more",
                    style->line_width, picture->scale, 2 * style->line_width);
    return true;
}

bool picture_fit(Picture *picture, const View *view, const Style *style, bool is_raster,
                 Error *error) {
    *picture = (Picture){.view = *view, .style = style, .scheme = scheme_for(style, view)};
    if (!choose_scale(picture, is_raster, error))
        return false;
    const uint32_t scale = picture->scale;
    const bool tiny = scale < OUTLINED_SCALE_MIN && !style->grid;
    const double usual = tiny ? scale / 20.0 : usual_line_width(scale);
    picture->line_width = style->has_line_width ? style->line_width : usual;
    picture->grid_width = tiny ? usual : fmax(1, floor(usual / 2));
    if (grid_replaces_outlines(style))
        picture->line_width = picture->grid_width;
    return true;
}
