// Judges lists of tiles, by laying each tile on the board.
#include "check/private.h"
#include "read/tile_list.h"

typedef struct {
    Verdict *verdict;
    const Board *board;
    Grid *grid;
    uint32_t *covered_on; // for each cell, the line that covers it plus one
    uint64_t *colors;     // for each cell, once a line has given one
    Token template;       // for messages
    uint64_t listed;
    uint32_t tile_count; // of those listed, the Ls
    bool has_ids;
    Entry count; // the last lone number before the tiles, if it is of that kind
} Placing;

static void add_fault(const Placing *placing, const Entry *entry, Cell numbers, Fault fault) {
    fault.line = entry->line;
    fault.cell = numbers;
    fault.has_cell = true;
    faults_add(&placing->verdict->faults, fault);
}

static void note_overlap(Verdict *verdict, size_t sheet_cell) {
    while (verdict->overlaps.count <= sheet_cell)
        APPEND(&verdict->overlaps, false);
    verdict->overlaps.items[sheet_cell] = true;
}

// False if the cell is off the board.
static bool cover(Placing *placing, const Entry *entry, Cell numbers, Token label) {
    Verdict *verdict = placing->verdict;
    const Board *board = placing->board;
    const Coordinates coordinates = verdict->sheet.conventions->coordinates;
    const Cell cell = cell_from_user(coordinates, board->rows, numbers);
    if (!window_holds(board_window(board), cell)) {
        add_fault(placing, entry, numbers,
                  (Fault){FAULT_OFF_BOARD, .found = coordinates.base,
                          .other = {board->rows, board->cols}});
        return false;
    }
    const size_t position = (size_t)(cell.row * board->cols + cell.col);
    Token *held = &grid_labels(&verdict->sheet, placing->grid)[position];
    if (*held == TOKEN_UNMARKED_HOLE) {
        add_fault(placing, entry, numbers, (Fault){.kind = FAULT_COVERS_HOLE});
    } else if (*held != TOKEN_EMPTY) {
        add_fault(placing, entry, numbers,
                  (Fault){FAULT_OVERLAP, .found = placing->covered_on[position]});
        note_overlap(verdict, placing->grid->labels_at + position);
    } else {
        *held = label;
        placing->covered_on[position] = entry->line + 1;
    }
    return true;
}

static void check_color(Placing *placing, const Entry *entry, Token label) {
    const Sheet *sheet = &placing->verdict->sheet;
    const Board *board = placing->board;
    if (placing->colors == NULL)
        placing->colors = allocate(grid_cells(placing->grid), sizeof *placing->colors);
    for (size_t i = 0; i < TILE_CELLS; i++) {
        const Cell own = entry->cells[i];
        const Cell round[] = {own, cell_beside(own, SIDE_ABOVE), cell_beside(own, SIDE_BELOW),
                              cell_beside(own, SIDE_LEFT), cell_beside(own, SIDE_RIGHT)};
        for (size_t side = 0; side < COUNT_OF(round); side++) {
            const Cell cell =
                cell_from_user(sheet->conventions->coordinates, board->rows, round[side]);
            if (!window_holds(board_window(board), cell))
                continue;
            const size_t position = (size_t)(cell.row * board->cols + cell.col);
            if (grid_labels(sheet, placing->grid)[position] == label) {
                placing->colors[position] = entry->color;
            } else if (placing->colors[position] == entry->color) {
                add_fault(placing, entry, own,
                          (Fault){FAULT_SAME_COLOR, .other = round[side], .found = entry->color});
                return;
            }
        }
    }
}

// A row or a column of a list may be negative, and -1 is next to 0. Far is as good as any farther.
static uint64_t steps_between(uint64_t a, uint64_t b) {
    const uint64_t direct = distance_u64(a, b);
    const uint64_t through_zero = direct > 0 ? UINT64_MAX - direct + 1 : 0;
    return min_u64(min_u64(direct, through_zero), UINT32_MAX);
}

typedef enum { CELLS_L, CELLS_STRAIGHT, CELLS_OTHER } CellsForm;

// Two of the three pairs share an edge. The third is a diagonal in an L, and a leap in a line.
static CellsForm form_of_cells(const Cell cells[TILE_CELLS]) {
    uint32_t edges = 0;
    CellsForm form = CELLS_OTHER;
    for (size_t i = 0; i < TILE_CELLS; i++) {
        const uint64_t down = steps_between(cells[i].row, cells[(i + 1) % TILE_CELLS].row);
        const uint64_t across = steps_between(cells[i].col, cells[(i + 1) % TILE_CELLS].col);
        if (down + across == 1)
            edges++;
        else if (down + across == 2)
            form = down == 1 ? CELLS_L : CELLS_STRAIGHT;
    }
    return edges == 2 ? form : CELLS_OTHER;
}

