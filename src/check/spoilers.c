// What spoils an answer that has been found: a row too many, or a damaged board beside it. Both go
// by one rule. A line is a row if it holds labels such as the answer has, and cannot be the input
// or a header. A line with words must also hold too many labels to be an example.
#include "check/private.h"

enum { NEAR_LINES = 8 };

// What a line holds, and what it is compared with.
typedef struct {
    const Sheet *sheet;
    const Token *cells;
    uint32_t count;
    bool had_words; // which were taken off
    bool is_above;  // the answer
    uint64_t forms; // of the answer's labels, a bit for each
    Token mark;     // of its hole
    uint32_t cols;  // of its grid
} Line;

static uint32_t count_filled(const Line *line) {
    uint32_t filled = 0;
    for (uint32_t i = 0; i < line->count; i++)
        if (line->cells[i] != TOKEN_EMPTY)
            filled++;
    return filled;
}

static Token first_cell(const Line *line) {
    for (uint32_t i = 0; i < line->count; i++)
        if (line->cells[i] != TOKEN_EMPTY)
            return line->cells[i];
    return TOKEN_EMPTY;
}

static Line past_first_cell(Line line) {
    for (bool is_past = false; !is_past && line.count > 0; line.cells++, line.count--)
        is_past = line.cells[0] != TOKEN_EMPTY;
    return line;
}

static bool is_like_answer(const Line *line, Token cell) {
    const Form form = token_form(&line->sheet->tokens, cell);
    return form == FORM_INTEGER || has_bit(line->forms, form) || cell == line->mark;
}

// A lone symbol at the start is no filler, but the end of a prompt: "? 2 2 3", or "e.g. 2 1 1".
static bool holds_labels(const Line *line) {
    const Line rest = past_first_cell(*line);
    const Token first = first_cell(line);
    if (first == TOKEN_EMPTY || !(is_like_answer(line, first) || first == first_cell(&rest)))
        return false;
    // In a row too long to be the input, any one character may be a filler.
    const bool is_long = is_wide(count_filled(line));
    for (uint32_t i = 0; i < line->count; i++) {
        const Token cell = line->cells[i];
        const bool may_be_filler = is_long ? token_form(&line->sheet->tokens, cell) < FORM_FRACTION
                                           : is_bare(line->sheet, cell);
        if (!is_like_answer(line, cell) && !may_be_filler)
            return false;
    }
    return true;
}

// The numbers of the columns, "0 1", perhaps after a corner; or sizes to choose from, "2 4 8 16".
static bool counts_up(const Line *line) {
    const uint32_t filled = count_filled(line);
    Line numbers = *line;
    for (uint32_t left = filled; is_wide(line->cols) && left > line->cols; left--)
        numbers = past_first_cell(numbers);
    Token last = TOKEN_EMPTY;
    for (uint32_t i = 0; i < numbers.count; i++) {
        const Token cell = numbers.cells[i];
        if (cell == TOKEN_EMPTY)
            continue;
        if (cell >= TOKEN_INTERNED || (last != TOKEN_EMPTY && cell <= last))
            return false;
        last = cell;
    }
    return last <= filled || line->had_words;
}

// Below an answer of a batch stands its own input, or that of the next board.
static bool may_be_own_or_next_input(const Line *line) {
    const Question *batch = line->sheet->question;
    for (size_t i = 0; i < min_u64(batch->board_count, BOARDS_SEARCHED); i++) {
        if (batch->boards[i].cols != line->cols)
            continue;
        Question pair = *batch;
        pair.boards = &batch->boards[i];
        pair.board_count = min_u64(2, batch->board_count - i);
        if (cells_may_be_input(&pair, line->cells, line->count, GIVEN_BASE))
            return true;
    }
    return false;
}

// Below a board, "0 0" is far likelier a row of fillers than the hole, counted from 0.
static bool may_be_input(const Line *line) {
    const Question *question = line->sheet->question;
    if (!line->is_above && line->cols > 0 && question->board_count > 1)
        return may_be_own_or_next_input(line);
    return cells_may_be_input(question, line->cells, line->count,
                              line->is_above ? EITHER_BASE : GIVEN_BASE);
}

// The prompt may end in a number: "from 1 to 4 2 2 3".
static bool ends_in_input(const Line *line) {
    const Line rest = past_first_cell(*line);
    return line->had_words && count_filled(&rest) == RECORD_NUMBERS && may_be_input(&rest);
}

