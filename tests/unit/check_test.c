#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "check/foreign.h"
#include "check/wording.h"
#include "transcripts.h"
#include "unit.h"

// Set TRANSCRIPTS to try more than the usual number.
static size_t rounds(void) {
    const char *wanted = getenv("TRANSCRIPTS");
    return wanted != NULL ? strtoul(wanted, NULL, 10) : 4000;
}

static void assert_neighbors_differ(const Verdict *verdict, const Finding *finding) {
    Appraiser appraiser = {.sheet = &verdict->sheet};
    Foreign foreign;
    const Tiling tiling = foreign_open(&foreign, verdict, finding, &appraiser);
    assert_colored_apart(&tiling, board_window(&tiling.board));
    foreign_release(&foreign);
    appraiser_release(&appraiser);
}

typedef struct {
    FILE *file;
    char *text;
    size_t length;
} Draft;

static void open_draft(Draft *draft) {
    draft->file = open_memstream(&draft->text, &draft->length);
    assert_non_null(draft->file);
}

// Whether the draft passes, with just that many boards. It is shown if that is not as expected.
static bool passes(Draft *draft, size_t boards, bool expected) {
    fclose(draft->file);
    const int fd = memfd_create("transcript", 0);
    assert_int_equal(pwrite(fd, draft->text, draft->length, 0), draft->length);
    const Conventions conventions = {.coordinates.base = 1, .first = 1};
    Verdict verdict;
    verdict_reach(&verdict, fd, &conventions);
    close(fd);
    if (verdict.outcome == OUTCOME_ERROR)
        fail_msg("%s", verdict.error.text);
    for (size_t i = 0; verdict.outcome == OUTCOME_OK && i < verdict.findings.count; i++) {
        if (verdict.findings.items[i].role == ROLE_BOARD) {
            assert_neighbors_differ(&verdict, &verdict.findings.items[i]);
            boards--;
        }
    }
    const bool passed = verdict.outcome == OUTCOME_OK && (boards == 0 || !expected);
    if (passed != expected && (passed || getenv("TRANSCRIPTS") != NULL))
        fprintf(stderr, "=== %s, line %u: %s\n%s", passed ? "passed" : "failed",
                verdict.faults.listed[0].line + 1,
                fault_message(&verdict.sheet.tokens, &verdict.faults.listed[0]).text, draft->text);
    verdict_release(&verdict);
    free(draft->text);
    return passed;
}

TEST(at_least_99_in_100_right_answers_pass) {
    uint64_t seed = 1;
    size_t passed = 0;
    for (size_t i = 0; i < rounds(); i++) {
        const Matrix tiling = random_tiling(&seed);
        assert_true(is_tiling(&tiling, false));
        const Dress dress = random_dress(&seed, &tiling);
        const size_t boards = 1 + (i % 4 == 0);
        Draft draft;
        open_draft(&draft);
        for (size_t board = 0; board < boards; board++) {
            fputs(board > 0 ? "\nThe next case\n" : "", draft.file);
            print_transcript(draft.file, dress, &tiling, &tiling);
        }
        passed += passes(&draft, boards, true);
    }
    print_message("# %zu of %zu right answers passed\n", passed, rounds());
    assert_in_range(passed, rounds() - rounds() / 100, rounds());
}

// Picks a tiling and a dress in which some damage shows, and returns the damaged board.
static Matrix random_damage(uint64_t *seed, Dress *dress, Matrix *tiling) {
    for (;;) {
        Matrix board = *tiling = random_tiling(seed);
        *dress = random_dress(seed, tiling);
        damage(&board, seed);
        if (!is_tiling(&board, labels_may_repeat(*dress)) && can_show(*dress, &board, tiling))
            return board;
    }
}

TEST(no_wrong_answer_passes) {
    uint64_t seed = 2;
    size_t passed = 0;
    for (size_t i = 0; i < 2 * rounds(); i++) {
        Matrix tiling;
        Dress dress;
        const Matrix board = random_damage(&seed, &dress, &tiling);
        Draft draft;
        open_draft(&draft);
        print_transcript(draft.file, dress, &board, &tiling);
        passed += passes(&draft, 1, false);
    }
    assert_int_equal(passed, 0);
}

// The damaged board comes second, since before the sound one it could be a stage of it.
TEST(a_sound_board_does_not_excuse_a_damaged_one) {
    uint64_t seed = 3;
    size_t passed = 0;
    for (size_t i = 0; i < rounds(); i++) {
        Matrix tiling;
        Dress dress;
        const Matrix board = random_damage(&seed, &dress, &tiling);
        // Too little is left of a damaged board with a side of 2 to look like a second attempt.
        if (tiling.rows == 2 || tiling.lengths[0] == 2)
            continue;
        Draft draft;
        open_draft(&draft);
        print_transcript(draft.file, dress, &tiling, &tiling);
        fputs("\nThe next case\n", draft.file);
        print_transcript(draft.file, dress, &board, &tiling);
        passed += passes(&draft, 2, false);
    }
    assert_int_equal(passed, 0);
}

int run_check_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_least_99_in_100_right_answers_pass),
        cmocka_unit_test(no_wrong_answer_passes),
        cmocka_unit_test(a_sound_board_does_not_excuse_a_damaged_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
