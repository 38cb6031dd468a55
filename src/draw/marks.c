// The size of what a picture points out, and the boxes round cells that are too small to find.
#include "draw/picture.h"

// Each is how many times it goes into the picture's longer side.
enum { CELL_SHARE_MIN = 100, BOX_SHARE = 32, LINE_SHARE = 250 };

enum { SCALED_SIDE_MAX = 2 * DEFAULT_SIDE_MAX };

// At a scale that the user gave, a window is a crop of the whole, so only the board may count.
static uint64_t longer_side(const Picture *picture) {
    const Board *board = &picture->view.tiling->board;
    if (picture->style->scale == 0)
        return max_u64(picture->width, picture->height);
    return min_u64(max_u64(board->rows, board->cols) * picture->scale, SCALED_SIDE_MAX);
}

static bool shows_hole(const Picture *picture) {
    const Board *board = &picture->view.tiling->board;
    return board->has_hole && window_holds(picture->view.window, board->hole);
}

static uint32_t frame_width(const Marks *marks) {
    return marks->line_width + 2 * halo_width(marks->line_width);
}

Marks marks_for(const Picture *picture) {
    const View *view = &picture->view;
    const uint64_t side = longer_side(picture);
    const bool has_own_scale = picture->style->scale > 0;
    Marks marks = {.line_width = (uint32_t)max_u64(1, side / LINE_SHARE),
                   .box_side = side / BOX_SHARE};
    marks.has_bold_cuts =
        picture->style->cuts &&
        !window_is_small(has_own_scale ? board_window(&view->tiling->board) : view->window);

    const bool cells_are_specks = (uint64_t)picture->scale * CELL_SHARE_MIN < side;
    const bool box_fits = marks.box_side + 2 * (uint64_t)frame_width(&marks) <=
                          min_u64(inner_width(picture), inner_height(picture));
    // With a scale of its own, a script gets the cells alone.
    marks.has_boxes = !has_own_scale && cells_are_specks && box_fits &&
                      (shows_hole(picture) || view->tiling->listed_fault_count > 0);
    return marks;
}

// In pixels from the window's top left.
typedef struct {
    int64_t left, top, side;
} Square;

static Square grown(Square square, int64_t by) {
    return (Square){square.left - by, square.top - by, square.side + 2 * by};
}

static bool square_holds(Square outer, Square inner) {
    return inner.left >= outer.left && inner.left + inner.side <= outer.left + outer.side &&
           inner.top >= outer.top && inner.top + inner.side <= outer.top + outer.side;
}

static bool squares_meet(Square a, Square b) {
    return a.left < b.left + b.side && b.left < a.left + a.side && a.top < b.top + b.side &&
           b.top < a.top + a.side;
}

// A cell that is pointed out.
typedef struct {
    Square cell, inside; // of its box
    Ink cell_ink, box_ink;
    bool shares_box; // with an earlier one, as the faults of one broken tile do
} Spot;

typedef LIST(Spot) Spots;

// Where a box's inside starts if it is centered on a cell, but kept within `room`. So a hole in a
// corner has as large a box as any.
static int64_t start_round(const Picture *picture, uint64_t cell_start, uint64_t room) {
    const uint64_t side = picture->marks.box_side;
    const uint64_t centered = subtract_capped(cell_start, (side - picture->scale) / 2);
    return (int64_t)min_u64(centered, room - side);
}

static void add_spot(Spots *spots, const Picture *picture, Cell cell, Ink box_ink) {
    const Window window = picture->view.window;
    const Board *board = &picture->view.tiling->board;
    if (!window_holds(window, cell))
        return;
    const uint64_t left = (cell.col - window.left) * picture->scale;
    const uint64_t top = (cell.row - window.top) * picture->scale;
    Spot spot = {.cell = {(int64_t)left, (int64_t)top, picture->scale},
                 .inside = {start_round(picture, left, inner_width(picture)),
                            start_round(picture, top, inner_height(picture)),
                            (int64_t)picture->marks.box_side},
                 .cell_ink = board_ground(board, cell) == GROUND_HOLE ? INK_HOLE : INK_FAULT,
                 .box_ink = box_ink};
    for (size_t i = 0; i < spots->count; i++) {
        const Spot *earlier = &spots->items[i];
        if (!earlier->shares_box && earlier->box_ink == box_ink &&
            square_holds(earlier->inside, spot.cell))
            spot.shares_box = true;
    }
    APPEND(spots, spot);
}

// A band that is `width` thick, along the inside of one edge of the square.
static Cut band_of(Square square, uint32_t edge, uint32_t width, Ink ink) {
    const bool vertical = edge == SIDE_LEFT || edge == SIDE_RIGHT;
    const int64_t shift = edge == SIDE_RIGHT || edge == SIDE_BELOW ? square.side - width : 0;
    const int64_t from = vertical ? square.top : square.left;
    return (Cut){.ink = ink,
                 .vertical = vertical,
                 .at =
                     (vertical ? square.left : square.top) + shift + pixels_before_boundary(width),
                 .from = from,
                 .to = from + square.side,
                 .width = width,
                 .dash = 1};
}

// A frame that is `width` thick, round the square.
static void draw_frame(Square inside, uint32_t width, Ink ink, CutVisitor visit, void *context) {
    for (uint32_t edge = 0; edge < SIDES; edge++) {
        const Cut band = band_of(grown(inside, width), edge, width, ink);
        visit(context, &band);
    }
}

static bool is_under_frame(const Spots *spots, Square cell, uint32_t width) {
    for (size_t i = 0; i < spots->count; i++) {
        const Spot *spot = &spots->items[i];
        if (!spot->shares_box && squares_meet(grown(spot->inside, width), cell) &&
            !square_holds(spot->inside, cell))
            return true;
    }
    return false;
}

// Boxes may overlap, so no halo is drawn over a line, and no frame over a cell that has a box.
static void draw_spots(const Picture *picture, const Spots *spots, CutVisitor visit,
                       void *context) {
    const uint32_t line = picture->marks.line_width;
    const uint32_t frame = frame_width(&picture->marks);
    for (size_t i = 0; i < spots->count; i++)
        if (!spots->items[i].shares_box)
            draw_frame(spots->items[i].inside, frame, INK_HALO, visit, context);
    for (size_t i = 0; i < spots->count; i++)
        if (!spots->items[i].shares_box)
            draw_frame(grown(spots->items[i].inside, halo_width(line)), line,
                       spots->items[i].box_ink, visit, context);
    for (size_t i = 0; i < spots->count; i++) {
        const Spot *spot = &spots->items[i];
        const Cut whole_cell = band_of(spot->cell, SIDE_ABOVE, picture->scale, spot->cell_ink);
        if (is_under_frame(spots, spot->cell, frame))
            visit(context, &whole_cell);
    }
}

void each_box_line(const Picture *picture, CutVisitor visit, void *context) {
    const Tiling *tiling = picture->view.tiling;
    if (!picture->marks.has_boxes)
        return;
    Spots spots = {0};
    if (tiling->board.has_hole)
        add_spot(&spots, picture, tiling->board.hole, INK_BOX);
    for (size_t i = 0; i < tiling->listed_fault_count; i++)
        add_spot(&spots, picture, tiling->listed_faults[i], INK_FAULT);
    draw_spots(picture, &spots, visit, context);
    free(spots.items);
}
