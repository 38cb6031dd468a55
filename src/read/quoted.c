// Fields quoted as RFC 4180 has it, so that a label may hold a separator or a quote.
#include <stdlib.h>
#include <string.h>

#include "read/dialects.h"

bool may_be_quoted(const Rows *rows, Slice text) {
    (void)rows;
    return memchr(text.start, '"', text.length) != NULL;
}

static Slice unquote(Slice cell, char *out) {
    if (cell.length < 2 || cell.start[0] != '"' || cell.start[cell.length - 1] != '"')
        return cell;
    size_t length = 0;
    for (size_t i = 1; i + 1 < cell.length; i += cell.start[i] == '"' ? 2 : 1)
        out[length++] = cell.start[i];
    return (Slice){out, length};
}

uint32_t read_quoted(Rows *rows, uint32_t line, Slice text) {
    // A quote opens a field; in `Enter k: "1"` it does not.
    const char delimiter = split_delimiter(text);
    const char *quote = memchr(text.start, '"', text.length);
    const Slice before =
        slice_trim((Slice){text.start, quote != NULL ? (size_t)(quote - text.start) : 0});
    if (quote == NULL || (before.length > 0 && delimiter != ' ' && delimiter != '\t' &&
                          before.start[before.length - 1] != delimiter))
        return read_fields(rows, line, text);
    Sheet *sheet = rows->sheet;
    const size_t start = sheet->cells.count;
    char *spelling = allocate(text.length, 1);
    for (Slice cell; split_cell(&text, delimiter, &cell);)
        sheet_add(sheet, token_of(&sheet->tokens, unquote(slice_trim(cell), spelling)));
    free(spelling);
    rows_add(rows, line, line, start);
    return 1;
}
