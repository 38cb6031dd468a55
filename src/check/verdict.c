#include "check/verdict.h"

#include <inttypes.h>
#include <stdlib.h>

#include "check/answers.h"
#include "check/asked.h"
#include "check/laying.h"
#include "check/roles.h"
#include "check/search.h"
#include "check/strict.h"
#include "read/dialects.h"

enum { SINGLE_CELLS_MAX = 1 << 16 }; // more are a column of numbers, not boards

Board finding_board(const Finding *finding) {
    if (finding->shape != NULL)
        return *finding->shape;
    const bool has_hole = finding->hole != NO_CELL;
    return (Board){.rows = finding->grid.rows,
                   .cols = finding->grid.cols,
                   .has_hole = has_hole,
                   .hole = grid_cell(&finding->grid, has_hole ? finding->hole : 0)};
}

// Any lone word would pass for a 1x1 board. So one counts only if it is the hole mark and no other
// number stands alone, or if it is the whole file and the user has asked for that board.
static void find_single_cells(Verdict *verdict, Appraiser *appraiser) {
    Sheet *sheet = &verdict->sheet;
    const Board *board = sheet->conventions->board;
    uint32_t lines = 0;
    for (uint32_t line = 0; line < sheet->transcript.line_count; line++)
        lines += slice_trim(sheet_line(sheet, line)).length > 0;
    const bool is_asked_for = board != NULL && board->rows * board->cols == 1 && lines == 1;
    for (uint32_t line = 0; line < sheet->transcript.line_count; line++) {
        const uint32_t start = (uint32_t)sheet->cells.count;
        add_fields(sheet, sheet_line(sheet, line));
        while (sheet->cells.count > start &&
               sheet->cells.items[sheet->cells.count - 1] == TOKEN_EMPTY)
            sheet->cells.count--;
        const bool is_lone = sheet->cells.count == start + 1U;
        const Token word = is_lone ? sheet->cells.items[start] : TOKEN_EMPTY;
        sheet->cells.count = start;
        if (is_lone && (is_asked_for || word == sheet->hole_mark) &&
            verdict->findings.count < SINGLE_CELLS_MAX) {
            sheet_add(sheet, word);
            sheet_add(sheet, line);
            sheet_add(sheet, 1);
            APPEND(&verdict->findings,
                   appraise(appraiser, (Grid){1, 1, start, start + 1, line, line}));
        } else if (token_is_number(&sheet->tokens, word)) {
            verdict->findings.count = 0;
            return;
        }
    }
}

static bool labels_fit(const Sheet *sheet, const Grid *grid, Error *error) {
    const Token *labels = grid_labels(sheet, grid);
    for (uint32_t cell = 0; sheet->tokens.has_long_word && cell < grid_cells(grid); cell++)
        if (labels[cell] >= TOKEN_INTERNED &&
            token_spelling(&sheet->tokens, labels[cell]).length > LABEL_BYTES_MAX)
            return FAIL(error, "line %" PRIu32 ": the label '%s' is past the limit of %d bytes",
                        grid_row_line(sheet, grid, grid_cell(grid, cell).row) + 1,
                        excerpt(token_spelling(&sheet->tokens, labels[cell])).text,
                        LABEL_BYTES_MAX);
    return true;
}

static bool is_one_value(const Sheet *sheet, const Grid *grid) {
    const Token *labels = grid_labels(sheet, grid);
    for (uint32_t cell = 1; cell < grid_cells(grid); cell++)
        if (labels[cell] != labels[0])
            return false;
    return grid->rows > 1;
}

static void list_faults(Verdict *verdict, Appraiser *appraiser, Finding *finding) {
    appraiser->faults = &verdict->faults;
    const bool is_shaped = appraiser->board != NULL && board_is_shaped(appraiser->board);
    if (!is_shaped && !verdict->sheet.conventions->strict &&
        is_one_value(&verdict->sheet, &finding->grid))
        faults_add(&verdict->faults,
                   (Fault){FAULT_EMPTY_BOARD, .line = finding->grid.first_line,
                           .label = grid_labels(&verdict->sheet, &finding->grid)[0]});
    else if (finding->fault_count > 0 || is_shaped || finding->shape != NULL)
        *finding = appraise(appraiser, finding->grid);
    check_against_board(appraiser->sheet, finding, appraiser->board, appraiser->faults);
}

static void report_no_grid(Verdict *verdict) {
    const Sheet *sheet = &verdict->sheet;
    uint32_t line = 0;
    while (line < sheet->transcript.line_count && slice_trim(sheet_line(sheet, line)).length == 0)
        line++;
    const bool is_empty = line == sheet->transcript.line_count;
    faults_add(&verdict->faults,
               (Fault){is_empty ? FAULT_EMPTY_FILE : FAULT_NO_GRID, .line = is_empty ? 0 : line});
}

static bool judge_grids(Verdict *verdict, Appraiser *appraiser, Error *error) {
    Sheet *sheet = &verdict->sheet;
    if (!search_grids(sheet, appraiser, &verdict->findings, error))
        return false;
    if (verdict->findings.count == 0 && !sheet->conventions->answers_each)
        find_single_cells(verdict, appraiser);
    assign_roles(sheet, &verdict->findings);
    const Conventions *conventions = sheet->conventions;
    uint64_t cells = 0;
    Answers answers = {.verdict = verdict};
    for (size_t i = 0; i < verdict->findings.count; i++) {
        Finding *finding = &verdict->findings.items[i];
        if (finding->role != ROLE_BOARD)
            continue;
        if (!labels_fit(sheet, &finding->grid, error))
            return false;
        cells += grid_cells(&finding->grid);
        appraiser->board =
            conventions->answers_each ? answers_next(&answers, &finding->grid) : conventions->board;
        list_faults(verdict, appraiser, finding);
    }
    if (conventions->answers_each)
        answers_next(&answers, NULL);
    else if (cells == 0)
        report_no_grid(verdict);
    return cells <= STORED_CELLS_MAX || refuse_too_many_cells(error);
}

void verdict_reach(Verdict *verdict, int fd, const Conventions *conventions) {
    *verdict = (Verdict){.outcome = OUTCOME_ERROR};
    Error *error = &verdict->error;
    Appraiser appraiser = {.sheet = &verdict->sheet};
    bool is_judged = sheet_read(&verdict->sheet, fd, conventions, error);
    if (conventions->strict && is_judged) {
        judge_strictly(verdict, &appraiser);
    } else if (conventions->strict) {
        // Whatever a contestant can print is a wrong answer, and never an error.
        is_judged = !verdict->sheet.transcript.is_unreadable;
        faults_add(&verdict->faults,
                   (Fault){FAULT_NOT_TEXT, .line = verdict->sheet.transcript.line_count});
    } else if (is_judged) {
        is_judged =
            (conventions->from_tiles ? lay_tile_lists : judge_grids)(verdict, &appraiser, error);
    }
    if (is_judged)
        verdict->outcome = verdict->faults.count > 0 ? OUTCOME_WRONG : OUTCOME_OK;
    appraiser_release(&appraiser);
}

void verdict_release(Verdict *verdict) {
    sheet_release(&verdict->sheet);
    free(verdict->findings.items);
    free(verdict->overlaps);
}
