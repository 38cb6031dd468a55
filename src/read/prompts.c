// Rows that share a line with words. When input is piped, nobody presses Enter, so a prompt shares
// its line with the first row:
//     Enter the size (1-5) - 2 2 3 3
//     2 1 0 3
// A prompt may end in anything, so its end is not looked for. The row is the tail of the line that
// is as wide as the row below. If that tail belongs to the grid, the rest of the line is erased.
#include "read/exact.h"
#include "read/rows.h"

// A line that may hold a row, and the row above or below it.
typedef struct {
    Rows *rows;
    size_t index;
    Row whole; // the line as it stands
    Slice line, neighbor;
} SharedLine;

// Reads a part of the line in place of the whole. NULL if that is not one row.
static Row *read_part(const SharedLine *shared, Slice part) {
    Row *row = &shared->rows->items[shared->index];
    return rows_read_part(shared->rows, part, row) ? row : NULL;
}

// What stands just before a tail. The rows' own separators do not count: "[[2, 2, " ends in a
// number.
typedef enum { AFTER_NUMBER, AFTER_WORD, AFTER_MARK } Preceding;

static Preceding preceding_of(const SharedLine *shared, Slice tail) {
    const char *last = tail.start - 1;
    while (last > shared->line.start &&
           (is_space(*last) ||
            (strchr(",;|", *last) != NULL && slice_holds(shared->neighbor, (Slice){last, 1}))))
        last--;
    if (is_digit(*last))
        return AFTER_NUMBER;
    return is_wordy(*last) ? AFTER_WORD : AFTER_MARK;
}

static bool is_mostly_labels(const Row *row) {
    return row->filled >= 2 && row->non_labels <= min_u64(2, row->filled / 2);
}

// Whether its numbers are small enough to be rows and columns, as in "Placed at 1 2".
static bool may_name_cells(const Rows *rows, const Row *row) {
    return could_be_echo(row_cells(rows, row), row->count, row->filled);
}

// Whether the row may be what was typed at the prompt: "Size and hole: 4 4 2 3".
static bool may_be_input(const Rows *rows, const Row *row) {
    const Question *question = rows->sheet->question;
    const Token *cells = row_cells(rows, row);
    if (question->board_count > 0)
        return cells_may_be_input(question, cells, row->count, EITHER_BASE);
    if (!is_wide(row->filled))
        return could_be_echo(cells, row->count, TOKEN_INTERNED - 1);
    // Four numbers start or end with a size, which is never 0.
    uint32_t first = 0;
    uint32_t last = row->count - 1;
    while (cells[first] == TOKEN_EMPTY)
        first++;
    while (cells[last] == TOKEN_EMPTY)
        last--;
    return (cells[first] != 0 || cells[last] != 0) && may_name_cells(rows, row);
}

// Whether its labels come again as those of tiles do. Small numbers repeat by chance, so they must
// all stand in pairs: "Enter 1 to 4 0 0 0 0" has a row, and "Tile 5: 2 3 2 4 1 4" is a log.
static bool repeats_labels(const Rows *rows, const Row *row) {
    const Token *cells = row_cells(rows, row);
    bool are_small = true;
    bool repeats = false;
    for (uint32_t i = 0; i < row->count; i++) {
        are_small = are_small && (cells[i] <= row->filled || cells[i] == TOKEN_EMPTY);
        for (uint32_t back = 1; back <= min_u64(i, TILE_CELLS); back++)
            repeats = repeats || (cells[i] == cells[i - back] && cells[i] != TOKEN_EMPTY);
    }
    return are_small ? is_wide(row->filled) && 2 * row->pairs >= row->filled : repeats;
}

