#include "check/foreign.h"

#include <stdlib.h>

#include "util/memory.h"
#include "util/number.h"

static uint32_t colors_round(const Foreign *foreign, Cell cell) {
    const Layout *layout = foreign->layout;
    const Cell neighbors[] = {{cell.row - 1, cell.col},
                              {cell.row + 1, cell.col},
                              {cell.row, cell.col - 1},
                              {cell.row, cell.col + 1}};
    uint32_t colors = 0;
    for (size_t i = 0; i < COUNT_OF(neighbors); i++)
        if (neighbors[i].row < layout->rows && neighbors[i].col < layout->cols)
            colors |= 1U << foreign->color_of[layout->piece_of[layout_index(layout, neighbors[i])]];
    return colors;
}

// Each tile takes the color that the solver would give it, so our own layout looks as it always
// does, or else the lowest that no neighbor has. An L has at most eight neighbors.
static uint32_t color_tiles(const Foreign *foreign) {
    const Layout *layout = foreign->layout;
    uint32_t most = 3;
    for (uint32_t i = 0; i < layout->piece_count; i++) {
        const Piece *piece = &layout->pieces[i];
        if (!piece_is_tile(piece))
            continue;
        const Tile tile = {.box = piece_box(layout, piece), .lacks = (Corner)piece->lacks};
        Cell cells[TILE_CELLS];
        tile_cells(&tile, cells);
        const uint32_t taken = colors_round(foreign, cells[0]) | colors_round(foreign, cells[1]) |
                               colors_round(foreign, cells[2]);
        uint32_t color = color_at(tile.box);
        for (uint32_t next = 1; taken >> color & 1; next++)
            color = next;
        foreign->color_of[i] = (uint8_t)color;
        most = color > most ? color : most;
    }
    return most;
}

typedef struct {
    uint64_t number;
    uint32_t piece;
    enum { NEGATIVE, NUMBERED, NAMED, NO_TILE, HOLE } group;
} SortKey;

static int compare_keys(const void *first, const void *second) {
    const SortKey *a = first;
    const SortKey *b = second;
    if (a->group != b->group)
        return compare_u64(a->group, b->group);
    return a->number != b->number ? compare_u64(a->number, b->number)
                                  : compare_u64(a->piece, b->piece);
}

static SortKey key_of(const Layout *layout, uint32_t index) {
    const Piece *piece = &layout->pieces[index];
    uint64_t number = 0;
    if (!piece_is_tile(piece))
        return (SortKey){0, index, index == layout->hole ? HOLE : NO_TILE};
    if (layout->repeats_numbers || !token_is(layout->tokens, piece->label, IS_NUMBER))
        return (SortKey){0, index, NAMED};
    if (token_value(layout->tokens, piece->label, &number))
        return (SortKey){number, index, NUMBERED};
    const bool negative = token_spelling(layout->tokens, piece->label).start[0] == '-';
    return negative ? (SortKey){~number, index, NEGATIVE} : (SortKey){number, index, NUMBERED};
}

static void order_pieces(const Foreign *foreign) {
    const uint32_t count = foreign->layout->piece_count;
    SortKey *keys = allocate(count, sizeof *keys);
    for (uint32_t piece = 0; piece < count; piece++)
        keys[piece] = key_of(foreign->layout, piece);
    qsort(keys, count, sizeof *keys, compare_keys);
    for (uint32_t index = 0; index < count; index++) {
        foreign->piece_at[index] = keys[index].piece;
        foreign->index_of[keys[index].piece] = index;
    }
    free(keys);
}

static Tile tile_at(const Foreign *foreign, uint32_t index) {
    const Piece *piece = &foreign->layout->pieces[foreign->piece_at[index]];
    return (Tile){.index = index,
                  .box = piece_box(foreign->layout, piece),
                  .lacks = (Corner)piece->lacks,
                  .color = foreign->color_of[foreign->piece_at[index]],
                  .faulty = piece->faulty};
}

