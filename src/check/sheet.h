// A whole file as lines of tokens, before it is known which lines are a grid.
#ifndef CHECK_SHEET_H
#define CHECK_SHEET_H

#include "check/rules.h"
#include "check/tokens.h"
#include "util/error.h"
#include "util/memory.h"

typedef enum { LINE_PROSE, LINE_COUNT, LINE_ROW } LineKind;

// Blank lines and rules are not kept; they only add to the gap before the next line.
typedef struct {
    uint32_t number; // in the file
    uint32_t gap;
    uint32_t start, slots; // its tokens
    uint32_t filled;       // how many of them are not empty
    Token sole_word;       // verbatim, if the line is a single word; otherwise TOKEN_EMPTY
    uint8_t kind;
    bool keeps_empty_cells;
    bool by_character;
    bool follows_prompt; // on the same line, so it is the first row of its grid
} Line;

typedef struct {
    Tokens tokens;
    Token hole_mark;
    Token *cells;
    size_t cell_count, cell_capacity;
    Line *lines;
    size_t line_count, line_capacity;
} Sheet;

// Release the sheet even if this fails.
bool sheet_read(Sheet *sheet, int fd, const Rules *rules, Error *error);
void sheet_release(Sheet *sheet);

// Adds a token to the end of `line`, which must be the last to have got any.
static inline void sheet_append(Sheet *sheet, Line *line, Token token) {
    if (sheet->cell_count == sheet->cell_capacity)
        sheet->cells =
            grow(sheet->cells, &sheet->cell_capacity, sheet->cell_count + 1, sizeof *sheet->cells);
    sheet->cells[sheet->cell_count++] = token;
    line->slots++;
    line->filled += token != TOKEN_EMPTY;
}

static inline Token *cells_of(const Sheet *sheet, const Line *line) {
    return sheet->cells + line->start;
}

static inline bool same_width(const Line *a, const Line *b) {
    return a->slots == b->slots || a->filled == b->filled;
}

// Some of a line's tokens.
typedef struct {
    const Token *cells;
    uint32_t count;
} Row;

static inline Row row_of(const Sheet *sheet, const Line *line) {
    return (Row){cells_of(sheet, line), line->slots};
}

// Whether the cell of `row` in column `col` is part of an L that lies in `row` and `other`.
bool is_in_tile(Row row, Row other, uint32_t col);

// Whether the two rows hold an L between them.
bool hold_a_tile(Row a, Row b);

#endif
