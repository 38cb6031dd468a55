// Whether a file answers the boards that were asked for, in order.
#include "check/private.h"
#include "read/exact.h"

static void add_missing(Answers *answers, size_t number) {
    const Sheet *sheet = &answers->verdict->sheet;
    const uint32_t last_line = (uint32_t)subtract_capped(sheet->line_count, 1);
    faults_add(&answers->verdict->faults,
               (Fault){FAULT_MISSING_ANSWER, .line = last_line, .found = number,
                       .expected = sheet->question->board_count});
}

static void add_extra(Answers *answers, uint32_t line) {
    const size_t count = answers->verdict->sheet.question->board_count;
    if (!answers->has_extra)
        faults_add(&answers->verdict->faults,
                   (Fault){FAULT_EXTRA_ANSWER, .line = line, .found = count, .expected = count});
    answers->has_extra = true;
}

bool answers_need_line(Answers *answers) {
    const Sheet *sheet = &answers->verdict->sheet;
    answers->line = sheet_next_text(sheet, answers->line);
    if (answers->line == sheet->line_count)
        add_missing(answers, answers->answered + 1);
    return answers->line < sheet->line_count;
}

bool answers_take_line(Answers *answers, const char *pattern, const Board *board, uint64_t tiles,
                       uint32_t end) {
    Sheet *sheet = &answers->verdict->sheet;
    const BoardFacts facts = {.board = board,
                              .coordinates = sheet->conventions->coordinates,
                              .tile_count = tiles,
                              .number = answers->answered + 1};
    char due[FILLED_BYTES_MAX];
    if (!placeholders_fill(given_or(pattern, ""), &facts, due, sizeof due, &(Error){""}) ||
        slice_is_blank(slice_of(due)))
        return true;
    if (sheet->is_exact && !answers_need_line(answers))
        return false;
    for (uint32_t line = answers->line; line < end; line++) {
        if (is_written_line(sheet, sheet_line(sheet, line), due)) {
            answers->line = line + 1;
            return true;
        }
        if (sheet->is_exact) {
            faults_add(&answers->verdict->faults,
                       (Fault){FAULT_WRONG_LINE, .line = line, .found = facts.number,
                               .label = token_of(&sheet->tokens, slice_of(due))});
            break;
        }
    }
    return false;
}

// The search finds no grid of one cell and no list of no tiles, so those are taken here.
static bool takes_empty_answer(Answers *answers, const Board *board, uint32_t end) {
    const Sheet *sheet = &answers->verdict->sheet;
    if (sheet->question->format == &format_tiles)
        return board_tiles(board) == 0;
    return board->rows * board->cols == 1 &&
           answers_take_line(answers, given_or(sheet->conventions->hole_mark, HOLE_MARK_DEFAULT),
                             board, 0, end);
}

const Board *answers_next(Answers *answers, uint32_t end) {
    const Sheet *sheet = &answers->verdict->sheet;
    const Question *question = sheet->question;
    for (; answers->answered < question->board_count; answers->answered++) {
        const Board *board = &question->boards[answers->answered];
        const bool has_tiling = !question->has_no_tiling[answers->answered];
        // The heading may name the hole, so it waits until the answer has chosen one.
        if (has_free_hole(board))
            return board;
        const bool is_taken =
            has_tiling ? answers_take_line(answers, sheet->conventions->heading, board,
                                           board_tiles(board), end)
                       : answers_take_line(answers, sheet->conventions->impossible, board, 0, end);
        if (sheet->is_exact && !is_taken)
            return NULL;
        const bool is_answered =
            has_tiling ? !sheet->is_exact && takes_empty_answer(answers, board, end) : is_taken;
        if (!is_answered)
            return board;
    }
    return NULL;
}

const Board *answers_claim(Answers *answers, uint32_t line) {
    const Board *board = answers_next(answers, line);
    if (board == NULL)
        add_extra(answers, line);
    if (board != NULL)
        answers->answered++;
    return board;
}

int64_t surplus_of_answers(const Verdict *verdict) {
    const Question *question = verdict->sheet.question;
    int64_t surplus = 0;
    for (size_t i = 0; i < verdict->findings.count; i++)
        if (verdict->findings.items[i].role == ROLE_BOARD)
            surplus++;
    for (size_t i = 0; i < question->board_count; i++)
        if (needs_tiles(question, i))
            surplus--;
    return surplus;
}

