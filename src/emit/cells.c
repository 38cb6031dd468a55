#include "emit/cells.h"

#include <string.h>

#include "util/number.h"

enum {
    FIELD_MAX = SPELLING_MAX + SEPARATOR_BYTES_MAX,
    SHORT_FIELD = 16,
    KEPT_FIELD = 32, // the longest that is worth remembering
    RECENT_FIELDS = 64,
    SPAN_CELLS = 1024,
    LOW_DIGITS = 4,
    LOW_NUMBERS = 10000,
};

#define TEN(a, b, c)                                                                               \
    {a, b, c, '0'}, {a, b, c, '1'}, {a, b, c, '2'}, {a, b, c, '3'}, {a, b, c, '4'},                \
        {a, b, c, '5'}, {a, b, c, '6'}, {a, b, c, '7'}, {a, b, c, '8'}, {a, b, c, '9'},
#define HUNDRED(a, b)                                                                              \
    TEN(a, b, '0')                                                                                 \
    TEN(a, b, '1') TEN(a, b, '2') TEN(a, b, '3') TEN(a, b, '4') TEN(a, b, '5') TEN(a, b, '6')      \
        TEN(a, b, '7') TEN(a, b, '8') TEN(a, b, '9')
#define THOUSAND(a)                                                                                \
    HUNDRED(a, '0')                                                                                \
    HUNDRED(a, '1') HUNDRED(a, '2') HUNDRED(a, '3') HUNDRED(a, '4') HUNDRED(a, '5')                \
        HUNDRED(a, '6') HUNDRED(a, '7') HUNDRED(a, '8') HUNDRED(a, '9')

// "0000" to "9999".
static const char low_digits[LOW_NUMBERS][LOW_DIGITS] = {
    THOUSAND('0') THOUSAND('1') THOUSAND('2') THOUSAND('3') THOUSAND('4') THOUSAND('5')
        THOUSAND('6') THOUSAND('7') THOUSAND('8') THOUSAND('9')};

// A value as it is written, with the separator after it.
typedef struct {
    uint64_t value;
    size_t length;
    char text[KEPT_FIELD];
} Field;

// Nearby tiles have nearby numbers. The `count` values from `field.value` on differ only in their
// last four digits, so each is two fixed-size copies: of the field, then of its digits.
typedef struct {
    Field field;
    uint64_t count;
    const char (*digits)[LOW_DIGITS];
    size_t digits_at;
} Stencil;

typedef struct {
    const View *view;
    const CellSyntax *syntax;
    size_t separator_length;
    Stencil stencil;
    Field recent[RECENT_FIELDS]; // for short numbers and labels
} Writer;

static void cut_stencil(Writer *writer, const Field *field, uint64_t number) {
    const uint64_t lowest = number < LOW_NUMBERS ? LOW_NUMBERS / 10 : 0;
    writer->stencil = (Stencil){.field = *field,
                                .count = LOW_NUMBERS - lowest,
                                .digits = low_digits + lowest,
                                .digits_at = field->length - writer->separator_length - LOW_DIGITS};
    writer->stencil.field.value -= number % LOW_NUMBERS - lowest;
}

static char *put_new_field(Writer *writer, uint64_t value, char *out) {
    const View *view = writer->view;
    Label label;
    tiling_text(view->tiling, view->show, value, &label);
    char *end = writer->syntax->spell(writer->syntax, &label, out);
    memcpy(end, writer->syntax->separator, writer->separator_length);
    end += writer->separator_length;

    Field field = {.value = value, .length = (size_t)(end - out)};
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

// Writes values for as long as the stencil covers them, and returns how many it did.
// `copied` is a constant, which makes the first copy one or two instructions.
static inline size_t put_stenciled(const Stencil *shared, const uint64_t *values, size_t count,
                                   char **cursor, size_t copied) {
    const Stencil stencil = *shared; // stores through a char pointer cannot touch a local copy
    char *out = *cursor;
    size_t done = 0;
    for (; done < count && values[done] - stencil.field.value < stencil.count; done++) {
        const uint64_t low = values[done] - stencil.field.value;
        memcpy(out, stencil.field.text, copied);
        memcpy(out + stencil.digits_at, stencil.digits[low], LOW_DIGITS);
        out += stencil.field.length;
    }
    *cursor = out;
    return done;
}

static char *put_fields(Writer *writer, const uint64_t *values, size_t count, char *out) {
    const Stencil *stencil = &writer->stencil;
    for (size_t i = 0; i < count;) {
        const Field *recent = &writer->recent[values[i] % RECENT_FIELDS];
        if (values[i] - stencil->field.value < stencil->count) {
            i += stencil->field.length <= SHORT_FIELD
                     ? put_stenciled(stencil, values + i, count - i, &out, SHORT_FIELD)
                     : put_stenciled(stencil, values + i, count - i, &out, KEPT_FIELD);
        } else if (recent->value == values[i]) {
            memcpy(out, recent->text, KEPT_FIELD);
            out += recent->length;
            i++;
        } else {
            out = put_new_field(writer, values[i++], out);
        }
    }
    return out;
}

// How many cells are sure to fit in one reservation, with room for the last copy to overshoot.
static size_t cells_per_span(const Writer *writer) {
    const bool has_labels = writer->view->tiling->label != NULL;
    const size_t longest =
        has_labels ? FIELD_MAX
                   : (size_t)max_u64(writer->syntax->width, DIGITS_MAX) + writer->separator_length;
    size_t cells = SPAN_CELLS;
    while (cells * longest + FIELD_MAX > SINK_RESERVE_MAX)
        cells /= 2;
    return cells;
}

void write_cells(const View *view, const CellSyntax *syntax, Sink *sink) {
    Writer writer = {.view = view, .syntax = syntax, .separator_length = strlen(syntax->separator)};
    for (size_t i = 0; i < RECENT_FIELDS; i++)
        writer.recent[i].value = VALUE_OUTSIDE;
    const Window window = view->window;
    const size_t span = cells_per_span(&writer);
    uint64_t values[SPAN_CELLS];

    for (uint64_t row = 0; row < window.rows && sink_reached(sink, row, window.rows); row++) {
        for (uint64_t col = window.left; col < window_right(window) && sink_ok(sink);) {
            // Spans end on round columns, where the solver's blocks do.
            const size_t count =
                (size_t)min_u64(span - (col & (span - 1)), window_right(window) - col);
            view->tiling->read_span(view->tiling, view->show, (Cell){window.top + row, col}, count,
                                    values);
            char *out = put_fields(&writer, values, count, sink_reserve(sink));
            col += count;
            if (col == window_right(window)) {
                out -= writer.separator_length;
                *out++ = '\n';
            }
            sink_commit(sink, out);
        }
    }
}
