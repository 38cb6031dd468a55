#include "tiling/coordinates.h"

#include <inttypes.h>
#include <stdio.h>

static uint64_t flip(Coordinates coordinates, uint64_t rows, uint64_t row) {
    return coordinates.from_bottom ? rows - 1 - row : row;
}

Cell cell_to_user(Coordinates coordinates, uint64_t rows, Cell cell) {
    return (Cell){flip(coordinates, rows, cell.row) + coordinates.base,
                  cell.col + coordinates.base};
}

Cell cell_from_user(Coordinates coordinates, uint64_t rows, Cell numbers) {
    return (Cell){flip(coordinates, rows, numbers.row - coordinates.base),
                  numbers.col - coordinates.base};
}

CellName cell_name(Coordinates coordinates, uint64_t rows, Cell cell) {
    const Cell numbers = cell_to_user(coordinates, rows, cell);
    CellName name;
    snprintf(name.text, sizeof name.text, "row %" PRIu64 ", column %" PRIu64, numbers.row,
             numbers.col);
    return name;
}
