// How users number rows and columns. Every such number that is read or written passes through here.
#ifndef TILING_COORDINATES_H
#define TILING_COORDINATES_H

#include "tiling/board.h"

typedef struct {
    uint64_t base;
    bool from_bottom;
} Coordinates;

// The user's numbers for `cell`, on a board of `rows` rows.
Cell cell_to_user(Coordinates coordinates, uint64_t rows, Cell cell);

// The inverse. Numbers that are off the board give a cell that is off the board.
Cell cell_from_user(Coordinates coordinates, uint64_t rows, Cell numbers);

// "row 2, column 6".
typedef struct {
    char text[64];
} CellName;

CellName cell_name(Coordinates coordinates, uint64_t rows, Cell cell);

#endif
