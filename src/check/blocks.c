#include "check/blocks.h"

#include "check/traits.h"
#include "util/memory.h"
#include "util/number.h"

enum { ECHO_NUMBERS_MAX = 3 }; // a size and a hole

static size_t height(Block block) {
    return block.end - block.first;
}

// The second row has a say, in case the first has an empty hole or is a line of counts.
static size_t width(const Sheet *sheet, Block block) {
    const Line *top = &sheet->lines[block.first];
    return height(block) > 1 ? (size_t)max_u64(top[0].filled, top[1].filled) : top->filled;
}

static bool has_tileable_area(const Sheet *sheet, Block block) {
    return height(block) > 1 && height(block) * width(sheet, block) % TILE_CELLS == 1;
}

static bool is_uniform(const Sheet *sheet, Block block) {
    const Line *top = &sheet->lines[block.first];
    const Token *value = NULL;
    for (const Line *line = top; line < sheet->lines + block.end; line++) {
        if (line->filled != top->filled)
            return false;
        for (const Token *cell = cells_of(sheet, line); cell < cells_of(sheet, line) + line->slots;
             cell++) {
            if (*cell == TOKEN_EMPTY && !line->keeps_empty_cells)
                continue;
            if (value != NULL && *cell != *value)
                return false;
            value = cell;
        }
    }
    return true;
}

static bool is_sizable_square(const Sheet *sheet, Block block) {
    return height(block) > 2 && height(block) == width(sheet, block);
}

// Whether the line at `index` can carry on the grid above it.
static bool follows_on(const Sheet *sheet, size_t index) {
    if (index >= sheet->line_count)
        return false;
    const Line *line = &sheet->lines[index];
    return line->kind == LINE_ROW && !line->follows_prompt &&
           (line[-1].kind != LINE_ROW || line->by_character == line[-1].by_character);
}

// Whether a tile that is unfinished in the block's last row goes on in the next line.
static bool tile_crosses_end(const Sheet *sheet, Block block) {
    const Row above = row_of(sheet, &sheet->lines[block.end - 2]);
    const Row last = row_of(sheet, &sheet->lines[block.end - 1]);
    const Row next = row_of(sheet, &sheet->lines[block.end]);
    for (uint32_t col = 0; col < last.count && col < next.count; col++)
        if (!is_in_tile(last, above, col) && is_in_tile(last, next, col))
            return true;
    return false;
}

// As many lines as the first has labels, with something to set them off from what follows.
// Whatever is odd inside such a square is best reported as a fault of one grid.
static bool is_set_off_square(const Sheet *sheet, Block block) {
    if (block.end > sheet->line_count || !follows_on(sheet, block.end - 1) ||
        !same_width(&sheet->lines[block.first], &sheet->lines[block.end - 1]))
        return false;
    uint32_t spacing = UINT32_MAX;
    for (size_t i = block.first + 1; i < block.end; i++) {
        if (sheet->lines[i].kind != LINE_COUNT && !follows_on(sheet, i))
            return false;
        spacing = (uint32_t)min_u64(spacing, sheet->lines[i].gap);
    }

    return !follows_on(sheet, block.end) || sheet->lines[block.end].gap > spacing ||
           (is_sizable_square(sheet, block) && is_uniform(sheet, block));
}

static bool goes_on_after_gap(const Sheet *sheet, Block block) {
    const Line *next = &sheet->lines[block.end];
    const bool as_wide = same_width(next, next - 1);
    if (height(block) == 1)
        return as_wide || !follows_on(sheet, block.end + 1) || next->gap <= next[1].gap;
    if (as_wide && tile_crosses_end(sheet, block))
        return true;
    const size_t side = width(sheet, block);
    if (next->gap > sheet->lines[block.first + 1].gap)
        return as_wide && height(block) < side && !has_tileable_area(sheet, block);
    // Every row is set off alike, so only a second square tells that the first has ended.
    const size_t rows_to_follow = as_wide ? side : 2;
    return height(block) != side || (as_wide && side == 2) ||
           !follows_on(sheet, block.end + rows_to_follow - 1);
}

// A lone number next to a grid is a count, unless the grid lacks a row.
static bool needs_count_as_row(const Sheet *sheet, Block block, size_t index) {
    return index < sheet->line_count && sheet->lines[index].kind == LINE_COUNT &&
           height(block) > 1 && height(block) < width(sheet, block) &&
           !has_tileable_area(sheet, block);
}

