// Rows as they were meant: without prompts and row numbers, and with their blank holes.
#include "read/exact.h"
#include "read/rows.h"
#include "util/split.h"

// Rows that share a line with words.

enum { PROMPTS_TRIED = 3 };

// Whether `row`, which was cut from the line of `whole`, belongs with the row below or above it. A
// tile across the two proves it. So that no extra row hides behind a prompt, a full row of labels
// will also do, unless it may be a log or the input.
static bool fits_neighbor(const Rows *rows, size_t index, const Row *whole, bool below) {
    const Row *row = &rows->items[index];
    const Row *other = below ? row + 1 : row - 1;
    const Token *cells = row_cells(rows, row);
    const bool is_like_other =
        has_labels_like(rows, row, other) && other->non_labels <= 1 && !other->has_keyword;
    const bool is_full_row = is_plain(row) && is_wide(row->filled) && is_like_other &&
                             !counts_columns(rows, row) &&
                             !could_be_echo(cells, row->count, row->count);
    // One of the two may have a blank hole.
    const bool lines_up = sheet_line(rows->sheet, row->line).length - row->offset ==
                          sheet_line(rows->sheet, other->line).length;
    const bool are_plain =
        is_plain(row) && is_plain(other) && row->filled + other->filled > ECHO_NUMBERS_MAX;
    const bool differ_by_one = distance_u64(row->filled, other->filled) == 1;
    if (below && lines_up && is_like_other && are_plain && differ_by_one)
        return true;
    if (!same_width(row, other) || row->count == 0 || row->non_labels > other->non_labels + 1)
        return false;
    if (!below)
        return row->filled >= other->filled &&
               ((is_full_row && !whole->has_keyword) || rows_are_linked(rows, index - 1));
    // "Row 2:" before a ragged row is no prompt, where other rows begin with "Row" too.
    if (other->has_keyword && other->non_labels == 2)
        return cells[0] == row_cells(rows, other)[0] && row_cells(rows, whole)[0] != cells[0];
    if (is_full_row)
        return true;
    // A few numbers may repeat those below by chance, so they need a whole tile.
    return is_wide(row->filled) ? rows_continue(rows, index) : rows_are_linked(rows, index);
}

// Reads `slice` of its line as the row at `index`, and keeps that if it fits the row on one side.
static bool try_slice(Rows *rows, size_t index, Slice slice, bool below) {
    const size_t cell_count = rows->sheet->cells.count;
    const size_t row_count = rows->count;
    const Row whole = rows->items[index];
    char *text = memcpy(allocate(slice.length + 1, 1), slice.start, slice.length);
    const bool is_one_row = rows->dialect(rows, whole.line, (Slice){text, slice.length}) == 1 &&
                            rows->count == row_count + 1;
    free(text);
    rows->count = row_count;

    Row *row = &rows->items[index];
    if (is_one_row) {
        *row = rows->items[row_count];
        const size_t offset = (size_t)(slice.start - sheet_line(rows->sheet, whole.line).start);
        row->offset = offset <= UINT8_MAX ? (uint8_t)offset : 0;
        row->gap = whole.gap;
        row->is_first = below;
        rows_survey(rows, row);
        if (fits_neighbor(rows, index, &whole, below))
            return true;
    }
    *row = whole;
    rows->sheet->cells.count = cell_count;
    return false;
}

