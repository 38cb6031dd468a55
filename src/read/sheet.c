#include "read/sheet.h"

#include <assert.h>
#include <stdlib.h>

bool sheet_read(Sheet *sheet, int fd, const Conventions *conventions, Error *error) {
    *sheet = (Sheet){.conventions = conventions};
    tokens_init(&sheet->tokens);
    const Slice mark =
        slice_trim(slice_of(conventions->hole_mark != NULL ? conventions->hole_mark : "0"));
    sheet->hole_mark = token_of(&sheet->tokens, mark);
    separators_init(&sheet->separators, "[]", "|", mark.start);
    sheet->cells.items = grow(NULL, &sheet->cells.capacity, 1, sizeof(Token));
    if (!transcript_read(&sheet->transcript, fd, conventions, error))
        return false;
    sheet->settled = allocate(sheet->transcript.line_count, sizeof *sheet->settled);
    return true;
}

void sheet_release(Sheet *sheet) {
    transcript_release(&sheet->transcript);
    tokens_release(&sheet->tokens);
    free(sheet->settled);
    free(sheet->cells.items);
}

Cell grid_cell(const Grid *grid, uint32_t position) {
    assert(grid->cols > 0);
    return (Cell){position / grid->cols, position % grid->cols};
}

Grid grid_part(const Sheet *sheet, const Grid *grid, uint32_t top, uint32_t rows) {
    const bool is_last = top + rows == grid->rows;
    return (Grid){.rows = rows,
                  .cols = grid->cols,
                  .labels_at = grid->labels_at + top * grid->cols,
                  .rows_at = grid->rows_at + 2 * top,
                  .first_line = grid_row_line(sheet, grid, top),
                  .last_line =
                      is_last ? grid->last_line : grid_row_line(sheet, grid, top + rows - 1)};
}
