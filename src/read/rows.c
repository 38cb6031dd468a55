#include "read/rows.h"

#include <stdlib.h>
#include <string.h>

#include "read/gaps.h"

enum { WORDS_MAX = STORED_CELLS_MAX + (1 << 16) }; // the largest grid, and prose round it

void rows_add(Rows *rows, uint32_t line, uint32_t last_line, size_t start) {
    const Row row = {.line = line,
                     .last_line = last_line,
                     .start = (uint32_t)start,
                     .count = (uint32_t)(rows->sheet->cells.count - start)};
    APPEND(rows, row);
}

bool is_stranger(const Rows *rows, Token token) {
    return !(rows->label_forms >> token_form(&rows->sheet->tokens, token) & 1) &&
           token != rows->sheet->hole_mark && token != TOKEN_UNMARKED_HOLE &&
           !sheet_name(rows->sheet, token, &(uint32_t){0});
}

void rows_survey(const Rows *rows, Row *row) {
    const Token *cells = row_cells(rows, row);
    const bool knows_integers = rows->label_forms >> FORM_INTEGER & 1;
    uint32_t filled = 0;
    uint32_t pairs = 0;
    uint32_t strangers = 0;
    Token previous = TOKEN_EMPTY;
    for (uint32_t i = 0; i < row->count; i++) {
        if (cells[i] == TOKEN_EMPTY)
            continue;
        filled++;
        pairs += cells[i] == previous;
        strangers += !(cells[i] < TOKEN_INTERNED && knows_integers) && is_stranger(rows, cells[i]);
        previous = cells[i];
    }
    row->filled = filled;
    row->pairs = pairs;
    row->strangers = (uint8_t)min_u64(strangers, UINT8_MAX);
}

// `row` may be NULL, and `col` may have wrapped below zero.
static bool holds(const Rows *rows, const Row *row, uint32_t col, Token label) {
    return row != NULL && col < row->count && row_cells(rows, row)[col] == label;
}

// Four rows in a line, either way up: the tile's pair is in the second and its foot in the third.
//     . . . .
//     . 7 7 .
//     . . 7 .
//     . . . .
static bool is_tile(const Rows *rows, const Row *const four[4], uint32_t col) {
    const Token label = row_cells(rows, four[1])[col];
    if (label == TOKEN_EMPTY || !holds(rows, four[1], col + 1, label))
        return false;
    const uint32_t foot = holds(rows, four[2], col, label) ? col : col + 1;
    return holds(rows, four[2], foot, label) && !holds(rows, four[2], foot - 1, label) &&
           !holds(rows, four[2], foot + 1, label) && !holds(rows, four[3], foot, label) &&
           !holds(rows, four[1], col - 1, label) && !holds(rows, four[1], col + 2, label) &&
           !holds(rows, four[0], col, label) && !holds(rows, four[0], col + 1, label);
}

static bool is_alike(const Row *row, const Row *neighbor) {
    // "Case 1" is as wide as a 2x2 board.
    return same_width(row, neighbor) &&
           row->strangers <=
               neighbor->strangers + (row->filled > 2 || (row > neighbor && !row->is_log));
}

// Whether a tile lies in the row at `index` and the next. With `forms`, adds the forms of all.
static bool find_tiles(const Rows *rows, size_t index, uint64_t *forms) {
    const Row *upper = &rows->items[index];
    const Row *lower = upper + 1;
    // A row that is set further off belongs to another board, unless it is the better match.
    const uint8_t reach = same_width(upper, lower) && upper->strangers + lower->strangers == 0
                              ? lower->gap
                              : UINT8_MAX;
    const Row *above =
        index > 0 && upper->gap <= reach && !upper->is_first && is_alike(upper - 1, upper)
            ? upper - 1
            : NULL;
    const Row *below =
        index + 2 < rows->count && lower[1].gap <= reach && is_alike(lower + 1, lower) ? lower + 1
                                                                                       : NULL;
    const Row *const ways[2][4] = {{above, upper, lower, below}, {below, lower, upper, above}};
    for (size_t way = 0; way < 2; way++) {
        const Token *cells = row_cells(rows, ways[way][1]);
        for (uint32_t col = 0; col + 1 < ways[way][1]->count; col++) {
            const uint64_t form = UINT64_C(1) << token_form(&rows->sheet->tokens, cells[col]);
            if (forms == NULL && is_tile(rows, ways[way], col))
                return true;
            if (forms != NULL && !(*forms & form) && is_tile(rows, ways[way], col))
                *forms |= form;
        }
    }
    return false;
}

bool rows_are_linked(const Rows *rows, size_t index) {
    return index + 1 < rows->count && find_tiles(rows, index, NULL);
}

