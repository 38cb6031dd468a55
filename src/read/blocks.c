#include "read/blocks.h"

#include <string.h>

#include "read/steps.h"

typedef struct {
    const Rows *rows;
    size_t first, end;
    uint32_t width;  // in labels
    uint8_t spacing; // the least gap between its rows
    bool has_tiles;
} Growth;

static const Row *row_at(const Rows *rows, size_t index) {
    return index < rows->count ? &rows->items[index] : NULL;
}

static bool is_wide_plain_row(const Row *row) {
    return row != NULL && is_plain(row) && row->count >= 2;
}

// A row of a tiling may count by chance, but then a tile links it to another.
static bool is_header(const Rows *rows, size_t index) {
    const Row *row = &rows->items[index];
    const Row *next = row_at(rows, index + 1);
    if (next == NULL || row->filled <= 2 || next->count + 1 < row->filled ||
        !counts_columns(rows, row) || rows_are_linked(rows, index) ||
        (index > 0 && rows_are_linked(rows, index - 1)))
        return false;
    // Above rows that count on from it, as a test pattern does, it is one of them.
    return next->strangers <= 2 &&
           (next->pairs > 0 ||
            row_cells(rows, next)[0] != row_cells(rows, row)[row->count - 1] + 1);
}

// A board has one hole, whose mark may be any word. So more strangers than that are prose,
// unless a row was printed twice.
static bool may_be_neighbors(const Rows *rows, size_t index) {
    const Row *row = &rows->items[index];
    if (index + 1 == rows->count || row[1].is_first)
        return false;
    if (row->strangers == 1 && row->pairs > 0 && row->count > TILE_CELLS &&
        row[1].count == row->count &&
        memcmp(row_cells(rows, row), row_cells(rows, row + 1), row->count * sizeof(Token)) == 0)
        return true;
    const uint32_t strangers = (uint32_t)row->strangers + row[1].strangers;
    return strangers <= 1 ? same_width(row, row + 1) || !(row->is_log || row[1].is_log)
                          : same_width(row, row + 1) &&
                                (row->strangers == 0 || row[1].strangers == 0) && strangers <= 2;
}

static bool continues_into_next(const Rows *rows, size_t index) {
    return may_be_neighbors(rows, index) && rows_continue(rows, index);
}

// Where fields touch, rows are as wide in characters and not in words: "1312141418" over " 5 5 6 1
// 9".
static bool are_flush(const Rows *rows, size_t index) {
    const Row *row = &rows->items[index];
    const size_t length = sheet_line(rows->sheet, row->line).length;
    return index + 1 < rows->count && is_plain(row) && is_plain(row + 1) && row[1].gap == 0 &&
           row[1].line == row->line + 1 && length >= 8 &&
           length == sheet_line(rows->sheet, row[1].line).length &&
           row->filled + row[1].filled > 3 && row_cells(rows, row)[0] != TOKEN_EMPTY;
}

// "1 1 HOLE 2" is a row even if its tiles are broken, where "Hole 2 2 3" is the input.
static bool is_top_row_with_stranger(const Rows *rows, size_t index) {
    const Row *row = &rows->items[index];
    return row->strangers == 1 && row->pairs > 0 && row->filled > TILE_CELLS &&
           !is_stranger(rows, row_cells(rows, row)[0]) && !row->is_log &&
           is_wide_plain_row(row_at(rows, index + 1)) && row[1].gap == 0 &&
           (same_width(row, row + 1) || row->filled == row[1].filled + 1);
}

static bool can_start(const Rows *rows, size_t index) {
    const Row *row = &rows->items[index];
    if ((row->count < 2 && !are_flush(rows, index)) || is_header(rows, index))
        return false;
    return (is_plain(row) && (row->filled >= 2 || row->keeps_blanks || row->count == 1)) ||
           (continues_into_next(rows, index) && row->count <= row[1].count + 1) ||
           is_top_row_with_stranger(rows, index);
}

static bool lacks_rows(const Growth *block) {
    const Board *board = block->rows->sheet->conventions->board;
    const bool is_asked = board != NULL && board->cols == block->width;
    return block->end - block->first < (is_asked ? board->rows : block->width);
}

// How many rows of this width follow each other closely, from `index` on, up to `most`.
static size_t close_rows(const Rows *rows, size_t index, size_t most) {
    const Row *top = &rows->items[index];
    size_t count = 1;
    while (count <= most && is_wide_plain_row(row_at(rows, index + count)) &&
           same_width(top, top + count) && top[count].gap < top->gap)
        count++;
    return count;
}

