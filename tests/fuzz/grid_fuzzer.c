#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_checker((Conventions){0}, data, size);
    return 0;
}
