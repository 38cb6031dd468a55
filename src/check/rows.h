// Tells the rows of grids from the prompts, titles and counts round them.
// In doubt, a line is a row: a false row fails a good file and names the line, which the user can
// mend, while a missed row could pass a bad file.
#ifndef CHECK_ROWS_H
#define CHECK_ROWS_H

#include "check/sheet.h"

// Sets each line's kind, for rows whose labels are separated.
void find_separated_rows(Sheet *sheet);

// Then turns the lines that are grids of one character a cell into rows too.
void find_character_rows(Sheet *sheet);

#endif
