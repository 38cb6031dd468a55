// Whether a grid is of the board that was asked for, and if not, which slip would explain it.
#ifndef CHECK_ASKED_H
#define CHECK_ASKED_H

#include "check/verdict.h"

// Adds a fault if the size or the hole is not that of `board`, which may be NULL.
void check_against_board(const Sheet *sheet, const Finding *finding, const Board *board,
                         Faults *faults);

#endif
