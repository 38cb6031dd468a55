// Rows as they were meant: without the numbers of rows and columns, and with their blank holes.
#include "read/exact.h"
#include "read/rows.h"
#include "util/split.h"

// Holes that are left blank.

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

static uint32_t place_of_blank(const Rows *rows, const Row *row, const Row *full) {
    const Sheet *sheet = rows->sheet;
    const Slice line = sheet_line(sheet, row->line);
    const bool is_one_short =
        row->filled > 0 && row->count + 1 == full->count && row->non_labels == full->non_labels;
    // "0 1 2 3" over "0 2 2 3 3" is a header, which lacks only its corner.
    if (!is_one_short || row->line == full->line || (row->count > 2 && counts_columns(rows, row)))
        return NOWHERE;
    // Fields that touch keep their blanks, but for one at the end: "455" under "4115".
    if (rows->field_width > 0)
        return row->count;
    // Delimiters would have shown it as an empty field: "2,1,,3".
    if (strpbrk(line.start, ",;\t") != NULL || row->filled < row->count)
        return NOWHERE;
    // " 2  1     3" under " 2  2  3  3"
    const Slice full_line = sheet_line(sheet, full->line);
    const uint32_t col = unmatched_column(&sheet->separators, line, full_line);
    // Where labels are one space apart, columns do not line up, but the blank makes a wide gap:
    // "9 9   10" under "10 10 11 11".
    const uint64_t wide = column_of_blank(line, full_line);
    if (wide != NO_COLUMN && (wide < row->count || col == NOWHERE))
        return (uint32_t)wide;
    // With no gap to see, the user's blank mark is at the end: "4 4 5".
    return col == NOWHERE && sheet->hole_mark == TOKEN_EMPTY ? row->count : col;
}

