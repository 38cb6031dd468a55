// What the fuzz targets share. None of them writes anywhere but to /dev/null.
#ifndef TESTS_HARNESS_H
#define TESTS_HARNESS_H

#include "cli/request.h"
#include "read/sheet.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// A descriptor that reads as `data`.
int feed(const uint8_t *data, size_t size);

size_t format_count(void);

// Plans the board and, if it is small, writes it.
void emit(const Request *request, const Tiling *tiling);

// A question about boards of different sizes, small ones first or large ones as `choice` has it.
// Some let the answer pick the hole.
Question several_boards(const Format *format, size_t choice);

// Checks `data`, whose first byte picks the format to write. Aborts if a grid passes that is
// not a tiling.
void fuzz_checker(Question question, const uint8_t *data, size_t size);

#endif
