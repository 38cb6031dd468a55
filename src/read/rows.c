// The rows of one reading: which words are labels, which lines are rows, and which rows are linked.
#include "read/rows.h"

enum { WORDS_MAX = STORED_CELLS_MAX + (1 << 16) }; // the largest grid, and prose round it

void rows_add(Rows *rows, uint32_t line, uint32_t last_line, size_t start) {
    const Row row = {.line = line,
                     .last_line = last_line,
                     .start = (uint32_t)start,
                     .count = (uint32_t)(rows->sheet->cells.count - start)};
    APPEND(rows, row);
}

bool is_non_label(const Rows *rows, Token token) {
    return !has_bit(rows->label_forms, token_form(&rows->sheet->tokens, token)) &&
           token != rows->sheet->hole_mark && token != TOKEN_UNMARKED_HOLE &&
           !sheet_name(rows->sheet, token, &(uint32_t){0});
}

uint64_t forms_in(const Rows *rows, const Row *row) {
    uint64_t forms = 0;
    for (uint32_t i = 0; i < row->count; i++)
        if (row_cells(rows, row)[i] != TOKEN_EMPTY)
            forms |= UINT64_C(1) << token_form(&rows->sheet->tokens, row_cells(rows, row)[i]);
    return forms;
}

bool has_labels_like(const Rows *rows, const Row *row, const Row *other) {
    const uint64_t forms = forms_in(rows, other) | 1 << FORM_BLANK;
    uint32_t unlike = 0;
    for (uint32_t i = 0; i < row->count; i++)
        if (!has_bit(forms, token_form(&rows->sheet->tokens, row_cells(rows, row)[i])))
            unlike++;
    return unlike <= 1;
}

void rows_survey(const Rows *rows, Row *row) {
    const Token *cells = row_cells(rows, row);
    const bool knows_integers = has_bit(rows->label_forms, FORM_INTEGER);
    uint32_t filled = 0;
    uint32_t pairs = 0;
    uint32_t non_labels = 0;
    Token previous = TOKEN_EMPTY;
    for (uint32_t i = 0; i < row->count; i++) {
        if (cells[i] == TOKEN_EMPTY)
            continue;
        filled++;
        if (cells[i] == previous)
            pairs++;
        const bool is_usual_label = knows_integers && cells[i] < TOKEN_INTERNED; // spares a call
        if (!is_usual_label && is_non_label(rows, cells[i]))
            non_labels++;
        previous = cells[i];
    }
    row->filled = filled;
    row->pairs = pairs;
    row->non_labels = (uint8_t)min_u64(non_labels, UINT8_MAX);
}

bool rows_read_part(Rows *rows, Slice part, Row *row) {
    Rows one = *rows;
    one.items = NULL;
    one.count = one.capacity = 0;
    char *text = memcpy(allocate(part.length + 1, 1), part.start, part.length);
    const uint32_t lines = rows->dialect(&one, row->line, (Slice){text, part.length});
    const bool is_one_row = lines == 1 && one.count == 1 && one.items->count > 0;
    if (is_one_row) {
        one.items->gap = row->gap;
        *row = *one.items;
        rows_survey(rows, row);
    }
    free(text);
    free(one.items);
    return is_one_row;
}

bool is_alone_on_line(const Rows *rows, const Row *row) {
    const bool follows_row = row > rows->items && row[-1].last_line == row->line;
    const bool precedes_row = row + 1 < rows->items + rows->count && row[1].line == row->line;
    return row->line == row->last_line && !follows_row && !precedes_row;
}

// `row` may be NULL.
static bool holds(const Rows *rows, const Row *row, uint32_t col, Token label) {
    return row != NULL && col < row->count && row_cells(rows, row)[col] == label;
}

static bool holds_before(const Rows *rows, const Row *row, uint32_t col, Token label) {
    return col > 0 && holds(rows, row, col - 1, label);
}

// Four rows in a line, either way up: the tile's pair is in the second and its foot in the third.
//     . . . .
//     . 7 7 .
//     . . 7 .
//     . . . .
static bool is_tile(const Rows *rows, const Row *const four[4], uint32_t col) {
    const Token label = row_cells(rows, four[1])[col];
    if (label == TOKEN_EMPTY || !holds(rows, four[1], col + 1, label))
        return false;
    const uint32_t foot = holds(rows, four[2], col, label) ? col : col + 1;
    const bool has_lone_foot =
        holds(rows, four[2], foot, label) && !holds_before(rows, four[2], foot, label) &&
        !holds(rows, four[2], foot + 1, label) && !holds(rows, four[3], foot, label);
    return has_lone_foot && !holds_before(rows, four[1], col, label) &&
           !holds(rows, four[1], col + 2, label) && !holds(rows, four[0], col, label) &&
           !holds(rows, four[0], col + 1, label);
}

