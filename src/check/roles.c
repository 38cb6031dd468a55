#include "check/roles.h"

#include <stdlib.h>
#include <string.h>

#include "read/dialects.h"

enum { TABLE_COLUMNS_MAX = 8, BLANK_STAGE_LINES_MAX = 64 };

// The nearest tiling of each size, as the file is gone through backwards.
typedef struct {
    Interner sizes;
    struct {
        const Finding **items;
        size_t count, capacity;
    } tilings;
} Register;

// The entry for a size, which is NULL if no tiling has it.
static const Finding **tiling_of_size(Register *known, uint32_t rows, uint32_t cols) {
    const uint32_t size[] = {rows, cols};
    const uint32_t index = intern(&known->sizes, (Slice){(const char *)size, sizeof size});
    if (index == known->tilings.count) {
        known->tilings.items = grow(known->tilings.items, &known->tilings.capacity, index + 1,
                                    sizeof(const Finding *));
        known->tilings.items[known->tilings.count++] = NULL;
    }
    return &known->tilings.items[index];
}

static bool labels_tile(const Sheet *sheet, const Finding *tiling, Token label) {
    const Token *labels = grid_labels(sheet, &tiling->grid);
    for (uint32_t cell = 0; cell < grid_cells(&tiling->grid); cell++)
        if (labels[cell] == label && cell != tiling->hole)
            return true;
    return false;
}

