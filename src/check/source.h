// The lines of a file to be checked, ready to split into words.
#ifndef CHECK_SOURCE_H
#define CHECK_SOURCE_H

#include "check/rules.h"
#include "util/lines.h"
#include "util/split.h"

typedef struct {
    LineReader reader;
    Separators separators;
    const char *separator; // the user's own, or NULL
    const char *heading;   // or NULL
    char *cleaned;
    size_t capacity;
    bool failed;
} Source;

void source_open(Source *source, int fd, const Rules *rules);
void source_release(Source *source);

// The next line, without terminal escape sequences. False at the end, and also, with `failed` set,
// if the input is unreadable or too long.
bool source_next(Source *source, Slice *line, Error *error);

// Refuses the input for its number of cells.
bool refuse_too_many_cells(Error *error);

#endif
