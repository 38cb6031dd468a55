// String interning, in a hash table with linear probing.
#include <sys/random.h>
#include <unistd.h>

#include "util/util.h"

// A slot holds a string's index plus one, under some bits of its hash; a free slot is 0.
enum { INDEX_BITS = 26, SEEDED_SLOTS = 512 };
#define INDEX_MASK ((UINT32_C(1) << INDEX_BITS) - 1)

// FNV-1a from a seed, then mixed so that every bit reaches the table index.
static uint32_t hash_of(const Interner *set, Slice text) {
    uint64_t hash = set->seed;
    for (size_t i = 0; i < text.length; i++)
        hash = (hash ^ (uint8_t)text.start[i]) * UINT64_C(0x100000001b3);
    return (uint32_t)random_next(&hash);
}

static size_t start_of(const Interner *set, uint32_t index) {
    return index > 0 ? set->ends[index - 1] : 0;
}

Slice interned(const Interner *set, uint32_t index) {
    const size_t start = start_of(set, index);
    return (Slice){set->bytes + start, set->ends[index] - start};
}

static void double_slots(Interner *set) {
    set->slot_count = set->slot_count > 0 ? 2 * set->slot_count : 64;
    // A secret seed keeps a contestant from choosing words that collide.
    if (set->slot_count == SEEDED_SLOTS && getentropy(&set->seed, sizeof set->seed) != 0)
        set->seed = (uintptr_t)set->slots;
    free(set->slots);
    set->slots = allocate(set->slot_count, sizeof *set->slots);
    for (uint32_t index = 0; index < set->count; index++) {
        const uint32_t hash = hash_of(set, interned(set, index));
        size_t at = hash & (set->slot_count - 1);
        while (set->slots[at] != 0)
            at = (at + 1) & (set->slot_count - 1);
        set->slots[at] = (hash & ~INDEX_MASK) | (index + 1);
    }
}

static bool slot_holds(const Interner *set, uint32_t slot, Slice text, uint32_t hash) {
    const bool has_same_hash = (slot & ~INDEX_MASK) == (hash & ~INDEX_MASK);
    return has_same_hash && slice_equals(interned(set, (slot & INDEX_MASK) - 1), text);
}

// The slot that holds `text`, or the free one where it would go.
static size_t find_slot(const Interner *set, Slice text, uint32_t hash) {
    size_t at = hash & (set->slot_count - 1);
    while (set->slots[at] != 0 && !slot_holds(set, set->slots[at], text, hash))
        at = (at + 1) & (set->slot_count - 1);
    return at;
}

bool interner_find(const Interner *set, Slice text, uint32_t *index) {
    const uint32_t slot = set->count > 0 ? set->slots[find_slot(set, text, hash_of(set, text))] : 0;
    *index = slot != 0 ? (slot & INDEX_MASK) - 1 : UINT32_MAX;
    return slot != 0;
}

uint32_t intern(Interner *set, Slice text) {
    if (set->count >= set->slot_count / 4 * 3)
        double_slots(set);
    const uint32_t hash = hash_of(set, text);
    const size_t at = find_slot(set, text, hash);
    if (set->slots[at] != 0)
        return (set->slots[at] & INDEX_MASK) - 1;

    const size_t start = start_of(set, set->count);
    if (set->count + 1 == INDEX_MASK || text.length > UINT32_MAX - start)
        out_of_memory();
    set->bytes = grow(set->bytes, &set->bytes_capacity, start + text.length, 1);
    set->ends = grow(set->ends, &set->ends_capacity, (size_t)set->count + 1, sizeof *set->ends);
    memcpy(set->bytes + start, text.start, text.length);
    set->ends[set->count] = (uint32_t)(start + text.length);
    set->slots[at] = (hash & ~INDEX_MASK) | (set->count + 1);
    return set->count++;
}

void interner_release(Interner *set) {
    free(set->bytes);
    free(set->ends);
    free(set->slots);
    *set = (Interner){0};
}
