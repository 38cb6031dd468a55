// Reports on a batch with one known fault: they blame that answer alone, and put its hole where it
// is. SEED picks other batches, and BATCHES sets their number.
#include <sys/mman.h>
#include <unistd.h>

#include "report/report.h"
#include "transcripts.h"
#include "unit.h"

enum { ANSWERS = 3, REPORT_BYTES = 1 << 14 };

typedef struct {
    Board boards[ANSWERS];
    size_t faulty;
    Matrix damaged;
    uint32_t first_line, last_line; // of the faulty answer, from 1
    FILE *file;
} Batch;

static Board board_of(const Matrix *tiling) {
    Board board = {.rows = tiling->rows, .cols = tiling->lengths[0]};
    for (uint32_t row = 0; row < board.rows; row++) {
        for (uint32_t col = 0; col < board.cols; col++) {
            if (tiling->labels[row][col] == 0) {
                board.has_hole = true;
                board.hole = (Cell){row, col};
            }
        }
    }
    return board;
}

// Some batches cannot be told apart from others. Where a board is asked for twice, an unfinished
// answer is a stage of the next; and a 7x4 board with a row too many is two 4x4 boards.
static bool are_confusable(const Board *a, const Board *b) {
    return same_board(a, b) || (a->cols == b->cols && a->rows != b->rows);
}

// Three rows or columns leave too little of a damaged board to know it by.
static Matrix next_tiling(uint64_t *seed, const Board *earlier, size_t count) {
    for (;;) {
        const Matrix tiling = random_tiling(seed);
        const Board board = board_of(&tiling);
        bool suits = board.rows > 3 && board.cols > 3;
        for (size_t i = 0; i < count; i++)
            suits = suits && !are_confusable(&board, &earlier[i]);
        if (suits)
            return tiling;
    }
}

// An extra row that may be the input for the `next` board is no fault.
static Matrix spoiled(const Matrix *tiling, const Matrix *next, uint64_t *seed) {
    for (;;) {
        Matrix damaged = *tiling;
        if (random_below(seed, 8) != 0 || !lift_tiles(&damaged, seed))
            damage(&damaged, seed);
        if (!matrix_is_tiling(&damaged, false) && can_show((Dress){0}, &damaged, tiling) &&
            !row_may_be_input((Dress){0}, &damaged, next, damaged.rows - 1))
            return damaged;
    }
}

static Batch random_batch(uint64_t *seed) {
    Batch batch = {.faulty = random_below(seed, ANSWERS),
                   .file = fdopen(memfd_create("batch", 0), "w+")};
    const bool has_titles = random_below(seed, 2) == 0;
    Matrix tilings[ANSWERS];
    for (size_t i = 0; i < ANSWERS; i++) {
        tilings[i] = next_tiling(seed, batch.boards, i);
        batch.boards[i] = board_of(&tilings[i]);
    }
    uint32_t lines = 0;
    for (size_t i = 0; i < ANSWERS; i++) {
        const Matrix *tiling = &tilings[i];
        const Matrix *next = &tilings[(i + 1) % ANSWERS];
        const Matrix shown = i == batch.faulty ? spoiled(tiling, next, seed) : *tiling;
        fputs(has_titles ? "The next case\n" : "\n", batch.file);
        print_transcript(batch.file, (Dress){0}, &shown, tiling);
        if (i == batch.faulty) {
            batch.damaged = shown;
            batch.first_line = lines + 1;
            batch.last_line = lines + 1 + shown.rows;
        }
        lines += 1 + shown.rows;
    }
    rewind(batch.file);
    return batch;
}

static void write_report(const Batch *batch, char text[REPORT_BYTES]) {
    const Question question = {
        .conventions = {.fields = FIELDS_DEFAULT, .coordinates.base = 1, .first = 1},
        .format = &format_grid,
        .boards = batch->boards,
        .has_no_tiling = (const bool[ANSWERS]){false},
        .board_count = ANSWERS,
        .answers_each = true};
    Verdict verdict;
    Transcript transcript;
    verdict_read(&verdict, &question, fileno(batch->file), &transcript);
    Report report = {&verdict, "-", .order = ORDER_TEXTBOOK};
    report_explain(&report);
    Sink sink;
    sink_open(&sink, SINK_IN_MEMORY);
    report_text(&report, &sink);
    snprintf(text, REPORT_BYTES, "%.*s", (int)sink.used, sink.buffer);
    sink_release(&sink);
    verdict_release(&verdict);
    transcript_release(&transcript);
}

