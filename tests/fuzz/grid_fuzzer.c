#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_checker((Question){.format = &format_grid}, data, size);
    fuzz_checker(several_boards(&format_grid, size), data, size);
    Question one_board = several_boards(&format_grid, size);
    one_board.board_count = 1;
    one_board.answers_each = false;
    fuzz_checker(one_board, data, size);
    return 0;
}
