#include "transcripts.h"

#include <string.h>

#include "prompts.h"
#include "unit.h"

typedef enum { NUMBERS, LETTERS, CODES, WORDS } Alphabet;

typedef struct {
    const char *open, *row_start, *separator, *row_end, *close;
    int width;
    Alphabet alphabet;
    const char *hole;
    bool numbers_rows, numbers_columns;
} Style;

static const Style styles[] = {
    {"", "", " ", "\n", "", 0, NUMBERS, "0", false, false},
    {"", "", " ", " \n", "", 2, NUMBERS, "-1", false, false},
    {"", "", "", "\n", "", 4, NUMBERS, "X", false, false},
    {"", "", "\t", "\t\n", "", 0, NUMBERS, "0", false, false},
    {"", "\t", "\t", "\n", "", 0, NUMBERS, "-1", false, false},
    {"", "", " \t", " \t\n", "", 0, NUMBERS, "-1", false, false},
    {"", "", "\t", "\n\n", "", 0, NUMBERS, "#", false, false},
    {"", "", ",", "\r\n", "", 0, NUMBERS, "0", false, false},
    {"", "\"", "\";\"", "\"\n", "", 0, NUMBERS, "hole", false, false},
    {"", "[", ", ", "]\n", "", 0, NUMBERS, "None", false, false},
    {"", "(", ", ", ")\n", "", 0, NUMBERS, "-1", false, false},
    {"{\n", "  {", ", ", "},\n", "}\n", 0, NUMBERS, "0", false, false},
    {"[", "[", ", ", "], ", "]\n", 0, NUMBERS, "0", false, false},
    {"array([", "[", ", ", "],\n       ", "], dtype=int32)\n", 2, NUMBERS, "-1", false, false},
    {"", "[", "][", "]\n", "", 2, NUMBERS, "0", false, false},
    {"+----+----+\n", "| ", " | ", " |\n+----+----+\n", "", 2, NUMBERS, "X", false, false},
    {"╔════╗\n", "║ ", " │ ", " ║\n", "╚════╝\n", 2, NUMBERS, " ", false, false},
    {"", "", " ", "\n", "", 2, NUMBERS, " ", false, false},
    {"", "", " ", "\n", "", -3, NUMBERS, "*", false, false},
    {"", "", "", "\n", "", 2, NUMBERS, "0", false, false},
    {"", "", " ", "\n", "", 2, NUMBERS, "0", false, true},
    {"", "%zu  ", " ", "\n", "", 2, NUMBERS, "0", true, true},
    {"", "%zu,", ",", "\n", "", 0, NUMBERS, "-1", true, false},
    {"", "Row %zu: ", " ", "\n", "", 0, NUMBERS, "0", true, false},
    {"", "%zu | ", " ", "\n", "", 2, NUMBERS, "X", true, false},
    {"", "", " ", "\n", "", 0, LETTERS, "*", false, false},
    {"", "", " ", "\n", "", 0, LETTERS, " ", false, false},
    {"", "['", "', '", "']\n", "", 0, LETTERS, "#", false, false},
    {"", "", "", "\n", "", 0, LETTERS, "#", false, false},
    {"", "", " ", "\n", "", 4, CODES, "HOLE", false, false},
    {"", "", " ", "\n", "", 0, WORDS, "MS", false, false},
};

typedef enum {
    NOTHING,
    ECHO,
    EMPTY_BOARD,
    STEPS,
    STEPS_AND_LOG,
    CALLS,
    BARE_CALLS,
    LOG,
    CELL_LOG,
    TERSE_CELL_LOG,
    BARE_CELL_LOG,
    TILE_LOG,
    EVERY_CALL,
    EVERY_BARE_CALL,
    BARE_PROMPT,
    PROMPT,
    TEXTS
} Before;

static const char *const befores[] = {
    "Here is the board:\n",
    "--- Finished Board ---\n\n",
    "请输入:\n-----\n",
    "Case 1\n",
    "k = 3, hole = (2, 2)\n",
    "Enter K and the hole:\n2 2 1\nResult\n",
    "n  seconds\n2  0.001\n4  0.004\n8  0.016\n16 0.061\n",
    "Tromino Tiling, by divide and conquer\n=====================================\n",
    "Missing square at row 2, column 2\n"};

