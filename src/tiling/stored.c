// A tiling that is kept cell by cell.
#include <assert.h>

#include "tiling/tiling.h"

static uint32_t *index_of(const Stored *stored, Cell cell) {
    return &stored->index_at[cell.row * stored->board.cols + cell.col];
}

Stored stored_new(Board board) {
    const size_t cells = (size_t)(board.rows * board.cols);
    const Stored stored = {.board = board,
                           .index_at = allocate(cells, sizeof *stored.index_at),
                           .tiles = allocate(cells / TILE_CELLS, sizeof *stored.tiles)};
    static const uint32_t by_ground[] = {STORED_UNCOVERED, STORED_HOLE, STORED_OUTSIDE};
    for (Cell cell = {0, 0}; cell.row < board.rows; cell.row++)
        for (cell.col = 0; cell.col < board.cols; cell.col++)
            *index_of(&stored, cell) = by_ground[board_ground(&board, cell)];
    return stored;
}

void stored_release(Stored *stored) {
    free(stored->index_at);
    free(stored->tiles);
    *stored = (Stored){0};
}

void stored_add(Stored *stored, const Tile *tile) {
    Cell cells[TILE_CELLS];
    tile_cells(tile, cells);
    for (size_t i = 0; i < TILE_CELLS; i++)
        *index_of(stored, cells[i]) = stored->tile_count;
    stored->tiles[stored->tile_count++] = (StoredTile){
        (uint32_t)(index_of(stored, tile->box) - stored->index_at), (uint8_t)tile->lacks,
        (uint8_t)tile->color, (uint8_t)tile->depth, tile->faulty};
}

static Tile tile_at(const Stored *stored, uint32_t index) {
    const StoredTile *tile = &stored->tiles[index];
    const uint32_t cols = (uint32_t)stored->board.cols;
    assert(cols > 0);
    return (Tile){.index = index,
                  .box = {tile->box / cols, tile->box % cols},
                  .lacks = (Corner)tile->lacks,
                  .depth = tile->depth,
                  .color = tile->color,
                  .faulty = tile->faulty};
}

// A bit for each color next to `cell`.
static uint32_t colors_round(const Stored *stored, Cell cell) {
    uint32_t colors = 0;
    for (uint32_t side = 0; side < SIDES; side++) {
        const Cell neighbor = cell_beside(cell, side);
        if (window_holds(board_window(&stored->board), neighbor) &&
            *index_of(stored, neighbor) < stored->tile_count)
            colors |= 1U << stored->tiles[*index_of(stored, neighbor)].color;
    }
    return colors;
}

// Greedy coloring, in reading order. Each tile takes the color that it would have on a 2^K board,
// so that the textbook's layout looks as it always does, or else the lowest that no neighbor has.
void stored_color(Stored *stored) {
    for (uint32_t index = 0; index < stored->tile_count; index++)
        stored->tiles[index].color = 0;
    for (size_t cell = 0; cell < stored->board.rows * stored->board.cols; cell++) {
        const uint32_t index = stored->index_at[cell];
        if (index >= stored->tile_count || stored->tiles[index].color != 0)
            continue;
        const Tile tile = tile_at(stored, index);
        Cell cells[TILE_CELLS];
        tile_cells(&tile, cells);
        const uint32_t taken = colors_round(stored, cells[0]) | colors_round(stored, cells[1]) |
                               colors_round(stored, cells[2]);
        uint32_t color = color_at(tile.box);
        for (uint32_t next = 1; has_bit(taken, color); next++)
            color = next;
        stored->tiles[index].color = (uint8_t)color;
    }
}

static bool is_placed(const Tiling *tiling, uint32_t index) {
    const Stored *stored = tiling->source;
    // A tile that no recursion has placed has depth 0, but depth 0 is the empty board.
    return index < tiling->stage.steps &&
           max_u64(stored->tiles[index].depth, 1) <= tiling->stage.depth;
}

static uint64_t value_of(const Tiling *tiling, Attribute attribute, uint32_t index) {
    const Stored *stored = tiling->source;
    if (index < stored->tile_count) {
        const StoredTile *kept = &stored->tiles[index];
        const Tile tile = {index,       {0, 0},      (Corner)kept->lacks,
                           kept->depth, kept->color, kept->faulty};
        return is_placed(tiling, index) ? tile_value(&tile, attribute) : VALUE_UNCOVERED;
    }
    if (index == STORED_HOLE || index == STORED_OUTSIDE)
        return index == STORED_HOLE ? VALUE_HOLE : VALUE_OUTSIDE;
    if (attribute != ATTRIBUTE_ID)
        return VALUE_FAULTY;
    return index == STORED_UNCOVERED ? VALUE_UNCOVERED : index;
}

// A stretch runs as far as its values share all but their low 16 bits.
static void span(const Tiling *tiling, Attribute attribute, Cell start, size_t count,
                 StretchVisitor visit, void *context) {
    const uint32_t *indexes = index_of(tiling->source, start);
    uint16_t offsets[STRETCH_CELLS_MAX];
    Stretch stretch = {.offsets = offsets, .most = UINT16_MAX};
    for (size_t i = 0; i < count; i++) {
        const uint64_t value = value_of(tiling, attribute, indexes[i]);
        const uint64_t base = value & ~(uint64_t)UINT16_MAX;
        if (stretch.count == STRETCH_CELLS_MAX || (stretch.count > 0 && base != stretch.base)) {
            visit(context, &stretch);
            stretch.count = 0;
        }
        stretch.base = base;
        offsets[stretch.count++] = (uint16_t)value;
    }
    visit(context, &stretch);
}

