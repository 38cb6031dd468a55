// Tiles or counts any region, by giving turns to the proofs and the searches.
#include <stdio.h>

#include "regions/private.h"
#include "regions/regions.h"

enum {
    QUICK_MOVES_PER_CELL = 200,
    REPAIR_MOVES = 50000000,
    REPAIR_MOVES_PER_CELL = 500,
    SWEEP_MOVES = 30000000,
    // Repair pauses after these, and after four times as many and so on, to look for a window.
    FIRST_PAUSE_MOVES_PER_CELL = 16,
    PLACES_PER_PAUSE = 3,
    MOVES_PER_WINDOW_MOVE = 32, // the share that windows get while a tiling may still be found
    THOROUGH_WINDOW_MOVES = 1500000,
    COUNTED_CELLS_MAX = 1 << 20,
    DEAD_END_CELLS = 9,
};

typedef struct {
    const Board *board;
    Coordinates coordinates;
    Floor floor;
    Floor bare, forced; // with no tile, and with those that have only one place; for the proofs
    bool has_forced_tiles;
    Budget repair, sweep; // which all the components share
    Progress progress;
    Cause *cause;
    Error *why;
} Attempt;

static Phrase name_of(const Attempt *attempt, uint32_t cell) {
    return cell_name(attempt->coordinates, attempt->board->rows, floor_cell(&attempt->floor, cell));
}

static const char *once_forced(const Attempt *attempt) {
    return attempt->has_forced_tiles ? "once the tiles that have only one place are laid, " : "";
}

static void blame_cells(const Attempt *attempt, const CellList *cells) {
    const Window window = floor_window(&attempt->floor, cells);
    bool *const blamed = allocate((size_t)(window.rows * window.cols), sizeof *blamed);
    free(attempt->cause->cells);
    *attempt->cause = (Cause){.window = window, .cells = blamed};
    for (size_t i = 0; i < cells->count; i++) {
        const Cell cell = floor_cell(&attempt->floor, cells->items[i]);
        blamed[(cell.row - window.top) * window.cols + cell.col - window.left] = true;
    }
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
        if (cell >= floor->size || floor->cover[cell] != FLOOR_FREE)
            continue;
        Placement choice = 0;
        const uint32_t choices = count_choices(floor, cell, &choice);
        if (choices == 0) {
            attempt->cause->window = cell_window(floor_cell(floor, cell));
            is_reached = FAIL(attempt->why,
                              "%sno tile can cover %s; add a cell beside it, or make it a hole",
                              once_forced(attempt), name_of(attempt, cell).text);
        } else if (choices == 1 && lays_tiles) {
            floor_set(floor, choice, choice);
            attempt->has_forced_tiles = true;
            for (uint32_t n = 0; n < 4 * 4; n++) // its box, and the cells round that
                APPEND(&pending, floor_near(floor, choice / CORNERS, 4, n));
        }
    }
    free(pending.items);
    return is_reached;
}

typedef SolveStatus (*ComponentVisitor)(Attempt *attempt, const CellList *component, void *context);

// Goes through the connected components that are still free. A proof outweighs a search that gave
// up.
static SolveStatus each_component(Attempt *attempt, ComponentVisitor visit, void *context) {
    bool *seen = allocate(attempt->floor.size, sizeof *seen);
    CellList component = {0};
    SolveStatus status = SOLVED;
    for (uint32_t cell = 0; cell < attempt->floor.size && status != NO_TILING; cell++) {
        if (attempt->floor.cover[cell] != FLOOR_FREE || seen[cell])
            continue;
        floor_component(&attempt->floor, cell, seen, &component);
        const SolveStatus own = visit(attempt, &component, context);
        status = own != SOLVED ? own : status;
    }
    free(component.items);
    free(seen);
    return status;
}

// Blames the component if it is the smallest so far that no tiles add up to.
static SolveStatus count_cells(Attempt *attempt, const CellList *component, void *context) {
    size_t *smallest = context;
    if (component->count % TILE_CELLS == 0 || component->count >= *smallest)
        return SOLVED;
    *smallest = component->count;
    blame_cells(attempt, component);
    message_set(
        attempt->why,
        "%sthe part at %s is cut off from the rest, and its %zu cell%s not a multiple of 3; "
        "join it to the rest, or change its size",
        once_forced(attempt), name_of(attempt, component->items[0]).text, component->count,
        component->count == 1 ? " is" : "s are");
    return SOLVED;
}

static bool components_add_up(Attempt *attempt) {
    size_t smallest = SIZE_MAX;
    each_component(attempt, count_cells, &smallest);
    return smallest == SIZE_MAX;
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
    return components_add_up(attempt) && reaches_every_cell(attempt, false) &&
           reaches_every_cell(attempt, true) && components_add_up(attempt);
}

// "rows 8-12", or "row 8".
static void append_range(Error *why, const char *noun, uint64_t one_end, uint64_t other_end) {
    message_append(why, "%s%s %" PRIu64, noun, one_end != other_end ? "s" : "",
                   min_u64(one_end, other_end));
    if (one_end != other_end)
        message_append(why, "-%" PRIu64, max_u64(one_end, other_end));
}