// A wider gap ends the block, unless the rows after it are just those that a square lacks.
static bool is_set_off(const Growth *block) {
    const Row *next = &block->rows->items[block->end];
    const size_t height = block->end - block->first;
    if (next->gap == 0 || (height > 1 && next->gap <= next[-1].gap))
        return false;
    const size_t following = close_rows(block->rows, block->end, block->width);
    if (!same_width(next, next - 1))
        return true;
    return (height > 1 || following > 1) && height + following != block->width;
}

// "5" under a grid may count its tiles, its cells or its side, or be the next case's size.
static bool is_stray_cell(const Growth *block) {
    const Rows *rows = block->rows;
    const Row *row = &rows->items[block->end];
    const Token *cell = row_cells(rows, row);
    const uint64_t height = block->end - block->first;
    const uint64_t cells = height * block->width;
    while (*cell == TOKEN_EMPTY)
        cell++;
    if (height > 1 && lacks_rows(block) && cells % TILE_CELLS != 1)
        return true;
    const Row *after = row_at(rows, block->end + 1);
    if (height == 1)
        return is_wide_plain_row(after) && same_width(after, row - 1) && row[-1].pairs > 0 &&
               block->width > TILE_CELLS;
    if (row->gap > 0 || (after != NULL && is_plain(after)) ||
        row[-1].pairs + 1 == block->width + (block->width == 2))
        return false;
    const Form form = token_form(&rows->sheet->tokens, *cell);
    if (form != FORM_INTEGER)
        return form ==
               token_form(&rows->sheet->tokens, row_cells(rows, row - 1)[row[-1].count / 2]);
    return *cell != cells / TILE_CELLS && *cell != cells && *cell != cells - 1 && *cell != height &&
           *cell != block->width;
}

// "oops 6 7 7" is a row, but "Tiles: 1 2 3", "Case 2" and a log line between two boards are not.
static bool is_row_with_stranger(const Growth *block) {
    const Rows *rows = block->rows;
    const Row *row = &rows->items[block->end];
    if (row->strangers > 1 || row->filled <= 2 || row->is_log || !same_width(row, row - 1) ||
        row[-1].strangers > 0)
        return false;
    for (uint32_t i = 0; i < row->count; i++) {
        const Form form = token_form(&rows->sheet->tokens, row_cells(rows, row)[i]);
        if ((form == FORM_PROMPT || form == FORM_OPERATOR) &&
            is_stranger(rows, row_cells(rows, row)[i]))
            return false;
    }
    return lacks_rows(block) || !is_wide_plain_row(row_at(rows, block->end + 1));
}

// Rows of another width start a block of their own where they can: the input or a log, then a
// board. Otherwise they are ragged rows of this one.
static bool is_ragged_row(const Growth *block) {
    const Rows *rows = block->rows;
    const Row *next = &rows->items[block->end];
    const Row *after = row_at(rows, block->end + 1);
    if (block->has_tiles && lacks_rows(block))
        return true;
    if (block->end - block->first == 1)
        return block->width > TILE_CELLS && next[-1].pairs > 0 && is_wide_plain_row(after) &&
               same_width(after, next - 1);
    if (!block->has_tiles && !lacks_rows(block))
        return false;
    if (after != NULL && after->is_first)
        return true;
    if (after == NULL || lacks_rows(block))
        return !is_wide_plain_row(after) || after->gap > next->gap ||
               same_width(after, &rows->items[block->first]);
    if (same_width(next, after) && (is_plain(after) || continues_into_next(rows, block->end)))
        return false;
    return !is_wide_plain_row(after) || after->gap > next->gap;
}

// Many a damaged board has sound rows that tile a strip, or a rectangle with no hole.
static bool may_be_fragment(const Growth *block) {
    const uint64_t height = block->end - block->first;
    return block->has_tiles && block->width > TILE_CELLS &&
           (height == 2 || height * block->width % TILE_CELLS == 0);
}

// "#BCCDEEF" and "Hole: 1 1 2 X 3" end in rows, though no tile proves it: labels and one mark, with
// a pair among them. "k = 3, hole = (2, 2)" does not, and "4 4 1 1" may be the input.
static bool ends_in_row(const Rows *rows, const Row *row, uint32_t width) {
    const uint32_t length = (uint32_t)min_u64(width, row->filled);
    if (row->pairs == 0 || length <= ECHO_NUMBERS_MAX || is_within_log(rows, row))
        return false;
    const Token *cell = row_cells(rows, row) + row->count;
    Token mark = TOKEN_EMPTY;
    for (uint32_t seen = 0; seen < length; seen += *cell != TOKEN_EMPTY) {
        if (*--cell == mark || !is_stranger(rows, *cell))
            continue;
        if (mark != TOKEN_EMPTY)
            return false;
        mark = *cell;
    }
    return true;
}

