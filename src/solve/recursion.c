// The divide and conquer, pruned to what is asked for.
#include "solve/divisions.h"

enum {
    MEMO_SIDE = STRETCH_CELLS_MAX,
    REMEMBERED_BYTES_MAX = 2 << 20,
    TABLE_COLORS = 6,
};

// A sub-board in its place.
typedef struct {
    Division *division;
    Cell origin;
    uint64_t first; // the index of the first tile placed in it
    uint32_t depth;
} SubBoard;

// Neighbors differ in any tiling whatever. By the corner lacked, then the box's row and column.
static const uint8_t color_table[CORNERS][4][4] = {
    {{5, 1, 1, 5}, {3, 1, 2, 5}, {6, 4, 4, 6}, {2, 4, 3, 6}},
    {{5, 1, 1, 5}, {5, 3, 1, 2}, {6, 4, 4, 6}, {6, 2, 4, 3}},
    {{2, 1, 3, 5}, {5, 1, 1, 5}, {3, 4, 2, 6}, {6, 4, 4, 6}},
    {{5, 2, 1, 3}, {5, 1, 1, 5}, {6, 3, 4, 2}, {6, 4, 4, 6}},
};

static SubBoard whole_board(const Tiling *tiling) {
    return (SubBoard){.division = ((const Recursion *)tiling->source)->whole, .depth = 1};
}

static Window window_of(const SubBoard *sub) {
    return (Window){sub->origin.row, sub->origin.col, sub->division->kind.rows,
                    sub->division->kind.cols};
}

static Window taken_of(const SubBoard *sub) {
    const Window taken = sub->division->kind.taken;
    return (Window){sub->origin.row + taken.top, sub->origin.col + taken.left, taken.rows,
                    taken.cols};
}

// `box` counts from the sub-board's top left, and `offset` from its first tile.
static inline Tile tile_in(const Tiling *tiling, const SubBoard *sub, uint64_t offset, Cell box,
                           Corner lacks) {
    box = (Cell){sub->origin.row + box.row, sub->origin.col + box.col};
    return (Tile){.index = sub->first + offset,
                  .box = box,
                  .lacks = lacks,
                  .depth = sub->depth,
                  .color = tiling->colors == COLORS_MIN
                               ? color_at(box)
                               : color_table[lacks][box.row % 4][box.col % 4]};
}

static inline Tile center_tile(const Tiling *tiling, const SubBoard *sub) {
    const Division *division = sub->division;
    return tile_in(tiling, sub, division->offsets[PART_CENTER],
                   (Cell){division->cut.row - 1, division->cut.col - 1}, division->lacks);
}

static Tile leaf_tile(const Tiling *tiling, const SubBoard *sub, uint64_t offset) {
    const Tile *tile = &sub->division->leaf->tiles[offset];
    return tile_in(tiling, sub, offset, tile->box, tile->lacks);
}

static inline SubBoard part_of(const SubBoard *sub, Corner corner) {
    return (SubBoard){sub->division->parts[corner], part_origin(sub->division, sub->origin, corner),
                      sub->first + sub->division->offsets[corner], sub->depth + 1};
}

static bool is_untouched(const Tiling *tiling, const SubBoard *sub) {
    return sub->depth > tiling->stage.depth || sub->first >= tiling->stage.steps ||
           sub->division->tile_count == 0;
}

static bool is_finished(const Tiling *tiling, const SubBoard *sub) {
    return sub->depth + sub->division->levels - 1 <= tiling->stage.depth &&
           sub->first + sub->division->tile_count <= tiling->stage.steps;
}

// The tile view, and the calls.

typedef struct {
    const Tiling *tiling;
    const Order *order;
    Window window;
    TileVisitor visit_tile; // one of these two
    CallVisitor visit_call;
    void *context;
} Walk;

static inline bool offer_tile(const Walk *walk, const Tile *tile) {
    return walk->visit_tile == NULL || tile->index >= walk->tiling->stage.steps ||
           !tile_touches(tile, walk->window) || walk->visit_tile(walk->context, tile);
}

