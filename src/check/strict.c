#include "check/strict.h"

#include <stdlib.h>

#include "check/asked.h"
#include "check/laying.h"
#include "read/dialects.h"
#include "read/exact.h"
#include "tiling/placeholders.h"

// Each step returns false once it has added a fault, after which the rest cannot be placed.
typedef struct {
    Verdict *verdict;
    Sheet *sheet;
    const Conventions *conventions;
    size_t index; // of the board in hand
    const Board *board;
    uint32_t line; // the next to read
} Cursor;

static bool add_fault(const Cursor *cursor, Fault fault) {
    faults_add(&cursor->verdict->faults, fault);
    return false;
}

static bool has_line(Cursor *cursor) {
    const Sheet *sheet = cursor->sheet;
    while (cursor->line < sheet->transcript.line_count &&
           slice_trim(sheet_line(sheet, cursor->line)).length == 0)
        cursor->line++;
    return cursor->line < sheet->transcript.line_count;
}

static bool needs_line(Cursor *cursor) {
    return has_line(cursor) ||
           add_fault(cursor,
                     (Fault){FAULT_MISSING_ANSWER, .line = cursor->line - (cursor->line > 0),
                             .found = cursor->index + 1,
                             .expected = cursor->conventions->board_count});
}

// The heading, or the line for a board with no tiling.
static bool take_line(Cursor *cursor, const char *pattern, uint64_t tile_count) {
    char wanted[FILLED_BYTES_MAX] = "";
    const BoardFacts facts = {.board = cursor->board,
                              .coordinates = cursor->conventions->coordinates,
                              .tile_count = tile_count,
                              .number = cursor->index + 1};
    if (pattern == NULL ||
        !placeholders_fill(pattern, &facts, wanted, sizeof wanted, &cursor->verdict->error) ||
        slice_trim(slice_of(wanted)).length == 0)
        return true;
    if (!needs_line(cursor))
        return false;
    const uint32_t line = cursor->line++;
    return same_words(sheet_line(cursor->sheet, line), slice_of(wanted)) ||
           add_fault(cursor, (Fault){FAULT_WRONG_LINE, .line = line,
                                     .label = token_of(&cursor->sheet->tokens, slice_of(wanted)),
                                     .found = cursor->index + 1});
}

static bool is_blank_row(const Cursor *cursor, uint64_t row) {
    const char *separator = cursor->conventions->separator;
    for (uint64_t col = 0; col < cursor->board->cols; col++)
        if (board_ground(cursor->board, (Cell){row, col}) == GROUND_OPEN)
            return false;
    return cursor->sheet->hole_mark == TOKEN_EMPTY &&
           (separator == NULL || cursor->board->cols == 1 ||
            slice_trim(slice_of(separator)).length == 0);
}

// Leaves each row's line in `lines`.
static bool take_rows(Cursor *cursor, uint32_t *lines) {
    const Board *board = cursor->board;
    for (uint64_t row = 0; row < board->rows; row++) {
        const bool is_blank = is_blank_row(cursor, row);
        if (!is_blank && !needs_line(cursor))
            return false;
        lines[row] = is_blank ? cursor->line - (cursor->line > 0) : cursor->line++;
        const uint32_t count =
            read_exact_row(cursor->sheet, board, row,
                           is_blank ? slice_of("") : sheet_line(cursor->sheet, lines[row]));
        if (count != board->cols)
            return add_fault(cursor,
                             (Fault){count > board->cols ? FAULT_TOO_WIDE : FAULT_WRONG_WIDTH,
                                     .line = lines[row], .found = count, .expected = board->cols});
    }
    return true;
}

static bool take_drawing(Cursor *cursor, uint32_t *lines) {
    const Board *board = cursor->board;
    const Fault fault = {FAULT_BAD_DRAWING, .other = {board->rows, board->cols}};
    if (!needs_line(cursor))
        return false;
    const uint32_t top = cursor->line;
    for (uint32_t i = 0; i <= 2 * board->rows; i++, cursor->line++) {
        if (cursor->line == cursor->sheet->transcript.line_count)
            return needs_line(cursor);
        const Slice text = slice_trim(sheet_line(cursor->sheet, cursor->line));
        if (text.length != slice_trim(sheet_line(cursor->sheet, top)).length ||
            !is_drawn_exactly(cursor->sheet, board, i, text))
            return add_fault(cursor,
                             (Fault){fault.kind, .line = cursor->line, .other = fault.other});
        if (i % 2 == 1)
            lines[i / 2] = cursor->line;
    }
    const size_t start = cursor->sheet->cells.count;
    Rows rows = {.sheet = cursor->sheet};
    if (board->rows * board->cols == 1)
        sheet_add(cursor->sheet, TOKEN_UNMARKED_HOLE);
    else
        read_walls(&rows, top, sheet_line(cursor->sheet, top));
    free(rows.items);
    return cursor->sheet->cells.count - start == board->rows * board->cols ||
           add_fault(cursor, (Fault){fault.kind, .line = top, .other = fault.other});
}

