// A file's lines: reading them within limits, and cleaning them of what is only for show.
#include "read/sheet.h"
#include "util/pattern.h"

// Ample for the most cells allowed; these stop a program that prints for ever.
enum { BYTES_MAX = 1 << 30, LINES_MAX = 1 << 26, WORDS_MAX = 2 * STORED_CELLS_MAX };

enum { LINE_BYTES = 8 }; // what it costs to keep a line, besides its text

bool refuse_too_many_cells(Error *error) {
    return FAIL(error,
                "more than %d cells (2^24, a board of K = 12) is past the limit for --check and "
                "--read; try a smaller board",
                STORED_CELLS_MAX);
}

static void add_line(Transcript *transcript, Slice line) {
    transcript->text =
        grow(transcript->text, &transcript->text_capacity, transcript->length + line.length + 1, 1);
    memcpy(transcript->text + transcript->length, line.start, line.length + 1);
    transcript->length += line.length + 1;
    transcript->starts = grow(transcript->starts, &transcript->starts_capacity,
                              (size_t)transcript->line_count + 2, sizeof *transcript->starts);
    transcript->starts[0] = 0;
    transcript->starts[++transcript->line_count] = (uint32_t)transcript->length;
}

// In ASCII, blanks, quotes and the comma all come before the digits and letters.
static bool is_between_words(char byte) {
    return is_ascii(byte) && byte <= ',';
}

// A rough count, of the places where a word of ASCII ends.
static uint64_t count_words(Slice line) {
    uint64_t words = 0;
    for (size_t i = 0; i < line.length; i++) {
        const bool is_in_word = is_ascii(line.start[i]) && !is_between_words(line.start[i]);
        if (is_in_word && is_between_words(line.start[i + 1]))
            words++;
    }
    return words;
}

// A few times the right answer: room for any padding, but soon reached by a program in a loop.
static uint64_t longest_answer(const Question *question) {
    const Conventions *conventions = &question->conventions;
    uint64_t label_bytes = number_digits(conventions->first) + SMALL_DIGITS;
    for (uint32_t i = 0; conventions->names != NULL && i < conventions->names->count; i++)
        label_bytes = max_u64(label_bytes, interned(conventions->names, i).length);
    const uint64_t cell_bytes = 4 * label_bytes + conventions->width +
                                strlen(given_or(conventions->separator, "")) +
                                4 * strlen(given_or(conventions->template, ""));
    uint64_t bytes = 4 << 20;
    for (size_t i = 0; i < question->board_count; i++) {
        const Board *board = &question->boards[i];
        bytes += 4096 + (question->has_no_tiling[i] ? 0 : board->rows * board->cols * cell_bytes);
    }
    return min_u64(bytes, BYTES_MAX);
}

