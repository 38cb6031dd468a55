// The words of a file, each reduced to 32 bits, so that equal labels are equal integers.
#ifndef CHECK_TOKENS_H
#define CHECK_TOKENS_H

#include "tiling/tiling.h"
#include "util/intern.h"
#include "util/number.h"

// A small number is its own token. "07", "+7" and "7.0" are all 7.
typedef uint32_t Token;

enum {
    TOKEN_INTERNED = 1 << 24,
    TOKEN_EMPTY = TOKEN_INTERNED, // nothing between two commas or tabs
    TOKEN_DOT,
    TOKEN_MINUS_ONE,
    TOKEN_LISTED_HOLE, // a tile list leaves its hole unmarked
};

typedef enum {
    IS_NUMBER = 1 << 0,
    IS_BLANK = 1 << 1,    // marks an uncovered cell
    IS_WORD = 1 << 2,     // letters and no digit: two or more, or one wide character
    IS_PROMPT = 1 << 3,   // such as "size:" or "k=3"
    HAS_NAME = 1 << 4,    // not a number, and more than punctuation
    IS_TOO_LONG = 1 << 5, // for a label
    IS_LETTER = 1 << 6,   // one of A to Z, in either case
} TokenTrait;

typedef struct {
    Interner texts;
    uint8_t *traits; // of each text
    size_t traits_capacity;
    Token largest_small;
} Tokens;

void tokens_init(Tokens *tokens);
void tokens_release(Tokens *tokens);

Token token_of(Tokens *tokens, Slice word);
Token token_of_number(Tokens *tokens, uint64_t number);

// The token of a hole mark that the user has named, which is then never taken for prose.
Token token_of_mark(Tokens *tokens, const char *mark);

// Keeps the spelling even of a number, and gets it back.
Token token_verbatim(Tokens *tokens, Slice word);
Slice token_spelling(const Tokens *tokens, Token token);

static inline bool token_is(const Tokens *tokens, Token token, uint32_t any_of_traits) {
    const uint32_t traits =
        token < TOKEN_INTERNED ? IS_NUMBER : tokens->traits[token - TOKEN_INTERNED];
    return (traits & any_of_traits) != 0;
}

// The value of a token that is a whole number from 0 to UINT64_MAX.
static inline bool token_value(const Tokens *tokens, Token token, uint64_t *value) {
    *value = token;
    return token < TOKEN_INTERNED ||
           number_parse(token_spelling(tokens, token), value) == NUMBER_OK;
}

// Printable, whatever was in the file.
Label token_label(const Tokens *tokens, Token token);

// Tokens as indexes of a dense array, valid until the next token is made.
static inline size_t token_index(const Tokens *tokens, Token token) {
    return token < TOKEN_INTERNED ? tokens->texts.count + token : token - TOKEN_INTERNED;
}
static inline size_t token_index_count(const Tokens *tokens) {
    return (size_t)tokens->texts.count + tokens->largest_small + 1;
}

#endif
