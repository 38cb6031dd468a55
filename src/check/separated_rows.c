#include "check/rows.h"

#include <stdlib.h>

#include "util/number.h"

// More numbers together than a size and a hole take.
enum { LONG_RUN = 4 };

typedef struct {
    uint32_t filled, numbers, words;
    uint32_t pairs, named_pairs; // of equal neighbors, which every tile has
    uint32_t longest_run;        // of numbers
    bool has_prompt;
} Traits;

static Traits traits_of(const Tokens *tokens, Row row) {
    Traits traits = {0};
    Token previous = TOKEN_EMPTY;
    for (uint32_t i = 0, run = 0; i < row.count; i++) {
        const Token token = row.cells[i];
        if (token == TOKEN_EMPTY)
            continue;
        const bool is_number = token_is(tokens, token, IS_NUMBER | IS_BLANK);
        run = is_number ? run + 1 : 0;
        traits.longest_run = run > traits.longest_run ? run : traits.longest_run;
        traits.filled++;
        traits.numbers += is_number;
        traits.pairs += token == previous;
        if (!is_number) {
            traits.words += token_is(tokens, token, IS_WORD);
            traits.named_pairs += token == previous && token_is(tokens, token, HAS_NAME);
            traits.has_prompt = traits.has_prompt || token_is(tokens, token, IS_PROMPT);
        }
        previous = token;
    }
    return traits;
}

static bool is_only_labels(Traits traits) {
    return traits.words == 0 && !traits.has_prompt;
}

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

// Two labels are too few to judge by their looks: "Case 1" may be a title, and "hole: 1 1" a
// prompt. They are a row only if that makes a 2x2 board.
static bool completes_2x2(const Sheet *sheet, Row cells, const Line *row, const Line *beyond) {
    return (beyond == NULL || beyond->follows_prompt) && hold_a_tile(cells, row_of(sheet, row));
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
    if (own.filled != other.filled)
        return other.numbers * 2 < other.filled && own.numbers == 0 && is_only_labels(own) &&
               (own.filled > 1 || token_spelling(tokens, line->sole_word).length == 1);
    if (is_only_labels(own) || (other.words > 1 && !other.has_prompt && !own.has_prompt))
        return true;
    // What is left may be a row whose hole is marked by a word, or by "=".
    if (own.filled == 2)
        return completes_2x2(sheet, row_of(sheet, line), row,
                             is_set_off(row, beyond) ? NULL : beyond);
    return own.has_prompt ? own.words == 0 && own.numbers + 1 == own.filled : own.words == 1;
}

static void adopt(const Sheet *sheet, Line *line, const Line *row, const Line *beyond) {
    if (line->kind == LINE_PROSE && row != NULL && fits_beside(sheet, line, row, beyond))
        line->kind = LINE_ROW;
}

// The label in "size:12", or TOKEN_EMPTY.
static Token label_after_prompt(Tokens *tokens, Token token) {
    if (!token_is(tokens, token, IS_PROMPT | HAS_NAME))
        return TOKEN_EMPTY;
    const Slice word = token_spelling(tokens, token);
    Slice prompt = word;
    while (prompt.length > 0 &&
           (is_digit(prompt.start[prompt.length - 1]) || slice_ends_with(prompt, "-")))
        prompt.length--;
    uint64_t number = 0;
    if (!slice_ends_with(prompt, ":") && !slice_ends_with(prompt, "："))
        return TOKEN_EMPTY;
    if (slice_is(slice_from(word, prompt.length), "-1"))
        return TOKEN_MINUS_ONE;
    return number_parse(slice_from(word, prompt.length), &number) == NUMBER_OK
               ? token_of_number(tokens, number)
               : TOKEN_EMPTY;
}

// When input is piped, nobody presses Enter, so a prompt shares its line with the first row.
static void cut_off_prompt(Sheet *sheet, Line *line, const Line *row, const Line *beyond) {
    Tokens *tokens = &sheet->tokens;
    const uint32_t extra = line->slots - row->slots;
    Token *cells = cells_of(sheet, line) + extra;
    const Row tail = {cells, row->slots};
    const Token original = cells[0];
    const Token glued = label_after_prompt(tokens, original);
    const bool is_indented = cells_of(sheet, row)[0] == TOKEN_EMPTY;
    if (glued != TOKEN_EMPTY || (is_indented && token_is(tokens, original, IS_PROMPT))) {
        cells[0] = glued;
    } else {
        const Traits head = traits_of(tokens, (Row){cells - extra, extra});
        const bool is_sentence = head.words >= 2 && head.named_pairs == 0 && line->kind == LINE_ROW;
        if (extra == 0 || token_is(tokens, cells[-1], IS_NUMBER) ||
            !(token_is(tokens, cells[-1], IS_PROMPT) || is_sentence))
            return;
    }
    const Traits traits = traits_of(tokens, tail);
    if (!is_only_labels(traits) ||
        (traits.filled < LONG_RUN && !completes_2x2(sheet, tail, row, beyond))) {
        cells[0] = original;
        return;
    }
    line->start += extra;
    line->slots = row->slots;
    line->filled = traits.filled;
    line->kind = LINE_ROW;
    line->follows_prompt = true;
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
    spread_rows(sheet);
    if (adopt_lines_of_names(sheet))
        spread_rows(sheet);
}
