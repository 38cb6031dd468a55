// Boards, windows, and the user's numbers for their cells.
#include "tiling/board.h"

#include "util/util.h"

static Window between(uint64_t top, uint64_t left, uint64_t bottom, uint64_t right) {
    return (Window){top, left, bottom - top, right - left};
}

Window windows_overlap(Window a, Window b) {
    return between(max_u64(a.top, b.top), max_u64(a.left, b.left),
                   min_u64(window_bottom(a), window_bottom(b)),
                   min_u64(window_right(a), window_right(b)));
}

Window windows_hull(Window a, Window b) {
    return between(min_u64(a.top, b.top), min_u64(a.left, b.left),
                   max_u64(window_bottom(a), window_bottom(b)),
                   max_u64(window_right(a), window_right(b)));
}

Window board_surround(const Board *board, Window window) {
    return windows_overlap(board_window(board),
                           between(subtract_capped(window.top, 1), subtract_capped(window.left, 1),
                                   window_bottom(window) + 1, window_right(window) + 1));
}

bool tile_has_cell_in(const Tile *tile, Window window) {
    Cell cells[TILE_CELLS];
    tile_cells(tile, cells);
    return window_holds(window, cells[0]) || window_holds(window, cells[1]) ||
           window_holds(window, cells[2]);
}

uint64_t tiles_in(uint64_t rows, uint64_t cols) {
    return rows / TILE_CELLS * cols + rows % TILE_CELLS * cols / TILE_CELLS;
}

bool board_has_marks(const Board *board) {
    if (board->region != NULL)
        return board->region->open_cells < board->rows * board->cols;
    return board->has_hole || board->cut_away.rows > 0;
}

Ground board_ground(const Board *board, Cell cell) {
    if (!window_holds(board_window(board), cell) || window_holds(board->cut_away, cell))
        return GROUND_OUTSIDE;
    if (board->region != NULL)
        return (Ground)board->region->grounds[cell.row * board->cols + cell.col];
    return board->has_hole && same_cell(cell, board->hole) ? GROUND_HOLE : GROUND_OPEN;
}

uint64_t board_tiles(const Board *board) {
    if (board->region != NULL)
        return board->region->open_cells / TILE_CELLS;
    return tiles_in(board->rows, board->cols) -
           tiles_in(board->cut_away.rows, board->cut_away.cols);
}

bool same_board(const Board *a, const Board *b) {
    const bool same_size = a->rows == b->rows && a->cols == b->cols;
    const bool same_outline =
        a->region == b->region && memcmp(&a->cut_away, &b->cut_away, sizeof(Window)) == 0;
    const bool same_hole =
        a->has_hole == b->has_hole && (!a->has_hole || same_cell(a->hole, b->hole));
    return same_size && same_outline && same_hole;
}

bool board_exponent(const Board *board, uint32_t *k) {
    *k = floor_log2(board->rows);
    return board->rows == board->cols && is_power_of_two(board->rows);
}

// These wrap as cell_moved does, so that row 0 of a board that counts from 1 converts back to 0.
static uint64_t flip(Coordinates coordinates, uint64_t rows, uint64_t row) {
    return coordinates.from_bottom ? rows - 1 - row : row;
}

Cell cell_to_user(Coordinates coordinates, uint64_t rows, Cell cell) {
    return (Cell){flip(coordinates, rows, cell.row) + coordinates.base,
                  cell.col + coordinates.base};
}

Cell cell_from_user(Coordinates coordinates, uint64_t rows, Cell numbers) {
    return (Cell){flip(coordinates, rows, numbers.row - coordinates.base),
                  numbers.col - coordinates.base};
}

Phrase cell_name(Coordinates coordinates, uint64_t rows, Cell cell) {
    const Cell numbers = cell_to_user(coordinates, rows, cell);
    return phrase("row %" PRIu64 ", column %" PRIu64, numbers.row, numbers.col);
}