bool rows_continue(const Rows *rows, size_t index) {
    const Row *upper = &rows->items[index];
    if (index + 1 == rows->count)
        return false;
    uint32_t repeats = 0;
    for (uint32_t col = 0; col < upper->count; col++)
        repeats += row_cells(rows, upper)[col] != TOKEN_EMPTY &&
                   holds(rows, upper + 1, col, row_cells(rows, upper)[col]);
    const uint32_t width = (uint32_t)min_u64(upper->filled, upper[1].filled);
    const Row *bare = upper->strangers == 0 ? upper : upper + 1;
    const bool is_filler = bare->pairs > 0 && (row_cells(rows, bare)[0] == 0 ||
                                               token_is_blank(row_cells(rows, bare)[0]));
    return (2 * repeats + (is_filler && width == 2) > width &&
            (same_width(upper, upper + 1) || (width > TILE_CELLS && upper[1].filled == width))) ||
           rows_are_linked(rows, index);
}

bool is_within_log(const Rows *rows, const Row *row) {
    return row->is_log && row > rows->items && row[-1].is_log &&
           row_cells(rows, row - 1)[0] == row_cells(rows, row)[0];
}

bool could_be_echo(const Token *cells, uint32_t count, uint32_t side) {
    uint32_t numbers = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (cells[i] > side && cells[i] != TOKEN_EMPTY)
            return false;
        numbers += cells[i] != TOKEN_EMPTY;
    }
    return numbers <= ECHO_NUMBERS_MAX;
}

// Numbers and single characters are labels on sight, where they stand apart. Any other form must
// earn that, by making a tile or by filling a row: "null null 0 null".
static void learn_labels(Rows *rows) {
    const uint64_t on_sight = (UINT64_C(1) << FORM_FRACTION) - 1;
    rows->label_forms = rows->field_width == 1 ? 1 << FORM_BLANK : on_sight;
    for (size_t i = 0; i < rows->count; i++) {
        Row *row = &rows->items[i];
        rows_survey(rows, row);
        if (row->strangers >= 3 && row->pairs + 3 >= row->filled && 2 * row->pairs > row->filled)
            rows->label_forms |= UINT64_C(1) << token_form(&rows->sheet->tokens,
                                                           row_cells(rows, row)[row->count / 2]);
        if (i > 0 && row->strangers > 0 && same_width(row - 1, row))
            find_tiles(rows, i - 1, &rows->label_forms);
    }
    for (size_t i = 0; i < rows->count; i++)
        if (rows->items[i].strangers > 0)
            rows_survey(rows, &rows->items[i]);
}

static void find_logs(const Rows *rows) {
    uint8_t *starts = allocate(rows->sheet->tokens.texts.count, sizeof *starts);
    for (int pass = 0; pass < 2; pass++) {
        for (Row *row = rows->items; row < rows->items + rows->count; row++) {
            const Token first = row->strangers > 0 ? row_cells(rows, row)[0] : 0;
            if (first < TOKEN_INTERNED || !is_stranger(rows, first))
                continue;
            row->is_log = starts[first - TOKEN_INTERNED] > 1;
            if (pass == 0 && !row->is_log)
                starts[first - TOKEN_INTERNED]++;
        }
    }
    free(starts);
}

static uint64_t count_words(const Sheet *sheet, size_t start) {
    uint64_t words = 0;
    for (size_t i = start; i < sheet->cells.count; i++)
        words += sheet->cells.items[i] != TOKEN_EMPTY;
    return words;
}

bool rows_read(Rows *rows) {
    Sheet *sheet = rows->sheet;
    const size_t start = sheet->cells.count;
    rows->count = 0;
    uint8_t gap = 0;
    for (uint32_t line = 0; line < sheet->transcript.line_count;) {
        const size_t first = rows->count;
        const Slice text = sheet_line(sheet, line);
        if (sheet->settled[line] && (line == 0 || !sheet->settled[line - 1]))
            rows_add(rows, line, line, sheet->cells.count);
        if (sheet->settled[line] || text.start[strspn(text.start, " ")] == '\0')
            line++;
        else
            line += rows->dialect(rows, line, text);
        if (rows->count > first)
            rows->items[first].gap = gap;
        gap = rows->count > first ? 0 : (uint8_t)min_u64(gap + 1U, UINT8_MAX);
        if (sheet->cells.count - start > 2 * (size_t)WORDS_MAX)
            return false;
    }
    if (sheet->cells.count - start > WORDS_MAX && count_words(sheet, start) > WORDS_MAX)
        return false;
    if (rows->count == 0)
        return true;
    turn_rules_into_gaps(rows);
    learn_labels(rows);
    find_logs(rows);
    turn_blanks_into_gaps(rows);
    return true;
}
