// Groups rows into grids. Blank lines may stand between grids or between the rows of one.
// A wrong cut cannot pass a bad file, because the rows on both sides of it are checked.
#ifndef CHECK_BLOCKS_H
#define CHECK_BLOCKS_H

#include "check/sheet.h"

// The lines of a sheet from `first` up to `end`.
typedef struct {
    size_t first, end;
} Block;

typedef struct {
    Block *items;
    size_t count, capacity;
    uint32_t empty_board_line; // where the last board of one repeated value began, or 0
} Blocks;

// The grids to check: every row is in one, except for empty boards and echoes of the input.
// Release `items` with free(3).
Blocks find_blocks(const Sheet *sheet, const Rules *rules);

#endif
