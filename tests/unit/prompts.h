// Prompts of random words, numbers and punctuation, so that no list in the reader can know them.
#ifndef TESTS_UNIT_PROMPTS_H
#define TESTS_UNIT_PROMPTS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// The input, in the user's numbers.
typedef struct {
    uint32_t rows, cols;
    bool has_hole;
    uint32_t hole_row, hole_col;
} Typed;

// A prompt, perhaps the input printed again, and perhaps a heading. The board's first row may share
// its last line.
void print_random_opening(FILE *file, uint64_t seed, Typed typed);

#endif
