// The boxes round a hole and faults that are too small to find. A box starts as a square round its
// cell. It grows to take in whatever its frame would hide, and any box that it would cross.
#include "draw/picture.h"

enum {
    BOXED_CELLS_MAX = 1024, // more faulty cells than this are easy to find
    // How many times its side the hole's box may grow: for the deeper center tiles, and at all.
    DEEP_GROWTH_MAX = 2,
    GROWTH_MAX = 4,
    SPARSE_DEPTH_MAX = 6, // below it, the center tiles lie too close for a frame to pass between
};

// What no frame may cover, besides the hole and the faulty cells.
typedef struct {
    uint32_t depth;  // the center tiles of the calls down to this
    bool has_newest; // and those that led to the newest tile
    Tile newest;
} Centers;

// A box that is growing.
typedef struct {
    const Picture *picture;
    const Tiling *finished;
    Centers centers;
    Area inside;
    Area side;   // of its frame, that is being looked under
    Area wanted; // the inside, with all that the frame has been found to hide
} Growth;

// Where a box's inside starts if it is centered on a cell, but kept within `room`. So a hole in a
// corner has as large a box as any.
static int64_t start_round(const Picture *picture, int64_t cell_start, uint64_t room) {
    const uint64_t side = picture->marks.box_side;
    const uint64_t centered = subtract_capped((uint64_t)cell_start, (side - picture->scale) / 2);
    return (int64_t)min_u64(centered, room - side);
}

static Area square_round(const Picture *picture, Cell cell) {
    const Area area = area_of_cell(picture, cell);
    const int64_t side = (int64_t)picture->marks.box_side;
    const int64_t left = start_round(picture, area.left, inner_width(picture));
    const int64_t top = start_round(picture, area.top, inner_height(picture));
    return (Area){left, top, left + side, top + side};
}

static void keep_in_sight(Growth *growth, Cell cell) {
    const Area area = area_of_cell(growth->picture, cell);
    if (window_holds(growth->picture->view.window, cell) && areas_meet(area, growth->side))
        growth->wanted = areas_hull(growth->wanted, area);
}

static void keep_fault_in_sight(void *growth, const PatchCell *faulty) {
    keep_in_sight(growth, faulty->cell);
}

static bool keep_center_in_sight(void *context, const Call *call) {
    Growth *growth = context;
    const Centers *centers = &growth->centers;
    const bool leads_to_newest =
        centers->has_newest && window_holds(call->window, tile_elbow(&centers->newest));
    if (call->depth > centers->depth && !leads_to_newest)
        return true;
    for (uint32_t i = 0; i < call->tile_count; i++) {
        Cell cells[TILE_CELLS];
        tile_cells(&call->tiles[i], cells);
        for (size_t cell = 0; cell < TILE_CELLS; cell++)
            keep_in_sight(growth, cells[cell]);
    }
    return true;
}

static bool look_under_side(void *context, const Cut *side) {
    Growth *growth = context;
    const Centers *centers = &growth->centers;
    growth->side = area_of_cut(side);
    const Window cells = cells_under(growth->picture, growth->side);
    if (cells.rows == 0)
        return true;
    Tiling tiling = *growth->finished;
    if (tiling.board.has_hole)
        keep_in_sight(growth, tiling.board.hole);
    each_patch_cell(&tiling, cells, VALUE_FAULTY, keep_fault_in_sight, growth);
    tiling.stage.depth = centers->has_newest ? centers->newest.depth : centers->depth;
    if (tiling.calls != NULL && tiling.stage.depth > 0)
        tiling.calls(&tiling, cells, keep_center_in_sight, growth);
    return true;
}

// Takes in what the frame hides now. False if that is nothing.
static bool grow_once(Growth *growth) {
    growth->wanted = growth->inside;
    each_frame_line(growth->inside, frame_width(&growth->picture->marks), INK_HALO, look_under_side,
                    growth);
    const bool has_grown = !area_holds(growth->inside, growth->wanted);
    growth->inside = growth->wanted;
    return has_grown;
}

// The boxes are the same in every frame of an animation.
static Tiling finished_tiling(const Picture *picture) {
    Tiling finished = *picture->view.tiling;
    finished.stage = STAGE_FINISHED;
    return finished;
}

// A step shows its center tiles, and so do the cuts, which stop short of the first.
static Centers centers_shown(const Picture *picture) {
    const View *view = &picture->view;
    const Tiling *tiling = view->tiling;
    const bool is_animated = view->frame_ms > 0;
    const uint64_t steps = tiling->stage.steps;
    if (tiling->calls == NULL || steps == 0)
        return (Centers){0};
    if (steps < tiling->tile_count)
        return (Centers){.has_newest = true, .newest = tiling->tile(tiling, steps - 1)};
    if (tiling_is_partial(tiling) || (is_animated && view->by_depth))
        return (Centers){.depth = (uint32_t)min_u64(tiling->stage.depth, SPARSE_DEPTH_MAX)};
    return (Centers){.depth = is_animated || picture->style->cuts ? 1 : 0};
}

// False if the box would grow too large to point at one cell.
static bool grow_round_hole(Growth *growth) {
    const int64_t factor = growth->centers.depth > 1 ? DEEP_GROWTH_MAX : GROWTH_MAX;
    const int64_t most = factor * (int64_t)growth->picture->marks.box_side;
    const Area *inside = &growth->inside;
    while (grow_once(growth))
        if (inside->right - inside->left > most || inside->bottom - inside->top > most)
            return false;
    return true;
}

