// What students' programs print round their boards. It shares no code with src/read.
#ifndef TESTS_UNIT_TRANSCRIPTS_H
#define TESTS_UNIT_TRANSCRIPTS_H

#include <stdio.h>

#include "grids.h"

typedef struct {
    size_t style, before, after, filler;
    uint64_t prompt;             // the seed of a random one
    bool from_zero, from_bottom; // how the hole is typed
} Dress;

Dress random_dress(uint64_t *seed, const Matrix *tiling);

// The same dress with a random prompt, and nothing else, before the board.
Dress with_random_prompt(Dress dress, uint64_t *seed);

const char *hole_mark_of(Dress dress);

// Whether the style shows two tiles with one label as sound.
bool labels_may_repeat(Dress dress);

// Whether a row of `damaged` holds just the size of `tiling`, its hole or both.
bool row_may_be_input(Dress dress, const Matrix *damaged, const Matrix *tiling, uint32_t row);

// Whether this damage would show in this style, and be told from a header or the input.
bool can_show(Dress dress, const Matrix *damaged, const Matrix *tiling);

// Prints `board`, with the stages, logs and echoes that a program would print for `tiling`.
void print_transcript(FILE *file, Dress dress, const Matrix *board, const Matrix *tiling);

#endif
