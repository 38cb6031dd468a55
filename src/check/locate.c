// Where the board is named, its answer is found first, and then it is asked only whether the line
// above or below is a row too many. So nothing else that a program prints can pass for a part of
// it. The file is read from its end, since a prompt can hide a first row, but seldom a last.
#include "check/private.h"

// A row may be tried as a part of several bands. A few readings of each row keep the work linear.
enum { READINGS_OF_ROW = 8 };

typedef struct {
    Verdict *verdict;
    Rows *rows;
    Findings *found;   // from the end of the file up
    size_t unanswered; // the boards before this one still want an answer
    size_t answer;     // the latest of `found` that is one, plus one
    size_t taken_from; // the first row of the latest that were kept
    bool has_spoiled;
    const Row *last_row; // of the band in hand
    uint64_t work_left;  // in cells
} Locator;

// The board whose answer comes next, going up; or NULL. A lone board may be answered many times.
static const Board *wanted_board(Locator *locator) {
    const Question *question = locator->verdict->sheet.question;
    while (locator->unanswered > 0 && !needs_tiles(question, locator->unanswered - 1))
        locator->unanswered--;
    return locator->unanswered > 0 ? &question->boards[locator->unanswered - 1] : NULL;
}

static const Finding *latest_answer(const Locator *locator) {
    return locator->answer > 0 ? &locator->found->items[locator->answer - 1] : NULL;
}

// A tiling whose hole is elsewhere is taken too, so that the report is about that and nothing else.
static bool may_answer(const Locator *locator, const Finding *finding, const Board *board) {
    const Sheet *sheet = &locator->verdict->sheet;
    if (board == NULL || !is_tiling(finding) || !grid_fits(&finding->grid, board) ||
        may_tile_by_chance(sheet, finding))
        return false;
    const Row *last = locator->last_row;
    return answers_board(finding, board) ||
           !cells_may_be_input(sheet->question, row_cells(locator->rows, last), last->count,
                               GIVEN_BASE);
}

static bool take_grid(void *context, const Grid *grid) {
    Locator *locator = context;
    const Sheet *sheet = &locator->verdict->sheet;
    Finding finding = appraise(locator->verdict, *grid, (AppraisalExtras){0});
    finding.has_pairs = true;
    // The header "0 1" is no last row of a stage.
    const bool is_stage = is_stage_of(sheet, &finding, latest_answer(locator)) &&
                          !counts_columns(locator->rows, locator->last_row);
    if (!is_stage && !may_answer(locator, &finding, wanted_board(locator)))
        return false;
    APPEND(locator->found, finding);
    if (is_stage)
        return true;
    locator->answer = locator->found->count;
    if (sheet->question->answers_each)
        locator->unanswered--;
    return true;
}

static bool take_band_of(Locator *locator, const Board *board, size_t end) {
    if (board->rows < 2 || board->rows > end || locator->work_left == 0)
        return false;
    const Row *last = &locator->rows->items[end - 1];
    if (!may_end_band(locator->rows, last, board))
        return false;
    locator->work_left = subtract_capped(locator->work_left, board->rows * last->count);
    locator->last_row = last;
    return read_band(locator->rows, board, end, take_grid, locator);
}

// Takes the rows before `end`, if they are the next answer or a stage of the one below them.
static bool take_band(Locator *locator, size_t end) {
    const Board *wanted = wanted_board(locator);
    if (wanted != NULL && take_band_of(locator, wanted, end))
        return true;
    const Finding *answer = latest_answer(locator);
    if (answer == NULL || (wanted != NULL && grid_fits(&answer->grid, wanted)))
        return false;
    const Board staged = finding_board(answer);
    return take_band_of(locator, &staged, end);
}

// Whether the row at `index` is a first row that nothing above it can belong to.
static bool stands_clear(const Rows *rows, size_t index) {
    const Row *top = &rows->items[index];
    if (index == 0)
        return true;
    return top[-1].last_line != top->line && (top->is_first || !rows_touch(top - 1, top));
}

// The numbers above the columns are no row of any other board either.
static void settle_header(const Rows *rows, size_t first) {
    const Row *top = &rows->items[first];
    if (first > 0 && is_alone_on_line(rows, top - 1) && counts_columns(rows, top - 1) &&
        (is_wide(top[-1].filled) || rows_touch(top - 1, top)))
        rows->sheet->settled[top[-1].line] = true;
}

// "0 1" may end a 2x2 board too, but then a bare row stands above it.
static bool is_under_header(const Rows *rows, size_t first) {
    const Row *above = &rows->items[first - 1];
    return counts_columns(rows, above) && (first == 1 || !is_plain(above - 1));
}

// Takes the boards that stand right on each other, from the row before `end` up. Returns the first
// of their rows, which is `end` if there are none.
static size_t take_stack(Locator *locator, size_t end) {
    size_t first = end;
    while (take_band(locator, first)) {
        first -= locator->found->items[locator->found->count - 1].grid.rows;
        if (stands_clear(locator->rows, first) || is_under_header(locator->rows, first))
            break;
    }
    return first;
}

// Whether the row goes on from the one above, which so ends no board. That spares a reading for
// each line of a long run of rows. The first two tests only save time.
static bool is_within_run(const Rows *rows, const Row *row) {
    const Row *above = row - 1;
    const bool is_long_and_like = row->filled > ECHO_NUMBERS_MAX && row->count == above->count &&
                                  row->non_labels == above->non_labels && row->pairs > 0 &&
                                  rows_touch(row, above);
    return is_long_and_like || row->is_log || is_row_as_read(rows, row, above, NULL);
}

// Keeps the stack that ends before `end`, unless it has a row too many. Returns where to go on.
static size_t try_stack(Locator *locator, size_t end) {
    Rows *rows = locator->rows;
    const Row *below = &rows->items[end];
    const bool is_open_below = end < locator->taken_from && sheet_is_open(rows->sheet, below->line);
    if (is_open_below && is_within_run(rows, below))
        return end - 1;
    const size_t found_before = locator->found->count;
    const size_t answer_before = locator->answer;
    const size_t first = take_stack(locator, end);
    if (first == end)
        return end - 1;
    const Finding *answer = latest_answer(locator);
    if ((is_open_below && is_row_too_many(rows, end, end - 1, answer)) ||
        (!stands_clear(rows, first) && is_row_too_many(rows, first - 1, first, answer))) {
        locator->has_spoiled = true;
        locator->found->count = found_before;
        locator->answer = answer_before;
    } else {
        locator->taken_from = first;
        settle_header(rows, first);
    }
    return first;
}

static void reverse(Findings *findings) {
    for (size_t low = 0, end = findings->count; low + 1 < end; low++, end--) {
        const Finding kept = findings->items[low];
        findings->items[low] = findings->items[end - 1];
        findings->items[end - 1] = kept;
    }
}

Located locate_answers(Verdict *verdict, Rows *rows, Findings *found) {
    const size_t board_count = verdict->sheet.question->board_count;
    Locator locator = {verdict, rows, found, .unanswered = board_count, .taken_from = rows->count};
    for (size_t i = 0; i < rows->count; i++)
        locator.work_left += READINGS_OF_ROW * (uint64_t)rows->items[i].count;
    for (size_t end = rows->count; board_count > 0 && end >= 2;)
        end = try_stack(&locator, end);
    reverse(found);
    if (found->count > 0)
        return LOCATED_ANSWERS;
    return locator.has_spoiled ? LOCATED_SPOILED : LOCATED_NOTHING;
}