static const char *const afters[] = {"",
                                     "",
                                     "Done.\n",
                                     "Total tiles used: 5\n",
                                     "\n21\n",
                                     "0.002\n",
                                     "Time: 0.002 s\n",
                                     "Press any key to continue . . .\n",
                                     "\nk n tiles\n1 2 1\n2 4 5\n3 8 21\n",
                                     "Process finished with exit code 0\n",
                                     "Hole at 1 1\n",
                                     "Tile 1: (1,1) (1,2) (2,2)\nTile 2: (0,0) (0,1) (1,0)\n"};

// What a program may fill its board with. The last three suit only a board of numbers.
static const char *const fillers[] = {"_", "*", "?", "-1", "x", "E"};

static void print_label(FILE *file, const Style *style, uint32_t label, const char *filler) {
    char text[16];
    if (filler != NULL || label == 0)
        snprintf(text, sizeof text, "%s", filler != NULL ? filler : style->hole);
    else if (style->alphabet == LETTERS || style->alphabet == WORDS)
        snprintf(text, sizeof text, style->alphabet == WORDS ? "t%c" : "%c",
                 (style->alphabet == WORDS ? 'a' : 'A') + (int)label);
    else
        snprintf(text, sizeof text, style->alphabet == CODES ? "T%u" : "%u", label);
    fprintf(file, "%*s", style->width, text);
}

static const char *stage_filler(const Style *style) {
    if (style->alphabet != NUMBERS)
        return ".";
    return strcmp(style->hole, "0") == 0 ? "-1" : "0";
}

// Tiles past `placed` show the filler.
static void print_board(FILE *file, const Style *style, const Matrix *board, uint32_t placed,
                        const char *filler) {
    fputs(style->open, file);
    for (uint32_t col = 0; style->numbers_columns && col < board->lengths[0]; col++)
        fprintf(file, "%s%2u%s", col == 0 && style->numbers_rows ? "   " : "", col,
                col + 1 < board->lengths[0] ? " " : "\n");
    for (size_t row = 0; row < board->rows; row++) {
        const char *number = strstr(style->row_start, "%zu");
        if (number != NULL)
            fprintf(file, "%.*s%zu", (int)(number - style->row_start), style->row_start, row);
        for (uint32_t col = 0; col < board->lengths[row]; col++) {
            fputs(col > 0 ? style->separator : (number != NULL ? number + 3 : style->row_start),
                  file);
            print_label(file, style, board->labels[row][col],
                        board->labels[row][col] > placed ? filler : NULL);
        }
        fputs(style->row_end, file);
    }
    fputs(style->close, file);
}

static Typed typed_for(Dress dress, const Matrix *tiling) {
    Typed typed = {.rows = tiling->rows, .cols = tiling->lengths[0]};
    for (uint32_t row = 0; row < tiling->rows; row++) {
        for (uint32_t col = 0; col < tiling->lengths[row]; col++) {
            if (tiling->labels[row][col] == 0) {
                typed.has_hole = true;
                typed.hole_row =
                    (dress.from_bottom ? tiling->rows - 1 - row : row) + !dress.from_zero;
                typed.hole_col = col + !dress.from_zero;
            }
        }
    }
    return typed;
}

static void print_echo(FILE *file, const Matrix *tiling) {
    const Typed typed = typed_for((Dress){.from_zero = true}, tiling);
    if (typed.has_hole)
        fprintf(file, "%u %u %u\n", typed.rows, typed.hole_row, typed.hole_col);
}

