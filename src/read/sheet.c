// A file's words and grids.
#include "read/sheet.h"
#include "util/split.h"

#include <assert.h>
#include <stdio.h>

const Board *board_of_size(const Question *question, uint64_t rows, uint64_t cols) {
    for (size_t i = 0; i < min_u64(question->board_count, BOARDS_SEARCHED); i++) {
        const Board *board = &question->boards[i];
        if ((rows == 0 || board->rows == rows) && (cols == 0 || board->cols == cols))
            return board;
    }
    return NULL;
}

bool numbers_name_board(const uint64_t *numbers, size_t count, const Board *board,
                        Coordinates coordinates) {
    // Two numbers are too few for a tile, so they may well be the hole that the program chose.
    if (has_free_hole(board) && count == 2 &&
        window_holds(board_window(board),
                     cell_from_user(coordinates, board->rows, (Cell){numbers[0], numbers[1]})))
        return true;
    const Cell hole = cell_to_user(coordinates, board->rows, board->hole);
    const uint64_t facts[] = {hole.row, hole.col, floor_log2(board->rows), board->rows,
                              board->cols};
    const bool lacks_hole = !has_fixed_hole(board);
    bool is_used[COUNT_OF(facts)] = {lacks_hole, lacks_hole};
    for (size_t i = 0; i < count; i++) {
        size_t fact = 0;
        while (fact < COUNT_OF(facts) && (facts[fact] != numbers[i] || is_used[fact]))
            fact++;
        if (fact == COUNT_OF(facts))
            return false;
        is_used[fact] = true;
    }
    return count <= 2 || (is_used[0] && is_used[1]);
}

// Two numbers are the hole or the size, and not one of each.
static bool is_input_for(const uint64_t *numbers, size_t count, const Board *board,
                         Coordinates coordinates) {
    if (count != 2 || has_free_hole(board))
        return numbers_name_board(numbers, count, board, coordinates);
    const Cell hole = cell_to_user(coordinates, board->rows, board->hole);
    const bool is_hole = same_cell(hole, (Cell){numbers[0], numbers[1]}) ||
                         same_cell(hole, (Cell){numbers[1], numbers[0]});
    const Board size = {.rows = board->rows, .cols = board->cols};
    return (is_hole && has_fixed_hole(board)) ||
           numbers_name_board(numbers, count, &size, coordinates);
}

bool cells_may_be_input(const Question *question, const Token *cells, uint32_t count,
                        EchoBase base) {
    uint64_t numbers[ECHO_NUMBERS_MAX];
    size_t number_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (cells[i] == TOKEN_EMPTY)
            continue;
        if (cells[i] >= TOKEN_INTERNED || number_count == ECHO_NUMBERS_MAX)
            return false;
        numbers[number_count++] = cells[i];
    }
    const Coordinates given = question->conventions.coordinates;
    const Coordinates other = {1 - given.base, given.from_bottom};
    for (size_t i = 0; number_count > 0 && i < min_u64(question->board_count, BOARDS_SEARCHED);
         i++) {
        const Board *board = &question->boards[i];
        if (is_input_for(numbers, number_count, board, given) ||
            (base == EITHER_BASE && is_input_for(numbers, number_count, board, other)))
            return true;
    }
    return false;
}

static void add_name(Sheet *sheet, Slice name, char *kept) {
    for (size_t at = 0; at < name.length; at++)
        if (strchr("[]|;()'", name.start[at]) != NULL && strchr(kept, name.start[at]) == NULL)
            kept[strlen(kept)] = name.start[at];
    if (sheet->question->format == &format_tiles) // its labels are ids, which have no names
        return;
    // The names 7 and 07 must stay apart, although the numbers are one. So must the name 00 and the
    // mark 0, where spelling counts. The name 0 is the mark too, and a board with no hole has no
    // mark.
    Token token = token_of(&sheet->tokens, name);
    const bool respells_mark =
        sheet->question->strict && token == sheet->hole_mark &&
        !slice_is(name, given_or(sheet->conventions->hole_mark, HOLE_MARK_DEFAULT));
    if (respells_mark || sheet_name(sheet, token, &(uint32_t){0}))
        token = token_misspelled(&sheet->tokens, name);
    intern(&sheet->name_tokens, (Slice){(const char *)&token, sizeof token});
}