bool restore_blank_holes(Rows *rows) {
    Sheet *sheet = rows->sheet;
    bool changed = false;
    const bool has_other_mark =
        sheet->conventions->hole_mark != NULL && sheet->hole_mark != TOKEN_EMPTY;
    for (size_t i = 0; i < rows->count && !has_other_mark; i++) {
        Row *row = &rows->items[i];
        // The row below shows the columns, or for the last row, "4 4   5", the one above.
        uint32_t place = i + 1 < rows->count && row[1].pairs + row->pairs > 0
                             ? place_of_blank(rows, row, row + 1)
                             : NOWHERE;
        if (place == NOWHERE && i > 0 && !row[-1].is_altered && row[-1].pairs + row->pairs > 0)
            place = place_of_blank(rows, row, row - 1);
        if (place > row->count)
            continue;
        const Row short_row = *row;
        const size_t start = sheet->cells.count;
        for (uint32_t col = 0, copied = 0; col <= row->count; col++)
            sheet_add(sheet, col == place ? TOKEN_EMPTY : row_cells(rows, row)[copied++]);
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

// Row numbers and column numbers.

#define NO_ORDINAL INT64_MIN

// Letters count apart from numbers, so that "B" does not follow "0".
static const int64_t LETTERS = INT64_C(1) << 32;

// 3 for "3", "3:" and "row3", and LETTERS + 3 for "D".
static int64_t ordinal_of(const Tokens *tokens, Token token) {
    if (token < TOKEN_INTERNED)
        return token;
    Slice word = token_spelling(tokens, token);
    const bool is_one_character = word.length == 1 || (word.length == 2 && word.start[1] == ':');
    if (is_one_character && is_letter(word.start[0]))
        return LETTERS + word.start[0] - (is_upper(word.start[0]) ? 'A' : 'a');
    while (word.length > 0 && !is_digit(word.start[0]))
        word = slice_from(word, 1);
    uint64_t number = 0;
    const bool is_number =
        token_form(tokens, token) != FORM_FRACTION && token != TOKEN_MINUS_ONE &&
        number_parse((Slice){word.start, leading_digits(word)}, &number) == NUMBER_OK;
    return is_number && number < TOKEN_INTERNED ? (int64_t)number : NO_ORDINAL;
}

// How many cells there are from `first` on, if they count up; otherwise 0.
static uint32_t counted_from(const Rows *rows, const Row *row, uint32_t first) {
    int64_t next = NO_ORDINAL;
    uint32_t counted = 0;
    for (uint32_t i = first; i < row->count; i++) {
        if (row_cells(rows, row)[i] == TOKEN_EMPTY)
            continue;
        const int64_t ordinal = ordinal_of(&rows->sheet->tokens, row_cells(rows, row)[i]);
        // "0 1 2 3", "1 2 3 4" or "A B C D"
        if (counted++ == 0 && ordinal % LETTERS <= 1)
            next = ordinal;
        // With a character to a column, only the last digit fits: "0123456789012345".
        const bool is_last_digit = next < LETTERS && ordinal == next % 10;
        if (next == NO_ORDINAL || (ordinal != next && !is_last_digit))
            return 0;
        next++;
    }
    return counted;
}

bool counts_columns(const Rows *rows, const Row *row) {
    return row->pairs == 0 && (counted_from(rows, row, 0) >= 2 || counted_from(rows, row, 1) >= 3);
}

// "Row 3 :" is a word, the number, and a mark after it. With a second word it is a log: "put 3 on".
typedef struct {
    uint32_t number_at, length;
    int64_t direction;
} RowHeader;

static int64_t number_of(const Rows *rows, const Row *row, RowHeader header) {
    return row->count > header.length
               ? ordinal_of(&rows->sheet->tokens, row_cells(rows, row)[header.number_at])
               : NO_ORDINAL;
}

// The header that two neighboring rows begin with. Its length is 0 if there is none.
static RowHeader header_of(const Rows *rows, const Row *row) {
    const Token *upper = row_cells(rows, row);
    const Token *lower = row_cells(rows, row + 1);
    const uint32_t room = (uint32_t)min_u64(row[0].count, row[1].count);
    RowHeader header = {0};
    // What both rows share before the number: "Row 1" and "Row 2", or ",1" and ",2".
    for (; header.number_at + 2 < room && header.number_at < 2; header.number_at++) {
        const Token word = upper[header.number_at];
        const bool is_no_cell = is_non_label(rows, word) || word == TOKEN_EMPTY;
        if (word != lower[header.number_at] || !is_no_cell)
            break;
    }
    // And after it: "1 :" and "2 :", or "1 ->" and "2 ->".
    for (header.length = header.number_at + 1; header.length + 2 < room; header.length++) {
        const Token word = upper[header.length];
        const bool is_mark =
            token_form(&rows->sheet->tokens, word) < FORM_WORD && is_non_label(rows, word);
        if (word != lower[header.length] || !is_mark)
            break;
    }
    const int64_t first = number_of(rows, row, header);
    const int64_t second = number_of(rows, row + 1, header);
    // A short line, "1 1", does not number the long one below it, "2 2 3 3".
    if (first == NO_ORDINAL || second == NO_ORDINAL || row[1].is_first ||
        row[0].count + 1 < row[1].count)
        return (RowHeader){0};
    header.direction = second - first;
    // Rows count up from 0 or 1, or down to it as on a chessboard: "8 ...", "7 ...".
    const bool counts_up = header.direction == 1 && first % LETTERS <= 1;
    const bool counts_down = header.direction == -1;
    return counts_up || counts_down ? header : (RowHeader){0};
}

// "Row 3:" twice is still a row, so that the board is seen to be wrong. Bare numbers must count.
static bool goes_on(const Rows *rows, const Row *row, RowHeader header) {
    const int64_t number = number_of(rows, row, header);
    if (number == NO_ORDINAL || row->gap > row[-1].gap)
        return false;
    const int64_t advance = (number - number_of(rows, row - 1, header)) * header.direction;
    if (advance < 0 || (advance != 1 && row->non_labels == 0))
        return false;
    for (uint32_t i = 0; i < header.length; i++)
        if (i != header.number_at && row_cells(rows, row)[i] != row_cells(rows, row - 1)[i])
            return false;
    return true;
}

// Rows that count: those from `first` up to `end` begin with `header`.
typedef struct {
    size_t first, end;
    RowHeader header;
    uint32_t seen_line; // plus one; one line may hold all the rows, so each is searched only once
    bool lists_cells;   // that line does
} NumberedRun;

// Moves on to the run after `*run`, which starts as all zeros. False if there is none.
static bool next_numbered_run(const Rows *rows, NumberedRun *run) {
    for (run->first = run->end; run->first + 1 < rows->count; run->first++) {
        const Row *top = &rows->items[run->first];
        // "Tile 1: (1, 1) (1, 2) (2, 1)"
        const char *line = sheet_line(rows->sheet, top->line).start;
        if (top->line + 1 != run->seen_line)
            run->lists_cells = strchr(line, '(') != strrchr(line, '(');
        run->seen_line = top->line + 1;
        // "0 1 2 3" is a header, though "1 ..." may follow it.
        if (run->lists_cells || (is_wide(top->count) && counts_columns(rows, top)))
            continue;
        run->header = header_of(rows, top);
        if (run->header.length == 0)
            continue;
        run->end = run->first + 2;
        while (run->end < rows->count && goes_on(rows, &rows->items[run->end], run->header))
            run->end++;
        // Rows that count down must reach 1 or 0: not "5 ...", "4 ...", "3 ...".
        const int64_t last = number_of(rows, &rows->items[run->end - 1], run->header);
        if (run->header.direction > 0 || last % LETTERS <= 1)
            return true;
    }
    return false;
}

// Whether `row` numbers just the columns of the numbered rows from `top` on.
static bool heads_columns(const Rows *rows, const Row *row, const Row *top, RowHeader header) {
    uint32_t cols = top[1].filled;
    for (uint32_t i = 0; i < header.length; i++)
        if (row_cells(rows, top + 1)[i] != TOKEN_EMPTY)
            cols--;
    if (cols < 2 || row->filled < cols || row->line == top->line)
        return false;
    uint32_t first = row->count;
    for (uint32_t seen = 0; seen < cols; first--)
        if (row_cells(rows, row)[first - 1] != TOKEN_EMPTY)
            seen++;
    // "1 2" over "1: 1 1"; or after a corner or a prompt, "r/c 1 2" or "Enter k: 1 2"
    const bool follows_words = row->non_labels > 0 && !row->has_keyword;
    const bool is_alone = row->filled == cols && row->pairs == 0;
    return (is_alone || follows_words) && counted_from(rows, row, first) == cols;
}

bool is_numbered_like_next(const Rows *rows, size_t index) {
    const Row *row = &rows->items[index];
    if (index + 1 == rows->count || row->count != row[1].count ||
        row->non_labels != row[1].non_labels)
        return false;
    return header_of(rows, row).length > 0;
}

void drop_column_headers(Rows *rows) {
    for (size_t i = 0; i + 2 < rows->count; i++) {
        Row *row = &rows->items[i];
        if (row->count < 2 || (row->pairs > 0 && row->non_labels == 0))
            continue;
        const RowHeader header = header_of(rows, row + 1);
        // "R0: 1 2" is a row of its own, above "R1: 1 1".
        if (header.length > 0 && !is_numbered_like_next(rows, i) &&
            heads_columns(rows, row, row + 1, header))
            *row = (Row){
                .line = row->line, .last_line = row->last_line, .gap = row->gap, .is_header = true};
    }
}

bool drop_row_headers(Rows *rows) {
    bool changed = false;
    for (NumberedRun run = {0}; next_numbered_run(rows, &run); changed = true) {
        for (size_t i = run.first; i < run.end; i++) {
            Row *row = &rows->items[i];
            row->start += run.header.length;
            row->count -= run.header.length;
            row->has_keyword = row->is_log = false;
            row->is_first = i == run.first;
            row->is_altered = true;
            rows_survey(rows, row);
        }
    }
    return changed;
}
