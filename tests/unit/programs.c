#include "programs.h"

#include "prompts.h"
#include "unit.h"

enum { SIDE_MAX = 8, BARE = -2, HOLE = -3 };

static const struct {
    const char *filler, *hole;
} marks[] = {{"0", "-1"}, {"0", "X"}, {"-1", "0"}, {"0", "0"}, {".", "#"}, {"_", "X"}};

static const struct {
    const char *open, *row_start, *separator, *row_end, *between_rows, *close;
    int width;
} cell_styles[] = {{"", "", " ", "", "\n", "\n", 0},      {"", "", " ", " ", "\n", "\n", 2},
                   {"", "", "", "", "\n", "\n", 4},       {"", "", "\t", "", "\n", "\n", 0},
                   {"", "", ",", "", "\n", "\n", 0},      {"", "| ", " | ", " |", "\n", "\n", 2},
                   {"", "[", ", ", "]", "\n", "\n", 0},   {"[", "[", ", ", "]", ", ", "]\n", 0},
                   {"[", "[", " ", "]", "\n ", "]\n", 2}, {"", "\t", "\t", "", "\n", "\n", 0},
                   {"", "", " \t", " \t", "\n", "\n", 0}};

// What stands before and after a row's number. The first is for no number at all.
static const struct {
    const char *before, *after;
    bool is_letter;
} row_labels[] = {{NULL, NULL, false},   {"", "", false},    {"", ": ", false},
                  {"Row ", ": ", false}, {"", " | ", false}, {"row ", " ", false},
                  {"", ") ", false},     {"[", "] ", false}, {"R", ": ", false},
                  {"", " : ", false},    {"", "", true},     {"", ": ", true}};

static const char *const prompts[] = {"",
                                      "",
                                      "Enter k:\nEnter the hole:\n",
                                      "Enter k: ",
                                      "Enter k (1-5): ",
                                      "Enter k: Enter the row (0-7): Enter the column (0-7): ",
                                      "Size? Hole [row col]? ",
                                      "k = ",
                                      "Board size> ",
                                      "Enter k, row and column:"};

enum { NO_STAGES, EMPTY_BOARD, EVERY_STEP, CAPTIONED_STEPS, STAGINGS };

typedef struct {
    const Program *program;
    FILE *file; // or NULL, to print no stages
    int32_t side, counter, calls;
    int32_t cells[SIDE_MAX][SIDE_MAX];
} Run;

static void print_row_label(const Run *run, int32_t row, bool is_blank) {
    const Program *program = run->program;
    const char *before = row_labels[program->row_label].before;
    const char *after = row_labels[program->row_label].after;
    if (before == NULL)
        return;
    char text[32];
    const int first = row_labels[program->row_label].is_letter ? 'A' : '0' + program->first_index;
    const int length = snprintf(text, sizeof text, "%s%c%s", before, first + row, after);
    const char *separator = cell_styles[program->cells].separator;
    fprintf(run->file, "%*s%s", length, is_blank ? "" : text, *after != '\0' ? "" : separator);
    if (*after == '\0' && *separator == '\0')
        fputc(' ', run->file);
}

static void print_header(const Run *run) {
    const Program *program = run->program;
    const bool is_list = cell_styles[program->cells].row_start[0] == '[';
    print_row_label(run, 0, true);
    fputs(is_list ? " " : cell_styles[program->cells].row_start, run->file);
    for (int32_t col = 0; col < run->side; col++)
        fprintf(run->file, "%s%*d", col > 0 ? cell_styles[program->cells].separator : "",
                cell_styles[program->cells].width, col + program->first_index);
    fprintf(run->file, "%s\n%s", is_list ? "" : cell_styles[program->cells].row_end,
            program->has_rule ? "------------\n" : "");
}

