// Puts first what most helps the author of a file that has failed.
#include "report/report.h"

static bool is_about(const Fault *fault, const Finding *finding) {
    return fault->line >= finding->grid.first_line && fault->line <= finding->grid.last_line &&
           fault->kind != FAULT_MISSING_ANSWER && fault->kind != FAULT_EXTRA_ANSWER;
}

static bool is_shifted(Cell found, Cell expected) {
    const uint64_t down = found.row - expected.row;
    return down == found.col - expected.col && (down == 1 || down == UINT64_MAX);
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
    return SLIP_COVERED;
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

static Slip slip_behind(const Verdict *verdict, const Fault *fault, bool shares_counter) {
    const Sheet *sheet = &verdict->sheet;
    const Cell size = fault->cell;
    switch (fault->kind) {
    case FAULT_LONE_CELL:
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
        return size.row == size.col && size.row <= K_MAX &&
                       same_cell(fault->other,
                                 (Cell){side_of((uint32_t)size.row), side_of((uint32_t)size.row)})
                   ? SLIP_EXPONENT
                   : SLIP_UNKNOWN;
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
static void put_wrong_size_first(Faults *faults, const Finding *last) {
    size_t at = 0;
    while (at < min_u64(faults->count, FAULTS_LISTED) - 1 &&
           faults->listed[at].kind != FAULT_WRONG_SIZE)
        at++;
    for (; at > 0; at--)
        faults->listed[at] = faults->listed[at - 1];
    faults->listed[0] = (Fault){FAULT_WRONG_SIZE, .line = last->grid.first_line,
                                .cell = {last->grid.rows, last->grid.cols},
                                .other = {last->asked->rows, last->asked->cols}};
}

void report_explain(Report *report) {
    Verdict *verdict = report->verdict;
    if (verdict->outcome != OUTCOME_WRONG)
        return;
    const bool has_other_convention = find_other_convention(report);
    Finding *last = verdict->sheet.question->format != &format_tiles ? last_board(verdict) : NULL;
    bool shares_counter = false;
    if (last != NULL && !is_tiling(last)) {
        if (last->asked != NULL && !last->is_ragged && !grid_fits(&last->grid, last->asked))
            put_wrong_size_first(&verdict->faults, last);
        else if (!has_other_convention)
            shares_counter = find_wrong_call(report, last);
    }
    for (size_t i = 0; i < min_u64(verdict->faults.count, FAULTS_LISTED); i++) {
        const Fault *fault = &verdict->faults.listed[i];
        report->slips[i] = slip_behind(verdict, fault, shares_counter && is_about(fault, last));
    }
}
