// Rows that share a line with words. When input is piped, nobody presses Enter, so a prompt shares
// its line with the first row. The plain case is settled on the text, before any dialect reads it;
// in the others, the tiles must show where the row starts.
#include "read/rows.h"
#include "util/split.h"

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

// The plain case.

enum { PROMPT_BYTES_MAX = 1024, SHORT_BOARD_ROWS_MAX = 4 };

// A number, a letter, a mark such as "-1" or "#", or a row's own number such as "R2:".
static bool is_cell_like(Slice word) {
    return word.length == 1 || strcspn(word.start, "0123456789") < word.length ||
           (word.length == 2 && word.start[1] == ':');
}

// The marks between two fields, such as a comma, less the brackets that only a first row has.
static bool have_like_gaps(Slice one, Slice other) {
    for (const char *mark = ",;|()"; *mark != '\0'; mark++)
        if (slice_holds(one, (Slice){mark, 1}) != slice_holds(other, (Slice){mark, 1}))
            return false;
    return true;
}

// Whether two texts are written as two rows of one board are. They may share a word, as in
// "Row 1: 2 2 3 3" over "Row 2: 2 1 0 3", and one cell may be any word, since it may be the hole.
static bool are_like_rows(const Sheet *sheet, Slice upper, Slice lower) {
    Splitter one = splitter_start(&sheet->separators, upper);
    Splitter other = splitter_start(&sheet->separators, lower);
    uint32_t cells = 0;
    uint32_t odd_words = 0;
    for (bool is_first = true; splitter_next(&one); is_first = false) {
        if (!splitter_next(&other) || !have_like_gaps(one.gap, other.gap))
            return false;
        if (is_cell_like(one.word) && is_cell_like(other.word))
            cells++;
        else if (!is_first || !slice_equals(one.word, other.word))
            odd_words++;
    }
    return !splitter_next(&other) && cells >= 2 && odd_words <= (cells > 2 ? 1 : 0);
}

// Whether the text may be what was typed at the prompt: "Size and hole: 4 4 2 3". If boards were
// asked for, its numbers must name one, counting from 0 or from 1.
static bool may_be_input(const Sheet *sheet, Slice text) {
    const Question *question = sheet->question;
    uint64_t numbers[ECHO_NUMBERS_MAX];
    size_t count = 0;
    for (Splitter words = splitter_start(&sheet->separators, text); splitter_next(&words); count++)
        if (count == ECHO_NUMBERS_MAX || number_parse(words.word, &numbers[count]) != NUMBER_OK)
            return false;
    // Four numbers start or end with a size, which is never 0.
    if (question->board_count == 0)
        return count < ECHO_NUMBERS_MAX || numbers[0] != 0 || numbers[count - 1] != 0;
    Coordinates coordinates = question->conventions.coordinates;
    for (size_t i = 0; i < min_u64(question->board_count, BOARDS_SEARCHED); i++)
        for (coordinates.base = 0; coordinates.base <= 1; coordinates.base++)
            if (numbers_name_board(numbers, count, &question->boards[i], coordinates))
                return true;
    return false;
}

// Whether `text`, on `line`, is just the row that the like lines below it lack, to be a board that
// was asked for. Then it is no input, whatever its numbers:
//     Enter the hole: 1 1
//     1 0
static bool completes_board(const Sheet *sheet, uint32_t line, Slice text) {
    uint32_t rows = 1;
    while (rows <= SHORT_BOARD_ROWS_MAX && sheet_is_open(sheet, line + rows) &&
           are_like_rows(sheet, text, sheet_line(sheet, line + rows)))
        rows++;
    return rows <= SHORT_BOARD_ROWS_MAX && board_of_size(sheet->question, rows, 0) != NULL;
}

// How much of a line is a prompt before a row that is like the line below; or 0. A prompt has
// words, and numbers only in brackets: "Enter k (1-5):" is one, but "Row 1:" and "k = 3, hole ="
// are not.
static size_t length_of_prompt(const Sheet *sheet, uint32_t index) {
    const Slice line = sheet_line(sheet, index);
    bool has_words = false;
    bool is_in_brackets = false;
    for (size_t end = 1; end < min_u64(line.length, PROMPT_BYTES_MAX); end++) {
        const char last = line.start[end - 1];
        if (strchr("()[]", last) != NULL)
            is_in_brackets = last == '(' || last == '[';
        if (is_digit(last) && !is_in_brackets)
            return 0;
        // One letter is a row's own, "A: 2 2 3 3", unless it is a name, "k = 2 2 3 3".
        has_words = has_words || last == '=' ||
                    (end > 1 && is_wordy(last) && is_wordy(line.start[end - 2]));
        if (!has_words || !ends_prompt((Slice){line.start, end}) || last == '[')
            continue;
        const size_t length = line.start[end] == ' ' ? end + 1 : end;
        const Slice rest = slice_from(line, length);
        if (are_like_rows(sheet, rest, sheet_line(sheet, index + 1)))
            return may_be_input(sheet, rest) && !completes_board(sheet, index, rest) ? 0 : length;
    }
    return 0;
}

