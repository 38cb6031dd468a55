// Writes rows of values quickly, for grid, csv and tsv.
#include "emit/emit.h"

enum {
    FIELD_MAX = SPELLING_MAX + SEPARATOR_BYTES_MAX,
    SHORT_FIELD = 16,
    KEPT_FIELD = 32, // the longest that is worth remembering
    RECENT_FIELDS = 64,
    SPAN_CELLS = 1 << 16, // between looks at the sink
    STENCILED_CELLS_MIN = 4,
    LOW_DIGITS = 4,
    LOW_NUMBERS = 10000,
};

_Static_assert((STRETCH_CELLS_MAX + 1) * FIELD_MAX <= SINK_RESERVE_MAX,
               "a stretch fits a reservation");

// clang-format off
#define TEN(a, b, c) \
    {a, b, c, '0'}, {a, b, c, '1'}, {a, b, c, '2'}, {a, b, c, '3'}, {a, b, c, '4'}, \
    {a, b, c, '5'}, {a, b, c, '6'}, {a, b, c, '7'}, {a, b, c, '8'}, {a, b, c, '9'},
#define HUNDRED(a, b) \
    TEN(a, b, '0') TEN(a, b, '1') TEN(a, b, '2') TEN(a, b, '3') TEN(a, b, '4') \
    TEN(a, b, '5') TEN(a, b, '6') TEN(a, b, '7') TEN(a, b, '8') TEN(a, b, '9')
#define THOUSAND(a) \
    HUNDRED(a, '0') HUNDRED(a, '1') HUNDRED(a, '2') HUNDRED(a, '3') HUNDRED(a, '4') \
    HUNDRED(a, '5') HUNDRED(a, '6') HUNDRED(a, '7') HUNDRED(a, '8') HUNDRED(a, '9')

// "0000" to "9999".
static const char low_digits[LOW_NUMBERS][LOW_DIGITS] = {
    THOUSAND('0') THOUSAND('1') THOUSAND('2') THOUSAND('3') THOUSAND('4')
    THOUSAND('5') THOUSAND('6') THOUSAND('7') THOUSAND('8') THOUSAND('9')
};
// clang-format on

// A value as it is written, with the separator after it.
typedef struct {
    uint64_t value;
    size_t length;
    char text[KEPT_FIELD];
} SpelledField;

// Nearby tiles have nearby numbers. The `count` values from `field.value` on differ only in their
// last four digits, so each is two fixed-size copies: of the field, then of its digits.
typedef struct {
    SpelledField field;
    uint64_t count;
    const char (*digits)[LOW_DIGITS];
    size_t digits_at, high_digits;
} Stencil;

typedef struct {
    const View *view;
    const CellSyntax *syntax;
    Sink *sink;
    size_t separator_length;
    uint64_t left_in_row;
    Stencil stencil;
    SpelledField recent[RECENT_FIELDS]; // for short numbers and labels
} CellWriter;

static void cut_stencil(CellWriter *writer, const SpelledField *field, uint64_t number) {
    const uint64_t lowest = number < LOW_NUMBERS ? LOW_NUMBERS / 10 : 0;
    const size_t digits_end = writer->syntax->left_aligned
                                  ? number_digits(number)
                                  : field->length - writer->separator_length;
    writer->stencil = (Stencil){.field = *field,
                                .count = LOW_NUMBERS - lowest,
                                .digits = low_digits + lowest,
                                .digits_at = digits_end - LOW_DIGITS,
                                .high_digits = number_digits(number) - LOW_DIGITS};
    writer->stencil.field.value -= number % LOW_NUMBERS - lowest;
}

// A number with as many digits as the stencil's is padded alike, so only its high digits are new.
static void move_stencil(CellWriter *writer, uint64_t value) {
    Stencil *stencil = &writer->stencil;
    uint64_t number = 0;
    if (tiling_number(writer->view->tiling, writer->view->show, value, &number) &&
        number >= LOW_NUMBERS && number_digits(number / LOW_NUMBERS) == stencil->high_digits) {
        number_put(stencil->field.text + stencil->digits_at - stencil->high_digits,
                   number / LOW_NUMBERS);
        stencil->field.value = value - number % LOW_NUMBERS;
    }
}

static char *put_new_field(CellWriter *writer, uint64_t value, char *out) {
    const View *view = writer->view;
    Label label;
    tiling_text(view->tiling, view->show, value, &label);
    char *end = writer->syntax->spell(writer->syntax, &label, out);
    memcpy(end, writer->syntax->separator, writer->separator_length);
    end += writer->separator_length;

    SpelledField field = {.value = value, .length = (size_t)(end - out)};
    if (field.length > KEPT_FIELD)
        return end;
    memcpy(field.text, out, KEPT_FIELD);
    uint64_t number = 0;
    if (tiling_number(view->tiling, view->show, value, &number) && label.length >= LOW_DIGITS)
        cut_stencil(writer, &field, number);
    else
        writer->recent[value % RECENT_FIELDS] = field;
    return end;
}