static uint64_t value_of(const Tiling *tiling, Attribute attribute, uint32_t piece_number) {
    const Foreign *foreign = tiling->source;
    const Piece *piece = &foreign->layout->pieces[piece_number];
    const uint32_t index = foreign->index_of[piece_number];
    if (piece_number == foreign->layout->hole)
        return VALUE_HOLE;
    if (!piece_is_tile(piece) && attribute != ATTRIBUTE_ID)
        return VALUE_FAULTY;
    if (!piece_is_tile(piece))
        return token_is(foreign->layout->tokens, piece->label, IS_BLANK) ? VALUE_UNCOVERED : index;
    if (index >= tiling->stage.steps)
        return VALUE_UNCOVERED;
    const Tile tile = tile_at(foreign, index);
    return tile_value(&tile, attribute);
}

static void span(const Tiling *tiling, Attribute attribute, Cell start, size_t count,
                 StretchVisitor visit, void *context) {
    const Layout *layout = ((const Foreign *)tiling->source)->layout;
    const uint32_t *pieces = layout->piece_of + layout_index(layout, start);
    for (size_t i = 0; i < count; i++)
        visit_equal_cells(value_of(tiling, attribute, pieces[i]), 1, visit, context);
}

static bool walk_part(const Tiling *tiling, Window window, TileVisitor visit, void *context) {
    const Foreign *foreign = tiling->source;
    const Layout *layout = foreign->layout;
    uint32_t *indexes = allocate((size_t)(window.rows * window.cols), sizeof *indexes);
    size_t count = 0;
    for (uint64_t row = window.top; row < window_bottom(window); row++)
        for (uint64_t col = window.left; col < window_right(window); col++)
            indexes[count++] =
                foreign->index_of[layout->piece_of[layout_index(layout, (Cell){row, col})]];
    sort_u32(indexes, count);

    bool go_on = true;
    for (size_t i = 0; go_on && i < count && indexes[i] < tiling_most_tiles(tiling); i++) {
        const Tile tile = tile_at(foreign, indexes[i]);
        if (i == 0 || indexes[i] != indexes[i - 1])
            go_on = visit(context, &tile);
    }
    free(indexes);
    return go_on;
}

static bool walk(const Tiling *tiling, Window window, TileVisitor visit, void *context) {
    if (window.rows < tiling->rows || window.cols < tiling->cols)
        return walk_part(tiling, window, visit, context);
    for (uint32_t index = 0; index < tiling_most_tiles(tiling); index++) {
        const Tile tile = tile_at(tiling->source, index);
        if (!visit(context, &tile))
            return false;
    }
    return true;
}

static void label_of(const Tiling *tiling, uint64_t index, Label *label) {
    const Foreign *foreign = tiling->source;
    *label = token_label(foreign->layout->tokens,
                         foreign->layout->pieces[foreign->piece_at[index]].label);
}

Tiling foreign_open(Foreign *foreign, const Layout *layout) {
    *foreign = (Foreign){.layout = layout,
                         .index_of = allocate(layout->piece_count, sizeof *foreign->index_of),
                         .piece_at = allocate(layout->piece_count, sizeof *foreign->piece_at),
                         .color_of = allocate(layout->piece_count, sizeof *foreign->color_of)};
    order_pieces(foreign);

    Tiling tiling = layout_outline(layout);
    tiling.colors = color_tiles(foreign);
    tiling.span = span;
    tiling.walk = walk;
    tiling.label = label_of;
    tiling.label_count = layout->piece_count - tiling.has_hole;
    tiling.label_columns = 1;
    tiling.source = foreign;
    for (uint32_t index = 0; index < tiling.label_count; index++) {
        Label label;
        label_of(&tiling, index, &label);
        tiling.label_columns =
            (size_t)max_u64(tiling.label_columns, text_columns(label_slice(&label)));
        tiling.has_faults = tiling.has_faults || layout->pieces[foreign->piece_at[index]].faulty;
    }

    Token mark = tiling.has_hole ? layout->pieces[layout->hole].label : 0;
    if (mark == TOKEN_LISTED_HOLE)
        mark = 0;
    foreign->hole_mark = token_label(layout->tokens, mark == TOKEN_EMPTY ? TOKEN_DOT : mark);
    tiling.hole_mark = foreign->hole_mark.text;
    return tiling;
}

void foreign_release(Foreign *foreign) {
    free(foreign->index_of);
    free(foreign->piece_at);
    free(foreign->color_of);
}
