// Allocation that cannot fail.
#include "util/util.h"

_Noreturn void out_of_memory(void) {
    error_print(&(Error){"out of memory"});
    exit(STATUS_TROUBLE);
}

static void *or_exit(void *memory) {
    if (memory == NULL)
        out_of_memory();
    return memory;
}

void *allocate(size_t count, size_t size) {
    return or_exit(calloc(count > 0 ? count : 1, size));
}

void *resize(void *array, size_t count, size_t size) {
    return or_exit(count <= SIZE_MAX / size ? realloc(array, count * size) : NULL);
}

void *grow(void *array, size_t *capacity, size_t needed, size_t size) {
    if (array != NULL && needed <= *capacity)
        return array;
    *capacity = *capacity * 2 > needed ? *capacity * 2 : needed + 16;
    return resize(array, *capacity, size);
}