void sheet_open(Sheet *sheet, const Question *question, Transcript *transcript) {
    const Conventions *conventions = &question->conventions;
    *sheet = (Sheet){.question = question,
                     .conventions = conventions,
                     .transcript = transcript,
                     .line_count = transcript->line_count,
                     .is_exact = true,
                     .settled = allocate(transcript->line_count, sizeof *sheet->settled)};
    sheet->cells.items = grow(NULL, &sheet->cells.capacity, 1, sizeof(Token));
    // Small tokens index tables, so one huge number must not cost a judge more than its text.
    tokens_init(&sheet->tokens, question->strict ? transcript->length : UINT32_MAX);
    sheet->tokens.has_nul = transcript->has_nul;
    const Slice mark = slice_trim(slice_of(given_or(conventions->hole_mark, HOLE_MARK_DEFAULT)));
    sheet->hole_mark = token_of(&sheet->tokens, mark);
    // What the user's own words hold does not part fields.
    char kept[UINT8_MAX + 1] = "";
    snprintf(kept, sizeof kept, "%s", mark.start);
    for (uint32_t i = 0; conventions->names != NULL && i < conventions->names->count; i++)
        add_name(sheet, interned(conventions->names, i), kept);
    separators_init(&sheet->separators, "[]", "|", kept);
}

void sheet_release(Sheet *sheet) {
    tokens_release(&sheet->tokens);
    interner_release(&sheet->name_tokens);
    free(sheet->settled);
    free(sheet->parts);
    for (size_t i = 0; i < sheet->copies.count; i++)
        free(sheet->copies.items[i]);
    free(sheet->copies.items);
    free(sheet->cells.items);
    free(sheet->grid_rows.items);
}

void sheet_relax(Sheet *sheet) {
    sheet->is_exact = false;
    sheet->cells.count = sheet->grid_rows.count = 0;
    transcript_clean(sheet->transcript, sheet->conventions, sheet->settled);
}

void sheet_keep_part(Sheet *sheet, uint32_t line, Slice part) {
    const Slice whole = sheet_whole_line(sheet, line);
    if (sheet->parts == NULL)
        sheet->parts = allocate(sheet->line_count, sizeof *sheet->parts);
    if (part.start + part.length == whole.start + whole.length) {
        sheet->parts[line] = (LinePart){.dropped = (uint32_t)(whole.length - part.length)};
        return;
    }
    char *copy = memcpy(allocate(part.length + 1, 1), part.start, part.length);
    APPEND(&sheet->copies, copy);
    sheet->parts[line] = (LinePart){.copy = copy, .copy_length = (uint32_t)part.length};
}

bool sheet_name(const Sheet *sheet, Token label, uint32_t *position) {
    return interner_find(&sheet->name_tokens, (Slice){(const char *)&label, sizeof label},
                         position);
}

Token sheet_name_token(const Sheet *sheet, uint32_t position) {
    Token token = 0;
    memcpy(&token, interned(&sheet->name_tokens, position).start, sizeof token);
    return token;
}

bool sheet_number(const Sheet *sheet, Token label, uint64_t *number) {
    uint32_t position = 0;
    if (sheet->name_tokens.count == 0)
        return token_value(&sheet->tokens, label, number);
    const bool is_name = sheet_name(sheet, label, &position);
    *number = position + (sheet->conventions->show == ATTRIBUTE_ID ? sheet->conventions->first : 1);
    return is_name;
}

uint32_t sheet_next_text(const Sheet *sheet, uint32_t line) {
    while (line < sheet->line_count && slice_is_blank(sheet_line(sheet, line)))
        line++;
    return line;
}

Grid grid_begin(const Sheet *sheet, size_t labels_at, uint64_t cols) {
    return (Grid){.cols = (uint32_t)cols,
                  .labels_at = (uint32_t)labels_at,
                  .rows_at = (uint32_t)sheet->grid_rows.count};
}

void grid_add_row(Sheet *sheet, Grid *grid, GridRow row) {
    APPEND(&sheet->grid_rows, row);
    if (grid->rows++ == 0)
        grid->first_line = row.line;
    grid->last_line = row.line;
}

Grid grid_band(const Sheet *sheet, const Grid *grid, uint32_t top, uint32_t rows) {
    Grid part = *grid;
    part.rows = rows;
    part.labels_at += top * grid->cols;
    part.rows_at += top;
    part.first_line = grid_row(sheet, &part, 0).line;
    if (top + rows < grid->rows)
        part.last_line = grid_row(sheet, &part, rows - 1).line;
    return part;
}

Cell grid_cell(const Grid *grid, uint32_t position) {
    assert(grid->cols > 0);
    return (Cell){position / grid->cols, position % grid->cols};
}
