// Groups rows into blocks: a block starts at a likely row, and grows while takes_next_row allows.
#include "read/rows.h"

enum { FLUSH_LENGTH_MIN = 6 }; // three fields of two

typedef struct {
    const Rows *rows;
    size_t first, end;
    uint32_t width; // in labels
    bool has_tiles;
} GrowingBlock;

static const Row *row_at(const Rows *rows, size_t index) {
    return index < rows->count ? &rows->items[index] : NULL;
}

static bool is_wide_plain_row(const Row *row) {
    return row != NULL && is_plain(row) && row->count >= 2;
}

// A row of a tiling may count by chance, but then a tile links it to another. And above rows that
// count on from it, as the ids of single cells do, it is one of them.
static bool is_header(const Rows *rows, size_t index) {
    const Row *row = &rows->items[index];
    const Row *next = row_at(rows, index + 1);
    if (next == NULL || row->filled <= 2)
        return false;
    // It may have a corner that the row below lacks.
    const bool fits_next = row->filled <= next->count + 1 && next->non_labels <= 2;
    if (!fits_next || !counts_columns(rows, row))
        return false;
    const bool counts_on =
        next->pairs == 0 && row_cells(rows, next)[0] == row_cells(rows, row)[row->count - 1] + 1;
    const bool is_linked = rows_are_linked(rows, index) || (index > 0 && row[-1].non_labels <= 1 &&
                                                            rows_are_linked(rows, index - 1));
    return !counts_on && !is_linked;
}

// A board has one hole, whose mark may be any word. So more non-labels than that are prose,
// unless a row was printed twice.
static bool may_be_neighbors(const Rows *rows, size_t index) {
    const Row *row = &rows->items[index];
    if (index + 1 == rows->count || row[1].is_first || row->is_log)
        return false;
    const bool is_repeated =
        row[1].count == row->count &&
        memcmp(row_cells(rows, row), row_cells(rows, row + 1), row->count * sizeof(Token)) == 0;
    if (row->non_labels == 1 && row->pairs > 0 && is_wide(row->count) && is_repeated)
        return true;
    const uint32_t non_labels = (uint32_t)row->non_labels + row[1].non_labels;
    if (non_labels <= 1)
        return same_width(row, row + 1) || !(row->has_keyword || row[1].has_keyword);
    return non_labels == 2 && row->non_labels != 1 && same_width(row, row + 1);
}

static bool continues_into_next(const Rows *rows, size_t index) {
    return may_be_neighbors(rows, index) && rows_continue(rows, index);
}

// Where fields touch, rows are as wide in characters and not in words:
//     1312141418
//      5 5 6-1 9
static bool are_flush(const Rows *rows, const Row *row, const Row *other) {
    if (other == NULL || distance_u64(other->line, row->line) != 1)
        return false;
    const Slice line = sheet_line(rows->sheet, row->line);
    return line.length == sheet_line(rows->sheet, other->line).length &&
           line.length >= FLUSH_LENGTH_MIN && strspn(line.start, "0123456789 -") == line.length;
}

bool is_run_together(const Rows *rows, const Row *lone_row, const Row *spaced_row) {
    const Slice spaced = sheet_line(rows->sheet, spaced_row->line);
    return are_flush(rows, spaced_row, lone_row) && !slice_ends_with(spaced, " ") &&
           spaced.length % max_u64(spaced_row->filled, 1) == 0;
}

static bool can_start(const Rows *rows, size_t index) {
    const Row *row = &rows->items[index];
    if (row->count < 2)
        return is_plain(row) && is_wide_plain_row(row_at(rows, index + 1)) &&
               are_flush(rows, row, row + 1);
    const bool is_plain_row = is_plain(row) && (row->filled >= 2 || row->keeps_blanks);
    const bool is_row =
        is_plain_row || (continues_into_next(rows, index) && row->count <= row[1].count + 1);
    return is_row && !is_header(rows, index);
}

static bool lacks_rows(const GrowingBlock *block) {
    const Board *board = board_of_size(block->rows->sheet->question, 0, block->width);
    return block->end - block->first < (board != NULL ? board->rows : block->width);
}

