// Boards, tiles and windows. In here, rows and columns count from 0 at the top left.
#ifndef TILING_BOARD_H
#define TILING_BOARD_H

#include "util/util.h"

enum {
    K_MAX = 32,
    DEPTH_MAX = 96, // above the levels of any recursion
    TILE_CELLS = 3,
    COLORS_MIN = 3, // which is all that a 2^K board takes
};

typedef struct {
    uint64_t row, col;
} Cell;

typedef struct {
    uint64_t top, left, rows, cols;
} Window;

typedef enum { GROUND_OPEN, GROUND_HOLE, GROUND_OUTSIDE } Ground;

// Any set of cells.
typedef struct {
    uint8_t *grounds; // in reading order
    uint64_t open_cells, holes;
} Region;

// A rectangle, less at most one of: a hole, a square cut away, and what its region leaves out.
typedef struct {
    uint64_t rows, cols;
    bool has_hole; // exactly one, which may be a region's
    Cell hole;
    Window cut_away; // it has no rows if there is none
    const Region *region;
} Board;

// Of a square. Bit 0 is set on the right and bit 1 at the bottom.
typedef enum { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT, CORNERS } Corner;

typedef struct {
    uint64_t index; // its place in numbering order, from 0
    Cell box;       // the top left of its 2x2 box
    Corner lacks;
    uint32_t depth; // 0 if no recursion is known to have placed it
    uint32_t color;
    bool faulty;
} Tile;

// In place of a board's hole, where it may be any cell.
#define ANY_CELL ((Cell){UINT64_MAX, UINT64_MAX})

static inline uint64_t side_of(uint32_t k) {
    return UINT64_C(1) << k;
}

static inline bool same_cell(Cell a, Cell b) {
    return a.row == b.row && a.col == b.col;
}

static inline Corner corner_at(bool is_bottom, bool is_right) {
    if (is_bottom)
        return is_right ? BOTTOM_RIGHT : BOTTOM_LEFT;
    return is_right ? TOP_RIGHT : TOP_LEFT;
}

static inline bool corner_is_bottom(Corner corner) {
    return (corner & BOTTOM_LEFT) != 0;
}

static inline bool corner_is_right(Corner corner) {
    return (corner & TOP_RIGHT) != 0;
}

// `origin` moved by `distance` toward a corner.
static inline Cell toward(Cell origin, Corner corner, uint64_t distance) {
    return (Cell){origin.row + (corner_is_bottom(corner) ? distance : 0),
                  origin.col + (corner_is_right(corner) ? distance : 0)};
}

// Rows and columns before the first are kept as unsigned arithmetic leaves them: -1 is UINT64_MAX.
// Such a cell is off every board, and moving it back gives the cell that it came from.
static inline Cell cell_moved(Cell cell, int64_t down, int64_t right) {
    return (Cell){cell.row + (uint64_t)down, cell.col + (uint64_t)right};
}

// The top left of the 2x2 box that has `cell` in this corner.
static inline Cell box_with(Cell cell, Corner corner) {
    return cell_moved(cell, corner_is_bottom(corner) ? -1 : 0, corner_is_right(corner) ? -1 : 0);
}

// Where a tile's box has the tile's first cell in reading order.
static inline Corner first_corner(Corner lacks) {
    return lacks == TOP_LEFT ? TOP_RIGHT : TOP_LEFT;
}

enum { SIDE_ABOVE, SIDE_LEFT, SIDE_RIGHT, SIDE_BELOW, SIDES };

static inline Cell cell_beside(Cell cell, uint32_t side) {
    const Cell neighbors[SIDES] = {cell_moved(cell, -1, 0), cell_moved(cell, 0, -1),
                                   cell_moved(cell, 0, 1), cell_moved(cell, 1, 0)};
    return neighbors[side];
}

static inline Corner opposite(Corner corner) {
    return (Corner)(BOTTOM_RIGHT - corner);
}

static inline uint32_t tile_shape(const Tile *tile) {
    return (uint32_t)tile->lacks + 1;
}

static inline Cell tile_elbow(const Tile *tile) {
    return toward(tile->box, opposite(tile->lacks), 1);
}

// The nth of the three corners of its box that a tile covers, in reading order.
static inline Corner covered_corner(Corner lacks, uint32_t n) {
    return (Corner)(n < (uint32_t)lacks ? n : n + 1);
}

