// Row numbers and column numbers.
#include "read/steps.h"

#define NO_ORDINAL INT64_MIN

// 3 for "3", "3:", "row3" and "D".
static int64_t ordinal_of(const Tokens *tokens, Token token) {
    if (token < TOKEN_INTERNED)
        return token;
    Slice word = token_spelling(tokens, token);
    if (word.length > 0 && is_letter(word.start[0]) &&
        (word.length == 1 || (word.length == 2 && word.start[1] == ':')))
        return word.start[0] - (is_upper(word.start[0]) ? 'A' : 'a');
    while (word.length > 0 && !is_digit(word.start[0]))
        word = slice_from(word, 1);
    uint64_t number = 0;
    const bool is_number =
        token_form(tokens, token) != FORM_FRACTION && token != TOKEN_MINUS_ONE &&
        number_parse((Slice){word.start, leading_digits(word)}, &number) == NUMBER_OK;
    return is_number && number < TOKEN_INTERNED ? (int64_t)number : NO_ORDINAL;
}

static bool counts_from(const Rows *rows, const Row *row, uint32_t first) {
    int64_t next = NO_ORDINAL;
    uint32_t counted = 0;
    for (uint32_t i = first; i < row->count; i++) {
        if (row_cells(rows, row)[i] == TOKEN_EMPTY)
            continue;
        const int64_t ordinal = ordinal_of(&rows->sheet->tokens, row_cells(rows, row)[i]);
        if (counted++ == 0 && (ordinal == 0 || ordinal == 1))
            next = ordinal;
        // With a character to a column, only the last digit fits.
        if (next == NO_ORDINAL || (ordinal != next && ordinal != next % 10))
            return false;
        next++;
    }
    return counted >= 2 + first;
}

bool counts_columns(const Rows *rows, const Row *row) {
    return row->pairs == 0 && (counts_from(rows, row, 0) || counts_from(rows, row, 1));
}

// "Row 3 :" is a word, the number, and a mark after it.
typedef struct {
    uint32_t number_at, length;
    int64_t step;
} Header;

static int64_t number_of(const Rows *rows, const Row *row, Header header) {
    return row->count > header.length
               ? ordinal_of(&rows->sheet->tokens, row_cells(rows, row)[header.number_at])
               : NO_ORDINAL;
}

// The header that two neighboring rows begin with. Its length is 0 if there is none.
static Header header_of(const Rows *rows, const Row *row) {
    const Token *upper = row_cells(rows, row);
    const Token *lower = row_cells(rows, row + 1);
    const uint32_t room = (uint32_t)min_u64(row[0].count, row[1].count);
    Header header = {0};
    while (header.number_at + 2 < room && header.number_at < 2 &&
           upper[header.number_at] == lower[header.number_at] &&
           (is_stranger(rows, upper[header.number_at]) || upper[header.number_at] == TOKEN_EMPTY))
        header.number_at++;
    header.length = header.number_at + 1;
    while (header.length + 2 < room && upper[header.length] == lower[header.length] &&
           is_stranger(rows, upper[header.length]))
        header.length++;
    const int64_t first = number_of(rows, row, header);
    const int64_t second = number_of(rows, row + 1, header);
    if (first == NO_ORDINAL || second == NO_ORDINAL || row[1].is_first)
        return (Header){0};
    header.step = second - first;
    // Rows count up from 0 or 1, or down.
    return (header.step == 1 && first <= 1) || header.step == -1 ? header : (Header){0};
}

// "Row 3:" twice is still a row, so that the board is seen to be wrong. Bare numbers must count.
static bool goes_on(const Rows *rows, const Row *row, Header header) {
    const int64_t number = number_of(rows, row, header);
    if (number == NO_ORDINAL || row->gap > row[-1].gap)
        return false;
    const int64_t steps = (number - number_of(rows, row - 1, header)) * header.step;
    if (steps < 0 || (steps != 1 && row->strangers == 0))
        return false;
    for (uint32_t i = 0; i < header.length; i++)
        if (i != header.number_at && row_cells(rows, row)[i] != row_cells(rows, row - 1)[i])
            return false;
    return true;
}

bool drop_row_headers(Rows *rows) {
    bool changed = false;
    for (size_t first = 0; first + 1 < rows->count; first++) {
        const Row *top = &rows->items[first];
        const Header header =
            counts_columns(rows, top) && top->count > 3 ? (Header){0} : header_of(rows, top);
        if (header.length == 0)
            continue;
        size_t end = first + 2;
        while (end < rows->count && goes_on(rows, &rows->items[end], header))
            end++;
        for (size_t i = first; i < end; i++) {
            Row *row = &rows->items[i];
            row->start += header.length;
            row->count -= header.length;
            row->is_log = false;
            row->is_first = i == first;
            row->is_altered = changed = true;
            rows_survey(rows, row);
        }
        first = end - 1;
    }
    return changed;
}
