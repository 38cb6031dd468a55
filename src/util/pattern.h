// Text with placeholders: "fig-{n}.png". {n:3} pads with spaces, and {n:03} with zeros.
#ifndef UTIL_PATTERN_H
#define UTIL_PATTERN_H

#include "util/util.h"

enum { PATTERN_LITERAL = -1, PATTERN_UNKNOWN = -2, PATTERN_WIDTH_MAX = 64 };

typedef struct {
    Slice text;
    int name; // a position among the names; or a literal; or an unknown word in braces
    uint32_t width;
    bool with_zeros;
} PatternPiece;

// Takes the next piece off `*pattern`. `names` runs up to a NULL, and letter case matters.
bool pattern_next(const char **pattern, const char *const names[], PatternPiece *piece);

// A bit for each of `names` that the pattern has.
uint32_t pattern_names(const char *pattern, const char *const names[]);

// Pads the value from `start` up to `end` as the piece asks, and returns its new end.
char *pattern_pad(const PatternPiece *piece, char *start, char *end);

// Refuses a word in braces that is none of `names`, or is padded too wide. File names
// may hold an odd word such as {v2}.
bool pattern_is_valid(const char *pattern, const char *const names[], bool spares_odd_words,
                      Error *error);

#endif
