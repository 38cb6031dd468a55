// The box that shows where a small hole is.
#include "draw/picture.h"

// Each is how many times it goes into the picture's width.
enum { HOLE_SHARE_MIN = 100, BOX_SHARE = 32, LINE_SHARE = 250 };

// With a scale of its own, a script gets the cells alone.
bool hole_needs_box(const Picture *picture) {
    const Board *board = &picture->view.tiling->board;
    return picture->style->scale == 0 && board->has_hole &&
           window_holds(picture->view.window, board->hole) &&
           (uint64_t)picture->scale * HOLE_SHARE_MIN < picture->width;
}

// In pixels from the window's top left.
typedef struct {
    int64_t left, top, side;
} Square;

// Where a length of `side` starts if it is centered on a cell, but kept within `room`. So a hole in
// a corner has as large a box as any.
static int64_t start_round(const Picture *picture, uint64_t cells_before, uint64_t side,
                           uint64_t room) {
    const uint64_t centered =
        subtract_capped(cells_before * picture->scale, (side - picture->scale) / 2);
    return (int64_t)min_u64(centered, subtract_capped(room, side));
}

// A frame that is `width` thick, and starts `gap` pixels outside the square.
static void draw_frame(Square inside, int64_t gap, uint32_t width, Ink ink, CutVisitor visit,
                       void *context) {
    const int64_t reach = gap + width;
    const int64_t left = inside.left - reach;
    const int64_t top = inside.top - reach;
    const int64_t side = inside.side + 2 * reach;
    for (uint32_t i = 0; i < SIDES; i++) {
        const bool vertical = i == SIDE_LEFT || i == SIDE_RIGHT;
        const int64_t shift = i == SIDE_RIGHT || i == SIDE_BELOW ? side - width : 0;
        const int64_t from = vertical ? top : left;
        const Cut line = {.ink = ink,
                          .vertical = vertical,
                          .at = (vertical ? left : top) + shift + pixels_before_boundary(width),
                          .from = from,
                          .to = from + side,
                          .width = width,
                          .dash = 1};
        visit(context, &line);
    }
}

void each_hole_box_line(const Picture *picture, CutVisitor visit, void *context) {
    if (!picture->has_hole_box)
        return;
    const uint32_t width = (uint32_t)max_u64(1, picture->width / LINE_SHARE);
    const uint32_t halo = (3 * width + 2) / 4;
    const Window window = picture->view.window;
    const Cell hole = picture->view.tiling->board.hole;
    const uint64_t side = picture->width / BOX_SHARE;
    const Square inside = {start_round(picture, hole.col - window.left, side, inner_width(picture)),
                           start_round(picture, hole.row - window.top, side, inner_height(picture)),
                           (int64_t)side};
    draw_frame(inside, 0, width + 2 * halo, INK_HALO, visit, context);
    draw_frame(inside, halo, width, INK_HOLE, visit, context);
}