static bool offer_call(const Walk *walk, const SubBoard *sub) {
    const Division *division = sub->division;
    Tile tiles[CALL_TILES_MAX];
    Call call = {.window = window_of(sub),
                 .taken = taken_of(sub),
                 .depth = sub->depth,
                 .cut = {division->cut.row > 0 ? sub->origin.row + division->cut.row : 0,
                         division->cut.col > 0 ? sub->origin.col + division->cut.col : 0},
                 .tiles = tiles};
    if (division->lacks != CORNERS)
        tiles[call.tile_count++] = center_tile(walk->tiling, sub);
    for (; division->leaf != NULL && call.tile_count < division->tile_count; call.tile_count++)
        tiles[call.tile_count] = leaf_tile(walk->tiling, sub, call.tile_count);
    return walk->visit_call(walk->context, &call);
}

static inline bool offer_center(const Walk *walk, const SubBoard *sub) {
    if (sub->division->lacks == CORNERS)
        return true;
    const Tile center = center_tile(walk->tiling, sub);
    return offer_tile(walk, &center);
}

static bool offer_leaf(const Walk *walk, const SubBoard *sub) {
    for (uint64_t i = 0; i < sub->division->tile_count; i++) {
        const Tile tile = leaf_tile(walk->tiling, sub, i);
        if (!offer_tile(walk, &tile))
            return false;
    }
    return true;
}

static bool walk_sub_board(const Walk *walk, const SubBoard *sub) {
    const Division *division = sub->division;
    if (is_untouched(walk->tiling, sub) || !windows_meet(walk->window, window_of(sub)))
        return true;
    if (walk->visit_call != NULL && !offer_call(walk, sub))
        return false;
    if (division->leaf != NULL)
        return offer_leaf(walk, sub);
    if (division->levels == 1 || sub->depth == walk->tiling->stage.depth)
        return offer_center(walk, sub);
    for (size_t i = 0; i < PARTS; i++) {
        const uint8_t part = walk->order->parts[i];
        if (part == PART_CENTER) {
            if (!offer_center(walk, sub))
                return false;
        } else if (division->parts[part] != NULL) {
            const SubBoard next = part_of(sub, (Corner)part);
            if (!walk_sub_board(walk, &next))
                return false;
        }
    }
    return true;
}

static const Order *order_of(const Tiling *tiling) {
    return &((const Recursion *)tiling->source)->divisions.order;
}

static bool walk(const Tiling *tiling, Window window, TileVisitor visit, void *context) {
    const SubBoard sub = whole_board(tiling);
    return walk_sub_board(&(Walk){tiling, order_of(tiling), window, visit, NULL, context}, &sub);
}

static bool walk_calls(const Tiling *tiling, Window window, CallVisitor visit, void *context) {
    const SubBoard sub = whole_board(tiling);
    return walk_sub_board(&(Walk){tiling, order_of(tiling), window, NULL, visit, context}, &sub);
}

static Tile tile_of(const Tiling *tiling, uint64_t index) {
    SubBoard sub = whole_board(tiling);
    while (sub.division->leaf == NULL) {
        const Division *division = sub.division;
        Corner corner = TOP_LEFT;
        while (corner < CORNERS &&
               (division->parts[corner] == NULL || index - sub.first - division->offsets[corner] >=
                                                       division->parts[corner]->tile_count))
            corner++;
        if (corner == CORNERS)
            return center_tile(tiling, &sub);
        sub = part_of(&sub, corner);
    }
    return leaf_tile(tiling, &sub, index - sub.first);
}

// How many rectangles of this length can meet a stretch of that one, side by side.
static uint64_t most_across(uint64_t length, uint64_t stretch) {
    return (stretch + length - 2) / length + 1;
}

