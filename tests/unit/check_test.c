// --check on generated transcripts whose verdict is known. TRANSCRIPTS sets how many are tried and
// shows the misjudged ones; SEED picks others.
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/request.h"
#include "programs.h"
#include "transcripts.h"
#include "unit.h"

typedef enum { UNNAMED, BY_OPERANDS, BY_BOARDS } Naming;

typedef enum { USUAL_TEXT, RANDOM_PROMPTS } Prompting;

// One or two boards in one dress. Only the last may be damaged.
typedef struct {
    Matrix tiling, last;
    Dress dress;
    size_t boards;
    Naming naming;
    bool names_mark;
} Trial;

typedef struct {
    FILE *file;
    char path[32];
} Scratch;

static Scratch scratch_new(void) {
    Scratch scratch = {.file = fdopen(memfd_create("scratch", 0), "w+")};
    assert_non_null(scratch.file);
    snprintf(scratch.path, sizeof scratch.path, "/proc/self/fd/%d", fileno(scratch.file));
    return scratch;
}

// Closes the file. Returns the number of its lines, which are copied to `shown` if that is given.
static size_t scratch_finish(const Scratch *scratch, FILE *shown) {
    size_t lines = 0;
    rewind(scratch->file);
    for (int byte; (byte = getc(scratch->file)) != EOF; lines += byte == '\n')
        if (shown != NULL)
            putc(byte, shown);
    fclose(scratch->file);
    return lines;
}

static void print_record(FILE *file, const Trial *trial) {
    const Matrix *tiling = &trial->tiling;
    fprintf(file, "%ux%u", tiling->rows, tiling->lengths[0]);
    for (uint32_t row = 0; row < tiling->rows; row++)
        for (uint32_t col = 0; col < tiling->lengths[row]; col++)
            if (tiling->labels[row][col] == 0)
                fprintf(file, " %u %u",
                        (trial->dress.from_bottom ? tiling->rows - 1 - row : row) +
                            !trial->dress.from_zero,
                        col + !trial->dress.from_zero);
}

// Runs the words of `line` as a command, in this process. An underscore is a space within a word.
static Status run_command(char *line, Error *error) {
    char *argv[16];
    int argc = 0;
    for (char *word; (word = strsep(&line, " ")) != NULL; argv[argc++] = word)
        if (strchr(word, '_') != NULL)
            *strchr(word, '_') = ' ';
    Request request;
    const Status status =
        request_parse(&request, argc, argv, error) ? check_files(&request, error) : STATUS_TROUBLE;
    request_release(&request);
    return status;
}

// Status 2 is the checker's way to ask for the board. What it says then is kept from the terminal.
static Status run_check(char *line, bool is_named) {
    const Scratch messages = scratch_new();
    const int terminal = dup(STDERR_FILENO);
    dup2(fileno(messages.file), STDERR_FILENO);
    Error error = {""};
    const Status status = run_command(line, &error);
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    char said[256] = "";
    rewind(messages.file);
    const bool asks =
        fgets(said, sizeof said, messages.file) != NULL && strstr(said, "name the board");
    fclose(messages.file);
    if (status == STATUS_TROUBLE && (is_named || !asks))
        fail_msg("status 2: %s%s", said, error.text);
    return status;
}

typedef enum { JUDGED_RIGHTLY, MISJUDGED, ASKED_FOR_BOARD, JUDGEMENTS } Judgement;

