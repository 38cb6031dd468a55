// A status line on standard error for runs that take over a second.
#ifndef UTIL_PROGRESS_H
#define UTIL_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool enabled;
    bool visible;
    double due;      // when to draw next, in seconds on the monotonic clock
    const char *job; // such as "counting"; NULL for writing, which shows its bytes
    uint64_t bytes;
    double fraction; // of the current board; 0 if unknown
} Progress;

// Starts the first, silent second. Nothing is ever shown unless standard error is a terminal.
void progress_start(Progress *progress);

// Redraws the line if that is due.
void progress_tick(Progress *progress);

// Erases the line, to make way for a message.
void progress_clear(Progress *progress);

#endif
