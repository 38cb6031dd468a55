// Allocation that succeeds, or ends the program with a message and status 2.
#ifndef UTIL_MEMORY_H
#define UTIL_MEMORY_H

#include <stddef.h>

// Zero-filled.
void *allocate(size_t count, size_t size);

// Returns `array` with room for at least `needed` items, doubling `*capacity` as required.
void *grow(void *array, size_t *capacity, size_t needed, size_t size);

#endif
