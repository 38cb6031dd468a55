// Lines that must be just what would be written, but for white space. Whatever is due is asked of
// the writer's own code.
#ifndef READ_EXACT_H
#define READ_EXACT_H

#include "read/sheet.h"

typedef struct {
    Sheet *sheet;
    CellSyntax syntax;
    Slice separator;    // empty if there is none, or if it is white space
    Interner spellings; // of the hole mark and the names, as they would be written
    LIST(Token) tokens; // of each spelling
    size_t longest_spelling;
    bool has_misspelling;
} ExactReader;

ExactReader exact_reader_new(Sheet *sheet);
void exact_reader_release(ExactReader *reader);

// Adds a token for each field of a row, up to one too many, and returns their number. With a
// blank for the mark, `board` says where blanks are due, unless its hole is yet to be found.
uint64_t read_exact_row(ExactReader *reader, const Board *board, uint64_t row, uint32_t line);

// The size of the grid that starts on `line`. Its hole is ANY_CELL, as it is yet to be found.
Board measure_exact_grid(ExactReader *reader, uint32_t top);

// The column in which the spacing of a line shows a blank, counted in words; or NO_COLUMN.
uint64_t column_of_blank(Slice text, Slice neighbor);

#define NO_COLUMN UINT64_MAX

// Gives each room of a drawn grid the value that it shows.
void read_drawn_values(ExactReader *reader, const Grid *grid);

// Whether `line` is what a heading or another line of `text` would be written as.
bool is_written_line(const Sheet *sheet, Slice line, const char *text);

#endif
