// The divide and conquer, pruned to what is asked for.
#include "solve/methods.h"

enum {
    BLOCK_SIDE = STRETCH_CELLS_MAX,
    REMEMBERED_BYTES_MAX = 2 << 20,
    TABLE_COLORS = 6,
};

// A sub-board in its place.
typedef struct {
    Method *method;
    Cell origin;
    uint64_t first; // the index of the first tile placed in it
    uint32_t depth;
} Call;

// Neighbors differ in any tiling whatever. By the corner lacked, then the box's row and column.
static const uint8_t color_table[CORNERS][4][4] = {
    {{5, 1, 1, 5}, {3, 1, 2, 5}, {6, 4, 4, 6}, {2, 4, 3, 6}},
    {{5, 1, 1, 5}, {5, 3, 1, 2}, {6, 4, 4, 6}, {6, 2, 4, 3}},
    {{2, 1, 3, 5}, {5, 1, 1, 5}, {3, 4, 2, 6}, {6, 4, 4, 6}},
    {{5, 2, 1, 3}, {5, 1, 1, 5}, {6, 3, 4, 2}, {6, 4, 4, 6}},
};

static Call whole_board(const Tiling *tiling) {
    return (Call){.method = ((const Recursion *)tiling->source)->whole, .depth = 1};
}

static Window window_of(const Call *call) {
    return (Window){call->origin.row, call->origin.col, call->method->kind.rows,
                    call->method->kind.cols};
}

static Window taken_of(const Call *call) {
    const Window taken = call->method->kind.taken;
    return (Window){call->origin.row + taken.top, call->origin.col + taken.left, taken.rows,
                    taken.cols};
}

// `box` counts from the sub-board's top left, and `offset` from its first tile.
static inline Tile tile_in(const Tiling *tiling, const Call *call, uint64_t offset, Cell box,
                           Corner lacks) {
    box = (Cell){call->origin.row + box.row, call->origin.col + box.col};
    return (Tile){.index = call->first + offset,
                  .box = box,
                  .lacks = lacks,
                  .depth = call->depth,
                  .color = tiling->colors == COLORS_MIN
                               ? color_at(box)
                               : color_table[lacks][box.row % 4][box.col % 4]};
}

static inline Tile center_tile(const Tiling *tiling, const Call *call) {
    const Method *method = call->method;
    return tile_in(tiling, call, method->offsets[PART_CENTER],
                   (Cell){method->cut.row - 1, method->cut.col - 1}, method->lacks);
}

static Tile leaf_tile(const Tiling *tiling, const Call *call, uint64_t offset) {
    const Tile *tile = &call->method->leaf->tiles[offset];
    return tile_in(tiling, call, offset, tile->box, tile->lacks);
}

static inline Call part_of(const Call *call, Corner corner) {
    return (Call){call->method->parts[corner], part_origin(call->method, call->origin, corner),
                  call->first + call->method->offsets[corner], call->depth + 1};
}

static bool is_bare(const Tiling *tiling, const Call *call) {
    return call->depth > tiling->stage.depth || call->first >= tiling->stage.steps ||
           call->method->tile_count == 0;
}

static bool is_finished(const Tiling *tiling, const Call *call) {
    return call->depth + call->method->levels - 1 <= tiling->stage.depth &&
           call->first + call->method->tile_count <= tiling->stage.steps;
}

// The tile view, and the calls.

typedef struct {
    const Tiling *tiling;
    const Order *order;
    Window window;
    TileVisitor visit_tile; // one of these two
    NodeVisitor visit_node;
    void *context;
} Walk;

static inline bool offer_tile(const Walk *walk, const Tile *tile) {
    return walk->visit_tile == NULL || tile->index >= walk->tiling->stage.steps ||
           !tile_touches(tile, walk->window) || walk->visit_tile(walk->context, tile);
}