static bool is_row(const Line *line, bool repeats_row) {
    const uint32_t labels = repeats_row ? line->count : count_filled(line);
    if (!holds_labels(line) || may_be_input(line) || (line->had_words && !is_wide(labels)))
        return false;
    return repeats_row || !((line->is_above && counts_up(line)) || ends_in_input(line));
}

static bool is_copy(const Rows *rows, const Row *row, const Row *edge) {
    return row->count == edge->count &&
           memcmp(row_cells(rows, row), row_cells(rows, edge), row->count * sizeof(Token)) == 0;
}

bool rows_touch(const Row *row, const Row *edge) {
    return row < edge ? edge->gap <= edge[1].gap : row->gap <= edge->gap;
}

// Whether the row is written as `edge` is. Below a board it may have been cut short, but a short
// line above one may be anything.
static bool is_written_like(const Rows *rows, const Row *row, const Row *edge) {
    const Row *inner = row < edge ? edge + 1 : edge - 1; // in case `edge` has a blank hole
    const bool may_be_cut_short = row > edge && row->filled >= 2U + row->non_labels;
    return (same_width(row, edge) || same_width(row, inner) || may_be_cut_short) &&
           have_like_marks(&rows->finder, sheet_line(rows->sheet, row->line),
                           sheet_line(rows->sheet, edge->line));
}

bool is_row_as_read(const Rows *rows, const Row *row, const Row *edge, const Finding *answer) {
    if (row->line == edge->last_line || row->last_line == edge->line)
        return true;
    if (row->count == 0 || !rows_touch(row, edge))
        return false;
    // One word is a row where fields touch, or where the row next to it has a blank hole.
    const bool is_same_text =
        slice_equals(sheet_line(rows->sheet, row->line), sheet_line(rows->sheet, edge->line));
    if (row->filled == 1 && (is_run_together(rows, row, edge) || is_same_text))
        return true;
    Line line = {.sheet = rows->sheet,
                 .cells = row_cells(rows, row),
                 .count = row->count,
                 .had_words = sheet_is_shortened(rows->sheet, row->line),
                 .is_above = row < edge,
                 .forms = forms_in(rows, edge),
                 .mark = answer != NULL ? hole_label_of(rows->sheet, answer) : NO_FILLER,
                 .cols = answer != NULL ? answer->grid.cols : 0};
    // Where a tab opens each row, a word before it is the prompt's.
    const bool opens_with_tab = row_cells(rows, edge)[0] == TOKEN_EMPTY;
    if (line.had_words && opens_with_tab && row->filled == edge->filled + 1)
        line = past_first_cell(line);
    const bool is_header = line.is_above && counts_columns(rows, row);
    return is_written_like(rows, row, edge) && !is_header &&
           is_row(&line, is_copy(rows, row, edge));
}

bool is_row_too_many(Rows *rows, size_t index, size_t edge, const Finding *answer) {
    const Row *row = &rows->items[index];
    if (!sheet_is_open(rows->sheet, row->line))
        return false;
    if (is_row_as_read(rows, row, &rows->items[edge], answer))
        return true;
    return is_wide(answer->grid.cols) && erase_words_beside(rows, index, edge) &&
           is_row_as_read(rows, row, &rows->items[edge], answer);
}

// Whatever reading made a grid of it. The words last until the sheet gets another cell.
static Line words_of_line(Sheet *sheet, uint32_t line) {
    const size_t start = sheet->cells.count;
    add_fields(sheet, sheet_line(sheet, line));
    const size_t count = sheet->cells.count - start;
    sheet->cells.count = start;
    return (Line){.sheet = sheet, .cells = sheet->cells.items + start, .count = (uint32_t)count};
}

// Prose has small letters side by side, which a label seldom has.
static bool is_wordless(const Sheet *sheet, uint32_t line) {
    for (const char *at = sheet_line(sheet, line).start; *at != '\0'; at++)
        if (is_lower(at[0]) && is_lower(at[1]))
            return false;
    return true;
}

static bool has_row(Sheet *sheet, const Grid *grid, const Finding *answer) {
    Line line = {.sheet = sheet,
                 .count = grid->cols,
                 .is_above = grid->first_line <= answer->grid.first_line,
                 .mark = hole_label_of(sheet, answer),
                 .cols = answer->grid.cols};
    for (uint32_t col = 0; col < answer->grid.cols; col++)
        line.forms |=
            UINT64_C(1) << token_form(&sheet->tokens, grid_labels(sheet, &answer->grid)[col]);
    for (uint32_t row = 0; row < grid->rows; row++) {
        const uint32_t number = grid_row(sheet, grid, row).line;
        line.cells = grid_labels(sheet, grid) + (size_t)row * grid->cols;
        line.had_words =
            sheet_is_shortened(sheet, number) ||
            (is_wordless(sheet, answer->grid.last_line) && !is_wordless(sheet, number));
        if (!is_row(&line, false) || (line.had_words && grid->cols != answer->grid.cols))
            continue;
        Line words = words_of_line(sheet, number);
        words.is_above = line.is_above;
        if (!may_be_input(&words))
            return true;
    }
    return false;
}

