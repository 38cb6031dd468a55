// What the user has said about a file to be checked.
#ifndef CHECK_RULES_H
#define CHECK_RULES_H

#include "tiling/coordinates.h"

enum { CHECKED_K_MAX = 12, CHECKED_CELLS_MAX = 1 << (2 * CHECKED_K_MAX) };

typedef struct {
    const Board *board; // that it must tile, or NULL
    Coordinates coordinates;
    bool numbers_may_repeat;
    uint64_t first;        // numbers the lines of a tile list
    const char *hole_mark; // or NULL
    const char *heading;   // with {n} and the like for numbers, or NULL
    const char *separator; // besides the usual ones, or NULL
} Rules;

#endif
