// Prompts of random words, numbers and punctuation, so that no list in the reader can know them.
#ifndef TESTS_UNIT_PROMPTS_H
#define TESTS_UNIT_PROMPTS_H

#include <stdint.h>
#include <stdio.h>

// With no line end, as when the input is piped. The same seed gives the same prompt.
void print_random_prompt(FILE *file, uint64_t seed);

#endif