Area place_hole_box(const Picture *picture) {
    const Tiling finished = finished_tiling(picture);
    const Board *board = &finished.board;
    if (!board->has_hole || !window_holds(picture->view.window, board->hole))
        return (Area){0};
    // Where the deepest tiles fill the board, they are no more to be singled out than any others.
    for (Centers centers = centers_shown(picture);; centers.depth--) {
        Growth growth = {picture, &finished, centers, .inside = square_round(picture, board->hole)};
        if (grow_round_hole(&growth))
            return growth.inside;
        if (centers.depth <= 1)
            return (Area){0};
    }
}

// The insides of the boxes round faults.
typedef struct {
    const Picture *picture;
    LIST(Area) insides;
} FaultBoxes;

// The faults of one broken tile share a box.
static void box_cell(FaultBoxes *boxes, Cell cell) {
    if (!window_holds(boxes->picture->view.window, cell))
        return;
    for (size_t i = 0; i < boxes->insides.count; i++)
        if (area_holds(boxes->insides.items[i], area_of_cell(boxes->picture, cell)))
            return;
    APPEND(&boxes->insides, square_round(boxes->picture, cell));
}

// False if there are too many.
static bool box_faulty_cells(FaultBoxes *boxes, const Tiling *tiling) {
    const Window window = boxes->picture->view.window;
    Strip strip = strip_new(window.cols);
    uint64_t count = 0;
    for (Cell at = {window.top, window.left}; tiling->has_faults && count <= BOXED_CELLS_MAX &&
                                              strip_next(window, &at, &strip.window);) {
        const Window cells = strip.window;
        strip_read_values(&strip, tiling, cells, ATTRIBUTE_COLOR);
        for (uint64_t i = 0; i < cells.cols && count <= BOXED_CELLS_MAX; i++) {
            if (strip.values[i] == VALUE_FAULTY) {
                box_cell(boxes, (Cell){cells.top, cells.left + i});
                count++;
            }
        }
    }
    strip_release(&strip);
    return count <= BOXED_CELLS_MAX;
}

static bool is_empty(Area area) {
    return area.left == area.right;
}

// Joins the box at `index` with one that it would cross, if there is one. The hole's box stays
// itself, within the other.
static bool join_neighbor(FaultBoxes *boxes, size_t index, Area hole_box) {
    const int64_t frame = frame_width(&boxes->picture->marks);
    Area *all = boxes->insides.items;
    const Area outside = area_grown(all[index], frame);
    const Area round_hole = area_grown(hole_box, frame);
    if (!is_empty(hole_box) && areas_meet(outside, round_hole) &&
        !area_holds(all[index], round_hole)) {
        all[index] = areas_hull(all[index], round_hole);
        return true;
    }
    for (size_t other = 0; other < boxes->insides.count; other++) {
        if (other == index || is_empty(all[other]) ||
            !areas_meet(outside, area_grown(all[other], frame)))
            continue;
        all[index] = areas_hull(all[index], all[other]);
        all[other] = (Area){0};
        return true;
    }
    return false;
}

// Either every fault gets a box, or none does. A box that is joined to another is left empty.
static void place_fault_boxes(FaultBoxes *boxes, Area *hole_box) {
    const Picture *picture = boxes->picture;
    const Tiling finished = finished_tiling(picture);
    bool hole_is_fault = false;
    for (size_t i = 0; i < finished.listed_fault_count; i++) {
        box_cell(boxes, finished.listed_faults[i]);
        if (finished.board.has_hole && same_cell(finished.listed_faults[i], finished.board.hole))
            hole_is_fault = true;
    }
    if (!box_faulty_cells(boxes, &finished))
        boxes->insides.count = 0;
    else if (hole_is_fault)
        *hole_box = (Area){0};
    for (size_t i = 0; i < boxes->insides.count; i++) {
        Area *inside = &boxes->insides.items[i];
        for (bool has_grown = !is_empty(*inside); has_grown;) {
            Growth growth = {picture, &finished, .inside = *inside};
            has_grown = grow_once(&growth);
            *inside = growth.inside;
            has_grown = join_neighbor(boxes, i, *hole_box) || has_grown;
        }
    }
}

static void draw_box(const Picture *picture, Area inside, Ink ink, CutVisitor visit,
                     void *context) {
    const uint32_t line = picture->marks.line_width;
    if (is_empty(inside))
        return;
    each_frame_line(inside, frame_width(&picture->marks), INK_HALO, visit, context);
    each_frame_line(area_grown(inside, halo_width(line)), line, ink, visit, context);
}

void each_box_line(const Picture *picture, CutVisitor visit, void *context) {
    if (!picture->marks.has_boxes)
        return;
    FaultBoxes boxes = {.picture = picture};
    Area hole_box = picture->marks.hole_box;
    place_fault_boxes(&boxes, &hole_box);
    draw_box(picture, hole_box, INK_BOX, visit, context);
    for (size_t i = 0; i < boxes.insides.count; i++)
        draw_box(picture, boxes.insides.items[i], INK_FAULT, visit, context);
    free(boxes.insides.items);
}
