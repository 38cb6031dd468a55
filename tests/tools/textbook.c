#include "textbook.h"

#include <stdlib.h>

typedef struct {
    uint64_t top, left, size;
    uint64_t row, col; // of the missing cell
} Part;

static uint64_t quadrant_holding(Part part, uint64_t row, uint64_t col) {
    return (row >= part.top + part.size / 2 ? 2U : 0U) +
           (col >= part.left + part.size / 2 ? 1U : 0U);
}

static Part quadrant(Part part, uint64_t which) {
    const uint64_t half = part.size / 2;
    Part next = {part.top + which / 2 * half, part.left + which % 2 * half, half, part.row,
                 part.col};
    if (which != quadrant_holding(part, part.row, part.col)) {
        next.row = part.top + half - 1 + which / 2;
        next.col = part.left + half - 1 + which % 2;
    }
    return next;
}

static void place_center(Textbook *board, Part part, uint64_t depth) {
    const uint64_t missing = quadrant_holding(part, part.row, part.col);
    const Square square = {++board->placed, depth, missing + 1,
                           part.size == 2 ? 1 + (part.top / 2 + part.left / 2) % 2 : 3};
    for (uint64_t which = 0; which < 4; which++) {
        const Part next = quadrant(part, which);
        if (which != missing)
            board->squares[next.row * board->side + next.col] = square;
    }
}

static void cover(Textbook *board, Part part, uint64_t depth, const char *order) {
    for (const char *step = order; part.size > 1 && *step != '\0'; step++) {
        if (*step == '4')
            place_center(board, part, depth);
        else
            cover(board, quadrant(part, (uint64_t)(*step - '0')), depth + 1, order);
    }
}

Textbook textbook_solve(uint32_t k, uint64_t row, uint64_t col, const char *order) {
    const uint64_t side = UINT64_C(1) << k;
    Textbook board = {side, calloc(side * side, sizeof(Square)), 0};
    if (board.squares == NULL)
        abort();
    cover(&board, (Part){0, 0, side, row, col}, 1, order);
    return board;
}

static uint64_t tiles_needed(uint64_t size) {
    return size == 1 ? 0 : 1 + 4 * tiles_needed(size / 2);
}

uint64_t textbook_id(uint32_t k, uint64_t hole_row, uint64_t hole_col, uint64_t row, uint64_t col) {
    Part part = {0, 0, UINT64_C(1) << k, hole_row, hole_col};
    uint64_t id = 0;
    for (uint64_t placed = 0; part.row != row || part.col != col;) {
        id = ++placed;
        const uint64_t which = quadrant_holding(part, row, col);
        placed += which * tiles_needed(part.size / 2);
        part = quadrant(part, which);
    }
    return id;
}
