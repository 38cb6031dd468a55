// Splits a line into words the way that people, programs and spreadsheets separate them.
#ifndef UTIL_SPLIT_H
#define UTIL_SPLIT_H

#include "util/util.h"

// What each byte does. Spaces, tabs, commas and semicolons always separate, also in their
// full-width forms; quotes and parentheses round a word are dropped.
typedef struct {
    uint8_t classes[256];
} Separators;

// The bytes of `blanks` separate as a space does, and those of `delimiters` as a comma does.
// Those of `kept` are always part of a word.
void separators_init(Separators *separators, const char *blanks, const char *delimiters,
                     const char *kept);

void separators_add_blanks(Separators *separators, const char *blanks);

typedef struct {
    const Separators *separators;
    const char *next, *end;
    char open_quote;
    Slice word;
    // What stood before `word`, or at the end of the line after the last one.
    Slice gap;
    size_t delimiters; // in the gap: its commas and semicolons, or else its tabs
} Splitter;

// The byte after `line` must be a NUL.
Splitter splitter_start(const Separators *separators, Slice line);

// Moves on to the next word; false at the end of the line.
bool splitter_next(Splitter *splitter);

// Takes the next cell off a line of a table, as RFC 4180 has it: `a,"b,c"` has two. The cell keeps
// its quotes. With a space for `delimiter`, a run of spaces counts as one.
bool split_cell(Slice *line, char delimiter, Slice *cell);

// The first of a tab, a semicolon and a comma that stands outside quotes; or else a space.
char split_delimiter(Slice line);

#endif
