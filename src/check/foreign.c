#include "check/foreign.h"

#include <stdlib.h>

#include "util/memory.h"
#include "util/number.h"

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

static void store_pieces(Foreign *foreign, const Layout *layout) {
    SortKey *keys = allocate(layout->piece_count, sizeof *keys);
    uint32_t *index_of = allocate(layout->piece_count, sizeof *index_of);
    for (uint32_t piece = 0; piece < layout->piece_count; piece++)
        keys[piece] = key_of(layout, piece);
    qsort(keys, layout->piece_count, sizeof *keys, compare_keys);
    for (uint32_t index = 0; index < layout->piece_count; index++) {
        const Piece *piece = &layout->pieces[keys[index].piece];
        const bool is_blank = token_is(layout->tokens, piece->label, IS_BLANK);
        index_of[keys[index].piece] =
            keys[index].group == HOLE ? STORED_HOLE : (is_blank ? STORED_UNCOVERED : index);
        foreign->labels[index] = piece->label;
        foreign->stored.has_faults |= piece->faulty && keys[index].group != HOLE;
        if (piece_is_tile(piece))
            stored_add(&foreign->stored, &(Tile){.box = piece_box(layout, piece),
                                                 .lacks = (Corner)piece->lacks,
                                                 .faulty = piece->faulty});
    }
    for (uint32_t cell = 0; cell < layout->rows * layout->cols; cell++)
        foreign->stored.index_at[cell] = index_of[layout->piece_of[cell]];
    free(index_of);
    free(keys);
}

static void label_of(const void *labels, uint64_t index, Label *label) {
    const Foreign *foreign = labels;
    *label = token_label(foreign->tokens, foreign->labels[index]);
}

Tiling foreign_open(Foreign *foreign, const Layout *layout) {
    *foreign = (Foreign){.tokens = layout->tokens,
                         .stored = stored_new(layout_board(layout)),
                         .labels = allocate(layout->piece_count, sizeof *foreign->labels)};
    store_pieces(foreign, layout);
    stored_color(&foreign->stored);

    Tiling tiling = stored_tiling(&foreign->stored);
    tiling.label = label_of;
    tiling.labels = foreign;
    tiling.label_count = layout->piece_count - tiling.board.has_hole;
    tiling.label_columns = 1;
    for (uint32_t index = 0; index < tiling.label_count; index++) {
        const Label label = token_label(layout->tokens, foreign->labels[index]);
        tiling.label_columns =
            (size_t)max_u64(tiling.label_columns, text_columns(label_slice(&label)));
    }

    Token mark = tiling.board.has_hole ? layout->pieces[layout->hole].label : 0;
    if (mark == TOKEN_LISTED_HOLE)
        mark = 0;
    foreign->hole_mark = token_label(layout->tokens, mark == TOKEN_EMPTY ? TOKEN_DOT : mark);
    tiling.hole_mark = foreign->hole_mark.text;
    return tiling;
}

void foreign_release(Foreign *foreign) {
    stored_release(&foreign->stored);
    free(foreign->labels);
}
