#include "check/source.h"

#include <stdlib.h>
#include <string.h>

#include "tiling/tiling.h"
#include "util/memory.h"

// Ample for the most cells allowed; these stop a program that prints blanks for ever.
enum { BYTES_MAX = 1 << 30, LINES_MAX = 1 << 26 };

// The length of a word in braces, such as {n}, that `text` starts with; or 0.
static size_t placeholder_length(const char *text) {
    size_t length = 1;
    while (text[0] == '{' && is_lower(text[length]))
        length++;
    return length > 1 && text[length] == '}' ? length + 1 : 0;
}

// A heading of numbers alone could match a row.
static bool has_letter_outside_braces(const char *text) {
    while (*text != '\0' && !is_letter(*text))
        text += placeholder_length(text) > 0 ? placeholder_length(text) : 1;
    return *text != '\0';
}

static bool is_heading(const char *heading, const char *line) {
    while (*heading != '\0') {
        if (placeholder_length(heading) > 0 && is_digit(*line)) {
            heading += placeholder_length(heading);
            line += strspn(line, "0123456789");
        } else if (*heading++ != *line++) {
            return false;
        }
    }
    return *line == '\0';
}

void source_open(Source *source, int fd, const Rules *rules) {
    const char *separator = rules->separator;
    const bool is_usual = separator == NULL || separator[strspn(separator, " \t")] == '\0';
    *source = (Source){
        .reader = {.fd = fd, .line_limit = (size_t)CHECKED_CELLS_MAX * (LABEL_BYTES_MAX + 1)},
        .separator = is_usual ? NULL : separator};
    if (rules->heading != NULL && has_letter_outside_braces(rules->heading))
        source->heading = rules->heading;
    separators_init(&source->separators, "[]|", rules->hole_mark != NULL ? rules->hole_mark : "");
}

void source_release(Source *source) {
    lines_release(&source->reader);
    free(source->cleaned);
}

// The length of the escape sequence, such as a color, that `text` starts with; or 0.
static size_t escape_length(const char *text) {
    if (text[0] != '\033' || text[1] != '[')
        return 0;
    const size_t parameters = 2 + strspn(text + 2, "0123456789;:?");
    return is_letter(text[parameters]) ? parameters + 1 : 0;
}

static Slice clean(Source *source, Slice line) {
    source->cleaned = grow(source->cleaned, &source->capacity, line.length + 1, 1);
    size_t length = 0;
    while (line.length > 0) {
        size_t taken = escape_length(line.start);
        if (taken == 0) {
            const bool separates =
                source->separator != NULL && slice_starts_with(line, source->separator);
            source->cleaned[length++] = (char)(separates ? '\t' : line.start[0]);
            taken = separates ? strlen(source->separator) : 1;
        }
        line = slice_from(line, taken);
    }
    source->cleaned[length] = '\0';
    return (Slice){source->cleaned, length};
}

bool source_next(Source *source, Slice *line, Error *error) {
    const LineStatus status = lines_next(&source->reader, line, error);
    source->failed = status == LINE_FAILED;
    if (status != LINE_READ)
        return false;
    if (source->reader.bytes > BYTES_MAX || source->reader.number > LINES_MAX) {
        source->failed = true;
        return FAIL(error, "the input is past the limit of 1 GiB or 2^26 lines");
    }
    if (source->heading != NULL && is_heading(source->heading, line->start))
        *line = slice_of("Heading:"); // plainly prose, however many numbers it had
    else if (source->separator != NULL || memchr(line->start, '\033', line->length) != NULL)
        *line = clean(source, *line);
    return true;
}

bool refuse_too_many_cells(Error *error) {
    return FAIL(error,
                "more than %d cells (2^24, a board of K = %d) is past the limit for --check and "
                "--read; try a smaller board",
                CHECKED_CELLS_MAX, CHECKED_K_MAX);
}
