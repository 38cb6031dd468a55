#include "check/laying.h"

#include <stdlib.h>

#include "check/answers.h"
#include "read/tile_list.h"
#include "tiling/template.h"

typedef struct {
    Verdict *verdict;
    const Board *board;
    Finding finding;
    uint32_t *covered_on; // for each cell, the line that covers it plus one
    Token template;       // for messages
    uint64_t listed;
    bool has_lines, has_ids;
    Entry count; // the last lone number before the tiles, if it is of that kind
} Laying;

static void add_fault(const Laying *laying, const Entry *entry, Cell numbers, Fault fault) {
    fault.line = entry->line;
    fault.cell = numbers;
    fault.has_cell = true;
    faults_add(&laying->verdict->faults, fault);
}

// False if the cell is off the board.
static bool cover(Laying *laying, const Entry *entry, Cell numbers, Token label) {
    Verdict *verdict = laying->verdict;
    const Board *board = laying->board;
    const Coordinates coordinates = verdict->sheet.conventions->coordinates;
    const Cell cell = cell_from_user(coordinates, board->rows, numbers);
    if (!window_holds(board_window(board), cell)) {
        add_fault(laying, entry, numbers,
                  (Fault){FAULT_OFF_BOARD, .found = coordinates.base,
                          .other = {board->rows, board->cols}});
        return false;
    }
    const size_t position = (size_t)(cell.row * board->cols + cell.col);
    Token *held = &verdict->sheet.cells.items[laying->finding.grid.labels_at + position];
    if (*held == TOKEN_UNMARKED_HOLE) {
        add_fault(laying, entry, numbers, (Fault){.kind = FAULT_COVERS_HOLE});
    } else if (*held != TOKEN_EMPTY) {
        add_fault(laying, entry, numbers,
                  (Fault){FAULT_OVERLAP, .found = laying->covered_on[position]});
        if (verdict->overlaps == NULL)
            verdict->overlaps =
                allocate(grid_cells(&laying->finding.grid), sizeof *verdict->overlaps);
        verdict->overlaps[position] = true;
    } else {
        *held = label;
        laying->covered_on[position] = entry->line + 1;
    }
    return true;
}

static uint64_t distance(uint64_t a, uint64_t b) {
    return min_u64(min_u64(a - b, b - a), UINT32_MAX);
}

static void lay_tile(Laying *laying, const Entry *entry) {
    const Cell *cells = entry->cells;
    // The three pairs of an L are two edges and a diagonal.
    uint32_t edges = 0;
    uint32_t diagonals = 0;
    uint32_t leaps = 0;
    for (size_t i = 0; i < TILE_CELLS; i++) {
        const uint64_t down = distance(cells[i].row, cells[(i + 1) % TILE_CELLS].row);
        const uint64_t across = distance(cells[i].col, cells[(i + 1) % TILE_CELLS].col);
        edges += down + across == 1;
        diagonals += down == 1 && across == 1;
        leaps += down + across == 2;
    }
    if (edges != 2 || diagonals != 1)
        add_fault(
            laying, entry, cells[0],
            (Fault){.kind = edges == 2 && leaps == 1 ? FAULT_STRAIGHT_CELLS : FAULT_NOT_AN_L});
    else
        laying->finding.tile_count++;
    Sheet *sheet = &laying->verdict->sheet;
    const uint64_t first = sheet->conventions->first;
    const Token label =
        token_of_number(&sheet->tokens, entry->has_id ? entry->id : first + laying->listed);
    laying->has_ids |= entry->has_id;
    if (entry->has_id && sheet->conventions->strict &&
        entry->id - first >= board_tiles(laying->board))
        add_fault(laying, entry, cells[0], (Fault){FAULT_WRONG_LABEL, .label = label});
    for (size_t i = 0; i < TILE_CELLS && cover(laying, entry, cells[i], label);)
        i++;
}

static bool take_entry(void *context, const Entry *entry) {
    Laying *laying = context;
    Faults *faults = &laying->verdict->faults;
    if (!laying->has_lines)
        laying->finding.grid.first_line = entry->line;
    laying->has_lines = true;
    laying->finding.grid.last_line = entry->line;
    // The count may come before the list or after it.
    if (entry->kind == ENTRY_COUNT && (laying->listed == 0 || entry->number == laying->listed)) {
        laying->count =
            laying->listed == 0 || laying->count.kind != ENTRY_COUNT ? *entry : laying->count;
        return true;
    }
    if (entry->kind == ENTRY_TILE)
        lay_tile(laying, entry);
    else if (entry->kind == ENTRY_BAD_SHAPE)
        add_fault(laying, entry, entry->cells[0], (Fault){FAULT_BAD_SHAPE, .found = entry->number});
    else if (entry->kind == ENTRY_MISMATCH)
        faults_add(faults,
                   (Fault){FAULT_NOT_AS_TEMPLATE, .line = entry->line, .label = laying->template});
    else if (entry->kind == ENTRY_NOT_WHOLE)
        faults_add(faults, (Fault){FAULT_NOT_WHOLE, .line = entry->line,
                                   .label = token_of(&laying->verdict->sheet.tokens, entry->word)});
    else
        faults_add(faults, (Fault){FAULT_NOT_A_TILE, .line = entry->line,
                                   .found = entry->kind == ENTRY_COUNT ? 1 : entry->number});
    return ++laying->listed <= STORED_CELLS_MAX / TILE_CELLS;
}

