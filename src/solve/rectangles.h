// Which rectangles can be tiled, after Chu and Johnsonbaugh, and Ash and Golomb.
#ifndef SOLVE_RECTANGLES_H
#define SOLVE_RECTANGLES_H

#include "tiling/bare.h"

// `hole` may be NULL.
bool rectangle_is_tileable(uint64_t rows, uint64_t cols, const Cell *hole);

// The same for a board. A square may always be cut away; a region is beyond these rules.
bool board_may_be_tileable(const Board *board);

// For a board that cannot be tiled: the reason, and what would work.
void rectangle_explain(const Board *board, Coordinates coordinates, Error *why);

// The cells that the reason names, if it is not about the whole board.
Cause rectangle_cause(const Board *board);

// Picks uniformly among the holes that leave a tileable board, if there are any.
void rectangle_pick_hole(Board *board, uint64_t *random_state);

#endif
