// The groups of equal labels in a grid that are joined by their edges.
#ifndef CHECK_PIECES_H
#define CHECK_PIECES_H

#include "read/sheet.h"

typedef struct {
    uint32_t first_cell, size; // cells count in reading order
    Token label;
    Corner lacks; // CORNERS unless it is an L
} Piece;

// A tile costs a byte a cell, since a sound grid holds nothing else.
typedef struct {
    const Token *labels;
    uint32_t cols, cells;
    uint8_t *roles;
    uint32_t tile_count;
    struct {
        struct Group {
            uint32_t first_cell, size;
        } * items;
        size_t count, capacity;
    } groups; // every piece that is no L
} Pieces;

// `by_shape`: the first free cell and its shape fix each tile, and any other cell is a piece alone.
Pieces pieces_find(const Sheet *sheet, const Grid *grid, bool by_shape);

// CORNERS if the label is no shape.
Corner shape_of_label(const Sheet *sheet, Token label);
void pieces_release(Pieces *pieces);

// All zeros is the start.
typedef struct {
    uint32_t cell, group;
} PieceCursor;

// Steps through the pieces in the order of their first cells.
bool pieces_next(const Pieces *pieces, PieceCursor *cursor, Piece *piece);

Piece pieces_group(const Pieces *pieces, size_t index);

// Writes `value` to the entry of each cell of `piece`. Those must all hold `unset` before.
void piece_fill(const Pieces *pieces, const Piece *piece, uint32_t unset, uint32_t value,
                uint32_t *entries);

#endif
