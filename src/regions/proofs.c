// Small places that show that a region has no tiling: a door, and a window.
#include "regions/private.h"

// What a depth-first search knows of a cell, for Tarjan's cut vertices.
typedef struct {
    uint32_t order; // in which it was reached, from 1
    uint32_t low;   // the earliest order that its subtree touches
    uint32_t size;  // of its subtree
    uint32_t parent;
    uint32_t tried; // neighbors
} Visit;

// Whether the tile leaves a multiple of 3 cells in each room that hangs from `door` alone. The rest
// of the component then has one too.
static bool suits_rooms(const Floor *floor, const Visit *visits, uint32_t door,
                        Placement placement) {
    uint32_t cells[TILE_CELLS];
    placement_cells(floor, placement, cells);
    for (uint32_t side = 0; side < SIDES; side++) {
        const Visit *room = &visits[floor_neighbor(floor, door, side)];
        if (room->parent != door || room->low < visits[door].order)
            continue;
        uint32_t left = room->size;
        for (size_t i = 0; i < TILE_CELLS; i++)
            if (is_within(visits[cells[i]].order, room->order, room->size)) // it is in the room
                left--;
        if (left % TILE_CELLS != 0)
            return false;
    }
    return true;
}

static bool is_blocked_door(const Floor *floor, const Visit *visits, uint32_t cell) {
    for (uint32_t n = 0; n < PLACEMENTS; n++) {
        const Placement placement = placement_over(floor, cell, n);
        if (floor_fits(floor, placement) && suits_rooms(floor, visits, cell, placement))
            return false;
    }
    return true;
}

static bool is_free(const Floor *floor, uint32_t cell) {
    return floor->cover[cell] == FLOOR_FREE;
}

// Whether the cell has a wall on two opposite sides.
static bool is_gap_in_wall(const Floor *floor, uint32_t cell) {
    return (!is_free(floor, cell - 1) && !is_free(floor, cell + 1)) ||
           (!is_free(floor, cell - floor->stride) && !is_free(floor, cell + floor->stride));
}

// The cell in front of a gap is a cut vertex too, but people look for a door in its wall.
static uint32_t gap_beside(const Floor *floor, const Visit *visits, uint32_t door) {
    for (uint32_t side = 0; side < SIDES && !is_gap_in_wall(floor, door); side++) {
        const uint32_t cell = floor_neighbor(floor, door, side);
        if (is_free(floor, cell) && is_gap_in_wall(floor, cell) &&
            is_blocked_door(floor, visits, cell))
            return cell;
    }
    return door;
}

uint32_t find_door(const Floor *floor, const CellList *component) {
    Visit *visits = allocate(floor->size, sizeof *visits);
    uint32_t reached = 1;
    uint32_t door = 0;
    uint32_t cell = component->items[0];
    visits[cell] = (Visit){.order = 1, .low = 1, .size = 1};
    while (cell != 0) {
        Visit *own = &visits[cell];
        if (own->tried == SIDES) {
            if (door == 0 && is_blocked_door(floor, visits, cell))
                door = cell;
            cell = own->parent;
            visits[cell].low = (uint32_t)min_u64(visits[cell].low, own->low);
            visits[cell].size += own->size;
            continue;
        }
        const uint32_t next = floor_neighbor(floor, cell, own->tried++);
        if (floor->cover[next] != FLOOR_FREE)
            continue;
        if (visits[next].order > 0) {
            own->low = (uint32_t)min_u64(own->low, visits[next].order);
        } else {
            reached++;
            visits[next] = (Visit){.order = reached, .low = reached, .size = 1, .parent = cell};
            cell = next;
        }
    }
    if (door != 0)
        door = gap_beside(floor, visits, door);
    free(visits);
    return door;
}

enum { RADIUS_MAX = 7, SPAN = 2 * RADIUS_MAX + 3, SHRINKING_MOVES = 200000 };

// The cells near a center, and which of them are listed so far.
typedef struct {
    const Floor *floor;
    Cell center;
    bool is_listed[SPAN][SPAN];
    CellList cells;
} Neighborhood;

static void list_cell(Neighborhood *near, uint32_t cell) {
    if (near->floor->cover[cell] != FLOOR_FREE)
        return;
    const Cell at = floor_cell(near->floor, cell);
    bool *is_listed = &near->is_listed[at.row + SPAN / 2 - near->center.row]
                                      [at.col + SPAN / 2 - near->center.col];
    if (!*is_listed)
        APPEND(&near->cells, cell);
    *is_listed = true;
}

// Whether those of `cells` that are in `window` cannot all be covered.
static bool is_uncoverable(const Neighborhood *cells, Window window, Budget *budget) {
    const Floor *floor = cells->floor;
    Neighborhood near = {.floor = floor, .center = cells->center};
    for (size_t i = 0; i < cells->cells.count; i++)
        if (window_holds(window, floor_cell(floor, cells->cells.items[i])))
            list_cell(&near, cells->cells.items[i]);
    const size_t required = near.cells.count;
    for (size_t i = 0; i < required; i++)
        for (uint32_t n = 0; n < 3 * 3; n++)
            list_cell(&near, floor_near(floor, near.cells.items[i], 3, n));
    const bool is_proved =
        required > 0 && sweep_cover(floor, &near.cells, required, budget) == SWEEP_NO_TILING;
    free(near.cells.items);
    return is_proved;
}

// The sides are the top, the left, the bottom and the right.
static Window without_side(Window window, uint32_t side) {
    const Window smaller[SIDES] = {{window.top + 1, window.left, window.rows - 1, window.cols},
                                   {window.top, window.left + 1, window.rows, window.cols - 1},
                                   {window.top, window.left, window.rows - 1, window.cols},
                                   {window.top, window.left, window.rows, window.cols - 1}};
    return smaller[side];
}

// Takes off each side in turn, for as long as what is left still proves it.
static Window shrink(const Neighborhood *near, Window window) {
    for (uint32_t side = 0, kept = 0; kept < SIDES; side = (side + 1) % SIDES) {
        const Window smaller = without_side(window, side);
        const bool proves = is_uncoverable(near, smaller, &(Budget){.most = SHRINKING_MOVES});
        window = proves ? smaller : window;
        kept = proves ? 0 : kept + 1;
    }
    return window;
}

// Only the cells that can be reached from the center within the window are tried, since those
// behind a wall would only multiply the profiles.
Window find_window(const Floor *floor, uint32_t center, Budget *budget) {
    Neighborhood near = {.floor = floor, .center = floor_cell(floor, center)};
    Window found = {0};
    list_cell(&near, center);
    for (uint64_t radius = 1;
         radius <= RADIUS_MAX && found.rows == 0 && budget->moves < budget->most; radius++) {
        const Window square = window_round(near.center, radius);
        for (size_t i = 0; i < near.cells.count; i++) {
            for (uint32_t side = 0; side < SIDES; side++) {
                const uint32_t next = floor_neighbor(floor, near.cells.items[i], side);
                if (window_holds(square, floor_cell(floor, next)))
                    list_cell(&near, next);
            }
        }
        if (is_uncoverable(&near, square, budget))
            found = shrink(&near, floor_window(floor, &near.cells));
    }
    free(near.cells.items);
    return found;
}