static void blame_window(const Attempt *attempt, Window window, const char *condition) {
    const uint64_t rows = attempt->board->rows;
    const Cell first = cell_to_user(attempt->coordinates, rows, (Cell){window.top, window.left});
    const Cell last = cell_to_user(attempt->coordinates, rows,
                                   (Cell){window_bottom(window) - 1, window_right(window) - 1});
    attempt->cause->window = window;
    message_set(attempt->why, "%sthe cells in ", condition);
    append_range(attempt->why, "row", first.row, last.row);
    append_range(attempt->why, ", column", first.col, last.col);
    message_append(attempt->why,
                   " cannot all be covered, even by tiles that stick out; change the shape there");
}

static bool proves_by_door(const Attempt *attempt, const CellList *component) {
    const uint32_t door = find_door(&attempt->forced, component);
    if (door == 0)
        return false;
    // A dead end of a cell or two is no room, and a window says it better.
    const Window window =
        find_window(&attempt->bare, door, &(Budget){.most = THOROUGH_WINDOW_MOVES / 100});
    if (window.rows > 0 && window.rows * window.cols <= DEAD_END_CELLS) {
        blame_window(attempt, window, "");
        return true;
    }
    attempt->cause->window = cell_window(floor_cell(&attempt->floor, door));
    message_set(
        attempt->why,
        "%s%s is a door between two rooms, and no tile over it leaves a multiple of 3 cells "
        "in each; widen the door, or move a cell from one room to the other",
        once_forced(attempt), name_of(attempt, door).text);
    return true;
}

// Looks for a window at each of the places where repair sticks most, with `moves` for each.
static bool proves_by_window(const Attempt *attempt, const Repair *repair, uint64_t moves) {
    Window tried[PLACES_PER_PAUSE];
    for (size_t i = 0; i < PLACES_PER_PAUSE; i++) {
        const uint32_t center = repair_sticking_point(repair, tried, i);
        if (center == 0)
            return false;
        const Window window = find_window(&attempt->forced, center, &(Budget){.most = moves});
        if (window.rows > 0) {
            // It is better said without the forced tiles, if it can be.
            const Window plain =
                attempt->has_forced_tiles
                    ? find_window(&attempt->bare, center, &(Budget){.most = THOROUGH_WINDOW_MOVES})
                    : window;
            blame_window(attempt, plain.rows > 0 ? plain : window,
                         plain.rows > 0 ? "" : once_forced(attempt));
            return true;
        }
        tried[i] = window_round(floor_cell(&attempt->floor, center), 2);
    }
    return false;
}

// The first turn of repair, with pauses for proofs, which change none of its moves. It is not
// solved if neither comes to anything.
static SolveStatus repair_or_prove(Attempt *attempt, const CellList *component) {
    const uint64_t most = REPAIR_MOVES_PER_CELL * (uint64_t)component->count;
    Repair *repair = repair_begin(&attempt->floor, component);
    Budget budget = {.most = FIRST_PAUSE_MOVES_PER_CELL * (uint64_t)component->count,
                     .progress = &attempt->progress};
    SolveStatus status = NOT_SOLVED;
    for (; status == NOT_SOLVED && budget.moves < most;
         budget.most = min_u64(4 * budget.most, most)) {
        if (repair_run(repair, &budget))
            status = SOLVED;
        else if (budget.moves < most &&
                 proves_by_window(attempt, repair, budget.moves / MOVES_PER_WINDOW_MOVE))
            status = NO_TILING;
    }
    if (status == NOT_SOLVED && proves_by_window(attempt, repair, THOROUGH_WINDOW_MOVES))
        status = NO_TILING;
    repair_end(repair);
    return status;
}

static bool repair_at_length(Attempt *attempt, const CellList *component) {
    Repair *repair = repair_begin(&attempt->floor, component);
    const bool is_tiled = repair_run(repair, &attempt->repair);
    repair_end(repair);
    return is_tiled;
}

// A short sweep settles a small or narrow component, and repair a roomy one. Then each gets a long
// turn. The proofs come in between, and also find the place to blame once the sweep has said no.
static SolveStatus tile_component(Attempt *attempt, const CellList *component, void *context) {
    (void)context;
    attempt->progress.job = "searching";
    SweepStatus status =
        sweep_search(&attempt->floor, component,
                     &(Budget){.most = QUICK_MOVES_PER_CELL * (uint64_t)component->count,
                               .progress = &attempt->progress});
    if (status == SWEEP_DONE)
        return SOLVED;
    const SolveStatus early =
        proves_by_door(attempt, component) ? NO_TILING : repair_or_prove(attempt, component);
    if (early != NOT_SOLVED)
        return early;
    attempt->progress.job = "searching exhaustively";
    if (status == SWEEP_TOO_WIDE)
        status = sweep_search(&attempt->floor, component, &attempt->sweep);
    attempt->progress.job = "searching for the last time";
    if (status == SWEEP_DONE || (status == SWEEP_TOO_WIDE && repair_at_length(attempt, component)))
        return SOLVED;
    if (status == SWEEP_TOO_WIDE) {
        message_set(
            attempt->why,
            "the search gave up on the cells joined to %s, so a tiling may or may not exist; "
            "try a smaller or a roomier region",
            name_of(attempt, component->items[0]).text);
        return NOT_SOLVED;
    }
    blame_cells(attempt, component);
    message_set(
        attempt->why,
        "an exhaustive search found no way to cover the cells joined to %s; change the shape there",
        name_of(attempt, component->items[0]).text);
    return NO_TILING;
}

