// The first byte picks the conventions. Whatever follows is a right or a wrong answer, never an
// error.
#include <stdlib.h>
#include <unistd.h>

#include "harness.h"
#include "report/report.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Board boards[] = {
        {.rows = 2, .cols = 2, .has_hole = true}, {.rows = 3, .cols = 3}, {.rows = 2, .cols = 3}};
    static const Question layouts[] = {
        {.format = &format_grid},
        {{.separator = "", .width = 2, .hole_mark = " "}, .format = &format_grid},
        {{.separator = "", .show = ATTRIBUTE_COLOR}, .format = &format_grid},
        {{.separator = ";", .show = ATTRIBUTE_SHAPE}, .format = &format_csv},
        {.format = &format_ascii},
        {.format = &format_tiles},
        {{.template = "{id}:{top:2}{left:02}{shape} {color}"}, .format = &format_tiles},
        {{.show_is_given = true}, .format = &format_ascii}};
    if (size == 0)
        return 0;
    Question question = layouts[data[0] % COUNT_OF(layouts)];
    Board asked[COUNT_OF(boards)];
    memcpy(asked, boards, sizeof boards);
    if (data[0] & 64)
        asked[0].hole = ANY_CELL;
    question.boards = asked;
    question.board_count = COUNT_OF(boards);
    question.has_no_tiling = (const bool[]){false, true, false};
    question.conventions.impossible = "NO";
    question.conventions.first = question.conventions.coordinates.base = 1;
    question.answers_each = true;
    question.strict = data[0] < 128;
    const int fd = feed(data + 1, size - 1);
    Verdict verdict;
    Transcript transcript;
    verdict_read(&verdict, &question, fd, &transcript);
    if (question.strict && verdict.outcome == OUTCOME_ERROR)
        abort();
    if (verdict.outcome == OUTCOME_WRONG && size % 16 == 0)
        report_explain(&(Report){&verdict, "-", .order = ORDER_TEXTBOOK});
    verdict_release(&verdict);
    transcript_release(&transcript);
    close(fd);
    return 0;
}
