// The benchmark's baseline, as a textbook has it: a stored board, and printf for each cell.
// Usage: baseline K ROW COL grid|csv
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int32_t *cells;
    size_t side;
    int32_t placed;
} Board;

static void cover(Board *board, size_t top, size_t left, size_t size, size_t row, size_t col) {
    if (size == 1)
        return;
    const int32_t tile = ++board->placed;
    const size_t half = size / 2;
    for (size_t down = 0; down < 2; down++) {
        for (size_t right = 0; right < 2; right++) {
            size_t taken_row = row;
            size_t taken_col = col;
            if ((row >= top + half) != down || (col >= left + half) != right) {
                taken_row = top + half - 1 + down;
                taken_col = left + half - 1 + right;
                board->cells[taken_row * board->side + taken_col] = tile;
            }
            cover(board, top + down * half, left + right * half, half, taken_row, taken_col);
        }
    }
}

int main(int argc, char **argv) {
    if (argc != 5)
        return 2;
    Board board = {.side = (size_t)1 << strtoul(argv[1], NULL, 10)};
    board.cells = calloc(board.side * board.side, sizeof *board.cells);
    if (board.cells == NULL)
        return 2;
    cover(&board, 0, 0, board.side, strtoul(argv[2], NULL, 10) - 1, strtoul(argv[3], NULL, 10) - 1);

    const int is_csv = strcmp(argv[4], "csv") == 0;
    const int width = snprintf(NULL, 0, "%d", board.placed);
    for (size_t row = 0; row < board.side; row++) {
        for (size_t col = 0; col < board.side; col++) {
            const int32_t tile = board.cells[row * board.side + col];
            const int is_last = col + 1 == board.side;
            if (is_csv)
                printf(is_last ? "%d\n" : "%d,", tile);
            else
                printf(is_last ? "%*d\n" : "%*d ", width, tile);
        }
    }
    free(board.cells);
    return 0;
}