// How far `value` is past the stencil's first. The subtraction is meant to wrap: with --first 1500,
// a stencil from 1000 starts at the value -500, and any value before a stencil is far past its end.
static inline uint64_t place_in(const Stencil *stencil, uint64_t value) {
    return value - stencil->field.value;
}

static inline bool covers(const Stencil *stencil, uint64_t value) {
    return place_in(stencil, value) < stencil->count;
}

static inline char *put_field(CellWriter *writer, uint64_t value, char *out) {
    const Stencil *stencil = &writer->stencil;
    if (stencil->high_digits > 0 && !covers(stencil, value))
        move_stencil(writer, value);
    if (covers(stencil, value)) {
        memcpy(out, stencil->field.text, KEPT_FIELD);
        memcpy(out + stencil->digits_at, stencil->digits[place_in(stencil, value)], LOW_DIGITS);
        return out + stencil->field.length;
    }
    const SpelledField *recent = &writer->recent[value % RECENT_FIELDS];
    if (recent->length == 0 || recent->value != value)
        return put_new_field(writer, value, out);
    memcpy(out, recent->text, KEPT_FIELD);
    return out + recent->length;
}

// The loop in which a large board spends its time: a whole stretch within a short stencil.
static char *put_stenciled(const Stencil *stencil, const Stretch *stretch, char *out) {
    // Locals, because a store through `out` might change anything else.
    const uint16_t *offsets = stretch->offsets;
    const uint64_t shift = place_in(stencil, stretch->base);
    const char(*digits)[LOW_DIGITS] = stencil->digits;
    const size_t digits_at = stencil->digits_at;
    const size_t length = stencil->field.length;
    const size_t count = stretch->count;
    char text[SHORT_FIELD];
    memcpy(text, stencil->field.text, SHORT_FIELD);
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++, out += length) {
        memcpy(out, text, SHORT_FIELD);
        memcpy(out + digits_at, digits[shift + offsets[i]], LOW_DIGITS);
    }
    return out;
}

static bool suits_stencil(CellWriter *writer, const Stretch *stretch) {
    const Stencil *stencil = &writer->stencil;
    if (stretch->count < STENCILED_CELLS_MIN)
        return false;
    if (!covers(stencil, stretch->base + stretch->least))
        move_stencil(writer, stretch->base + stretch->least);
    return covers(stencil, stretch->base + stretch->least) &&
           covers(stencil, stretch->base + stretch->most) && stencil->field.length <= SHORT_FIELD;
}

static void put_stretch(void *context, const Stretch *stretch) {
    CellWriter *writer = context;
    char *out = sink_reserve(writer->sink);
    if (suits_stencil(writer, stretch)) {
        out = put_stenciled(&writer->stencil, stretch, out);
    } else {
        for (size_t i = 0; i < stretch->count; i++)
            out = put_field(writer, stretch->base + stretch->offsets[i], out);
    }
    writer->left_in_row -= stretch->count;
    if (writer->left_in_row == 0) {
        out -= writer->separator_length;
        *out++ = '\n';
    }
    sink_commit(writer->sink, out);
}

void write_cells(const View *view, const CellSyntax *syntax, Sink *sink) {
    CellWriter writer = {.view = view,
                         .syntax = syntax,
                         .sink = sink,
                         .separator_length = strlen(syntax->separator)};
    const Window window = view->window;
    for (uint64_t row = 0; row < window.rows && sink_reached(sink, row, window.rows); row++) {
        writer.left_in_row = window.cols;
        while (writer.left_in_row > 0 && sink_ok(sink)) {
            const Cell start = {window.top + row, window_right(window) - writer.left_in_row};
            view->tiling->span(view->tiling, view->show, start,
                               (size_t)min_u64(writer.left_in_row, SPAN_CELLS), put_stretch,
                               &writer);
        }
    }
}

bool accepts_cells(const Page *page, Error *error) {
    const size_t cell_bytes = tiling_widest(page->view.tiling, page->view.show) + 1;
    return cells_within_limit(page, LOG2_TEXT_CELLS_MAX, cell_bytes, error);
}

bool words_lack_separator(const Conventions *conventions, const char *separator, bool quotes_names,
                          Error *error) {
    if (conventions->hole_mark != NULL &&
        slice_holds(slice_trim(slice_of(conventions->hole_mark)), slice_of(separator)))
        return FAIL(error, "--hole-mark '%s' holds the separator '%s'; choose another, such as X",
                    conventions->hole_mark, separator);
    for (uint32_t i = 0;
         conventions->names != NULL && !quotes_names && i < conventions->names->count; i++)
        if (slice_holds(interned(conventions->names, i), slice_of(separator)))
            return FAIL(error, "the name '%s' holds the separator '%s'; choose another",
                        excerpt(interned(conventions->names, i)).text, separator);
    return true;
}