// Goes down level by level, counting the calls of each kind, of which only so many fit the window.
static uint64_t effort(const Tiling *tiling, Window window) {
    const Recursion *recursion = tiling->source;
    const size_t kinds = recursion->divisions.count;
    uint64_t *counts = allocate(2 * kinds, sizeof *counts);
    uint64_t total = 0;
    counts[recursion->whole->number] = 1;
    for (uint32_t depth = 0; depth < min_u64(tiling->stage.depth, tiling->depths); depth++) {
        uint64_t *calls = counts + depth % 2 * kinds;
        uint64_t *deeper = counts + (depth + 1) % 2 * kinds;
        for (size_t i = 0; i < kinds; calls[i++] = 0) {
            const Division *division = recursion->divisions.items[i];
            const uint64_t count =
                min_u64(calls[i], multiply_capped(most_across(division->kind.rows, window.rows),
                                                  most_across(division->kind.cols, window.cols)));
            total +=
                count * (division->leaf != NULL ? division->tile_count : division->tile_count > 0);
            for (Corner corner = TOP_LEFT; corner < CORNERS; corner++)
                if (division->parts[corner] != NULL)
                    deeper[division->parts[corner]->number] += count;
        }
    }
    free(counts);
    return total;
}

// The span view.

// Memoization: a row of a small sub-board that has been solved once and kept.
typedef struct MemoRow {
    uint16_t offsets[MEMO_SIDE];
    uint16_t least, most;
} MemoRow;

typedef struct {
    const Tiling *tiling;
    Attribute attribute;
    uint64_t row, left, right;
    StretchVisitor visit;
    void *context;
} Span;

typedef struct {
    MemoRow *rows;
    Cell origin;
    Attribute attribute;
} MemoWalk;

static bool note_in_memo(void *context, const Tile *tile) {
    const MemoWalk *memo = context;
    const uint16_t value = (uint16_t)tile_value(tile, memo->attribute);
    Cell cells[TILE_CELLS];
    tile_cells(tile, cells);
    for (size_t i = 0; i < TILE_CELLS; i++) {
        MemoRow *row = &memo->rows[cells[i].row - memo->origin.row];
        row->offsets[cells[i].col - memo->origin.col] = value;
        row->least = (uint16_t)min_u64(row->least, value);
        row->most = (uint16_t)max_u64(row->most, value);
    }
    return true;
}

// Its ids and depths count from 0, so that it serves wherever its kind comes again.
static MemoRow *solve_memo(const Span *span, const SubBoard *sub) {
    const size_t rows = (size_t)sub->division->kind.rows;
    MemoWalk memo = {allocate(rows, sizeof(MemoRow)), sub->origin, span->attribute};
    ((Recursion *)span->tiling->source)->divisions.bytes += rows * sizeof(MemoRow);
    for (size_t row = 0; row < rows; row++)
        memo.rows[row].least = UINT16_MAX;
    Tiling finished = *span->tiling;
    finished.stage = STAGE_FINISHED;
    walk_sub_board(
        &(Walk){&finished, order_of(&finished), window_of(sub), note_in_memo, NULL, &memo},
        &(SubBoard){sub->division, sub->origin, 0, 0});
    return memo.rows;
}

// NULL until as many cells of the kind have been asked for as it has, so that a memo pays its way.
static const MemoRow *memo_of(const Span *span, const SubBoard *sub, uint64_t cells) {
    Division *division = sub->division;
    size_t variant = span->attribute;
    if (span->attribute == ATTRIBUTE_COLOR && span->tiling->colors == TABLE_COLORS)
        variant = ATTRIBUTES + sub->origin.row % 4 * 4 + sub->origin.col % 4;
    if (division->memos[variant] == NULL) {
        division->cells_seen += cells;
        if (division->cells_seen > division->kind.rows * division->kind.cols)
            division->memos[variant] = solve_memo(span, sub);
    }
    return division->memos[variant];
}

static uint64_t value_of(const Span *span, const Tile *tile) {
    return tile->index < span->tiling->stage.steps ? tile_value(tile, span->attribute)
                                                   : VALUE_UNCOVERED;
}

// Columns `left` up to `right` of a sub-board that is bare, a memo or a leaf, none of them taken.
static inline void visit_open_cells(const Span *span, const SubBoard *sub, const MemoRow *memo,
                                    uint64_t left, uint64_t right) {
    const uint64_t row = span->row - sub->origin.row;
    if (left >= right)
        return;
    if (memo != NULL) {
        const uint64_t bases[ATTRIBUTES] = {
            [ATTRIBUTE_ID] = sub->first, [ATTRIBUTE_DEPTH] = sub->depth};
        span->visit(span->context,
                    &(Stretch){bases[span->attribute], memo[row].offsets + (left - sub->origin.col),
                               (size_t)(right - left), memo[row].least, memo[row].most});
    } else if (is_untouched(span->tiling, sub)) {
        visit_equal_cells(VALUE_UNCOVERED, right - left, span->visit, span->context);
    } else {
        const uint8_t *tile_at = sub->division->leaf->tile_at + row * sub->division->kind.cols;
        for (uint64_t col = left; col < right; col++) {
            const Tile tile = leaf_tile(span->tiling, sub, tile_at[col - sub->origin.col] - 1U);
            visit_equal_cells(value_of(span, &tile), 1, span->visit, span->context);
        }
    }
}

