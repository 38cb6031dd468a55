#include "grids.h"

#include <assert.h>
#include <string.h>

#include "unit.h"

enum { FREE = 62, OFF_GRID = 63 }; // above every label

static uint32_t label_at(const Matrix *grid, uint32_t row, uint32_t col) {
    return row < grid->rows && col < grid->lengths[row] ? grid->labels[row][col] : OFF_GRID;
}

// Changes the L that lacks `corner` of the box from one label to another, if it has the first.
static bool relabel(Matrix *grid, uint32_t top, uint32_t left, uint32_t corner, uint32_t from,
                    uint32_t to) {
    for (uint32_t i = 0; i < 4; i++)
        if (i != corner && label_at(grid, top + i / 2, left + i % 2) != from)
            return false;
    for (uint32_t i = 0; i < 4; i++)
        if (i != corner)
            grid->labels[top + i / 2][left + i % 2] = to;
    return true;
}

static bool complete(Matrix *grid, uint64_t *seed, uint32_t cell, uint32_t number) {
    const uint32_t cols = grid->lengths[0];
    assert(cols > 0);
    while (cell < grid->rows * cols && grid->labels[cell / cols][cell % cols] != FREE)
        cell++;
    if (cell == grid->rows * cols)
        return true;
    const uint32_t start = (uint32_t)random_below(seed, 4);
    for (uint32_t i = 0; i < 4; i++) {
        const uint32_t corner = (start + i) % 4;
        const uint32_t left = cell % cols - (corner == 0);
        if (!relabel(grid, cell / cols, left, corner, FREE, number))
            continue;
        if (complete(grid, seed, cell, number + 1))
            return true;
        relabel(grid, cell / cols, left, corner, number, FREE);
    }
    return false;
}

Matrix random_tiling(uint64_t *seed) {
    static const uint32_t sizes[][2] = {{2, 2}, {4, 4}, {4, 4}, {8, 8}, {8, 8}, {2, 5}, {5, 2},
                                        {5, 5}, {4, 7}, {7, 4}, {7, 7}, {2, 8}, {5, 8}, {2, 3},
                                        {3, 4}, {4, 3}, {2, 6}, {4, 6}, {6, 4}, {6, 6}};
    for (;;) {
        const uint32_t *size = sizes[random_below(seed, COUNT_OF(sizes))];
        Matrix grid = {.rows = size[0]};
        for (uint32_t row = 0; row < grid.rows; row++) {
            grid.lengths[row] = size[1];
            for (uint32_t col = 0; col < size[1]; col++)
                grid.labels[row][col] = FREE;
        }
        const uint64_t hole = random_below(seed, (uint64_t)size[0] * size[1]);
        if (size[0] * size[1] % 3 == 1)
            grid.labels[hole / size[1]][hole % size[1]] = 0;
        if (complete(&grid, seed, 0, 1))
            return grid;
    }
}

static uint32_t *random_cell(Matrix *grid, uint64_t *seed) {
    const uint64_t row = random_below(seed, grid->rows);
    return &grid->labels[row][random_below(seed, grid->lengths[row])];
}

// Moves rows `from` and below so that they start at `to`.
static void shift_rows(Matrix *grid, uint32_t from, uint32_t to) {
    memmove(grid->labels + to, grid->labels + from, (grid->rows - from) * sizeof grid->labels[0]);
    memmove(grid->lengths + to, grid->lengths + from,
            (grid->rows - from) * sizeof grid->lengths[0]);
    grid->rows += to - from;
}

static void replace_label(Matrix *grid, uint32_t from, uint32_t to) {
    for (uint32_t row = 0; row < grid->rows; row++)
        for (uint32_t col = 0; col < grid->lengths[row]; col++)
            if (grid->labels[row][col] == from)
                grid->labels[row][col] = to;
}