static bool is_alike(const Row *row, const Row *neighbor) {
    // One more word may be the hole's mark. But "Case 1" above it is as wide as a 2x2 board.
    const bool may_have_mark = row->filled > 2 || (row > neighbor && !row->has_keyword);
    const uint32_t most_non_labels = neighbor->non_labels + (may_have_mark ? 1U : 0U);
    return same_width(row, neighbor) && !row->is_log && row->non_labels <= most_non_labels;
}

// Whether a tile lies in the row at `index` and the next. With `forms`, adds the forms of all.
static bool find_tiles(const Rows *rows, size_t index, uint64_t *forms) {
    const Row *upper = &rows->items[index];
    const Row *lower = upper + 1;
    const Row *above =
        index > 0 && !upper->is_first && is_alike(upper - 1, upper) ? upper - 1 : NULL;
    const Row *below = index + 2 < rows->count && is_alike(lower + 1, lower) ? lower + 1 : NULL;
    const Row *const ways[2][4] = {{above, upper, lower, below}, {below, lower, upper, above}};
    for (size_t way = 0; way < 2; way++) {
        const Token *cells = row_cells(rows, ways[way][1]);
        for (uint32_t col = 0; col + 1 < ways[way][1]->count; col++) {
            const uint64_t form = UINT64_C(1) << token_form(&rows->sheet->tokens, cells[col]);
            if (forms == NULL && is_tile(rows, ways[way], col))
                return true;
            if (forms != NULL && !(*forms & form) && is_tile(rows, ways[way], col))
                *forms |= form;
        }
    }
    return false;
}

bool rows_are_linked(const Rows *rows, size_t index) {
    return index + 1 < rows->count && !rows->items[index].is_log && find_tiles(rows, index, NULL);
}

bool rows_continue(const Rows *rows, size_t index) {
    const Row *upper = &rows->items[index];
    if (index + 1 == rows->count)
        return false;
    uint32_t repeats = 0;
    for (uint32_t col = 0; col < upper->count; col++)
        if (row_cells(rows, upper)[col] != TOKEN_EMPTY &&
            holds(rows, upper + 1, col, row_cells(rows, upper)[col]))
            repeats++;
    const uint32_t width = (uint32_t)min_u64(upper->filled, upper[1].filled);
    const Row *bare = upper->non_labels == 0 ? upper : upper + 1;
    const bool is_filler = bare->pairs > 0 && (row_cells(rows, bare)[0] == 0 ||
                                               token_is_blank(row_cells(rows, bare)[0]));
    // "0 0" over "0 X" is an empty 2x2 board, though only half of it repeats.
    const bool is_empty_2x2 = is_filler && width == 2 && repeats > 0;
    const bool mostly_repeats = 2 * repeats > width || is_empty_2x2;
    const bool widths_agree =
        same_width(upper, upper + 1) || (is_wide(width) && upper[1].filled == width);
    return (mostly_repeats && widths_agree) || rows_are_linked(rows, index);
}

bool are_like_lines(const Sheet *sheet, uint32_t one, uint32_t other) {
    static const char numbers[] = "0123456789-";
    const char *a = sheet_line(sheet, one).start;
    const char *b = sheet_line(sheet, other).start;
    for (;;) {
        a += strspn(a, " ");
        b += strspn(b, " ");
        const bool are_numbers = strspn(a, numbers) > 0 && strspn(b, numbers) > 0;
        if (*a == '\0' || (*a != *b && !are_numbers))
            return *a == *b;
        a += max_u64(strspn(a, numbers), 1);
        b += max_u64(strspn(b, numbers), 1);
    }
}

bool could_be_echo(const Token *cells, uint32_t count, uint32_t side) {
    uint32_t numbers = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (cells[i] > side && cells[i] != TOKEN_EMPTY)
            return false;
        if (cells[i] != TOKEN_EMPTY)
            numbers++;
    }
    return numbers <= ECHO_NUMBERS_MAX;
}

