// The first byte picks the conventions. Whatever follows is a right or a wrong answer, never an
// error.
#include <stdlib.h>
#include <unistd.h>

#include "check/wording.h"
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Board boards[] = {
        {.rows = 2, .cols = 2, .has_hole = true}, {.rows = 3, .cols = 3}, {.rows = 2, .cols = 3}};
    static const Conventions layouts[] = {
        {0},
        {.separator = "", .width = 2, .hole_mark = " "},
        {.separator = "", .show = ATTRIBUTE_COLOR},
        {.separator = ";", .show = ATTRIBUTE_SHAPE},
        {.from_walls = true},
        {.from_tiles = true},
        {.from_tiles = true, .template = "{id}:{top:2}{left:02}{shape}"}};
    if (size == 0)
        return 0;
    Conventions conventions = layouts[data[0] % COUNT_OF(layouts)];
    conventions.board = boards;
    conventions.board_count = COUNT_OF(boards);
    conventions.has_no_tiling = (const bool[]){false, true, false};
    conventions.impossible = "NO";
    conventions.first = conventions.coordinates.base = 1;
    conventions.answers_each = true;
    conventions.strict = data[0] < 128;
    const int fd = feed(data + 1, size - 1);
    Verdict verdict;
    verdict_reach(&verdict, fd, &conventions);
    if (conventions.strict && verdict.outcome == OUTCOME_ERROR)
        abort();
    if (verdict.outcome == OUTCOME_WRONG)
        fault_message(&verdict.sheet.tokens, &verdict.faults.listed[0]);
    verdict_release(&verdict);
    close(fd);
    return 0;
}
