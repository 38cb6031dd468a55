#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_checker(
        (Question){.has_no_tiling = (const bool[]){false},
                   .boards = &(Board){.rows = 4, .cols = 4, .has_hole = true, .hole = {1, 2}},
                   .board_count = 1,
                   .format = &format_tiles},
        data, size);
    fuzz_checker(several_boards(&format_tiles, size), data, size);
    return 0;
}
