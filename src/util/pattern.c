#include "util/pattern.h"

#include <string.h>

// The length of the word in braces that `text` starts with, or 0.
static size_t read_placeholder(const char *text, const char *const names[], PatternPiece *piece) {
    size_t letters = 0;
    while (text[0] == '{' && is_letter(text[1 + letters]))
        letters++;
    if (letters == 0 || text[1 + letters] != '}')
        return 0;
    piece->name = PATTERN_UNKNOWN;
    for (int i = 0; names[i] != NULL; i++)
        if (strlen(names[i]) == letters && memcmp(names[i], text + 1, letters) == 0)
            piece->name = i;
    return letters + 2;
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

bool pattern_is_valid(const char *pattern, const char *const names[], Error *error) {
    for (PatternPiece piece; pattern_next(&pattern, names, &piece);) {
        if (piece.name != PATTERN_UNKNOWN)
            continue;
        error_set(error, "%s is none of {%s}", excerpt(piece.text).text, names[0]);
        for (size_t i = 1; names[i] != NULL; i++)
            error_append(error, "%s{%s}", names[i + 1] != NULL ? ", " : " and ", names[i]);
        return false;
    }
    return true;
}