static bool offer_node(const Walk *walk, const Call *call) {
    const Method *method = call->method;
    Tile tiles[NODE_TILES_MAX];
    Node node = {.window = window_of(call),
                 .taken = taken_of(call),
                 .depth = call->depth,
                 .cut = {method->cut.row > 0 ? call->origin.row + method->cut.row : 0,
                         method->cut.col > 0 ? call->origin.col + method->cut.col : 0},
                 .tiles = tiles};
    if (method->lacks != CORNERS)
        tiles[node.tile_count++] = center_tile(walk->tiling, call);
    for (; method->leaf != NULL && node.tile_count < method->tile_count; node.tile_count++)
        tiles[node.tile_count] = leaf_tile(walk->tiling, call, node.tile_count);
    return walk->visit_node(walk->context, &node);
}

static bool walk_call(const Walk *walk, const Call *call) {
    const Method *method = call->method;
    if (is_bare(walk->tiling, call) || !windows_meet(walk->window, window_of(call)))
        return true;
    if (walk->visit_node != NULL && !offer_node(walk, call))
        return false;
    for (uint64_t i = 0; method->leaf != NULL && i < method->tile_count; i++) {
        const Tile tile = leaf_tile(walk->tiling, call, i);
        if (!offer_tile(walk, &tile))
            return false;
    }
    for (size_t i = 0; i < PARTS; i++) {
        const uint8_t part = walk->order->parts[i];
        if (part == PART_CENTER && method->lacks != CORNERS) {
            const Tile center = center_tile(walk->tiling, call);
            if (!offer_tile(walk, &center))
                return false;
        } else if (part != PART_CENTER && method->levels > 1 && method->parts[part] != NULL) {
            const Call next = part_of(call, (Corner)part);
            if (!walk_call(walk, &next))
                return false;
        }
    }
    return true;
}

static const Order *order_of(const Tiling *tiling) {
    return &((const Recursion *)tiling->source)->methods.order;
}

static bool walk(const Tiling *tiling, Window window, TileVisitor visit, void *context) {
    const Call call = whole_board(tiling);
    return walk_call(&(Walk){tiling, order_of(tiling), window, visit, NULL, context}, &call);
}

static bool nodes(const Tiling *tiling, Window window, NodeVisitor visit, void *context) {
    const Call call = whole_board(tiling);
    return walk_call(&(Walk){tiling, order_of(tiling), window, NULL, visit, context}, &call);
}

static Tile tile_of(const Tiling *tiling, uint64_t index) {
    Call call = whole_board(tiling);
    while (call.method->leaf == NULL) {
        const Method *method = call.method;
        Corner corner = TOP_LEFT;
        while (corner < CORNERS &&
               (method->parts[corner] == NULL ||
                index - call.first - method->offsets[corner] >= method->parts[corner]->tile_count))
            corner++;
        if (corner == CORNERS)
            return center_tile(tiling, &call);
        call = part_of(&call, corner);
    }
    return leaf_tile(tiling, &call, index - call.first);
}

// How many rectangles of this length can meet a stretch of that one, side by side.
static uint64_t most_across(uint64_t length, uint64_t stretch) {
    return (stretch + length - 2) / length + 1;
}

// Goes down level by level, counting the calls of each kind, of which only so many fit the window.
static uint64_t effort(const Tiling *tiling, Window window) {
    const Recursion *recursion = tiling->source;
    const size_t kinds = recursion->methods.count;
    uint64_t *counts = allocate(2 * kinds, sizeof *counts);
    uint64_t total = 0;
    counts[recursion->whole->number] = 1;
    for (uint32_t depth = 0; depth < min_u64(tiling->stage.depth, tiling->depths); depth++) {
        uint64_t *calls = counts + depth % 2 * kinds;
        uint64_t *deeper = counts + (depth + 1) % 2 * kinds;
        for (size_t i = 0; i < kinds; calls[i++] = 0) {
            const Method *method = recursion->methods.items[i];
            const uint64_t count =
                min_u64(calls[i], multiply_capped(most_across(method->kind.rows, window.rows),
                                                  most_across(method->kind.cols, window.cols)));
            total += count * (method->leaf != NULL ? method->tile_count : method->tile_count > 0);
            for (Corner corner = TOP_LEFT; corner < CORNERS; corner++)
                if (method->parts[corner] != NULL)
                    deeper[method->parts[corner]->number] += count;
        }
    }
    free(counts);
    return total;
}

