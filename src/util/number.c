#include "util/number.h"

#include <stdio.h>

static NumberStatus parse_decimals(Slice decimals) {
    bool zero = true;
    for (size_t i = 0; i < decimals.length; i++) {
        if (!is_digit(decimals.start[i]))
            return NUMBER_INVALID;
        zero = zero && decimals.start[i] == '0';
    }
    const bool may_group_thousands = decimals.length == 3;
    return zero && !may_group_thousands ? NUMBER_OK : NUMBER_FRACTION;
}

NumberStatus number_parse(Slice text, uint64_t *value) {
    const bool negative = text.length > 0 && text.start[0] == '-';
    if (negative || (text.length > 0 && text.start[0] == '+'))
        text = slice_from(text, 1);

    uint64_t magnitude = 0;
    bool too_large = false;
    size_t digits = 0;
    for (; digits < text.length && is_digit(text.start[digits]); digits++) {
        const uint64_t digit = (uint64_t)(text.start[digits] - '0');
        too_large = too_large || magnitude > (UINT64_MAX - digit) / 10;
        magnitude = magnitude * 10 + digit;
    }
    *value = too_large ? UINT64_MAX : magnitude;

    if (digits == 0 || (digits < text.length && text.start[digits] != '.'))
        return NUMBER_INVALID;
    if (digits < text.length) {
        const NumberStatus decimals = parse_decimals(slice_from(text, digits + 1));
        if (decimals != NUMBER_OK)
            return decimals;
    }
    if (negative && *value != 0)
        return NUMBER_NEGATIVE;
    return too_large ? NUMBER_TOO_LARGE : NUMBER_OK;
}

bool number_is_integer(Slice text) {
    const size_t sign = text.length > 0 && text.start[0] == '-' ? 1 : 0;
    for (size_t i = sign; i < text.length; i++)
        if (!is_digit(text.start[i]))
            return false;
    return text.length > sign;
}

size_t number_digits(uint64_t value) {
    size_t digits = 1;
    for (uint64_t bound = 10; digits < DIGITS_MAX && value >= bound; bound *= 10)
        digits++;
    return digits;
}

char *number_put(char *out, uint64_t value) {
    char *const end = out + number_digits(value);
    for (char *digit = end; digit > out; value /= 10)
        *--digit = (char)('0' + value % 10);
    return end;
}

ByteSize byte_size(double bytes) {
    static const char *const units[] = {"bytes", "kB", "MB", "GB", "TB", "PB", "EB"};
    size_t unit = 0;
    for (; bytes >= 1000 && unit + 1 < COUNT_OF(units); unit++)
        bytes /= 1000;
    ByteSize size;
    snprintf(size.text, sizeof size.text, "%.*f %s", unit > 0 && bytes < 10, bytes, units[unit]);
    return size;
}
