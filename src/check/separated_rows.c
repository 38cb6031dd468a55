// Finds the rows whose labels are separated: first by their looks, then by their neighbors.
#include "check/rows.h"

#include <stdlib.h>

#include "check/prompts.h"
#include "check/traits.h"
#include "util/number.h"

static LineKind kind_on_its_own(Traits traits) {
    if (traits.filled < 2)
        return traits.numbers == 1 ? LINE_COUNT : LINE_PROSE;
    const bool is_row = traits.numbers == traits.filled || traits.longest_run >= LONG_RUN ||
                        (traits.pairs > 0 && is_only_labels(traits)) ||
                        traits.named_pairs * 4 >= traits.filled;
    return is_row ? LINE_ROW : LINE_PROSE;
}

static bool could_be_in_square(const Sheet *sheet, const Line *line) {
    return line->kind != LINE_PROSE ||
           is_only_labels(traits_of(&sheet->tokens, row_of(sheet, line)));
}

// Spreadsheets put empty fields round a table, and we write them for uncovered cells. Where they
// complete a square of side 2^k, they are cells.
static void keep_empty_cells_of_squares(const Sheet *sheet) {
    for (size_t first = 0, end = 1; first < sheet->line_count; first = end++) {
        Line *lines = sheet->lines;
        if (!could_be_in_square(sheet, &lines[first]))
            continue;
        while (end < sheet->line_count && lines[end].gap == 0 &&
               lines[end].slots == lines[first].slots && could_be_in_square(sheet, &lines[end]))
            end++;
        const uint32_t side = (uint32_t)(end - first);
        bool is_square = side >= 2 && is_power_of_two(side) && lines[first].slots - side <= 1;
        uint64_t filled = 0;
        for (size_t i = first; i < end && is_square; i++) {
            is_square = lines[i].slots == side || cells_of(sheet, &lines[i])[side] == TOKEN_EMPTY;
            filled += lines[i].filled;
        }
        const bool partly_filled = filled > 0 && filled < (uint64_t)side * side;
        for (size_t i = first; i < end && is_square && partly_filled; i++) {
            lines[i].kind = LINE_ROW;
            lines[i].keeps_empty_cells = true;
            lines[i].slots = lines[i].filled = side;
        }
    }
}

static void turn_empty_lines_into_gaps(Sheet *sheet) {
    size_t kept = 0;
    uint32_t gap = 0;
    for (size_t i = 0; i < sheet->line_count; i++) {
        Line line = sheet->lines[i];
        line.gap += gap;
        gap = line.filled == 0 ? line.gap + 1 : 0;
        if (line.filled > 0)
            sheet->lines[kept++] = line;
    }
    sheet->line_count = kept;
}

// The row at `index`, or NULL; the index may have wrapped below zero.
static const Line *row_at(const Sheet *sheet, size_t index) {
    return index < sheet->line_count && sheet->lines[index].kind == LINE_ROW ? &sheet->lines[index]
                                                                             : NULL;
}

// Whether a label that is not a number stands in the same column of both rows.
static bool share_a_name(const Tokens *tokens, Row a, Row b) {
    for (uint32_t i = 0; i < a.count && i < b.count; i++)
        if (a.cells[i] == b.cells[i] && !token_is(tokens, a.cells[i], IS_NUMBER | IS_BLANK))
            return true;
    return false;
}

// Whether a gap parts two neighboring rows, whichever comes first.
static bool is_set_off(const Line *row, const Line *beyond) {
    return beyond != NULL && (beyond > row ? beyond->gap > row->gap : row->gap > row[1].gap);
}

// Whether `line` is a row after all, given the row next to it and what lies beyond that.
static bool fits_beside(const Sheet *sheet, const Line *line, const Line *row, const Line *beyond) {
    const Tokens *tokens = &sheet->tokens;
    const Traits own = traits_of(tokens, row_of(sheet, line));
    const Traits other = traits_of(tokens, row_of(sheet, row));
    if (share_a_name(tokens, row_of(sheet, line), row_of(sheet, row)) && !other.has_prompt)
        return true;
    // Titles such as "4 x 4" stand above a grid, so below one, numbers and letters are cells.
    if (line > row && own.filled > 1 && own.numbers + own.letters == own.filled)
        return true;
    if (own.filled != other.filled)
        return other.numbers * 2 < other.filled && own.numbers == 0 && is_only_labels(own) &&
               (own.filled > 1 || token_spelling(tokens, line->sole_word).length == 1);
    if (is_only_labels(own) || (other.words > 1 && !other.has_prompt && !own.has_prompt))
        return true;
    // What is left may be a row whose hole is marked by a word, or by "=".
    if (own.filled == 2)
        return completes_2x2(sheet, row_of(sheet, line), row,
                             is_set_off(row, beyond) ? NULL : beyond);
    if (other.numbers * 2 >= other.filled)
        return own.numbers + 1 == own.filled && !(own.has_prompt && own.words > 0);
    return own.numbers == 0 && own.words + own.has_prompt == 1;
}

