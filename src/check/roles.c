// Tells a file's boards from its stages, its logs and its echo of the input.
#include "check/private.h"
#include "read/rows.h"

enum { BLANK_STAGE_LINES_MAX = 64 };

// The nearest tiling of a size after the finding at `index`, or before it; or NULL.
static const Finding *tiling_of_size(const Findings *findings, size_t index, bool forward,
                                     uint32_t rows, uint32_t cols) {
    const size_t beyond = forward ? findings->count - 1 - index : index;
    for (size_t distance = 1; distance <= min_u64(beyond, BOARDS_SEARCHED); distance++) {
        const Finding *finding = &findings->items[forward ? index + distance : index - distance];
        if (is_tiling(finding) && finding->role == ROLE_BOARD && finding->grid.rows == rows &&
            finding->grid.cols == cols)
            return finding;
    }
    return NULL;
}

bool labels_tile(const Sheet *sheet, const Finding *tiling, Token label) {
    const Token *labels = grid_labels(sheet, &tiling->grid);
    for (uint32_t cell = 0; cell < grid_cells(&tiling->grid); cell++)
        if (labels[cell] == label && cell != tiling->hole)
            return true;
    return false;
}

// Each cell shows what the tiling shows, or one filler. A label of the tiling or another positive
// number in the wrong place is damage, unless it fills the whole board. Stages may be stacked.
bool is_stage_of(const Sheet *sheet, const Finding *stage, const Finding *tiling) {
    if (tiling == NULL || stage->is_ragged || stage->grid.cols != tiling->grid.cols ||
        stage->grid.rows % tiling->grid.rows != 0)
        return false;
    const Token *shown = grid_labels(sheet, &stage->grid);
    const Token *finished = grid_labels(sheet, &tiling->grid);
    const uint32_t cells = grid_cells(&stage->grid);
    Token filler = TOKEN_EMPTY;
    bool has_filler = false;
    for (uint32_t cell = 0; cell < cells; cell++) {
        if (shown[cell] == finished[cell % grid_cells(&tiling->grid)])
            continue;
        if (has_filler && shown[cell] != filler)
            return false;
        filler = shown[cell];
        has_filler = true;
    }
    if (!has_filler)
        return false;
    const bool is_unused_zero = filler == 0 && sheet->conventions->first > 0;
    if (token_is_blank(filler) || filler == TOKEN_MINUS_ONE || is_unused_zero)
        return true;
    // A whole tiling whose odd label looks like the others is a board of its own.
    const uint32_t covered_cell = tiling->hole == 0 ? 1 : 0;
    const Token label = finished[covered_cell];
    if (is_tiling(stage) && token_form(&sheet->tokens, filler) == token_form(&sheet->tokens, label))
        return false;
    uint32_t filled = 0;
    for (uint32_t cell = 0; cell < cells; cell++)
        if (shown[cell] == filler)
            filled++;
    const bool is_hole_mark = tiling->hole != NO_CELL && filler == finished[tiling->hole];
    const bool is_unused_word = filler >= TOKEN_INTERNED && !labels_tile(sheet, tiling, filler);
    return filler == 0 || filled + 1 >= cells || is_hole_mark || is_unused_word;
}

static bool is_overlay(Slice part, Slice whole) {
    for (size_t i = 0; i < part.length; i++)
        if (!is_space(part.start[i]) && (i >= whole.length || part.start[i] != whole.start[i]))
            return false;
    return true;
}

// Whether every label on these lines, but for the hole, is on a multiple of three cells.
static bool holds_whole_tiles(Sheet *sheet, uint32_t first_line, uint32_t lines) {
    const size_t start = sheet->cells.count;
    for (uint32_t i = 0; i < lines; i++)
        add_fields(sheet, sheet_line(sheet, first_line + i));
    Token *labels = sheet->cells.items + start;
    const size_t count = sheet->cells.count - start;
    sheet->cells.count = start;
    sort_u32(labels, count);
    size_t spare = 0;
    for (size_t i = 0, run = 1; i < count; i++, run++) {
        if (i + 1 < count && labels[i + 1] == labels[i])
            continue;
        spare += labels[i] == TOKEN_EMPTY ? 0 : run % TILE_CELLS;
        run = 0;
    }
    return spare <= 1;
}