// A row off the board is one of fillers.
static void print_row(const Run *run, int32_t row) {
    const Program *program = run->program;
    fputs(cell_styles[program->cells].row_start, run->file);
    for (int32_t col = 0; col < run->side; col++) {
        const int32_t cell = row >= 0 && row < run->side ? run->cells[row][col] : BARE;
        char number[16];
        snprintf(number, sizeof number, "%d", cell);
        const char *mark = cell == HOLE ? marks[program->marks].hole : marks[program->marks].filler;
        fprintf(run->file, "%s%*s", col > 0 ? cell_styles[program->cells].separator : "",
                cell_styles[program->cells].width, cell < 0 ? mark : number);
    }
    fputs(cell_styles[program->cells].row_end, run->file);
}

static void print_board(const Run *run) {
    const Program *program = run->program;
    const int32_t first = program->bug == BUG_EXTRA_FIRST_ROW ? -1 : 0;
    const int32_t end =
        run->side + (program->bug == BUG_EXTRA_LAST_ROW) - (program->bug == BUG_LOSES_LAST_ROW);
    if (program->has_header)
        print_header(run);
    fputs(cell_styles[program->cells].open, run->file);
    for (int32_t row = first; row < end; row++) {
        fputs(row > first ? cell_styles[program->cells].between_rows : "", run->file);
        print_row_label(run, row - first, false);
        print_row(run, row);
    }
    fputs(cell_styles[program->cells].close, run->file);
}

// The board as it is before the next tile.
static void print_stage(const Run *run) {
    const Program *program = run->program;
    const bool is_empty = run->counter == program->first_number;
    if (run->file == NULL || program->stages == NO_STAGES ||
        (program->stages == EMPTY_BOARD && !is_empty))
        return;
    print_board(run);
    if (program->stages == CAPTIONED_STEPS)
        fprintf(run->file, "After tile %d:", run->counter);
    fputs("\n", run->file);
}

static int32_t next_number(Run *run) {
    print_stage(run);
    return run->counter++;
}

static void lay_center(Run *run, int32_t top, int32_t left, int32_t size, int32_t holed_part) {
    const int32_t number = next_number(run);
    const bool drifts = run->program->bug == BUG_SHARED_COUNTER && size > 2;
    for (int32_t part = 0; part < 4; part++)
        if (part != holed_part)
            run->cells[top + size / 2 - 1 + part / 2][left + size / 2 - 1 + part % 2] =
                drifts ? number + part : number;
}

static void tile(Run *run, int32_t top, int32_t left, int32_t size, int32_t row, int32_t col) {
    const Program *program = run->program;
    if (size == (program->bug == BUG_STOPS_EARLY ? 2 : 1))
        return;
    if (run->calls++ == program->skipped_call && program->bug == BUG_SKIPS_CALL)
        return;
    const int32_t half = size / 2;
    const bool is_below = program->bug == BUG_GREATER_THAN ? row > top + half : row >= top + half;
    const int32_t holed_part = 2 * is_below + (col >= left + half);
    if (!program->lays_center_last)
        lay_center(run, top, left, size, holed_part);
    for (int32_t part = 0; part < 4; part++) {
        const bool has_hole = part == holed_part;
        tile(run, top + part / 2 * half, left + part % 2 * half, half,
             has_hole ? row : top + half - 1 + part / 2,
             has_hole ? col : left + half - 1 + part % 2);
    }
    if (program->lays_center_last)
        lay_center(run, top, left, size, holed_part);
}

static Run solve(const Program *program, FILE *file) {
    Run run = {program, file, 1 << program->k, program->first_number, 0, {{0}}};
    const int32_t row = program->bug == BUG_SWAPS_HOLE ? program->col : program->row;
    const int32_t col = program->bug == BUG_SWAPS_HOLE ? program->row : program->col;
    for (int32_t cell = 0; cell < run.side * run.side; cell++)
        run.cells[cell / run.side][cell % run.side] = BARE;
    run.cells[row][col] = HOLE;
    tile(&run, 0, 0, run.side, row, col);
    return run;
}

void run_program(const Program *program, FILE *file) {
    if (program->random_prompt != 0)
        print_random_opening(file, program->random_prompt,
                             (Typed){1U << program->k, 1U << program->k, true,
                                     (uint32_t)program->row + 1, (uint32_t)program->col + 1});
    else
        fputs(prompts[program->prompt], file);
    const Run run = solve(program, file);
    print_board(&run);
}

