// Whether a file answers the boards that were asked for, in order.
#include "check/private.h"
#include "read/exact.h"

static void add_missing(Answers *answers, size_t number) {
    const Sheet *sheet = &answers->verdict->sheet;
    faults_add(&answers->verdict->faults,
               (Fault){FAULT_MISSING_ANSWER, .line = sheet->line_count - (sheet->line_count > 0),
                       .found = number, .expected = sheet->question->board_count});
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
        const bool is_taken =
            has_tiling ? answers_take_line(answers, sheet->conventions->heading, board,
                                           board_tiles(board), end)
                       : answers_take_line(answers, sheet->conventions->impossible, board, 0, end);
        if (sheet->is_exact && !is_taken)
            return NULL;
        if (has_tiling ? sheet->is_exact || !takes_empty_answer(answers, board, end) : !is_taken)
            return board;
    }
    return NULL;
}

const Board *answers_claim(Answers *answers, uint32_t line) {
    const Board *board = answers_next(answers, line);
    if (board == NULL)
        add_extra(answers, line);
    answers->answered += board != NULL;
    return board;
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
    } else if (board->has_hole && own.has_hole && !same_cell(own.hole, board->hole)) {
        const Coordinates coordinates = sheet->conventions->coordinates;
        faults_add(&verdict->faults,
                   (Fault){FAULT_MISPLACED_HOLE, grid_row(sheet, grid, own.hole.row).line, true,
                           cell_to_user(coordinates, own.rows, own.hole),
                           cell_to_user(coordinates, own.rows, board->hole),
                           .label = grid_labels(
                               sheet, grid)[board->hole.row * board->cols + board->hole.col]});
    }
}