// Tiles go in an order that depends on the tiling, as those of a recursion do.
static void print_cell_log(FILE *file, Before before, const Matrix *tiling) {
    const uint32_t cols = tiling->lengths[0];
    const uint32_t tiles = tiling->rows * cols / 3;
    const uint32_t base = tiling->labels[1][1] % 2;
    for (uint32_t i = 0; i < tiles; i++) {
        const uint32_t tile = tiling->labels[1][0] % 2 == 0 ? i + 1 : tiles - i;
        if (before == TILE_LOG)
            fprintf(file, "Tile %u:", tile);
        for (uint32_t cell = 0; cell < tiling->rows * cols; cell++) {
            const uint32_t row = cell / cols + base;
            const uint32_t col = cell % cols + base;
            if (tiling->labels[cell / cols][cell % cols] != tile)
                continue;
            if (before == TILE_LOG)
                fprintf(file, " (%u, %u)", row, col);
            else if (before == CELL_LOG)
                fprintf(file, "put %u on %u %u\n", tile, row, col);
            else
                fprintf(file, "%s%u %u %u\n", before == TERSE_CELL_LOG ? "set " : "", tile, row,
                        col);
        }
        fputs(before == TILE_LOG ? "\n" : "", file);
    }
}

static void print_calls(FILE *file, bool is_bare, uint32_t row, uint32_t col, uint32_t side) {
    fprintf(file, is_bare ? "%u %u %u\n" : "call at %u %u size %u\n", row, col, side);
    for (uint32_t part = 0; side > 2 && part < 4; part++)
        print_calls(file, is_bare, row + part / 2 * side / 2, col + part % 2 * side / 2, side / 2);
}

static void print_before(FILE *file, Dress dress, const Matrix *tiling) {
    const Style *style = &styles[dress.style];
    const uint32_t tiles = tiling->rows * tiling->lengths[0] / 3;
    if (dress.prompt != 0) {
        print_random_opening(file, dress.prompt, typed_for(dress, tiling));
        return;
    }
    switch (dress.before) {
    case NOTHING:
        break;
    case ECHO:
        print_echo(file, tiling);
        break;
    case EMPTY_BOARD:
        print_board(file, style, tiling, 0, stage_filler(style));
        fputs("After:\n", file);
        break;
    case STEPS:
    case STEPS_AND_LOG:
        for (uint32_t placed = 0; placed < tiles; placed++) {
            print_board(file, style, tiling, placed, stage_filler(style));
            fprintf(file, dress.before == STEPS ? "\n" : "Placing tile %u at (1, 1)\n", placed + 1);
        }
        break;
    case CALLS:
    case BARE_CALLS:
        for (uint32_t call = 0; call < 5; call++)
            fprintf(file, dress.before == CALLS ? "tile(%u, %u, %u)\n" : "%u %u %u\n", call / 3 * 2,
                    call > 0 ? (call + 1) % 2 * 2 : 0, call > 0 ? 2 : 4);
        break;
    case LOG:
        for (uint32_t tile = 1; tile <= tiles; tile++)
            fprintf(file, "place %u %u %u\n", tile, tile / 2, tile / 2);
        break;
    case CELL_LOG:
    case TERSE_CELL_LOG:
    case BARE_CELL_LOG:
    case TILE_LOG:
        print_cell_log(file, (Before)dress.before, tiling);
        break;
    case EVERY_CALL:
    case EVERY_BARE_CALL:
        print_calls(file, dress.before == EVERY_BARE_CALL, 0, 0, tiling->rows > 4 ? 8 : 4);
        break;
    case BARE_PROMPT:
        fputs("Enter the size and then the hole ", file);
        break;
    case PROMPT:
        fputs("Enter the size: Enter the hole: ", file);
        break;
    default:
        fputs(befores[dress.before - TEXTS], file);
    }
}

Dress random_dress(uint64_t *seed, const Matrix *tiling) {
    Dress dress = {.style = random_below(seed, COUNT_OF(styles))};
    dress.before = random_below(seed, TEXTS + COUNT_OF(befores));
    dress.after = random_below(seed, COUNT_OF(afters));
    dress.filler = random_below(seed, COUNT_OF(fillers) - (labels_may_repeat(dress) ? 3 : 0));
    // Numbers right above a board that is no wider are, by the rules, rows of it.
    const bool has_bare_numbers = dress.before == ECHO || dress.before == BARE_CALLS ||
                                  dress.before == BARE_CELL_LOG || dress.before == EVERY_BARE_CALL;
    if (tiling->lengths[0] <= 3 && has_bare_numbers)
        dress.before = NOTHING;
    return dress;
}

