// From a block of rows to a rectangle of labels.
#include <stdlib.h>
#include <string.h>

#include "read/blocks.h"

// Indents, doubled tabs and a spreadsheet's spare columns are not cells. Returns, for each field,
// how many columns that are cells come up to it and with it.
static uint32_t *count_columns(const Rows *rows, Block block, uint32_t *fields) {
    *fields = 0;
    for (size_t i = block.first; i < block.end; i++)
        *fields = (uint32_t)max_u64(*fields, rows->items[i].count);
    uint32_t *through = allocate(*fields, sizeof *through);
    uint32_t full = 0;
    for (const Row *row = rows->items + block.first; row < rows->items + block.end; row++) {
        if (row->filled == row->count || row->keeps_blanks)
            full = (uint32_t)max_u64(full, row->count);
        else
            for (uint32_t i = 0; i < row->count; i++)
                through[i] |= row_cells(rows, row)[i] != TOKEN_EMPTY;
    }
    for (uint32_t i = 0; i < *fields; i++)
        through[i] = (i < full ? 1 : through[i]) + (i > 0 ? through[i - 1] : 0);
    return through;
}

static uint32_t length_of(const Rows *rows, const Row *row, const uint32_t *through) {
    uint32_t count = row->count;
    while (!row->keeps_blanks && count > 0 && row_cells(rows, row)[count - 1] == TOKEN_EMPTY)
        count--;
    return count > 0 ? through[count - 1] : 0;
}

// The median; of two, the one that makes a square. It keeps the area within twice the input.
static uint32_t usual_length(const Rows *rows, Block block, const uint32_t *through) {
    const size_t height = block.end - block.first;
    uint32_t *sorted = allocate(height, sizeof *sorted);
    bool differ = false;
    for (size_t i = 0; i < height; i++) {
        sorted[i] = length_of(rows, &rows->items[block.first + i], through);
        differ = differ || sorted[i] != sorted[0];
    }
    if (differ)
        sort_u32(sorted, height);
    const uint32_t median =
        sorted[(height - 1) / 2] == height ? (uint32_t)height : sorted[height / 2];
    free(sorted);
    return median > 0 ? median : 1;
}

// Whether the rows already lie among the sheet's cells as the grid would.
static bool is_in_place(const Rows *rows, Block block, uint32_t cols) {
    const Row *top = &rows->items[block.first];
    for (size_t i = 0; i < block.end - block.first; i++)
        if (top[i].count != cols || top[i].start != top->start + i * cols)
            return false;
    return true;
}

static void copy_row(const Rows *rows, const Row *row, const uint32_t *through, uint32_t cols) {
    uint32_t copied = 0;
    for (uint32_t i = 0; i < row->count && copied < cols; i++) {
        if (through[i] > copied) {
            sheet_add(rows->sheet, row_cells(rows, row)[i]);
            copied++;
        }
    }
    for (; copied < cols; copied++)
        sheet_add(rows->sheet, TOKEN_EMPTY);
}

Grid grid_of_block(const Rows *rows, Block block) {
    Sheet *sheet = rows->sheet;
    const Row *top = &rows->items[block.first];
    uint32_t fields = 0;
    uint32_t *through = count_columns(rows, block, &fields);
    // Outside a region, whole columns and the ends of most rows may be blank.
    const Board *board = sheet->conventions->board;
    const bool is_region = board != NULL && board_is_shaped(board) &&
                           board->rows == block.end - block.first && fields <= board->cols;
    for (uint32_t i = 0; is_region && i < fields; i++)
        through[i] = i + 1;
    Grid grid = {.rows = (uint32_t)(block.end - block.first),
                 .cols = is_region ? (uint32_t)board->cols : usual_length(rows, block, through),
                 .labels_at = top->start,
                 .first_line = top->line,
                 .last_line = rows->items[block.end - 1].last_line};
    if ((uint64_t)grid.rows * grid.cols > STORED_CELLS_MAX)
        grid.rows = 0;
    if (!is_in_place(rows, block, grid.cols) || through[fields - 1] != fields) {
        grid.labels_at = (uint32_t)sheet->cells.count;
        for (uint32_t i = 0; i < grid.rows; i++)
            copy_row(rows, top + i, through, grid.cols);
    }
    // Where most rows end in a separator, an empty last field is no cell.
    uint32_t open_ended = 0;
    for (uint32_t i = 0; i < grid.rows; i++)
        open_ended += row_cells(rows, top + i)[top[i].count - 1] == TOKEN_EMPTY;
    const uint32_t spare = 2 * open_ended > grid.rows && !top->keeps_blanks;
    grid.rows_at = (uint32_t)sheet->cells.count;
    for (uint32_t i = 0; i < grid.rows; i++) {
        const uint32_t offered = top[i].count > spare ? through[top[i].count - 1 - spare] : 0;
        sheet_add(sheet, top[i].line);
        sheet_add(sheet, (uint32_t)max_u64(length_of(rows, top + i, through),
                                           min_u64(offered, grid.cols)));
    }
    free(through);
    return grid;
}

static bool is_all(const Token *cells, uint32_t count, uint32_t stride, Token mark) {
    for (uint32_t i = 0; i < count; i++)
        if (cells[(size_t)i * stride] != mark)
            return false;
    return true;
}

Grid grid_within_border(Sheet *sheet, const Grid *grid) {
    const Token mark = grid_labels(sheet, grid)[0];
    const Form form = token_form(&sheet->tokens, mark);
    if ((form != FORM_SYMBOL && form != FORM_OPERATOR) || grid->cols < 4 || grid->rows < 2)
        return (Grid){0};
    const uint32_t top = is_all(grid_labels(sheet, grid), grid->cols, 1, mark);
    const uint32_t step =
        is_all(grid_labels(sheet, grid) + 2, grid->rows, grid->cols, mark) ? 2 : 1;
    Grid inner = {.rows = grid->rows - 2 * top,
                  .cols = (grid->cols - 2 + step - 1) / step,
                  .labels_at = (uint32_t)sheet->cells.count,
                  .first_line = grid->first_line,
                  .last_line = grid->last_line};
    for (uint32_t cell = 0; cell < grid_cells(grid); cell++) {
        const Cell at = grid_cell(grid, cell);
        const bool is_inner = at.row - top < inner.rows && at.col > 0 && at.col + 1 < grid->cols &&
                              (at.col - 1) % step == 0;
        if (is_inner)
            sheet_add(sheet, grid_labels(sheet, grid)[cell]);
        else if (grid_labels(sheet, grid)[cell] != mark)
            return (Grid){0};
    }
    inner.rows_at = (uint32_t)sheet->cells.count;
    for (uint32_t row = top; row < top + inner.rows; row++) {
        sheet_add(sheet, grid_row_line(sheet, grid, row));
        sheet_add(sheet, grid_row_length(sheet, grid, row) - (grid->cols - inner.cols));
    }
    return inner;
}