bool transcript_read(Transcript *transcript, int fd, const Question *question, Error *error) {
    *transcript = (Transcript){0};
    const uint64_t most_bytes = question->strict ? longest_answer(question) : BYTES_MAX;
    const uint64_t most_lines = min_u64(most_bytes / LINE_BYTES, LINES_MAX);
    LineReader reader = {.fd = fd,
                         .nul_stand_in = NUL_STAND_IN,
                         .line_limit = (size_t)min_u64(most_bytes, (uint64_t)STORED_CELLS_MAX *
                                                                       (LABEL_BYTES_MAX + 1))};
    LineStatus status = LINE_READ;
    uint64_t words = 0;
    for (Slice line; (status = lines_next(&reader, &line, error)) == LINE_READ;) {
        // This only ends an endless file early, so a file of ordinary size is spared the count.
        words += reader.bytes > 10 * (uint64_t)STORED_CELLS_MAX ? count_words(line) : 0;
        if (words > WORDS_MAX || reader.bytes > most_bytes || reader.number > most_lines)
            break;
        add_line(transcript, line);
    }
    transcript->is_unreadable = reader.is_unreadable;
    transcript->is_utf16 = reader.is_utf16;
    transcript->has_nul = reader.has_nul;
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

// A table may have quoted the line, so quotes make no difference.
bool line_matches(const char *pattern, Slice line) {
    static const char quotes[] = "\"'";
    if (pattern == NULL)
        return false;
    const char *at = line.start;
    for (PatternPiece piece; pattern_next(&pattern, (const char *const[]){NULL}, &piece);) {
        const char *digits = at + strspn(at, " \"'");
        const bool is_filled = piece.name != PATTERN_LITERAL && is_digit(*digits);
        at = is_filled ? digits + strspn(digits, "0123456789x") : at;
        for (size_t i = 0; !is_filled && i < piece.text.length; i++) {
            at += strspn(at, quotes);
            if (strchr(quotes, piece.text.start[i]) == NULL && *at++ != piece.text.start[i])
                return false;
        }
    }
    return at[strspn(at, " \t\"'")] == '\0';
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

bool is_heading(const Conventions *conventions, Slice line) {
    return has_letter(conventions->heading) && line_matches(conventions->heading, line);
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

// The length of the phrase in angle brackets that `text` starts with; or 0. Languages print what
// has no value that way: <1 empty item>, <Hole object at 0x7f3a>.
static size_t phrase_length(const char *text) {
    if (text[0] != '<' || text[1] == '\0' || text[1] == ' ')
        return 0;
    const size_t length = 1 + strcspn(text + 1, "<>");
    return text[length] == '>' && text[length - 1] != ' ' ? length + 1 : 0;
}

// As one word that fits a label. Its end is kept, since that tells objects apart.
static char *put_phrase(Slice bracketed, char *out) {
    *out++ = '<';
    for (size_t i = (size_t)max_u64(bracketed.length, LABEL_BYTES_MAX) - LABEL_BYTES_MAX + 1;
         i < bracketed.length; i++)
        *out++ =
            (char)(strchr(" ,;'\"()[]", bracketed.start[i]) != NULL ? '_' : bracketed.start[i]);
    return out;
}

// Returns the end of the copy, which is no longer than the line and may overlap its start.
static char *copy_clean(Slice line, const char *separator, char *out) {
    for (size_t taken = 0; line.length > 0; line = slice_from(line, taken)) {
        if (escape_length(line.start) > 0) {
            taken = escape_length(line.start);
        } else if (separator != NULL && slice_starts_with(line, separator)) {
            taken = strlen(separator);
            *out++ = '\t';
        } else if (phrase_length(line.start) > 0) {
            taken = phrase_length(line.start);
            out = put_phrase((Slice){line.start, taken}, out);
        } else {
            const char stroke = stroke_of(line);
            taken = stroke != '\0' ? 3 : 1;
            *out++ = (char)(stroke != '\0' ? stroke : line.start[0]);
        }
    }
    return out;
}

// A blank between brackets is a cell that shows nothing, as a dot does: [1][ ] is [1][.].
static void dot_blank_cells(char *line) {
    static const char opening[] = "[({";
    static const char closing[] = "])}";
    for (char *at = line; (at = strpbrk(at, opening)) != NULL; at++) {
        const size_t blanks = strspn(at + 1, " ");
        if (blanks > 0 && at[blanks + 1] == closing[strchr(opening, *at) - opening])
            at[blanks] = '.';
    }
}

void transcript_clean(Transcript *transcript, const Conventions *conventions, bool *is_title) {
    const char *separator = conventions->separator;
    if (separator != NULL && slice_is_blank(slice_of(separator)))
        separator = NULL;
    char *out = transcript->text;
    for (uint32_t i = 0; i < transcript->line_count; i++) {
        const Slice line = transcript_line(transcript, i);
        is_title[i] = is_heading(conventions, line) ||
                      line_matches(conventions->impossible, slice_trim(line));
        const bool is_clean =
            is_title[i] || (separator == NULL && strpbrk(line.start, "\033\xe2<") == NULL);
        transcript->starts[i] = (uint32_t)(out - transcript->text);
        out = is_clean ? (char *)memmove(out, line.start, line.length) + line.length
                       : copy_clean(line, separator, out);
        *out++ = '\0';
        if (!is_title[i])
            dot_blank_cells(transcript->text + transcript->starts[i]);
    }
    if (transcript->line_count == 0)
        return;
    transcript->length = transcript->text_capacity = (size_t)(out - transcript->text);
    transcript->starts[transcript->line_count] = (uint32_t)transcript->length;
    // A drawing is now about half as long, and judging it needs the room.
    transcript->text = resize(transcript->text, transcript->length, 1);
}
