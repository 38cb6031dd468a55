// A file that must be just what we would write: --strict, and the first try at any other file.
// Each function returns false once it has added a fault, after which the rest cannot be placed.
#include "check/private.h"
#include "read/exact.h"
#include "read/rows.h"

typedef struct {
    Verdict *verdict;
    Sheet *sheet;
    Answers answers;
    ExactReader reader;
} Strict;

static bool fail(const Strict *strict, Fault fault) {
    faults_add(&strict->verdict->faults, fault);
    return false;
}

static bool fail_at(const Strict *strict, FaultKind kind, const Grid *grid, Cell cell) {
    const Sheet *sheet = strict->sheet;
    return fail(strict,
                (Fault){kind, .line = grid_row(sheet, grid, cell.row).line, .has_cell = true,
                        .cell = cell_to_user(sheet->conventions->coordinates, grid->rows, cell),
                        .label = grid_labels(sheet, grid)[cell.row * grid->cols + cell.col]});
}

// With a blank for the mark, a row that has no cell to cover is an empty line.
static bool is_blank_row(const Strict *strict, const Board *board, uint64_t row) {
    for (uint64_t col = 0; col < board->cols; col++)
        if (board_ground(board, (Cell){row, col}) == GROUND_OPEN)
            return false;
    return strict->sheet->hole_mark == TOKEN_EMPTY &&
           (strict->reader.separator.length == 0 || board->cols == 1);
}

static bool take_rows(Strict *strict, const Board *board, Grid *grid) {
    Answers *answers = &strict->answers;
    *grid = grid_begin(strict->sheet, strict->sheet->cells.count, board->cols);
    for (uint64_t row = 0; row < board->rows; row++) {
        uint64_t count = 0;
        if (is_blank_row(strict, board, row)) {
            for (; count < board->cols; count++)
                sheet_add(strict->sheet, TOKEN_EMPTY);
        } else if (answers_need_line(answers)) {
            count = read_exact_row(&strict->reader, board, row, answers->line++);
        } else {
            return false;
        }
        const uint32_t line = (uint32_t)subtract_capped(answers->line, 1);
        // On a first try, nobody will hear what else is wrong.
        const bool gives_up = strict->reader.has_misspelling && !strict->sheet->question->strict;
        if (count != board->cols || gives_up)
            return fail(strict, (Fault){count > board->cols ? FAULT_TOO_WIDE : FAULT_WRONG_WIDTH,
                                        .line = line, .found = count, .expected = board->cols});
        grid_add_row(strict->sheet, grid, (GridRow){line, grid->cols});
    }
    return true;
}

// Blanks were read where they are due. The spacing must not show one anywhere else.
static bool blanks_are_in_place(const Strict *strict, const Grid *grid) {
    const Sheet *sheet = strict->sheet;
    // Touching fields were read by their columns, blanks and all.
    const bool is_spaced = strict->reader.separator.length == 0 &&
                           strict->reader.syntax.separator[0] != '\0' && grid->rows > 1;
    for (uint32_t row = 0; is_spaced && sheet->hole_mark == TOKEN_EMPTY && row < grid->rows;
         row++) {
        const Token *labels = grid_labels(sheet, grid) + (size_t)row * grid->cols;
        const Slice neighbor = sheet_line(sheet, grid_row(sheet, grid, row > 0 ? row - 1 : 1).line);
        const uint64_t shown = column_of_blank(sheet_line(sheet, grid_row(sheet, grid, row).line),
                                               labels[0] == TOKEN_EMPTY ? slice_of("") : neighbor);
        uint32_t due = NO_CELL;
        bool agrees = shown == NO_COLUMN;
        uint32_t words = 0;
        for (uint32_t col = 0; col < grid->cols; col++) {
            if (labels[col] == TOKEN_EMPTY) {
                due = col;
                agrees = agrees || words == shown;
            } else {
                words++;
            }
        }
        if (due != NO_CELL && words > 0 && !agrees)
            return fail_at(strict, FAULT_BLANK_ELSEWHERE, grid, (Cell){row, due});
    }
    return true;
}

