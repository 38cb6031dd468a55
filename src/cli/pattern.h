// {n}, {k}, {size}, {row}, {col} and {tiles} in file names and headings.
#ifndef CLI_PATTERN_H
#define CLI_PATTERN_H

#include "tiling/tiling.h"
#include "util/error.h"

enum { HEADING_BYTES_MAX = 1024 };

// Refuses a word in braces that is no placeholder, which in a file name is surely a slip.
bool pattern_is_valid(const char *pattern, Error *error);

bool pattern_has_placeholder(const char *pattern);

// Whether two different solved boards can be seen, without trying, to get different texts.
bool pattern_tells_boards_apart(const char *pattern);

// `number` counts boards from 1. Fails if the board has no such value, or the text does not fit.
bool pattern_expand(const char *pattern, const View *view, uint64_t number, char *out,
                    size_t capacity, Error *error);

#endif
