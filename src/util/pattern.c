// Text with placeholders.
#include "util/pattern.h"

// The length of the word in braces that `text` starts with, or 0.
static size_t read_placeholder(const char *text, const char *const names[], PatternPiece *piece) {
    if (text[0] != '{' || !is_letter(text[1]))
        return 0;
    size_t length = 1;
    while (is_letter(text[1 + length]) || is_digit(text[1 + length]))
        length++;
    const Slice name = {text + 1, length};
    const char *end = text + 1 + length;
    const Slice digits = {end + 1, *end == ':' ? strspn(end + 1, "0123456789") : 0};
    end += digits.length > 0 ? 1 + digits.length : 0;
    if (*end != '}')
        return 0;
    uint64_t width = 0;
    number_parse(digits, &width);
    *piece = (PatternPiece){.name = PATTERN_UNKNOWN,
                            .width = (uint32_t)min_u64(width, PATTERN_WIDTH_MAX + 1),
                            .with_zeros = slice_starts_with(digits, "0")};
    for (int i = 0; names[i] != NULL; i++)
        if (slice_equals(slice_of(names[i]), name))
            piece->name = i;
    return (size_t)(end + 1 - text);
}

bool pattern_next(const char **pattern, const char *const names[], PatternPiece *piece) {
    const char *text = *pattern;
    if (text[0] == '\0')
        return false;
    *piece = (PatternPiece){.name = PATTERN_LITERAL};
    const size_t length = read_placeholder(text, names, piece);
    piece->text = (Slice){text, length > 0 ? length : 1 + strcspn(text + 1, "{")};
    *pattern += piece->text.length;
    return true;
}

uint32_t pattern_names(const char *pattern, const char *const names[]) {
    uint32_t found = 0;
    for (PatternPiece piece; pattern_next(&pattern, names, &piece);)
        found |= piece.name >= 0 ? 1U << piece.name : 0;
    return found;
}

char *pattern_pad(const PatternPiece *piece, char *start, char *end) {
    const Slice value = {start, (size_t)(end - start)};
    const size_t padding =
        piece->width > 0 ? piece->width - (size_t)min_u64(piece->width, text_columns(value)) : 0;
    memmove(start + padding, start, value.length);
    memset(start, piece->with_zeros ? '0' : ' ', padding);
    return end + padding;
}

bool pattern_is_valid(const char *pattern, const char *const names[], bool spares_odd_words,
                      Error *error) {
    for (PatternPiece piece; pattern_next(&pattern, names, &piece);) {
        if (piece.name >= 0 && piece.width > PATTERN_WIDTH_MAX)
            return FAIL(error, "%s is wider than the limit of %d", excerpt(piece.text).text,
                        PATTERN_WIDTH_MAX);
        const bool is_odd_word =
            piece.width == 0 && strpbrk(excerpt(piece.text).text, "0123456789") != NULL;
        if (piece.name != PATTERN_UNKNOWN || (spares_odd_words && is_odd_word))
            continue;
        message_set(error, "%s is none of {%s}", excerpt(piece.text).text, names[0]);
        for (size_t i = 1; names[i] != NULL; i++)
            message_append(error, "%s{%s}", names[i + 1] != NULL ? ", " : " and ", names[i]);
        return false;
    }
    return true;
}
