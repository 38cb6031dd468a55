// The numbers of the rows and columns, and the margins that they stand in.
#include <math.h>

#include "draw/picture.h"

// How many times as wide as its numbers are high a picture is.
static const double USUAL_EMS_ACROSS = 38;
static const double EMS_ACROSS_MAX = 48;

static const double SNUG_TEXT_SIZE = 0.3; // of a cell

// In ems.
static const double SNUG_GAP = 0.6; // on each side of a number
static const double GAP = 0.3;      // the same, at the least
static const double TICK_LENGTH = 0.3;
static const double TICK_WIDTH = 0.08;
static const double ROW_PITCH_MAX = 3 * DIGIT_WIDTH;

// The rows or the columns of the window, in the user's numbers.
typedef struct {
    uint64_t lowest, count;
    bool runs_backward; // the lowest is at the bottom
} Numbering;

static Numbering numbering_of(const View *view, bool of_columns) {
    const Window window = view->window;
    const bool from_bottom = view->coordinates.from_bottom;
    const Cell corner = {from_bottom ? window_bottom(window) - 1 : window.top, window.left};
    const Cell lowest = cell_to_user(view->coordinates, view->tiling->board.rows, corner);
    return of_columns ? (Numbering){lowest.col, window.cols, false}
                      : (Numbering){lowest.row, window.rows, from_bottom};
}

// In ems.
static double widest_number(const Picture *picture, bool of_columns) {
    const Numbering numbering = numbering_of(&picture->view, of_columns);
    return DIGIT_WIDTH * (double)number_digits(numbering.lowest + numbering.count - 1);
}

uint32_t scale_for_snug_axes(const Picture *picture) {
    return scale_for_text(picture->style, widest_number(picture, true));
}

// The margins are those of small numbers with wide gaps. The numbers then grow toward the size of
// labels, as far as the margins allow.
static void lay_out_snug(Picture *picture) {
    const double row_width = widest_number(picture, false);
    const double column_width = widest_number(picture, true);
    const double small = font_size(picture, SNUG_TEXT_SIZE, column_width);
    const double left = ceil(small * (row_width + 2 * SNUG_GAP));
    const double top = ceil(small * (DIGIT_HEIGHT + 2 * SNUG_GAP));
    const double largest = fmin(left / (row_width + 2 * GAP), top / (DIGIT_HEIGHT + 2 * GAP));
    const double size = fmin(floor(2 * largest) / 2, label_size(picture, column_width));
    picture->margins = (Margins){.left = (uint64_t)left, .top = (uint64_t)top};
    picture->axes = (Axes){.are_snug = true,
                           .size = size,
                           .row_gap = (left - size * row_width) / 2,
                           .column_lift = top / 2,
                           .row_stride = 1,
                           .column_stride = 1};
}

// The numbers are `extent` ems long along the axis. If they must skip some cells, they are spaced
// as for numbers `width` ems wide with an em between, so that each clearly goes with its tick.
static uint64_t stride_for(const Picture *picture, double size, double extent, double width) {
    if (picture->scale >= size * extent)
        return 1;
    uint64_t stride = 2;
    while ((double)stride * picture->scale < size * (width + 1))
        stride *= 2;
    return stride;
}

// How far text that is `extent` pixels long sticks out of the cell that it is centered on.
static uint64_t overhang(const Picture *picture, double extent) {
    return (uint64_t)ceil(fmax(0, extent - picture->scale) / 2);
}

static void lay_out_for_picture(Picture *picture) {
    const double row_width = widest_number(picture, false);
    const double column_width = widest_number(picture, true);
    // A tall picture is fitted to a page by its height.
    const uint64_t across =
        max_u64(inner_width(picture), min_u64(inner_height(picture), DEFAULT_SIDE_MAX));
    const double margin_ems = row_width + 2 * GAP + TICK_LENGTH + column_width / 2;
    const double size = fmax(LEGIBLE_SIZE, ceil((double)across / (USUAL_EMS_ACROSS - margin_ems)));

    Axes *axes = &picture->axes;
    *axes = (Axes){.size = size, .tick_width = (uint32_t)lround(TICK_WIDTH * size)};
    axes->column_stride =
        stride_for(picture, size, fmax(column_width + GAP, TEXT_HEIGHT), column_width);
    // Rows keep step with the columns, unless those have long numbers.
    axes->row_stride = stride_for(picture, size, TEXT_HEIGHT, fmin(column_width, ROW_PITCH_MAX));
    axes->tick_length = axes->column_stride > 1 ? (uint32_t)lround(TICK_LENGTH * size) : 0;
    axes->row_gap = axes->tick_length + GAP * size;
    axes->column_lift = axes->row_gap + DIGIT_HEIGHT / 2 * size;

    const uint64_t beside = overhang(picture, (column_width + GAP) * size);
    const uint64_t left = (uint64_t)ceil(axes->row_gap + (row_width + GAP) * size);
    picture->margins = (Margins){.left = max_u64(left, beside),
                                 .top = (uint64_t)ceil(axes->row_gap + (DIGIT_HEIGHT + GAP) * size),
                                 .right = beside,
                                 .bottom = overhang(picture, TEXT_HEIGHT * size)};
}

