// What every part shares: errors, memory, text and numbers.
#ifndef UTIL_UTIL_H
#define UTIL_UTIL_H

#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

// message.c: text that is built up piece by piece. Errors travel up as such text, and whoever
// decides to give up prints them.

#ifdef __GNUC__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

typedef enum { STATUS_OK = 0, STATUS_NO = 1, STATUS_TROUBLE = 2 } Status;

// What does not fit is cut off.
typedef struct {
    char text[2048];
} Message;

void message_set(Message *message, const char *format, ...) PRINTF_LIKE(2);

// Puts context, such as a line number, in front of the message.
void message_prefix(Message *message, const char *format, ...) PRINTF_LIKE(2);

void message_append(Message *message, const char *format, ...) PRINTF_LIKE(2);

// Why something has failed. An empty text is a failure that needs no words, such as a closed pipe.
typedef Message Error;

// For `return FAIL(error, "...");`.
#define FAIL(...) (message_set(__VA_ARGS__), false)

// Writes one "tromino: ..." line to standard error, with control characters spelled out.
void error_print(const Error *error);

// The same for something that does not stop the run.
void print_warning(const char *format, ...) PRINTF_LIKE(1);

// memory.c: allocation that succeeds, or ends the program with a message and status 2.

_Noreturn void out_of_memory(void);

// Zero-filled.
void *allocate(size_t count, size_t size);

// Returns `array` with room for exactly `count` items, which must be at least one.
void *resize(void *array, size_t count, size_t size);

// Returns `array` with room for at least `needed` items, doubling `*capacity` as required.
void *grow(void *array, size_t *capacity, size_t needed, size_t size);

// A growing array. All zeros is empty, and `items` is for free(3).
#define LIST(Item)                                                                                 \
    struct {                                                                                       \
        Item *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

// Adds an item to a LIST, or to any struct with its three members.
#define APPEND(list, ...)                                                                          \
    ((list)->items =                                                                               \
         grow((list)->items, &(list)->capacity, (list)->count + 1, sizeof *(list)->items),         \
     (list)->items[(list)->count++] = (__VA_ARGS__))

// text.c: pieces of UTF-8 text that may come from anywhere.

// Bytes that someone else owns; not NUL-terminated.
typedef struct {
    const char *start;
    size_t length;
} Slice;

// A few words, returned by value so that `excerpt(word).text` can stand in a message.
typedef struct {
    char text[200];
} Phrase;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1);

Slice slice_of(const char *text);
Slice slice_from(Slice text, size_t offset);
// Copies the bytes, with no NUL, and returns their end.
char *slice_put(char *out, Slice text);

// The same for a string literal, whose length the compiler knows, so that no call is made.
#define PUT_LITERAL(out, text) ((char *)memcpy((out), (text), sizeof(text) - 1) + sizeof(text) - 1)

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

// A judge's sandbox may lack that locale. Text beyond ASCII can then still be copied and compared,
// but nothing more is known of it.
bool text_has_locale(void);

typedef struct {
    size_t bytes;
    int columns; // on a terminal; -1 for a control character or a byte that is not UTF-8
    bool is_blank;
    bool is_opaque; // for want of the locale, so its one column is a guess
} Character;

// The first character of a text that is not empty.
Character text_first_character(Slice text);

size_t text_columns(Slice text);

// Whether the columns of some character are only a guess.
bool text_is_opaque(Slice text);

enum { ESCAPE_GROWTH = 4 };

// Copies as much of `text` as fits, with every unprintable byte spelled \xNN, and a NUL.
// Returns the length.
size_t text_escape(char *out, size_t capacity, Slice text);

// A user's value, made printable and short enough for a message.
Phrase excerpt(Slice text);

// "s" unless `count` is 1.
const char *plural(unsigned long long count);

// number.c: whole numbers to and from text, and arithmetic that must not wrap.

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { DIGITS_MAX = 20 };

typedef enum {
    NUMBER_OK,
    NUMBER_NEGATIVE,
    NUMBER_TOO_LARGE,
    NUMBER_DOUBTFUL, // whole at face value
    NUMBER_FRACTION,
    NUMBER_INVALID,
} NumberStatus;

// Reads "3", "+3", "03", "3.0" or "1.024e+03" into its magnitude. What might be another number
// is doubtful: "3.000" is 3000 in much of the world, and "1.02e+03" may be 1024 rounded.
NumberStatus number_parse(Slice text, uint64_t *value);

// Reads "1-4".
bool number_parse_range(Slice text, uint64_t *first, uint64_t *last);

// Whether `text` is digits, with an optional minus sign.
bool number_is_integer(Slice text);

// How many digits `text` starts with.
size_t leading_digits(Slice text);

size_t number_digits(uint64_t value);

// Writes the digits, with no NUL, and returns their end.
char *number_put(char *out, uint64_t value);
char *number_put_signed(char *out, int64_t value);

// A number with no exponent, which TeX and PDF cannot read, and no trailing zeros.
// `places` is at least 1.
Phrase decimal(double value, int places);

// "134 MB", for messages.
Phrase byte_size(double bytes);

static inline uint64_t min_u64(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static inline uint64_t max_u64(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

static inline uint64_t clamp_u64(uint64_t value, uint64_t least, uint64_t most) {
    return min_u64(max_u64(value, least), most);
}

// `a - b`, but never below 0.
static inline uint64_t subtract_capped(uint64_t a, uint64_t b) {
    return a > b ? a - b : 0;
}

// How far apart two numbers are.
static inline uint64_t distance_u64(uint64_t a, uint64_t b) {
    return a > b ? a - b : b - a;
}

// Whether `value` is one of the `count` numbers from `first` on.
static inline bool is_within(uint64_t value, uint64_t first, uint64_t count) {
    return value >= first && value - first < count;
}

static inline int compare_u64(uint64_t a, uint64_t b) {
    if (a == b)
        return 0;
    return a < b ? -1 : 1;
}

void sort_u32(uint32_t *values, size_t count);

// The product, or UINT64_MAX if it does not fit.
static inline uint64_t multiply_capped(uint64_t a, uint64_t b) {
    return b != 0 && a > UINT64_MAX / b ? UINT64_MAX : a * b;
}

// For a set that is kept as one bit to a member.
static inline bool has_bit(uint64_t set, uint64_t member) {
    return (set >> member & 1) != 0;
}

static inline bool is_power_of_two(uint64_t value) {
    return value != 0 && (value & (value - 1)) == 0;
}

// The largest k with 2^k <= value.
static inline uint32_t floor_log2(uint64_t value) {
    uint32_t k = 0;
    while (value >>= 1)
        k++;
    return k;
}

// SplitMix64. Users keep seeds, so the sequence must never change.
static inline uint64_t random_next(uint64_t *state) {
    uint64_t bits = *state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

// intern.c: a set of strings, each known by the order in which it was first added.

// All zeros is the empty set.
typedef struct {
    uint32_t count;
    char *bytes;
    size_t bytes_capacity;
    uint32_t *ends; // where each string ends in `bytes`
    size_t ends_capacity;
    uint32_t *slots;
    size_t slot_count;
    uint64_t seed; // of the hash
} Interner;

// The index of `text`; a new string gets the old `count`. `text` must not point into the set.
uint32_t intern(Interner *set, Slice text);

// The same without adding; false if `text` is not in the set.
bool interner_find(const Interner *set, Slice text, uint32_t *index);

// Lasts until the next string is added.
Slice interned(const Interner *set, uint32_t index);

void interner_release(Interner *set);

#endif
