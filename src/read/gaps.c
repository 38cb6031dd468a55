#include "read/gaps.h"

#include <stdlib.h>
#include <string.h>

// No tiling has three equal labels in a row, so "* * *" is a rule where "* * #" may be cells.
static bool is_rule(Slice text) {
    bool only_strokes = true;
    size_t longest_run = 0;
    char previous = '\0';
    for (size_t run = 0; text.length > 0;
         text = slice_from(text, text_first_character(text).bytes)) {
        const char mark = (char)(slice_starts_with(text, "—") ? '-' : text.start[0]);
        if (is_space(mark) || mark == '|')
            continue;
        if (strchr("-=_+~*#:", mark) == NULL)
            return false;
        only_strokes = only_strokes && strchr("-=+:", mark) != NULL;
        run = mark == previous ? run + 1 : 1;
        longest_run = run > longest_run ? run : longest_run;
        previous = mark;
    }
    return longest_run >= 3 || (only_strokes && longest_run > 0);
}

// Whether the rule's mark stands on two cells or more of a row as wide.
static bool fills(const Rows *rows, const Row *rule, const Row *row) {
    if (rule->count != row->count || rule->count < 2)
        return false;
    const Token mark = row_cells(rows, rule)[rule->count / 2];
    uint32_t cells = 0;
    for (uint32_t i = 0; i < row->count; i++)
        cells += row_cells(rows, row)[i] == mark;
    return mark != TOKEN_EMPTY &&
           (cells >= 2 || (mark == rows->sheet->hole_mark &&
                           rows->sheet->conventions->board != NULL && cells >= 1));
}

static void drop_rows(Rows *rows, const bool *dropped) {
    size_t kept = 0;
    uint64_t gap = 0;
    for (size_t i = 0; i < rows->count; i++) {
        gap += rows->items[i].gap + (uint64_t)dropped[i];
        if (dropped[i])
            continue;
        rows->items[kept] = rows->items[i];
        rows->items[kept++].gap = (uint8_t)min_u64(gap, UINT8_MAX);
        gap = 0;
    }
    rows->count = kept;
}

void turn_rules_into_gaps(Rows *rows) {
    const Row *items = rows->items;
    bool *dropped = allocate(rows->count, sizeof *dropped);
    for (size_t i = 0; i < rows->count; i++)
        dropped[i] = items[i].line == items[i].last_line && !rows->sheet->settled[items[i].line] &&
                     is_rule(sheet_line(rows->sheet, items[i].line)) &&
                     !(i > 0 && !dropped[i - 1] && fills(rows, &items[i], &items[i - 1]));
    for (size_t i = rows->count - 1; i-- > 0;)
        dropped[i] = dropped[i] && !(!dropped[i + 1] && fills(rows, &items[i], &items[i + 1]));
    drop_rows(rows, dropped);
    free(dropped);
}

static bool is_partly_filled_board(const Rows *rows, const Row *top, uint32_t height) {
    const Board *board = rows->sheet->conventions->board;
    const bool is_asked = board != NULL && board->rows == height;
    const uint64_t cols = is_asked ? board->cols : height;
    if (height < 2 || !(is_asked || is_power_of_two(height)) || top->count - cols > 1)
        return false;
    uint64_t filled = 0;
    uint32_t used_rows = 0;
    for (const Row *row = top; row < top + height; row++) {
        if (row->count > cols && row_cells(rows, row)[cols] != TOKEN_EMPTY)
            return false;
        filled += row->filled;
        used_rows += row->filled > 0;
    }
    // Two rows of ",,,,,,," under the 6x8 board that was asked for do not make it 8x8.
    if (!is_asked && board != NULL && board->rows == used_rows && board->cols == cols)
        return false;
    return filled > 0 && filled + 1 < height * cols;
}

void turn_blanks_into_gaps(Rows *rows) {
    const Board *board = rows->sheet->conventions->board;
    Row *items = rows->items;
    bool *dropped = allocate(rows->count, sizeof *dropped);
    for (size_t first = 0, end = 1; first < rows->count; first = end++) {
        while (end < rows->count && items[first].strangers == 0 && items[end].strangers == 0 &&
               items[end].count == items[first].count && items[end].gap <= items[first + 1].gap)
            end++;
        const uint32_t height = (uint32_t)(end - first);
        const bool is_board = is_partly_filled_board(rows, &items[first], height);
        for (size_t i = first; i < end; i++) {
            items[i].keeps_blanks = is_board;
            if (is_board)
                items[i].count =
                    board != NULL && board->rows == height ? (uint32_t)board->cols : height;
            dropped[i] = !is_board && items[i].count > 0 && items[i].filled == 0;
        }
    }
    drop_rows(rows, dropped);
    free(dropped);
}