// Three cells that still hold 0 are just what a program prints that counts from 0, unless the
// center tile is 1.
static bool looks_right(const Program *program) {
    Program sound = *program;
    sound.bug = BUG_NONE;
    const Run run = solve(program, NULL);
    const Run due = solve(&sound, NULL);
    int32_t bare = 0;
    int32_t center_ones = 0;
    for (int32_t cell = 0; cell < run.side * run.side; cell++) {
        const int32_t row = cell / run.side;
        const int32_t col = cell % run.side;
        const bool is_central =
            abs(2 * row + 1 - run.side) == 1 && abs(2 * col + 1 - run.side) == 1;
        bare += run.cells[row][col] == BARE;
        center_ones += is_central && run.cells[row][col] == 1;
    }
    const bool hides_bare_tile = bare == 3 && center_ones != 3 &&
                                 (program->first_number == 1 || program->k == 1) &&
                                 strcmp(marks[program->marks].filler, "0") == 0;
    // Two labels behind words, or where the input may stand, are no row too many.
    const bool has_words = program->random_prompt != 0 || *prompts[program->prompt] != '\0';
    const bool has_zeros = strcmp(marks[program->marks].filler, "0") == 0;
    if (program->bug == BUG_EXTRA_FIRST_ROW && program->k == 1 && (has_words || has_zeros))
        return true;
    const bool has_all_rows = program->bug < BUG_EXTRA_FIRST_ROW;
    return has_all_rows && (hides_bare_tile || memcmp(run.cells, due.cells, sizeof run.cells) == 0);
}

static bool makes_sense(const Program *program) {
    const bool has_zero_mark = strcmp(marks[program->marks].hole, "0") == 0;
    const bool has_zero_filler = strcmp(marks[program->marks].filler, "0") == 0;
    const bool is_nested = cell_styles[program->cells].open[0] != '\0';
    // Tile 0 needs another mark for the hole, and other fillers to show in a stage.
    if (program->first_number == 0 &&
        (has_zero_mark || (has_zero_filler && program->stages != NO_STAGES)))
        return false;
    // "_ _ _ _" beside a finished board is a rule.
    const bool has_extra_row =
        program->bug == BUG_EXTRA_FIRST_ROW || program->bug == BUG_EXTRA_LAST_ROW;
    if (has_extra_row && strcmp(marks[program->marks].filler, "_") == 0)
        return false;
    return !is_nested || (!program->has_header && program->row_label == 0);
}

Program random_program(uint64_t *seed, bool is_right, bool has_random_prompt) {
    for (;;) {
        Program program = {.k = 1 + (int32_t)random_below(seed, 3)};
        program.row = (int32_t)random_below(seed, 1U << program.k);
        program.col = (int32_t)random_below(seed, 1U << program.k);
        program.bug = is_right ? BUG_NONE : (Bug)(1 + random_below(seed, BUGS - 1));
        program.skipped_call = (int32_t)random_below(seed, (1U << 2 * program.k) / 3);
        program.first_number = random_below(seed, 4) != 0;
        program.first_index = (int32_t)random_below(seed, 2);
        program.lays_center_last = random_below(seed, 4) == 0;
        program.has_header = random_below(seed, 2);
        program.has_rule = random_below(seed, 4) == 0;
        program.marks = (uint32_t)random_below(seed, COUNT_OF(marks));
        program.cells = (uint32_t)random_below(seed, COUNT_OF(cell_styles));
        program.row_label =
            random_below(seed, 3) == 0 ? 0 : (uint32_t)random_below(seed, COUNT_OF(row_labels));
        program.prompt = (uint32_t)random_below(seed, COUNT_OF(prompts));
        program.stages =
            random_below(seed, 2) == 0 ? NO_STAGES : (uint32_t)random_below(seed, STAGINGS);
        program.random_prompt = has_random_prompt ? 1 + random_below(seed, UINT32_MAX) : 0;
        if (makes_sense(&program) && (is_right || !looks_right(&program)))
            return program;
    }
}
