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
    const TailFinder *finder;
    size_t index;
    Row whole; // the line as it stands
    Slice line, neighbor;
} SharedLine;

// Reads a part of the line in place of the whole. NULL if that is not one row.
static Row *read_part(const SharedLine *shared, Slice part) {
    Rows *rows = shared->rows;
    const size_t count = rows->count;
    char *text = memcpy(allocate(part.length + 1, 1), part.start, part.length);
    const uint32_t lines = rows->dialect(rows, shared->whole.line, (Slice){text, part.length});
    const bool is_one_row = lines == 1 && rows->count == count + 1 && rows->items[count].count > 0;
    free(text);
    rows->count = count;
    if (!is_one_row)
        return NULL;
    Row *row = &rows->items[shared->index];
    *row = rows->items[count];
    rows_survey(rows, row);
    return row;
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

// Whether the row may be what was typed at the prompt: "Size and hole: 4 4 2 3". If boards were
// asked for, its numbers must name one, counting from 0 or from 1.
static bool may_be_input(const Rows *rows, const Row *row) {
    const Question *question = rows->sheet->question;
    if (!could_be_echo(row_cells(rows, row), row->count, TOKEN_INTERNED - 1))
        return false;
    uint64_t numbers[ECHO_NUMBERS_MAX] = {0};
    size_t count = 0;
    for (uint32_t i = 0; i < row->count; i++)
        if (row_cells(rows, row)[i] != TOKEN_EMPTY)
            numbers[count++] = row_cells(rows, row)[i];
    // Four numbers start or end with a size, which is never 0.
    const bool has_size = numbers[0] != 0 || numbers[ECHO_NUMBERS_MAX - 1] != 0;
    if (question->board_count == 0)
        return !is_wide(count) || (has_size && may_name_cells(rows, row));
    Coordinates coordinates = question->conventions.coordinates;
    for (size_t i = 0; i < min_u64(question->board_count, BOARDS_SEARCHED); i++)
        for (coordinates.base = 0; coordinates.base <= 1; coordinates.base++)
            if (numbers_name_board(numbers, count, &question->boards[i], coordinates))
                return true;
    return false;
}

// Whether it is just the row that the like rows below it lack, to be a board that was asked for.
// Only a small board needs that proof, since only its rows can be taken for the input.
static bool completes_small_board(const Rows *rows, const Row *row) {
    const Row *second = row + 1;
    uint32_t height = 2;
    for (; height <= ECHO_NUMBERS_MAX && row + height < rows->items + rows->count; height++) {
        const Row *next = row + height;
        const bool has_like_words =
            next->non_labels <= second->non_labels + 1 && next->has_keyword == second->has_keyword;
        if (!same_width(row, next) || next->gap != second->gap || !has_like_words)
            break;
    }
    return height <= ECHO_NUMBERS_MAX && board_of_size(rows->sheet->question, height, 0) != NULL;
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
    if (is_header || repeats_next || is_numbered_like_next(rows, shared->index) ||
        completes_small_board(rows, row))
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

// Whether the tail follows a prompt, and belongs to the grid below it.
static bool is_first_row(const SharedLine *shared, Slice tail) {
    const Rows *rows = shared->rows;
    if (!is_prompt_before(shared->line, tail, shared->neighbor) ||
        !have_like_marks(shared->finder, tail, shared->neighbor))
        return false;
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
    const Slice line = shared->line;
    const Slice below = shared->neighbor;
    // Fields that touch make a row as long as the next: "Size? AABB" over "AC#B".
    if (shared->rows->field_width > 0) {
        const Slice tail = slice_from(line, (size_t)subtract_capped(line.length, below.length));
        return is_first_row(shared, tail) ? tail : line;
    }
    // Either row has a word less if its hole is blank. A tail that lines up is tried first.
    const size_t words = count_tail_words(shared->finder, below);
    const Slice tails[] = {line_tail(shared->finder, line, words, below),
                           line_tail(shared->finder, line, words - 1, below),
                           line_tail(shared->finder, line, words + 1, below)};
    for (size_t i = 0; i < COUNT_OF(tails); i++)
        if (tails[i].length == below.length && is_first_row(shared, tails[i]))
            return tails[i];
    for (size_t end = COUNT_OF(tails); end > 0; end--)
        if (is_first_row(shared, tails[end - 1]))
            return tails[end - 1];
    return line;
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
    Slice head = {line.start, 0};
    while (head.length < line.length &&
           !(is_wordy(line.start[head.length]) && is_wordy(line.start[head.length + 1])))
        head.length++;
    // One bare word may be the hole's mark, in a row that is too long: "4 4 5 5 hole".
    const bool is_sentence = shared->whole.non_labels > 1 || !is_wordy(line.start[line.length - 1]);
    const bool stands_apart =
        head.length > 0 && head.length < line.length && is_space(line.start[head.length - 1]);
    if (is_sentence && stands_apart && is_last_row(shared, head))
        return head;

    const size_t words = count_tail_words(shared->finder, above);
    const Slice tail = line_tail(shared->finder, line, words, above);
    if (!is_prompt_before(line, tail, above) || !have_like_marks(shared->finder, tail, above))
        return line;
    // "Hole at 1 1" is too short to tell from a log.
    const Preceding preceding = preceding_of(shared, tail);
    const bool is_set_off = preceding == AFTER_MARK || (preceding == AFTER_WORD && is_wide(words));
    return is_set_off && is_last_row(shared, tail) ? tail : line;
}

// Whether the row may be a part of a grid, and has a line to itself.
static bool is_lone_on_line(const Rows *rows, const Row *row) {
    const bool follows_row = row > rows->items && row[-1].last_line == row->line;
    const bool precedes_row = row + 1 < rows->items + rows->count && row[1].line == row->line;
    return row->line == row->last_line && !follows_row && !precedes_row && !row->is_log &&
           !row->is_header && sheet_is_open(rows->sheet, row->line);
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

// What `find` keeps of the line of the row at `index`. If that is a part, the row is now that part.
static Slice try_beside(Rows *rows, const TailFinder *finder, size_t index, const Row *other,
                        Slice (*find)(const SharedLine *)) {
    const Row whole = rows->items[index];
    const Slice line = sheet_line(rows->sheet, whole.line);
    if (other->filled == 0 || !is_lone_on_line(rows, other))
        return line;
    const size_t cell_count = rows->sheet->cells.count;
    const Slice kept =
        find(&(SharedLine){rows, finder, index, whole, line, sheet_line(rows->sheet, other->line)});
    if (kept.length == line.length) {
        rows->items[index] = whole;
        rows->sheet->cells.count = cell_count;
    }
    return kept;
}

bool erase_prompts(Rows *rows) {
    const TailFinder finder = tail_finder(rows->sheet);
    bool has_erased = false;
    for (size_t i = 0; i < rows->count; i++) {
        const Row whole = rows->items[i];
        if (!is_lone_on_line(rows, &rows->items[i]) || is_row_already(rows, i))
            continue;
        const Slice line = sheet_line(rows->sheet, whole.line);
        Slice kept = line;
        if (i + 1 < rows->count)
            kept = try_beside(rows, &finder, i, &rows->items[i + 1], row_above_grid);
        const bool is_below_grid = i > 0 && whole.gap == 0 && is_mostly_labels(&rows->items[i - 1]);
        if (kept.length == line.length && is_below_grid && !is_plain(&whole))
            kept = try_beside(rows, &finder, i, &rows->items[i - 1], row_below_grid);
        if (kept.length < line.length) {
            sheet_keep_part(rows->sheet, whole.line, kept);
            has_erased = true;
        }
    }
    return has_erased;
}