void erase_plain_prompts(Sheet *sheet) {
    Transcript *transcript = sheet->transcript;
    uint32_t erased = 0;
    for (uint32_t i = 0; i < sheet->line_count; i++) {
        Slice line = transcript_line(transcript, i);
        const bool may_have_prompt = sheet_is_open(sheet, i) && sheet_is_open(sheet, i + 1);
        const size_t prompt = may_have_prompt ? length_of_prompt(sheet, i) : 0;
        transcript->starts[i] -= erased;
        erased += (uint32_t)prompt;
        line = slice_from(line, prompt);
        if (erased > 0)
            memmove(transcript->text + transcript->starts[i], line.start, line.length + 1);
    }
    if (erased > 0)
        transcript->starts[sheet->line_count] -= erased;
    transcript->length -= erased;
}

// The other cases.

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
    // One of the two may have a blank hole: "Enter k: 2 2 3 3" over "2 1   3".
    const bool lines_up = sheet_line(rows->sheet, row->line).length - row->offset ==
                          sheet_line(rows->sheet, other->line).length;
    const bool are_plain =
        is_plain(row) && is_plain(other) && row->filled + other->filled > ECHO_NUMBERS_MAX;
    const bool differ_by_one = distance_u64(row->filled, other->filled) == 1;
    if (below && lines_up && is_like_other && are_plain && differ_by_one)
        return true;
    if (!same_width(row, other) || row->count == 0 || row->non_labels > other->non_labels + 1)
        return false;
    // "4 4 5 5 Done." under "4 1 1 5"
    if (!below)
        return row->filled >= other->filled &&
               ((is_full_row && !whole->has_keyword) || rows_are_linked(rows, index - 1));
    // "Row 2:" before a ragged row is no prompt, where other rows begin with "Row" too.
    if (other->has_keyword && other->non_labels == 2)
        return cells[0] == row_cells(rows, other)[0] && row_cells(rows, whole)[0] != cells[0];
    // "Case 1: 9 8 7 6" over "2 2 3 3"
    if (is_full_row)
        return true;
    // A few numbers may repeat those below by chance, so they need a whole tile: "Hole: 1 1"
    // over "1 0".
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

// Where the last word of two letters or more ends; or 0.
static size_t end_of_words(Slice line) {
    size_t end = line.length;
    while (end >= 2 && !(is_wordy(line.start[end - 1]) && is_wordy(line.start[end - 2])))
        end--;
    return end >= 2 ? end + strspn(line.start + end, ".!)") : 0;
}

// One space belongs to the prompt, "k: 2 2 3 3", unless it is a blank hole, "k:  2 3 3".
static bool try_after(Rows *rows, size_t index, Slice line, size_t end, bool below) {
    const Slice rest = slice_from(line, end);
    return (rest.start[0] == ' ' && try_slice(rows, index, slice_from(rest, 1), below)) ||
           try_slice(rows, index, rest, below);
}

static bool try_after_prompts(Rows *rows, size_t index, Slice line, bool below) {
    // "Enter k: Enter the hole: 2 2 3 3"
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
    // A prompt may end in "k", and a row may be words. Then the row is as long as its neighbor:
    // "Enter k red red tan tan" over "red sky --- tan".
    const size_t row_length = sheet_line(rows->sheet, other.line).length;
    if (!below || row_length == 0 || row_length >= line.length)
        return false;
    const size_t start = line.length - row_length;
    const Slice prompt = slice_trim((Slice){line.start, start});
    const bool splits_word = prompt.length == start && is_wordy(line.start[start]);
    return end_of_words(prompt) > 0 && is_wordy(prompt.start[prompt.length - 1]) && !splits_word &&
           try_slice(rows, index, slice_from(line, start), below);
}

// "4 4 5 5 Press any key"
static bool try_before_words(Rows *rows, size_t index, Slice line) {
    size_t start = 0;
    while (start + 1 < line.length &&
           !(is_wordy(line.start[start]) && is_wordy(line.start[start + 1])))
        start++;
    // One bare word may be the hole's mark, in a row that is too long: "4 4 5 5 hole".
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
    // "4 1 1 5" over "4 4 5 5 Time: 0.01 s"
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
        if (is_plain(row) || row->is_header || row->is_log || row->line != row->last_line ||
            !sheet_is_open(rows->sheet, row->line) || is_numbered_like_next(rows, i))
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
