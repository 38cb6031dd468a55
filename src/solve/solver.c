// Picks the recursion or the search for a board.
#include "solve/solver.h"

// Up to here a rectangle is colored tile by tile, which takes about four colors and not six.
enum { COLORED_CELLS_MAX = 1 << 16 };

Solver solver_new(Order order, Coordinates coordinates) {
    return (Solver){.coordinates = coordinates, .recursion.divisions.order = order};
}

void solver_release(Solver *solver) {
    divisions_forget(&solver->recursion.divisions);
    stored_release(&solver->stored);
    free(solver->cause.cells);
}

SolveStatus solver_solve(Solver *solver, const Board *board, Tiling *tiling, Error *why) {
    stored_release(&solver->stored);
    free(solver->cause.cells);
    solver->cause = (Cause){0};
    if (board->region != NULL) {
        const SolveStatus status =
            region_solve(board, solver->coordinates, &solver->stored, &solver->cause, why);
        *tiling = stored_tiling(&solver->stored);
        return status;
    }
    if (!board_may_be_tileable(board)) {
        rectangle_explain(board, solver->coordinates, why);
        solver->cause = rectangle_cause(board);
        return NO_TILING;
    }
    *tiling = solver->unstored = recursion_tiling(&solver->recursion, *board);
    const uint64_t cells = multiply_capped(board->rows, board->cols);
    const bool by_reading = solver->recursion.divisions.order.by_reading;
    const bool is_recolored = !board_exponent(board, &(uint32_t){0}) && cells <= COLORED_CELLS_MAX;
    if (by_reading && cells > STORED_CELLS_MAX) {
        message_set(
            why, "--order reading has to store the board, so it takes at most 2^24 cells (K = 12)");
        return NOT_SOLVED;
    }
    if (!by_reading && !is_recolored)
        return SOLVED;
    solver->stored = stored_copy(&solver->unstored);
    if (is_recolored)
        stored_color(&solver->stored);
    if (by_reading)
        stored_number_by_reading(&solver->stored);
    *tiling = stored_tiling(&solver->stored);
    return SOLVED;
}

char *count_tilings(const Board *board, Error *error) {
    if (board_may_be_tileable(board))
        return region_count(board, error);
    return memcpy(allocate(sizeof "0", 1), "0", sizeof "0");
}
