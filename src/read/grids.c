// From a block of rows to a rectangle of labels.
#include "read/rows.h"

// Indents, doubled tabs and a spreadsheet's spare columns are not cells. Returns a prefix sum over
// the fields, of those that are cells.
static uint32_t *count_columns(const Rows *rows, Block block, uint32_t fields, bool keeps_all) {
    uint32_t *through = allocate(fields, sizeof *through);
    uint32_t full = keeps_all ? fields : 0;
    for (const Row *row = rows->items + block.first; row < rows->items + block.end; row++) {
        if (row->filled == row->count || row->keeps_blanks)
            full = (uint32_t)max_u64(full, row->count);
        else
            for (uint32_t i = 0; i < row->count; i++)
                if (row_cells(rows, row)[i] != TOKEN_EMPTY)
                    through[i] = 1;
    }
    for (uint32_t i = 0; i < fields; i++)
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

// One row may be indented by a tab, and the next by spaces. The tab then starts no field.
static void drop_indents(const Rows *rows, Block block) {
    Row *const top = &rows->items[block.first];
    Row *const end = &rows->items[block.end];
    for (const Row *row = top; row < end; row++)
        if (row->filled != top->filled || row->keeps_blanks)
            return;
    for (Row *row = top; row < end; row++) {
        const size_t indent = strspn(sheet_line(rows->sheet, row->line).start, " \t");
        for (size_t i = 0; i < indent && row_cells(rows, row)[0] == TOKEN_EMPTY; i++) {
            row->start++;
            row->count--;
        }
    }
}

// Outside a region, whole columns and the ends of most rows may be blank. Returns the board asked
// for that the block can be padded to, or NULL. Half of it must be there, which bounds the work.
static const Board *region_behind(const Rows *rows, Block block, uint32_t fields) {
    const Board *board = board_of_size(rows->sheet->question, block.end - block.first, 0);
    if (board == NULL || !board_is_irregular(board) || fields > board->cols)
        return NULL;
    uint64_t filled = 0;
    for (size_t i = block.first; i < block.end; i++)
        filled += rows->items[i].filled;
    return 2 * filled >= TILE_CELLS * board_tiles(board) ? board : NULL;
}

Grid grid_of_block(const Rows *rows, Block block) {
    Sheet *sheet = rows->sheet;
    const Row *top = &rows->items[block.first];
    const uint32_t height = (uint32_t)(block.end - block.first);
    uint32_t fields = 0;
    for (uint32_t i = 0; i < height; i++)
        fields = (uint32_t)max_u64(fields, top[i].count);
    const Board *region = region_behind(rows, block, fields);
    if (region == NULL && rows->dialect == read_fields)
        drop_indents(rows, block);
    uint32_t *through = count_columns(rows, block, fields, region != NULL);
    const uint32_t cols =
        region != NULL ? (uint32_t)region->cols : usual_length(rows, block, through);
    const bool is_copied = !is_in_place(rows, block, cols) || through[fields - 1] != fields;
    Grid grid = grid_begin(sheet, is_copied ? sheet->cells.count : top->start, cols);
    // Where most rows end in a separator, an empty last field is no cell.
    uint32_t open_ended = 0;
    for (uint32_t i = 0; i < height; i++)
        if (row_cells(rows, top + i)[top[i].count - 1] == TOKEN_EMPTY)
            open_ended++;
    const uint32_t spare = 2 * open_ended > height && !top->keeps_blanks ? 1 : 0;
    for (uint32_t i = 0; (uint64_t)height * cols <= STORED_CELLS_MAX && i < height; i++) {
        if (is_copied)
            copy_row(rows, top + i, through, cols);
        const uint32_t offered = top[i].count > spare ? through[top[i].count - 1 - spare] : 0;
        const uint64_t length = max_u64(length_of(rows, top + i, through), min_u64(offered, cols));
        grid_add_row(sheet, &grid, (GridRow){top[i].line, (uint32_t)length});
    }
    grid.last_line = top[height - 1].last_line;
    grid.is_drawn = rows->dialect == read_walls;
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
    const bool is_symbol = form == FORM_SYMBOL || form == FORM_OPERATOR;
    const bool has_room = grid->cols >= 4 && grid->rows >= 2;
    if (!is_symbol || !has_room)
        return (Grid){0};
    const bool has_top_and_bottom = is_all(grid_labels(sheet, grid), grid->cols, 1, mark);
    // The mark may stand between all the columns too.
    const uint32_t pitch =
        is_all(grid_labels(sheet, grid) + 2, grid->rows, grid->cols, mark) ? 2 : 1;
    Grid inner = grid_begin(sheet, sheet->cells.count, (grid->cols - 2 + pitch - 1) / pitch);
    for (uint32_t row = 0; row < grid->rows; row++) {
        const bool is_inner = !has_top_and_bottom || (row > 0 && row + 1 < grid->rows);
        for (uint32_t col = 0; col < grid->cols; col++) {
            const Token label = grid_labels(sheet, grid)[row * grid->cols + col];
            const bool is_cell = col > 0 && col + 1 < grid->cols && (col - 1) % pitch == 0;
            if (is_inner && is_cell)
                sheet_add(sheet, label);
            else if (label != mark)
                return (Grid){0};
        }
        const GridRow outer = grid_row(sheet, grid, row);
        if (is_inner)
            grid_add_row(sheet, &inner,
                         (GridRow){outer.line, outer.length - (grid->cols - inner.cols)});
    }
    inner.first_line = grid->first_line;
    inner.last_line = grid->last_line;
    return inner;
}
