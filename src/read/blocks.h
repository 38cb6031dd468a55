// Groups rows into blocks, and squares each off into a grid. Whether a block is a board is judged
// later, by what it holds.
#ifndef READ_BLOCKS_H
#define READ_BLOCKS_H

#include "read/rows.h"

// The rows from `first` up to `end`.
typedef struct {
    size_t first, end;
    bool touches_block_above;
} Block;

// Moves on to the block after `*block`, which starts as all zeros. False if there is none.
bool next_block(const Rows *rows, Block *block);

// Short rows are padded and long ones cut. The grid has no rows if it would be past the limit.
Grid grid_of_block(const Rows *rows, Block block);

// Without a border of one symbol, as in "* 1 * 1 *". The grid has no rows if there is none.
Grid grid_within_border(Sheet *sheet, const Grid *grid);

#endif
