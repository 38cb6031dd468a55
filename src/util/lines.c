// Reads lines of bounded length.
#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "util/io.h"

enum { READ_SIZE = 64 * 1024 };

static void replace_nuls(LineReader *reader, char *bytes, size_t length) {
    char *const first = memchr(bytes, '\0', length);
    if (first == NULL)
        return;
    reader->has_nul = true;
    for (char *byte = first; byte < bytes + length; byte++)
        if (*byte == '\0')
            *byte = reader->nul_stand_in;
}

// Reads more behind the unread bytes, and keeps a NUL after them.
static bool refill(LineReader *reader, Error *error) {
    if (reader->before_read != NULL && !reader->before_read(reader->context, error))
        return false;
    reader->end -= reader->start;
    reader->buffer = grow(reader->buffer, &reader->capacity, reader->end + READ_SIZE + 1, 1);
    if (reader->start > 0)
        memmove(reader->buffer, reader->buffer + reader->start, reader->end);
    reader->start = 0;

    ssize_t length = 0;
    do
        length = read(reader->fd, reader->buffer + reader->end, READ_SIZE);
    while (length < 0 && file_may_retry(reader->fd, POLLIN));
    reader->is_unreadable = length < 0;
    if (length < 0)
        return FAIL(error, "cannot read the input: %s", strerror(errno));
    if (reader->nul_stand_in != '\0')
        replace_nuls(reader, reader->buffer + reader->end, (size_t)length);
    reader->at_end = length == 0;
    reader->bytes += (uint64_t)length;
    reader->end += (size_t)length;
    reader->buffer[reader->end] = '\0';
    return true;
}

bool refuse_nul(Error *error) {
    return FAIL(error, "the input is not text: it has a NUL byte; save it as CSV or plain "
                       "text, or if it is UTF-16, convert it with iconv");
}

static bool is_acceptable(LineReader *reader, Slice line, char ending, Error *error) {
    reader->is_utf16 = reader->number == 1 &&
                       (slice_starts_with(line, "\xff\xfe") || slice_starts_with(line, "\xfe\xff"));
    if (reader->is_utf16)
        return FAIL(error, "the input is UTF-16; convert it with iconv -f UTF-16 -t UTF-8");
    if (ending == '\0')
        return refuse_nul(error);
    if (line.length > reader->line_limit)
        return FAIL(error, "the line is longer than the limit of %zu bytes", reader->line_limit);
    return true;
}

LineStatus lines_next(LineReader *reader, Slice *line, Error *error) {
    size_t length = 0;
    for (;;) {
        if (reader->start + length < reader->end) {
            if (reader->after_carriage_return && reader->buffer[reader->start] == '\n')
                reader->start++;
            reader->after_carriage_return = false;
            length += strcspn(reader->buffer + reader->start + length, "\r\n");
        }
        if (reader->start + length < reader->end || reader->at_end || length > reader->line_limit)
            break;
        if (!refill(reader, error))
            return LINE_FAILED;
    }
    if (reader->start == reader->end)
        return LINE_END;

    char *const text = reader->buffer + reader->start;
    const bool terminated = reader->start + length < reader->end;
    char ending = '\n';
    if (terminated)
        ending = text[length];
    text[length] = '\0';
    reader->after_carriage_return = ending == '\r';
    reader->start += terminated ? length + 1 : length;
    reader->number++;

    *line = (Slice){text, length};
    if (slice_starts_with(*line, "\xef\xbb\xbf"))
        *line = slice_from(*line, 3);
    if (is_acceptable(reader, *line, ending, error))
        return LINE_READ;
    message_prefix(error, "line %" PRIu64 ": ", reader->number);
    return LINE_FAILED;
}

void lines_release(LineReader *reader) {
    free(reader->buffer);
    reader->buffer = NULL;
}
