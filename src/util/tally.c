#include "util/tally.h"

#include <string.h>

// Long division by 10, in halves of 32 bits.
static uint64_t take_digit(Tally *tally) {
    const uint64_t middle = tally->high % 10 << 32 | tally->low >> 32;
    const uint64_t bottom = middle % 10 << 32 | (tally->low & UINT32_MAX);
    *tally = (Tally){tally->high / 10, middle / 10 << 32 | bottom / 10};
    return bottom % 10;
}

TallyText tally_text(Tally tally) {
    TallyText result = {""};
    char *start = result.text + sizeof result.text - 1;
    do
        *--start = (char)('0' + take_digit(&tally));
    while ((tally.high | tally.low) != 0);
    memmove(result.text, start, strlen(start) + 1);
    return result;
}
