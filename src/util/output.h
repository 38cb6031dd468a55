// A sink with a name. A regular file is written beside its place and renamed once it is whole.
#ifndef UTIL_OUTPUT_H
#define UTIL_OUTPUT_H

#include <limits.h>

#include "util/error.h"
#include "util/files.h"
#include "util/sink.h"

typedef struct {
    Sink sink;
    bool is_terminal;
    bool is_file;
    bool replaces;
    struct stat old;          // the file that it replaces
    char name[PATH_MAX];      // for messages
    char target[PATH_MAX];    // the name with its symbolic links followed
    char temporary[PATH_MAX]; // empty when writing straight to a stream or device
} Output;

// Keeps a closed standard stream closed to use, but stops files from taking its number.
void output_hold_standard_streams(void);

// "-" is standard output, and cannot fail to open.
bool output_open(Output *output, const char *path, Error *error);

// Reports the sink's first failure, if there was one.
bool output_check(const Output *output, Error *error);

// Flushes, closes and puts the file in place. On failure the old file is as it was.
bool output_finish(Output *output, Error *error);

// Gives up: a stream gets what was written so far, a file gets nothing.
void output_abandon(Output *output);

#endif