// Each cell shows what the tiling shows, or one filler. A label of the tiling or another positive
// number in the wrong place is damage, unless it fills the whole board. Stages may be stacked.
static bool is_stage_of(const Sheet *sheet, const Finding *stage, const Finding *tiling) {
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
    uint32_t filled = 0;
    for (uint32_t cell = 0; cell < cells; cell++)
        filled += shown[cell] == filler;
    return filler == 0 || filler == TOKEN_MINUS_ONE || token_is_blank(filler) ||
           filled + 1 >= cells || (tiling->hole != NO_CELL && filler == finished[tiling->hole]) ||
           (filler >= TOKEN_INTERNED && !labels_tile(sheet, tiling, filler));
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
    for (uint32_t top = stage->grid.first_line;
         top < UINT32_MAX && top + lines > stage->grid.last_line; top--) {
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

// "2 2 3" or "4 4" over "2 3" before a wider board, or a few numbers that answer a prompt.
static bool is_echo(const Sheet *sheet, const Finding *finding, const Finding *next_board) {
    const Grid *grid = &finding->grid;
    const Token *cells = grid_labels(sheet, grid);
    if (grid->rows == 1 && grid->first_line > 0 &&
        could_be_echo(cells, grid->cols, TOKEN_INTERNED - 1) && grid->cols <= TILE_CELLS) {
        const Slice above = slice_trim(sheet_line(sheet, grid->first_line - 1));
        if (slice_ends_with(above, ":") || slice_ends_with(above, "：") ||
            slice_ends_with(above, "?"))
            return true;
    }
    if (next_board == NULL ||
        (grid->cols >= next_board->grid.cols && (grid->rows > 1 || grid->cols > TILE_CELLS)))
        return false;
    const uint32_t side = (uint32_t)max_u64(next_board->grid.rows, next_board->grid.cols);
    // "4 4" is not the size of a 3x4 board, which has no hole for it to name either.
    if (grid_cells(grid) == 2 && cells[0] == cells[1] && next_board->fault_count == 0 &&
        next_board->hole == NO_CELL && next_board->shape == NULL)
        return cells[0] == next_board->grid.rows && cells[0] == next_board->grid.cols;
    return could_be_echo(cells, grid_cells(grid), side) &&
           (grid->rows == 1 ||
            (cells[0] == next_board->grid.rows && cells[1] == next_board->grid.cols));
}

// The share of the grid that its commonest label has, in quarters, if that is over a half.
static uint32_t quarters_of_filler(const Sheet *sheet, const Grid *grid) {
    const Token *labels = grid_labels(sheet, grid);
    Token leader = TOKEN_EMPTY;
    uint64_t votes = 0;
    for (uint32_t cell = 0; cell < grid_cells(grid); cell++) {
        leader = votes == 0 ? labels[cell] : leader;
        votes += labels[cell] == leader ? 1 : UINT64_MAX;
    }
    votes = 0;
    for (uint32_t cell = 0; cell < grid_cells(grid); cell++)
        votes += labels[cell] == leader;
    return (uint32_t)(4 * votes / max_u64(grid_cells(grid), 1));
}

// Small numbers pair up by chance, as in the calls "0 0 4", "0 0 2", "0 2 2". Such a table is
// narrow, has few tiles and no filler, and is no square that could be tiled.
static bool looks_like_attempt(const Sheet *sheet, const Finding *finding) {
    const Grid *grid = &finding->grid;
    if (grid->rows == 1 ||
        (finding->tile_count >= 2 &&
         (finding->is_ragged || 6 * (uint64_t)finding->tile_count > grid_cells(grid))))
        return true;
    return finding->has_pairs &&
           (grid->cols > TABLE_COLUMNS_MAX || grid->rows == 2 ||
            (grid->cols > TILE_CELLS && 9 * (uint64_t)finding->tile_count > grid_cells(grid)) ||
            (grid->rows == grid->cols && grid->rows % TILE_CELLS != 0) ||
            quarters_of_filler(sheet, grid) >= 3);
}

static bool is_board_size(const Sheet *sheet, Register *sizes, uint32_t rows, uint32_t cols) {
    return board_of_size(sheet->conventions, rows, cols) != NULL ||
           *tiling_of_size(sizes, rows, cols) != NULL;
}

// A board's size, or with some sign of tiles, a row more or less.
static bool has_board_size(const Sheet *sheet, Register *sizes, const Finding *finding,
                           bool is_last) {
    const Grid *grid = &finding->grid;
    return is_board_size(sheet, sizes, grid->rows, grid->cols) ||
           ((finding->tile_count > 0 || (is_last && finding->has_pairs)) &&
            (is_board_size(sheet, sizes, grid->rows - 1, grid->cols) ||
             is_board_size(sheet, sizes, grid->rows + 1, grid->cols)));
}

// A file with nothing like a board is best explained by its largest block. So is one whose only
// tilings may be stages, such as the empty 2x2 board "0 0" over "X 0".
static void promote_largest(Findings *findings) {
    Finding *largest = NULL;
    for (Finding *finding = findings->items; finding < findings->items + findings->count;
         finding++) {
        if (finding->role == ROLE_BOARD && (finding->unused_number == 0 || finding->tile_count > 1))
            return;
        if (finding->role == ROLE_BOARD)
            largest = NULL;
        if (finding->role == ROLE_TABLE &&
            (largest == NULL || grid_cells(&finding->grid) > grid_cells(&largest->grid)))
            largest = finding;
    }
    if (largest != NULL)
        largest->role = ROLE_BOARD;
}

static Role role_of(Sheet *sheet, Register *sizes, Register *ahead, const Finding *finding,
                    const Finding *next_board, const Finding *next_tiling) {
    const Grid *grid = &finding->grid;
    if (is_echo(sheet, finding, next_board))
        return ROLE_ECHO;
    // A stage that lacks only its last tile is itself a tiling, with the filler for a label.
    if (is_stage_of(sheet, finding, next_tiling) ||
        is_stage_of(sheet, finding, *tiling_of_size(ahead, grid->rows, grid->cols)) ||
        (finding->fault_count > 0 && is_blank_stage_of(sheet, finding, next_tiling)))
        return ROLE_STAGE;
    // The calls "0 0 2" and "0 2 2" tile a 2x3 board by chance.
    if (finding->hole == NO_CELL && finding->tile_count <= 2 && finding->fault_count == 0 &&
        sheet->conventions->first > 0 && labels_tile(sheet, finding, 0) &&
        board_of_size(sheet->conventions, grid->rows, grid->cols) == NULL)
        return ROLE_TABLE;
    return finding->fault_count == 0 ||
                   has_board_size(sheet, sizes, finding, next_tiling == NULL) ||
                   looks_like_attempt(sheet, finding)
               ? ROLE_BOARD
               : ROLE_TABLE;
}

static void register_release(Register *known) {
    interner_release(&known->sizes);
    free(known->tilings.items);
}

void assign_roles(Sheet *sheet, Findings *findings) {
    if (findings->count == 0)
        return;
    Register sizes = {0};
    Register ahead = {0};
    for (const Finding *finding = findings->items; finding < findings->items + findings->count;
         finding++)
        if (finding->fault_count == 0)
            *tiling_of_size(&sizes, finding->grid.rows, finding->grid.cols) = finding;
    const Finding *next_board = NULL;
    const Finding *next_tiling = NULL;
    for (size_t i = findings->count; i-- > 0;) {
        Finding *finding = &findings->items[i];
        finding->role = (uint8_t)role_of(sheet, &sizes, &ahead, finding, next_board, next_tiling);
        if (finding->role != ROLE_BOARD)
            continue;
        if (next_board != NULL && sheet->conventions->last_only)
            finding->role = ROLE_EARLIER;
        next_board = finding;
        if (finding->fault_count == 0)
            next_tiling = *tiling_of_size(&ahead, finding->grid.rows, finding->grid.cols) = finding;
    }
    promote_largest(findings);
    register_release(&sizes);
    register_release(&ahead);
}
