// Lines of text from a descriptor. Unlike getline(3), this bounds a line and tells when it waits.
#ifndef UTIL_LINES_H
#define UTIL_LINES_H

#include <stdint.h>

#include "util/error.h"
#include "util/text.h"

typedef struct {
    int fd;
    size_t line_limit; // in bytes
    // Called before every read(2), if set. Returning false, with `error` filled, stops the reader.
    bool (*before_read)(void *context, Error *error);
    void *context;

    uint64_t number; // of the line last returned or refused
    uint64_t bytes;  // read so far
    char *buffer;
    size_t capacity, start, end;
    bool at_end, after_carriage_return;
    bool is_unreadable; // read(2) has failed
} LineReader;

typedef enum {
    LINE_READ,
    LINE_END,
    LINE_FAILED, // too long or not text, with its number in `error`; or by read(2) or `before_read`
} LineStatus;

// A line ends at LF, CRLF or CR and comes without that, or a BOM.
// It is followed by a NUL and lasts until the next call.
LineStatus lines_next(LineReader *reader, Slice *line, Error *error);

void lines_release(LineReader *reader);

#endif