bool ends_prompt(Slice text) {
    static const char *const endings[] = {":", "?", "=", "[[", "：", "？"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (slice_ends_with(text, endings[i]))
            return true;
    return slice_ends_with(text, ">") && memchr(text.start, '<', text.length) == NULL;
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
    return (rest.start[0] == ' ' && try_slice(rows, index, slice_from(rest, 1), below)) ||
           try_slice(rows, index, rest, below);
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
    const Row other = rows->items[below ? index + 1 : index - 1]; // a try may move the rows
    const bool is_asked = board_of_size(rows->sheet->question, 0, other.filled) != NULL;
    const bool is_long_enough = is_wide(other.filled) || (below && (other.filled > 2 || is_asked));
    const size_t end = end_of_words(line);
    if (end == 0 || !is_long_enough)
        return false;
    // The last word may be the hole's mark: "Enter the hole 1 1 None 2".
    size_t before = end - 1;
    while (before > 0 && is_wordy(line.start[before]))
        before--;
    before = end_of_words((Slice){line.start, before});
    if ((end < line.length && try_after(rows, index, line, end, below)) ||
        (below && before > 0 && try_after(rows, index, line, before, below)))
        return true;
    // A prompt may end in "k", and a row may be words. Then the row is as long as its neighbor.
    const size_t row_length = sheet_line(rows->sheet, other.line).length;
    if (!below || row_length == 0 || row_length >= line.length)
        return false;
    const size_t start = line.length - row_length;
    const Slice prompt = slice_trim((Slice){line.start, start});
    const bool splits_word = prompt.length == start && is_wordy(line.start[start]);
    return end_of_words(prompt) > 0 && is_wordy(prompt.start[prompt.length - 1]) && !splits_word &&
           try_slice(rows, index, slice_from(line, start), below);
}

static bool try_before_words(Rows *rows, size_t index, Slice line) {
    size_t start = 0;
    while (start + 1 < line.length &&
           !(is_wordy(line.start[start]) && is_wordy(line.start[start + 1])))
        start++;
    // One bare word may be the hole's mark, in a row that is too long.
    const bool is_sentence =
        rows->items[index].non_labels > 1 || !is_wordy(line.start[line.length - 1]);
    const bool stands_apart =
        start > 0 && start + 1 < line.length && is_space(line.start[start - 1]);
    return is_sentence && stands_apart && try_slice(rows, index, (Slice){line.start, start}, false);
}

// Whether `other` may be a row, beside a line that is none as it stands. "Row 1:" is no prompt
// under "Row 0:".
static bool may_need_cut(const Rows *rows, const Row *row, const Row *other) {
    if (other->filled < 2 || other->is_log)
        return false;
    const bool is_mostly_labels = other->non_labels <= min_u64(2, other->filled / 2);
    const bool shares_keyword =
        row->has_keyword && row_cells(rows, row)[0] == row_cells(rows, other)[0];
    if (!is_mostly_labels || shares_keyword)
        return false;
    if (other < row)
        return row->gap == 0 && other->filled > 2U * other->non_labels && !same_width(row, other);
    // A prompt that touches the first cell adds no word: "size:2 2 3 3".
    const bool may_touch_prompt = row->non_labels == 1 && other->non_labels == 0 &&
                                  is_non_label(rows, row_cells(rows, row)[0]);
    return !same_width(row, other) || may_touch_prompt;
}

void cut_off_prompts(Rows *rows) {
    for (size_t i = 0; i < rows->count; i++) {
        const Row *row = &rows->items[i];
        if (is_plain(row) || row->is_log || row->line != row->last_line ||
            !sheet_is_open(rows->sheet, row->line))
            continue;
        const Slice line = sheet_line(rows->sheet, row->line);
        if (i + 1 < rows->count && may_need_cut(rows, row, row + 1) &&
            try_after_prompts(rows, i, line, true))
            continue;
        row = &rows->items[i]; // the rows may have moved
        if (i > 0 && may_need_cut(rows, row, row - 1) && !try_before_words(rows, i, line))
            try_after_prompts(rows, i, line, false);
    }
}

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
    const Slice line = slice_from(sheet_line(sheet, row->line), row->offset);
    const bool is_one_short =
        row->filled > 0 && row->count + 1 == full->count && row->non_labels == full->non_labels;
    if (!is_one_short || row->line == full->line || (row->count > 2 && counts_columns(rows, row)))
        return NOWHERE;
    if (rows->field_width > 0)
        return row->count;
    if (strpbrk(line.start, ",;\t") != NULL || row->filled < row->count)
        return NOWHERE;
    const Slice full_line = slice_from(sheet_line(sheet, full->line), full->offset);
    const uint32_t col = unmatched_column(&sheet->separators, line, full_line);
    // Where labels are one space apart, columns do not line up, but the blank makes a wide gap.
    const uint64_t wide = column_of_blank(line, full_line);
    if (wide != NO_COLUMN && (wide < row->count || col == NOWHERE))
        return (uint32_t)wide;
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

static bool counts_from(const Rows *rows, const Row *row, uint32_t first) {
    int64_t next = NO_ORDINAL;
    uint32_t counted = 0;
    for (uint32_t i = first; i < row->count; i++) {
        if (row_cells(rows, row)[i] == TOKEN_EMPTY)
            continue;
        const int64_t ordinal = ordinal_of(&rows->sheet->tokens, row_cells(rows, row)[i]);
        if (counted++ == 0 && ordinal % LETTERS <= 1)
            next = ordinal;
        // With a character to a column, only the last digit fits.
        const bool is_last_digit = next < LETTERS && ordinal == next % 10;
        if (next == NO_ORDINAL || (ordinal != next && !is_last_digit))
            return false;
        next++;
    }
    return counted >= 2 + first;
}

bool counts_columns(const Rows *rows, const Row *row) {
    return row->pairs == 0 && (counts_from(rows, row, 0) || counts_from(rows, row, 1));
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
    // What both rows share before the number, "Row", and after it, ":".
    for (; header.number_at + 2 < room && header.number_at < 2; header.number_at++) {
        const Token word = upper[header.number_at];
        const bool is_no_cell = is_non_label(rows, word) || word == TOKEN_EMPTY;
        if (word != lower[header.number_at] || !is_no_cell)
            break;
    }
    for (header.length = header.number_at + 1; header.length + 2 < room; header.length++) {
        const Token word = upper[header.length];
        const bool is_mark =
            token_form(&rows->sheet->tokens, word) < FORM_WORD && is_non_label(rows, word);
        if (word != lower[header.length] || !is_mark)
            break;
    }
    const int64_t first = number_of(rows, row, header);
    const int64_t second = number_of(rows, row + 1, header);
    if (first == NO_ORDINAL || second == NO_ORDINAL || row[1].is_first ||
        row[0].count + 1 < row[1].count)
        return (RowHeader){0};
    header.direction = second - first;
    // Rows count up from 0 or 1, or down to it.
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

bool drop_row_headers(Rows *rows) {
    bool changed = false;
    bool lists_cells = false;
    for (size_t first = 0, seen_line = SIZE_MAX; first + 1 < rows->count; first++) {
        const Row *top = &rows->items[first];
        // "Tile 1: (1, 1) (1, 2) (2, 1)" lists cells. One line may hold all the rows, so look once.
        const char *line = sheet_line(rows->sheet, top->line).start;
        if (top->line != seen_line)
            lists_cells = strchr(line, '(') != strrchr(line, '(');
        seen_line = top->line;
        const bool is_no_row = lists_cells || (counts_columns(rows, top) && is_wide(top->count));
        const RowHeader header = is_no_row ? (RowHeader){0} : header_of(rows, top);
        if (header.length == 0)
            continue;
        size_t end = first + 2;
        while (end < rows->count && goes_on(rows, &rows->items[end], header))
            end++;
        if (header.direction < 0 && number_of(rows, &rows->items[end - 1], header) % LETTERS > 1)
            continue;
        for (size_t i = first; i < end; i++) {
            Row *row = &rows->items[i];
            row->start += header.length;
            row->count -= header.length;
            row->has_keyword = row->is_log = false;
            row->is_first = i == first;
            row->is_altered = changed = true;
            rows_survey(rows, row);
        }
        first = end - 1;
    }
    return changed;
}
