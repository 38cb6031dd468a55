// The divide and conquer. This is the idea that the rest of the program is built round.
//
// The problem. A square board has a side of 2^k, and one of its cells is taken. Cover all the other
// cells with tiles shaped like an L, of three cells each.
//
// The step. Cut the board into four parts. One part has the taken cell (#). Lay one tile (1) at the
// center, so that it takes a cell from each of the other three. Now every part is the same problem
// at half the side, so do the same in each.
//
//     . # . .        . # | . .        2 # | 3 3
//     . . . .        . . | 1 .        2 2 | 1 3
//                    ----+----        ----+----
//     . . . .        . 1 | 1 .        4 1 | 1 5
//     . . . .        . . | . .        4 4 | 5 5
//
// Why it works. A 2x2 board with one cell taken is exactly one tile. And if every board of side n
// can be tiled, the step tiles every board of side 2n. So, by induction, every side 2^k can be.
//
// Why it takes linear time. Each call does a fixed amount of work, and lays one tile. A board of N
// cells has (N - 1) / 3 tiles, so that is also the number of calls.
//
// The textbook's own program, which fills an array, is in tests/tools/textbook.c. The tests hold
// this file to it, and it may be the easier one to read first.
//
// Other rectangles take the same step, with two additions that a first reading can skip: a straight
// cut, which makes two parts and lays no tile; and a leaf, which is a small board such as 2x3 that
// no cut divides.
#include "solve/private.h"

// DIVIDE. These two are the step. Their answers depend only on a sub-board's kind, which is its
// size and its taken cell. So divisions.c asks them once for each kind, and keeps a Division.

// The center tile leaves out the part that has a cell taken already.
Corner center_lacks(BoardKind kind, Cell cut) {
    const bool is_bottom = kind.taken.top >= cut.row;
    const bool is_right = kind.taken.left >= cut.col;
    return corner_at(is_bottom, is_right);
}

// The smaller problem that is left in one part. Its cells count from its own top left.
BoardKind part_kind(BoardKind kind, Cell cut, Corner corner) {
    const Window part = part_window(kind, cut, corner);
    const Window taken = kind.taken;
    BoardKind smaller = {.rows = part.rows, .cols = part.cols};
    if (taken.rows > 0 && window_holds(part, (Cell){taken.top, taken.left})) {
        // The cell that was taken is in this part.
        smaller.taken =
            (Window){taken.top - part.top, taken.left - part.left, taken.rows, taken.cols};
    } else if (is_cross(cut)) {
        // The center tile takes the cell of this part that is nearest the center.
        const uint64_t row = corner_is_bottom(corner) ? 0 : part.rows - 1;
        const uint64_t col = corner_is_right(corner) ? 0 : part.cols - 1;
        smaller.taken = cell_window((Cell){row, col});
    }
    return smaller;
}

// CONQUER. There is no array to fill: to lay a tile is to hand it to a visitor, which may print or
// draw it. Each of these returns false if the visitor wants no more.

static inline bool lay(const Walk *walk, const Tile *tile) {
    const bool is_wanted = walk->visit_tile != NULL && tile->index < walk->tiling->stage.steps &&
                           tile_touches(tile, walk->window);
    return is_wanted ? walk->visit_tile(walk->context, tile) : true;
}

static inline bool lay_center(const Walk *walk, const SubBoard *sub) {
    if (!has_center_tile(sub->division))
        return true;
    const Tile center = center_tile(walk->tiling, sub);
    return lay(walk, &center);
}

static bool lay_leaf(const Walk *walk, const SubBoard *sub) {
    for (uint64_t i = 0; i < sub->division->tile_count; i++) {
        const Tile tile = leaf_tile(walk->tiling, sub, i);
        if (!lay(walk, &tile))
            return false;
    }
    return true;
}

bool tile_sub_board(const Walk *walk, const SubBoard *sub) {
    const Division *division = sub->division;

    // Skip what nobody asked for. That is why a corner of a huge board comes at once.
    if (is_untouched(walk->tiling, sub) || !windows_meet(walk->window, window_of(sub)))
        return true;
    if (walk->visit_sub_board != NULL && !walk->visit_sub_board(walk, sub))
        return false;

    // The base cases: a leaf, a 2x2 board, or the last level that --depth allows.
    if (division->leaf != NULL)
        return lay_leaf(walk, sub);
    if (division->levels == 1 || sub->depth == walk->tiling->stage.depth)
        return lay_center(walk, sub);

    // The step: the center tile and then the four parts, unless --order has changed that order.
    for (size_t i = 0; i < PARTS; i++) {
        const uint8_t part = walk->order->parts[i];
        if (part == PART_CENTER) {
            if (!lay_center(walk, sub))
                return false;
        } else if (division->parts[part] != NULL) {
            const SubBoard smaller = part_of(sub, (Corner)part);
            if (!tile_sub_board(walk, &smaller))
                return false;
        }
    }
    return true;
}
