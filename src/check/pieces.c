// The connected components of equal labels in a grid.
#include "check/private.h"

// A tile's first cell has the claim FIRST_OF_TILE plus the corner that it lacks.
enum { UNSEEN, LATER_CELL, FIRST_OF_GROUP, FIRST_OF_TILE };

typedef LIST(uint32_t) Stack;

// The cells next to `cell` that have its label. Returns how many there are.
static inline uint32_t find_twins(const Pieces *pieces, uint32_t cell, uint32_t col,
                                  uint32_t twins[4]) {
    const Token *labels = pieces->labels;
    uint32_t count = 0;
    if (col + 1 < pieces->cols && labels[cell + 1] == labels[cell])
        twins[count++] = cell + 1;
    if (cell + pieces->cols < pieces->cells && labels[cell + pieces->cols] == labels[cell])
        twins[count++] = cell + pieces->cols;
    if (col > 0 && labels[cell - 1] == labels[cell])
        twins[count++] = cell - 1;
    if (cell >= pieces->cols && labels[cell - pieces->cols] == labels[cell])
        twins[count++] = cell - pieces->cols;
    return count;
}

// Whether the cell `down` and `right` of `cell` is on the grid and has its label.
static inline bool matches(const Pieces *pieces, uint32_t cell, uint32_t col, uint32_t down,
                           int right) {
    const uint32_t other = cell + down * pieces->cols + (uint32_t)right;
    return col + (uint32_t)right < pieces->cols && other < pieces->cells &&
           pieces->labels[other] == pieces->labels[cell];
}

// Claims the L whose first cell is `cell`, if its piece is one: just two of the four cells that
// could join it match, and no cell next to those does. Nothing before `cell` can be in it.
static bool claim_tile(Pieces *pieces, uint32_t cell, uint32_t col) {
    const bool right = matches(pieces, cell, col, 0, 1);
    const bool below = matches(pieces, cell, col, 1, 0);
    const bool below_right = matches(pieces, cell, col, 1, 1);
    const bool below_left = below && matches(pieces, cell, col, 1, -1);
    if (right + below + below_right + below_left != 2 ||
        (below && matches(pieces, cell, col, 2, 0)) || (right && matches(pieces, cell, col, 0, 2)))
        return false;
    const int side = below_left ? -1 : 1;
    if ((below_left || below_right) &&
        (matches(pieces, cell, col, 2, side) || matches(pieces, cell, col, 1, 2 * side)))
        return false;
    Corner lacks = below_left ? TOP_LEFT : TOP_RIGHT;
    if (right)
        lacks = below ? BOTTOM_RIGHT : BOTTOM_LEFT;
    uint8_t *claims = pieces->claims + cell;
    claims[0] = (uint8_t)(FIRST_OF_TILE + lacks);
    claims[right ? 1 : pieces->cols] = LATER_CELL;
    claims[lacks == BOTTOM_RIGHT ? pieces->cols : pieces->cols + (uint32_t)side] = LATER_CELL;
    return true;
}

Corner shape_of_label(const Sheet *sheet, Token label) {
    uint64_t shape = 0;
    return sheet_number(sheet, label, &shape) && shape >= 1 && shape <= CORNERS
               ? (Corner)(shape - 1)
               : CORNERS;
}

static bool claim_shape(Pieces *pieces, uint32_t cell, uint32_t col, Corner lacks) {
    Cell cells[TILE_CELLS];
    uint32_t others[2] = {0, 0};
    tile_cells(&(Tile){.box = {0, lacks == TOP_LEFT ? UINT64_MAX : 0}, .lacks = lacks}, cells);
    for (size_t i = 1; i < TILE_CELLS; i++) {
        others[i - 1] = cell + (uint32_t)cells[i].row * pieces->cols + (uint32_t)cells[i].col;
        if (lacks == CORNERS ||
            !matches(pieces, cell, col, (uint32_t)cells[i].row, (int)(int64_t)cells[i].col) ||
            pieces->claims[others[i - 1]] != UNSEEN)
            return false;
    }
    pieces->claims[cell] = (uint8_t)(FIRST_OF_TILE + lacks);
    pieces->claims[others[0]] = pieces->claims[others[1]] = LATER_CELL;
    return true;
}

// A flood fill.
static void claim_group(Pieces *pieces, uint32_t first, Stack *stack) {
    Group group = {first, 0};
    pieces->claims[first] = FIRST_OF_GROUP;
    for (APPEND(stack, first); stack->count > 0; group.size++) {
        const uint32_t cell = stack->items[--stack->count];
        uint32_t twins[4];
        // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a grid with a cell has a column
        for (uint32_t i = find_twins(pieces, cell, cell % pieces->cols, twins); i-- > 0;) {
            if (pieces->claims[twins[i]] == UNSEEN) {
                pieces->claims[twins[i]] = LATER_CELL;
                APPEND(stack, twins[i]);
            }
        }
    }
    APPEND(&pieces->groups, group);
}

Pieces pieces_find(const Sheet *sheet, const Grid *grid, bool by_shape) {
    Pieces pieces = {
        .labels = grid_labels(sheet, grid), .cols = grid->cols, .cells = grid_cells(grid)};
    pieces.claims = allocate(pieces.cells, sizeof *pieces.claims);
    Stack stack = {0};
    for (uint32_t cell = 0; cell < pieces.cells;) {
        for (uint32_t col = 0; col < pieces.cols; col++, cell++) {
            if (pieces.claims[cell] != UNSEEN)
                continue;
            const Token label = pieces.labels[cell];
            if (by_shape ? claim_shape(&pieces, cell, col, shape_of_label(sheet, label))
                         : !token_is_blank(label) && label != TOKEN_UNMARKED_HOLE &&
                               claim_tile(&pieces, cell, col)) {
                pieces.tile_count++;
            } else if (by_shape && shape_of_label(sheet, label) != CORNERS) {
                pieces.claims[cell] = FIRST_OF_GROUP;
                APPEND(&pieces.groups, (Group){cell, 1});
            } else {
                claim_group(&pieces, cell, &stack);
            }
        }
    }
    free(stack.items);
    return pieces;
}

void pieces_release(Pieces *pieces) {
    free(pieces->claims);
    free(pieces->groups.items);
}

Piece pieces_group(const Pieces *pieces, size_t index) {
    const Group group = pieces->groups.items[index];
    return (Piece){group.first_cell, group.size, pieces->labels[group.first_cell], CORNERS};
}

bool pieces_next(const Pieces *pieces, PieceCursor *cursor, Piece *piece) {
    while (cursor->cell < pieces->cells && pieces->claims[cursor->cell] == LATER_CELL)
        cursor->cell++;
    if (cursor->cell == pieces->cells)
        return false;
    const uint32_t cell = cursor->cell++;
    if (pieces->claims[cell] == FIRST_OF_GROUP)
        *piece = pieces_group(pieces, cursor->group++);
    else
        *piece = (Piece){cell, TILE_CELLS, pieces->labels[cell],
                         (Corner)(pieces->claims[cell] - FIRST_OF_TILE)};
    return true;
}
