// Buffered output that keeps its first error, so writers check once a row and not once a call.
#ifndef UTIL_SINK_H
#define UTIL_SINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "util/error.h"
#include "util/progress.h"

enum {
    SINK_BLOCK = 128 * 1024, // what one write(2) carries
    SINK_RESERVE_MAX = 64 * 1024,
};

typedef struct {
    int fd;
    int error; // errno of the first failure; after it, everything written is dropped
    char *buffer;
    size_t used, capacity;
    bool pipe_enlarged;
    Progress *progress; // or NULL
} Sink;

enum { SINK_IN_MEMORY = -1 }; // in place of a descriptor: the buffer grows to keep everything

void sink_open(Sink *sink, int fd);

// Frees the buffer. Neither flushes it nor closes the descriptor.
void sink_release(Sink *sink);

// Where the caller may write up to SINK_RESERVE_MAX bytes, to be kept with sink_commit.
static inline char *sink_reserve(Sink *sink) {
    return sink->buffer + sink->used;
}
void sink_drain_block(Sink *sink);

static inline void sink_commit(Sink *sink, const char *end) {
    sink->used = (size_t)(end - sink->buffer);
    if (sink->used >= SINK_BLOCK)
        sink_drain_block(sink);
}

void sink_write(Sink *sink, const void *bytes, size_t length);
void sink_text(Sink *sink, const char *text);

// For pieces shorter than SINK_RESERVE_MAX.
void sink_printf(Sink *sink, const char *format, ...) PRINTF_LIKE(2);

void sink_flush(Sink *sink);
void sink_fail(Sink *sink, int error);

static inline bool sink_ok(const Sink *sink) {
    return sink->error == 0;
}

// Tells the progress line how far the board has come. False once writing on is pointless.
bool sink_reached(Sink *sink, uint64_t done, uint64_t total);

#endif
