// Finds grids that have no separators, and so one character to a cell.
#include <stdlib.h>

#include "check/rows.h"
#include "util/memory.h"

// Next to separated grids, a narrower one is more likely two numbers that the user typed.
enum { NARROWEST_BESIDE_OTHERS = 4 };

// A line that is a single word, as a token for each character.
typedef struct {
    Token *cells;
    uint32_t count;
    size_t capacity;
} Spelled;

typedef enum { DIGITS = 1, CAPITALS = 2, SMALL_LETTERS = 4, OTHER_SCRIPTS = 8 } Alphabet;

typedef struct {
    Sheet *sheet;
    Spelled upper, lower;
    uint32_t alphabets; // that the current grid has used
} Finder;

static bool is_candidate(const Sheet *sheet, size_t index) {
    if (index >= sheet->line_count)
        return false;
    const Line *line = &sheet->lines[index];
    return line->kind != LINE_ROW && line->sole_word != TOKEN_EMPTY;
}

static bool can_start_grid(const Sheet *sheet, size_t index) {
    return is_candidate(sheet, index) &&
           !token_is(&sheet->tokens, sheet->lines[index].sole_word, IS_PROMPT);
}

static Row spell(Sheet *sheet, const Line *line, Spelled *spelled) {
    spelled->count = 0;
    for (size_t at = 0; at < token_spelling(&sheet->tokens, line->sole_word).length;) {
        // Making a token may move the spelling, so each character is copied out first.
        const Slice rest = slice_from(token_spelling(&sheet->tokens, line->sole_word), at);
        char character[8];
        const size_t bytes = text_first_character(rest).bytes;
        for (size_t i = 0; i < bytes; i++)
            character[i] = rest.start[i];
        spelled->cells =
            grow(spelled->cells, &spelled->capacity, spelled->count + 1, sizeof(Token));
        spelled->cells[spelled->count++] = token_of(&sheet->tokens, (Slice){character, bytes});
        at += bytes;
    }
    return (Row){spelled->cells, spelled->count};
}

// Punctuation belongs to none.
static uint32_t alphabet_of(const Tokens *tokens, Token token) {
    if (token < TOKEN_INTERNED)
        return DIGITS;
    const char first = token_spelling(tokens, token).start[0];
    if (is_letter(first))
        return is_upper(first) ? CAPITALS : SMALL_LETTERS;
    return is_ascii(first) ? 0 : OTHER_SCRIPTS;
}

static uint32_t count_pairs(Row row) {
    uint32_t pairs = 0;
    for (uint32_t i = 1; i < row.count; i++)
        pairs += row.cells[i] == row.cells[i - 1];
    return pairs;
}

static uint32_t count_strangers(const Tokens *tokens, Row cells, uint32_t alphabets) {
    uint32_t strangers = 0;
    for (uint32_t i = 0; i < cells.count; i++)
        strangers += (alphabet_of(tokens, cells.cells[i]) & ~alphabets) != 0;
    return strangers;
}

// A tiling has a pair of equal neighbors for every three cells; words have far fewer.
static bool look_like_a_grid(Row a, Row b) {
    const uint32_t pairs = count_pairs(a) + count_pairs(b);
    if (hold_a_tile(a, b))
        return pairs * 4 >= a.count && pairs * 4 >= b.count;
    return a.count == b.count && count_pairs(a) > 0 && count_pairs(b) > 0 && pairs * 2 >= a.count;
}

static bool fits_beside(const Finder *finder, const Line *line, Row cells, Row row) {
    const Tokens *tokens = &finder->sheet->tokens;
    const uint32_t strangers = count_strangers(tokens, cells, finder->alphabets);
    const bool is_joined = hold_a_tile(cells, row) && 2 * strangers <= cells.count;
    if (cells.count == row.count && (is_joined || count_pairs(cells) * 3 >= row.count))
        return true;
    if (token_is(tokens, line->sole_word, IS_PROMPT))
        return false;
    if (cells.count == row.count)
        return strangers <= 1; // the hole
    return strangers == 0 && (cells.count > 1 || line->kind != LINE_COUNT);
}

static void make_row(Finder *finder, Line *line, Row cells) {
    Sheet *sheet = finder->sheet;
    line->kind = LINE_ROW;
    line->by_character = true;
    line->start = (uint32_t)sheet->cell_count;
    line->slots = line->filled = 0;
    for (uint32_t i = 0; i < cells.count; i++)
        sheet_append(sheet, line, cells.cells[i]);
}

// A lone stranger is the hole, and must not let in a title written in its alphabet.
static void learn_alphabets(Finder *finder, Row cells) {
    for (uint32_t i = 1; i < cells.count; i++)
        if (cells.cells[i] == cells.cells[i - 1])
            finder->alphabets |= alphabet_of(&finder->sheet->tokens, cells.cells[i]);
}

// `step` is 1 to spread down the file from the row at `index`, and -1 to spread up.
static void spread(Finder *finder, size_t index, size_t step) {
    Sheet *sheet = finder->sheet;
    for (; is_candidate(sheet, index + step); index += step) {
        Line *line = &sheet->lines[index + step];
        const Row cells = spell(sheet, line, &finder->upper);
        if (!fits_beside(finder, line, cells, row_of(sheet, &sheet->lines[index])))
            return;
        learn_alphabets(finder, cells);
        make_row(finder, line, cells);
    }
}

// Two lines start a grid by their looks, or by being written wholly in the `familiar` alphabets.
// Returns the alphabets of the grids found.
static uint32_t find_grids(Finder *finder, uint32_t narrowest, uint32_t familiar) {
    Sheet *sheet = finder->sheet;
    uint32_t found = 0;
    for (size_t i = 0; i < sheet->line_count; i++) {
        if (!can_start_grid(sheet, i) || !can_start_grid(sheet, i + 1))
            continue;
        const Row upper = spell(sheet, &sheet->lines[i], &finder->upper);
        const Row lower = spell(sheet, &sheet->lines[i + 1], &finder->lower);
        const bool are_familiar =
            familiar != 0 && count_strangers(&sheet->tokens, upper, familiar) +
                                     count_strangers(&sheet->tokens, lower, familiar) ==
                                 0;
        if (upper.count < narrowest || lower.count < narrowest ||
            !(are_familiar || look_like_a_grid(upper, lower)))
            continue;
        finder->alphabets = familiar;
        learn_alphabets(finder, upper);
        learn_alphabets(finder, lower);
        make_row(finder, &sheet->lines[i], upper);
        make_row(finder, &sheet->lines[i + 1], lower);
        spread(finder, i + 1, 1);
        spread(finder, i, (size_t)-1);
        found |= finder->alphabets;
    }
    return found;
}

void find_character_rows(Sheet *sheet) {
    uint32_t narrowest = 2;
    for (size_t i = 1; i < sheet->line_count; i++)
        if (sheet->lines[i - 1].kind == LINE_ROW && sheet->lines[i].kind == LINE_ROW)
            narrowest = NARROWEST_BESIDE_OTHERS;

    Finder finder = {.sheet = sheet};
    const uint32_t alphabets = find_grids(&finder, narrowest, 0);
    if (alphabets != 0) // a grid too broken to look like one must still fail the file
        find_grids(&finder, narrowest, alphabets);
    free(finder.upper.cells);
    free(finder.lower.cells);
}
