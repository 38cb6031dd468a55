#include "cli/fields.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "util/number.h"

static const char *const names[] = {"K", "SIZE", "ROW", "COL", "Y", "X", NULL};

typedef enum { MEANS_SIZE, MEANS_ROW, MEANS_COL } Meaning;

static Meaning meaning_of(Field field) {
    if (field == FIELD_K || field == FIELD_SIZE)
        return MEANS_SIZE;
    return field == FIELD_ROW || field == FIELD_Y ? MEANS_ROW : MEANS_COL;
}

// Where the field with that meaning stands, or `count`.
static size_t position_of(const Fields *fields, Meaning meaning) {
    size_t position = 0;
    while (position < fields->count && meaning_of(fields->items[position]) != meaning)
        position++;
    return position;
}

Field field_named(Slice name) {
    const int field = slice_is(name, "column") ? FIELD_COL : slice_find(name, names);
    return field >= 0 ? (Field)field : FIELD_UNKNOWN;
}

bool fields_add(Fields *fields, Field field) {
    if (field == FIELD_UNKNOWN || position_of(fields, meaning_of(field)) < fields->count)
        return false;
    fields->items[fields->count++] = field;
    return true;
}

bool fields_are_complete(const Fields *fields) {
    return position_of(fields, MEANS_SIZE) < fields->count && fields->count != 2;
}

bool fields_parse(Fields *fields, Slice list, Error *error) {
    *fields = (Fields){0};
    for (Slice name; slice_next_item(&list, &name);) {
        if (slice_is(name, "count") && fields->count == 0 && !fields->counted)
            fields->counted = true;
        else if (field_named(name) == FIELD_UNKNOWN)
            return FAIL(
                error,
                "'%s' is not a field here; they are k, size, row, col, x, y and a leading count",
                excerpt(name).text);
        else if (!fields_add(fields, field_named(name)))
            return FAIL(error,
                        "'%s' says again what an earlier field says; x is col, y is row, and "
                        "size stands for k",
                        excerpt(name).text);
    }
    return fields_are_complete(fields) ||
           FAIL(error, "name k or size, and both row and col or neither, as in size,row,col");
}

Field fields_size(const Fields *fields) {
    return fields->items[position_of(fields, MEANS_SIZE)];
}

void fields_drop_hole(Fields *fields) {
    fields->items[0] = fields_size(fields);
    fields->count = 1;
}

FieldUsage fields_usage(const Fields *fields, size_t start) {
    FieldUsage usage = {""};
    for (size_t i = start, used = 0; i < fields->count; i++, used = strlen(usage.text))
        snprintf(usage.text + used, sizeof usage.text - used, "%s%s", used > 0 ? " " : "",
                 names[fields->items[i]]);
    return usage;
}

// Reads "AxB".
static bool parse_dimensions(Slice text, uint64_t *rows, uint64_t *cols) {
    static const char *const crosses[] = {"x", "X", "×"};
    const size_t digits = leading_digits(text);
    for (size_t i = 0; i < COUNT_OF(crosses) && digits < text.length; i++) {
        if (!slice_starts_with(slice_from(text, digits), crosses[i]))
            continue;
        const Slice second = slice_from(text, digits + strlen(crosses[i]));
        return number_parse((Slice){text.start, digits}, rows) != NUMBER_INVALID &&
               number_parse(second, cols) != NUMBER_INVALID && number_is_integer(second) &&
               second.start[0] != '-';
    }
    return false;
}

bool looks_numeric(Slice text) {
    uint64_t ignored = 0;
    return number_parse(text, &ignored) != NUMBER_INVALID ||
           parse_dimensions(text, &ignored, &ignored);
}

bool looks_like_operand(Slice text) {
    const size_t digits = leading_digits(text);
    return looks_numeric(text) ||
           (digits > 0 && digits + 1 < text.length && text.start[digits] == '-' &&
            digits + 1 + leading_digits(slice_from(text, digits + 1)) == text.length);
}

static bool is_side(uint64_t side) {
    return is_power_of_two(side) && side <= side_of(K_MAX);
}

static bool refuse_sides(Slice text, uint64_t side, Error *error) {
    const uint64_t below = side_of((uint32_t)min_u64(floor_log2(side), K_MAX - 1));
    return FAIL(error,
                "size %s does not work: a board is a square whose side is a power of two up to "
                "2^32, such as %" PRIu64 "x%" PRIu64 " or %" PRIu64 "x%" PRIu64,
                excerpt(text).text, below, below, 2 * below, 2 * below);
}

static bool refuse_exponent(Slice text, NumberStatus status, uint64_t value, Error *error) {
    if (status != NUMBER_OK && status != NUMBER_TOO_LARGE)
        return FAIL(error, "K '%s' is not a whole number from 0 to %d; an 8x8 board is 3 or 8x8",
                    excerpt(text).text, K_MAX);
    const uint64_t side = is_side(value) ? value : 8;
    return FAIL(error,
                "K %s is above %d: K is the exponent, and a %" PRIu64 "x%" PRIu64
                " board is %" PRIu32 " or %" PRIu64 "x%" PRIu64 " (or use --fields size,row,col)",
                excerpt(text).text, K_MAX, side, side, floor_log2(side), side, side);
}

static bool parse_size(Field field, Slice text, uint32_t *k, Error *error) {
    uint64_t value = 0;
    uint64_t cols = 0;
    if (parse_dimensions(text, &value, &cols)) {
        *k = floor_log2(value);
        return (value == cols && is_side(value)) || refuse_sides(text, min_u64(value, cols), error);
    }
    const NumberStatus status = number_parse(text, &value);
    if (field == FIELD_K) {
        *k = (uint32_t)value;
        return (status == NUMBER_OK && value <= K_MAX) ||
               refuse_exponent(text, status, value, error);
    }
    *k = floor_log2(value);
    return (status == NUMBER_OK && is_side(value)) || refuse_sides(text, value, error);
}

static bool parse_coordinate(const char *name, Slice text, uint64_t base, uint64_t side,
                             uint64_t *value, Error *error) {
    const NumberStatus status = number_parse(text, value);
    if (status == NUMBER_OK && *value - base < side)
        return true;
    if (status >= NUMBER_DOUBTFUL)
        error_set(error, "%s '%s' is not a whole number", name, excerpt(text).text);
    else
        error_set(error, "%s %s is off the board", name, excerpt(text).text);
    error_append(error,
                 "; the %ss of the %" PRIu64 "x%" PRIu64 " board are %" PRIu64 " to %" PRIu64, name,
                 side, side, base, base + side - 1);
    if (status == NUMBER_OK && *value == (base == 1 ? 0 : side))
        error_append(error, "; to count from %d, use --base %d", base == 0, base == 0);
    return false;
}

bool fields_board(const Fields *fields, const Slice values[], Coordinates coordinates, Board *board,
                  Error *error) {
    uint32_t k = 0;
    if (!parse_size(fields_size(fields), values[position_of(fields, MEANS_SIZE)], &k, error))
        return false;
    const uint64_t side = side_of(k);
    const uint64_t base = coordinates.base;
    Cell numbers = {base, base};
    if (fields->count > 1 && !(parse_coordinate("row", values[position_of(fields, MEANS_ROW)], base,
                                                side, &numbers.row, error) &&
                               parse_coordinate("column", values[position_of(fields, MEANS_COL)],
                                                base, side, &numbers.col, error)))
        return false;
    *board = (Board){side, side, true, cell_from_user(coordinates, side, numbers)};
    return true;
}