// How many rows of this width follow each other closely, from `index` on.
static size_t close_rows(const Rows *rows, size_t index) {
    const Row *top = &rows->items[index];
    size_t count = 1;
    while (is_wide_plain_row(row_at(rows, index + count)) && same_width(top, top + count) &&
           top[count].gap < top->gap)
        count++;
    return count;
}

// Whether that many more rows are just those that the block lacks, to be a board that was asked for
// or else a square. Two boards that were each asked for stay two.
static bool completes_board(const GrowingBlock *block, size_t following) {
    const Question *question = block->rows->sheet->question;
    const size_t height = block->end - block->first;
    if (question->board_count == 0)
        return height + following == block->width;
    return board_of_size(question, height + following, block->width) != NULL &&
           board_of_size(question, height, block->width) == NULL &&
           board_of_size(question, following, block->width) == NULL;
}

// A wider gap ends the block, unless the rows after it complete a board.
static bool is_set_off(const GrowingBlock *block) {
    const Row *next = &block->rows->items[block->end];
    const size_t height = block->end - block->first;
    if (next->gap == 0 || (height > 1 && next->gap <= next[-1].gap))
        return false;
    const size_t following = close_rows(block->rows, block->end);
    if (!same_width(next, next - 1))
        return true;
    return (height > 1 || following > 1) && !completes_board(block, following);
}

// "5" under a grid may count its tiles, its cells or its side, or be the next case's size.
static bool is_stray_cell(const GrowingBlock *block) {
    const Rows *rows = block->rows;
    const Row *row = &rows->items[block->end];
    const Token *cell = row_cells(rows, row);
    const uint64_t height = block->end - block->first;
    const uint64_t cells = height * block->width;
    while (*cell == TOKEN_EMPTY)
        cell++;
    if (height > 1 && lacks_rows(block) && cells % TILE_CELLS != 1) // they are no board yet
        return true;
    const Row *after = row_at(rows, block->end + 1);
    if (height == 1)
        return is_wide_plain_row(after) && same_width(after, row - 1) && row[-1].pairs > 0 &&
               is_wide(block->width);
    const bool is_complete = block->width > 2 && !lacks_rows(block);
    // A row of one label all through, such as "0 0 0 0", ends an empty board.
    const bool is_below_empty_board = block->width > 2 && row[-1].pairs + 1 == block->width;
    if (is_complete || is_below_empty_board || row->gap > 0 || (after != NULL && is_plain(after)))
        return false;
    const Form form = token_form(&rows->sheet->tokens, *cell);
    if (form != FORM_INTEGER)
        return form ==
               token_form(&rows->sheet->tokens, row_cells(rows, row - 1)[row[-1].count / 2]);
    const bool counts_tiles = *cell == cells / TILE_CELLS;
    const bool counts_cells = *cell == cells || *cell + UINT64_C(1) == cells; // less the hole
    const bool is_side = *cell == height || *cell == block->width;
    return !counts_tiles && !counts_cells && !is_side;
}

// "oops 6 7 7" is a row, but "Tiles: 1 2 3", "Case 2" and a log line between two boards are not.
static bool is_row_with_non_label(const GrowingBlock *block) {
    const Rows *rows = block->rows;
    const Row *row = &rows->items[block->end];
    const bool has_one_odd_word = row->non_labels <= 1 && !row->has_keyword && row->filled > 2;
    const bool is_like_above =
        row[-1].non_labels == 0 && same_width(row, row - 1) && has_labels_like(rows, row, row - 1);
    if (!has_one_odd_word || !is_like_above)
        return false;
    for (uint32_t i = 0; i < row->count; i++) {
        const Form form = token_form(&rows->sheet->tokens, row_cells(rows, row)[i]);
        if ((form == FORM_PROMPT || form == FORM_OPERATOR) &&
            is_non_label(rows, row_cells(rows, row)[i]))
            return false;
    }
    return lacks_rows(block) || !is_wide_plain_row(row_at(rows, block->end + 1));
}

