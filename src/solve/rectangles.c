// Which rectangles can be tiled, and why the others cannot.
#include "solve/solver.h"

typedef enum { NONE, AREA, ONE_WIDE, THREE_BY_ODD, TWO_WIDE, FIVE_BY_FIVE, FIVE_WIDE } Obstacle;

// The board is turned to lie flat: it has `width` rows, and no more than columns.
static Obstacle obstacle_of_flat(uint64_t width, uint64_t length, const Cell *hole) {
    const uint32_t holes = hole != NULL ? 1 : 0;
    if (cells_over(width, length) != holes)
        return AREA;
    if (width == 1)
        return length > 1 ? ONE_WIDE : NONE;
    if (hole == NULL)
        return width == 3 && length % 2 == 1 ? THREE_BY_ODD : NONE;
    if (width == 2)
        return hole->col % 3 == 2 ? TWO_WIDE : NONE;
    if (width == 5 && length == 5)
        return hole->row % 2 == 1 || hole->col % 2 == 1 ? FIVE_BY_FIVE : NONE;
    const bool is_second_from_end = hole->col == 1 || hole->col == length - 2;
    return width == 5 && hole->row == 2 && is_second_from_end ? FIVE_WIDE : NONE;
}

static Obstacle obstacle_of(uint64_t rows, uint64_t cols, const Cell *hole) {
    if (rows <= cols)
        return obstacle_of_flat(rows, cols, hole);
    return obstacle_of_flat(cols, rows, hole != NULL ? &(Cell){hole->col, hole->row} : NULL);
}

bool rectangle_is_tileable(uint64_t rows, uint64_t cols, const Cell *hole) {
    return obstacle_of(rows, cols, hole) == NONE;
}

bool board_may_be_tileable(const Board *board) {
    return board_is_irregular(board) ||
           rectangle_is_tileable(board->rows, board->cols, board->has_hole ? &board->hole : NULL);
}

static void explain_area(const Board *board, Error *why) {
    static const char *const reasons[TILE_CELLS] = {
        "has a multiple of 3 cells, so a hole would leave 2 over; leave the hole out",
        "has 1 cell more than a multiple of 3, so that one would be left over; give it a hole",
        ("has 2 cells more than a multiple of 3, so it would need two holes; make a side a "
         "multiple of 3, or mark two holes with --region")};
    message_prefix(why, "each tile covers 3 cells, and ");
    message_append(why, "%s", reasons[cells_over(board->rows, board->cols)]);
}

void rectangle_explain(const Board *board, Coordinates coordinates, Error *why) {
    const bool is_flat = board->rows <= board->cols;
    const char *const line = is_flat ? "column" : "row";
    const uint64_t base = coordinates.base;
    const char *const parity = base == 1 ? "odd" : "even";
    message_set(why, "the %" PRIu64 "x%" PRIu64 " board ", board->rows, board->cols);
    const bool is_thin = min_u64(board->rows, board->cols) == 1;
    switch (is_thin
                ? ONE_WIDE
                : obstacle_of(board->rows, board->cols, board->has_hole ? &board->hole : NULL)) {
    case AREA:
        explain_area(board, why);
        break;
    case ONE_WIDE:
        message_append(
            why,
            "is 1 cell wide, and a tile takes two rows and two columns; make both sides 2 or more");
        break;
    case THREE_BY_ODD:
        message_append(
            why,
            "is 3 cells wide and of odd length: no tile covers two of the cells that are in "
            "an %s row and an %s column, but there are %" PRIu64 " such cells, and only %" PRIu64
            " tiles; make its length even",
            parity, parity, board_tiles(board) + 1, board_tiles(board));
        break;
    case TWO_WIDE:
        message_append(why,
                       "needs its hole outside %ss %" PRIu64 ", %" PRIu64 ", %" PRIu64
                       " and so on: it is 2 cells wide, so from each end the tiles pair up into "
                       "blocks 3 long, "
                       "and with the hole there, no tile fits beside it",
                       line, base + 2, base + 5, base + 8);
        break;
    case FIVE_BY_FIVE:
        message_append(why,
                       "needs its hole in an %s row and an %s column: no tile covers two of those "
                       "cells, but there are nine such cells, and only eight tiles",
                       parity, parity);
        break;
    default:
        message_append(why,
                       "cannot have its hole in the middle of the second %s from an end: the tile "
                       "over the cell behind the hole cuts off a corner; any other hole works",
                       line);
    }
}

Cause rectangle_cause(const Board *board) {
    const bool is_flat = board->rows <= board->cols;
    Cell cell = board->hole;
    uint64_t *along = is_flat ? &cell.col : &cell.row;
    uint64_t *across = is_flat ? &cell.row : &cell.col;
    switch (obstacle_of(board->rows, board->cols, board->has_hole ? &board->hole : NULL)) {
    case TWO_WIDE: // beside the hole
        *across = 1 - *across;
        return (Cause){.window = cell_window(cell)};
    case FIVE_WIDE: // behind it
        *along = *along == 1 ? 0 : *along + 1;
        return (Cause){.window = cell_window(cell)};
    case THREE_BY_ODD:
    case FIVE_BY_FIVE:
        return (Cause){.window = board_window(board), .is_sparse = true};
    default:
        return (Cause){0};
    }
}

// A side of 2^K takes the first draw, which keeps the holes that seeds have always given.
static bool draw_below(uint64_t draw, uint64_t side, uint64_t *value) {
    *value = draw % side;
    return draw < side_of(32) - side_of(32) % side;
}

void rectangle_pick_hole(Board *board, uint64_t *random_state) {
    const bool is_one_wide = min_u64(board->rows, board->cols) == 1 && board->rows != board->cols;
    const bool has_choice = board->has_hole && !is_one_wide;
    for (bool is_found = !has_choice; !is_found;) {
        const uint64_t bits = random_next(random_state);
        is_found = draw_below(bits >> 32, board->rows, &board->hole.row) &&
                   draw_below(bits & UINT32_MAX, board->cols, &board->hole.col) &&
                   rectangle_is_tileable(board->rows, board->cols, &board->hole);
    }
}
