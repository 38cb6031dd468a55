// The program that a first-year student writes, with one of the usual bugs if that is asked for.
// Usage: classroom BUG K ROW COL. It shares no code with src/.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE_MAX = 32 };

typedef struct {
    const char *bug;
    int32_t cells[2 * SIDE_MAX][2 * SIDE_MAX]; // with room for a call that strays
    int32_t counter;
} Program;

static bool has_bug(const Program *program, const char *name) {
    return strcmp(program->bug, name) == 0;
}

static void tile(Program *program, int32_t top, int32_t left, int32_t size, int32_t row,
                 int32_t col) {
    if (size == (has_bug(program, "early-base-case") ? 2 : 1))
        return;
    const int32_t number = program->counter++;
    const int32_t half = size / 2;
    const bool is_below = has_bug(program, "greater-than") ? row > top + half : row >= top + half;
    for (int32_t part = 0; part < 4; part++) {
        const int32_t down = part / 2;
        const int32_t right = part % 2;
        const int32_t inner_row = top + half - 1 + down;
        const int32_t inner_col = left + half - 1 + right;
        const bool has_hole = down == is_below && right == (col >= left + half);
        if (!has_hole)
            program->cells[inner_row][inner_col] =
                has_bug(program, "shared-counter") ? program->counter - 1 : number;
        if (part == 3 && has_bug(program, "missing-call"))
            continue;
        const int32_t part_left =
            part == 3 && has_bug(program, "wrong-origin") ? left : left + right * half;
        tile(program, top + down * half, part_left, half, has_hole ? row : inner_row,
             has_hole ? col : inner_col);
    }
}

int main(int argc, char **argv) {
    if (argc != 5)
        return 2;
    static Program program;
    program.bug = argv[1];
    program.counter = !has_bug(&program, "tiles-from-0");
    const int32_t side = 1 << strtol(argv[2], NULL, 10);
    const int32_t base = !has_bug(&program, "counts-from-0");
    const bool swaps = has_bug(&program, "swapped");
    tile(&program, 0, 0, side, (int32_t)strtol(argv[3 + swaps], NULL, 10) - base,
         (int32_t)strtol(argv[4 - swaps], NULL, 10) - base);
    for (int32_t row = 0; row < side; row++)
        for (int32_t col = 0; col < side; col++)
            printf("%3d%s", program.cells[row][col], col + 1 < side ? "" : "\n");
    return 0;
}
