// Chooses a picture's scale, margins and line widths, so that its text fits.
#include "draw/picture.h"

#include <math.h>

static const double LABEL_SIZE = 0.5; // of a cell

static bool is_of_large_board(const Picture *picture) {
    return !window_is_small(board_window(&picture->view.tiling->board));
}

static void choose_colors(Picture *picture) {
    const Style *style = picture->style;
    Scheme *scheme = &picture->scheme;
    *scheme = scheme_for(style, &picture->view);
    if (picture->marks.rim_width > 0)
        scheme_add_rim(scheme);
    if (picture->marks.has_light_hole)
        scheme_lighten_hole(scheme);
    if (scheme->used[INK_GRID] && picture->grid_width < 1 && is_of_large_board(picture))
        scheme_add_tint(scheme, style);
    if (picture->marks.has_bold_cuts || picture->marks.has_boxes)
        scheme_add_halo(scheme, style);
    if (picture->marks.has_boxes)
        scheme_add_box(scheme, style);
}

Picture picture_of_frame(const Picture *picture, const View *frame) {
    Picture still = *picture;
    still.view = *frame;
    choose_colors(&still);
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

double font_size(const Picture *picture, double share, double width) {
    const double snug =
        0.9 * room_in_cell(picture->style, picture->scale) / fmax(width, TEXT_HEIGHT);
    return fmax(LEGIBLE_SIZE, floor(2 * fmin(share * picture->scale, snug)) / 2);
}

double label_size(const Picture *picture, double width) {
    return font_size(picture, LABEL_SIZE, width);
}

enum {
    DEFAULT_SCALE_MAX = 64,
    DEFAULT_DPI = 300,
    MEASURED_CELLS_MAX = 1 << 16,
};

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

static void set_scale(Picture *picture, uint32_t scale) {
    const Margins *margins = &picture->margins;
    picture->scale = scale;
    if (picture->style->axes)
        axes_lay_out(picture);
    picture->width = margins->left + inner_width(picture) + margins->right;
    picture->height = margins->top + inner_height(picture) + margins->bottom;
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

// Only a scale that is ours to choose is raised to `least`.
static void pick_scale(Picture *picture, Medium medium, uint32_t least) {
    const Style *style = picture->style;
    const Window window = picture->view.window;
    const uint64_t fitting = DEFAULT_SIDE_MAX / max_u64(window.rows, window.cols);
    const uint64_t usual =
        clamp_u64(fitting, style->grid ? OUTLINED_SCALE_MIN : 1, DEFAULT_SCALE_MAX);
    if (style->scale > 0)
        set_scale(picture, style->scale);
    else if (medium.is_raster && style->size.amount > 0)
        set_scale(picture, scale_for_size(picture));
    else
        set_scale(picture, (uint32_t)max_u64(usual, least));
}

// Snug axes go with labels, with a scale that the user chose, and with small windows. False if they
// do not suit this picture.
static bool try_snug_axes(Picture *picture, Medium medium, uint32_t for_labels) {
    const Style *style = picture->style;
    const bool is_sized_by_cells = style->labels || style->scale > 0;
    if (!style->axes || !(is_sized_by_cells || window_is_small(picture->view.window)))
        return false;
    const uint32_t for_axes = scale_for_snug_axes(picture);
    picture->axes.are_snug = true;
    pick_scale(picture, medium, (uint32_t)max_u64(for_labels, for_axes));
    // A small window of a huge board has long numbers, which are tiny if each must fit its cell.
    const bool is_readable = !is_of_large_board(picture) || axes_suit_picture(picture);
    picture->axes.are_snug = picture->scale >= for_axes && (is_sized_by_cells || is_readable);
    return picture->axes.are_snug;
}

static bool choose_scale(Picture *picture, Medium medium, Error *error) {
    const Style *style = picture->style;
    picture->scale = 1; // any will do to find the labels
    const uint32_t for_labels = style->labels ? scale_for_text(style, widest_label(picture)) : 1;
    // Text and axes raise the scale to make room for thick outlines too.
    const uint32_t for_outlines = style->axes ? 2 * style->line_width : 1;
    if (!try_snug_axes(picture, medium, for_labels))
        pick_scale(picture, medium, (uint32_t)max_u64(for_labels, for_outlines));

    if (picture->scale < for_labels)
        return refuse_scale(picture, "labels", for_labels, error);
    if (style->grid && picture->scale < 2)
        return refuse_scale(picture, "grid", 2, error);
    if (picture->scale < 2 * style->line_width)
        return FAIL(error,
                    "--line-width %" PRIu32 " is over half of a %" PRIu32
                    "-pixel cell; use a thinner line, or --scale %" PRIu32 " or more",
                    style->line_width, picture->scale, 2 * style->line_width);
    return true;
}

// A PDF viewer draws no line thinner than a pixel of the screen, and others snap some lines to one.
// So outlines would blacken or stripe cells that are this small.
static bool is_too_fine_for_outlines(const Picture *picture, Medium medium) {
    if (medium.pixel_on_paper != NULL)
        return picture->scale < OUTLINED_SCALE_MIN ||
               picture->scale * medium.pixel_on_paper(picture) < OUTLINED_CELL_MIN;
    return picture->style->size.amount > 0 &&
           picture->scale * pixel_of_size(picture) < OUTLINED_CELL_MIN;
}

static void choose_line_widths(Picture *picture, Medium medium) {
    const Style *style = picture->style;
    const uint32_t scale = picture->scale;
    const bool tiny = scale < OUTLINED_SCALE_MIN && !style->grid;
    const double usual = tiny ? scale / 20.0 : usual_line_width(scale);
    picture->line_width = usual;
    picture->grid_width = tiny ? usual : fmax(1, floor(usual / 2));

    const bool is_large = is_of_large_board(picture);
    if (is_large && !style->grid && is_too_fine_for_outlines(picture, medium))
        picture->line_width = picture->grid_width = 0;
    // With no fills, the outlines are the whole picture.
    if (is_large && style->fill == FILL_NONE)
        picture->line_width = medium.is_raster && scale > 1 ? fmax(1, usual) : usual;

    if (style->has_line_width)
        picture->line_width =
            grid_replaces_outlines(style) ? picture->grid_width : style->line_width;
}

static bool has_only_blank_fills(const Scheme *scheme) {
    for (uint32_t fill = 1; fill <= scheme->fills; fill++)
        if (!same_color(scheme->colors[surface_ink(fill)], scheme->colors[INK_BACKGROUND]))
            return false;
    return true;
}

// Tiles show by their fills, their labels or their outlines, or as blanks in the tint.
static bool shows_its_tiles(const Picture *picture, Medium medium, Error *error) {
    const Style *style = picture->style;
    const Tiling *tiling = picture->view.tiling;
    const bool has_tiles =
        tiling->tile_count > 0 && tiling->stage.depth > 0 && tiling->stage.steps > 0;
    const bool has_outlines = medium.is_raster ? picture->line_width >= 1 : picture->line_width > 0;
    const bool shows_blanks =
        picture->scheme.used[INK_TINT] && tiling_is_partial(tiling) && style->background.alpha != 0;
    if (!has_tiles || has_outlines || style->labels || shows_blanks ||
        !has_only_blank_fills(&picture->scheme))
        return true;
    const char *option = style->fill == FILL_NONE ? "--fill" : "--palette";
    message_set(error, "no tile would show: this %s leaves them blank, and ", option);
    if (style->has_line_width)
        message_append(error, "--line-width 0 draws no outlines; drop one of the two");
    else if (picture->scale < 2)
        message_append(error,
                       "1-pixel cells have no room for outlines; choose another %s, or use "
                       "--scale 2 --line-width 1",
                       option);
    else
        message_append(error,
                       "cells this small have no outlines; choose another %s, or add "
                       "--line-width 1",
                       option);
    return false;
}

bool picture_fit(Picture *picture, const View *view, const Style *style, Medium medium,
                 Error *error) {
    *picture = (Picture){.view = *view, .style = style, .scheme = scheme_for(style, view)};
    if (!choose_scale(picture, medium, error))
        return false;
    choose_line_widths(picture, medium);
    choose_marks(picture);
    choose_colors(picture);
    return shows_its_tiles(picture, medium, error);
}