static bool takes_next_row(const Growth *block) {
    const Rows *rows = block->rows;
    const Row *next = row_at(rows, block->end);
    if (next == NULL || next->count == 0 || next->is_first)
        return false;
    if (next->line == next[-1].last_line && next->line > next[-1].line &&
        next->last_line > next->line) // they share a wall
        return true;
    if (may_be_neighbors(rows, block->end - 1) && rows_are_linked(rows, block->end - 1))
        return true;
    if (is_set_off(block) || is_header(rows, block->end))
        return false;
    // A row printed twice has the hole's mark twice.
    if (block->has_tiles && next->strangers == 1 &&
        row_cells(rows, next)[0] == row_cells(rows, next - 1)[0] &&
        (rows_continue(rows, block->end - 1) ||
         (next->count > 1 && row_cells(rows, next)[1] == row_cells(rows, next - 1)[1])))
        return true;
    if (may_be_fragment(block) && same_width(next, next - 1) &&
        ends_in_row(rows, next, block->width))
        return true;
    if (!is_plain(next))
        return continues_into_next(rows, block->end - 1) || is_row_with_stranger(block) ||
               (same_width(next, next - 1) && next[-1].strangers == 0 &&
                continues_into_next(rows, block->end));
    if (are_flush(rows, block->end - 1))
        return true;
    if (same_width(next, next - 1))
        return !next->is_altered || next->count == next[-1].count ||
               (block->has_tiles && lacks_rows(block));
    return next->filled == 1 ? is_stray_cell(block) : is_ragged_row(block);
}

// A ragged first row: "9 2 2 3 3" above the other three rows of a 4x4 board, or "1 1 2 2 9" above
// any rows that could pass for a rectangle with no hole.
static bool takes_row_above(const Growth *block) {
    const Row *top = &block->rows->items[block->first];
    const uint64_t height = block->end - block->first;
    const bool may_lack_hole =
        height * block->width % TILE_CELLS == 0 && block->width > TILE_CELLS && top[-1].pairs > 0;
    return top->gap <= block->spacing && !top->is_first && height > 1 &&
           (height + 1 == block->width || may_lack_hole) && top[-1].filled + 1 >= block->width;
}

// "4 4" between two rows of one width was cut short, unless it is the size of the board below.
static bool is_cut_short(const Growth *below) {
    const Row *row = &below->rows->items[below->first - 1];
    if (below->first < 2 || !is_plain(row) || row->gap > below->spacing || row[-1].pairs == 0 ||
        !same_width(row - 1, row + 1))
        return false;
    const Token *cells = row_cells(below->rows, row);
    return row->count >= 2 && (cells[0] != below->end - below->first || cells[1] != below->width);
}

// Whether the block is what is left below a damaged row, which then belongs to it.
static bool is_broken_off(const Growth *block) {
    const Row *top = &block->rows->items[block->first];
    return may_be_fragment(block) && top->gap <= block->spacing && !top->is_first &&
           (ends_in_row(block->rows, top - 1, block->width) || is_cut_short(block));
}

static Growth grow_from(const Rows *rows, size_t first) {
    const Row *top = &rows->items[first];
    Growth block = {rows,      first, first + 1, top->keeps_blanks ? top->count : top->filled,
                    UINT8_MAX, false};
    for (; takes_next_row(&block); block.end++) {
        const Row *row = &rows->items[block.end];
        block.spacing = (uint8_t)min_u64(block.spacing, row->gap);
        if (block.end == first + 1)
            block.width = (uint32_t)max_u64(block.width, row->filled);
        block.has_tiles = block.has_tiles || rows_are_linked(rows, block.end - 1);
    }
    return block;
}

bool next_block(const Rows *rows, Block *block) {
    const size_t unclaimed = block->end;
    size_t first = unclaimed;
    while (first < rows->count && !can_start(rows, first))
        first++;
    if (first == rows->count)
        return false;
    const bool touches =
        first == unclaimed && block->end - block->first > 1 && rows->items[first].gap == 0;
    const Growth grown = grow_from(rows, first);
    *block = (Block){first, grown.end, touches};
    if (first > unclaimed && is_broken_off(&grown))
        block->first--;
    // "Case 1" may make a tile by chance with the row below it.
    const size_t last = block->end - 1;
    const bool is_lone = last == first || (last == first + 1 &&
                                           !same_width(&rows->items[first], &rows->items[last]));
    if (is_lone && block->end < rows->count && can_start(rows, block->end)) {
        const Growth below = grow_from(rows, block->end);
        if ((last == first && takes_row_above(&below)) || is_broken_off(&below))
            *block = (Block){last, below.end, touches};
    }
    return true;
}
