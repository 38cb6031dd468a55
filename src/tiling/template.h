// The line that stands for one tile in a list, whether written or read.
#ifndef TILING_TEMPLATE_H
#define TILING_TEMPLATE_H

#include "tiling/tiling.h"
#include "util/pattern.h"

// The first four are the attributes. From TEMPLATE_ROW on they are rows and columns by turns.
typedef enum {
    TEMPLATE_ROW = ATTRIBUTES,
    TEMPLATE_COL,
    TEMPLATE_ROW1,
    TEMPLATE_TOP = TEMPLATE_ROW1 + 2 * TILE_CELLS,
    TEMPLATE_LEFT,
    TEMPLATE_BOTTOM,
    TEMPLATE_RIGHT,
    TEMPLATE_NAMES,
} TemplateName;

#define TEMPLATE_DEFAULT "{row} {col} {shape}"
#define TEMPLATE_CELLS (((1U << 2 * TILE_CELLS) - 1) << TEMPLATE_ROW1) // as a set of names

extern const char *const template_names[];

// The row or column that `name` stands for, in the user's numbers, on a board of `rows` rows.
uint64_t template_place(int name, const Tile *tile, Coordinates coordinates, uint64_t rows);

// How many tiles agree with those of `values` whose names are in the set, and the last of them.
uint32_t template_solve(uint32_t names, const uint64_t values[TEMPLATE_NAMES],
                        Coordinates coordinates, uint64_t rows, Tile *tile);

// Fails unless every line that the template gives for `tiling` tells its tile from all others.
bool template_can_be_read(const char *pattern, const Tiling *tiling, Coordinates coordinates,
                          Error *error);

#endif
