#include "solve/solver.h"

#include <stdlib.h>

#include "util/memory.h"
#include "util/number.h"

enum { BLOCK_LEVEL = 6, BLOCK_SIDE = 1 << BLOCK_LEVEL };
_Static_assert((int)BLOCK_SIDE <= (int)STRETCH_CELLS_MAX, "a block's row is one stretch");

typedef struct {
    uint16_t offsets[BLOCK_SIDE];
    uint16_t least, most;
} BlockRow;

typedef struct {
    BlockRow rows[BLOCK_SIDE];
} Block;

struct Solver {
    Order order;
    // How many tiles of a sub-board of each level are numbered before each of its parts.
    uint64_t offsets[K_MAX + 1][PARTS];
    // A sub-board without the hole lacks one of its corners, so four solved blocks serve for all.
    Block *blocks[ATTRIBUTES]; // by corner; NULL until a span is long enough to gain from them
};

// A square of side 2^level with one cell taken: by the hole, or by a tile placed further up.
typedef struct {
    Cell origin;
    Cell taken;
    uint64_t first; // the index of the first tile placed in it
    uint32_t level;
} SubBoard;

static uint64_t tiles_of_level(uint32_t level) {
    return tiles_in(side_of(level), side_of(level));
}

static SubBoard whole_board(const Tiling *tiling) {
    return (SubBoard){.taken = tiling->board.hole, .level = tiling->depths};
}

static Corner taken_quadrant(const SubBoard *board) {
    const uint32_t bit = board->level - 1;
    return (Corner)((board->taken.row >> bit & 1) << 1 | (board->taken.col >> bit & 1));
}

// The center tile takes one cell from each quadrant that has none taken yet.
static inline Tile center_tile(const Tiling *tiling, const SubBoard *board) {
    const Solver *solver = tiling->source;
    const Cell box = toward(board->origin, BOTTOM_RIGHT, side_of(board->level - 1) - 1);
    return (Tile){.index = board->first + solver->offsets[board->level][PART_CENTER],
                  .box = box,
                  .lacks = taken_quadrant(board),
                  .depth = tiling->depths - board->level + 1,
                  .color = color_at(box)};
}

static inline SubBoard quadrant(const Tiling *tiling, const SubBoard *board, const Tile *center,
                                Corner corner) {
    const Solver *solver = tiling->source;
    return (SubBoard){.origin = toward(board->origin, corner, side_of(board->level - 1)),
                      .taken =
                          corner == center->lacks ? board->taken : toward(center->box, corner, 1),
                      .first = board->first + solver->offsets[board->level][corner],
                      .level = board->level - 1};
}

static bool is_bare(const Tiling *tiling, const SubBoard *board) {
    return tiling->depths - board->level >= tiling->stage.depth ||
           board->first >= tiling->stage.steps;
}

static bool is_finished(const Tiling *tiling, const SubBoard *board) {
    return tiling->depths <= tiling->stage.depth &&
           board->first + tiles_of_level(board->level) <= tiling->stage.steps;
}

// The tile view.

typedef struct {
    const Tiling *tiling;
    Window window;
    TileVisitor visit; // one of these two
    NodeVisitor visit_node;
    void *context;
} Walk;

static bool walk_sub_board(const Walk *walk, const SubBoard *board) {
    const Tiling *tiling = walk->tiling;
    const Solver *solver = tiling->source;
    const uint64_t side = side_of(board->level);
    if (board->level == 0 || is_bare(tiling, board) ||
        !windows_meet(walk->window, (Window){board->origin.row, board->origin.col, side, side}))
        return true;

    const Tile center = center_tile(tiling, board);
    if (walk->visit_node != NULL &&
        !walk->visit_node(walk->context, &(Node){{board->origin.row, board->origin.col, side, side},
                                                 true,
                                                 board->taken,
                                                 center.depth,
                                                 toward(center.box, BOTTOM_RIGHT, 1),
                                                 &center,
                                                 1}))
        return false;
    for (size_t i = 0; i < PARTS; i++) {
        const uint8_t part = solver->order.parts[i];
        if (part == PART_CENTER) {
            if (walk->visit != NULL && center.index < tiling->stage.steps &&
                tile_touches(&center, walk->window) && !walk->visit(walk->context, &center))
                return false;
        } else if (board->level > 1) {
            const SubBoard next = quadrant(tiling, board, &center, (Corner)part);
            if (!walk_sub_board(walk, &next))
                return false;
        }
    }
    return true;
}

