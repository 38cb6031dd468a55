// Whole numbers to and from text, and arithmetic that must not wrap.
#ifndef UTIL_NUMBER_H
#define UTIL_NUMBER_H

#include <stdint.h>

#include "util/text.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { DIGITS_MAX = 20 };

typedef enum {
    NUMBER_OK,
    NUMBER_NEGATIVE,
    NUMBER_TOO_LARGE,
    NUMBER_DOUBTFUL, // whole at face value
    NUMBER_FRACTION,
    NUMBER_INVALID,
} NumberStatus;

// Reads "3", "+3", "03", "3.0" or "1.024e+03" into its magnitude. What might be another number
// is doubtful: "3.000" is 3000 in much of the world, and "1.02e+03" may be 1024 rounded.
NumberStatus number_parse(Slice text, uint64_t *value);

// Reads "1-4".
bool number_parse_range(Slice text, uint64_t *first, uint64_t *last);

// Whether `text` is digits, with an optional minus sign.
bool number_is_integer(Slice text);

// How many digits `text` starts with.
size_t leading_digits(Slice text);

size_t number_digits(uint64_t value);

// Writes the digits, with no NUL, and returns their end.
char *number_put(char *out, uint64_t value);

// A number with no exponent, which TeX and PDF cannot read, and no trailing zeros.
typedef struct {
    char text[48];
} Decimal;

// `places` is at least 1.
Decimal decimal(double value, int places);

// "134 MB", for messages.
typedef struct {
    char text[24];
} ByteSize;

ByteSize byte_size(double bytes);

static inline uint64_t min_u64(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static inline uint64_t max_u64(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

static inline int compare_u64(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

void sort_u32(uint32_t *values, size_t count);

// The product, or UINT64_MAX if it does not fit.
static inline uint64_t multiply_capped(uint64_t a, uint64_t b) {
    return b != 0 && a > UINT64_MAX / b ? UINT64_MAX : a * b;
}

static inline bool is_power_of_two(uint64_t value) {
    return value != 0 && (value & (value - 1)) == 0;
}

// The largest k with 2^k <= value.
static inline uint32_t floor_log2(uint64_t value) {
    uint32_t k = 0;
    while (value >>= 1)
        k++;
    return k;
}

#endif
