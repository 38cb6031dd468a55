// A file while it is being read: its lines, its words, and the cells of every reading so far.
#ifndef READ_SHEET_H
#define READ_SHEET_H

#include "read/tokens.h"
#include "read/transcript.h"
#include "util/memory.h"
#include "util/split.h"

typedef struct {
    const Conventions *conventions;
    Transcript transcript;
    Tokens tokens;
    Separators separators;
    Token hole_mark;      // the user's, or 0
    Interner name_tokens; // the user's names as tokens, in their order
    bool *settled;        // for each line: no other reading of it is wanted
    struct {
        Token *items;
        size_t count, capacity;
    } cells;
} Sheet;

// Release the sheet even if this fails.
bool sheet_read(Sheet *sheet, int fd, const Conventions *conventions, Error *error);
void sheet_release(Sheet *sheet);

// Whether a label is one of the user's names, and which.
bool sheet_name(const Sheet *sheet, Token label, uint32_t *position);

// The number that a label stands for: by its name if there are names, or else by its digits.
bool sheet_number(const Sheet *sheet, Token label, uint64_t *number);

static inline void sheet_add(Sheet *sheet, Token token) {
    if (sheet->cells.count < sheet->cells.capacity)
        sheet->cells.items[sheet->cells.count++] = token;
    else
        APPEND(&sheet->cells, token);
}

static inline Slice sheet_line(const Sheet *sheet, uint32_t line) {
    return transcript_line(&sheet->transcript, line);
}

// Whether there is such a line, and it still wants a reading.
static inline bool sheet_is_open(const Sheet *sheet, uint32_t line) {
    return line < sheet->transcript.line_count && !sheet->settled[line];
}

// A rectangle of labels, kept among the sheet's cells.
typedef struct {
    uint32_t rows, cols;
    uint32_t labels_at;
    uint32_t rows_at; // for each row, its line and then how many cells it really had
    uint32_t first_line, last_line;
} Grid;

// In reading order. The pointer lasts until the sheet gets another cell.
static inline const Token *grid_labels(const Sheet *sheet, const Grid *grid) {
    return sheet->cells.items + grid->labels_at;
}

static inline uint32_t grid_row_line(const Sheet *sheet, const Grid *grid, uint64_t row) {
    return sheet->cells.items[grid->rows_at + 2 * row];
}

static inline uint32_t grid_row_length(const Sheet *sheet, const Grid *grid, uint64_t row) {
    return sheet->cells.items[grid->rows_at + 2 * row + 1];
}

static inline uint32_t grid_cells(const Grid *grid) {
    return grid->rows * grid->cols;
}

// The cell at a position in reading order.
Cell grid_cell(const Grid *grid, uint32_t position);

// `rows` rows of a grid, from `top` on.
Grid grid_part(const Sheet *sheet, const Grid *grid, uint32_t top, uint32_t rows);

#endif
