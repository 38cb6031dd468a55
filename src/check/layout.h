// A rectangle of labels, and the edge-connected groups of equal labels in it.
#ifndef CHECK_LAYOUT_H
#define CHECK_LAYOUT_H

#include <assert.h>

#include "check/tokens.h"

#define NO_PIECE UINT32_MAX

// Cells are numbered in reading order.
typedef struct {
    uint32_t first_cell, size;
    Token label;
    uint8_t lacks; // the Corner of an L; CORNERS for any other shape
    bool faulty;
} Piece;

typedef struct {
    const Tokens *tokens;
    uint32_t rows, cols;
    Token *labels;
    uint32_t *row_lines; // where each row stands in the file; NULL for a tile list
    uint32_t first_line, last_line;

    uint32_t *piece_of;
    Piece *pieces; // in the order of their first cells
    uint32_t piece_count, tile_count;
    uint32_t hole; // a piece, or NO_PIECE
    bool repeats_numbers;
} Layout;

// Every cell is TOKEN_EMPTY, and there are no pieces yet.
Layout layout_new(const Tokens *tokens, uint32_t rows, uint32_t cols);
void layout_release(Layout *layout);

void layout_find_pieces(Layout *layout);

static inline Cell layout_cell(const Layout *layout, uint32_t cell) {
    assert(layout->cols > 0);
    return (Cell){cell / layout->cols, cell % layout->cols};
}

static inline uint32_t layout_index(const Layout *layout, Cell cell) {
    return (uint32_t)(cell.row * layout->cols + cell.col);
}

static inline bool piece_is_tile(const Piece *piece) {
    return piece->lacks != CORNERS;
}

// The top left of a tile's 2x2 box.
Cell piece_box(const Layout *layout, const Piece *piece);

Board layout_board(const Layout *layout);

#endif