// A tail that no tile ties to the grid may be of a stage, or wrong, or a row too many, and must not
// hide behind its prompt. But the input and the lines of a log end in numbers too.
static bool is_row_without_tile(const SharedLine *shared, const Row *row, Preceding preceding) {
    const Rows *rows = shared->rows;
    const Row *next = row + 1;
    if (!is_mostly_labels(next) || !has_labels_like(rows, row, next))
        return false;
    const bool is_header = row->filled > 2 && counts_columns(rows, row);
    const bool repeats_next = row->filled > 2 && rows_continue(rows, shared->index);
    if (is_header || repeats_next || is_numbered_like_next(rows, shared->index))
        return true;
    // One word may be the hole's mark, but not in the middle of a sentence: "tile 1 at 1 1".
    const uint32_t spare_words = preceding == AFTER_MARK && is_wide(row->filled) ? 1 : 0;
    if (may_be_input(rows, row) || row->non_labels > next->non_labels + spare_words)
        return false;
    if (preceding == AFTER_NUMBER && row->non_labels == 0)
        return repeats_labels(rows, row);
    // "Placed at 1 2" may be a log. So may a longer line, if other lines start as it does.
    const bool is_like_log = is_wide(row->filled)
                                 ? preceding == AFTER_WORD && shared->whole.has_keyword
                                 : preceding == AFTER_WORD || shared->whole.has_keyword;
    return !(is_like_log && may_name_cells(rows, row));
}

// Whether a board that was asked for has the row's width, less a header such as "Row 1:".
static bool has_asked_width(const Rows *rows, const Row *row) {
    for (uint32_t header = 0; header <= row->non_labels + 1U && header < row->filled; header++)
        if (board_of_size(rows->sheet->question, 0, row->filled - header) != NULL)
            return true;
    return false;
}

// A blank hole leaves a wide gap: "2 2   3".
static bool lacks_only_blank(const Row *holed, Slice holed_text, const Row *full, Slice full_text) {
    return holed->count + 1 == full->count && holed->non_labels == full->non_labels &&
           holed->pairs + full->pairs > 0 && column_of_blank(holed_text, full_text) != NO_COLUMN;
}

// Whether the tail belongs to the grid below it.
static bool is_first_row(const SharedLine *shared, Slice tail) {
    const Rows *rows = shared->rows;
    Row *row = read_part(shared, tail);
    if (row == NULL)
        return false;
    row->is_first = true;
    const Row *next = row + 1;
    const Preceding preceding = preceding_of(shared, tail);
    // In "Enter 1 to 4 2 2 3 3", only the board that was asked for says where the row starts.
    if (preceding == AFTER_NUMBER &&
        !has_asked_width(rows, row->filled > next->filled ? row : next))
        return false;
    // But "HOLE    1" over "1    1" is no prompt and a blank.
    if (row->count != next->count)
        return shared->whole.filled > 2 && (lacks_only_blank(row, tail, next, shared->neighbor) ||
                                            lacks_only_blank(next, shared->neighbor, row, tail));
    return row->non_labels <= next->non_labels + 1 &&
           (rows_are_linked(rows, shared->index) || is_row_without_tile(shared, row, preceding));
}

// The first row of a grid, or else the whole line.
static Slice row_above_grid(const SharedLine *shared) {
    const Tails tails = tails_like(&shared->rows->finder, shared->line, shared->neighbor,
                                   shared->rows->field_width > 0);
    for (size_t i = 0; i < tails.count; i++)
        if (is_first_row(shared, tails.items[i]))
            return tails.items[i];
    return shared->line;
}

// Whether a part of the line belongs to the grid above it.
static bool is_last_row(const SharedLine *shared, Slice part) {
    const Rows *rows = shared->rows;
    const Row *row = read_part(shared, part);
    if (row == NULL || !same_width(row, row - 1) || row->filled < row[-1].filled ||
        row->non_labels > row[-1].non_labels + 1)
        return false;
    const bool is_full_row = is_plain(row) && is_wide(row->filled) &&
                             has_labels_like(rows, row, row - 1) && !counts_columns(rows, row);
    const bool may_be_log = shared->whole.has_keyword || may_name_cells(rows, row);
    return (is_full_row && !may_be_log) || rows_are_linked(rows, shared->index - 1);
}

