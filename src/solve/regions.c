#include "solve/regions.h"

#include <inttypes.h>
#include <stdlib.h>

#include "solve/rectangles.h"
#include "solve/repair.h"
#include "solve/sweep.h"
#include "util/memory.h"

// The searches are bounded by moves and not by the clock, so that every machine agrees.
enum {
    QUICK_MOVES_PER_CELL = 200,
    REPAIR_MOVES = 50000000,
    REPAIR_MOVES_PER_CELL = 500,
    SWEEP_MOVES = 30000000,
    // A larger rectangle has room for over 128 blocks of 2x3, each of which has two tilings.
    COUNTED_RECTANGLE_CELLS_MAX = 810,
};

typedef struct {
    const Board *board;
    Coordinates coordinates;
    Floor floor;
    bool has_forced_tiles;
    uint64_t repair_moves, sweep_moves;
    Error *why;
} Attempt;

static CellName name_of(const Attempt *attempt, uint32_t cell) {
    return cell_name(attempt->coordinates, attempt->board->rows, floor_cell(&attempt->floor, cell));
}

static const char *once_forced(const Attempt *attempt) {
    return attempt->has_forced_tiles ? "once the tiles that have only one place are laid, " : "";
}

// How many tiles fit over a free cell, and one of them.
static uint32_t count_choices(const Floor *floor, uint32_t cell, Placement *choice) {
    uint32_t choices = 0;
    for (uint32_t n = 0; n < PLACEMENTS && choices < 2; n++) {
        if (floor_fits(floor, placement_over(floor, cell, n))) {
            *choice = placement_over(floor, cell, n);
            choices++;
        }
    }
    return choices;
}

// Finds a cell that no tile reaches. With `lays_tiles`, it also lays each tile that is some cell's
// only choice, and goes back over the cells near it.
static bool reaches_every_cell(Attempt *attempt, bool lays_tiles) {
    Floor *floor = &attempt->floor;
    CellList pending = {0};
    bool is_reached = true;
    for (uint32_t next = 0; is_reached && (pending.count > 0 || next < floor->size);) {
        const uint32_t cell = pending.count > 0 ? pending.items[--pending.count] : next++;
        Placement choice = 0;
        const uint32_t choices = cell < floor->size && floor->cover[cell] == FLOOR_FREE
                                     ? count_choices(floor, cell, &choice)
                                     : 2;
        if (choices == 0) {
            is_reached = FAIL(attempt->why,
                              "%sno tile can cover %s; add a cell beside it, or make it a hole",
                              once_forced(attempt), name_of(attempt, cell).text);
        } else if (choices == 1 && lays_tiles) {
            floor_set(floor, choice, choice);
            attempt->has_forced_tiles = true;
            for (uint32_t near = 0; near < 16; near++)
                APPEND(&pending,
                       choice / CORNERS + near / 4 * floor->stride + near % 4 - floor->stride - 1);
        }
    }
    free(pending.items);
    return is_reached;
}

typedef SolveStatus (*PartVisitor)(Attempt *attempt, const CellList *part, void *context);

// Goes through the connected parts that are still free. A proof outweighs a search that gave up.
static SolveStatus each_part(Attempt *attempt, PartVisitor visit, void *context) {
    bool *seen = allocate(attempt->floor.size, sizeof *seen);
    CellList part = {0};
    SolveStatus status = SOLVED;
    for (uint32_t cell = 0; cell < attempt->floor.size && status != NO_TILING; cell++) {
        if (attempt->floor.cover[cell] != FLOOR_FREE || seen[cell])
            continue;
        floor_part(&attempt->floor, cell, seen, &part);
        const SolveStatus own = visit(attempt, &part, context);
        status = own != SOLVED ? own : status;
    }
    free(part.items);
    free(seen);
    return status;
}

static SolveStatus count_cells(Attempt *attempt, const CellList *part, void *context) {
    (void)context;
    if (part->count % TILE_CELLS == 0)
        return SOLVED;
    error_set(attempt->why,
              "%sthe part at %s is cut off from the rest, and its %zu cell%s not a multiple of 3; "
              "join it to the rest, or change its size",
              once_forced(attempt), name_of(attempt, part->items[0]).text, part->count,
              part->count == 1 ? " is" : "s are");
    return NO_TILING;
}

