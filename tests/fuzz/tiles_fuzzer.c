#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_checker(check_tile_list, &(Board){4, 4, true, {1, 2}}, data, size);
    return 0;
}
