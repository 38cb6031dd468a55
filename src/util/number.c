// Numbers to and from text.

#include "util/util.h"

size_t leading_digits(Slice text) {
    size_t digits = 0;
    while (digits < text.length && is_digit(text.start[digits]))
        digits++;
    return digits;
}

// Appends `digits` to `*value`; false if that passes 64 bits.
static bool append_digits(uint64_t *value, const char *digits, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uint64_t digit = (uint64_t)(digits[i] - '0');
        if (*value > (UINT64_MAX - digit) / 10) {
            *value = UINT64_MAX;
            return false;
        }
        *value = *value * 10 + digit;
    }
    return true;
}

// What follows the leading digits: ".0", or ".024e+03".
static NumberStatus parse_tail(Slice tail, uint64_t *value) {
    if (tail.start[0] == '.')
        tail = slice_from(tail, 1);
    const size_t decimals = leading_digits(tail);
    const Slice rest = slice_from(tail, decimals);
    uint64_t exponent = 0;
    if (rest.length > 0) {
        const bool is_exponent = rest.length >= 3 && slice_is((Slice){rest.start, 2}, "e+") &&
                                 leading_digits(slice_from(rest, 2)) == rest.length - 2;
        if (!is_exponent)
            return NUMBER_INVALID;
        append_digits(&exponent, rest.start + 2, rest.length - 2);
    }
    for (size_t i = (size_t)min_u64(exponent, decimals); i < decimals; i++)
        if (tail.start[i] != '0')
            return NUMBER_FRACTION;
    bool fits = append_digits(value, tail.start, (size_t)min_u64(exponent, decimals));
    for (uint64_t i = decimals; fits && *value != 0 && i < exponent; i++)
        fits = append_digits(value, "0", 1);
    if (!fits)
        return NUMBER_TOO_LARGE;
    const bool may_be_rounded = exponent > decimals;
    const bool may_group_thousands = decimals == 3 && rest.length == 0;
    return may_be_rounded || may_group_thousands ? NUMBER_DOUBTFUL : NUMBER_OK;
}

NumberStatus number_parse(Slice text, uint64_t *value) {
    const bool negative = text.length > 0 && text.start[0] == '-';
    if (negative || (text.length > 0 && text.start[0] == '+'))
        text = slice_from(text, 1);
    const size_t digits = leading_digits(text);
    *value = 0;
    const bool fits = append_digits(value, text.start, digits);
    if (digits == 0)
        return NUMBER_INVALID;
    const NumberStatus tail =
        digits < text.length ? parse_tail(slice_from(text, digits), value) : NUMBER_OK;
    if (tail >= NUMBER_DOUBTFUL)
        return tail;
    if (negative && *value != 0)
        return NUMBER_NEGATIVE;
    return fits ? tail : NUMBER_TOO_LARGE;
}

bool number_parse_range(Slice text, uint64_t *first, uint64_t *last) {
    const size_t digits = leading_digits(text);
    return digits + 1 < text.length && text.start[digits] == '-' &&
           is_digit(text.start[digits + 1]) &&
           number_parse((Slice){text.start, digits}, first) == NUMBER_OK &&
           number_parse(slice_from(text, digits + 1), last) == NUMBER_OK;
}

bool number_is_integer(Slice text) {
    const size_t sign = text.length > 0 && text.start[0] == '-' ? 1 : 0;
    return text.length > sign && sign + leading_digits(slice_from(text, sign)) == text.length;
}

size_t number_digits(uint64_t value) {
    size_t digits = 1;
    for (uint64_t bound = 10; digits < DIGITS_MAX && value >= bound; bound *= 10)
        digits++;
    return digits;
}

// Two digits at a time, which halves the divisions.
char *number_put(char *out, uint64_t value) {
    static const char pairs[] = "00010203040506070809101112131415161718192021222324"
                                "25262728293031323334353637383940414243444546474849"
                                "50515253545556575859606162636465666768697071727374"
                                "75767778798081828384858687888990919293949596979899";
    char *const end = out + number_digits(value);
    for (char *pair = end; value >= 10; value /= 100) {
        pair -= 2;
        memcpy(pair, pairs + 2 * (value % 100), 2);
    }
    if ((end - out) % 2 == 1)
        *out = (char)('0' + value);
    return end;
}

char *number_put_signed(char *out, int64_t value) {
    if (value < 0)
        *out++ = '-';
    return number_put(out, (uint64_t)imaxabs(value));
}

static int compare_u32(const void *a, const void *b) {
    return compare_u64(*(const uint32_t *)a, *(const uint32_t *)b);
}

void sort_u32(uint32_t *values, size_t count) {
    qsort(values, count, sizeof *values, compare_u32);
}

Phrase byte_size(double bytes) {
    static const char *const units[] = {"bytes", "kB", "MB", "GB", "TB", "PB", "EB"};
    size_t unit = 0;
    for (; bytes >= 1000 && unit + 1 < COUNT_OF(units); unit++)
        bytes /= 1000;
    const int places = unit > 0 && bytes < 10 ? 1 : 0;
    return phrase("%.*f %s", places, bytes, units[unit]);
}

Phrase decimal(double value, int places) {
    Phrase result = phrase("%.*f", places, value);
    size_t length = strlen(result.text);
    while (result.text[length - 1] == '0')
        length--;
    if (result.text[length - 1] == '.')
        length--;
    result.text[length] = '\0';
    return result;
}
