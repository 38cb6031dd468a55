// The size of what a picture points out, which must hide nothing that it points at.
#include "draw/picture.h"

#include <math.h>

// Each is how many times it goes into the picture's longer side.
enum { CELL_SHARE_MIN = 100, BOX_SHARE = 32, LINE_SHARE = 250 };

enum { RIM_SHARE = 8 }; // of a cell

enum { SCALED_SIDE_MAX = 2 * DEFAULT_SIDE_MAX };

enum { PROBED_SIDE_MAX = 1 << 14 }; // in cells; the labels along a longer cut are too many to try

// At a scale that the user gave, a window is a crop of the whole, so only the board may count.
static Window measured_window(const Picture *picture) {
    return picture->style->scale > 0 ? board_window(&picture->view.tiling->board)
                                     : picture->view.window;
}

static uint64_t longer_side(const Picture *picture) {
    const Board *board = &picture->view.tiling->board;
    if (picture->style->scale == 0)
        return max_u64(picture->width, picture->height);
    return min_u64(max_u64(board->rows, board->cols) * picture->scale, SCALED_SIDE_MAX);
}

typedef struct {
    const Picture *picture;
    Area line; // in hand
    bool covers_label;
} LabelProbe;

static bool probe_label(void *context, const Caption *caption) {
    LabelProbe *probe = context;
    const double half_width = caption->size * text_width(label_slice(&caption->label)) / 2;
    const double half_height = caption->size * DIGIT_HEIGHT / 2;
    const Area text = {lround(caption->x - half_width), lround(caption->y - half_height),
                       lround(caption->x + half_width), lround(caption->y + half_height)};
    if (areas_meet(text, probe->line))
        probe->covers_label = true;
    return !probe->covers_label;
}

static bool probe_line(void *context, const Cut *cut) {
    LabelProbe *probe = context;
    const uint32_t thin = 2 * usual_line_width(probe->picture->scale);
    const bool is_bold = cut->ink == INK_HALO || (cut->ink == INK_FOCUS && cut->width > thin);
    probe->line = area_of_cut(cut);
    const Window cells = cells_under(probe->picture, probe->line);
    if (is_bold && cells.rows > 0)
        each_label(probe->picture, cells, probe_label, probe);
    return !probe->covers_label;
}

// Tries the bold cuts on a copy of the picture.
static bool bold_cuts_cover_label(Picture picture) {
    if (!picture.style->labels)
        return false;
    const Window window = picture.view.window = measured_window(&picture);
    if (max_u64(window.rows, window.cols) > PROBED_SIDE_MAX)
        return true;
    LabelProbe probe = {.picture = &picture};
    Tile focus;
    picture.marks.has_bold_cuts = true;
    each_cut(&picture, window, probe_line, &probe);
    if (!probe.covers_label && find_focus(&picture, &focus))
        each_focus_cut(&picture, &focus, probe_line, &probe);
    return probe.covers_label;
}

static bool needs_boxes(const Picture *picture) {
    const Tiling *tiling = picture->view.tiling;
    const Marks *marks = &picture->marks;
    const bool cells_are_specks = (uint64_t)picture->scale * CELL_SHARE_MIN < longer_side(picture);
    const bool box_fits = marks->box_side + 2 * (uint64_t)frame_width(marks) <=
                          min_u64(inner_width(picture), inner_height(picture));
    const bool shows_hole =
        tiling->board.has_hole && window_holds(picture->view.window, tiling->board.hole);
    // With a scale of its own, a script gets the cells alone.
    return picture->style->scale == 0 && cells_are_specks && box_fits &&
           (shows_hole || tiling->has_faults || tiling->listed_fault_count > 0);
}

// A dark hole shows among the tiles, and its rim among uncovered cells. Where a cell has no room
// for both, the hole is light if it has the background round it.
static void choose_look_of_hole(Picture *picture) {
    if (!has_default_hole_on_dark(picture->style))
        return;
    const uint64_t inside = subtract_capped(picture->scale, (uint32_t)picture->line_width);
    if (inside >= 3)
        picture->marks.rim_width = (uint32_t)max_u64(1, inside / RIM_SHARE);
    else
        picture->marks.has_light_hole =
            picture->scheme.used[INK_GRID] || picture->style->fill == FILL_NONE;
}

void choose_marks(Picture *picture) {
    const uint64_t side = longer_side(picture);
    Marks *marks = &picture->marks;
    *marks = (Marks){.line_width = (uint32_t)max_u64(1, side / LINE_SHARE),
                     .box_side = side / BOX_SHARE};
    marks->has_bold_cuts = picture->style->cuts && !window_is_small(measured_window(picture)) &&
                           !bold_cuts_cover_label(*picture);
    marks->has_boxes = needs_boxes(picture);
    if (marks->has_boxes)
        marks->hole_box = place_hole_box(picture);
    choose_look_of_hole(picture);
}

typedef struct {
    const Picture *picture;
    CutVisitor visit;
    void *context;
} RimPen;

// It lies just inside the outlines.
static void draw_rim(void *context, const PatchCell *hole) {
    const RimPen *pen = context;
    const uint32_t outline = (uint32_t)pen->picture->line_width;
    const uint32_t width = pen->picture->marks.rim_width;
    const int64_t before = pixels_before_boundary(outline);
    const int64_t after = outline - before;
    const Area cell = area_of_cell(pen->picture, hole->cell);
    const Area rim = {cell.left + after, cell.top + after, cell.right - before,
                      cell.bottom - before};
    each_frame_line(area_grown(rim, -(int64_t)width), width, INK_RIM, pen->visit, pen->context);
}

void each_rim_line(const Picture *picture, Window area, CutVisitor visit, void *context) {
    const Tiling *tiling = picture->view.tiling;
    RimPen pen = {picture, visit, context};
    if (picture->marks.rim_width == 0)
        return;
    if (!tiling->board.has_hole)
        each_patch_cell(tiling, area, VALUE_HOLE, draw_rim, &pen);
    else if (window_holds(area, tiling->board.hole))
        draw_rim(&pen, &(PatchCell){.cell = tiling->board.hole});
}