// The span view.

// A row of a small sub-board that has been solved once and kept.
typedef struct BlockRow {
    uint16_t offsets[BLOCK_SIDE];
    uint16_t least, most;
} BlockRow;

typedef struct {
    const Tiling *tiling;
    Attribute attribute;
    uint64_t row, left, right;
    StretchVisitor visit;
    void *context;
} Span;

typedef struct {
    BlockRow *rows;
    Cell origin;
    Attribute attribute;
} BlockWalk;

static bool note_in_block(void *context, const Tile *tile) {
    const BlockWalk *block = context;
    const uint16_t value = (uint16_t)tile_value(tile, block->attribute);
    Cell cells[TILE_CELLS];
    tile_cells(tile, cells);
    for (size_t i = 0; i < TILE_CELLS; i++) {
        BlockRow *row = &block->rows[cells[i].row - block->origin.row];
        row->offsets[cells[i].col - block->origin.col] = value;
        row->least = (uint16_t)min_u64(row->least, value);
        row->most = (uint16_t)max_u64(row->most, value);
    }
    return true;
}

// Its ids and depths count from 0, so that it serves wherever its kind comes again.
static BlockRow *solve_block(const Span *span, const Call *call) {
    const size_t rows = (size_t)call->method->kind.rows;
    BlockWalk block = {allocate(rows, sizeof(BlockRow)), call->origin, span->attribute};
    ((Recursion *)span->tiling->source)->methods.bytes += rows * sizeof(BlockRow);
    for (size_t row = 0; row < rows; row++)
        block.rows[row].least = UINT16_MAX;
    Tiling finished = *span->tiling;
    finished.stage = STAGE_FINISHED;
    walk_call(&(Walk){&finished, order_of(&finished), window_of(call), note_in_block, NULL, &block},
              &(Call){call->method, call->origin, 0, 0});
    return block.rows;
}

// NULL until as many cells of the kind have been asked for as it has, so that a block pays its way.
static const BlockRow *block_of(const Span *span, const Call *call, uint64_t cells) {
    Method *method = call->method;
    size_t variant = span->attribute;
    if (span->attribute == ATTRIBUTE_COLOR && span->tiling->colors == TABLE_COLORS)
        variant = ATTRIBUTES + call->origin.row % 4 * 4 + call->origin.col % 4;
    if (method->blocks[variant] == NULL) {
        method->cells_seen += cells;
        if (method->cells_seen > method->kind.rows * method->kind.cols)
            method->blocks[variant] = solve_block(span, call);
    }
    return method->blocks[variant];
}

static uint64_t value_of(const Span *span, const Tile *tile) {
    return tile->index < span->tiling->stage.steps ? tile_value(tile, span->attribute)
                                                   : VALUE_UNCOVERED;
}

// Columns `left` up to `right` of a sub-board that is bare, a block or a leaf, none of them taken.
static inline void visit_open_cells(const Span *span, const Call *call, const BlockRow *block,
                                    uint64_t left, uint64_t right) {
    const uint64_t row = span->row - call->origin.row;
    if (left >= right)
        return;
    if (block != NULL) {
        const uint64_t bases[ATTRIBUTES] = {
            [ATTRIBUTE_ID] = call->first, [ATTRIBUTE_DEPTH] = call->depth};
        span->visit(span->context,
                    &(Stretch){bases[span->attribute],
                               block[row].offsets + (left - call->origin.col),
                               (size_t)(right - left), block[row].least, block[row].most});
    } else if (is_bare(span->tiling, call)) {
        visit_equal_cells(VALUE_UNCOVERED, right - left, span->visit, span->context);
    } else {
        const uint8_t *tile_at = call->method->leaf->tile_at + row * call->method->kind.cols;
        for (uint64_t col = left; col < right; col++) {
            const Tile tile = leaf_tile(span->tiling, call, tile_at[col - call->origin.col] - 1U);
            visit_equal_cells(value_of(span, &tile), 1, span->visit, span->context);
        }
    }
}