// With blanks for a filler, a stage has no size to go by. It is the tiling's own lines, with
// whole tiles rubbed out.
static bool is_blank_stage_of(Sheet *sheet, const Finding *stage, const Finding *tiling) {
    if (tiling == NULL || tiling->grid.last_line - tiling->grid.first_line >= BLANK_STAGE_LINES_MAX)
        return false;
    const uint32_t lines = tiling->grid.last_line - tiling->grid.first_line + 1;
    // The stage's own top lines may be blank, so try each top that takes in all its other lines.
    const uint32_t least_top = (uint32_t)subtract_capped(stage->grid.last_line + 1, lines);
    for (uint32_t top = least_top; top <= stage->grid.first_line; top++) {
        uint32_t matched = 0;
        while (top + lines <= tiling->grid.first_line && matched < lines &&
               is_overlay(sheet_line(sheet, top + matched),
                          sheet_line(sheet, tiling->grid.first_line + matched)))
            matched++;
        if (matched == lines && holds_whole_tiles(sheet, top, lines))
            return true;
    }
    return false;
}

// Whether the numbers of a sound grid are the next board's size and hole, from either base.
static bool names_board(const Sheet *sheet, const Grid *grid, const Finding *next_board) {
    const Board board = finding_board(next_board);
    uint64_t numbers[ECHO_NUMBERS_MAX];
    for (uint32_t i = 0; i < grid_cells(grid); i++)
        numbers[i] = grid_labels(sheet, grid)[i];
    const bool from_bottom = sheet->conventions->coordinates.from_bottom;
    return numbers_name_board(numbers, grid_cells(grid), &board, (Coordinates){0, from_bottom}) ||
           numbers_name_board(numbers, grid_cells(grid), &board, (Coordinates){1, from_bottom});
}