void axes_lay_out(Picture *picture) {
    if (picture->axes.are_snug)
        lay_out_snug(picture);
    else
        lay_out_for_picture(picture);
}

bool axes_suit_picture(const Picture *picture) {
    return picture->axes.size * EMS_ACROSS_MAX >= (double)picture->width;
}

// A walk over the numbers that are written along part of one axis, from the top or the left.
// The lowest number is written, and then each multiple of the stride that is clear of it:
// 1, 4, 8, 12 or 15, 32, 48. A place counts cells from the lowest number, and a rank counts the
// numbers that are written.
typedef struct {
    const Picture *picture;
    Numbering numbering;
    uint64_t stride, second_place;
    uint64_t first_rank, end_rank; // of those still to come
    uint64_t number;               // the one in hand
    double middle;                 // of its row or column, in pixels
} AxisWalk;

static uint64_t ranks_before(const AxisWalk *walk, double place) {
    const uint64_t cells = (uint64_t)fmin((double)walk->numbering.count, fmax(0, place));
    if (cells <= walk->second_place)
        return min_u64(cells, 1);
    return 2 + (cells - 1 - walk->second_place) / walk->stride;
}

static AxisWalk axis_walk(const Picture *picture, bool of_columns, int64_t from, int64_t to) {
    const Numbering numbering = numbering_of(&picture->view, of_columns);
    const uint64_t stride = of_columns ? picture->axes.column_stride : picture->axes.row_stride;
    const double extent = of_columns ? widest_number(picture, true) + GAP : TEXT_HEIGHT;
    const double clearance = picture->axes.size * extent / picture->scale; // in cells
    const uint64_t clear = numbering.lowest + (stride > 1 ? (uint64_t)ceil(clearance) : 1);
    AxisWalk walk = {.picture = picture,
                     .numbering = numbering,
                     .stride = stride,
                     .second_place = (clear + stride - 1) / stride * stride - numbering.lowest};

    const double first = floor((double)from / picture->scale - clearance);
    const double end = ceil((double)to / picture->scale + clearance);
    const double count = (double)numbering.count;
    walk.first_rank = ranks_before(&walk, numbering.runs_backward ? count - end : first);
    walk.end_rank = ranks_before(&walk, numbering.runs_backward ? count - first : end);
    return walk;
}

static bool next_number(AxisWalk *walk) {
    const Numbering numbering = walk->numbering;
    if (walk->first_rank >= walk->end_rank)
        return false;
    const uint64_t rank = numbering.runs_backward ? --walk->end_rank : walk->first_rank++;
    const uint64_t place = rank > 0 ? walk->second_place + (rank - 1) * walk->stride : 0;
    const uint64_t cells_before = numbering.runs_backward ? numbering.count - 1 - place : place;
    walk->number = numbering.lowest + place;
    walk->middle = ((double)cells_before + 0.5) * walk->picture->scale;
    return true;
}

void each_axis_number(const Picture *picture, bool of_columns, int64_t from, int64_t to,
                      CaptionVisitor visit, void *context) {
    const Axes *axes = &picture->axes;
    for (AxisWalk walk = axis_walk(picture, of_columns, from, to); next_number(&walk);) {
        Caption caption = {.size = axes->size, .surface = INK_BACKGROUND};
        label_set_number(&caption.label, walk.number);
        const double width = caption.size * text_width(label_slice(&caption.label));
        caption.x = of_columns ? walk.middle : -axes->row_gap - width / 2;
        caption.y = of_columns ? -axes->column_lift : walk.middle;
        if (!visit(context, &caption))
            return;
    }
}

void each_tick(const Picture *picture, bool of_columns, int64_t from, int64_t to, CutVisitor visit,
               void *context) {
    const Axes *axes = &picture->axes;
    if (axes->tick_length == 0)
        return;
    for (AxisWalk walk = axis_walk(picture, of_columns, from, to); next_number(&walk);) {
        const Cut tick = {.ink = INK_AXIS,
                          .vertical = of_columns,
                          .at = (int64_t)walk.middle,
                          .from = -(int64_t)axes->tick_length,
                          .to = 0,
                          .width = axes->tick_width,
                          .dash = 1};
        if (!visit(context, &tick))
            return;
    }
}
