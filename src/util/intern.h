// A set of strings, each known by the order in which it was first added.
#ifndef UTIL_INTERN_H
#define UTIL_INTERN_H

#include <stdint.h>

#include "util/text.h"

// All zeros is the empty set.
typedef struct {
    uint32_t count;
    char *bytes;
    size_t bytes_capacity;
    uint32_t *ends; // where each string ends in `bytes`
    size_t ends_capacity;
    uint32_t *slots;
    size_t slot_count;
    uint64_t seed; // of the hash
} Interner;

// The index of `text`; a new string gets the old `count`. `text` must not point into the set.
uint32_t intern(Interner *set, Slice text);

// The same without adding; false if `text` is not in the set.
bool interner_find(const Interner *set, Slice text, uint32_t *index);

// Lasts until the next string is added.
Slice interned(const Interner *set, uint32_t index);

void interner_release(Interner *set);

#endif
