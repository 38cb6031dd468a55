// A file's lines, all in memory.
#ifndef READ_TRANSCRIPT_H
#define READ_TRANSCRIPT_H

#include "read/conventions.h"
#include "util/error.h"

typedef struct {
    char *text; // a NUL ends each line
    size_t length, text_capacity;
    uint32_t *starts; // of each line, and of the end
    uint32_t line_count;
    size_t starts_capacity;
    bool is_unreadable; // and not just unfit
} Transcript;

// Drops terminal colors, spells box-drawing characters as + - |, makes the user's separator a tab
// and makes headings plain prose, unless the check is strict. Release the transcript even if this
// fails.
bool transcript_read(Transcript *transcript, int fd, const Conventions *conventions, Error *error);
void transcript_release(Transcript *transcript);

// Lines count from 0 here, and from 1 in messages.
static inline Slice transcript_line(const Transcript *transcript, uint32_t line) {
    const uint32_t *starts = transcript->starts + line;
    return (Slice){transcript->text + starts[0], starts[1] - starts[0] - 1};
}

// "Case 3:" matches "Case {n}:".
bool line_matches(const char *pattern, Slice line);

bool refuse_too_many_cells(Error *error);

#endif
