// The judgement of one grid: one lone cell, and every other piece an L with a number of its own.
#ifndef CHECK_APPRAISE_H
#define CHECK_APPRAISE_H

#include "check/pieces.h"
#include "check/verdict.h"

// Gets each piece once the hole is known.
typedef void (*PieceVisitor)(void *context, const Pieces *pieces, const Piece *piece,
                             bool is_faulty);

// Kept from grid to grid, so that a small grid with large numbers is still quick.
typedef struct {
    const Sheet *sheet;
    uint8_t *cells_of;       // each label, by token_index, up to 255; all zeros between grids
    uint32_t *first_tile_of; // each label, plus one; likewise
    size_t capacity;

    // Each may be NULL.
    const Board *board; // that the grid should tile; if NULL, any of its size that was asked for
    Faults *faults;
    PieceVisitor visit;
    void *context;
} Appraiser;

void appraiser_release(Appraiser *appraiser);

Finding appraise(Appraiser *appraiser, Grid grid);

#endif
