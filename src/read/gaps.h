// Lines that only set rows apart, told from the rows of a board that is still empty.
#ifndef READ_GAPS_H
#define READ_GAPS_H

#include "read/rows.h"

// "+---+---+" and "* * * *" are rules, but "- - - -" is a row next to "4 - - 5".
void turn_rules_into_gaps(Rows *rows);

// Spreadsheets put ",,," round a table, and we write it for a row of uncovered cells. Where such
// rows complete a square of side 2^k, or the board asked for, they are cells.
void turn_blanks_into_gaps(Rows *rows);

#endif