static bool visit_tile(const Tiling *tiling, uint32_t index, TileVisitor visit, void *context) {
    if (!is_placed(tiling, index))
        return true;
    const Tile tile = tile_at(tiling->source, index);
    return visit(context, &tile);
}

static bool walk(const Tiling *tiling, Window window, TileVisitor visit, void *context) {
    const Stored *stored = tiling->source;
    bool go_on = true;
    if (window.rows == stored->board.rows && window.cols == stored->board.cols) {
        for (uint32_t index = 0; go_on && index < stored->tile_count; index++)
            go_on = visit_tile(tiling, index, visit, context);
        return go_on;
    }
    uint32_t *indexes = allocate((size_t)(window.rows * window.cols), sizeof *indexes);
    size_t count = 0;
    for (uint64_t row = window.top; row < window_bottom(window); row++)
        for (uint64_t col = window.left; col < window_right(window); col++)
            indexes[count++] = *index_of(stored, (Cell){row, col});
    sort_u32(indexes, count);
    for (size_t i = 0; go_on && i < count && indexes[i] < stored->tile_count; i++)
        if (i == 0 || indexes[i] != indexes[i - 1])
            go_on = visit_tile(tiling, indexes[i], visit, context);
    free(indexes);
    return go_on;
}

typedef struct {
    const Stored *stored;
    uint64_t steps;
    CallVisitor visit;
    void *context;
} CallWalk;

// In reading order, the earliest tile of a call and its parts is the one on its first free cell.
static uint32_t earliest_by_reading(const Stored *stored, const Call *call) {
    for (Cell cell = {call->window.top, 0}; cell.row < window_bottom(call->window); cell.row++)
        for (cell.col = call->window.left; cell.col < window_right(call->window); cell.col++)
            if (!window_holds(call->taken, cell))
                return *index_of(stored, cell);
    return STORED_UNCOVERED;
}

static bool visit_call(void *context, const Call *call) {
    const CallWalk *walk = context;
    if (walk->stored->is_renumbered && earliest_by_reading(walk->stored, call) >= walk->steps)
        return true;
    Tile tiles[CALL_TILES_MAX];
    for (uint32_t i = 0; i < call->tile_count; i++)
        tiles[i] = tile_at(walk->stored, *index_of(walk->stored, tile_elbow(&call->tiles[i])));
    Call ours = *call;
    ours.tiles = tiles;
    return walk->visit(walk->context, &ours);
}

static bool walk_calls(const Tiling *tiling, Window window, CallVisitor visit, void *context) {
    const Stored *stored = tiling->source;
    Tiling recursion = *stored->recursion;
    recursion.stage = tiling->stage;
    if (stored->is_renumbered) // the recursion's own order says nothing about ours
        recursion.stage.steps = UINT64_MAX;
    CallWalk walk = {stored, tiling->stage.steps, visit, context};
    return recursion.calls(&recursion, window, visit_call, &walk);
}

static Tile tile_of(const Tiling *tiling, uint64_t index) {
    return tile_at(tiling->source, (uint32_t)index);
}

static bool add_tile(void *context, const Tile *tile) {
    stored_add(context, tile);
    return true;
}

Stored stored_copy(const Tiling *recursion) {
    Stored stored = stored_new(recursion->board);
    stored.recursion = recursion;
    recursion->walk(recursion, board_window(&recursion->board), add_tile, &stored);
    return stored;
}

void stored_number_by_reading(Stored *stored) {
    Stored sorted = stored_new(stored->board);
    for (size_t cell = 0; cell < stored->board.rows * stored->board.cols; cell++) {
        if (stored->index_at[cell] < stored->tile_count &&
            sorted.index_at[cell] == STORED_UNCOVERED) {
            const Tile tile = tile_at(stored, stored->index_at[cell]);
            stored_add(&sorted, &tile);
        }
    }
    sorted.recursion = stored->recursion;
    sorted.is_renumbered = true;
    stored_release(stored);
    *stored = sorted;
}

Tiling stored_tiling(Stored *stored) {
    Tiling tiling = {.board = stored->board,
                     .tile_count = stored->tile_count,
                     .colors = COLORS_MIN,
                     .has_faults = stored->has_faults,
                     .stage = STAGE_FINISHED,
                     .span = span,
                     .walk = walk,
                     .calls = stored->recursion != NULL ? walk_calls : NULL,
                     .tile = tile_of,
                     .source = stored,
                     .first = 1};
    for (uint32_t index = 0; index < stored->tile_count; index++) {
        tiling.colors = (uint32_t)max_u64(tiling.colors, stored->tiles[index].color);
        tiling.depths = (uint32_t)max_u64(tiling.depths, stored->tiles[index].depth);
    }
    return tiling;
}
