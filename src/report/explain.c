// Puts first what most helps the author of a file that has failed.
#include "report/report.h"

static bool is_about(const Fault *fault, const Finding *finding) {
    return fault->line >= finding->grid.first_line && fault->line <= finding->grid.last_line &&
           fault->kind != FAULT_MISSING_ANSWER && fault->kind != FAULT_SKIPPED_ANSWER &&
           fault->kind != FAULT_EXTRA_ANSWER;
}

// Whether `found` is a step along the diagonal from `expected`, either way.
static bool is_shifted(Cell found, Cell expected) {
    return same_cell(found, toward(expected, BOTTOM_RIGHT, 1)) ||
           same_cell(expected, toward(found, BOTTOM_RIGHT, 1));
}

// A hole in the wrong cell of the right 2x2 sub-board may as well be a tile that is turned wrongly.
static Slip slip_of_hole(const Finding *finding) {
    const Cell got = finding_board(finding).hole;
    const Cell wanted = finding->asked->hole;
    const Cell swapped = {wanted.col, wanted.row};
    const bool is_near = got.row / 2 == wanted.row / 2 && got.col / 2 == wanted.col / 2;
    if (!is_tiling(finding))
        return SLIP_COVERED;
    if (same_cell(got, swapped))
        return SLIP_SWAPPED;
    if (is_shifted(got, wanted))
        return is_near ? SLIP_COVERED_OR_BASE : SLIP_BASE;
    if (is_shifted(got, swapped) && !is_near)
        return SLIP_SWAPPED_AND_BASE;
    if (same_cell(got, (Cell){finding->grid.rows - 1 - wanted.row, wanted.col}))
        return is_near ? SLIP_COVERED_OR_ORIGIN : SLIP_ORIGIN;
    return is_near ? SLIP_COVERED : SLIP_COVERED_OR_CHOSEN;
}

static const Finding *finding_of(const Verdict *verdict, const Fault *fault) {
    const Finding *found = NULL;
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Finding *finding = &verdict->findings.items[i];
        // Several lists may share a line: [[0, 1], [1, 1]] [[1, 0], [1, 1]].
        if (finding->role == ROLE_BOARD && is_about(fault, finding) && finding->asked != NULL &&
            finding->hole != NO_CELL)
            found = finding;
    }
    return found;
}

// Whether the grid is K cells across where the side is 2^K, and K x K would be a board to ask for.
static bool takes_side_for_k(const Verdict *verdict, const Fault *fault) {
    const Finding *finding = finding_of(verdict, fault);
    const uint64_t side = fault->cell.row;
    if (finding == NULL || side != fault->cell.col || side > K_MAX)
        return false;
    const Board *asked = finding->asked;
    const Coordinates coordinates = verdict->sheet.conventions->coordinates;
    const Cell hole =
        cell_from_user(coordinates, side, cell_to_user(coordinates, asked->rows, asked->hole));
    const bool hole_fits = verdict->sheet.question->holes != HOLES_NAMED ||
                           window_holds((Window){0, 0, side, side}, hole);
    return asked->rows == side_of((uint32_t)side) && asked->cols == asked->rows && hole_fits;
}

static Slip slip_behind(const Verdict *verdict, const Fault *fault, bool shares_counter) {
    const Sheet *sheet = &verdict->sheet;
    switch (fault->kind) {
    case FAULT_LONE_CELL:
    case FAULT_SINGLE_CELL:
        return shares_counter ? SLIP_SHARED_COUNTER : SLIP_UNKNOWN;
    case FAULT_OVERSIZED:
        if (shares_counter)
            return SLIP_SHARED_COUNTER;
        return fault->found % TILE_CELLS == 0 ? SLIP_TOUCHING_TILES : SLIP_UNKNOWN;
    case FAULT_NUMBER_REUSED:
        return SLIP_COUNTER_RESET;
    case FAULT_HOLE_NUMBER_REUSED:
        return fault->label == 0 ? SLIP_TILES_FROM_ZERO : SLIP_NO_OWN_MARK;
    case FAULT_NO_HOLE:
        return cells_over(fault->other.row, fault->other.col) == 2 ? SLIP_TWO_CELLS_OVER
                                                                   : SLIP_UNKNOWN;
    case FAULT_WRONG_SIZE:
        return takes_side_for_k(verdict, fault) ? SLIP_EXPONENT : SLIP_UNKNOWN;
    case FAULT_MISPLACED_HOLE: {
        const Finding *finding = finding_of(verdict, fault);
        const Slip slip = finding != NULL ? slip_of_hole(finding) : SLIP_UNKNOWN;
        return slip == SLIP_COVERED && is_bare(sheet, fault->label) ? SLIP_UNKNOWN : slip;
    }
    default:
        return SLIP_UNKNOWN;
    }
}

// On a board of the wrong size, nothing else matters yet.
static void put_wrong_size_first(Faults *faults, const Finding *finding) {
    size_t at = 0;
    while (at < min_u64(faults->count, FAULTS_LISTED) - 1 &&
           !(faults->listed[at].kind == FAULT_WRONG_SIZE && is_about(&faults->listed[at], finding)))
        at++;
    for (; at > 0; at--)
        faults->listed[at] = faults->listed[at - 1];
    faults->listed[0] = (Fault){FAULT_WRONG_SIZE, .line = finding->grid.first_line,
                                .cell = {finding->grid.rows, finding->grid.cols},
                                .other = {finding->asked->rows, finding->asked->cols}};
}

// The grid that the report is mainly about: the first wrong answer of a batch, or else the last
// attempt. NULL if there is none.
static const Finding *subject_of(const Verdict *verdict) {
    const Question *question = verdict->sheet.question;
    if (question->format == &format_tiles)
        return NULL;
    if (!question->answers_each)
        return last_board(verdict);
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Finding *finding = &verdict->findings.items[i];
        if (finding->role == ROLE_BOARD && finding->asked != NULL &&
            !answers_board(finding, finding->asked))
            return finding;
    }
    return NULL;
}

// The board in question, if the search has found nothing of its size, and no fault says just that.
static const Board *unfound_board(const Verdict *verdict, const Finding *subject) {
    const Question *question = verdict->sheet.question;
    const Board *board = subject != NULL ? subject->asked : NULL;
    if (question->answers_each && last_board(verdict) == NULL && needs_tiles(question, 0))
        board = question->boards;
    if (board == NULL || verdict->sheet.is_exact || question->format == &format_tiles)
        return NULL;
    for (size_t i = 0; i < verdict->findings.count; i++)
        if (grid_fits(&verdict->findings.items[i].grid, board))
            return NULL;
    return board;
}

void report_explain(Report *report) {
    Verdict *verdict = report->verdict;
    if (verdict->outcome != OUTCOME_WRONG)
        return;
    const Finding *subject = subject_of(verdict);
    report->has_other_convention = find_other_convention(report);
    if (!report->has_other_convention)
        report->unfound = unfound_board(verdict, subject);
    bool shares_counter = false;
    if (subject != NULL && !is_tiling(subject) && !subject->is_ragged) {
        if (subject->asked != NULL && !grid_fits(&subject->grid, subject->asked))
            put_wrong_size_first(&verdict->faults, subject);
        else if (!report->has_other_convention)
            shares_counter = find_wrong_call(report, subject);
    }
    for (size_t i = 0; i < min_u64(verdict->faults.count, FAULTS_LISTED); i++) {
        const Fault *fault = &verdict->faults.listed[i];
        report->slips[i] = slip_behind(verdict, fault, shares_counter && is_about(fault, subject));
    }
}
