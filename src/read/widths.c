// Fields that touch, cut by their width. A width of 1 is one character to a cell.
#include <string.h>

#include "read/dialects.h"

bool may_touch(const Rows *rows, Slice text) {
    if (rows->field_width == 1 || rows->sheet->hole_mark == TOKEN_EMPTY)
        return true;
    for (size_t i = 0, run = 0; i < text.length; i++) {
        run = is_digit(text.start[i]) || text.start[i] == '-' ? run + 1 : 0;
        if (run > rows->field_width)
            return true;
    }
    return false;
}

static Slice next_field(const Rows *rows, Slice text) {
    const size_t bytes =
        rows->field_width == 1 ? text_first_character(text).bytes : rows->field_width;
    return (Slice){text.start, (size_t)min_u64(bytes, text.length)};
}

// Within a row only the hole may be blank, unless blanks are the user's mark. Fields of
// several characters are numbers, again but for the hole.
static bool add_fixed_fields(const Rows *rows, Slice text) {
    Sheet *sheet = rows->sheet;
    size_t inner_blanks = 0;
    size_t words = 0;
    bool has_begun = false;
    while (text.length > 0 && text.start[text.length - 1] == ' ')
        text.length--;
    for (size_t count = 0; text.length > 0 && count <= ROW_CELLS_MAX; count++) {
        const Slice field = next_field(rows, text);
        const Slice word = slice_trim(field);
        inner_blanks += has_begun && word.length == 0;
        has_begun = has_begun || word.length > 0;
        words += rows->field_width > 1 && word.length > 0 && !number_is_integer(word) &&
                 word.start[0] != '.';
        if (words > 1 || (inner_blanks > 1 && sheet->hole_mark != TOKEN_EMPTY) ||
            memchr(word.start, ' ', word.length) != NULL)
            return false;
        sheet_add(sheet, token_of(&sheet->tokens, word));
        text = slice_from(text, field.length);
    }
    return true;
}

uint32_t read_widths(Rows *rows, uint32_t line, Slice text) {
    Sheet *sheet = rows->sheet;
    const size_t start = sheet->cells.count;
    // |AABB|
    const Slice trimmed = slice_trim(text);
    if (trimmed.length > 2 && trimmed.start[0] == '|' && slice_ends_with(trimmed, "|"))
        text = (Slice){trimmed.start + 1, trimmed.length - 2};
    const bool has_separators = memchr(text.start, ',', text.length) != NULL ||
                                memchr(text.start, '\t', text.length) != NULL;
    uint64_t ignored = 0;
    const bool is_fraction = (rows->field_width > 1 || slice_starts_with(trimmed, "0.0")) &&
                             number_parse(trimmed, &ignored) == NUMBER_FRACTION;
    if (has_separators || is_fraction || !add_fixed_fields(rows, text))
        sheet->cells.count = start;
    rows_add(rows, line, line, start);
    return 1;
}
