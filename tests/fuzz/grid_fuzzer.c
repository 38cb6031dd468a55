#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_checker((Question){.format = &format_grid}, data, size);
    fuzz_checker(several_boards(&format_grid, size), data, size);
    return 0;
}