// `taken_value` is what the sub-board's taken cells show. Only the largest sub-boards that fit a
// block become one.
static void span_call(const Span *span, const Call *call, uint64_t taken_value, bool may_be_block) {
    const Method *method = call->method;
    const uint64_t left = max_u64(call->origin.col, span->left);
    const uint64_t right = min_u64(call->origin.col + method->kind.cols, span->right);
    const BlockRow *block = NULL;
    if (may_be_block && method->kind.rows <= BLOCK_SIDE && method->kind.cols <= BLOCK_SIDE) {
        may_be_block = false;
        block = method->tile_count > 0 && is_finished(span->tiling, call)
                    ? block_of(span, call, right - left)
                    : NULL;
    }
    if (block != NULL || method->leaf != NULL || is_bare(span->tiling, call)) {
        const Window taken = taken_of(call);
        const bool meets_taken = span->row - taken.top < taken.rows;
        const uint64_t taken_left = meets_taken ? min_u64(max_u64(taken.left, left), right) : right;
        const uint64_t taken_right =
            meets_taken ? min_u64(max_u64(window_right(taken), left), right) : right;
        visit_open_cells(span, call, block, left, taken_left);
        if (taken_left < taken_right)
            visit_equal_cells(taken_value, taken_right - taken_left, span->visit, span->context);
        visit_open_cells(span, call, block, taken_right, right);
        return;
    }

    uint64_t center_value = taken_value;
    if (method->lacks != CORNERS) {
        const Tile center = center_tile(span->tiling, call);
        center_value = value_of(span, &center);
    }
    const Corner west = method->cut.row > 0 && span->row >= call->origin.row + method->cut.row
                            ? BOTTOM_LEFT
                            : TOP_LEFT;
    const Corner east = (Corner)(west + 1);
    const uint64_t border = method->cut.col > 0 ? call->origin.col + method->cut.col : right;
    if (left < border) {
        const Call next = part_of(call, west);
        span_call(span, &next, west == method->lacks ? taken_value : center_value, may_be_block);
    }
    if (right > border) {
        const Call next = part_of(call, east);
        span_call(span, &next, east == method->lacks ? taken_value : center_value, may_be_block);
    }
}

static void span(const Tiling *tiling, Attribute attribute, Cell start, size_t count,
                 StretchVisitor visit, void *context) {
    const Call call = whole_board(tiling);
    span_call(&(Span){tiling, attribute, start.row, start.col, start.col + count, visit, context},
              &call, tiling->board.has_hole ? VALUE_HOLE : VALUE_OUTSIDE, true);
}

Tiling recursion_tiling(Recursion *recursion, Board board) {
    if (recursion->methods.bytes > REMEMBERED_BYTES_MAX)
        methods_forget(&recursion->methods);
    recursion->whole = method_for(
        &recursion->methods,
        (Kind){board.rows, board.cols, board.has_hole ? cell_window(board.hole) : board.cut_away});
    uint32_t k = 0;
    return (Tiling){.board = board,
                    .tile_count = recursion->whole->tile_count,
                    .depths = recursion->whole->levels,
                    .colors = board_exponent(&board, &k) ? COLORS_MIN : TABLE_COLORS,
                    .stage = STAGE_FINISHED,
                    .span = span,
                    .walk = walk,
                    .nodes = nodes,
                    .tile = tile_of,
                    .effort = effort,
                    .source = recursion,

                    .first = 1};
}