static bool walk(const Tiling *tiling, Window window, TileVisitor visit, void *context) {
    const SubBoard board = whole_board(tiling);
    return walk_sub_board(&(Walk){tiling, window, visit, NULL, context}, &board);
}

static bool nodes(const Tiling *tiling, Window window, NodeVisitor visit, void *context) {
    const SubBoard board = whole_board(tiling);
    return walk_sub_board(&(Walk){tiling, window, NULL, visit, context}, &board);
}

// The sub-boards of each depth that meet the window.
static uint64_t effort(const Tiling *tiling, Window window) {
    uint64_t calls = 0;
    for (uint32_t depth = 0; depth < min_u64(tiling->stage.depth, tiling->depths); depth++) {
        const uint32_t level = tiling->depths - depth;
        calls += (((window_bottom(window) - 1) >> level) - (window.top >> level) + 1) *
                 (((window_right(window) - 1) >> level) - (window.left >> level) + 1);
    }
    return calls;
}

// The span view.

typedef struct {
    const Tiling *tiling;
    Attribute attribute;
    const Block *blocks; // or NULL
    uint64_t row, left, right;
    StretchVisitor visit;
    void *context;
} Span;

// Columns `left` up to `right` of a sub-board that is either bare or a finished block, none of
// them the taken cell.
static inline void visit_leaf_cells(const Span *span, const SubBoard *board, uint64_t left,
                                    uint64_t right) {
    if (is_bare(span->tiling, board)) {
        visit_equal_cells(VALUE_UNCOVERED, right - left, span->visit, span->context);
    } else if (left < right) {
        const BlockRow *row = &span->blocks[taken_quadrant(board)].rows[span->row % BLOCK_SIDE];
        const uint64_t bases[ATTRIBUTES] = {
            [ATTRIBUTE_ID] = board->first, [ATTRIBUTE_DEPTH] = span->tiling->depths - BLOCK_LEVEL};
        span->visit(span->context,
                    &(Stretch){bases[span->attribute], row->offsets + left % BLOCK_SIDE,
                               (size_t)(right - left), row->least, row->most});
    }
}

static void visit_leaf(const Span *span, const SubBoard *board, uint64_t taken_value) {
    const uint64_t left = max_u64(board->origin.col, span->left);
    const uint64_t right = min_u64(board->origin.col + side_of(board->level), span->right);
    const Cell taken = board->taken;
    if (taken.row != span->row || taken.col < left || taken.col >= right) {
        visit_leaf_cells(span, board, left, right);
        return;
    }
    visit_leaf_cells(span, board, left, taken.col);
    visit_equal_cells(taken_value, 1, span->visit, span->context);
    visit_leaf_cells(span, board, taken.col + 1, right);
}

