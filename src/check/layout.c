#include "check/layout.h"

#include <stdlib.h>
#include <string.h>

#include "util/memory.h"

Layout layout_new(const Tokens *tokens, uint32_t rows, uint32_t cols) {
    const size_t cells = (size_t)rows * cols;
    Layout layout = {.tokens = tokens,
                     .rows = rows,
                     .cols = cols,
                     .labels = allocate(cells, sizeof(Token)),
                     .hole = NO_PIECE};
    for (size_t i = 0; i < cells; i++)
        layout.labels[i] = TOKEN_EMPTY;
    return layout;
}

void layout_release(Layout *layout) {
    free(layout->labels);
    free(layout->row_lines);
    free(layout->piece_of);
    free(layout->pieces);
}

// A cell with its column, which spares a division.
typedef struct {
    uint32_t cell, col;
} Place;

typedef struct {
    Layout *layout;
    Token label;
    Place *queue; // every cell of the piece so far
    uint32_t size;
} Flood;

static inline void reach(Flood *flood, uint32_t cell, uint32_t col) {
    Layout *layout = flood->layout;
    if (layout->labels[cell] == flood->label && layout->piece_of[cell] == NO_PIECE) {
        layout->piece_of[cell] = layout->piece_count;
        flood->queue[flood->size++] = (Place){cell, col};
    }
}

// Three connected cells are an L unless they share a row or a column.
static Corner corner_lacked(const Layout *layout, const Place cells[TILE_CELLS]) {
    const uint32_t row_below = cells[0].cell - cells[0].col + layout->cols;
    uint32_t left = cells[0].col;
    for (size_t i = 1; i < TILE_CELLS; i++)
        left = cells[i].col < left ? cells[i].col : left;
    uint32_t lacked = TOP_LEFT + TOP_RIGHT + BOTTOM_LEFT + BOTTOM_RIGHT;
    for (size_t i = 0; i < TILE_CELLS; i++) {
        if (cells[i].col > left + 1 || cells[i].cell >= row_below + layout->cols)
            return CORNERS;
        lacked -= (cells[i].cell >= row_below ? 2 : 0) + (cells[i].col - left);
    }
    return (Corner)lacked;
}

static Piece flood_from(Layout *layout, Place *queue, Place start) {
    const uint32_t cols = layout->cols;
    const uint32_t cells = layout->rows * cols;
    Flood flood = {layout, layout->labels[start.cell], queue, 0};
    reach(&flood, start.cell, start.col);
    for (uint32_t done = 0; done < flood.size; done++) {
        const Place at = queue[done];
        if (at.col + 1 < cols)
            reach(&flood, at.cell + 1, at.col + 1);
        if (at.cell + cols < cells)
            reach(&flood, at.cell + cols, at.col);
        if (at.col > 0)
            reach(&flood, at.cell - 1, at.col - 1);
        if (at.cell >= cols)
            reach(&flood, at.cell - cols, at.col);
    }
    const bool may_be_tile =
        flood.size == TILE_CELLS && !token_is(layout->tokens, flood.label, IS_BLANK);
    return (Piece){.first_cell = start.cell,
                   .size = flood.size,
                   .label = flood.label,
                   .lacks = (uint8_t)(may_be_tile ? corner_lacked(layout, queue) : CORNERS)};
}

void layout_find_pieces(Layout *layout) {
    // These have room for the worst case; pages that are never touched cost nothing.
    const size_t cells = (size_t)layout->rows * layout->cols;
    Place *queue = allocate(cells, sizeof *queue);
    layout->pieces = allocate(cells, sizeof *layout->pieces);
    layout->piece_of = allocate(cells, sizeof *layout->piece_of);
    memset(layout->piece_of, 0xff, cells * sizeof *layout->piece_of);

    for (uint32_t row = 0, cell = 0; row < layout->rows; row++) {
        for (uint32_t col = 0; col < layout->cols; col++, cell++) {
            if (layout->piece_of[cell] != NO_PIECE)
                continue;
            const Piece piece = flood_from(layout, queue, (Place){cell, col});
            layout->pieces[layout->piece_count++] = piece;
            layout->tile_count += piece_is_tile(&piece);
        }
    }
    free(queue);
}

Cell piece_box(const Layout *layout, const Piece *piece) {
    return layout_cell(layout, piece->first_cell - (piece->lacks == TOP_LEFT));
}

Board layout_board(const Layout *layout) {
    const bool has_hole = layout->hole != NO_PIECE;
    return (Board){layout->rows, layout->cols, has_hole,
                   layout_cell(layout, has_hole ? layout->pieces[layout->hole].first_cell : 0)};
}
