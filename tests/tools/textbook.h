// The oracle: the recursion as textbooks give it, on a stored board. It shares no code with src/.
#ifndef TESTS_TEXTBOOK_H
#define TESTS_TEXTBOOK_H

#include <stdint.h>

// The hole is all zeros.
typedef struct {
    uint64_t id, depth, shape, color;
} Square;

typedef struct {
    uint64_t side;
    Square *squares; // in reading order
    uint64_t placed;
} Textbook;

// `order` arranges "01234": the quadrants in reading order, and 4 for the center tile.
// The hole counts from 0. Release `squares` with free(3).
Textbook textbook_solve(uint32_t k, uint64_t row, uint64_t col, const char *order);

// The id of one cell in the usual order, for boards too large to store.
uint64_t textbook_id(uint32_t k, uint64_t hole_row, uint64_t hole_col, uint64_t row, uint64_t col);

#endif
