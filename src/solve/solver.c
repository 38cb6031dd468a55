#include "solve/solver.h"

#include "solve/rectangles.h"
#include "util/number.h"

// Up to here a rectangle is colored tile by tile, which takes about four colors and not six.
enum { COLORED_CELLS_MAX = 1 << 16 };

Solver solver_new(Order order, Coordinates coordinates) {
    return (Solver){.coordinates = coordinates, .recursion.methods.order = order};
}

void solver_release(Solver *solver) {
    methods_forget(&solver->recursion.methods);
    stored_release(&solver->stored);
}

SolveStatus solver_solve(Solver *solver, const Board *board, Tiling *tiling, Error *why) {
    stored_release(&solver->stored);
    if (board->region != NULL) {
        const SolveStatus status = region_solve(board, solver->coordinates, &solver->stored, why);
        *tiling = stored_tiling(&solver->stored);
        return status;
    }
    if (!board_may_be_tileable(board)) {
        rectangle_explain(board, solver->coordinates, why);
        return NO_TILING;
    }
    *tiling = solver->unstored = recursion_tiling(&solver->recursion, *board);
    uint32_t k = 0;
    if (!board_exponent(board, &k) &&
        multiply_capped(board->rows, board->cols) <= COLORED_CELLS_MAX) {
        solver->stored = stored_copy(&solver->unstored);
        stored_color(&solver->stored);
        *tiling = stored_tiling(&solver->stored);
    }
    return SOLVED;
}