// Numbers and single characters are labels on sight, where they stand apart. Any other form must
// earn that by making a tile.
static void learn_labels(Rows *rows) {
    const uint64_t on_sight = (UINT64_C(1) << FORM_FRACTION) - 1;
    rows->label_forms = rows->field_width == 1 ? 1 << FORM_BLANK : on_sight;
    for (size_t i = 0; i < rows->count; i++) {
        Row *row = &rows->items[i];
        rows_survey(rows, row);
        if (i > 0 && row->non_labels > 0 && same_width(row - 1, row))
            find_tiles(rows, i - 1, &rows->label_forms);
    }
    for (size_t i = 0; i < rows->count; i++)
        if (rows->items[i].non_labels > 0)
            rows_survey(rows, &rows->items[i]);
}

// The first pass counts the words that start lines, and the second marks their rows.
static void find_logs(const Rows *rows) {
    uint8_t *starts = allocate(rows->sheet->tokens.texts.count, sizeof *starts);
    for (int pass = 0; pass < 2; pass++) {
        for (Row *row = rows->items; row < rows->items + rows->count; row++) {
            const Token first = row->non_labels > 0 ? row_cells(rows, row)[0] : 0;
            if (first < TOKEN_INTERNED || !is_non_label(rows, first))
                continue;
            row->has_keyword = starts[first - TOKEN_INTERNED] > 1;
            if (pass == 0 && !row->has_keyword)
                starts[first - TOKEN_INTERNED]++;
            row->is_log = pass == 1 && row > rows->items && row[-1].line != row->line &&
                          are_like_lines(rows->sheet, row[-1].line, row->line) &&
                          !slice_equals(sheet_line(rows->sheet, row[-1].line),
                                        sheet_line(rows->sheet, row->line));
        }
    }
    free(starts);
}

// No tiling has three equal labels in a row, so "* * *" is a rule where "* * #" may be cells.
static bool is_rule(Slice text) {
    bool only_strokes = true;
    size_t longest_run = 0;
    char previous = '\0';
    for (size_t run = 0; text.length > 0;
         text = slice_from(text, text_first_character(text).bytes)) {
        const char mark = (char)(slice_starts_with(text, "—") ? '-' : text.start[0]);
        if (is_space(mark) || mark == '|')
            continue;
        if (strchr("-=_+~*#:", mark) == NULL)
            return false;
        only_strokes = only_strokes && strchr("-=+:", mark) != NULL;
        run = mark == previous ? run + 1 : 1;
        longest_run = run > longest_run ? run : longest_run;
        previous = mark;
    }
    return longest_run >= 3 || (only_strokes && longest_run > 0);
}

// Whether the rule's mark is a filler in a row as wide: it stands on two cells or more, or on one
// where the board that was asked for has no hole.
static bool fills(const Rows *rows, const Row *rule, const Row *row) {
    if (rule->count != row->count || rule->count < 2)
        return false;
    const Token mark = row_cells(rows, rule)[rule->count / 2];
    const Question *question = rows->sheet->question;
    const Board *board =
        question->board_count == 1 ? board_of_size(question, 0, row->filled) : NULL;
    uint32_t cells = 0;
    uint32_t col = 0;
    for (uint32_t i = 0; i < row->count; i++) {
        const Token cell = row_cells(rows, row)[i];
        if (cell == mark)
            cells += board != NULL && has_fixed_hole(board) && col != board->hole.col ? 2 : 1;
        if (cell != TOKEN_EMPTY)
            col++;
    }
    // Where a board was asked for, the hole's mark need stand only once.
    const bool is_hole_mark = mark == rows->sheet->hole_mark && question->boards != NULL;
    return mark != TOKEN_EMPTY && cells >= (is_hole_mark ? 1 : 2);
}

static void drop_rows(Rows *rows, const bool *dropped) {
    size_t kept = 0;
    uint64_t gap = 0;
    for (size_t i = 0; i < rows->count; i++) {
        gap += rows->items[i].gap;
        if (dropped[i]) {
            gap++;
            continue;
        }
        rows->items[kept] = rows->items[i];
        rows->items[kept++].gap = (uint8_t)min_u64(gap, UINT8_MAX);
        gap = 0;
    }
    rows->count = kept;
}