static void lay_tile(Placing *placing, const Entry *entry) {
    const Cell *cells = entry->cells;
    const CellsForm form = form_of_cells(cells);
    if (form == CELLS_L)
        placing->tile_count++;
    else
        add_fault(placing, entry, cells[0],
                  (Fault){.kind = form == CELLS_STRAIGHT ? FAULT_STRAIGHT_CELLS : FAULT_NOT_AN_L});
    Sheet *sheet = &placing->verdict->sheet;
    const uint64_t first = sheet->conventions->first;
    const Token label =
        token_of_number(&sheet->tokens, entry->has_id ? entry->id : first + placing->listed);
    if (entry->has_id)
        placing->has_ids = true;
    if (entry->has_id && sheet->is_exact &&
        !is_within(entry->id, first, board_tiles(placing->board)))
        add_fault(placing, entry, cells[0], (Fault){FAULT_WRONG_LABEL, .label = label});
    for (size_t i = 0; i < TILE_CELLS; i++)
        if (!cover(placing, entry, cells[i], label))
            break;
    if (sheet->is_exact && entry->color > 0)
        check_color(placing, entry, label);
}

static bool take_entry(void *context, const Entry *entry) {
    Placing *placing = context;
    Faults *faults = &placing->verdict->faults;
    if (placing->listed == 0 && placing->count.kind != ENTRY_COUNT)
        placing->grid->first_line = entry->line;
    placing->grid->last_line = entry->line;
    // The count may come before the list or after it.
    if (entry->kind == ENTRY_COUNT && (placing->listed == 0 || entry->number == placing->listed)) {
        placing->count =
            placing->listed == 0 || placing->count.kind != ENTRY_COUNT ? *entry : placing->count;
        return true;
    }
    if (entry->kind == ENTRY_TILE)
        lay_tile(placing, entry);
    else if (entry->kind == ENTRY_BAD_SHAPE)
        add_fault(placing, entry, entry->cells[0],
                  (Fault){FAULT_BAD_SHAPE, .found = entry->number});
    else if (entry->kind == ENTRY_MISMATCH)
        faults_add(faults,
                   (Fault){FAULT_NOT_AS_TEMPLATE, .line = entry->line, .label = placing->template});
    else if (entry->kind == ENTRY_NOT_WHOLE)
        faults_add(faults,
                   (Fault){FAULT_NOT_WHOLE, .line = entry->line,
                           .label = token_of(&placing->verdict->sheet.tokens, entry->word)});
    else
        faults_add(faults, (Fault){FAULT_NOT_A_TILE, .line = entry->line,
                                   .found = entry->kind == ENTRY_COUNT ? 1 : entry->number});
    return ++placing->listed <= STORED_CELLS_MAX / TILE_CELLS;
}

static Grid bare_board(Sheet *sheet, const Board *board, uint32_t line) {
    Grid grid = grid_begin(sheet, sheet->cells.count, board->cols);
    for (Cell cell = {0, 0}; cell.row < board->rows; cell.row++) {
        for (cell.col = 0; cell.col < board->cols; cell.col++)
            sheet_add(sheet,
                      board_ground(board, cell) != GROUND_OPEN ? TOKEN_UNMARKED_HOLE : TOKEN_EMPTY);
        grid_add_row(sheet, &grid, (GridRow){line, grid.cols});
    }
    return grid;
}

// Where the list may choose the hole, that is the one cell that it has left; or else NO_CELL.
static uint32_t take_free_hole(const Sheet *sheet, const Grid *grid) {
    Token *labels = grid_labels(sheet, grid);
    uint32_t hole = NO_CELL;
    for (uint32_t cell = 0; cell < grid_cells(grid); cell++) {
        if (labels[cell] != TOKEN_EMPTY)
            continue;
        if (hole != NO_CELL)
            return NO_CELL;
        hole = cell;
    }
    if (hole != NO_CELL)
        labels[hole] = TOKEN_UNMARKED_HOLE;
    return hole;
}

