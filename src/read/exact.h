// Lines that must be just what would be written, but for white space.
#ifndef READ_EXACT_H
#define READ_EXACT_H

#include "read/sheet.h"

// Whether the two hold the same words.
bool same_words(Slice a, Slice b);

// Adds a token for each field of the row, however many there are, and returns their number.
// A number that is not spelled as it would be written keeps its spelling, and so is no number.
uint32_t read_exact_row(Sheet *sheet, const Board *board, uint64_t row, Slice text);

// Whether a line of an ascii drawing has the walls and corners of its place. `line` counts from 0.
bool is_drawn_exactly(const Sheet *sheet, const Board *board, uint64_t line, Slice text);

#endif
