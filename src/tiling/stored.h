// A tiling that is kept cell by cell, for those that no recursion can give again on demand.
#ifndef TILING_STORED_H
#define TILING_STORED_H

#include "tiling/tiling.h"

enum { STORED_CELLS_MAX = 1 << 24 };

// What a cell holds when it has no index.
enum { STORED_UNCOVERED = INT32_MAX - 2, STORED_HOLE, STORED_OUTSIDE };

typedef struct {
    uint32_t box; // a cell, counted in reading order
    uint8_t lacks, color, depth;
    bool faulty;
} StoredTile;

typedef struct {
    Board board;
    // Of each cell's tile. An index past the tiles stands for a group of cells that is no tile.
    uint32_t *index_at;
    StoredTile *tiles;
    uint32_t tile_count;
    bool has_faults;
    const Tiling *recursion; // that it is a copy of, or NULL
    bool is_renumbered;
} Stored;

// The board with nothing on it.
Stored stored_new(Board board);
// `recursion` must outlive the copy.
Stored stored_copy(const Tiling *recursion);
void stored_release(Stored *stored);

// Gives `tile` the next index.
void stored_add(Stored *stored, const Tile *tile);

// Numbers the tiles by their first cells.
void stored_number_by_reading(Stored *stored);

// Colors the tiles so that neighbors differ.
void stored_color(Stored *stored);

// The tiling refers to `stored`.
Tiling stored_tiling(Stored *stored);

#endif
