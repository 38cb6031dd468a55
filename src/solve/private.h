// What the files of the divide and conquer share: a sub-board in its place, and the tiles it lays.
#ifndef SOLVE_PRIVATE_H
#define SOLVE_PRIVATE_H

#include "solve/divisions.h"

// One call of the recursion.
typedef struct {
    Division *division; // how its kind is cut
    Cell origin;        // its top left, on the board
    uint64_t first;     // the index of the first tile placed in it
    uint32_t depth;     // 1 for the whole board
} SubBoard;

static inline SubBoard whole_board(const Tiling *tiling) {
    const Recursion *recursion = tiling->source;
    return (SubBoard){.division = recursion->whole, .depth = 1};
}

static inline SubBoard part_of(const SubBoard *sub, Corner corner) {
    const Division *division = sub->division;
    return (SubBoard){.division = division->parts[corner],
                      .origin = part_origin(division, sub->origin, corner),
                      .first = sub->first + division->offsets[corner],
                      .depth = sub->depth + 1};
}

static inline Window window_of(const SubBoard *sub) {
    return (Window){sub->origin.row, sub->origin.col, sub->division->kind.rows,
                    sub->division->kind.cols};
}

static inline Window taken_of(const SubBoard *sub) {
    const Window taken = sub->division->kind.taken;
    return (Window){sub->origin.row + taken.top, sub->origin.col + taken.left, taken.rows,
                    taken.cols};
}

// Whether it has no tile: none at all, or none yet at the tiling's stage.
static inline bool is_untouched(const Tiling *tiling, const SubBoard *sub) {
    return sub->depth > tiling->stage.depth || sub->first >= tiling->stage.steps ||
           sub->division->tile_count == 0;
}

enum { TABLE_COLORS = 6, COLOR_PERIOD = 4 };

// With these colors, neighbors differ in any tiling whatever.
static inline uint32_t table_color(Cell box, Corner lacks) {
    static const uint8_t colors[CORNERS][COLOR_PERIOD][COLOR_PERIOD] = {
        {{5, 1, 1, 5}, {3, 1, 2, 5}, {6, 4, 4, 6}, {2, 4, 3, 6}},
        {{5, 1, 1, 5}, {5, 3, 1, 2}, {6, 4, 4, 6}, {6, 2, 4, 3}},
        {{2, 1, 3, 5}, {5, 1, 1, 5}, {3, 4, 2, 6}, {6, 4, 4, 6}},
        {{5, 2, 1, 3}, {5, 1, 1, 5}, {6, 3, 4, 2}, {6, 4, 4, 6}},
    };
    return colors[lacks][box.row % COLOR_PERIOD][box.col % COLOR_PERIOD];
}

// `box` counts from the sub-board's top left, and `offset` from its first tile.
static inline Tile tile_in(const Tiling *tiling, const SubBoard *sub, uint64_t offset, Cell box,
                           Corner lacks) {
    box = (Cell){sub->origin.row + box.row, sub->origin.col + box.col};
    return (Tile){.index = sub->first + offset,
                  .box = box,
                  .lacks = lacks,
                  .depth = sub->depth,
                  .color = tiling->colors == COLORS_MIN ? color_at(box) : table_color(box, lacks)};
}

// It lies on three of the four cells round the point where the cuts cross.
static inline Tile center_tile(const Tiling *tiling, const SubBoard *sub) {
    const Division *division = sub->division;
    const Cell box = {division->cut.row - 1, division->cut.col - 1};
    return tile_in(tiling, sub, division->offsets[PART_CENTER], box, division->lacks);
}

static inline Tile leaf_tile(const Tiling *tiling, const SubBoard *sub, uint64_t offset) {
    const Tile *tile = &sub->division->leaf->tiles[offset];
    return tile_in(tiling, sub, offset, tile->box, tile->lacks);
}

// recursion.c: the induction step.

Corner center_lacks(BoardKind kind, Cell cut);
BoardKind part_kind(BoardKind kind, Cell cut, Corner corner);

// One run of the recursion, and who is told of it. Either visitor may be NULL, and ends the run by
// returning false.
typedef struct Walk Walk;
struct Walk {
    const Tiling *tiling;
    const Order *order;
    Window window; // tiles that do not touch it are not wanted
    TileVisitor visit_tile;
    bool (*visit_sub_board)(const Walk *walk, const SubBoard *sub);
    void *context;
};

static inline Walk walk_of(const Tiling *tiling, Window window, TileVisitor visit, void *context) {
    const Recursion *recursion = tiling->source;
    return (Walk){tiling, &recursion->divisions.order, window, visit, NULL, context};
}

bool tile_sub_board(const Walk *walk, const SubBoard *sub);

// spans.c and effort.c: the `span` and the `effort` of a Tiling.

void recursion_span(const Tiling *tiling, Attribute attribute, Cell start, size_t count,
                    StretchVisitor visit, void *context);
uint64_t recursion_effort(const Tiling *tiling, Window window);

#endif