// `taken_value` is what the sub-board's taken cell shows.
static void span_sub_board(const Span *span, const SubBoard *board, uint64_t taken_value) {
    const Tiling *tiling = span->tiling;
    if (board->level == 0) {
        visit_equal_cells(taken_value, 1, span->visit, span->context);
        return;
    }
    const bool is_block = board->level == BLOCK_LEVEL && span->blocks != NULL &&
                          taken_value != VALUE_HOLE && is_finished(tiling, board);
    if (is_block || is_bare(tiling, board)) {
        visit_leaf(span, board, taken_value);
        return;
    }
    const Tile center = center_tile(tiling, board);
    const uint64_t center_value =
        center.index < tiling->stage.steps ? tile_value(&center, span->attribute) : VALUE_UNCOVERED;
    const Corner west = span->row <= center.box.row ? TOP_LEFT : BOTTOM_LEFT;
    const Corner east = (Corner)(west + 1);
    if (span->left <= center.box.col) {
        const SubBoard next = quadrant(tiling, board, &center, west);
        span_sub_board(span, &next, west == center.lacks ? taken_value : center_value);
    }
    if (span->right > center.box.col + 1) {
        const SubBoard next = quadrant(tiling, board, &center, east);
        span_sub_board(span, &next, east == center.lacks ? taken_value : center_value);
    }
}

typedef struct {
    Block *block;
    Attribute attribute;
} BlockWalk;

static bool note_in_block(void *context, const Tile *tile) {
    const BlockWalk *walk = context;
    Cell cells[TILE_CELLS];
    tile_cells(tile, cells);
    for (size_t i = 0; i < TILE_CELLS; i++)
        walk->block->rows[cells[i].row].offsets[cells[i].col] =
            (uint16_t)tile_value(tile, walk->attribute);
    return true;
}

static void find_bounds(BlockRow *row) {
    row->least = UINT16_MAX;
    for (size_t col = 0; col < BLOCK_SIDE; col++) {
        row->least = (uint16_t)min_u64(row->least, row->offsets[col]);
        row->most = (uint16_t)max_u64(row->most, row->offsets[col]);
    }
}

static Block *solve_blocks(Solver *solver, Attribute attribute) {
    Block *blocks = allocate(CORNERS, sizeof *blocks);
    for (Corner corner = TOP_LEFT; corner < CORNERS; corner++) {
        const Board board = {BLOCK_SIDE, BLOCK_SIDE, true,
                             toward((Cell){0, 0}, corner, BLOCK_SIDE - 1)};
        const Tiling tiling = solver_tiling(solver, board);
        walk(&tiling, board_window(&tiling.board), note_in_block,
             &(BlockWalk){&blocks[corner], attribute});
        for (size_t row = 0; row < BLOCK_SIDE; row++)
            find_bounds(&blocks[corner].rows[row]);
    }
    return blocks;
}

static void span(const Tiling *tiling, Attribute attribute, Cell start, size_t count,
                 StretchVisitor visit, void *context) {
    Solver *solver = tiling->source;
    if (solver->blocks[attribute] == NULL && count > BLOCK_SIDE)
        solver->blocks[attribute] = solve_blocks(solver, attribute);
    const SubBoard board = whole_board(tiling);
    span_sub_board(&(Span){tiling, attribute, solver->blocks[attribute], start.row, start.col,
                           start.col + count, visit, context},
                   &board, VALUE_HOLE);
}

Solver *solver_new(Order order) {
    Solver *solver = allocate(1, sizeof *solver);
    solver->order = order;
    for (uint32_t level = 1; level <= K_MAX; level++) {
        uint64_t before = 0;
        for (size_t i = 0; i < PARTS; i++) {
            solver->offsets[level][order.parts[i]] = before;
            before += order.parts[i] == PART_CENTER ? 1 : tiles_of_level(level - 1);
        }
    }
    return solver;
}

void solver_free(Solver *solver) {
    for (Attribute attribute = 0; attribute < ATTRIBUTES; attribute++)
        free(solver->blocks[attribute]);
    free(solver);
}

Tiling solver_tiling(Solver *solver, Board board) {
    return (Tiling){.board = board,
                    .hole_mark = "0",
                    .tile_count = board_tiles(&board),
                    .depths = floor_log2(board.rows),
                    .colors = 3,
                    .stage = STAGE_FINISHED,
                    .span = span,
                    .walk = walk,
                    .nodes = nodes,
                    .effort = effort,
                    .first = 1,
                    .source = solver};
}
