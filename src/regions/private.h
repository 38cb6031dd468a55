// What the searches and proofs for regions share. All are bounded by moves and not by the clock, so
// that every machine agrees.
#ifndef REGIONS_PRIVATE_H
#define REGIONS_PRIVATE_H

#include "tiling/board.h"
#include "util/io.h"

// floor.c: a region as cells by number, with a margin so that none needs a bounds check.

enum { PLACEMENTS = 12 }; // ways for a tile to cover a given cell

// A tile is its box's cell times 4, plus the corner that it lacks.
typedef uint32_t Placement;

#define FLOOR_FREE UINT32_MAX
#define FLOOR_SHUT (UINT32_MAX - 1)

typedef struct {
    uint32_t stride, size;
    Placement *cover; // of each cell; or FLOOR_FREE, or FLOOR_SHUT if it is not to be covered
} Floor;

typedef LIST(uint32_t) CellList;

// For a board of up to STORED_CELLS_MAX cells. Release `cover` with free(3).
Floor floor_of(const Board *board);

static inline Cell floor_cell(const Floor *floor, uint32_t cell) {
    return cell_moved((Cell){cell / floor->stride, cell % floor->stride}, -1, -1);
}

static inline uint32_t floor_neighbor(const Floor *floor, uint32_t cell, uint32_t side) {
    const uint32_t neighbors[] = {cell - floor->stride, cell - 1, cell + 1, cell + floor->stride};
    return neighbors[side];
}

static inline uint32_t corner_offset(const Floor *floor, Corner corner) {
    return (corner_is_bottom(corner) ? floor->stride : 0) + (corner_is_right(corner) ? 1 : 0);
}

static inline void placement_cells(const Floor *floor, Placement placement,
                                   uint32_t cells[TILE_CELLS]) {
    const Corner lacks = (Corner)(placement % CORNERS);
    for (uint32_t i = 0; i < TILE_CELLS; i++)
        cells[i] = placement / CORNERS + corner_offset(floor, covered_corner(lacks, i));
}

// The nth of the PLACEMENTS that cover `cell`.
static inline Placement placement_over(const Floor *floor, uint32_t cell, uint32_t n) {
    const Corner lacks = (Corner)(n / TILE_CELLS);
    const uint32_t box = cell - corner_offset(floor, covered_corner(lacks, n % TILE_CELLS));
    return box * CORNERS + lacks;
}

// The nth cell of a square with this side, whose top left is just above and left of `cell`.
static inline uint32_t floor_near(const Floor *floor, uint32_t cell, uint32_t side, uint32_t n) {
    const uint32_t top_left = cell - floor->stride - 1;
    return top_left + n / side * floor->stride + n % side;
}

bool floor_fits(const Floor *floor, Placement placement);

// Sets the three cells of `placement` to `value`.
void floor_set(Floor *floor, Placement placement, Placement value);

// Lists the free cells that are joined to `start`, and marks them in `seen`.
void floor_component(const Floor *floor, uint32_t start, bool *seen, CellList *component);

// The smallest window round some cells.
Window floor_window(const Floor *floor, const CellList *cells);

typedef struct {
    uint64_t moves, most;
    Progress *progress; // or NULL
} Budget;

// Takes a move, unless none is left.
static inline bool budget_spend(Budget *budget) {
    if (budget->moves % (1 << 16) == 0 && budget->progress != NULL) {
        budget->progress->fraction = (double)budget->moves / (double)budget->most;
        progress_tick(budget->progress);
    }
    if (budget->moves >= budget->most)
        return false;
    budget->moves++;
    return true;
}

// sweep.c: broken-profile dynamic programming. It goes through narrow cells one by one, knowing
// only which of the next are covered already. That counts the tilings, or finds one, or proves that
// there is none.

typedef enum { SWEEP_DONE, SWEEP_NO_TILING, SWEEP_TOO_WIDE } SweepStatus;

// Covers `component` if it is done. It is too wide once the moves have run out.
SweepStatus sweep_search(Floor *floor, const CellList *component, Budget *budget);

// Whether the first `required` of `cells` can be covered, by tiles that may reach into the others.
SweepStatus sweep_cover(const Floor *floor, const CellList *cells, size_t required, Budget *budget);

// A whole number of any size, in limbs of 18 digits from the lowest.
typedef struct {
    uint64_t *limbs;
    size_t length;
} Tally;

enum { LIMB_DIGITS = 18, COUNT_MEGABYTES_MAX = 256 };

// Multiplies `*ways` by the number of tilings of `component`. Adding one limb to another is a move.
// It is too wide as soon as the memory, or the moves still to come, are seen to be too many.
SweepStatus sweep_count(const Floor *floor, const CellList *component, Tally *ways, Budget *budget);

// repair.c: a weighted local search, which is quick on roomy regions and can prove nothing. A cell
// that stays uncovered gains weight until it is worth evicting its neighbors for.

typedef struct Repair Repair;

Repair *repair_begin(Floor *floor, const CellList *component);

// Goes on until the component is covered, which it returns, or the moves have run out.
bool repair_run(Repair *repair, Budget *budget);

// The heaviest cell outside `tried`, which is where the search sticks; or 0.
uint32_t repair_sticking_point(const Repair *repair, const Window *tried, size_t tried_count);

// Leaves the component covered, or else as it was.
void repair_end(Repair *repair);

// proofs.c: small places that show that there is no tiling.

// A cut vertex of `component` that no tile can cover and leave a multiple of 3 cells on each side;
// or 0.
uint32_t find_door(const Floor *floor, const CellList *component);

// Looks round `center` for a window whose free cells cannot all be covered, even by tiles that
// stick out of it, and makes it as small as it can. It has no rows if there is none.
Window find_window(const Floor *floor, uint32_t center, Budget *budget);

#endif
