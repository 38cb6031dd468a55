// Slices of UTF-8 text.
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <strings.h>
#include <wchar.h>
#include <wctype.h>

#include "util/util.h"

Phrase phrase(const char *format, ...) {
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Slice slice_of(const char *text) {
    return (Slice){text, strlen(text)};
}

Slice slice_from(Slice text, size_t offset) {
    return (Slice){text.start + offset, text.length - offset};
}

char *slice_put(char *out, Slice text) {
    return (char *)memcpy(out, text.start, text.length) + text.length;
}

bool slice_starts_with(Slice text, const char *prefix) {
    const size_t length = strlen(prefix);
    return text.length >= length && memcmp(text.start, prefix, length) == 0;
}

bool slice_ends_with(Slice text, const char *suffix) {
    const size_t length = strlen(suffix);
    return text.length >= length && memcmp(text.start + text.length - length, suffix, length) == 0;
}

bool slice_equals(Slice a, Slice b) {
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

Slice slice_trim(Slice text) {
    while (text.length > 0 && is_space(text.start[0]))
        text = slice_from(text, 1);
    while (text.length > 0 && is_space(text.start[text.length - 1]))
        text.length--;
    return text;
}

bool slice_is(Slice text, const char *word) {
    return text.length == strlen(word) && strncasecmp(text.start, word, text.length) == 0;
}

int slice_find(Slice text, const char *const words[]) {
    for (int i = 0; words[i] != NULL; i++)
        if (slice_is(text, words[i]))
            return i;
    return -1;
}

bool slice_holds(Slice text, Slice part) {
    return part.length > 0 && memmem(text.start, text.length, part.start, part.length) != NULL;
}

bool slice_next_word(Slice *text, Slice *word) {
    size_t start = 0;
    while (start < text->length && is_space(text->start[start]))
        start++;
    size_t end = start;
    while (end < text->length && !is_space(text->start[end]))
        end++;
    *word = (Slice){text->start + start, end - start};
    *text = slice_from(*text, end);
    return end > start;
}

bool slice_next_item(Slice *list, Slice *item) {
    if (list->start == NULL)
        return false;
    const char *comma = memchr(list->start, ',', list->length);
    *item = (Slice){list->start, comma ? (size_t)(comma - list->start) : list->length};
    *list = comma ? slice_from(*list, item->length + 1) : (Slice){NULL, 0};
    *item = slice_trim(*item);
    return true;
}

void text_init(void) {
#ifdef __APPLE__
    setlocale(LC_CTYPE, "UTF-8");
#else
    setlocale(LC_CTYPE, "C.UTF-8");
#endif
}

bool text_has_locale(void) {
    return MB_CUR_MAX > 1;
}

bool text_is_opaque(Slice text) {
    for (size_t i = 0; !text_has_locale() && i < text.length; i++)
        if (!is_ascii(text.start[i]))
            return true;
    return false;
}

// In UTF-8, a character is one byte and all the bytes 10xxxxxx after it.
static Character opaque_character(Slice text) {
    size_t bytes = 1;
    while (bytes < text.length && ((unsigned char)text.start[bytes] & 0xc0) == 0x80)
        bytes++;
    return (Character){.bytes = bytes, .columns = 1, .is_opaque = true};
}

// Embeddings, overrides and isolates can make a terminal show the rest of the line backwards.
static bool reorders_text(wchar_t character) {
    return (character >= 0x202a && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

Character text_first_character(Slice text) {
    const char first = text.start[0];
    if (is_ascii(first))
        return (Character){.bytes = 1,
                           .columns = first >= ' ' && first <= '~' ? 1 : -1,
                           .is_blank = is_space(first)};
    if (!text_has_locale())
        return opaque_character(text);
    wchar_t wide = 0;
    const size_t bytes = mbrtowc(&wide, text.start, text.length, &(mbstate_t){0});
    if (bytes == (size_t)-1 || bytes == (size_t)-2) // not UTF-8, or cut short
        return (Character){.bytes = 1, .columns = -1};
    const int columns = reorders_text(wide) ? -1 : wcwidth(wide);
    return (Character){.bytes = bytes,
                       .columns = columns,
                       .is_blank = columns == 0 || wide == 0xa0 || iswspace((wint_t)wide)};
}

size_t text_columns(Slice text) {
    size_t columns = 0;
    while (text.length > 0) {
        const Character next = text_first_character(text);
        columns += next.columns > 0 ? (size_t)next.columns : 0;
        text = slice_from(text, next.bytes);
    }
    return columns;
}

size_t text_escape(char *out, size_t capacity, Slice text) {
    size_t length = 0;
    while (text.length > 0) {
        const Character next = text_first_character(text);
        const bool printable = next.columns >= 0 && !next.is_opaque;
        const size_t needed = printable ? next.bytes : ESCAPE_GROWTH;
        if (length + needed >= capacity)
            break;
        if (printable)
            memcpy(out + length, text.start, needed);
        else
            snprintf(out + length, needed + 1, "\\x%02x", (unsigned char)text.start[0]);
        length += needed;
        text = slice_from(text, printable ? next.bytes : 1);
    }
    out[length] = '\0';
    return length;
}

Phrase excerpt(Slice text) {
    enum { EXCERPT_BYTES = 64 };
    static const char ellipsis[] = "...";
    Phrase result;
    char longer[EXCERPT_BYTES + 2 * sizeof ellipsis];
    const size_t length = text_escape(result.text, EXCERPT_BYTES, text);
    if (text_escape(longer, sizeof longer, text) > length)
        memcpy(result.text + length, ellipsis, sizeof ellipsis);
    return result;
}

const char *plural(unsigned long long count) {
    return count == 1 ? "" : "s";
}