// The last row of a grid, or else the whole line: "4 4 5 5 Press any key" or "Row: 4 4 5 5".
static Slice row_below_grid(const SharedLine *shared) {
    const Slice line = shared->line;
    const Slice above = shared->neighbor;
    const Slice head = line_head(line);
    // One bare word may be the hole's mark, in a row that is too long: "4 4 5 5 hole".
    const bool is_sentence = shared->whole.non_labels > 1 || !is_wordy(line.start[line.length - 1]);
    if (is_sentence && head.length < line.length && is_last_row(shared, head))
        return head;

    const size_t words = count_tail_words(&shared->rows->finder, above);
    const Slice tail = line_tail(&shared->rows->finder, line, words, above);
    if (!is_prompt_before(line, tail, above) ||
        !have_like_marks(&shared->rows->finder, tail, above))
        return line;
    // "Hole at 1 1" is too short to tell from a log.
    const Preceding preceding = preceding_of(shared, tail);
    const bool is_set_off = preceding == AFTER_MARK || (preceding == AFTER_WORD && is_wide(words));
    return is_set_off && is_last_row(shared, tail) ? tail : line;
}

// Whether the row may be a part of a grid, and has a line to itself.
static bool may_be_row(const Rows *rows, const Row *row) {
    return is_alone_on_line(rows, row) && !row->is_log && !row->is_header &&
           sheet_is_open(rows->sheet, row->line);
}

// Whether the line is a row as it stands, like one next to it: "Row 3: 4 4 5 5" or "tb tb tc tc".
static bool is_row_already(const Rows *rows, size_t index) {
    const Row *row = &rows->items[index];
    if (row->count == 0)
        return false;
    const Tokens *tokens = &rows->sheet->tokens;
    const Form form = token_form(tokens, row_cells(rows, row)[0]);
    const bool is_like_below = index + 1 < rows->count && row->count == row[1].count &&
                               row->filled == row[1].filled &&
                               form == token_form(tokens, row_cells(rows, row + 1)[0]);
    const bool is_like_above = index > 0 && row->count == row[-1].count &&
                               distance_u64(row->non_labels, row[-1].non_labels) <= 1;
    return (is_plain(row) && (is_like_below || form >= FORM_WORD)) ||
           (is_like_above && rows_continue(rows, index - 1)) || is_numbered_like_next(rows, index);
}

bool erase_words_beside(Rows *rows, size_t index, size_t neighbor) {
    const Row whole = rows->items[index];
    const Row *other = &rows->items[neighbor];
    if (!may_be_row(rows, &rows->items[index]) || other->filled == 0 || !may_be_row(rows, other))
        return false;
    Sheet *sheet = rows->sheet;
    const size_t cell_count = sheet->cells.count;
    const SharedLine shared = {rows, index, whole, sheet_line(sheet, whole.line),
                               sheet_line(sheet, other->line)};
    const Slice kept = neighbor > index ? row_above_grid(&shared) : row_below_grid(&shared);
    if (kept.length < shared.line.length) {
        sheet_keep_part(sheet, whole.line, kept);
        return true;
    }
    rows->items[index] = whole;
    sheet->cells.count = cell_count;
    return false;
}

bool erase_prompts(Rows *rows) {
    bool has_erased = false;
    for (size_t i = 0; i < rows->count; i++) {
        const Row *row = &rows->items[i];
        if (!may_be_row(rows, row) || is_row_already(rows, i))
            continue;
        const bool may_end_grid =
            i > 0 && row->gap == 0 && !is_plain(row) && is_mostly_labels(row - 1);
        if ((i + 1 < rows->count && erase_words_beside(rows, i, i + 1)) ||
            (may_end_grid && erase_words_beside(rows, i, i - 1)))
            has_erased = true;
    }
    return has_erased;
}