// In reading order.
static inline void tile_cells(const Tile *tile, Cell cells[TILE_CELLS]) {
    for (uint32_t i = 0; i < TILE_CELLS; i++)
        cells[i] = toward(tile->box, covered_corner(tile->lacks, i), 1);
}

// Three colors suffice for the recursion's tilings. Tiles that fill a 2x2 sub-board alternate like
// a chessboard; all others sit on even lattice points, so they meet only at corners.
static inline uint32_t color_at(Cell box) {
    const bool in_2x2_sub_board = box.row % 2 == 0 && box.col % 2 == 0;
    return in_2x2_sub_board ? 1 + (uint32_t)((box.row / 2 + box.col / 2) % 2) : 3;
}

static inline uint64_t window_bottom(Window window) {
    return window.top + window.rows;
}

static inline uint64_t window_right(Window window) {
    return window.left + window.cols;
}

static inline bool window_holds(Window window, Cell cell) {
    return is_within(cell.row, window.top, window.rows) &&
           is_within(cell.col, window.left, window.cols);
}

static inline bool windows_meet(Window a, Window b) {
    return a.top < window_bottom(b) && b.top < window_bottom(a) && a.left < window_right(b) &&
           b.left < window_right(a);
}

static inline Window cell_window(Cell cell) {
    return (Window){cell.row, cell.col, 1, 1};
}

// The cells up to `radius` rows and columns from `center`, less any before the first row or column.
static inline Window window_round(Cell center, uint64_t radius) {
    const uint64_t top = subtract_capped(center.row, radius);
    const uint64_t left = subtract_capped(center.col, radius);
    return (Window){top, left, center.row + radius + 1 - top, center.col + radius + 1 - left};
}

static inline Window board_window(const Board *board) {
    return (Window){0, 0, board->rows, board->cols};
}

// The cells in both of two windows that meet, and the smallest window round both.
Window windows_overlap(Window a, Window b);
Window windows_hull(Window a, Window b);

// `window` and the cells next to it, as far as the board goes.
Window board_surround(const Board *board, Window window);

// How many cells are over when the area is divided by 3.
static inline uint32_t cells_over(uint64_t rows, uint64_t cols) {
    return (uint32_t)(rows % TILE_CELLS * (cols % TILE_CELLS) % TILE_CELLS);
}

// A third of the cells, rounded down. It fits even where the area does not.
uint64_t tiles_in(uint64_t rows, uint64_t cols);

// Whether more is left out than one hole.
static inline bool board_is_irregular(const Board *board) {
    return board->region != NULL || board->cut_away.rows > 0;
}

static inline bool has_free_hole(const Board *board) {
    return board->has_hole && same_cell(board->hole, ANY_CELL);
}

// Whether it has one hole, in a cell that is known.
static inline bool has_fixed_hole(const Board *board) {
    return board->has_hole && !has_free_hole(board);
}

// Whether some cell is not to be covered, and so shows the hole mark in text.
bool board_has_marks(const Board *board);

// Any cell off the rectangle is outside.
Ground board_ground(const Board *board, Cell cell);

// The tiles that it takes to cover the board.
uint64_t board_tiles(const Board *board);

bool same_board(const Board *a, const Board *b);

// Whether the board is a square of side 2^k, and if so `k`.
bool board_exponent(const Board *board, uint32_t *k);

// Whether one of the tile's three cells is in the window.
bool tile_has_cell_in(const Tile *tile, Window window);

// The same, but quick where the window holds all of the tile's box, as it does for nearly every
// tile.
static inline bool tile_touches(const Tile *tile, Window window) {
    const Cell box = tile->box;
    const bool holds_box = box.row >= window.top && box.row + 1 < window_bottom(window) &&
                           box.col >= window.left && box.col + 1 < window_right(window);
    return holds_box || tile_has_cell_in(tile, window);
}

// How users number rows and columns. Every such number that is read or written passes through here.

typedef struct {
    uint64_t base;
    bool from_bottom;
} Coordinates;

// The user's numbers for `cell`, on a board of `rows` rows.
Cell cell_to_user(Coordinates coordinates, uint64_t rows, Cell cell);

// The inverse. Numbers that are off the board give a cell that is off it, as cell_moved does.
Cell cell_from_user(Coordinates coordinates, uint64_t rows, Cell numbers);

// "row 2, column 6".
Phrase cell_name(Coordinates coordinates, uint64_t rows, Cell cell);

#endif
