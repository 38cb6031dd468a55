#include "check/asked.h"

static bool is_shifted(Cell found, Cell expected) {
    const uint64_t down = found.row - expected.row;
    return down == found.col - expected.col && (down == 1 || down == UINT64_MAX);
}

// `mirrored` is where the hole would be if rows counted from the other side.
static Slip slip_of_hole(Cell got, Cell wanted, Cell mirrored) {
    const Cell swapped = {wanted.col, wanted.row};
    const bool is_adjacent = got.row - wanted.row + 1 <= 2 && got.col - wanted.col + 1 <= 2;
    if (same_cell(got, swapped))
        return SLIP_SWAPPED;
    if (is_shifted(got, wanted))
        return SLIP_BASE;
    if (is_shifted(got, swapped))
        return SLIP_SWAPPED_AND_BASE;
    if (same_cell(got, mirrored))
        return is_adjacent ? SLIP_ORIGIN_OR_ONE : SLIP_ORIGIN;
    return is_adjacent ? SLIP_OFF_BY_ONE : SLIP_UNKNOWN;
}

void check_against_board(const Sheet *sheet, const Finding *finding, const Board *board,
                         Faults *faults) {
    const Grid *grid = &finding->grid;
    const Coordinates coordinates = sheet->conventions->coordinates;
    if (board == NULL || finding->is_ragged)
        return;
    if (grid->rows != board->rows || grid->cols != board->cols) {
        faults_add(faults,
                   (Fault){FAULT_WRONG_SIZE, .line = grid->first_line,
                           .cell = {grid->rows, grid->cols}, .other = {board->rows, board->cols}});
    } else if (board->has_hole && finding->shape == NULL && finding->fault_count == 0 &&
               finding->hole == NO_CELL) {
        faults_add(faults, (Fault){FAULT_NO_HOLE, .line = grid->first_line,
                                   .other = {grid->rows, grid->cols}});
    } else if (finding->hole != NO_CELL && board->has_hole &&
               !same_cell(grid_cell(grid, finding->hole), board->hole)) {
        const Cell got = cell_to_user(coordinates, grid->rows, grid_cell(grid, finding->hole));
        const Cell wanted = cell_to_user(coordinates, board->rows, board->hole);
        const Cell mirrored = cell_to_user(
            coordinates, board->rows, (Cell){board->rows - 1 - board->hole.row, board->hole.col});
        faults_add(faults, (Fault){FAULT_MISPLACED_HOLE, slip_of_hole(got, wanted, mirrored),
                                   grid_row_line(sheet, grid, grid_cell(grid, finding->hole).row),
                                   true, got, .other = wanted});
    }
}