static Grid bare_board(Sheet *sheet, const Board *board) {
    Grid grid = {.rows = (uint32_t)board->rows,
                 .cols = (uint32_t)board->cols,
                 .labels_at = (uint32_t)sheet->cells.count};
    for (Cell cell = {0, 0}; cell.row < board->rows; cell.row++)
        for (cell.col = 0; cell.col < board->cols; cell.col++)
            sheet_add(sheet,
                      board_ground(board, cell) != GROUND_OPEN ? TOKEN_UNMARKED_HOLE : TOKEN_EMPTY);
    grid.rows_at = (uint32_t)sheet->cells.count;
    for (uint32_t row = 0; row < grid.rows; row++) {
        sheet_add(sheet, 0);
        sheet_add(sheet, grid.cols);
    }
    return grid;
}

bool lay_tile_list(Verdict *verdict, Appraiser *appraiser, uint32_t first, uint32_t end,
                   Error *error) {
    Sheet *sheet = &verdict->sheet;
    const Board *board = appraiser->board;
    if (multiply_capped(board->rows, board->cols) > STORED_CELLS_MAX)
        return refuse_too_many_cells(error);
    const uint64_t faults_before = verdict->faults.count;
    Laying laying = {.verdict = verdict, .board = board, .finding.grid = bare_board(sheet, board)};
    const Grid *grid = &laying.finding.grid;
    laying.finding.hole =
        board->has_hole ? (uint32_t)(board->hole.row * board->cols + board->hole.col) : NO_CELL;
    laying.finding.shape = board_is_shaped(board) ? board : NULL;
    laying.template = token_of(&sheet->tokens, slice_of(sheet->conventions->template != NULL
                                                            ? sheet->conventions->template
                                                            : TEMPLATE_DEFAULT));
    laying.covered_on = allocate(grid_cells(grid), sizeof *laying.covered_on);
    laying.finding.grid.first_line = laying.finding.grid.last_line = first;
    each_entry(sheet, board, first, end, take_entry, &laying);
    free(laying.covered_on);

    if (laying.count.kind == ENTRY_COUNT && laying.count.number != laying.listed)
        faults_add(&verdict->faults,
                   (Fault){FAULT_WRONG_COUNT, .line = laying.count.line,
                           .found = laying.count.number, .expected = laying.listed});
    for (uint32_t cell = 0; cell < grid_cells(grid); cell++)
        if (grid_labels(sheet, grid)[cell] == TOKEN_EMPTY)
            add_fault(
                &laying, &(Entry){.line = grid->last_line},
                cell_to_user(sheet->conventions->coordinates, board->rows, grid_cell(grid, cell)),
                (Fault){.kind = FAULT_NEVER_COVERED});
    // Only the list's own ids can repeat.
    appraiser->faults = &verdict->faults;
    for (uint32_t row = 0; row < grid->rows; row++)
        sheet->cells.items[grid->rows_at + 2 * row] = grid->first_line;
    if (laying.has_ids && verdict->faults.count == faults_before)
        appraise(appraiser, *grid);
    laying.finding.fault_count = (uint32_t)(verdict->faults.count - faults_before);
    APPEND(&verdict->findings, laying.finding);
    return laying.listed <= STORED_CELLS_MAX / TILE_CELLS || refuse_too_many_cells(error);
}

// The line after the next `count` tiles from `line` on.
static uint32_t pass_tiles(const Sheet *sheet, const Board *board, uint32_t line, uint64_t count) {
    for (; line < sheet->transcript.line_count && count > 0; line++)
        count -= is_listed_on(sheet, board, line);
    return line;
}

bool lay_tile_lists(Verdict *verdict, Appraiser *appraiser, Error *error) {
    const Sheet *sheet = &verdict->sheet;
    const Conventions *conventions = sheet->conventions;
    const uint32_t line_count = sheet->transcript.line_count;
    appraiser->board = conventions->board;
    if (conventions->board_count == 1 &&
        !(conventions->answers_each && conventions->has_no_tiling[0]))
        return lay_tile_list(verdict, appraiser, 0, line_count, error);
    Answers answers = {.verdict = verdict};
    for (uint32_t line = 0;;) {
        while (line < line_count && !is_listed_on(sheet, conventions->board, line))
            line++;
        if (line == line_count)
            break;
        appraiser->board = answers_next(&answers, &(Grid){.first_line = line, .last_line = line});
        if (appraiser->board == NULL)
            break;
        answers.line = pass_tiles(sheet, appraiser->board, line, board_tiles(appraiser->board));
        if (!lay_tile_list(verdict, appraiser, line, answers.line, error))
            return false;
        line = answers.line;
    }
    answers_next(&answers, NULL);
    return true;
}
