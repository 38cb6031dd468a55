// Reading and writing files.
#ifndef UTIL_IO_H
#define UTIL_IO_H

#include <limits.h>
#include <sys/stat.h>
#include <sys/types.h>

#include "util/util.h"

// files.c: what the system calls on files leave to the caller.

// open(2), which also reaches a socket that we already hold, as /dev/stdout may be.
int file_open(const char *path, int flags);

// Opens `path` to read; "-" is standard input.
int file_open_input(const char *path);

// Whether a read or write that has just failed is worth another try. If `fd` is non-blocking, this
// first waits for `events`, as poll(2) names them.
bool file_may_retry(int fd, short events);

bool same_file(const struct stat *a, const struct stat *b);

// Gives `fd` the owner, mode, ACL and extended attributes of the file at `path`, or where that
// cannot be done, no wider access. On failure, errno says why.
bool file_copy_access(const char *path, const struct stat *old, int fd);

// lines.c: lines of text. Unlike getline(3), this bounds a line and tells when it waits.

typedef struct {
    int fd;
    size_t line_limit; // in bytes
    char nul_stand_in; // what a NUL is read as; with none, a NUL is refused
    // Called before every read(2), if set. Returning false, with `error` filled, stops the reader.
    bool (*before_read)(void *context, Error *error);
    void *context;

    uint64_t number; // of the line last returned or refused
    uint64_t bytes;  // read so far
    char *buffer;
    size_t capacity, start, end;
    bool at_end, after_carriage_return;
    bool is_unreadable; // read(2) has failed
    bool is_utf16;      // and so was refused
    bool has_nul;       // that was read as its stand-in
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

// Fails, with the message for a file that is not text.
bool refuse_nul(Error *error);

// progress.c: a status line on standard error for runs that take over a second.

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

// sink.c: buffered output that keeps its first error, so writers need check only once a row.

enum {
    SINK_CHUNK = 128 * 1024, // what one write(2) carries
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
void sink_drain_chunk(Sink *sink);

static inline void sink_commit(Sink *sink, const char *end) {
    sink->used = (size_t)(end - sink->buffer);
    if (sink->used >= SINK_CHUNK)
        sink_drain_chunk(sink);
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

// output.c: a sink with a name. A regular file is replaced atomically, by rename(2).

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

// cleanup.c: what must be undone however the program ends. It has the only mutable globals.

// Creates a file that is removed again on exit or on a fatal signal; it fails if `path` exists.
// There is one such file at a time, and `path` must outlive it.
int cleanup_make_temporary(const char *path, mode_t mode);

// Renames the temporary file to `path`. On failure it is still temporary, and errno says why.
bool cleanup_keep_temporary(const char *path);

void cleanup_remove_temporary(void);

// For a child process, whose parent owns the file.
void cleanup_forget_temporary(void);

// Has a fatal signal reset the colors of the terminal on `fd`; -1 calls that off.
void cleanup_guard_terminal(int fd);

#endif