// Whether the line waits for an answer, as "Enter k:" does.
static bool asks_for_input(Slice line) {
    static const char *const endings[] = {":", "?", "=", ">", "：", "？"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (slice_ends_with(slice_trim(line), endings[i]))
            return true;
    return false;
}

// A few numbers that answer a prompt; or before a wider board, "2 2 3", or "4 4" over "2 3".
static bool is_echo(const Sheet *sheet, const Finding *finding, const Finding *next_board) {
    const Grid *grid = &finding->grid;
    const Token *cells = grid_labels(sheet, grid);
    const bool is_record = grid->rows == 1 && !is_wide(grid->cols);
    if (is_record && grid->first_line > 0 && could_be_echo(cells, grid->cols, TOKEN_INTERNED - 1) &&
        asks_for_input(sheet_line(sheet, grid->first_line - 1)))
        return true;
    if (next_board == NULL || !(is_record || grid->cols < next_board->grid.cols))
        return false;
    const Grid *next = &next_board->grid;
    if (!could_be_echo(cells, grid_cells(grid), (uint32_t)max_u64(next->rows, next->cols)))
        return false;
    if (is_tiling(finding))
        return grid_cells(grid) <= ECHO_NUMBERS_MAX && names_board(sheet, grid, next_board);
    return grid->rows == 1 || (cells[0] == next->rows && cells[1] == next->cols);
}

// A few rows out of a run of like lines that is over twice as long.
static bool is_log(const Sheet *sheet, const Grid *grid) {
    const uint32_t reach = grid->rows + 1;
    uint32_t above = 0;
    uint32_t below = 0;
    while (above < min_u64(reach, grid->first_line) &&
           are_like_lines(sheet, grid->first_line, grid->first_line - above - 1))
        above++;
    while (below < min_u64(reach, sheet->line_count - 1 - grid->last_line) &&
           are_like_lines(sheet, grid->last_line, grid->last_line + below + 1))
        below++;
    return above + below >= reach;
}

// Whether one label has three quarters of the grid, by a Boyer-Moore majority vote.
static bool is_mostly_filler(const Sheet *sheet, const Grid *grid) {
    const Token *labels = grid_labels(sheet, grid);
    Token leader = TOKEN_EMPTY;
    uint64_t votes = 0;
    for (uint32_t cell = 0; cell < grid_cells(grid); cell++) {
        leader = votes == 0 ? labels[cell] : leader;
        if (labels[cell] == leader)
            votes++;
        else
            votes--;
    }
    votes = 0;
    for (uint32_t cell = 0; cell < grid_cells(grid); cell++)
        if (labels[cell] == leader)
            votes++;
    return 4 * votes >= 3 * (uint64_t)grid_cells(grid);
}

// Small numbers pair up by chance, as in the calls "0 0 4", "0 0 2", "0 2 2". Such a table has few
// tiles and no filler, and is no square that could be tiled.
static bool looks_like_attempt(const Sheet *sheet, const Finding *finding) {
    const Grid *grid = &finding->grid;
    const bool is_half_tiled = (uint64_t)finding->tile_count * 2 * TILE_CELLS > grid_cells(grid);
    const bool has_tiles = finding->tile_count >= 2 && (finding->is_ragged || is_half_tiled);
    if (grid->rows == 1 || has_tiles)
        return true;
    const bool is_tileable_square = grid->rows == grid->cols && grid->rows % TILE_CELLS != 0;
    return finding->has_pairs &&
           (grid->rows == 2 || is_tileable_square || is_mostly_filler(sheet, grid));
}

// Whether a board of this size was asked for, or is tiled near the finding at `index`.
static bool is_board_size(const Verdict *verdict, size_t index, uint32_t rows, uint32_t cols) {
    return board_of_size(verdict->sheet.question, rows, cols) != NULL ||
           tiling_of_size(&verdict->findings, index, true, rows, cols) != NULL ||
           tiling_of_size(&verdict->findings, index, false, rows, cols) != NULL;
}

static Role role_of(Verdict *verdict, size_t index, const Finding *next_board,
                    const Finding *next_tiling) {
    Sheet *sheet = &verdict->sheet;
    const Finding *finding = &verdict->findings.items[index];
    const Grid *grid = &finding->grid;
    if (is_echo(sheet, finding, next_board))
        return ROLE_ECHO;
    // A stage that lacks only its last tile is itself a tiling, with the filler for a label.
    const Finding *next_of_size =
        tiling_of_size(&verdict->findings, index, true, grid->rows, grid->cols);
    if (is_stage_of(sheet, finding, next_tiling) || is_stage_of(sheet, finding, next_of_size))
        return ROLE_STAGE;
    if (!is_tiling(finding) && is_blank_stage_of(sheet, finding, next_tiling))
        return ROLE_STAGE;
    const bool has_board_size = is_tiling(finding)
                                    ? board_of_size(sheet->question, grid->rows, grid->cols) != NULL
                                    : is_board_size(verdict, index, grid->rows, grid->cols);
    if (has_board_size)
        return ROLE_BOARD;
    if (is_log(sheet, grid))
        return ROLE_LOG;
    // With some sign of tiles, a board may have a row more or less.
    const bool has_sign = finding->tile_count > 0 ||
                          (next_tiling == NULL && (finding->has_pairs || is_wide(grid->cols)));
    const bool is_near_size =
        has_sign &&
        ((grid->rows > 1 && is_board_size(verdict, index, grid->rows - 1, grid->cols)) ||
         is_board_size(verdict, index, grid->rows + 1, grid->cols));
    return is_tiling(finding) || is_near_size || looks_like_attempt(sheet, finding) ? ROLE_BOARD
                                                                                    : ROLE_TABLE;
}

// A file with nothing like a board is best explained by its largest block.
static void promote_largest(Findings *findings) {
    Finding *largest = NULL;
    for (size_t i = 0; i < findings->count; i++) {
        Finding *finding = &findings->items[i];
        if (finding->role == ROLE_BOARD)
            return;
        if (!is_tiling(finding) &&
            (largest == NULL || grid_cells(&finding->grid) > grid_cells(&largest->grid)))
            largest = finding;
    }
    if (largest != NULL)
        largest->role = ROLE_BOARD;
}

// What the user says outranks every guess: while answers are wanting, a tiling of the next board is
// its answer, however much it looks like an echo or a stage.
static void promote_answers(Verdict *verdict) {
    const Question *question = verdict->sheet.question;
    int64_t wanting = -surplus_of_answers(verdict);
    size_t next = 0;
    for (size_t i = 0; wanting > 0 && i < verdict->findings.count; i++) {
        Finding *finding = &verdict->findings.items[i];
        while (!needs_tiles(question, next))
            next++;
        if (finding->role != ROLE_BOARD && answers_board(finding, &question->boards[next])) {
            finding->role = ROLE_BOARD;
            wanting--;
        }
        if (finding->role == ROLE_BOARD)
            next++;
    }
}

void assign_roles(Verdict *verdict) {
    const Question *question = verdict->sheet.question;
    Findings *findings = &verdict->findings;
    const Finding *next_board = NULL;
    const Finding *next_tiling = NULL;
    for (size_t end = findings->count; end > 0; end--) {
        Finding *finding = &findings->items[end - 1];
        finding->role = (uint8_t)role_of(verdict, end - 1, next_board, next_tiling);
        next_board = finding->role == ROLE_BOARD ? finding : next_board;
        next_tiling = next_board == finding && is_tiling(finding) ? finding : next_tiling;
    }
    promote_answers(verdict);
    pass_over_harmless(verdict);
    // Where the word for no tiling is the whole answer, there need be no board.
    if (question->conventions.impossible == NULL)
        promote_largest(findings);
}
