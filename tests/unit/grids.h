// Random tilings of rectangles, damage to them, and a naive verdict. It shares no code with
// src/check.
#ifndef TESTS_GRIDS_H
#define TESTS_GRIDS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    GRID_SIDE_MAX = 12,
    NEVER_LAID = 61, // the label of a cell that still has the program's filler
};

// Rows may differ in length. The hole, if there is one, is 0, and tiles are numbered from 1.
typedef struct {
    uint32_t rows;
    uint32_t lengths[GRID_SIDE_MAX];
    uint32_t labels[GRID_SIDE_MAX][GRID_SIDE_MAX];
} Matrix;

// Found by search, so it is seldom the layout of the recursion.
Matrix random_tiling(uint64_t *seed);

// Usually spoils the tiling, but not always. Every row keeps two cells or more.
void damage(Matrix *grid, uint64_t *seed);

// Puts NEVER_LAID in place of one tile or a few, but leaves most of them. False if there are too
// few.
bool lift_tiles(Matrix *grid, uint64_t *seed);

bool matrix_is_tiling(const Matrix *grid, bool labels_may_repeat);

#endif
