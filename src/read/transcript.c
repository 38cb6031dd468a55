#include "read/transcript.h"

#include <stdlib.h>
#include <string.h>

#include "util/lines.h"
#include "util/memory.h"
#include "util/number.h"
#include "util/pattern.h"

// Ample for the most cells allowed; these stop a program that prints for ever.
enum { BYTES_MAX = 1 << 30, LINES_MAX = 1 << 26, WORDS_MAX = 2 * STORED_CELLS_MAX };

bool refuse_too_many_cells(Error *error) {
    return FAIL(error,
                "more than %d cells (2^24, a board of K = 12) is past the limit for --check and "
                "--read; try a smaller board",
                STORED_CELLS_MAX);
}

bool line_matches(const char *pattern, Slice line) {
    for (PatternPiece piece; pattern_next(&pattern, (const char *const[]){NULL}, &piece);) {
        size_t length = piece.text.length;
        if (piece.name != PATTERN_LITERAL && leading_digits(slice_trim(line)) > 0)
            length = (size_t)min_u64(
                line.length, strspn(line.start, " ") +
                                 strspn(line.start + strspn(line.start, " "), "0123456789x"));
        else if (line.length < length || memcmp(line.start, piece.text.start, length) != 0)
            return false;
        line = slice_from(line, length);
    }
    return line.length == 0;
}

// A pattern of numbers alone could match a row.
static bool has_letter(const char *pattern) {
    for (PatternPiece piece;
         pattern != NULL && pattern_next(&pattern, (const char *const[]){NULL}, &piece);)
        for (size_t i = 0; piece.name == PATTERN_LITERAL && i < piece.text.length; i++)
            if (is_letter(piece.text.start[i]))
                return true;
    return false;
}

// The length of the escape sequence, such as a color, that `text` starts with; or 0.
static size_t escape_length(const char *text) {
    if (text[0] != '\033' || text[1] != '[')
        return 0;
    const size_t parameters = 2 + strspn(text + 2, "0123456789;:?");
    return is_letter(text[parameters]) ? parameters + 1 : 0;
}

// The ASCII for the box-drawing character, U+2500 to U+257F, that `text` starts with; or a NUL.
static char stroke_of(Slice text) {
    if (text.length < 3 ||
        !(slice_starts_with(text, "\xe2\x94") || slice_starts_with(text, "\xe2\x95")))
        return '\0';
    const char character[] = {text.start[0], text.start[1], text.start[2], '\0'};
    if (strstr("─━═┄┅┈┉╌╍", character) != NULL)
        return '-';
    return strstr("│┃║┆┇┊┋╎╏", character) != NULL ? '|' : '+';
}

// `separator` may be NULL. Returns the end of the copy, which is no longer than the line.
static char *copy_clean(Slice line, const char *separator, char *out) {
    if (separator == NULL && memchr(line.start, '\033', line.length) == NULL &&
        memchr(line.start, '\xe2', line.length) == NULL)
        return mempcpy(out, line.start, line.length);
    for (size_t taken = 0; line.length > 0; line = slice_from(line, taken)) {
        taken = escape_length(line.start);
        if (taken > 0)
            continue;
        if (separator != NULL && slice_starts_with(line, separator)) {
            *out++ = '\t';
            taken = strlen(separator);
        } else if (stroke_of(line) != '\0') {
            *out++ = stroke_of(line);
            taken = 3;
        } else {
            *out++ = line.start[0];
            taken = 1;
        }
    }
    return out;
}

static void add_line(Transcript *transcript, Slice line, const char *separator, bool is_cleaned) {
    transcript->text =
        grow(transcript->text, &transcript->text_capacity, transcript->length + line.length + 1, 1);
    char *end = transcript->text + transcript->length;
    end = is_cleaned ? copy_clean(line, separator, end) : mempcpy(end, line.start, line.length);
    *end++ = '\0';
    transcript->length = (size_t)(end - transcript->text);
    transcript->starts = grow(transcript->starts, &transcript->starts_capacity,
                              (size_t)transcript->line_count + 2, sizeof *transcript->starts);
    transcript->starts[0] = 0;
    transcript->starts[++transcript->line_count] = (uint32_t)transcript->length;
}

static uint64_t count_words(Slice line) {
    uint64_t words = 0;
    for (size_t i = 0; i < line.length; i++)
        words += line.start[i] > ',' && (uint8_t)line.start[i + 1] <= ',';
    return words;
}

// With room for any padding and plenty of white space, but soon reached by a program in a loop.
static uint64_t longest_answer(const Conventions *conventions) {
    const uint64_t cell_bytes =
        128 + (conventions->template != NULL ? 8 * strlen(conventions->template) : 0);
    uint64_t bytes = 4 << 20;
    for (size_t i = 0; i < conventions->board_count; i++)
        bytes +=
            4096 + (conventions->has_no_tiling[i]
                        ? 0
                        : conventions->board[i].rows * conventions->board[i].cols * cell_bytes);
    return min_u64(bytes, BYTES_MAX);
}

bool transcript_read(Transcript *transcript, int fd, const Conventions *conventions, Error *error) {
    *transcript = (Transcript){0};
    const char *separator = conventions->separator;
    if (separator != NULL && slice_trim(slice_of(separator)).length == 0)
        separator = NULL;
    const uint64_t most_bytes = conventions->strict ? longest_answer(conventions) : BYTES_MAX;
    LineReader reader = {.fd = fd,
                         .line_limit = (size_t)min_u64(most_bytes, (uint64_t)STORED_CELLS_MAX *
                                                                       (LABEL_BYTES_MAX + 1))};
    LineStatus status = LINE_READ;
    uint64_t words = 0;
    const bool knows_heading = !conventions->strict && has_letter(conventions->heading);
    for (Slice line; (status = lines_next(&reader, &line, error)) == LINE_READ;) {
        // This only ends an endless file early, so a file of ordinary size is spared the count.
        words += reader.bytes > 10 * (uint64_t)STORED_CELLS_MAX ? count_words(line) : 0;
        if (words > WORDS_MAX || reader.bytes > most_bytes || reader.number > LINES_MAX)
            break;
        const bool is_title = knows_heading && line_matches(conventions->heading, line);
        add_line(transcript, is_title ? slice_of("The heading:") : line, separator,
                 !conventions->strict);
    }
    transcript->is_unreadable = reader.is_unreadable;
    lines_release(&reader);
    if (status == LINE_READ)
        return words > WORDS_MAX
                   ? refuse_too_many_cells(error)
                   : FAIL(error, "the input is past the limit of 1 GiB or 2^26 lines");
    return status == LINE_END;
}

void transcript_release(Transcript *transcript) {
    free(transcript->text);
    free(transcript->starts);
}
