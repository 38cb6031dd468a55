// A region as its searches see it: cells by number, with a margin so that none needs a bounds
// check.
#ifndef SOLVE_FLOOR_H
#define SOLVE_FLOOR_H

#include "tiling/board.h"

enum { PLACEMENTS = 12 }; // ways for a tile to cover a given cell

// A tile is its box's cell times 4, plus the corner that it lacks.
typedef uint32_t Placement;

#define FLOOR_FREE UINT32_MAX
#define FLOOR_SHUT (UINT32_MAX - 1)

typedef struct {
    uint32_t stride, size;
    Placement *cover; // of each cell; or FLOOR_FREE, or FLOOR_SHUT if it is not to be covered
} Floor;

typedef struct {
    uint32_t *items;
    size_t count, capacity;
} CellList;

// For a board of up to STORED_CELLS_MAX cells. Release `cover` with free(3).
Floor floor_of(const Board *board);

static inline Cell floor_cell(const Floor *floor, uint32_t cell) {
    return (Cell){cell / floor->stride - 1, cell % floor->stride - 1};
}

static inline uint32_t corner_offset(const Floor *floor, uint32_t corner) {
    return (corner >> 1) * floor->stride + (corner & 1);
}

static inline void placement_cells(const Floor *floor, Placement placement,
                                   uint32_t cells[TILE_CELLS]) {
    for (uint32_t i = 0; i < TILE_CELLS; i++)
        cells[i] = placement / CORNERS + corner_offset(floor, i + (i >= placement % CORNERS));
}

// The nth of the PLACEMENTS that cover `cell`.
static inline Placement placement_over(const Floor *floor, uint32_t cell, uint32_t n) {
    const uint32_t lacks = n / TILE_CELLS;
    const uint32_t own = n % TILE_CELLS + (n % TILE_CELLS >= lacks);
    return (cell - corner_offset(floor, own)) * CORNERS + lacks;
}

bool floor_fits(const Floor *floor, Placement placement);

// Sets the three cells of `placement` to `value`.
void floor_set(Floor *floor, Placement placement, Placement value);

// Lists the free cells that are joined to `start`, and marks them in `seen`.
void floor_part(const Floor *floor, uint32_t start, bool *seen, CellList *part);

#endif