// In a sound tiling, distinct ids within the range leave none skipped.
static bool has_lawful_labels(const Strict *strict, const Grid *grid, const Board *board) {
    const Sheet *sheet = strict->sheet;
    const Conventions *conventions = sheet->conventions;
    const uint64_t least = conventions->show == ATTRIBUTE_ID ? conventions->first : 1;
    const uint64_t counts[ATTRIBUTES] = {board_tiles(board), UINT64_MAX, CORNERS, UINT64_MAX};
    const Token mark = grid->is_drawn ? TOKEN_UNMARKED_HOLE : sheet->hole_mark;
    const bool has_names = sheet->name_tokens.count > 0;
    const Token *label = grid_labels(sheet, grid);
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        const bool may_lack_cells = board_is_irregular(board) || cell.row == board->hole.row;
        for (cell.col = 0; cell.col < grid->cols; cell.col++, label++) {
            const bool is_open = !may_lack_cells || board_ground(board, cell) == GROUND_OPEN;
            uint64_t number = *label;
            const bool has_number =
                (!has_names && *label < TOKEN_INTERNED) || sheet_number(sheet, *label, &number);
            const bool is_in_range =
                has_number && is_within(number, least, counts[conventions->show]);
            if (!is_open && *label != mark)
                return fail_at(strict, FAULT_WRONG_MARK, grid, cell);
            if (is_open && (!is_in_range || (*label == mark && board_has_marks(board))))
                return fail_at(strict, FAULT_WRONG_LABEL, grid, cell);
        }
    }
    return true;
}

// Adds the grid to the findings. `board` is NULL if none was asked for.
static bool take_finding(Strict *strict, Grid grid, const Board *board) {
    Verdict *verdict = strict->verdict;
    Finding finding =
        appraise(verdict, grid, (AppraisalExtras){.board = board, .faults = &verdict->faults});
    finding.asked = board;
    check_against_board(verdict, &finding, board);
    APPEND(&verdict->findings, finding);
    return verdict->faults.count == 0;
}

static Finding *newest_finding(const Strict *strict) {
    return &strict->verdict->findings.items[strict->verdict->findings.count - 1];
}

static bool take_grid(Strict *strict, const Board *asked) {
    Board board =
        asked != NULL ? *asked : measure_exact_grid(&strict->reader, strict->answers.line);
    Grid grid;
    if (board.cols == 0 || !take_rows(strict, &board, &grid) || !take_finding(strict, grid, asked))
        return false;
    board = finding_board(newest_finding(strict));
    return has_lawful_labels(strict, &grid, &board) && blanks_are_in_place(strict, &grid);
}

// A value may stand anywhere in its cell.
static bool is_drawn_line(Slice line, Slice due, bool has_values) {
    line = slice_trim(line);
    if (!has_values || text_columns(line) != text_columns(due))
        return slice_equals(line, due);
    size_t at = 0;
    for (size_t i = 0; i < line.length; i++) {
        if (line.start[i] == ' ')
            continue;
        while (at < due.length && due.start[at] == ' ')
            at++;
        if (at == due.length || line.start[i] != due.start[at])
            return false;
        at++;
    }
    return at == due.length;
}

// Has the ascii format draw the tiling that was read, and compares that with the file.
static bool is_drawn_exactly(Strict *strict, const Finding *finding) {
    const Sheet *sheet = strict->sheet;
    const Grid *grid = &finding->grid;
    Import import;
    Tiling tiling = import_tiling(&import, strict->verdict, finding);
    tiling.label_columns =
        (slice_trim(sheet_line(sheet, grid->first_line)).length - 1) / grid->cols - 1;
    Sink due;
    sink_open(&due, SINK_IN_MEMORY);
    format_ascii.page(&(Page){.format = &format_ascii,
                              .conventions = sheet->conventions,
                              .view = {.tiling = &tiling, .window = board_window(&tiling.board)}},
                      &due);
    uint32_t line = grid->first_line;
    for (const char *text = due.buffer; line <= grid->last_line; line++) {
        const char *end = memchr(text, '\n', (size_t)(due.buffer + due.used - text));
        const bool has_values =
            sheet->conventions->show_is_given && (line - grid->first_line) % 2 == 1;
        if (end == NULL || !is_drawn_line(sheet_line(sheet, line),
                                          (Slice){text, (size_t)(end - text)}, has_values))
            break;
        text = end + 1;
    }
    sink_release(&due);
    import_release(&import);
    return line > grid->last_line || fail(strict, (Fault){FAULT_BAD_DRAWING, .line = line,
                                                          .other = {grid->rows, grid->cols}});
}

