// The divide and conquer, pruned to the part of the board that is asked for. It stores no board.
#ifndef SOLVE_RECURSION_H
#define SOLVE_RECURSION_H

#include "solve/methods.h"

typedef struct {
    Methods methods;
    Method *whole; // of the latest board
} Recursion;

// For a tileable rectangle, or a 2^K board with a square cut away. The tiling refers to
// `recursion`, and lasts until its next one.
Tiling recursion_tiling(Recursion *recursion, Board board);

#endif