// A right answer must also show all its boards.
static Judgement judgement_of(const Trial *trial, bool is_right) {
    const Scratch answer = scratch_new();
    const Scratch boards = scratch_new();
    const Scratch report = scratch_new();
    for (size_t i = 0; i < trial->boards; i++) {
        fputs(i > 0 ? "\nThe next case\n" : "", answer.file);
        print_transcript(answer.file, trial->dress,
                         i + 1 < trial->boards ? &trial->tiling : &trial->last, &trial->tiling);
        print_record(boards.file, trial);
        fputs("\n", boards.file);
    }
    char line[256];
    FILE *command = fmemopen(line, sizeof line, "w");
    const char *mark = hole_mark_of(trial->dress);
    fprintf(command, "tromino --check %s -o %s --base=%d --origin=%s", answer.path, report.path,
            !trial->dress.from_zero, trial->dress.from_bottom ? "bottom" : "top");
    if (trial->names_mark)
        fprintf(command, " --hole-mark=%s", mark[0] == ' ' ? "_" : mark);
    fputs(trial->naming != UNNAMED ? " " : "", command);
    if (trial->naming == BY_OPERANDS)
        print_record(command, trial);
    else if (trial->naming == BY_BOARDS)
        fprintf(command, "--boards=%s", boards.path);
    fclose(command);
    fflush(NULL);

    char words[sizeof line];
    const Status status = run_check(memcpy(words, line, sizeof line), trial->naming != UNNAMED);
    const bool passed = status == STATUS_OK;
    const bool is_shown =
        status != STATUS_TROUBLE && passed != is_right && getenv("TRANSCRIPTS") != NULL;
    if (is_shown)
        fprintf(stderr, "=== %s answer, style %zu, before %zu: %s\n", is_right ? "right" : "wrong",
                trial->dress.style, trial->dress.before, line);
    scratch_finish(&answer, is_shown ? stderr : NULL);
    scratch_finish(&boards, NULL);
    // With the board named, the stage that lacks one tile may count as one more tiling of it.
    const size_t reported = scratch_finish(&report, is_shown ? stderr : NULL);
    if (status == STATUS_TROUBLE)
        return ASKED_FOR_BOARD;
    const bool shows_all = reported == trial->boards || trial->naming != UNNAMED;
    return (is_right ? passed && shows_all : !passed) ? JUDGED_RIGHTLY : MISJUDGED;
}

static Trial random_trial(uint64_t *seed, Prompting prompting, bool is_named, bool is_right) {
    for (;;) {
        Trial trial = {.tiling = random_tiling(seed)};
        assert_true(matrix_is_tiling(&trial.tiling, false));
        trial.last = trial.tiling;
        trial.dress = random_dress(seed, &trial.tiling);
        if (prompting == RANDOM_PROMPTS)
            trial.dress = with_random_prompt(trial.dress, seed);
        trial.naming = is_named ? (Naming)(BY_OPERANDS + random_below(seed, 2)) : UNNAMED;
        trial.dress.from_zero = random_below(seed, 2);
        trial.dress.from_bottom = random_below(seed, 2);
        trial.names_mark = random_below(seed, 4) == 0;
        // Too little is left of a damaged board with a side of 2 to look like a second attempt.
        const bool is_narrow = trial.tiling.rows == 2 || trial.tiling.lengths[0] == 2;
        trial.boards = 1U + (random_below(seed, 4) == 0 && (is_right || !is_narrow));
        if (is_right)
            return trial;
        if (random_below(seed, 8) != 0 || !lift_tiles(&trial.last, seed))
            damage(&trial.last, seed);
        if (!matrix_is_tiling(&trial.last, labels_may_repeat(trial.dress)) &&
            can_show(trial.dress, &trial.last, &trial.tiling))
            return trial;
    }
}

static void assert_misjudges_at_most(uint64_t per_10000, Prompting prompting, bool is_named,
                                     bool is_right) {
    const uint64_t rounds = setting("TRANSCRIPTS", 4000);
    uint64_t seed = setting("SEED", 1);
    uint64_t counts[JUDGEMENTS] = {0};
    for (uint64_t i = 0; i < rounds; i++) {
        const Trial trial = random_trial(&seed, prompting, is_named, is_right);
        counts[judgement_of(&trial, is_right)]++;
    }
    if (getenv("TRANSCRIPTS") != NULL)
        print_message("# of %" PRIu64 " %s answers with the board %s%s: %" PRIu64
                      " misjudged, %" PRIu64 " asked for it\n",
                      rounds, is_right ? "right" : "wrong", is_named ? "named" : "unnamed",
                      prompting == RANDOM_PROMPTS ? ", behind random prompts" : "",
                      counts[MISJUDGED], counts[ASKED_FOR_BOARD]);
    assert_in_range(counts[MISJUDGED], 0, rounds * per_10000 / 10000);
    assert_in_range(counts[ASKED_FOR_BOARD], 0, rounds / 7);
}

// About 4 in 10,000 fail. Each limit leaves room for the luck of a small run.
TEST(right_answers_pass_with_the_board_named) {
    assert_misjudges_at_most(15, USUAL_TEXT, true, true);
}

