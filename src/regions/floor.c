// A region as its searches see it.
#include "regions/private.h"

Floor floor_of(const Board *board) {
    Floor floor = {.stride = (uint32_t)board->cols + 2};
    floor.size = floor.stride * ((uint32_t)board->rows + 2);
    floor.cover = allocate(floor.size, sizeof *floor.cover);
    for (uint32_t cell = 0; cell < floor.size; cell++)
        floor.cover[cell] =
            board_ground(board, floor_cell(&floor, cell)) == GROUND_OPEN ? FLOOR_FREE : FLOOR_SHUT;
    return floor;
}

bool floor_fits(const Floor *floor, Placement placement) {
    uint32_t cells[TILE_CELLS];
    placement_cells(floor, placement, cells);
    return floor->cover[cells[0]] == FLOOR_FREE && floor->cover[cells[1]] == FLOOR_FREE &&
           floor->cover[cells[2]] == FLOOR_FREE;
}

void floor_set(Floor *floor, Placement placement, Placement value) {
    uint32_t cells[TILE_CELLS];
    placement_cells(floor, placement, cells);
    for (size_t i = 0; i < TILE_CELLS; i++)
        floor->cover[cells[i]] = value;
}

void floor_component(const Floor *floor, uint32_t start, bool *seen, CellList *component) {
    component->count = 0;
    seen[start] = true;
    APPEND(component, start);
    for (size_t done = 0; done < component->count; done++) {
        for (uint32_t side = 0; side < SIDES; side++) {
            const uint32_t next = floor_neighbor(floor, component->items[done], side);
            if (floor->cover[next] == FLOOR_FREE && !seen[next]) {
                seen[next] = true;
                APPEND(component, next);
            }
        }
    }
}

Window floor_window(const Floor *floor, const CellList *cells) {
    Window window = cell_window(floor_cell(floor, cells->items[0]));
    for (size_t i = 1; i < cells->count; i++)
        window = windows_hull(window, cell_window(floor_cell(floor, cells->items[i])));
    return window;
}
