// Fields between separators.
#include <string.h>

#include "read/dialects.h"

static void add_empty(Sheet *sheet, size_t count) {
    for (size_t i = 0; i < count && i <= ROW_CELLS_MAX; i++)
        sheet_add(sheet, TOKEN_EMPTY);
}

// Nearly every row is short numbers with blanks, or one comma, between them. This takes as many of
// those as another such number follows, in one pass, and returns the rest of the text.
static Slice add_leading_numbers(Sheet *sheet, Slice text) {
    const char *rest = text.start;
    const char *at = rest + strspn(rest, " ");
    for (size_t count = 0; count < ROW_CELLS_MAX; count++) {
        const char *const digits = at;
        Token number = 0;
        for (; is_digit(*at); at++)
            number = number * 10 + (Token)(*at - '0');
        const char *const end = at;
        at += *at == ',' || *at == '\t';
        while (*at == ' ')
            at++;
        if (end == digits || end - digits > SMALL_DIGITS || at == end || !is_digit(*at))
            break;
        sheet_add(sheet, small_token(&sheet->tokens, number));
        rest = at;
    }
    return slice_from(text, (size_t)(rest - text.start));
}

void add_fields(Sheet *sheet, Slice text) {
    const size_t start = sheet->cells.count;
    if (sheet->conventions->hole_mark == NULL || strchr(sheet->conventions->hole_mark, ',') == NULL)
        text = add_leading_numbers(sheet, text);
    Splitter splitter = splitter_start(&sheet->separators, text);
    while (sheet->cells.count - start <= ROW_CELLS_MAX && splitter_next(&splitter)) {
        if (splitter.delimiters > 0)
            add_empty(sheet, splitter.delimiters - (sheet->cells.count > start));
        sheet_add(sheet, token_of(&sheet->tokens, splitter.word));
    }
    if (splitter.delimiters > 0)
        add_empty(sheet, splitter.delimiters + (sheet->cells.count == start));
}

uint32_t read_fields(Rows *rows, uint32_t line, Slice text) {
    const size_t start = rows->sheet->cells.count;
    // A table's left border has no field before it.
    const Slice trimmed = slice_trim(text);
    if (slice_starts_with(trimmed, "|") && slice_ends_with(trimmed, "|"))
        text = slice_from(text, (size_t)(trimmed.start - text.start) + 1);
    add_fields(rows->sheet, text);
    if (rows->sheet->cells.count > start)
        rows_add(rows, line, line, start);
    return 1;
}