static bool passes_quick_proofs(Attempt *attempt) {
    const Region *region = attempt->board->region;
    if (region != NULL && region->open_cells % TILE_CELLS != 0)
        return FAIL(attempt->why,
                    "the region has %" PRIu64
                    " cell%s to cover, which is not a multiple of 3; take away %" PRIu64
                    " or add %" PRIu64,
                    region->open_cells, plural(region->open_cells), region->open_cells % TILE_CELLS,
                    TILE_CELLS - region->open_cells % TILE_CELLS);
    return each_part(attempt, count_cells, NULL) == SOLVED && reaches_every_cell(attempt, false) &&
           reaches_every_cell(attempt, true) && each_part(attempt, count_cells, NULL) == SOLVED;
}

// A short sweep settles a small or narrow part, and repair a roomy one. Then each gets
// a long turn, from moves that all the parts share.
static SolveStatus tile_part(Attempt *attempt, const CellList *part, void *context) {
    (void)context;
    uint64_t quick_moves = QUICK_MOVES_PER_CELL * (uint64_t)part->count;
    SweepStatus status = sweep_search(&attempt->floor, part, &quick_moves);
    uint64_t first_moves = REPAIR_MOVES_PER_CELL * (uint64_t)part->count;
    if (status == SWEEP_TOO_WIDE && repair(&attempt->floor, part, &first_moves))
        return SOLVED;
    if (status == SWEEP_TOO_WIDE)
        status = sweep_search(&attempt->floor, part, &attempt->sweep_moves);
    if (status == SWEEP_DONE ||
        (status == SWEEP_TOO_WIDE && repair(&attempt->floor, part, &attempt->repair_moves)))
        return SOLVED;
    if (status == SWEEP_NO_TILING)
        error_set(attempt->why,
                  "an exhaustive search found no way to cover the cells joined to %s; change the "
                  "shape there",
                  name_of(attempt, part->items[0]).text);
    else
        error_set(attempt->why,
                  "the search gave up on the cells joined to %s, so a tiling may or may not exist; "
                  "try a smaller or a roomier region",
                  name_of(attempt, part->items[0]).text);
    return status == SWEEP_NO_TILING ? NO_TILING : NOT_SOLVED;
}

static void store(const Floor *floor, Stored *stored) {
    for (uint32_t cell = 0; cell < floor->size; cell++) {
        const Placement placement = floor->cover[cell];
        const Corner lacks = (Corner)(placement % CORNERS);
        if (placement < FLOOR_SHUT && cell == placement / CORNERS + (lacks == TOP_LEFT))
            stored_add(stored,
                       &(Tile){.box = floor_cell(floor, placement / CORNERS), .lacks = lacks});
    }
    stored_color(stored);
}

SolveStatus region_solve(const Board *board, Coordinates coordinates, Stored *stored, Error *why) {
    Attempt attempt = {board, coordinates, floor_of(board), false, REPAIR_MOVES, SWEEP_MOVES, why};
    const SolveStatus status =
        passes_quick_proofs(&attempt) ? each_part(&attempt, tile_part, NULL) : NO_TILING;
    if (status == SOLVED) {
        *stored = stored_new(*board);
        store(&attempt.floor, stored);
    }
    free(attempt.floor.cover);
    return status;
}

static SolveStatus count_part(Attempt *attempt, const CellList *part, void *context) {
    Tally ways = *(Tally *)context;
    if (sweep_count(&attempt->floor, part, &ways) == SWEEP_TOO_WIDE)
        return NOT_SOLVED;
    *(Tally *)context = ways;
    return (ways.high | ways.low) == 0 ? NO_TILING : SOLVED;
}

bool count_tilings(const Board *board, Tally *count, Error *error) {
    static const char too_many[] =
        "the number of tilings passes 2^128, the limit for --count; try a smaller board";
    *count = (Tally){0, 0};
    if (!board_may_be_tileable(board))
        return true;
    if (board->region == NULL && board_tiles(board) > COUNTED_RECTANGLE_CELLS_MAX / TILE_CELLS)
        return FAIL(error, "%s", too_many);
    Attempt attempt = {.board = board, .floor = floor_of(board), .why = error};
    Tally ways = {0, 1};
    const SolveStatus status =
        passes_quick_proofs(&attempt) ? each_part(&attempt, count_part, &ways) : NO_TILING;
    free(attempt.floor.cover);
    if (status == NOT_SOLVED)
        return FAIL(error,
                    "the board is too wide to count in %d MB; about 20 cells across is the most",
                    SWEEP_MEGABYTES_MAX);
    if (status == SOLVED)
        *count = ways;
    return !tally_has_overflowed(*count) || FAIL(error, "%s", too_many);
}
