// Tiles a roomy region by local search with dynamic weights (the breakout method).
#include "regions/private.h"

// The last uncovered cells must meet to be covered. A slight slope, from light in the middle of the
// component to heavy at its rim, makes them drift together and not wander.
enum { WEIGHT_UNIT = 1 << 12, SLOPE = 4 };

// Of each cell of the floor.
typedef struct {
    int64_t weight;
    int64_t tile_weight; // of the three cells of its tile; 0 while it is uncovered
    uint32_t place;      // in the list of uncovered cells, while it is there
} CellState;

struct Repair {
    Floor *floor;
    const CellList *component;
    CellState *states;
    CellList uncovered;
    uint64_t random_state;
    // From a cell to each placement over it, and to the other two cells of that.
    struct {
        int64_t placement, others[2];
    } offsets[PLACEMENTS];
};

static void uncover(Repair *repair, uint32_t cell) {
    repair->floor->cover[cell] = FLOOR_FREE;
    repair->states[cell].tile_weight = 0;
    repair->states[cell].place = (uint32_t)repair->uncovered.count;
    repair->uncovered.items[repair->uncovered.count++] = cell;
}

static void place(Repair *repair, Placement placement) {
    Floor *floor = repair->floor;
    uint32_t cells[TILE_CELLS];
    placement_cells(floor, placement, cells);
    for (size_t i = 0; i < TILE_CELLS; i++) {
        if (floor->cover[cells[i]] != FLOOR_FREE) {
            uint32_t evicted[TILE_CELLS];
            placement_cells(floor, floor->cover[cells[i]], evicted);
            for (size_t j = 0; j < TILE_CELLS; j++)
                uncover(repair, evicted[j]);
        }
        const uint32_t last = repair->uncovered.items[--repair->uncovered.count];
        repair->states[last].place = repair->states[cells[i]].place;
        repair->uncovered.items[repair->states[last].place] = last;
        floor->cover[cells[i]] = placement;
        repair->states[cells[i]].tile_weight = repair->states[cells[0]].weight +
                                               repair->states[cells[1]].weight +
                                               repair->states[cells[2]].weight;
    }
}

// How much the nth placement over an uncovered cell would lower the uncovered weight. Cells with
// no weight are not ours.
static int64_t gain_of(const Repair *repair, uint32_t cell, uint32_t n) {
    const uint32_t a = (uint32_t)(cell + repair->offsets[n].others[0]);
    const uint32_t b = (uint32_t)(cell + repair->offsets[n].others[1]);
    const CellState *states = repair->states;
    if (states[a].weight == 0 || states[b].weight == 0)
        return INT64_MIN;
    const bool share_tile = repair->floor->cover[a] == repair->floor->cover[b];
    return states[cell].weight + states[a].weight + states[b].weight - states[a].tile_weight -
           (share_tile ? 0 : states[b].tile_weight);
}

static void learn_offsets(Repair *repair, uint32_t cell) {
    for (uint32_t n = 0; n < PLACEMENTS; n++) {
        const Placement placement = placement_over(repair->floor, cell, n);
        uint32_t cells[TILE_CELLS];
        placement_cells(repair->floor, placement, cells);
        repair->offsets[n].placement = placement - (int64_t)cell * CORNERS;
        for (size_t i = 0, found = 0; i < TILE_CELLS; i++)
            if (cells[i] != cell)
                repair->offsets[n].others[found++] = cells[i] - (int64_t)cell;
    }
}

// A number below `bound`, from the top half of the next draw.
static uint64_t draw_index(Repair *repair, uint64_t bound) {
    return ((random_next(&repair->random_state) >> 32) * bound) >> 32;
}

// Tries the best tile over a random uncovered cell. Ties are broken by reservoir sampling.
static void move(Repair *repair) {
    const uint32_t cell = repair->uncovered.items[draw_index(repair, repair->uncovered.count)];
    int64_t best_gain = INT64_MIN;
    Placement best = 0;
    uint32_t ties = 0;
    for (uint32_t n = 0; n < PLACEMENTS; n++) {
        const int64_t gain = gain_of(repair, cell, n);
        if (gain < best_gain || gain == INT64_MIN)
            continue;
        ties = gain > best_gain ? 1 : ties + 1;
        if (ties == 1 || draw_index(repair, ties) == 0) {
            best_gain = gain;
            best = (Placement)((int64_t)cell * CORNERS + repair->offsets[n].placement);
        }
    }
    if (best_gain < WEIGHT_UNIT / 2)
        repair->states[cell].weight += WEIGHT_UNIT;
    if (best_gain > -WEIGHT_UNIT / 2)
        place(repair, best);
}

Repair *repair_begin(Floor *floor, const CellList *component) {
    Repair *repair = allocate(1, sizeof *repair);
    *repair = (Repair){.floor = floor,
                       .component = component,
                       .states = allocate(floor->size, sizeof(CellState)),
                       .uncovered.items = allocate(component->count, sizeof(uint32_t))};
    learn_offsets(repair, component->items[0]);
    const Cell middle = floor_cell(floor, component->items[component->count / 2]);
    for (size_t i = 0; i < component->count; i++) {
        const Cell cell = floor_cell(floor, component->items[i]);
        const uint64_t way =
            distance_u64(cell.row, middle.row) + distance_u64(cell.col, middle.col);
        repair->states[component->items[i]].weight = WEIGHT_UNIT + SLOPE * (int64_t)way;
        uncover(repair, component->items[i]);
    }
    return repair;
}

bool repair_run(Repair *repair, Budget *budget) {
    while (repair->uncovered.count > 0 && budget_spend(budget))
        move(repair);
    return repair->uncovered.count == 0;
}

uint32_t repair_sticking_point(const Repair *repair, const Window *tried, size_t tried_count) {
    uint32_t heaviest = 0;
    for (size_t i = 0; i < repair->component->count; i++) {
        const uint32_t cell = repair->component->items[i];
        bool is_heavier = repair->states[cell].weight > repair->states[heaviest].weight;
        for (size_t j = 0; is_heavier && j < tried_count; j++)
            is_heavier = !window_holds(tried[j], floor_cell(repair->floor, cell));
        heaviest = is_heavier ? cell : heaviest;
    }
    return heaviest;
}

void repair_end(Repair *repair) {
    for (size_t i = 0; repair->uncovered.count > 0 && i < repair->component->count; i++)
        repair->floor->cover[repair->component->items[i]] = FLOOR_FREE;
    free(repair->states);
    free(repair->uncovered.items);
    free(repair);
}
