#include "tiling/board.h"

#include "util/number.h"

Window board_surround(const Board *board, Window window) {
    const uint64_t top = window.top - (window.top > 0);
    const uint64_t left = window.left - (window.left > 0);
    return (Window){top, left, min_u64(window_bottom(window) + 1, board->rows) - top,
                    min_u64(window_right(window) + 1, board->cols) - left};
}

uint64_t tiles_in(uint64_t rows, uint64_t cols) {
    return rows / TILE_CELLS * cols + rows % TILE_CELLS * cols / TILE_CELLS;
}

uint64_t board_tiles(const Board *board) {
    return tiles_in(board->rows, board->cols);
}

bool board_exponent(const Board *board, uint32_t *k) {
    *k = floor_log2(board->rows);
    return board->rows == board->cols && is_power_of_two(board->rows);
}
