// Text with placeholders, such as "fig-{n}.png".
#ifndef UTIL_PATTERN_H
#define UTIL_PATTERN_H

#include <stdint.h>

#include "util/error.h"
#include "util/text.h"

enum { PATTERN_LITERAL = -1, PATTERN_UNKNOWN = -2 };

typedef struct {
    Slice text;
    int name; // a position among the names; or a literal; or an unknown word in braces
} PatternPiece;

// Takes the next piece off `*pattern`. `names` runs up to a NULL, and letter case matters.
bool pattern_next(const char **pattern, const char *const names[], PatternPiece *piece);

// A bit for each of `names` that the pattern has.
uint32_t pattern_names(const char *pattern, const char *const names[]);

// Refuses a word in braces that is none of `names`.
bool pattern_is_valid(const char *pattern, const char *const names[], Error *error);

#endif
