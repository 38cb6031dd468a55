// What a textbook program prints, with or without a bug, in any mix of the usual layouts. It shares
// no code with src/.
#ifndef TESTS_UNIT_PROGRAMS_H
#define TESTS_UNIT_PROGRAMS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum {
    BUG_NONE,
    BUG_SKIPS_CALL,
    BUG_STOPS_EARLY,
    BUG_GREATER_THAN,
    BUG_SHARED_COUNTER,
    BUG_SWAPS_HOLE,
    BUG_EXTRA_FIRST_ROW,
    BUG_EXTRA_LAST_ROW,
    BUG_LOSES_LAST_ROW,
    BUGS
} Bug;

// The indexes pick from the tables in programs.c.
typedef struct {
    int32_t k, row, col; // the hole counts from 0
    Bug bug;
    int32_t skipped_call;
    int32_t first_number, first_index;
    bool lays_center_last, has_header, has_rule;
    uint32_t marks, cells, row_label, prompt, stages;
    uint64_t random_prompt; // its seed; or 0 for one from the table
} Program;

// A program whose output is right, or else one whose output no right program could print.
Program random_program(uint64_t *seed, bool is_right, bool has_random_prompt);

void run_program(const Program *program, FILE *file);

#endif