static void adopt(const Sheet *sheet, Line *line, const Line *row, const Line *beyond) {
    if (line->kind == LINE_PROSE && row != NULL && fits_beside(sheet, line, row, beyond))
        line->kind = LINE_ROW;
}

// Two lines of single letters are a grid, however broken.
static void adopt_pairs_of_letter_lines(const Sheet *sheet) {
    bool follows_letters = false;
    for (Line *line = sheet->lines; line < sheet->lines + sheet->line_count; line++) {
        const bool is_letters =
            line->kind == LINE_PROSE && line->filled > 1 &&
            traits_of(&sheet->tokens, row_of(sheet, line)).letters == line->filled;
        if (is_letters && follows_letters)
            line[-1].kind = line->kind = LINE_ROW;
        follows_letters = is_letters;
    }
}

// Rows spread down the file first, since what is doubtful above a grid is usually its title.
static void spread_rows(Sheet *sheet) {
    for (size_t i = 0; i < sheet->line_count; i++)
        adopt(sheet, &sheet->lines[i], row_at(sheet, i - 1), row_at(sheet, i - 2));
    for (size_t i = sheet->line_count; i-- > 0;) {
        const Line *row = row_at(sheet, i + 1);
        if (row == NULL || row->follows_prompt)
            continue;
        if (sheet->lines[i].slots >= row->slots && !sheet->lines[i].follows_prompt)
            cut_off_prompt(sheet, &sheet->lines[i], row, row_at(sheet, i + 2));
        adopt(sheet, &sheet->lines[i], row, row_at(sheet, i + 2));
    }
}

// Once some grid is labeled with names, a line of such names is a row even without equal
// neighbors. Returns whether there was one.
static bool adopt_lines_of_names(const Sheet *sheet) {
    const Tokens *tokens = &sheet->tokens;
    bool *is_label = allocate(tokens->texts.count, sizeof *is_label);
    bool has_names = false;
    for (const Line *line = sheet->lines; line < sheet->lines + sheet->line_count; line++) {
        const Token *cells = cells_of(sheet, line);
        for (uint32_t i = 1; line->kind == LINE_ROW && i < line->slots; i++)
            if (cells[i] == cells[i - 1] && token_is(tokens, cells[i], HAS_NAME))
                has_names = is_label[token_index(tokens, cells[i])] = true;
    }
    bool adopted = false;
    for (Line *line = sheet->lines; has_names && line < sheet->lines + sheet->line_count; line++) {
        if (line->kind != LINE_PROSE || line->filled < 2)
            continue;
        uint32_t known = 0;
        for (uint32_t i = 0; i < line->slots; i++) {
            const Token token = cells_of(sheet, line)[i];
            known += token_is(tokens, token, HAS_NAME) && is_label[token_index(tokens, token)];
        }
        const Traits traits = traits_of(tokens, row_of(sheet, line));
        if (!traits.has_prompt &&
            (2 * known >= line->filled || traits.words + traits.numbers == 0)) {
            line->kind = LINE_ROW;
            adopted = true;
        }
    }
    free(is_label);
    return adopted;
}

void find_separated_rows(Sheet *sheet) {
    if (sheet->line_count == 0)
        return;
    for (Line *line = sheet->lines; line < sheet->lines + sheet->line_count; line++)
        line->kind = (uint8_t)kind_on_its_own(traits_of(&sheet->tokens, row_of(sheet, line)));
    keep_empty_cells_of_squares(sheet);
    turn_empty_lines_into_gaps(sheet);
    adopt_pairs_of_letter_lines(sheet);
    spread_rows(sheet);
    if (adopt_lines_of_names(sheet))
        spread_rows(sheet);
}
