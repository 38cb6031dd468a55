// The benchmark's baseline, as a textbook has it: a stored board, and printf for each cell. For svg
// it stores nothing, and calls printf once for each tile.
// Usage: baseline K ROW COL grid|csv|svg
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

static void draw(size_t top, size_t left, size_t size, size_t row, size_t col) {
    static const char *const paths[] = {"v-1h1v2h-2v-1z", "h1v1h-2v-2h1z", "h-1v-1h2v2h-1z",
                                        "v1h-1v-2h2v1z"};
    if (size == 1)
        return;
    const size_t half = size / 2;
    const size_t lacks = (row >= top + half ? 2 : 0) + (col >= left + half ? 1 : 0);
    printf("<path d=\"M%zu %zu%s\"/>\n", left + half, top + half, paths[lacks]);
    for (size_t part = 0; part < 4; part++)
        draw(top + part / 2 * half, left + part % 2 * half, half,
             part == lacks ? row : top + half - 1 + part / 2,
             part == lacks ? col : left + half - 1 + part % 2);
}

int main(int argc, char **argv) {
    if (argc != 5)
        return 2;
    Board board = {.side = (size_t)1 << strtoul(argv[1], NULL, 10)};
    const size_t hole_row = strtoul(argv[2], NULL, 10) - 1;
    const size_t hole_col = strtoul(argv[3], NULL, 10) - 1;
    if (strcmp(argv[4], "svg") == 0) {
        printf("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %zu %zu\" fill=\"white\" "
               "stroke=\"black\" stroke-width=\"0.05\">\n",
               board.side, board.side);
        draw(0, 0, board.side, hole_row, hole_col);
        puts("</svg>");
        return 0;
    }
    board.cells = calloc(board.side * board.side, sizeof *board.cells);
    if (board.cells == NULL)
        return 2;
    cover(&board, 0, 0, board.side, hole_row, hole_col);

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
