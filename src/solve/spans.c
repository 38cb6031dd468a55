// The fast path: the step of recursion.c, taken for one row at a time. Text and rasters are written
// row by row, but the recursion lays its tiles part by part, and no board is stored between them.
//
// A row crosses only two of the four parts, so it goes on into just those two:
//
//            . # | . .
//            . . | 1 .
//            ----+----
//     row -> . 1 | 1 .
//            . . | . .
//
// Nothing is laid on the way. Each part is told what its taken cell shows: the center tile, or else
// whatever the taken cell of the whole showed. When a part is that cell alone, that is the answer.
// The numbers are those of recursion.c, since a Division knows how many tiles come before each
// part.
//
// Going down to single cells for every row would be slow, so the descent ends at a memo: a small
// kind of sub-board, tiled once by recursion.c and kept. All sub-boards of one kind have the same
// tiles, and their numbers differ only by where they start.
#include "solve/private.h"

enum { MEMO_SIDE = STRETCH_CELLS_MAX };

typedef struct MemoRow {
    uint16_t offsets[MEMO_SIDE];
    uint16_t least, most;
} MemoRow;

// What is asked for: columns `left` up to `right` of one row.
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
    Recursion *recursion = span->tiling->source;
    const size_t rows = (size_t)sub->division->kind.rows;
    MemoWalk memo = {allocate(rows, sizeof(MemoRow)), sub->origin, span->attribute};
    recursion->divisions.bytes += rows * sizeof(MemoRow);
    for (size_t row = 0; row < rows; row++)
        memo.rows[row].least = UINT16_MAX;
    Tiling finished = *span->tiling;
    finished.stage = STAGE_FINISHED;
    const Walk walk = walk_of(&finished, window_of(sub), note_in_memo, &memo);
    tile_sub_board(&walk, &(SubBoard){.division = sub->division, .origin = sub->origin});
    return memo.rows;
}

// A kind has a memo for each attribute; and for colors from the table, one for each place in it.
static size_t memo_variant(const Span *span, const SubBoard *sub) {
    if (span->attribute != ATTRIBUTE_COLOR || span->tiling->colors != TABLE_COLORS)
        return span->attribute;
    const uint64_t row = sub->origin.row % COLOR_PERIOD;
    const uint64_t col = sub->origin.col % COLOR_PERIOD;
    return (size_t)(ATTRIBUTES + row * COLOR_PERIOD + col);
}

// NULL until as many cells of the kind have been asked for as it has, so that a memo pays its way.
static const MemoRow *memo_of(const Span *span, const SubBoard *sub, uint64_t cells) {
    Division *division = sub->division;
    const size_t variant = memo_variant(span, sub);
    if (division->memos[variant] == NULL) {
        division->cells_seen += cells;
        if (division->cells_seen > division->kind.rows * division->kind.cols)
            division->memos[variant] = solve_memo(span, sub);
    }
    return division->memos[variant];
}

// Whether it has tiles, and all of them are laid at the tiling's stage.
static bool is_finished(const Tiling *tiling, const SubBoard *sub) {
    const Division *division = sub->division;
    return division->tile_count > 0 && sub->depth + division->levels - 1 <= tiling->stage.depth &&
           sub->first + division->tile_count <= tiling->stage.steps;
}

static uint64_t value_of(const Span *span, const Tile *tile) {
    return tile->index < span->tiling->stage.steps ? tile_value(tile, span->attribute)
                                                   : VALUE_UNCOVERED;
}

// Columns `left` up to `right` of a sub-board where the descent ends, none of them taken.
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

// The same with the taken cells, which show `taken_value`.
static inline void visit_cells(const Span *span, const SubBoard *sub, const MemoRow *memo,
                               uint64_t left, uint64_t right, uint64_t taken_value) {
    const Window taken = taken_of(sub);
    uint64_t taken_left = right;
    uint64_t taken_right = right;
    if (is_within(span->row, taken.top, taken.rows)) {
        taken_left = clamp_u64(taken.left, left, right);
        taken_right = clamp_u64(window_right(taken), left, right);
    }
    visit_open_cells(span, sub, memo, left, taken_left);
    if (taken_left < taken_right)
        visit_equal_cells(taken_value, taken_right - taken_left, span->visit, span->context);
    visit_open_cells(span, sub, memo, taken_right, right);
}

// Only the largest sub-boards that fit a memo may become one.
static void span_sub_board(const Span *span, const SubBoard *sub, uint64_t taken_value,
                           bool may_be_memo) {
    const Division *division = sub->division;
    const uint64_t left = max_u64(sub->origin.col, span->left);
    const uint64_t right = min_u64(sub->origin.col + division->kind.cols, span->right);

    // The base cases: a memo, a leaf, or a sub-board with no tile.
    const MemoRow *memo = NULL;
    if (may_be_memo && division->kind.rows <= MEMO_SIDE && division->kind.cols <= MEMO_SIDE) {
        may_be_memo = false;
        if (is_finished(span->tiling, sub))
            memo = memo_of(span, sub, right - left);
    }
    if (memo != NULL || division->leaf != NULL || is_untouched(span->tiling, sub)) {
        visit_cells(span, sub, memo, left, right, taken_value);
        return;
    }

    // The step, for the two parts that the row crosses.
    uint64_t center_value = taken_value;
    if (has_center_tile(division)) {
        const Tile center = center_tile(span->tiling, sub);
        center_value = value_of(span, &center);
    }
    const Cell cut = division->cut;
    const bool is_bottom = cut.row > 0 && span->row >= sub->origin.row + cut.row;
    const Corner west = corner_at(is_bottom, false);
    const Corner east = corner_at(is_bottom, true);
    const uint64_t border = cut.col > 0 ? sub->origin.col + cut.col : right;
    if (left < border) {
        const SubBoard smaller = part_of(sub, west);
        span_sub_board(span, &smaller, west == division->lacks ? taken_value : center_value,
                       may_be_memo);
    }
    if (right > border) {
        const SubBoard smaller = part_of(sub, east);
        span_sub_board(span, &smaller, east == division->lacks ? taken_value : center_value,
                       may_be_memo);
    }
}

void recursion_span(const Tiling *tiling, Attribute attribute, Cell start, size_t count,
                    StretchVisitor visit, void *context) {
    const Span span = {tiling, attribute, start.row, start.col, start.col + count, visit, context};
    const SubBoard whole = whole_board(tiling);
    span_sub_board(&span, &whole, tiling->board.has_hole ? VALUE_HOLE : VALUE_OUTSIDE, true);
}
