// A count of up to 128 bits, which sticks at its largest value and does not wrap.
#ifndef UTIL_TALLY_H
#define UTIL_TALLY_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t high, low;
} Tally;

static inline void tally_add(Tally *sum, Tally more) {
    const uint64_t low = sum->low + more.low;
    const uint64_t carry = low < more.low;
    const bool overflows =
        more.high > UINT64_MAX - sum->high || (carry && sum->high + more.high == UINT64_MAX);
    *sum =
        overflows ? (Tally){UINT64_MAX, UINT64_MAX} : (Tally){sum->high + more.high + carry, low};
}

static inline bool tally_has_overflowed(Tally tally) {
    return (tally.high & tally.low) == UINT64_MAX;
}

typedef struct {
    char text[40];
} TallyText;

TallyText tally_text(Tally tally);

#endif
