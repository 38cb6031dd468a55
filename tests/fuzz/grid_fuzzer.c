#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_checker(check_grids, NULL, data, size);
    return 0;
}
