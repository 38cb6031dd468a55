#include "util/intern.h"

#include <stdlib.h>
#include <string.h>

#include "util/memory.h"

typedef struct InternSlot {
    uint32_t hash;
    uint32_t entry; // the string's index plus one; 0 in a free slot
} Slot;

// FNV-1a, folded so that its better high bits reach the table index.
static uint32_t hash_of(Slice text) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < text.length; i++)
        hash = (hash ^ (uint8_t)text.start[i]) * UINT64_C(0x100000001b3);
    return (uint32_t)(hash ^ (hash >> 32));
}

static void double_slots(Interner *set) {
    const size_t count = set->slot_count > 0 ? 2 * set->slot_count : 64;
    Slot *slots = allocate(count, sizeof *slots);
    for (size_t old = 0; old < set->slot_count; old++) {
        if (set->slots[old].entry == 0)
            continue;
        size_t at = set->slots[old].hash & (count - 1);
        while (slots[at].entry != 0)
            at = (at + 1) & (count - 1);
        slots[at] = set->slots[old];
    }
    free(set->slots);
    set->slots = slots;
    set->slot_count = count;
}

static size_t start_of(const Interner *set, uint32_t index) {
    return index > 0 ? set->ends[index - 1] : 0;
}

Slice interned(const Interner *set, uint32_t index) {
    const size_t start = start_of(set, index);
    return (Slice){set->bytes + start, set->ends[index] - start};
}

uint32_t intern(Interner *set, Slice text) {
    if (set->count >= set->slot_count / 4 * 3)
        double_slots(set);
    const uint32_t hash = hash_of(text);
    size_t at = hash & (set->slot_count - 1);
    for (; set->slots[at].entry != 0; at = (at + 1) & (set->slot_count - 1)) {
        if (set->slots[at].hash != hash)
            continue;
        const Slice known = interned(set, set->slots[at].entry - 1);
        if (known.length == text.length && memcmp(known.start, text.start, text.length) == 0)
            return set->slots[at].entry - 1;
    }

    const size_t start = start_of(set, set->count);
    set->bytes = grow(set->bytes, &set->bytes_capacity, start + text.length, 1);
    set->ends = grow(set->ends, &set->ends_capacity, (size_t)set->count + 1, sizeof *set->ends);
    memcpy(set->bytes + start, text.start, text.length);
    set->ends[set->count] = start + text.length;
    set->slots[at] = (Slot){hash, set->count + 1};
    return set->count++;
}

void interner_release(Interner *set) {
    free(set->bytes);
    free(set->ends);
    free(set->slots);
    *set = (Interner){0};
}
