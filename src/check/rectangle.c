#include "check/rectangle.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "check/source.h"
#include "util/memory.h"
#include "util/number.h"

// Indents, doubled tabs and a spreadsheet's spare columns are not cells.
static void drop_empty_columns(const Sheet *sheet, Line *lines, uint32_t rows) {
    uint32_t widest = 0;
    bool has_empty_fields = false;
    for (uint32_t row = 0; row < rows; row++) {
        widest = (uint32_t)max_u64(widest, lines[row].slots);
        if (lines[row].keeps_empty_cells)
            return;
        has_empty_fields = has_empty_fields || lines[row].filled < lines[row].slots;
    }
    if (!has_empty_fields)
        return;
    bool *used = allocate(widest, sizeof *used);
    for (uint32_t row = 0; row < rows; row++)
        for (uint32_t col = 0; col < lines[row].slots; col++)
            used[col] = used[col] || cells_of(sheet, &lines[row])[col] != TOKEN_EMPTY;
    for (uint32_t row = 0; row < rows; row++) {
        Token *cells = cells_of(sheet, &lines[row]);
        uint32_t kept = 0;
        for (uint32_t col = 0; col < lines[row].slots; col++)
            if (used[col])
                cells[kept++] = cells[col];
        lines[row].slots = kept;
    }
    free(used);
}

static uint32_t length_without_trailing_empties(const Sheet *sheet, const Line *line) {
    uint32_t length = line->slots;
    while (!line->keeps_empty_cells && length > 0 &&
           cells_of(sheet, line)[length - 1] == TOKEN_EMPTY)
        length--;
    return length;
}

// The median; of two, the one that makes a square. It keeps the area within twice the input.
static uint32_t usual_length(const uint32_t *lengths, uint32_t rows) {
    if (memcmp(lengths, lengths + 1, (rows - 1) * sizeof *lengths) == 0)
        return lengths[0];
    uint32_t *sorted = allocate(rows, sizeof *sorted);
    memcpy(sorted, lengths, rows * sizeof *sorted);
    sort_u32(sorted, rows);
    const uint32_t median = sorted[(rows - 1) / 2] == rows ? rows : sorted[rows / 2];
    free(sorted);
    return median;
}

// If most rows do not, then one that does has an empty last cell.
static bool end_in_separator(const Sheet *sheet, const Line *lines, uint32_t rows) {
    uint32_t count = 0;
    for (uint32_t row = 0; row < rows; row++)
        count += length_without_trailing_empties(sheet, &lines[row]) < lines[row].slots;
    return 2 * count > rows;
}

static bool labels_fit(const Sheet *sheet, const Line *lines, uint32_t rows, Error *error) {
    for (const Line *line = lines; line < lines + rows; line++) {
        for (uint32_t col = 0; col < line->slots; col++) {
            const Token token = cells_of(sheet, line)[col];
            if (token_is(&sheet->tokens, token, IS_TOO_LONG))
                return FAIL(error, "line %" PRIu32 ": the label '%s' is past the limit of %d bytes",
                            line->number, excerpt(token_spelling(&sheet->tokens, token)).text,
                            LABEL_BYTES_MAX);
        }
    }
    return true;
}

bool rectangle_build(Rectangle *rectangle, Sheet *sheet, Block block, Error *error) {
    Line *lines = &sheet->lines[block.first];
    const uint32_t rows = (uint32_t)(block.end - block.first);
    if (!labels_fit(sheet, lines, rows, error))
        return false;
    const bool rows_end_in_separator = end_in_separator(sheet, lines, rows);
    drop_empty_columns(sheet, lines, rows);

    uint32_t *lengths = allocate(rows, sizeof *lengths);
    for (uint32_t row = 0; row < rows; row++)
        lengths[row] = rows_end_in_separator ? length_without_trailing_empties(sheet, &lines[row])
                                             : lines[row].slots;
    const uint32_t cols = usual_length(lengths, rows);
    if ((uint64_t)rows * cols > CHECKED_CELLS_MAX) {
        free(lengths);
        return refuse_too_many_cells(error);
    }

    Layout layout = layout_new(&sheet->tokens, rows, cols);
    layout.row_lines = allocate(rows, sizeof *layout.row_lines);
    for (uint32_t row = 0; row < rows; row++) {
        memcpy(layout.labels + (size_t)row * cols, cells_of(sheet, &lines[row]),
               (size_t)min_u64(lengths[row], cols) * sizeof(Token));
        layout.row_lines[row] = lines[row].number;
    }
    layout.first_line = lines[0].number;
    layout.last_line = lines[rows - 1].number;
    *rectangle = (Rectangle){layout, lengths};
    return true;
}

void rectangle_release(Rectangle *rectangle) {
    layout_release(&rectangle->layout);
    free(rectangle->lengths);
}