// About 4 in 10,000 pass: a sound board, with a damaged copy or an extra row that is passed over.
TEST(wrong_answers_seldom_pass_with_the_board_named) {
    assert_misjudges_at_most(8, USUAL_TEXT, true, false);
}

TEST(right_answers_pass_with_no_board_named) {
    assert_misjudges_at_most(125, USUAL_TEXT, false, true);
}

TEST(wrong_answers_seldom_pass_with_no_board_named) {
    assert_misjudges_at_most(20, USUAL_TEXT, false, false);
}

TEST(right_answers_pass_behind_random_prompts) {
    assert_misjudges_at_most(15, RANDOM_PROMPTS, true, true);
}

TEST(wrong_answers_seldom_pass_behind_random_prompts) {
    assert_misjudges_at_most(8, RANDOM_PROMPTS, true, false);
}

static bool is_judged_rightly(const Program *program, bool is_right) {
    const Scratch answer = scratch_new();
    const Scratch report = scratch_new();
    run_program(program, answer.file);
    fflush(answer.file);
    char line[256];
    snprintf(line, sizeof line, "tromino --check %s -o %s %d %d %d", answer.path, report.path,
             program->k, program->row + 1, program->col + 1);
    const bool passed = run_check(line, true) == STATUS_OK;
    const bool is_shown = passed != is_right && getenv("TRANSCRIPTS") != NULL;
    if (is_shown)
        fprintf(stderr,
                "=== bug %d, cells %u, row label %u, header %d, prompt %u, stages %u: %d %d %d\n",
                program->bug, program->cells, program->row_label, program->has_header,
                program->prompt, program->stages, program->k, program->row + 1, program->col + 1);
    scratch_finish(&answer, is_shown ? stderr : NULL);
    scratch_finish(&report, is_shown ? stderr : NULL);
    return passed == is_right;
}

static void assert_misjudges_programs_at_most(uint64_t per_10000, Prompting prompting,
                                              bool is_right) {
    const uint64_t rounds = setting("TRANSCRIPTS", 4000);
    uint64_t seed = setting("SEED", 1);
    uint64_t misjudged = 0;
    for (uint64_t i = 0; i < rounds; i++) {
        const Program program = random_program(&seed, is_right, prompting == RANDOM_PROMPTS);
        misjudged += !is_judged_rightly(&program, is_right);
    }
    if (getenv("TRANSCRIPTS") != NULL)
        print_message("# of %" PRIu64 " answers of %s programs%s: %" PRIu64 " misjudged\n", rounds,
                      is_right ? "right" : "wrong",
                      prompting == RANDOM_PROMPTS ? ", behind random prompts" : "", misjudged);
    assert_in_range(misjudged, 0, rounds * per_10000 / 10000);
}

TEST(the_answers_of_right_programs_pass_in_any_mix_of_layouts) {
    assert_misjudges_programs_at_most(20, USUAL_TEXT, true);
}

TEST(the_answers_of_buggy_programs_fail_in_any_mix_of_layouts) {
    assert_misjudges_programs_at_most(20, USUAL_TEXT, false);
}

TEST(the_answers_of_right_programs_pass_behind_random_prompts) {
    assert_misjudges_programs_at_most(20, RANDOM_PROMPTS, true);
}

TEST(the_answers_of_buggy_programs_fail_behind_random_prompts) {
    assert_misjudges_programs_at_most(20, RANDOM_PROMPTS, false);
}

int run_check_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_answers_pass_with_the_board_named),
        cmocka_unit_test(wrong_answers_seldom_pass_with_the_board_named),
        cmocka_unit_test(right_answers_pass_with_no_board_named),
        cmocka_unit_test(wrong_answers_seldom_pass_with_no_board_named),
        cmocka_unit_test(the_answers_of_right_programs_pass_in_any_mix_of_layouts),
        cmocka_unit_test(the_answers_of_buggy_programs_fail_in_any_mix_of_layouts),
        cmocka_unit_test(right_answers_pass_behind_random_prompts),
        cmocka_unit_test(wrong_answers_seldom_pass_behind_random_prompts),
        cmocka_unit_test(the_answers_of_right_programs_pass_behind_random_prompts),
        cmocka_unit_test(the_answers_of_buggy_programs_fail_behind_random_prompts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
