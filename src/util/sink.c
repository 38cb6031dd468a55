// Buffered output.
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "util/io.h"

static void make_room(Sink *sink) {
    sink->buffer =
        grow(sink->buffer, &sink->capacity, sink->used + SINK_CHUNK + SINK_RESERVE_MAX, 1);
}

void sink_open(Sink *sink, int fd) {
    *sink = (Sink){.fd = fd};
    make_room(sink);
}

void sink_release(Sink *sink) {
    free(sink->buffer);
    sink->buffer = NULL;
}

void sink_fail(Sink *sink, int error) {
    if (sink_ok(sink))
        sink->error = error;
}

// A roomier pipe lets the reader work while we do. If this is no pipe, the call fails harmlessly.
static void enlarge_pipe(Sink *sink) {
#ifdef F_SETPIPE_SZ
    if (!sink->pipe_enlarged)
        fcntl(sink->fd, F_SETPIPE_SZ, 8 * SINK_CHUNK);
#endif
    sink->pipe_enlarged = true;
}

// Writes out the first `length` bytes of the buffer.
static void drain(Sink *sink, size_t length) {
    for (size_t done = 0; done < length && sink_ok(sink);) {
        const ssize_t written = write(sink->fd, sink->buffer + done, length - done);
        if (written >= 0)
            done += (size_t)written;
        else if (!file_may_retry(sink->fd, POLLOUT))
            sink_fail(sink, errno);
    }
    sink->used -= length;
    memmove(sink->buffer, sink->buffer + length, sink->used);
    if (sink->progress != NULL) {
        sink->progress->bytes += length;
        progress_tick(sink->progress);
    }
}

void sink_drain_chunk(Sink *sink) {
    if (sink->fd == SINK_IN_MEMORY) {
        make_room(sink);
        return;
    }
    enlarge_pipe(sink);
    drain(sink, SINK_CHUNK);
}

void sink_write(Sink *sink, const void *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        const size_t piece = length - done < SINK_RESERVE_MAX ? length - done : SINK_RESERVE_MAX;
        char *out = sink_reserve(sink);
        memcpy(out, (const char *)bytes + done, piece);
        sink_commit(sink, out + piece);
        done += piece;
    }
}

void sink_text(Sink *sink, const char *text) {
    sink_write(sink, text, strlen(text));
}

void sink_printf(Sink *sink, const char *format, ...) {
    char *out = sink_reserve(sink);
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(out, SINK_RESERVE_MAX, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= SINK_RESERVE_MAX)
        sink_fail(sink, EOVERFLOW);
    else
        sink_commit(sink, out + length);
}

void sink_flush(Sink *sink) {
    drain(sink, sink->used);
}

bool sink_reached(Sink *sink, uint64_t done, uint64_t total) {
    if (sink->progress != NULL) {
        sink->progress->fraction = (double)done / (double)total;
        progress_tick(sink->progress);
    }
    return sink_ok(sink);
}
