// Presents the recursion as a Tiling. Making one lays no tile: each view runs the recursion anew,
// over just the part of the board that a format asks for.
#include "solve/private.h"

enum { REMEMBERED_BYTES_MAX = 2 << 20 }; // of divisions and memos, from one board to the next

static bool walk_tiles(const Tiling *tiling, Window window, TileVisitor visit, void *context) {
    const Walk walk = walk_of(tiling, window, visit, context);
    const SubBoard whole = whole_board(tiling);
    return tile_sub_board(&walk, &whole);
}

typedef struct {
    CallVisitor visit;
    void *context;
} CallListener;

static bool tell_of_call(const Walk *walk, const SubBoard *sub) {
    const CallListener *listener = walk->context;
    const Division *division = sub->division;
    Tile tiles[CALL_TILES_MAX];
    Call call = {.window = window_of(sub),
                 .taken = taken_of(sub),
                 .depth = sub->depth,
                 .cut = {division->cut.row > 0 ? sub->origin.row + division->cut.row : 0,
                         division->cut.col > 0 ? sub->origin.col + division->cut.col : 0},
                 .tiles = tiles};
    if (has_center_tile(division))
        tiles[call.tile_count++] = center_tile(walk->tiling, sub);
    if (division->leaf != NULL)
        for (uint64_t i = 0; i < division->tile_count; i++)
            tiles[call.tile_count++] = leaf_tile(walk->tiling, sub, i);
    return listener->visit(listener->context, &call);
}

static bool walk_calls(const Tiling *tiling, Window window, CallVisitor visit, void *context) {
    CallListener listener = {visit, context};
    Walk walk = walk_of(tiling, window, NULL, &listener);
    walk.visit_sub_board = tell_of_call;
    const SubBoard whole = whole_board(tiling);
    return tile_sub_board(&walk, &whole);
}

// The part that holds the tile with this index; CORNERS if that is the center tile.
static Corner part_holding(const SubBoard *sub, uint64_t index) {
    const Division *division = sub->division;
    for (Corner corner = TOP_LEFT; corner < CORNERS; corner++) {
        const Division *part = division->parts[corner];
        if (part != NULL &&
            is_within(index, sub->first + division->offsets[corner], part->tile_count))
            return corner;
    }
    return CORNERS;
}

static Tile find_tile(const Tiling *tiling, uint64_t index) {
    SubBoard sub = whole_board(tiling);
    while (sub.division->leaf == NULL) {
        const Corner corner = part_holding(&sub, index);
        if (corner == CORNERS)
            return center_tile(tiling, &sub);
        sub = part_of(&sub, corner);
    }
    return leaf_tile(tiling, &sub, index - sub.first);
}

Tiling recursion_tiling(Recursion *recursion, Board board) {
    if (recursion->divisions.bytes > REMEMBERED_BYTES_MAX)
        divisions_forget(&recursion->divisions);
    const Window taken = board.has_hole ? cell_window(board.hole) : board.cut_away;
    recursion->whole =
        division_for(&recursion->divisions, (BoardKind){board.rows, board.cols, taken});
    uint32_t k = 0;
    return (Tiling){.board = board,
                    .tile_count = recursion->whole->tile_count,
                    .depths = recursion->whole->levels,
                    .colors = board_exponent(&board, &k) ? COLORS_MIN : TABLE_COLORS,
                    .stage = STAGE_FINISHED,
                    .span = recursion_span,
                    .walk = walk_tiles,
                    .calls = walk_calls,
                    .tile = find_tile,
                    .effort = recursion_effort,
                    .source = recursion,
                    .first = 1};
}
