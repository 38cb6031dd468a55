// What programs add to their rows or leave out of them, whatever the dialect. Each step returns
// whether it changed a row, and marks those that it did.
#ifndef READ_STEPS_H
#define READ_STEPS_H

#include "read/rows.h"

// When input is piped, nobody presses Enter, so a prompt shares its line with the first row:
//     Enter the hole: 2 2 3 3
// Words may follow the last row in the same way.
void cut_off_prompts(Rows *rows);

// Gives a row that is one cell short a blank where its neighbors show the gap:
//     2 2 3 3
//     2 1   3
bool restore_blank_holes(Rows *rows);

// Row 0: 2 2 3 3
// Row 1: 2 1 0 3
bool drop_row_headers(Rows *rows);

// 0 1 2 3, or A B C D, perhaps after a corner. That says nothing of the rows next to it.
bool counts_columns(const Rows *rows, const Row *row);

#endif
