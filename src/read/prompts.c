// Rows that share a line with words.
#include <stdlib.h>
#include <string.h>

#include "read/steps.h"

enum { PROMPTS_TRIED = 3 };

// Reads `part` of the line as the row at `index`, and keeps that if it fits the row on one side.
// A tile across the two proves it. So that no extra row hides behind a prompt, a full row of
// labels will also do, unless it may be a log or the input.
static bool try_part(Rows *rows, size_t index, Slice part, bool below) {
    const size_t cell_count = rows->sheet->cells.count;
    const size_t row_count = rows->count;
    const Row original = rows->items[index];
    const bool may_be_log = below ? is_within_log(rows, &rows->items[index]) : original.is_log;
    char *text = memcpy(allocate(part.length + 1, 1), part.start, part.length);
    const bool is_one_row = rows->dialect(rows, original.line, (Slice){text, part.length}) == 1 &&
                            rows->count == row_count + 1;
    free(text);
    rows->count = row_count;

    Row *row = &rows->items[index];
    if (is_one_row) {
        *row = rows->items[row_count];
        row->gap = original.gap;
        row->is_first = below;
        rows_survey(rows, row);
        const Row *other = below ? row + 1 : row - 1;
        const bool looks_like_row = is_plain(row) && other->strangers <= 1 && !other->is_log &&
                                    row->filled > TILE_CELLS && !may_be_log &&
                                    !counts_columns(rows, row) &&
                                    !could_be_echo(row_cells(rows, row), row->count, row->count);
        // "Row 2:" before a ragged row is no prompt, where other rows begin with "Row" too.
        const bool has_header = other->is_log && other->strangers == 2 && original.count > 0;
        const bool starts_alike =
            !has_header || (row->count > 0 && row_cells(rows, row)[0] == row_cells(rows, other)[0]);
        if (same_width(row, other) && starts_alike && (below || row->filled >= other->filled) &&
            row->strangers <= other->strangers + 1 &&
            (looks_like_row ||
             (below && has_header && row_cells(rows, &original)[0] != row_cells(rows, other)[0]) ||
             (below && row->filled > 2 ? rows_continue(rows, index)
                                       : rows_are_linked(rows, below ? index : index - 1))))
            return true;
    }
    *row = original;
    rows->sheet->cells.count = cell_count;
    return false;
}

static bool ends_prompt(Slice text) {
    return strchr(":?>=", text.start[text.length - 1]) != NULL || slice_ends_with(text, "[[") ||
           slice_ends_with(text, "：") || slice_ends_with(text, "？");
}

static bool is_wordy(char character) {
    return is_letter(character) || !is_ascii(character);
}

// Where the last word of two letters or more ends; or 0.
static size_t end_of_words(Slice line) {
    size_t end = line.length;
    while (end >= 2 && !(is_wordy(line.start[end - 1]) && is_wordy(line.start[end - 2])))
        end--;
    return end >= 2 ? end + strspn(line.start + end, ".!)") : 0;
}

static bool try_after(Rows *rows, size_t index, Slice line, size_t end, bool below) {
    const Slice rest = slice_from(line, end);
    return (rest.start[0] == ' ' && try_part(rows, index, slice_from(rest, 1), below)) ||
           try_part(rows, index, rest, below);
}

static bool try_after_prompts(Rows *rows, size_t index, Slice line, bool below) {
    size_t tried = 0;
    for (size_t end = line.length - 1; end > 0 && tried < PROMPTS_TRIED; end--) {
        if (!ends_prompt((Slice){line.start, end}))
            continue;
        if (try_after(rows, index, line, end, below))
            return true;
        tried++;
    }
    // With no mark to end the words, "Placed at (1, 1)" would do for a short row.
    const size_t end = end_of_words(line);
    return rows->items[below ? index + 1 : index - 1].filled > TILE_CELLS && end > 0 &&
           end < line.length && rows->items[index].strangers != 1 &&
           try_after(rows, index, line, end, below);
}

static bool try_before_words(Rows *rows, size_t index, Slice line) {
    size_t start = 0;
    while (start + 1 < line.length &&
           !(is_wordy(line.start[start]) && is_wordy(line.start[start + 1])))
        start++;
    // One bare word may be the hole's mark, in a row that is too long.
    const bool is_sentence =
        rows->items[index].strangers > 1 || !is_wordy(line.start[line.length - 1]);
    return is_sentence && start > 0 && is_space(line.start[start - 1]) && start + 1 < line.length &&
           try_part(rows, index, (Slice){line.start, start}, false);
}

static bool may_be_row(const Row *row) {
    return row->filled >= 2 && row->strangers <= 2 && 2U * row->strangers <= row->filled;
}

void cut_off_prompts(Rows *rows) {
    for (size_t i = 0; i < rows->count; i++) {
        const Row row = rows->items[i];
        if (is_plain(&row) || row.line != row.last_line || !sheet_is_open(rows->sheet, row.line))
            continue;
        const Slice line = sheet_line(rows->sheet, row.line);
        const bool has_row_below = i + 1 < rows->count && may_be_row(&rows->items[i + 1]) &&
                                   !(same_width(&row, &rows->items[i + 1]) &&
                                     (row.strangers != 1 || rows->items[i + 1].strangers > 0));
        if (has_row_below && try_after_prompts(rows, i, line, true))
            continue;
        const bool has_row_above = i > 0 && row.gap == 0 && may_be_row(&rows->items[i - 1]) &&
                                   rows->items[i - 1].filled > 2U * rows->items[i - 1].strangers &&
                                   !same_width(&row, &rows->items[i - 1]);
        if (has_row_above && !try_before_words(rows, i, line))
            try_after_prompts(rows, i, line, false);
    }
}
