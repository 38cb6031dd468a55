#include "read/sheet.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool sheet_read(Sheet *sheet, int fd, const Conventions *conventions, Error *error) {
    *sheet = (Sheet){.conventions = conventions};
    tokens_init(&sheet->tokens);
    const Slice mark =
        slice_trim(slice_of(conventions->hole_mark != NULL ? conventions->hole_mark : "0"));
    sheet->hole_mark = token_of(&sheet->tokens, mark);
    // What the user's own words hold does not part fields.
    char kept[UINT8_MAX + 1] = "";
    snprintf(kept, sizeof kept, "%s", mark.start);
    for (uint32_t i = 0; conventions->names != NULL && i < conventions->names->count; i++) {
        const Slice name = interned(conventions->names, i);
        for (size_t at = 0; at < name.length; at++)
            if (strchr("[]|;()'", name.start[at]) != NULL && strchr(kept, name.start[at]) == NULL)
                kept[strlen(kept)] = name.start[at];
    }
    separators_init(&sheet->separators, "[]", "|", kept);
    for (uint32_t i = 0;
         conventions->names != NULL && !conventions->from_tiles && i < conventions->names->count;
         i++) {
        const Token token = token_of(&sheet->tokens, interned(conventions->names, i));
        intern(&sheet->name_tokens, (Slice){(const char *)&token, sizeof token});
    }
    sheet->cells.items = grow(NULL, &sheet->cells.capacity, 1, sizeof(Token));
    if (!transcript_read(&sheet->transcript, fd, conventions, error))
        return false;
    sheet->settled = allocate(sheet->transcript.line_count, sizeof *sheet->settled);
    return true;
}

void sheet_release(Sheet *sheet) {
    transcript_release(&sheet->transcript);
    tokens_release(&sheet->tokens);
    interner_release(&sheet->name_tokens);
    free(sheet->settled);
    free(sheet->cells.items);
}

bool sheet_name(const Sheet *sheet, Token label, uint32_t *position) {
    return interner_find(&sheet->name_tokens, (Slice){(const char *)&label, sizeof label},
                         position);
}

bool sheet_number(const Sheet *sheet, Token label, uint64_t *number) {
    uint32_t position = 0;
    if (sheet->name_tokens.count == 0)
        return token_value(&sheet->tokens, label, number);
    const bool is_name = sheet_name(sheet, label, &position);
    *number = position + (sheet->conventions->show == ATTRIBUTE_ID ? sheet->conventions->first : 1);
    return is_name;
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
