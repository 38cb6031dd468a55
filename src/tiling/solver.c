#include "tiling/solver.h"

#include "util/memory.h"
#include "util/number.h"

// A square of side 2^level with one cell taken: by the hole, or by a tile placed further up.
typedef struct {
    Cell origin;
    Cell taken;
    uint64_t first; // the index of the first tile placed in it
    uint32_t level;
} SubBoard;

static SubBoard whole_board(const Tiling *tiling) {
    return (SubBoard){.taken = tiling->hole, .level = tiling->depths};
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
    return board->level == 0 || tiling->depths - board->level >= tiling->stage.depth ||
           board->first >= tiling->stage.steps;
}

static bool is_finished(const Tiling *tiling, const SubBoard *board) {
    return tiling->depths <= tiling->stage.depth &&
           board->first + tiles_in(board->level) <= tiling->stage.steps;
}

// The tile view.

typedef struct {
    const Tiling *tiling;
    Window window;
    TileVisitor visit;
    void *context;
} Walk;

static bool walk_sub_board(const Walk *walk, const SubBoard *board) {
    const Tiling *tiling = walk->tiling;
    const Solver *solver = tiling->source;
    const uint64_t side = side_of(board->level);
    if (is_bare(tiling, board) ||
        !windows_meet(walk->window, (Window){board->origin.row, board->origin.col, side, side}))
        return true;

    const Tile center = center_tile(tiling, board);
    for (size_t i = 0; i < PARTS; i++) {
        const uint8_t part = solver->order.parts[i];
        if (part == PART_CENTER) {
            if (center.index < tiling->stage.steps && tile_touches(&center, walk->window) &&
                !walk->visit(walk->context, &center))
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
    return walk_sub_board(&(Walk){tiling, window, visit, context}, &board);
}

// The span view.

typedef struct {
    const Tiling *tiling;
    Attribute attribute;
    uint64_t row, left, right;
    uint64_t *values; // of column `left` and on
} Span;

static void copy_block_row(const Span *span, const SubBoard *board) {
    const Solver *solver = span->tiling->source;
    uint64_t base = 0;
    if (span->attribute == ATTRIBUTE_ID)
        base = board->first;
    else if (span->attribute == ATTRIBUTE_DEPTH)
        base = span->tiling->depths - BLOCK_LEVEL;

    const uint16_t *offsets =
        solver->blocks[span->attribute][taken_quadrant(board)][span->row % BLOCK_SIDE];
    uint64_t *values = span->values + (board->origin.col - span->left);
    for (size_t i = 0; i < BLOCK_SIDE; i++)
        values[i] = base + offsets[i];
}

// `taken_value` is what the sub-board's taken cell shows.
static void fill_span(const Span *span, const SubBoard *board, uint64_t taken_value) {
    const Tiling *tiling = span->tiling;
    const uint64_t left = max_u64(board->origin.col, span->left);
    const uint64_t right = min_u64(board->origin.col + side_of(board->level), span->right);

    if (board->level == BLOCK_LEVEL && right - left == BLOCK_SIDE && taken_value != VALUE_HOLE &&
        is_finished(tiling, board)) {
        copy_block_row(span, board);
    } else if (is_bare(tiling, board)) {
        for (uint64_t col = left; col < right; col++)
            span->values[col - span->left] = VALUE_UNCOVERED;
    } else {
        const Tile center = center_tile(tiling, board);
        const uint64_t center_value = center.index < tiling->stage.steps
                                          ? tile_value(&center, span->attribute)
                                          : VALUE_UNCOVERED;
        const Corner west = span->row <= center.box.row ? TOP_LEFT : BOTTOM_LEFT;
        const Corner east = (Corner)(west + 1);
        if (left <= center.box.col) {
            const SubBoard next = quadrant(tiling, board, &center, west);
            fill_span(span, &next, west == center.lacks ? taken_value : center_value);
        }
        if (right > center.box.col + 1) {
            const SubBoard next = quadrant(tiling, board, &center, east);
            fill_span(span, &next, east == center.lacks ? taken_value : center_value);
        }
        return;
    }
    if (board->taken.row == span->row && left <= board->taken.col && board->taken.col < right)
        span->values[board->taken.col - span->left] = taken_value;
}

static void read_span(const Tiling *tiling, Attribute attribute, Cell start, size_t count,
                      uint64_t *values) {
    const SubBoard board = whole_board(tiling);
    fill_span(&(Span){tiling, attribute, start.row, start.col, start.col + count, values}, &board,
              VALUE_HOLE);
}

// Setting up.

typedef struct {
    Solver *solver;
    Corner taken;
} Block;

static bool note_in_block(void *context, const Tile *tile) {
    const Block *block = context;
    Cell cells[TILE_CELLS];
    tile_cells(tile, cells);
    for (Attribute attribute = 0; attribute < ATTRIBUTES; attribute++)
        for (size_t i = 0; i < TILE_CELLS; i++)
            block->solver->blocks[attribute][block->taken][cells[i].row][cells[i].col] =
                (uint16_t)tile_value(tile, attribute);
    return true;
}

static Tiling tiling_of(const Solver *solver, Board board) {
    return (Tiling){.rows = side_of(board.k),
                    .cols = side_of(board.k),
                    .has_hole = true,
                    .hole = board.hole,
                    .hole_mark = "0",
                    .tile_count = tiles_in(board.k),
                    .depths = board.k,
                    .colors = 3,
                    .stage = STAGE_FINISHED,
                    .read_span = read_span,
                    .walk = walk,
                    .first = 1,
                    .source = solver};
}

static void solve_blocks(Solver *solver) {
    for (Corner corner = TOP_LEFT; corner < CORNERS; corner++) {
        const Board board = {BLOCK_LEVEL, toward((Cell){0, 0}, corner, BLOCK_SIDE - 1)};
        const Tiling tiling = tiling_of(solver, board);
        walk(&tiling, tiling_whole(&tiling), note_in_block, &(Block){solver, corner});
    }
    solver->has_blocks = true;
}

Solver *solver_new(Order order) {
    Solver *solver = allocate(1, sizeof *solver);
    solver->order = order;
    for (uint32_t level = 1; level <= K_MAX; level++) {
        uint64_t before = 0;
        for (size_t i = 0; i < PARTS; i++) {
            solver->offsets[level][order.parts[i]] = before;
            before += order.parts[i] == PART_CENTER ? 1 : tiles_in(level - 1);
        }
    }
    return solver;
}

Tiling solver_tiling(Solver *solver, Board board) {
    if (board.k > BLOCK_LEVEL && !solver->has_blocks)
        solve_blocks(solver);
    return tiling_of(solver, board);
}
