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
    const int64_t other_col = (int64_t)col + right;
    const int64_t other = (int64_t)cell + down * (int64_t)pieces->cols + right;
    const bool is_on_grid = other_col >= 0 && other_col < pieces->cols && other < pieces->cells;
    return is_on_grid && pieces->labels[other] == pieces->labels[cell];
}

// Always true, so that it can end a test.
static inline bool claim_cells(Pieces *pieces, uint32_t cell, Corner lacks, uint32_t second,
                               uint32_t third) {
    pieces->claims[cell] = (uint8_t)(FIRST_OF_TILE + lacks);
    pieces->claims[second] = pieces->claims[third] = LATER_CELL;
    return true;
}

// Claims the L whose first cell (F) is `cell`, if its piece is one: two more cells (x) match, and
// none next to them (.) does. Nothing before `cell` can be in it.
//       F x .      F x .      F .            F .
//     . x .        . x .    . x x .      . x x .
//       .            .        . .          . .
static bool claim_tile(Pieces *pieces, uint32_t cell, uint32_t col) {
    const uint32_t under = cell + pieces->cols;
    const bool right = matches(pieces, cell, col, 0, 1);
    const bool below = matches(pieces, cell, col, 1, 0);
    const bool below_right = matches(pieces, cell, col, 1, 1);
    if (right && below) {
        const bool runs_on = below_right || matches(pieces, cell, col, 0, 2) ||
                             matches(pieces, cell, col, 1, -1) || matches(pieces, cell, col, 2, 0);
        return !runs_on && claim_cells(pieces, cell, BOTTOM_RIGHT, cell + 1, under);
    }
    if (right && below_right) {
        const bool runs_on = matches(pieces, cell, col, 0, 2) || matches(pieces, cell, col, 1, 2) ||
                             matches(pieces, cell, col, 2, 1);
        return !runs_on && claim_cells(pieces, cell, BOTTOM_LEFT, cell + 1, under + 1);
    }
    if (below && below_right) {
        const bool runs_on = matches(pieces, cell, col, 1, -1) ||
                             matches(pieces, cell, col, 1, 2) || matches(pieces, cell, col, 2, 0) ||
                             matches(pieces, cell, col, 2, 1);
        return !runs_on && claim_cells(pieces, cell, TOP_RIGHT, under, under + 1);
    }
    if (below && matches(pieces, cell, col, 1, -1)) {
        const bool runs_on = matches(pieces, cell, col, 1, -2) ||
                             matches(pieces, cell, col, 2, -1) || matches(pieces, cell, col, 2, 0);
        return !runs_on && claim_cells(pieces, cell, TOP_LEFT, under, under - 1);
    }
    return false;
}

Corner shape_of_label(const Sheet *sheet, Token label) {
    uint64_t shape = 0;
    return sheet_number(sheet, label, &shape) && shape >= 1 && shape <= CORNERS
               ? (Corner)(shape - 1)
               : CORNERS;
}

static bool claim_shape(Pieces *pieces, uint32_t cell, uint32_t col, Corner lacks) {
    // From a tile's first cell to its other two.
    static const struct {
        uint32_t down;
        int right;
    } steps[CORNERS][2] = {[TOP_LEFT] = {{1, -1}, {1, 0}},
                           [TOP_RIGHT] = {{1, 0}, {1, 1}},
                           [BOTTOM_LEFT] = {{0, 1}, {1, 1}},
                           [BOTTOM_RIGHT] = {{0, 1}, {1, 0}}};
    if (lacks == CORNERS)
        return false;
    uint32_t others[2];
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        const uint32_t down = steps[lacks][i].down;
        const int right = steps[lacks][i].right;
        others[i] = (uint32_t)((int64_t)cell + down * (int64_t)pieces->cols + right);
        if (!matches(pieces, cell, col, down, right) || pieces->claims[others[i]] != UNSEEN)
            return false;
    }
    return claim_cells(pieces, cell, lacks, others[0], others[1]);
}

// A flood fill.
static void claim_group(Pieces *pieces, uint32_t first, Stack *stack) {
    Group group = {first, 0};
    pieces->claims[first] = FIRST_OF_GROUP;
    for (APPEND(stack, first); stack->count > 0; group.size++) {
        const uint32_t cell = stack->items[--stack->count];
        uint32_t twins[4];
        // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a grid with a cell has a column
        const uint32_t twin_count = find_twins(pieces, cell, cell % pieces->cols, twins);
        for (uint32_t i = 0; i < twin_count; i++) {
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
            const bool may_be_tile = !token_is_blank(label) && label != TOKEN_UNMARKED_HOLE;
            const bool is_tile = by_shape
                                     ? claim_shape(&pieces, cell, col, shape_of_label(sheet, label))
                                     : may_be_tile && claim_tile(&pieces, cell, col);
            if (is_tile) {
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
