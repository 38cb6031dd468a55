// One way of reading a whole sheet: a row of labels for each line, or what could be made of it.
#ifndef READ_ROWS_H
#define READ_ROWS_H

#include "read/sheet.h"

typedef struct {
    uint32_t line, last_line;
    uint32_t start, count; // among the sheet's cells; a line that is no row has none
    uint32_t filled;       // cells that are not empty
    uint32_t pairs;        // of equal labels side by side
    uint8_t gap;           // empty lines and rules above it
    uint8_t strangers;     // words that do not look like this reading's labels
    bool is_log : 1;       // it starts with a stranger that starts other lines too
    bool is_first : 1;     // of its board, whatever stands above it
    bool is_altered : 1;   // by the latest step
    bool keeps_blanks : 1; // its empty fields are cells, even where they make a whole column
} Row;

typedef struct Rows Rows;

// Adds the rows that start on `line`, of which `text` is the part to read, followed by a NUL.
// Returns how many lines they take.
typedef uint32_t (*LineDialect)(Rows *rows, uint32_t line, Slice text);

struct Rows {
    Sheet *sheet;
    LineDialect dialect;
    uint32_t field_width; // 0 unless fields are cut by their width
    uint64_t label_forms; // a bit for each Form
    Row *items;
    size_t count, capacity;
};

// Reads every line that is still open. False if they hold more cells than any board may.
bool rows_read(Rows *rows);

// For dialects: a row of the cells from `start` to the newest.
void rows_add(Rows *rows, uint32_t line, uint32_t last_line, size_t start);

// Counts the row's cells, pairs and strangers.
void rows_survey(const Rows *rows, Row *row);

bool is_stranger(const Rows *rows, Token token);

static inline const Token *row_cells(const Rows *rows, const Row *row) {
    return rows->sheet->cells.items + row->start;
}

// A row of nothing but labels.
static inline bool is_plain(const Row *row) {
    return row->strangers == 0 && (row->filled > 0 || row->keeps_blanks);
}

static inline bool same_width(const Row *a, const Row *b) {
    return a->count == b->count || a->filled == b->filled;
}

// Whether a whole tile lies in the row at `index` and the next. That proves both to be rows.
bool rows_are_linked(const Rows *rows, size_t index);

// The same, or else most columns repeat, as they do in a board that is nearly empty.
bool rows_continue(const Rows *rows, size_t index);

// Whether the row and the one above start with the same word of a log: "put 1 1" over "put 2 3".
bool is_within_log(const Rows *rows, const Row *row);

enum { ECHO_NUMBERS_MAX = 4 }; // rows, columns and a hole

// Whether the row holds only numbers that could name a board of this side and its hole.
bool could_be_echo(const Token *cells, uint32_t count, uint32_t side);

#endif
