// Lists as languages print them: each innermost pair of brackets is a row.
#include <stdlib.h>
#include <string.h>

#include "read/dialects.h"

static const char opening[] = "[({";
static const char brackets[] = "[({})]";

bool may_have_brackets(const Rows *rows, Slice text) {
    (void)rows;
    return strpbrk(text.start, opening) != NULL;
}

static bool is_opening(char character) {
    return character != '\0' && strchr(opening, character) != NULL;
}

// The items of a list, or the part of them that is on one line, which may end in a comma.
static void add_items(Sheet *sheet, const char *start, size_t length) {
    char *copy = memcpy(allocate(length + 1, 1), start, length);
    const Slice items = slice_trim((Slice){copy, length});
    length = (size_t)(items.start - copy) + items.length - slice_ends_with(items, ",");
    copy[length] = '\0';
    add_fields(sheet, (Slice){copy, length});
    free(copy);
}

// Reads the list whose items start at `at`, on as many lines as it takes. Returns its closing
// bracket, or NULL if it has none.
static const char *read_list(Rows *rows, uint32_t *line, const char *at) {
    Sheet *sheet = rows->sheet;
    const size_t start = sheet->cells.count;
    for (const uint32_t first_line = *line;; at = sheet_line(sheet, ++*line).start) {
        const size_t length = strcspn(at, brackets);
        add_items(sheet, at, length);
        const bool wraps = at[length] == '\0' && sheet_is_open(sheet, *line + 1) &&
                           !may_have_brackets(rows, sheet_line(sheet, *line + 1)) &&
                           slice_trim(sheet_line(sheet, *line + 1)).length > 0;
        if (wraps)
            continue;
        if (sheet->cells.count > start)
            rows_add(rows, first_line, *line, start);
        return at[length] != '\0' ? at + length : NULL;
    }
}

// Outside the innermost lists there may be "array(" and ", dtype=int32)", but no number.
static bool has_number(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (is_digit(text[i]) && (i == 0 || !(is_letter(text[i - 1]) || is_digit(text[i - 1]))))
            return true;
    return false;
}

// Returns false if a number stands between or after them.
static bool read_lists(Rows *rows, uint32_t *line, const char *at) {
    while (at != NULL && *at != '\0') {
        const size_t length = strcspn(at + 1, brackets);
        if (is_opening(*at) && !is_opening(at[1 + length]))
            at = read_list(rows, line, at + 1);
        else if (has_number(at + 1, length))
            return false;
        else
            at += 1 + length;
    }
    return true;
}

// "[(1, 1), (1, 2), (2, 1)]" is the cells of one tile, not a board.
static bool are_cells_of_a_tile(const Rows *rows, size_t first) {
    const Board *board = rows->sheet->conventions->board;
    return rows->count - first == TILE_CELLS && rows->items[first].count == 2 &&
           (board == NULL || board->rows != TILE_CELLS);
}

uint32_t read_brackets(Rows *rows, uint32_t line, Slice text) {
    const char *at = strpbrk(text.start, opening);
    if (at == NULL) // a line that only closes a list is no row
        return text.start[strspn(text.start, " \t,;})]")] == '\0' &&
                       strpbrk(text.start, brackets) != NULL
                   ? 1
                   : read_fields(rows, line, text);
    // Only a list of lists may follow words or share a line: not "tile(0, 0)" nor "(0, 1) (1, 1)".
    const bool is_nested = is_opening(at[1 + strspn(at + 1, " ")]);
    const bool stands_alone =
        at == text.start + strspn(text.start, " \t,") && strpbrk(at + 1, opening) == NULL;
    const size_t first = rows->count;
    const size_t start = rows->sheet->cells.count;
    uint32_t last_line = line;
    if ((is_nested || stands_alone) && read_lists(rows, &last_line, at) &&
        !are_cells_of_a_tile(rows, first)) {
        if (rows->count > first)
            rows->items[first].is_first = is_nested;
    } else {
        rows->count = first;
        rows->sheet->cells.count = start;
        read_fields(rows, line, text);
    }
    return last_line - line + 1;
}
