// Reads rows as a board whose size is known. Nothing need be guessed about where the board starts:
// its rows are counted up from the last, and the top row from the end of its line.
//     You entered 2 2 3
//     Board: 2 2 3 3
//     2 1 0 3
//     4 1 1 5
//     4 4 5 5 Press any key
#include "read/exact.h"
#include "read/rows.h"

typedef struct {
    Rows *rows;
    const Board *board;
    Row *top, *bottom; // among `rows`
    BandVisitor visit;
    void *context;
} Band;

// Mends a copy of the rows as far as their widths call for.
static Grid grid_of_band(const Band *band) {
    const size_t height = (size_t)(band->bottom - band->top) + 1;
    Rows mended = *band->rows;
    mended.items = memcpy(allocate(height, sizeof(Row)), band->top, height * sizeof(Row));
    mended.count = mended.capacity = height;
    if (mended.dialect == read_fields || mended.field_width > 0)
        restore_blank_holes(&mended);
    if (max_u64(band->top->filled, band->top[1].filled) > band->board->cols)
        drop_row_headers(&mended);
    const Grid grid = grid_of_block(&mended, (Block){0, height});
    free(mended.items);
    return grid.rows > 0 && grid.cols > band->board->cols ? grid_within_border(mended.sheet, &grid)
                                                          : grid;
}

// Fields that stand apart have been read as words, where the lines round them make more sense.
static bool is_needlessly_cut(const Band *band) {
    const Rows *rows = band->rows;
    for (const Row *row = band->top; rows->field_width > 0 && row <= band->bottom; row++)
        if (count_tail_words(&rows->finder, sheet_line(rows->sheet, row->line)) < row->filled)
            return false;
    return rows->field_width > 0;
}

static bool offer_rows(const Band *band) {
    Sheet *sheet = band->rows->sheet;
    if (band->top->count == 0 || is_needlessly_cut(band))
        return false;
    const size_t cell_count = sheet->cells.count;
    const size_t row_count = sheet->grid_rows.count;
    const Grid grid = grid_of_band(band);
    if (grid_fits(&grid, band->board) && band->visit(band->context, &grid))
        return true;
    sheet->cells.count = cell_count;
    sheet->grid_rows.count = row_count;
    return false;
}

// Goes on with `next`, and with that part of its line in place of `row`, which is put back unless a
// grid is taken.
static bool offer_with_part(const Band *band, Row *row, Slice part, bool (*next)(const Band *)) {
    Sheet *sheet = band->rows->sheet;
    const Row whole = *row;
    const Slice line = sheet_line(sheet, row->line);
    const size_t cell_count = sheet->cells.count;
    sheet_keep_part(sheet, row->line, part);
    if (rows_read_part(band->rows, part, row) && next(band))
        return true;
    *row = whole;
    sheet_keep_part(sheet, row->line, line);
    sheet->cells.count = cell_count;
    return false;
}

// A prompt may end in anything, so a row behind one has a blank hole only where the gap shows.
static bool offer_rows_behind_prompt(const Band *band) {
    const Sheet *sheet = band->rows->sheet;
    const Row *top = band->top;
    const bool is_short = top->count != top[1].count && top->filled < top[1].filled;
    if (is_short && band->rows->field_width == 0 &&
        column_of_blank(sheet_line(sheet, top->line), sheet_line(sheet, top[1].line)) == NO_COLUMN)
        return false;
    band->top->is_first = true;
    return offer_rows(band);
}

// What follows the whole input, as in "2 2 3 2 2 3 3", or a tab that the next row lacks.
static Slice tail_without_prompt(const Band *band, Slice line, Slice below) {
    Rows *rows = band->rows;
    const size_t tabs = subtract_capped(strspn(line.start, "\t"), strspn(below.start, "\t"));
    if (band->top->filled < band->top[1].filled + RECORD_NUMBERS)
        return slice_from(line, tabs);
    const Slice tail =
        line_tail(&rows->finder, line, count_tail_words(&rows->finder, below), below);
    const size_t cell_count = rows->sheet->cells.count;
    Row echo = *band->top;
    const bool is_input =
        rows_read_part(rows, (Slice){line.start, line.length - tail.length}, &echo) &&
        cells_may_be_input(rows->sheet->question, row_cells(rows, &echo), echo.count, EITHER_BASE);
    rows->sheet->cells.count = cell_count;
    return is_input ? tail : line;
}

static bool offer_each_top(const Band *band) {
    const Rows *rows = band->rows;
    if (!is_alone_on_line(rows, band->top))
        return offer_rows(band);
    const Slice line = sheet_whole_line(rows->sheet, band->top->line);
    const Slice below = sheet_line(rows->sheet, band->top[1].line);
    const Tails tails = tails_like(&rows->finder, line, below, rows->field_width > 0);
    for (size_t i = 0; i < tails.count; i++)
        if (offer_with_part(band, band->top, tails.items[i], offer_rows_behind_prompt))
            return true;
    if (offer_rows(band))
        return true;
    const Slice tail = tail_without_prompt(band, line, below);
    return tail.length < line.length && offer_with_part(band, band->top, tail, offer_rows);
}

// A line of words may start with a number too, as "1 tile used" does, so the row must be whole.
static bool offer_whole_bottom(const Band *band) {
    return band->bottom->filled >= band->board->cols && offer_each_top(band);
}

static bool offer_head_of_bottom(const Band *band) {
    const Sheet *sheet = band->rows->sheet;
    const Slice line = sheet_line(sheet, band->bottom->line);
    const Slice head = line_head(line);
    if (head.length == line.length || !is_alone_on_line(band->rows, band->bottom))
        return false;
    // A word of the board itself is a cell too many: "4 4 5 5 hole".
    Slice word = {line.start + head.length, 0};
    while (is_wordy(word.start[word.length]))
        word.length++;
    const bool is_one_word = band->bottom->non_labels <= 1;
    for (const Row *row = band->top; is_one_word && row < band->bottom; row++)
        if (slice_holds(sheet_line(sheet, row->line), word))
            return false;
    return offer_with_part(band, band->bottom, head, offer_whole_bottom);
}

// A row may lack its hole, or have more words than cells.
static bool is_long_enough(const Row *row, const Board *board) {
    const bool is_too_short = row->filled + UINT64_C(1) < board->cols && !board_is_irregular(board);
    return row->count > 0 && !is_too_short;
}

// A word before the cells must number the row, and then the line above has it too: "Row 2: 1 0".
bool may_end_band(const Rows *rows, const Row *row, const Board *board) {
    if (!is_long_enough(row, board))
        return false;
    const Tokens *tokens = &rows->sheet->tokens;
    const Token first = row_cells(rows, row)[0];
    if (row->filled <= board->cols || token_form(tokens, first) < FORM_WORD)
        return true;
    return slice_holds(sheet_whole_line(rows->sheet, row[-1].line),
                       token_spelling(tokens, first)) ||
           !is_non_label(rows, first);
}

bool read_band(Rows *rows, const Board *board, size_t end, BandVisitor visit, void *context) {
    const Band band = {rows,  board,  &rows->items[end - board->rows], &rows->items[end - 1],
                       visit, context};
    for (const Row *row = band.bottom; row > band.top; row--)
        if (!is_long_enough(row, board))
            return false;
    if (!sheet_is_open(rows->sheet, band.top->line) ||
        !sheet_is_open(rows->sheet, band.bottom->line))
        return false;
    return offer_each_top(&band) || offer_head_of_bottom(&band);
}
