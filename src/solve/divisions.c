// Decides how each kind of sub-board is divided, as near its middle as leaves every part tileable:
// by a cut both ways round a center tile, or else by one straight cut, or else by backtracking.
#include <assert.h>

#include "solve/private.h"
#include "solve/solver.h"

enum { REACH = 4 }; // how far from the middle a cut may lie

static bool parts_are_tileable(BoardKind kind, Cell cut) {
    for (Corner corner = TOP_LEFT; corner < CORNERS; corner++) {
        const BoardKind part = part_kind(kind, cut, corner);
        const Cell hole = {part.taken.top, part.taken.left};
        if (part.rows > 0 && part.cols > 0 &&
            !rectangle_is_tileable(part.rows, part.cols, part.taken.rows > 0 ? &hole : NULL))
            return false;
    }
    return true;
}

// The places to cut a side, from its middle outward. 0 is off the side.
static uint64_t nth_place(uint64_t side, uint32_t n) {
    const uint64_t place = n % 2 == 1 ? side / 2 + (n + 1) / 2 : subtract_capped(side / 2, n / 2);
    return place < side ? place : 0;
}

static bool find_cross(BoardKind kind, Cell *cut) {
    for (uint32_t distance = 0; distance <= 4 * REACH; distance++) {
        for (uint32_t down = 0; down <= distance && down <= 2 * REACH; down++) {
            *cut = (Cell){nth_place(kind.rows, down), nth_place(kind.cols, distance - down)};
            const bool is_in_reach = distance - down <= 2 * REACH;
            const bool leaves_cell_over = cells_over(cut->row, cut->col) == 1; // at the top left
            if (is_in_reach && is_cross(*cut) && leaves_cell_over && parts_are_tileable(kind, *cut))
                return true;
        }
    }
    return false;
}

static bool find_straight_cut(BoardKind kind, bool between_rows, Cell *cut) {
    for (uint32_t n = 0; n <= 2 * REACH; n++) {
        const uint64_t place = nth_place(between_rows ? kind.rows : kind.cols, n);
        *cut = between_rows ? (Cell){place, 0} : (Cell){0, place};
        if (place > 0 && parts_are_tileable(kind, *cut))
            return true;
    }
    return false;
}

static bool find_cut(BoardKind kind, Cell *cut) {
    const bool is_tall = kind.rows > kind.cols;
    return (kind.taken.rows > 0 && find_cross(kind, cut)) ||
           find_straight_cut(kind, is_tall, cut) || find_straight_cut(kind, !is_tall, cut);
}

static bool is_free(BoardKind kind, const Leaf *leaf, Cell cell) {
    return cell.row < kind.rows && cell.col < kind.cols && !window_holds(kind.taken, cell) &&
           leaf->tile_at[cell.row * kind.cols + cell.col] == 0;
}

// Covers the first free cell in each way that it can be covered, until the rest can be too.
static bool backtrack(BoardKind kind, Leaf *leaf, uint64_t position, uint8_t placed) {
    for (; !is_free(kind, leaf, (Cell){position / kind.cols, position % kind.cols}); position++)
        if (position == kind.rows * kind.cols)
            return true;
    const Cell first = {position / kind.cols, position % kind.cols};
    for (uint32_t tried = 0; tried < CORNERS; tried++) {
        const Corner lacks = (Corner)(BOTTOM_RIGHT - tried);
        const Tile tile = {
            .index = placed, .box = box_with(first, first_corner(lacks)), .lacks = lacks};
        Cell cells[TILE_CELLS];
        tile_cells(&tile, cells);
        if (!is_free(kind, leaf, cells[1]) || !is_free(kind, leaf, cells[2]))
            continue;
        leaf->tiles[placed] = tile;
        for (size_t i = 0; i < TILE_CELLS; i++)
            leaf->tile_at[cells[i].row * kind.cols + cells[i].col] = (uint8_t)(placed + 1);
        if (backtrack(kind, leaf, position, (uint8_t)(placed + 1)))
            return true;
        for (size_t i = 0; i < TILE_CELLS; i++)
            leaf->tile_at[cells[i].row * kind.cols + cells[i].col] = 0;
    }
    return false;
}

static void divide(Divisions *divisions, Division *division) {
    const bool has_center = is_cross(division->cut);
    if (has_center)
        division->lacks = center_lacks(division->kind, division->cut);
    uint64_t before = 0;
    for (size_t i = 0; i < PARTS; i++) {
        const uint8_t part = divisions->order.parts[i];
        division->offsets[part] = before;
        if (part == PART_CENTER) {
            before += has_center ? 1 : 0;
            continue;
        }
        const BoardKind kind = part_kind(division->kind, division->cut, (Corner)part);
        if (kind.rows == 0 || kind.cols == 0)
            continue;
        division->parts[part] = division_for(divisions, kind);
        division->levels = (uint32_t)max_u64(division->levels, division->parts[part]->levels + 1);
        before += division->parts[part]->tile_count;
    }
}

Division *division_for(Divisions *divisions, BoardKind kind) {
    const uint32_t number = intern(&divisions->kinds, (Slice){(const char *)&kind, sizeof kind});
    if (number < divisions->count)
        return divisions->items[number];
    Division *division = allocate(1, sizeof *division);
    divisions->items =
        grow(divisions->items, &divisions->capacity, divisions->count + 1, sizeof(Division *));
    divisions->items[divisions->count++] = division;
    divisions->bytes += sizeof *division + sizeof kind;
    *division = (Division){.kind = kind,
                           .number = number,
                           .lacks = CORNERS,
                           .tile_count = tiles_in(kind.rows, kind.cols) -
                                         tiles_in(kind.taken.rows, kind.taken.cols)};
    if (division->tile_count == 0)
        return division;
    if (find_cut(kind, &division->cut)) {
        divide(divisions, division);
        return division;
    }
    assert(division->tile_count <= CALL_TILES_MAX);
    division->cut = (Cell){0, 0};
    division->levels = 1;
    division->leaf = allocate(1, sizeof *division->leaf);
    divisions->bytes += sizeof *division->leaf;
    backtrack(kind, division->leaf, 0, 0);
    return division;
}

void divisions_forget(Divisions *divisions) {
    for (size_t i = 0; i < divisions->count; i++) {
        for (size_t variant = 0; variant < MEMO_VARIANTS; variant++)
            free(divisions->items[i]->memos[variant]);
        free(divisions->items[i]->leaf);
        free(divisions->items[i]);
    }
    free(divisions->items);
    interner_release(&divisions->kinds);
    *divisions = (Divisions){.order = divisions->order};
}