static void store(const Floor *floor, Stored *stored) {
    for (uint32_t cell = 0; cell < floor->size; cell++) {
        const Placement placement = floor->cover[cell];
        if (placement == FLOOR_FREE || placement == FLOOR_SHUT)
            continue;
        const uint32_t box = placement / CORNERS;
        const Corner lacks = (Corner)(placement % CORNERS);
        if (cell == box + corner_offset(floor, first_corner(lacks)))
            stored_add(stored, &(Tile){.box = floor_cell(floor, box), .lacks = lacks});
    }
    stored_color(stored);
}

SolveStatus region_solve(const Board *board, Coordinates coordinates, Stored *stored, Cause *cause,
                         Error *why) {
    Attempt attempt = {.board = board,
                       .coordinates = coordinates,
                       .floor = floor_of(board),
                       .bare = floor_of(board),
                       .repair = {.most = REPAIR_MOVES, .progress = &attempt.progress},
                       .sweep = {.most = SWEEP_MOVES, .progress = &attempt.progress},
                       .cause = cause,
                       .why = why};
    *cause = (Cause){0};
    progress_start(&attempt.progress);
    SolveStatus status = NO_TILING;
    if (passes_quick_proofs(&attempt)) {
        attempt.forced = floor_of(board);
        memcpy(attempt.forced.cover, attempt.floor.cover, attempt.floor.size * sizeof(Placement));
        status = each_component(&attempt, tile_component, NULL);
    }
    if (status == SOLVED) {
        *stored = stored_new(*board);
        store(&attempt.floor, stored);
    }
    progress_clear(&attempt.progress);
    free(attempt.floor.cover);
    free(attempt.bare.cover);
    free(attempt.forced.cover);
    return status;
}

static SolveStatus count_component(Attempt *attempt, const CellList *component, void *ways) {
    static const SolveStatus statuses[] = {
        [SWEEP_DONE] = SOLVED, [SWEEP_NO_TILING] = NO_TILING, [SWEEP_TOO_WIDE] = NOT_SOLVED};
    return statuses[sweep_count(&attempt->floor, component, ways, &attempt->sweep)];
}

static char *digits_of(Tally tally) {
    char *const text = allocate(tally.length * LIMB_DIGITS + 1, 1);
    while (tally.length > 1 && tally.limbs[tally.length - 1] == 0)
        tally.length--;
    char *end = number_put(text, tally.limbs[--tally.length]);
    while (tally.length > 0)
        end +=
            snprintf(end, LIMB_DIGITS + 1, "%0*" PRIu64, LIMB_DIGITS, tally.limbs[--tally.length]);
    return text;
}

// A region may be wide and yet have few tilings, which are worth a longer wait.
static int log2_count_moves(const Board *board) {
    return board->region != NULL ? 36 : 33;
}

static SolveStatus count_by_sweep(const Board *board, Tally *ways) {
    if (board->region == NULL && multiply_capped(board->rows, board->cols) > COUNTED_CELLS_MAX)
        return NOT_SOLVED;
    Cause cause = {0};
    Attempt attempt = {
        .board = board,
        .floor = floor_of(board),
        .cause = &cause,
        .why = &(Error){""},
        .sweep = {.most = UINT64_C(1) << log2_count_moves(board), .progress = &attempt.progress}};
    progress_start(&attempt.progress);
    attempt.progress.job = "counting";
    const SolveStatus status =
        passes_quick_proofs(&attempt) ? each_component(&attempt, count_component, ways) : NO_TILING;
    progress_clear(&attempt.progress);
    free(attempt.floor.cover);
    free(cause.cells);
    return status;
}

char *region_count(const Board *board, Error *error) {
    Tally ways = {allocate(1, sizeof(uint64_t)), 1};
    ways.limbs[0] = 1;
    const SolveStatus status = count_by_sweep(board, &ways);
    char *digits = NULL;
    if (status == SOLVED)
        digits = digits_of(ways);
    else if (status == NO_TILING)
        digits = digits_of((Tally){&(uint64_t){0}, 1});
    else
        message_set(
            error,
            "the board is too wide or too long to count in %d MB and 2^%d steps; about 20 cells "
            "across is the most, and less for a long board",
            COUNT_MEGABYTES_MAX, log2_count_moves(board));
    free(ways.limbs);
    return digits;
}