// The input and prose make such a board, with a number, a word or a prompt's end for its hole:
//     Hole at 1 2        1 1            Size? 1
//     1 1                Tiles 1        1 1
bool may_tile_by_chance(const Sheet *sheet, const Finding *tiling) {
    const Token mark = hole_label_of(sheet, tiling);
    if (grid_cells(&tiling->grid) > CORNERS || mark == sheet->hole_mark || mark == 0)
        return false;
    if (mark < TOKEN_INTERNED)
        return true;
    // A count of the tiles is like a row whose blank hole was trimmed off.
    if (mark == TOKEN_EMPTY)
        return sheet_line(sheet, tiling->grid.last_line).length == 1;
    const Slice spelling = token_spelling(&sheet->tokens, mark);
    if (slice_is(spelling, "?") || slice_is(spelling, "-"))
        return sheet_is_shortened(sheet, tiling->grid.first_line);
    return token_form(&sheet->tokens, mark) >= FORM_FRACTION && !slice_is(spelling, "hole") &&
           !is_upper(spelling.start[spelling.length - 1]);
}

// Whether more labels follow it closely than a count of its tiles would give.
static bool has_labels_below(Sheet *sheet, const Grid *grid) {
    const uint64_t end = min_u64(sheet->line_count, grid->last_line + UINT64_C(1) + NEAR_LINES);
    uint32_t labels = 0;
    for (uint32_t number = grid->last_line + 1; number < end && labels < 2; number++) {
        const Line line = words_of_line(sheet, number);
        for (uint32_t i = 0; i < line.count; i++)
            if (!token_is_blank(line.cells[i]) &&
                token_form(&sheet->tokens, line.cells[i]) < FORM_FRACTION)
                labels++;
    }
    return labels >= 2;
}

// Such a tiling is no answer if it ends in the input, and the program has gone on to print labels.
static bool is_input_by_chance(Sheet *sheet, const Finding *tiling) {
    const bool has_words = sheet_is_shortened(sheet, tiling->grid.first_line) ||
                           hole_label_of(sheet, tiling) >= TOKEN_INTERNED;
    if (!has_words || !may_tile_by_chance(sheet, tiling))
        return false;
    const Line last = words_of_line(sheet, tiling->grid.last_line);
    return may_be_input(&last) && has_labels_below(sheet, &tiling->grid);
}

static bool is_answer(const Question *question, const Finding *finding) {
    for (size_t i = 0; i < min_u64(question->board_count, BOARDS_SEARCHED); i++)
        if (answers_board(finding, &question->boards[i]))
            return true;
    return false;
}

// The last sound answer; or else the last tiling of the right size; or NULL.
static const Finding *best_answer(Verdict *verdict) {
    Sheet *sheet = &verdict->sheet;
    const Finding *answer = NULL;
    const Finding *attempt = NULL;
    for (size_t i = 0; i < verdict->findings.count; i++) {
        Finding *finding = &verdict->findings.items[i];
        const Grid *grid = &finding->grid;
        if (finding->role != ROLE_BOARD || !is_tiling(finding) ||
            board_of_size(sheet->question, grid->rows, grid->cols) == NULL)
            continue;
        if (is_input_by_chance(sheet, finding))
            finding->role = ROLE_ECHO;
        else if (is_answer(sheet->question, finding))
            answer = finding;
        else
            attempt = finding;
    }
    return answer != NULL ? answer : attempt;
}

void pass_over_harmless(Verdict *verdict) {
    Sheet *sheet = &verdict->sheet;
    const Finding *answer = best_answer(verdict);
    int64_t surplus = answer != NULL ? surplus_of_answers(verdict) : 0;
    for (size_t i = 0; i < verdict->findings.count && surplus > 0; i++) {
        Finding *finding = &verdict->findings.items[i];
        if (finding->role == ROLE_BOARD && finding != answer &&
            !has_row(sheet, &finding->grid, answer) && !is_answer(sheet->question, finding)) {
            finding->role = ROLE_ECHO;
            surplus--;
        }
    }
}