// `taken_value` is what the sub-board's taken cells show. Only the largest sub-boards that fit a
// memo become one.
static void span_sub_board(const Span *span, const SubBoard *sub, uint64_t taken_value,
                           bool may_be_memo) {
    const Division *division = sub->division;
    const uint64_t left = max_u64(sub->origin.col, span->left);
    const uint64_t right = min_u64(sub->origin.col + division->kind.cols, span->right);
    const MemoRow *memo = NULL;
    if (may_be_memo && division->kind.rows <= MEMO_SIDE && division->kind.cols <= MEMO_SIDE) {
        may_be_memo = false;
        memo = division->tile_count > 0 && is_finished(span->tiling, sub)
                   ? memo_of(span, sub, right - left)
                   : NULL;
    }
    if (memo != NULL || division->leaf != NULL || is_untouched(span->tiling, sub)) {
        const Window taken = taken_of(sub);
        const bool meets_taken = span->row - taken.top < taken.rows;
        const uint64_t taken_left = meets_taken ? min_u64(max_u64(taken.left, left), right) : right;
        const uint64_t taken_right =
            meets_taken ? min_u64(max_u64(window_right(taken), left), right) : right;
        visit_open_cells(span, sub, memo, left, taken_left);
        if (taken_left < taken_right)
            visit_equal_cells(taken_value, taken_right - taken_left, span->visit, span->context);
        visit_open_cells(span, sub, memo, taken_right, right);
        return;
    }

    uint64_t center_value = taken_value;
    if (division->lacks != CORNERS) {
        const Tile center = center_tile(span->tiling, sub);
        center_value = value_of(span, &center);
    }
    const Corner west = division->cut.row > 0 && span->row >= sub->origin.row + division->cut.row
                            ? BOTTOM_LEFT
                            : TOP_LEFT;
    const Corner east = (Corner)(west + 1);
    const uint64_t border = division->cut.col > 0 ? sub->origin.col + division->cut.col : right;
    if (left < border) {
        const SubBoard next = part_of(sub, west);
        span_sub_board(span, &next, west == division->lacks ? taken_value : center_value,
                       may_be_memo);
    }
    if (right > border) {
        const SubBoard next = part_of(sub, east);
        span_sub_board(span, &next, east == division->lacks ? taken_value : center_value,
                       may_be_memo);
    }
}

static void span(const Tiling *tiling, Attribute attribute, Cell start, size_t count,
                 StretchVisitor visit, void *context) {
    const SubBoard sub = whole_board(tiling);
    span_sub_board(
        &(Span){tiling, attribute, start.row, start.col, start.col + count, visit, context}, &sub,
        tiling->board.has_hole ? VALUE_HOLE : VALUE_OUTSIDE, true);
}

Tiling recursion_tiling(Recursion *recursion, Board board) {
    if (recursion->divisions.bytes > REMEMBERED_BYTES_MAX)
        divisions_forget(&recursion->divisions);
    recursion->whole =
        division_for(&recursion->divisions,
                     (BoardKind){board.rows, board.cols,
                                 board.has_hole ? cell_window(board.hole) : board.cut_away});
    uint32_t k = 0;
    return (Tiling){.board = board,
                    .tile_count = recursion->whole->tile_count,
                    .depths = recursion->whole->levels,
                    .colors = board_exponent(&board, &k) ? COLORS_MIN : TABLE_COLORS,
                    .stage = STAGE_FINISHED,
                    .span = span,
                    .walk = walk,
                    .calls = walk_calls,
                    .tile = tile_of,
                    .effort = effort,
                    .source = recursion,
                    .first = 1};
}
