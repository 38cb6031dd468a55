// What a line looks like, for telling rows from prose.
#ifndef CHECK_TRAITS_H
#define CHECK_TRAITS_H

#include "check/sheet.h"

// More numbers together than a size and a hole take.
enum { LONG_RUN = 4 };

typedef struct {
    uint32_t filled, numbers, letters, words;
    uint32_t pairs, named_pairs; // of equal neighbors, which every tile has
    uint32_t longest_run;        // of numbers
    bool has_prompt;
} Traits;

Traits traits_of(const Tokens *tokens, Row row);

static inline bool is_only_labels(Traits traits) {
    return traits.words == 0 && !traits.has_prompt;
}

// Two labels are too few to judge by their looks: "Case 1" may be a title, and "hole: 1 1" a
// prompt. They are a row only if that makes a 2x2 board.
static inline bool completes_2x2(const Sheet *sheet, Row cells, const Line *row,
                                 const Line *beyond) {
    return (beyond == NULL || beyond->follows_prompt) && hold_a_tile(cells, row_of(sheet, row));
}

#endif