Dress with_random_prompt(Dress dress, uint64_t *seed) {
    dress.before = PROMPT;
    dress.prompt = 1 + random_below(seed, UINT32_MAX);
    return dress;
}

const char *hole_mark_of(Dress dress) {
    return styles[dress.style].hole;
}

bool labels_may_repeat(Dress dress) {
    return styles[dress.style].alphabet != NUMBERS;
}

// Blanks show only where they are alone, and in rows that line up.
static bool has_telling_blank(const Matrix *damaged, const Matrix *tiling) {
    uint32_t holes = 0;
    for (uint32_t row = 0; row < damaged->rows; row++)
        for (uint32_t col = 0; col < damaged->lengths[row]; col++)
            if (damaged->labels[row][col] == 0)
                holes += 1U + (damaged->lengths[row] != tiling->lengths[0]);
    return holes <= 1;
}

bool row_may_be_input(Dress dress, const Matrix *damaged, const Matrix *tiling, uint32_t row) {
    const Typed typed = typed_for(dress, tiling);
    const uint32_t *cells = damaged->labels[row];
    uint32_t facts[] = {typed.rows, typed.cols, floor_log2(typed.rows), typed.hole_row,
                        typed.hole_col};
    for (uint32_t col = 0; col < damaged->lengths[row]; col++) {
        size_t fact = 0;
        while (fact < COUNT_OF(facts) && facts[fact] != cells[col])
            fact++;
        if (fact == COUNT_OF(facts))
            return false;
        facts[fact] = NEVER_LAID;
    }
    return true;
}

bool can_show(Dress dress, const Matrix *damaged, const Matrix *tiling) {
    // Two rows or columns leave too little to go by: "0 1" is a header, and an empty 2x2 board a
    // tiling.
    const Style *style = &styles[dress.style];
    const bool is_bare = dress.before == NOTHING && dress.after == 0 &&
                         style->row_start[0] != '(' && style->open[0] == '\0' &&
                         style->separator[0] != '\0' && !style->numbers_columns &&
                         !style->numbers_rows;
    const uint32_t *top = damaged->labels[0];
    if ((tiling->lengths[0] == 2 || tiling->rows == 2) &&
        (!is_bare || style->hole[0] == ' ' || (top[0] <= 1 && top[1] == top[0] + 1)))
        return false;
    // Up to three labels behind a prompt are no row too many, and nor is the input.
    const bool has_prompt = dress.before == PROMPT || dress.before == BARE_PROMPT;
    if (damaged->rows > tiling->rows &&
        ((has_prompt && tiling->lengths[0] < 4) || row_may_be_input(dress, damaged, tiling, 0) ||
         row_may_be_input(dress, damaged, tiling, damaged->rows - 1)))
        return false;
    // After a prompt, one long word is the input, and no column shows a blank.
    if (has_prompt && ((style->width <= 2 && style->separator[0] == '\0') || style->hole[0] == ' '))
        return false;
    Matrix mended = *damaged;
    bool has_rows_of_a_tiling = damaged->rows == tiling->rows + 1;
    for (uint32_t row = 0; row < damaged->rows; row++) {
        // A row that has lost only its last cell, the hole, looks as if the hole were blank.
        if (mended.lengths[row] + 1 == tiling->lengths[0])
            mended.labels[row][mended.lengths[row]++] = 0;
        has_rows_of_a_tiling = has_rows_of_a_tiling &&
                               (row == 0 || memcmp(damaged->labels[row], tiling->labels[row - 1],
                                                   sizeof *tiling->labels) == 0);
    }
    if (style->hole[0] == ' ' && !has_telling_blank(damaged, tiling))
        return false;
    // A short line above a whole board may be anything.
    return !matrix_is_tiling(&mended, labels_may_repeat(dress)) &&
           !(has_rows_of_a_tiling && damaged->lengths[0] < tiling->lengths[0]);
}

void print_transcript(FILE *file, Dress dress, const Matrix *board, const Matrix *tiling) {
    print_before(file, dress, tiling);
    print_board(file, &styles[dress.style], board, NEVER_LAID - 1, fillers[dress.filler]);
    fputs(afters[dress.after], file);
}
