// How a sound tiling differs from ours.
#include "report/report.h"

typedef enum { OTHER_LAYOUT, OTHER_NUMBERING, SAME_NUMBERING } Likeness;

// Whether two cells are in one tile in both tilings, or in neither.
static bool agree(Token their_one, Token their_other, uint64_t our_one, uint64_t our_other) {
    return their_one == their_other ? our_one == our_other : our_one != our_other;
}

// Two tilings have one layout if they agree, for every cell, on whether it is in the same tile as
// the cells before it and above it.
static bool row_matches(const Token *labels, const uint64_t *ours, const uint64_t *ours_above,
                        size_t cols) {
    for (size_t i = 0; i < cols; i++) {
        if (ours[i] >= VALUE_SPECIAL)
            continue;
        if (i > 0 && !agree(labels[i], labels[i - 1], ours[i], ours[i - 1]))
            return false;
        if (ours_above != NULL && !agree(labels[i], (labels - cols)[i], ours[i], ours_above[i]))
            return false;
    }
    return true;
}

static bool numbers_match(const Sheet *sheet, const Token *labels, const Tiling *tiling,
                          const uint64_t *values) {
    const uint64_t first = sheet->conventions->show == ATTRIBUTE_ID ? tiling->first : 0;
    for (size_t i = 0; i < tiling->board.cols; i++) {
        if (values[i] >= VALUE_SPECIAL)
            continue;
        uint64_t theirs = 0;
        const bool is_number = sheet->name_tokens.count == 0
                                   ? token_value(&sheet->tokens, labels[i], &theirs)
                                   : sheet_number(sheet, labels[i], &theirs);
        if (!is_number || theirs != first + values[i])
            return false;
    }
    return true;
}

static Likeness compare_with(const Sheet *sheet, const Grid *grid, const Tiling *ours) {
    const Token *labels = grid_labels(sheet, grid);
    const size_t cols = grid->cols;
    uint64_t *two_rows = allocate(2 * cols, sizeof *two_rows);
    const uint64_t *above = NULL;
    Likeness likeness = SAME_NUMBERING;
    for (size_t row = 0; row < grid->rows && likeness != OTHER_LAYOUT; row++) {
        uint64_t *values = two_rows + row % 2 * cols;
        tiling_read_span(ours, sheet->conventions->show, (Cell){row, 0}, cols, values);
        if (likeness == SAME_NUMBERING && !numbers_match(sheet, labels + row * cols, ours, values))
            likeness = OTHER_NUMBERING;
        if (likeness == OTHER_NUMBERING && !row_matches(labels + row * cols, values, above, cols))
            likeness = OTHER_LAYOUT;
        above = values;
    }
    free(two_rows);
    return likeness;
}

void remark_on_tiling(const Report *report, Solver *solver, const Finding *finding,
                      Message *message) {
    static const char *const remarks[] = {
        [OTHER_LAYOUT] = "a different layout from tromino's",
        [OTHER_NUMBERING] = "the same layout as tromino's, with different numbering",
        [SAME_NUMBERING] = "the same layout and numbering as tromino's"};
    const Sheet *sheet = &report->verdict->sheet;
    const Board board = finding_board(finding);
    Tiling ours;
    Likeness likeness = OTHER_LAYOUT;
    if (solver_solve(solver, &board, &ours, &(Error){""}) == SOLVED) {
        ours.first = sheet->conventions->first;
        likeness = compare_with(sheet, &finding->grid, &ours);
    }
    message_append(message, "; %s", remarks[likeness]);
}