static bool is_lawful_label(const Cursor *cursor, Token label) {
    const Conventions *conventions = cursor->conventions;
    uint64_t number = 0;
    if (!sheet_number(cursor->sheet, label, &number))
        return false;
    if (conventions->show == ATTRIBUTE_ID)
        return number - conventions->first < board_tiles(cursor->board);
    return number >= 1 && (conventions->show == ATTRIBUTE_COLOR || number <= CORNERS);
}

// In a sound tiling, distinct ids within the range leave none skipped.
static bool has_lawful_labels(const Cursor *cursor, const Grid *grid) {
    for (uint32_t position = 0; position < grid_cells(grid); position++) {
        const Cell cell = grid_cell(grid, position);
        const Token label = grid_labels(cursor->sheet, grid)[position];
        const bool is_open = board_ground(cursor->board, cell) == GROUND_OPEN;
        if (is_open ? !is_lawful_label(cursor, label) ||
                          (label == cursor->sheet->hole_mark && board_has_marks(cursor->board))
                    : label != cursor->sheet->hole_mark)
            return add_fault(
                cursor,
                (Fault){is_open ? FAULT_WRONG_LABEL : FAULT_WRONG_MARK,
                        .line = grid_row_line(cursor->sheet, grid, cell.row), .has_cell = true,
                        .cell = cell_to_user(cursor->conventions->coordinates, grid->rows, cell),
                        .label = label});
    }
    return true;
}

static bool take_grid(Cursor *cursor, Appraiser *appraiser) {
    Sheet *sheet = cursor->sheet;
    const bool is_drawn = cursor->conventions->from_walls;
    Grid grid = {.rows = (uint32_t)cursor->board->rows,
                 .cols = (uint32_t)cursor->board->cols,
                 .labels_at = (uint32_t)sheet->cells.count};
    uint32_t *lines = allocate(grid.rows, sizeof *lines);
    const bool is_read = is_drawn ? take_drawing(cursor, lines) : take_rows(cursor, lines);
    grid.rows_at = (uint32_t)sheet->cells.count;
    grid.first_line = lines[0] - (is_drawn && is_read);
    grid.last_line = lines[grid.rows - 1] + is_drawn;
    for (uint32_t row = 0; row < grid.rows; row++) {
        sheet_add(sheet, lines[row]);
        sheet_add(sheet, grid.cols);
    }
    free(lines);
    if (!is_read)
        return false;
    const Finding finding = appraise(appraiser, grid);
    check_against_board(appraiser->sheet, &finding, appraiser->board, appraiser->faults);
    APPEND(&cursor->verdict->findings, finding);
    return cursor->verdict->faults.count == 0 && (is_drawn || has_lawful_labels(cursor, &grid));
}

static bool take_list(Cursor *cursor, Appraiser *appraiser) {
    const uint32_t first = cursor->line;
    for (uint64_t tile = 0; tile < board_tiles(cursor->board); tile++, cursor->line++)
        if (!needs_line(cursor))
            return false;
    return lay_tile_list(cursor->verdict, appraiser, first, cursor->line,
                         &cursor->verdict->error) &&
           cursor->verdict->faults.count == 0;
}

void judge_strictly(Verdict *verdict, Appraiser *appraiser) {
    const Conventions *conventions = verdict->sheet.conventions;
    Cursor cursor = {.verdict = verdict, .sheet = &verdict->sheet, .conventions = conventions};
    appraiser->faults = &verdict->faults;
    for (; cursor.index < conventions->board_count; cursor.index++) {
        appraiser->board = cursor.board = &conventions->board[cursor.index];
        const bool is_taken =
            conventions->has_no_tiling[cursor.index]
                ? take_line(&cursor, conventions->impossible, 0)
                : take_line(&cursor, conventions->heading, board_tiles(cursor.board)) &&
                      (conventions->from_tiles ? take_list : take_grid)(&cursor, appraiser);
        if (!is_taken)
            return;
    }
    if (has_line(&cursor))
        add_fault(&cursor,
                  (Fault){FAULT_EXTRA_ANSWER, .line = cursor.line,
                          .found = conventions->board_count, .expected = conventions->board_count});
}