// The cell that `line` names after `words`, as in "the hole is at row 2, column 6", from 0.
static bool cell_after(const char *line, const char *words, Cell *cell) {
    const char *at = strstr(line, words);
    if (at == NULL)
        return false;
    char *end = NULL;
    cell->row = strtoull(at + strlen(words) + strlen("row "), &end, 10) - 1;
    cell->col = strtoull(end + strlen(", column "), NULL, 10) - 1;
    return true;
}

static bool is_true_of(const Batch *batch, const char *line) {
    if (strncmp(line, "-: ", 3) == 0)
        return strstr(line, ": ok") == NULL;
    const uint64_t number = strtoull(line + 2, NULL, 10);
    if (number < batch->first_line || number > batch->last_line)
        return false;
    const Board *board = &batch->boards[batch->faulty];
    Cell cell;
    if (cell_after(line, "the hole is at ", &cell) || cell_after(line, "but should be at ", &cell))
        if (!board->has_hole || !same_cell(cell, board->hole))
            return false;
    if (strstr(line, "the hole is here") != NULL && cell_after(line, ": ", &cell))
        return batch->damaged.labels[cell.row][cell.col] == 0;
    if (strstr(line, "this cell is the hole") != NULL && cell_after(line, ": ", &cell))
        return same_cell(cell, board->hole) && batch->damaged.labels[cell.row][cell.col] != 0;
    return true;
}

TEST(a_report_blames_only_the_faulty_answer) {
    uint64_t seed = setting("SEED", 1);
    for (uint64_t round = setting("BATCHES", 1000); round > 0; round--) {
        const Batch batch = random_batch(&seed);
        char report[REPORT_BYTES];
        char lines[REPORT_BYTES];
        write_report(&batch, report);
        assert_true(report[0] != '\0');
        char *rest = memcpy(lines, report, sizeof lines);
        for (const char *line; (line = strsep(&rest, "\n")) != NULL && *line != '\0';) {
            if (is_true_of(&batch, line))
                continue;
            rewind(batch.file);
            for (int byte; (byte = getc(batch.file)) != EOF;)
                putc(byte, stderr);
            fail_msg("answer %zu is faulty, but the report says: %s", batch.faulty + 1, line);
        }
        fclose(batch.file);
    }
}

static uint32_t reruns;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void __real_verdict_reach(Verdict *verdict, const Question *question, Transcript *transcript);
void __wrap_verdict_reach(Verdict *verdict, const Question *question, Transcript *transcript);

void __wrap_verdict_reach(Verdict *verdict, const Question *question, Transcript *transcript) {
    reruns++;
    __real_verdict_reach(verdict, question, transcript);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// How often the report judges a list again, which tiles a strip but for a hole that no option moves
// to the right cell.
static uint32_t reruns_for_strip(uint32_t bricks) {
    FILE *file = fdopen(memfd_create("strip", 0), "w+");
    fputs("1 1 4\n", file);
    for (uint32_t col = 3; col < 3 + 3 * bricks; col += 3)
        fprintf(file, col % 2 == 0 ? "1 %u 4\n2 %u 1\n" : "2 %u 2\n1 %u 3\n", col, col + 2);
    rewind(file);
    const Board board = {.rows = 2, .cols = 2 + 3 * bricks, .has_hole = true, .hole = {1, 3}};
    const Question question = {
        .conventions = {.fields = FIELDS_DEFAULT, .coordinates.base = 1, .first = 1},
        .format = &format_tiles,
        .boards = &board,
        .has_no_tiling = &(const bool){false},
        .board_count = 1,
        .strict = true};
    Verdict verdict;
    Transcript transcript;
    verdict_read(&verdict, &question, fileno(file), &transcript);
    assert_int_equal(verdict.outcome, OUTCOME_WRONG);
    reruns = 0;
    report_explain(&(Report){&verdict, "-", .order = ORDER_TEXTBOOK});
    verdict_release(&verdict);
    transcript_release(&transcript);
    fclose(file);
    return reruns;
}

TEST(the_search_for_a_hint_reads_a_large_file_only_a_few_times) {
    assert_in_range(reruns_for_strip(4), 9, 1000);
    assert_in_range(reruns_for_strip(7000), 1, 8);
}

int run_report_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_report_blames_only_the_faulty_answer),
        cmocka_unit_test(the_search_for_a_hint_reads_a_large_file_only_a_few_times)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
