// Pieces of UTF-8 text that may come from anywhere.
#ifndef UTIL_TEXT_H
#define UTIL_TEXT_H

#include <stdbool.h>
#include <stddef.h>

#include "util/error.h"

// Bytes that someone else owns; not NUL-terminated.
typedef struct {
    const char *start;
    size_t length;
} Slice;

Slice slice_of(const char *text);
Slice slice_from(Slice text, size_t offset);
// Copies the bytes, with no NUL, and returns their end.
char *slice_put(char *out, Slice text);

bool slice_starts_with(Slice text, const char *prefix);
bool slice_ends_with(Slice text, const char *suffix);
bool slice_equals(Slice a, Slice b);

// Without spaces and tabs at either end.
Slice slice_trim(Slice text);

// Compares in any letter case.
bool slice_is(Slice text, const char *word);

// The position of `text`, in any letter case, in a NULL-terminated list, or -1.
int slice_find(Slice text, const char *const words[]);

static inline bool slice_is_blank(Slice text) {
    return slice_trim(text).length == 0;
}

// Whether `part` is not empty and stands somewhere in `text`.
bool slice_holds(Slice text, Slice part);

// Takes the next word off a text whose words are set apart by spaces and tabs.
bool slice_next_word(Slice *text, Slice *word);

// Takes the next item off a comma-separated list, without the spaces round it.
// "a,,b" has three items, and "" has one.
bool slice_next_item(Slice *list, Slice *item);

// <ctype.h> without the locale, and safe for any char.
static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
static inline bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}
static inline bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}
static inline bool is_letter(char c) {
    return is_upper(c) || is_lower(c);
}
static inline bool is_space(char c) {
    return c == ' ' || c == '\t';
}
static inline bool is_ascii(char c) {
    return (unsigned char)c < 0x80;
}

// Makes the functions below read UTF-8, whatever the user's locale. Call it once, first.
void text_init(void);

// Fails if that locale is missing, as in an empty chroot, and the text needs it.
bool text_is_readable(Slice text, Error *error);

typedef struct {
    size_t bytes;
    int columns; // on a terminal; -1 for a control character or a byte that is not UTF-8
    bool is_blank;
} Character;

// The first character of a text that is not empty.
Character text_first_character(Slice text);

size_t text_columns(Slice text);

enum { ESCAPE_GROWTH = 4 };

// Copies as much of `text` as fits, with every unprintable byte spelled \xNN, and a NUL.
// Returns the length.
size_t text_escape(char *out, size_t capacity, Slice text);

// A user's value, made printable and short enough for a message.
typedef struct {
    char text[72];
} Excerpt;

Excerpt excerpt(Slice text);

// "s" unless `count` is 1.
const char *plural(unsigned long long count);

#endif
