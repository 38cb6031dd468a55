// Pairs the boards of a test with the answers in a transcript, in order.
#ifndef CHECK_ANSWERS_H
#define CHECK_ANSWERS_H

#include "check/verdict.h"

// All zeros but for the verdict is the start.
typedef struct {
    Verdict *verdict;
    size_t answered;
    uint32_t line; // after the last answer
    bool has_extra;
} Answers;

// The board that `grid` answers; or NULL, with a fault, if there is none left. A board with no
// tiling is answered by the --impossible line instead. At the end of the file, `grid` is NULL.
const Board *answers_next(Answers *answers, const Grid *grid);

#endif