void damage(Matrix *grid, uint64_t *seed) {
    uint32_t *cell = random_cell(grid, seed);
    uint32_t *other = random_cell(grid, seed);
    const uint32_t label = *cell;
    const uint32_t row = random_below(seed, 2) ? (uint32_t)random_below(seed, grid->rows)
                                               : (uint32_t)random_below(seed, 2) * (grid->rows - 1);
    const uint32_t shorter = 2 + (uint32_t)random_below(seed, grid->lengths[row] - 1);
    switch (random_below(seed, 9)) {
    case 0:
        *cell = (uint32_t)random_below(seed, 26);
        break;
    case 1:
        *cell = *other;
        *other = label;
        break;
    case 2:
        replace_label(grid, label, *other);
        break;
    case 3:
        if (grid->rows > 2)
            shift_rows(grid, row + 1, row);
        break;
    case 4:
        shift_rows(grid, row, row + 1);
        break;
    case 5: // a short extra row
        shift_rows(grid, row, row + 1);
        grid->lengths[row + (row > 0)] = shorter;
        break;
    case 6:
        grid->lengths[row] = shorter;
        break;
    case 7:
        grid->labels[row][grid->lengths[row]++] = label;
        break;
    default: // an extra row of new labels
        shift_rows(grid, row, row + 1);
        for (uint32_t col = 0; col < grid->lengths[row]; col++)
            grid->labels[row + (row > 0 ? 1U : 0U)][col] = 22 + (uint32_t)random_below(seed, 4);
    }
}

bool lift_tiles(Matrix *grid, uint64_t *seed) {
    const uint32_t tiles = grid->rows * grid->lengths[0] / 3;
    if (tiles < 2)
        return false;
    for (uint64_t count = 1 + random_below(seed, 1 + tiles / 5); count > 0; count--)
        replace_label(grid, 1 + (uint32_t)random_below(seed, tiles), NEVER_LAID);
    return true;
}

static uint32_t equal_neighbors(const Matrix *grid, uint32_t row, uint32_t col, bool in_row) {
    const uint32_t label = label_at(grid, row, col);
    return (uint32_t)(label_at(grid, row - !in_row, col - in_row) == label) +
           (uint32_t)(label_at(grid, row + !in_row, col + in_row) == label);
}

static uint32_t degree(const Matrix *grid, uint32_t row, uint32_t col) {
    return equal_neighbors(grid, row, col, true) + equal_neighbors(grid, row, col, false);
}

// An L is a corner whose two neighbors have no other neighbors.
static bool is_elbow(const Matrix *grid, uint32_t row, uint32_t col) {
    if (equal_neighbors(grid, row, col, true) != 1 || equal_neighbors(grid, row, col, false) != 1)
        return false;
    const uint32_t label = label_at(grid, row, col);
    return degree(grid, row, label_at(grid, row, col + 1) == label ? col + 1 : col - 1) == 1 &&
           degree(grid, label_at(grid, row + 1, col) == label ? row + 1 : row - 1, col) == 1;
}

bool matrix_is_tiling(const Matrix *grid, bool labels_may_repeat) {
    uint32_t holes = 0;
    uint32_t tiles = 0;
    uint64_t seen = 0;
    for (uint32_t row = 0; row < grid->rows; row++) {
        if (grid->lengths[row] != grid->lengths[0])
            return false;
        for (uint32_t col = 0; col < grid->lengths[row]; col++) {
            if (grid->labels[row][col] == NEVER_LAID)
                return false;
            const bool is_hole = degree(grid, row, col) == 0;
            if (!is_hole && !is_elbow(grid, row, col))
                continue;
            holes += is_hole;
            tiles += !is_hole;
            if ((seen >> grid->labels[row][col] & 1) && !labels_may_repeat)
                return false;
            seen |= UINT64_C(1) << grid->labels[row][col];
        }
    }
    return holes <= 1 && 3 * tiles + holes == grid->rows * grid->lengths[0];
}