// Rows of another width start a block of their own where they can: the input or a log, then a
// board. Otherwise they are ragged rows of this one.
static bool is_ragged_row(const GrowingBlock *block) {
    const Rows *rows = block->rows;
    const Row *next = &rows->items[block->end];
    const Row *after = row_at(rows, block->end + 1);
    if (block->has_tiles && lacks_rows(block))
        return true;
    if (block->end - block->first == 1)
        return is_wide(block->width) && next[-1].pairs > 0 && is_wide_plain_row(after) &&
               same_width(after, next - 1);
    if (!block->has_tiles && !lacks_rows(block))
        return false;
    if (after != NULL && after->is_first)
        return true;
    const bool is_last_row = !is_wide_plain_row(after) || after->gap > next->gap;
    if (after == NULL || lacks_rows(block))
        return is_last_row || same_width(after, &rows->items[block->first]);
    const bool starts_block = same_width(next, after) && after->gap <= next->gap &&
                              (is_plain(after) || continues_into_next(rows, block->end));
    return is_last_row && !starts_block;
}

static bool repeats_row_above(const Rows *rows, size_t index) {
    const Token *cells = row_cells(rows, &rows->items[index]);
    const Token *above = row_cells(rows, &rows->items[index - 1]);
    if (cells[0] != above[0])
        return false;
    if (rows_continue(rows, index - 1))
        return true;
    return rows->items[index].count > 1 && cells[1] == above[1];
}

static bool takes_next_row(const GrowingBlock *block) {
    const Rows *rows = block->rows;
    const Row *next = row_at(rows, block->end);
    if (next == NULL || next->count == 0 || next->is_first)
        return false;
    if (may_be_neighbors(rows, block->end - 1) && rows_are_linked(rows, block->end - 1))
        return true;
    if (is_set_off(block) || is_header(rows, block->end))
        return false;
    // A row printed twice has the hole's mark twice.
    if (block->has_tiles && next->non_labels == 1 && repeats_row_above(rows, block->end))
        return true;
    const bool is_under_like_row = same_width(next, next - 1) && next[-1].non_labels == 0;
    if (!is_plain(next))
        return continues_into_next(rows, block->end - 1) || is_row_with_non_label(block) ||
               (is_under_like_row && continues_into_next(rows, block->end));
    if (are_flush(rows, next - 1, next) && is_wide(next->filled + next[-1].filled))
        return true;
    if (same_width(next, next - 1))
        return !next->is_altered || next->count == next[-1].count ||
               (block->has_tiles && lacks_rows(block));
    return next->filled == 1 ? is_stray_cell(block) : is_ragged_row(block);
}

bool next_block(const Rows *rows, Block *block) {
    size_t first = block->end;
    while (first < rows->count && !can_start(rows, first))
        first++;
    if (first == rows->count)
        return false;
    const Row *top = &rows->items[first];
    GrowingBlock growth = {rows, first, first + 1, top->keeps_blanks ? top->count : top->filled,
                           false};
    for (; takes_next_row(&growth); growth.end++) {
        if (growth.end == first + 1)
            growth.width = (uint32_t)max_u64(growth.width, top[1].filled);
        growth.has_tiles = growth.has_tiles || rows_are_linked(rows, growth.end - 1);
    }
    *block = (Block){first, growth.end};
    return true;
}

// How many labels end the line: "Hole: 1 1 2 X 3" has 4, besides one other mark. With two
// different words among them, as in "Placing tile 4 at 1 1", only those after both count.
static uint32_t labels_on(const Rows *rows, const Row *row, uint64_t label_forms) {
    Token mark = TOKEN_EMPTY;
    uint32_t labels = 0;
    uint32_t after_mark = 0;
    for (uint32_t end = row->count; end > 0; end--) {
        const Token cell = row_cells(rows, row)[end - 1];
        const Form form = token_form(&rows->sheet->tokens, cell);
        if (form == FORM_PROMPT)
            break;
        if (cell == TOKEN_EMPTY || has_bit(label_forms, form)) {
            if (cell != TOKEN_EMPTY)
                labels++;
            after_mark = mark == TOKEN_EMPTY ? labels : after_mark;
        } else if (mark != TOKEN_EMPTY && mark != cell) {
            return after_mark;
        } else {
            mark = cell;
        }
    }
    return labels;
}