// The rooms are judged first, and then the values that they show.
static bool take_drawing(Strict *strict, const Board *asked) {
    Sheet *sheet = strict->sheet;
    if (!answers_need_line(&strict->answers))
        return false;
    const uint32_t top = strict->answers.line;
    Rows rows = {.sheet = sheet, .dialect = read_walls};
    strict->answers.line += read_walls(&rows, top, sheet_line(sheet, top));
    Grid grid =
        rows.items[0].count > 0 ? grid_of_block(&rows, (Block){.end = rows.count}) : (Grid){0};
    free(rows.items);
    const Board size = asked != NULL ? *asked : (Board){.rows = grid.rows, .cols = grid.cols};
    if (grid.rows == 0 || grid.last_line - top != 2 * grid.rows || !grid_fits(&grid, &size))
        return fail(strict,
                    (Fault){FAULT_BAD_DRAWING, .line = top, .other = {size.rows, size.cols}});
    if (!take_finding(strict, grid, asked))
        return false;
    if (sheet->conventions->show_is_given) {
        const Board board = finding_board(newest_finding(strict));
        strict->verdict->findings.count--;
        read_drawn_values(&strict->reader, &grid);
        if (!has_lawful_labels(strict, &grid, &board))
            return false;
        grid.is_drawn = false;
        if (!take_finding(strict, grid, asked))
            return false;
    }
    return is_drawn_exactly(strict, newest_finding(strict));
}

static bool take_list(Strict *strict, const Board *board) {
    Answers *answers = &strict->answers;
    const uint32_t first = answers->line;
    for (uint64_t tile = 0; tile < board_tiles(board); tile++, answers->line++)
        if (!answers_need_line(answers))
            return false;
    return judge_list(strict->verdict, board, first, answers->line) &&
           strict->verdict->faults.count == 0;
}

static bool take_answer(Strict *strict, const Board *board) {
    const Sheet *sheet = strict->sheet;
    const Question *question = sheet->question;
    if (question->format == &format_tiles)
        return take_list(strict, board);
    // A board whose first row is blank leaves the next text to another, or to its heading.
    const uint32_t line = board != NULL && is_blank_row(strict, board, 0)
                              ? strict->answers.line
                              : sheet_next_text(sheet, strict->answers.line);
    const bool looks_drawn = !question->strict && line < sheet->line_count &&
                             slice_starts_with(sheet_line(sheet, line), "+--");
    return question->format == &format_ascii || looks_drawn ? take_drawing(strict, board)
                                                            : take_grid(strict, board);
}

// With no board or no hole asked for, that is known only once the answer is read, and then its
// heading is too. `asked` may be NULL.
static bool take_open_answer(Strict *strict, const Board *asked) {
    Answers *answers = &strict->answers;
    const char *heading = given_or(strict->sheet->conventions->heading, "");
    Answers above = *answers;
    if (!slice_is_blank(slice_of(heading))) {
        if (!answers_need_line(answers))
            return false;
        answers->line++;
    }
    if (!answers_need_line(answers) || !take_answer(strict, asked))
        return false;
    const Board board = finding_board(newest_finding(strict));
    return answers_take_line(&above, heading, &board, board_tiles(&board), answers->line);
}

bool judge_exactly(Verdict *verdict) {
    Sheet *sheet = &verdict->sheet;
    Strict strict = {verdict, sheet, {.verdict = verdict}, exact_reader_new(sheet)};
    Answers *answers = &strict.answers;
    bool is_right = true;
    if (sheet->question->board_count == 0) {
        for (; is_right && (answers->answered == 0 ||
                            sheet_next_text(sheet, answers->line) < sheet->line_count);
             answers->answered++)
            is_right = take_open_answer(&strict, NULL);
    } else {
        for (const Board *board;
             is_right && (board = answers_next(answers, sheet->line_count)) != NULL;
             answers->answered++)
            is_right = has_free_hole(board) ? take_open_answer(&strict, board)
                                            : take_answer(&strict, board);
        if (verdict->faults.count == 0 && is_right)
            answers_finish(answers);
    }
    exact_reader_release(&strict.reader);
    return is_right && verdict->faults.count == 0;
}