bool judge_list(Verdict *verdict, const Board *board, uint32_t first, uint32_t end) {
    Sheet *sheet = &verdict->sheet;
    if (multiply_capped(board->rows, board->cols) > STORED_CELLS_MAX)
        return refuse_too_many_cells(&verdict->error);
    const uint64_t faults_before = verdict->faults.count;
    Finding finding = {.grid = bare_board(sheet, board, first),
                       .hole = has_fixed_hole(board)
                                   ? (uint32_t)(board->hole.row * board->cols + board->hole.col)
                                   : NO_CELL,
                       .labels.filler = NO_FILLER,
                       .irregular = board_is_irregular(board) ? board : NULL};
    Grid *grid = &finding.grid;
    Placing placing = {
        .verdict = verdict,
        .board = board,
        .grid = grid,
        .covered_on = allocate(grid_cells(grid), sizeof *placing.covered_on),
        .template = token_of(&sheet->tokens,
                             slice_of(given_or(sheet->conventions->template, TEMPLATE_DEFAULT)))};
    each_entry(sheet, board, first, end, take_entry, &placing);
    free(placing.covered_on);
    free(placing.colors);
    if (has_free_hole(board))
        finding.hole = take_free_hole(sheet, grid);

    if (placing.count.kind == ENTRY_COUNT && placing.count.number != placing.listed)
        faults_add(&verdict->faults,
                   (Fault){FAULT_WRONG_COUNT, .line = placing.count.line,
                           .found = placing.count.number, .expected = placing.listed});
    for (uint32_t cell = 0; cell < grid_cells(grid); cell++)
        if (grid_labels(sheet, grid)[cell] == TOKEN_EMPTY)
            add_fault(
                &placing, &(Entry){.line = grid->last_line},
                cell_to_user(sheet->conventions->coordinates, board->rows, grid_cell(grid, cell)),
                (Fault){.kind = FAULT_NEVER_COVERED});
    // Only the list's own ids can repeat.
    if (placing.has_ids && verdict->faults.count == faults_before)
        appraise(verdict, *grid, (AppraisalExtras){.board = board, .faults = &verdict->faults});
    finding.tile_count = placing.tile_count;
    finding.fault_count = (uint32_t)(verdict->faults.count - faults_before);
    APPEND(&verdict->findings, finding);
    return placing.listed <= STORED_CELLS_MAX / TILE_CELLS ||
           refuse_too_many_cells(&verdict->error);
}

// Whether the lines that hold tiles make one run for each list, with an empty line, a title or a
// count between them. Then a list with a tile too many or too few costs only its own board.
static bool has_run_for_each_list(const Sheet *sheet) {
    const Question *question = sheet->question;
    size_t next = 0;
    const Board *board = question->boards;
    bool is_in_run = false;
    for (uint32_t line = 0;; line++) {
        while (next < question->board_count && !needs_tiles(question, next))
            next++;
        if (line == sheet->line_count)
            return next == question->board_count;
        if (!is_in_run && next < question->board_count)
            board = &question->boards[next];
        const bool has_tiles = tiles_on_line(sheet, board, line) > 0;
        if (has_tiles && !is_in_run && next++ == question->board_count)
            return false;
        is_in_run = has_tiles;
    }
}

// The line after the board's list, which starts on `line`, and after its count if that follows.
static uint32_t end_of_list(const Sheet *sheet, const Board *board, uint32_t line, bool is_run) {
    for (uint64_t listed = 0; line < sheet->line_count; line++) {
        const uint64_t tiles = tiles_on_line(sheet, board, line);
        const bool has_ended = is_run ? tiles == 0 : listed >= board_tiles(board);
        if (has_ended)
            break;
        listed += tiles;
    }
    uint64_t count = 0;
    const bool has_count = sheet_is_open(sheet, line) &&
                           number_parse(slice_trim(sheet_line(sheet, line)), &count) == NUMBER_OK &&
                           count == board_tiles(board);
    return has_count ? line + 1 : line;
}

bool judge_lists(Verdict *verdict) {
    const Sheet *sheet = &verdict->sheet;
    const Question *question = sheet->question;
    if (question->board_count == 1 && !(question->answers_each && question->has_no_tiling[0]))
        return judge_list(verdict, question->boards, 0, sheet->line_count);
    Answers answers = {.verdict = verdict};
    const bool are_runs = has_run_for_each_list(sheet);
    for (uint32_t line = 0; line < sheet->line_count; line++) {
        const Board *board =
            &question->boards[min_u64(answers.answered, question->board_count - 1)];
        if (line < answers.line || tiles_on_line(sheet, board, line) == 0)
            continue;
        board = answers_claim(&answers, line);
        if (board == NULL)
            break;
        const uint32_t first = answers.line;
        answers.line = end_of_list(sheet, board, line, are_runs);
        if (!judge_list(verdict, board, first, answers.line))
            return false;
    }
    answers_finish(&answers);
    return true;
}