// A line that touches a grid is one of its rows if it is as full as one, unless it is a header or a
// log. A few labels may be the input, but not between two rows of one width.
static bool could_be_row(const Rows *rows, const Row *row, const Row *neighbor, const Grid *grid) {
    const size_t index = (size_t)(row - rows->items);
    const bool has_next = index + 1 < rows->count;
    if (row->count == 0 || row->is_log || (has_next && row[1].is_log))
        return false;
    const uint32_t labels = labels_on(rows, row, forms_in(rows, neighbor));
    // After a prompt, "0 1 2 3" is a header too.
    const bool may_be_header = row->non_labels > 1 && row->pairs == 0 &&
                               row_cells(rows, row)[row->count - 1] <= grid->cols;
    const bool is_lone_field = row > neighbor && row->filled == 1;
    const bool is_as_long =
        is_lone_field ? is_run_together(rows, row, row - 1) : are_flush(rows, row, neighbor);
    const bool is_as_full = is_as_long || labels >= min_u64(ECHO_NUMBERS_MAX, grid->cols);
    if (is_as_full && !may_be_header && !is_header(rows, index))
        return true;
    const bool is_between_rows = index > 0 && has_next && row[-1].pairs > 0 && row[1].pairs > 0;
    const bool is_prose = labels == 0 || row->has_keyword;
    const bool splits_board =
        is_between_rows && row->gap == row[1].gap && same_width(row - 1, row + 1);
    const bool may_give_size = row_cells(rows, row)[0] == grid->rows;
    return splits_board && !is_prose && !row[-1].is_log && !may_give_size;
}

Block block_with_neighbor(const Rows *rows, Block block, size_t unclaimed, const Grid *grid) {
    const Row *top = &rows->items[block.first];
    const Row *below = row_at(rows, block.end);
    if (block.first > unclaimed && top->gap <= top[1].gap && could_be_row(rows, top - 1, top, grid))
        block.first--;
    else if (below != NULL && below->gap <= top[1].gap && !below->is_first &&
             could_be_row(rows, below, below - 1, grid))
        block.end++;
    return block;
}

Block block_above_lone_field(const Rows *rows, Block block) {
    for (size_t index = block.first + 2; index < block.end; index++) {
        const Row *row = &rows->items[index];
        if (row->filled == 1 && !row->keeps_blanks && !is_run_together(rows, row, row - 1))
            return (Block){block.first, index};
    }
    return block;
}

// A spreadsheet's empty line is ",,,".
static uint32_t empty_lines_below(const Rows *rows, const Row *row) {
    uint32_t count = 0;
    for (uint32_t line = row->last_line + 1; line < row[1].line; line++) {
        const Slice text = sheet_line(rows->sheet, line);
        if (strspn(text.start, " \t,;\"") == text.length)
            count++;
    }
    return count;
}

// One word among the labels may be the hole's mark, but not the word that opens "Size 3 4".
static bool is_line_of_labels(const Rows *rows, const Row *row) {
    if (row->non_labels == 0)
        return row->filled >= 2;
    return row->non_labels == 1 && row->filled > 2 &&
           !is_non_label(rows, row_cells(rows, row)[0]) &&
           !(forms_in(rows, row) & (1 << FORM_OPERATOR | 1 << FORM_PROMPT));
}

bool block_touches_labels(const Rows *rows, Block block) {
    const Row *top = &rows->items[block.first];
    const Row *below = row_at(rows, block.end);
    const uint32_t spacing = block.end - block.first > 1 ? empty_lines_below(rows, top) : 0;
    const bool touches_above = block.first > 0 && is_line_of_labels(rows, top - 1) &&
                               empty_lines_below(rows, top - 1) <= spacing;
    const bool touches_below = below != NULL && is_line_of_labels(rows, below) &&
                               empty_lines_below(rows, below - 1) <= spacing;
    return touches_above || touches_below;
}
