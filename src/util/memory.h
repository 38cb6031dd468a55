// Allocation that succeeds, or ends the program with a message and status 2.
#ifndef UTIL_MEMORY_H
#define UTIL_MEMORY_H

#include <stddef.h>

_Noreturn void out_of_memory(void);

// Zero-filled.
void *allocate(size_t count, size_t size);

// Returns `array` with room for at least `needed` items, doubling `*capacity` as required.
void *grow(void *array, size_t *capacity, size_t needed, size_t size);

// Adds an item to a struct that has `items`, `count` and `capacity`.
#define APPEND(list, ...)                                                                          \
    ((list)->items =                                                                               \
         grow((list)->items, &(list)->capacity, (list)->count + 1, sizeof *(list)->items),         \
     (list)->items[(list)->count++] = (__VA_ARGS__))

#endif
