// Rectangles of pixels, which may reach past the window.
#include "draw/picture.h"

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t most(int64_t a, int64_t b) {
    return a > b ? a : b;
}

Area areas_hull(Area a, Area b) {
    return (Area){least(a.left, b.left), least(a.top, b.top), most(a.right, b.right),
                  most(a.bottom, b.bottom)};
}

Area area_of_cell(const Picture *picture, Cell cell) {
    const Window window = picture->view.window;
    const int64_t scale = picture->scale;
    const int64_t left = ((int64_t)cell.col - (int64_t)window.left) * scale;
    const int64_t top = ((int64_t)cell.row - (int64_t)window.top) * scale;
    return (Area){left, top, left + scale, top + scale};
}

Area area_of_cut(const Cut *cut) {
    const int64_t start = cut->at - pixels_before_boundary(cut->width);
    return cut->vertical ? (Area){start, cut->from, start + cut->width, cut->to}
                         : (Area){cut->from, start, cut->to, start + cut->width};
}

Window cells_under(const Picture *picture, Area area) {
    const Window window = picture->view.window;
    const uint64_t scale = picture->scale;
    const uint64_t left = (uint64_t)most(area.left, 0) / scale;
    const uint64_t top = (uint64_t)most(area.top, 0) / scale;
    const uint64_t right =
        min_u64(((uint64_t)most(area.right, 0) + scale - 1) / scale, window.cols);
    const uint64_t bottom =
        min_u64(((uint64_t)most(area.bottom, 0) + scale - 1) / scale, window.rows);
    if (left >= right || top >= bottom)
        return (Window){0};
    return (Window){window.top + top, window.left + left, bottom - top, right - left};
}

void each_frame_line(Area inside, uint32_t width, Ink ink, CutVisitor visit, void *context) {
    const Area outside = area_grown(inside, width);
    const int64_t starts[SIDES] = {[SIDE_ABOVE] = outside.top,
                                   [SIDE_BELOW] = inside.bottom,
                                   [SIDE_LEFT] = outside.left,
                                   [SIDE_RIGHT] = inside.right};
    for (uint32_t side = 0; side < SIDES; side++) {
        const bool vertical = side == SIDE_LEFT || side == SIDE_RIGHT;
        visit(context, &(Cut){.ink = ink,
                              .vertical = vertical,
                              .at = starts[side] + pixels_before_boundary(width),
                              .from = vertical ? outside.top : outside.left,
                              .to = vertical ? outside.bottom : outside.right,
                              .width = width,
                              .dash = 1});
    }
}