// "+---+---+" and "* * * *" are rules, but "- - - -" is a row next to "4 - - 5".
static void turn_rules_into_gaps(Rows *rows) {
    const Row *items = rows->items;
    bool *dropped = allocate(rows->count, sizeof *dropped);
    for (size_t i = 0; i < rows->count; i++) {
        const uint32_t line = items[i].line;
        const bool starts_line = i == 0 || items[i - 1].line != line; // it may hold many rows
        const bool looks_like_rule = starts_line && line == items[i].last_line &&
                                     !rows->sheet->settled[line] &&
                                     is_rule(sheet_line(rows->sheet, line));
        const bool is_below_row = i > 0 && !dropped[i - 1];
        dropped[i] = looks_like_rule && !(is_below_row && fills(rows, &items[i], &items[i - 1]));
    }
    for (size_t below = rows->count - 1; below > 0; below--)
        if (dropped[below - 1] && !dropped[below] && fills(rows, &items[below - 1], &items[below]))
            dropped[below - 1] = false;
    drop_rows(rows, dropped);
    free(dropped);
}

static bool is_partly_filled_board(const Rows *rows, const Row *top, uint32_t height) {
    const Board *board = rows->sheet->question->boards;
    const bool is_asked = board != NULL && board->rows == height;
    const uint64_t cols = is_asked ? board->cols : height;
    const bool has_height = height >= 2 && (is_asked || is_power_of_two(height));
    const bool has_width = top->count == cols || top->count == cols + 1; // with a comma at the end
    if (!has_height || !has_width)
        return false;
    uint64_t filled = 0;
    uint32_t used_rows = 0;
    for (const Row *row = top; row < top + height; row++) {
        if (row->count > cols && row_cells(rows, row)[cols] != TOKEN_EMPTY)
            return false;
        filled += row->filled;
        if (row->filled > 0)
            used_rows++;
    }
    // Two rows of ",,,,,,," under the 6x8 board that was asked for do not make it 8x8.
    if (!is_asked && board != NULL && board->rows == used_rows && board->cols == cols)
        return false;
    return filled > 0 && filled + 1 < height * cols;
}

// Spreadsheets put ",,," round a table, and we write it for a row of uncovered cells. Where such
// rows complete a square of side 2^k, or the board asked for, they are cells.
static void turn_blanks_into_gaps(Rows *rows) {
    const Board *board = rows->sheet->question->boards;
    Row *items = rows->items;
    bool *dropped = allocate(rows->count, sizeof *dropped);
    for (size_t first = 0, end = 1; first < rows->count; first = end++) {
        while (end < rows->count && items[first].non_labels == 0 && items[end].non_labels == 0 &&
               items[end].count == items[first].count && items[end].gap <= items[first + 1].gap)
            end++;
        const uint32_t height = (uint32_t)(end - first);
        const bool is_board = is_partly_filled_board(rows, &items[first], height);
        for (size_t i = first; i < end; i++) {
            items[i].keeps_blanks = is_board;
            if (is_board)
                items[i].count =
                    board != NULL && board->rows == height ? (uint32_t)board->cols : height;
            dropped[i] = !is_board && items[i].count > 0 && items[i].filled == 0;
        }
    }
    drop_rows(rows, dropped);
    free(dropped);
}

static uint64_t count_words(const Sheet *sheet, size_t start) {
    uint64_t words = 0;
    for (size_t i = start; i < sheet->cells.count; i++)
        if (sheet->cells.items[i] != TOKEN_EMPTY)
            words++;
    return words;
}

bool rows_read(Rows *rows) {
    Sheet *sheet = rows->sheet;
    const size_t start = sheet->cells.count;
    rows->count = 0;
    uint8_t gap = 0;
    for (uint32_t line = 0; line < sheet->line_count;) {
        const size_t first = rows->count;
        const Slice text = sheet_line(sheet, line);
        if (sheet->settled[line] && (line == 0 || !sheet->settled[line - 1]))
            rows_add(rows, line, line, sheet->cells.count);
        if (sheet->settled[line] || text.start[strspn(text.start, " ")] == '\0') {
            line++;
        } else {
            sheet->bytes_reread += text.length;
            line += rows->dialect(rows, line, text);
        }
        if (rows->count > first)
            rows->items[first].gap = gap;
        gap = rows->count > first ? 0 : (uint8_t)min_u64(gap + 1U, UINT8_MAX);
        if (sheet->cells.count - start > 2 * (size_t)WORDS_MAX)
            return false;
    }
    if (sheet->cells.count - start > WORDS_MAX && count_words(sheet, start) > WORDS_MAX)
        return false;
    if (rows->count == 0)
        return true;
    turn_rules_into_gaps(rows);
    learn_labels(rows);
    find_logs(rows);
    turn_blanks_into_gaps(rows);
    return true;
}