// A last number right below a grid is a short row, unless it counts something about that grid.
static bool ends_in_stray_number(const Sheet *sheet, Block block) {
    const Line *line = &sheet->lines[block.end];
    const Line *const end = sheet->lines + sheet->line_count;
    uint64_t number = 0;
    if (height(block) < 2 || line == end || line->kind != LINE_COUNT || line->gap > 0 ||
        (line + 1 < end && line[1].kind != LINE_PROSE) || is_uniform(sheet, block) ||
        !token_value(&sheet->tokens, cells_of(sheet, line)[0], &number))
        return false;
    const uint64_t cells = height(block) * width(sheet, block);
    return number != cells / TILE_CELLS && number != cells && number != cells - 1 &&
           number != height(block) && number != width(sheet, block);
}

static Block block_from(const Sheet *sheet, size_t first) {
    const Block square = {first, first + sheet->lines[first].filled};
    if (height(square) > 1 && is_set_off_square(sheet, square))
        return square;
    Block block = {first, first + 1};
    while (needs_count_as_row(sheet, block, block.end) ||
           (follows_on(sheet, block.end) &&
            (sheet->lines[block.end].gap == 0 || goes_on_after_gap(sheet, block))))
        block.end++;
    return block;
}

static bool is_all_numbers(const Sheet *sheet, const Line *line) {
    const Traits traits = traits_of(&sheet->tokens, row_of(sheet, line));
    return traits.numbers == traits.filled;
}

static bool ends_in_prompt(const Sheet *sheet, const Line *line) {
    return token_is(&sheet->tokens, cells_of(sheet, line)[line->slots - 1], IS_PROMPT);
}

// A size and a hole on a line of their own: before the first grid, or in answer to a prompt.
static bool is_echo(const Sheet *sheet, Block block, const Blocks *found) {
    const Line *line = &sheet->lines[block.first];
    if (height(block) > 1 || line->filled > ECHO_NUMBERS_MAX || !is_all_numbers(sheet, line))
        return false;
    return found->count == 0 || (line[-1].kind == LINE_PROSE && ends_in_prompt(sheet, line - 1));
}

// "ROWS COLS" right above a grid, unless it could be the start of the first row printed twice.
static bool opens_with_dimensions(const Sheet *sheet, Block block) {
    const Line *top = &sheet->lines[block.first];
    if (height(block) < 3 || top->filled != 2 || top[1].filled <= 2)
        return false;
    const Token *numbers = cells_of(sheet, top);
    const Token *row = cells_of(sheet, top + 1);
    return numbers[0] == height(block) - 1 && numbers[1] == top[1].filled &&
           (numbers[0] != row[0] || numbers[1] != row[1]);
}

// A sizable square, or of the same size as the grid after it; otherwise it may be extra rows.
static bool is_empty_board(const Sheet *sheet, Block block) {
    if (height(block) < 2 || !is_uniform(sheet, block))
        return false;
    if (is_sizable_square(sheet, block))
        return true;
    size_t next = block.end;
    while (next < sheet->line_count && sheet->lines[next].kind != LINE_ROW)
        next++;
    if (next == sheet->line_count)
        return false;
    const Block following = block_from(sheet, next);
    return height(following) == height(block) && width(sheet, following) == width(sheet, block);
}

static void add(Blocks *found, Block block) {
    found->items = grow(found->items, &found->capacity, found->count + 1, sizeof *found->items);
    found->items[found->count++] = block;
}

// Any lone word would pass for a 1x1 board, so one counts only if it is the hole mark, or if it
// is the whole file and the user has asked for that board.
static void add_single_cells(const Sheet *sheet, const Rules *rules, Blocks *found) {
    const bool is_asked_for =
        rules->board != NULL && rules->board->rows == 1 && sheet->line_count == 1;
    for (size_t i = 0; i < sheet->line_count; i++) {
        const Line *line = &sheet->lines[i];
        if (line->filled == 1 && (is_asked_for || cells_of(sheet, line)[0] == sheet->hole_mark)) {
            add(found, (Block){i, i + 1});
        } else if (line->kind != LINE_PROSE) {
            found->count = 0;
            return;
        }
    }
}

Blocks find_blocks(const Sheet *sheet, const Rules *rules) {
    Blocks found = {0};
    for (size_t at = 0, free_from = 0; at < sheet->line_count;) {
        if (sheet->lines[at].kind != LINE_ROW) {
            at++;
            continue;
        }
        Block block = block_from(sheet, at);
        block.first += opens_with_dimensions(sheet, block);
        block.end += ends_in_stray_number(sheet, block);
        if (is_empty_board(sheet, block)) {
            found.empty_board_line = sheet->lines[block.first].number;
        } else if (!is_echo(sheet, block, &found)) {
            block.first -=
                block.first > free_from && needs_count_as_row(sheet, block, block.first - 1);
            add(&found, block);
        }
        at = free_from = block.end;
    }
    if (found.count == 0)
        add_single_cells(sheet, rules, &found);
    return found;
}
