// Checks a file of grids: read it, find the rows, group them, verify each group.
#include <inttypes.h>
#include <stdlib.h>

#include "check/check.h"
#include "check/rectangle.h"
#include "check/rows.h"
#include "check/source.h"
#include "check/verify.h"
#include "util/memory.h"

static bool report_ragged_rows(const Rules *rules, const Rectangle *rectangle, Report *report) {
    const Layout *layout = &rectangle->layout;
    const uint64_t before = report->count;
    if (layout->rows == 1 && layout->cols > 1)
        REPORT(report, layout->first_line,
               "a row of %" PRIu32 " cells stands on its own: an extra row, or a grid printed "
               "without line ends",
               layout->cols);
    for (uint32_t row = 0; row < layout->rows; row++) {
        const uint32_t length = rectangle->lengths[row];
        if (length != layout->cols)
            REPORT(report, layout->row_lines[row],
                   "row %" PRIu64 " is ragged: it has %" PRIu32 " cell%s, and the grid is %" PRIu32
                   " wide",
                   cell_to_user(rules->coordinates, layout->rows, (Cell){row, 0}).row, length,
                   plural(length), layout->cols);
    }
    return report->count > before;
}

static void verify_rectangle(const Verifier *verifier, Rectangle *rectangle, Report *report) {
    Layout *layout = &rectangle->layout;
    layout_find_pieces(layout);
    if (!report_ragged_rows(verifier->rules, rectangle, report)) {
        verify_pieces(verifier, layout, report);
        verify_board(verifier->rules, layout, report);
        return;
    }
    // A ragged row shifts its cells, so the broken tiles are worth drawing but not listing.
    verify_pieces(verifier, layout, &(Report){.count = FAULTS_LISTED});
    for (uint32_t row = 0; row < layout->rows; row++) {
        if (rectangle->lengths[row] == layout->cols)
            continue;
        const uint32_t last = layout->piece_of[(row + 1) * layout->cols - 1];
        layout->pieces[last].faulty = true;
        if (last == layout->hole)
            layout->hole = NO_PIECE;
    }
}

static void report_no_grid(const Sheet *sheet, const Blocks *blocks, Report *report) {
    if (blocks->empty_board_line > 0)
        REPORT(report, blocks->empty_board_line,
               "no grid found, only a board of one repeated value: its cells are left uncovered");
    else if (sheet->line_count == 0)
        REPORT(report, 1, "no grid found: the input is empty");
    else
        REPORT(report, sheet->lines[0].number,
               "no grid found: a grid is rows of labels, a line each");
}

static bool is_within_limit(const Sheet *sheet, const Blocks *blocks, Error *error) {
    uint64_t cells = 0;
    for (size_t i = 0; i < blocks->count; i++)
        for (size_t line = blocks->items[i].first; line < blocks->items[i].end; line++)
            cells += sheet->lines[line].filled;
    return cells <= CHECKED_CELLS_MAX || refuse_too_many_cells(error);
}

static bool check_sheet(Sheet *sheet, const Rules *rules, Report *report, LayoutVisitor visit,
                        void *context, Error *error) {
    find_separated_rows(sheet);
    find_character_rows(sheet);
    const Blocks blocks = find_blocks(sheet, rules);
    if (blocks.count == 0)
        report_no_grid(sheet, &blocks, report);

    Verifier verifier = {rules, sheet->hole_mark, NULL};
    verifier.uses = allocate(token_index_count(&sheet->tokens), sizeof *verifier.uses);
    bool ok = is_within_limit(sheet, &blocks, error);
    for (size_t i = 0; ok && i < blocks.count; i++) {
        Rectangle rectangle;
        ok = rectangle_build(&rectangle, sheet, blocks.items[i], error);
        if (ok) {
            verify_rectangle(&verifier, &rectangle, report);
            ok = visit(context, &rectangle.layout, error);
            rectangle_release(&rectangle);
        }
    }
    free(verifier.uses);
    free(blocks.items);
    return ok;
}

bool check_grids(int fd, const Rules *rules, Report *report, LayoutVisitor visit, void *context,
                 Error *error) {
    Sheet sheet;
    const bool ok = sheet_read(&sheet, fd, rules, error) &&
                    check_sheet(&sheet, rules, report, visit, context, error);
    sheet_release(&sheet);
    return ok;
}
