#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_checker(
        (Conventions){.board = &(Board){.rows = 4, .cols = 4, .has_hole = true, .hole = {1, 2}},
                      .board_count = 1,
                      .from_tiles = true},
        data, size);
    return 0;
}
