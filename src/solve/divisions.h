// How each kind of sub-board is divided. A board has few kinds, however large it is, so each is
// worked out once.
#ifndef SOLVE_DIVISIONS_H
#define SOLVE_DIVISIONS_H

#include "tiling/tiling.h"

// The five things that a call numbers: its four parts, by their corners, and its center tile.
enum { PART_CENTER = CORNERS, PARTS };

typedef struct {
    uint8_t parts[PARTS];
    bool by_reading; // afterwards, by their first cells
} Order;

#define ORDER_TEXTBOOK                                                                             \
    ((Order){{PART_CENTER, TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT}, false})

// A rectangle less one cell, less an aligned square, or whole.
typedef struct {
    uint64_t rows, cols;
    Window taken; // from its own top left; all zeros if nothing is
} BoardKind;

enum { LEAF_CELLS_MAX = TILE_CELLS * CALL_TILES_MAX + 1 };

// One of the few small boards that no cut divides, such as 2x3 and 5x5.
typedef struct {
    Tile tiles[CALL_TILES_MAX];
    uint8_t tile_at[LEAF_CELLS_MAX]; // plus one; 0 for the taken cell
} Leaf;

enum { MEMO_VARIANTS = ATTRIBUTES + 16 }; // colors differ with the place on the board

// With a cut both ways, a center tile takes a cell from each part that has none taken. A cut one
// way has no tile, and its second part is the one at the top right or at the bottom left.
typedef struct Division Division;
struct Division {
    BoardKind kind;
    uint32_t number; // among the divisions
    uint32_t levels; // of the recursion, from here down
    uint64_t tile_count;
    Cell cut;     // the rows above it and the columns to its left; 0 where there is none
    Corner lacks; // of the center tile; CORNERS if there is none
    Division *parts[CORNERS]; // each may be NULL
    uint64_t offsets[PARTS];  // how many tiles are numbered before each part
    Leaf *leaf;               // in place of parts, or NULL

    // For the span view to fill in.
    uint64_t cells_seen;
    struct MemoRow *memos[MEMO_VARIANTS];
};

// All zeros but for the order is an empty store.
typedef struct {
    Order order;
    Interner kinds;
    Division **items;
    size_t count, capacity;
    size_t bytes; // roughly, with the memos
} Divisions;

// `kind` must be tileable.
Division *division_for(Divisions *divisions, BoardKind kind);

// Leaves an empty store.
void divisions_forget(Divisions *divisions);

// Whether a cut goes both ways, and so has a center tile.
static inline bool is_cross(Cell cut) {
    return cut.row > 0 && cut.col > 0;
}

static inline bool has_center_tile(const Division *division) {
    return division->lacks != CORNERS;
}

// A part, from the top left of its sub-board. It has no rows or no columns if the cut makes none
// there.
static inline Window part_window(BoardKind kind, Cell cut, Corner corner) {
    const uint64_t top_rows = cut.row > 0 ? cut.row : kind.rows;
    const uint64_t left_cols = cut.col > 0 ? cut.col : kind.cols;
    Window part = {0, 0, top_rows, left_cols};
    if (corner_is_bottom(corner)) {
        part.top = top_rows;
        part.rows = kind.rows - top_rows;
    }
    if (corner_is_right(corner)) {
        part.left = left_cols;
        part.cols = kind.cols - left_cols;
    }
    return part;
}

static inline Cell part_origin(const Division *division, Cell origin, Corner corner) {
    return (Cell){origin.row + (corner_is_bottom(corner) ? division->cut.row : 0),
                  origin.col + (corner_is_right(corner) ? division->cut.col : 0)};
}

// views.c: the recursion as a Tiling. It stores no board.

typedef struct {
    Divisions divisions;
    Division *whole; // of the latest board
} Recursion;

// For a tileable rectangle, or a 2^K board with a square cut away. The tiling refers to
// `recursion`, and lasts until its next one.
Tiling recursion_tiling(Recursion *recursion, Board board);

#endif