bool answers_board(const Finding *finding, const Board *board) {
    Board own = finding_board(finding);
    if (has_free_hole(board) && own.has_hole)
        own.hole = ANY_CELL;
    return is_tiling(finding) && same_board(&own, board);
}

// Whether one of the surplus grids after `finding` is a sound answer to `board`.
static bool is_answered_later(const Answers *answers, const Finding *finding, const Board *board) {
    const Findings *findings = &answers->verdict->findings;
    const size_t start = (size_t)(finding - findings->items) + 1;
    const size_t end = (size_t)min_u64(findings->count, start + BOARDS_SEARCHED);
    int64_t spare = answers->surplus;
    for (size_t i = start; i < end && spare > 0; i++) {
        if (findings->items[i].role != ROLE_BOARD)
            continue;
        if (answers_board(&findings->items[i], board))
            return true;
        spare--;
    }
    return false;
}

// Whether grids are wanting, and `finding` is a sound answer to the board after the next.
static bool skips_board(const Answers *answers, const Finding *finding) {
    const Question *question = answers->verdict->sheet.question;
    size_t later = answers->answered + 1;
    while (later < question->board_count && !needs_tiles(question, later))
        later++;
    return answers->surplus < 0 && needs_tiles(question, answers->answered) &&
           later < question->board_count && answers_board(finding, &question->boards[later]);
}

const Board *answers_claim_grid(Answers *answers, const Finding *finding) {
    Verdict *verdict = answers->verdict;
    const uint32_t line = finding->grid.first_line;
    const Board *board = answers_next(answers, line);
    const bool is_out_of_step = board != NULL && !answers_board(finding, board);
    if (is_out_of_step && is_answered_later(answers, finding, board)) {
        answers->surplus--;
        if (is_tiling(finding)) // any other has faults of its own to list
            faults_add(&verdict->faults, (Fault){FAULT_STRAY_BOARD, .line = line});
        return NULL;
    }
    if (is_out_of_step && skips_board(answers, finding)) {
        answers->surplus++;
        answers->answered++;
        faults_add(&verdict->faults,
                   (Fault){FAULT_SKIPPED_ANSWER, sheet_next_text(&verdict->sheet, answers->line),
                           .found = answers->answered,
                           .expected = verdict->sheet.question->board_count});
    }
    return answers_claim(answers, line);
}

void answers_finish(Answers *answers) {
    const Sheet *sheet = &answers->verdict->sheet;
    if (answers_next(answers, sheet->line_count) != NULL)
        add_missing(answers, answers->answered + 1);
    else if (sheet->is_exact && sheet_next_text(sheet, answers->line) < sheet->line_count)
        add_extra(answers, sheet_next_text(sheet, answers->line));
}

void check_against_board(Verdict *verdict, const Finding *finding, const Board *board) {
    const Sheet *sheet = &verdict->sheet;
    const Grid *grid = &finding->grid;
    const Board own = finding_board(finding);
    if (board == NULL || finding->is_ragged)
        return;
    if (!grid_fits(grid, board)) {
        faults_add(&verdict->faults,
                   (Fault){FAULT_WRONG_SIZE, .line = grid->first_line,
                           .cell = {grid->rows, grid->cols}, .other = {board->rows, board->cols}});
    } else if (board->has_hole && !own.has_hole && is_tiling(finding)) {
        faults_add(&verdict->faults, (Fault){FAULT_NO_HOLE, .line = grid->first_line,
                                             .other = {grid->rows, grid->cols}});
    } else if (has_fixed_hole(board) && own.has_hole && !same_cell(own.hole, board->hole)) {
        const Coordinates coordinates = sheet->conventions->coordinates;
        faults_add(&verdict->faults,
                   (Fault){FAULT_MISPLACED_HOLE, grid_row(sheet, grid, own.hole.row).line, true,
                           cell_to_user(coordinates, own.rows, own.hole),
                           cell_to_user(coordinates, own.rows, board->hole),
                           .label = grid_labels(
                               sheet, grid)[board->hole.row * board->cols + board->hole.col]});
    }
}
