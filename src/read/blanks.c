// Holes that are left blank.
#include <string.h>

#include "read/steps.h"

#define NOWHERE UINT32_MAX

static bool overlap(const Splitter *a, Slice a_line, const Splitter *b, Slice b_line) {
    const size_t a_start = (size_t)(a->word.start - a_line.start);
    const size_t b_start = (size_t)(b->word.start - b_line.start);
    return a_start < b_start + b->word.length && b_start < a_start + a->word.length;
}

// The one word of `full` that has no word of `line` in its columns.
static uint32_t unmatched_column(const Separators *separators, Slice line, Slice full) {
    Splitter words = splitter_start(separators, line);
    Splitter columns = splitter_start(separators, full);
    uint32_t unmatched = NOWHERE;
    bool has_word = splitter_next(&words);
    for (uint32_t col = 0; splitter_next(&columns); col++) {
        if (has_word && overlap(&words, line, &columns, full))
            has_word = splitter_next(&words);
        else if (unmatched == NOWHERE)
            unmatched = col;
        else
            return NOWHERE;
    }
    return has_word ? NOWHERE : unmatched;
}

// Where labels are one space apart, a blank makes the only wide gap: "9 10 10   11".
static uint32_t only_wide_gap(const Separators *separators, Slice line, uint32_t count) {
    Splitter words = splitter_start(separators, line);
    uint32_t wide = NOWHERE;
    for (uint32_t col = 0; col <= count; col++) {
        splitter_next(&words);
        const size_t usual = col > 0 && col < count ? 1 : 0;
        if (words.gap.length == usual + 2 && wide == NOWHERE)
            wide = col;
        else if (words.gap.length != usual && col < count)
            return NOWHERE;
    }
    return wide;
}

static uint32_t place_of_blank(const Rows *rows, const Row *row, const Row *full) {
    const Sheet *sheet = rows->sheet;
    const Slice line = sheet_line(sheet, row->line);
    if (row->filled == 0 || row->strangers != full->strangers || full->count != row->count + 1 ||
        row->line == full->line || (row->count > 2 && counts_columns(rows, row)))
        return NOWHERE;
    if (rows->field_width > 0)
        return row->count;
    if (strpbrk(line.start, ",;\t") != NULL || row->filled < row->count)
        return NOWHERE;
    const uint32_t col = unmatched_column(&sheet->separators, line, sheet_line(sheet, full->line));
    const uint32_t wide = only_wide_gap(&sheet->separators, line, row->count);
    if (wide != NOWHERE && (wide < row->count || col == NOWHERE))
        return wide;
    return col == NOWHERE && sheet->hole_mark == TOKEN_EMPTY ? row->count : col;
}

bool restore_blank_holes(Rows *rows) {
    Sheet *sheet = rows->sheet;
    bool changed = false;
    const bool has_other_mark =
        sheet->conventions->hole_mark != NULL && sheet->hole_mark != TOKEN_EMPTY;
    for (size_t i = 0; i < rows->count && !has_other_mark; i++) {
        Row *row = &rows->items[i];
        uint32_t place = i + 1 < rows->count && row[1].pairs + row->pairs > 0
                             ? place_of_blank(rows, row, row + 1)
                             : NOWHERE;
        if (place == NOWHERE && i > 0 && !row[-1].is_altered && row[-1].pairs + row->pairs > 0)
            place = place_of_blank(rows, row, row - 1);
        if (place > row->count)
            continue;
        const Row short_row = *row;
        const size_t start = sheet->cells.count;
        for (uint32_t col = 0; col <= row->count; col++)
            sheet_add(sheet,
                      col == place ? TOKEN_EMPTY : row_cells(rows, row)[col - (col > place)]);
        row->start = (uint32_t)start;
        row->count++;
        // The input, "4 1 3", may line up with the board too.
        row->is_altered = rows_continue(rows, i) || (i > 0 && rows_continue(rows, i - 1));
        if (!row->is_altered)
            *row = short_row;
        changed = changed || row->is_altered;
    }
    return changed;
}
