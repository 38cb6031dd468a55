// The words of a file, each reduced to 32 bits, so that equal labels are equal integers.
#ifndef READ_TOKENS_H
#define READ_TOKENS_H

#include "tiling/tiling.h"

// A small number is its own token. "07", "+7" and "7.0" are all 7.
typedef uint32_t Token;

enum {
    TOKEN_INTERNED = 1 << 24,
    TOKEN_EMPTY = TOKEN_INTERNED, // nothing between two commas
    TOKEN_DOT,
    TOKEN_MINUS_ONE,
    TOKEN_UNMARKED_HOLE, // of a list of tiles or a wall drawing
};

// What a word looks like. The labels of one board look alike.
typedef enum {
    FORM_INTEGER,  // 12
    FORM_BLANK,    // . and an empty field
    FORM_NULL,     // None, nan, -
    FORM_CAPITAL,  // A
    FORM_SMALL,    // a
    FORM_SYMBOL,   // #
    FORM_CODE,     // T12
    FORM_FRACTION, // 0.25
    FORM_OPERATOR, // =
    FORM_PROMPT,   // size: and k=3
    FORM_GLYPH,    // any other one character
    FORM_MIXED,    // tile(0
    FORM_WORD,     // red; this and the forms after it are by length and by the first letter's case
    FORMS = 64,
} Form;

// An unset char prints a NUL, which is a label like any other. Lines end in a NUL here, so within a
// line it is kept as DEL, the last control character that a program's labels would reach.
#define NUL_STAND_IN '\x7f'

typedef struct {
    Interner texts;
    uint8_t *forms; // of each text
    size_t forms_capacity;
    Token largest_small, small_limit; // a number from the limit up is kept as text
    bool has_nul;                     // so its stand-in is to be shown as one
    bool has_long_word;               // too long for a label
} Tokens;

void tokens_init(Tokens *tokens, uint64_t small_limit);
void tokens_release(Tokens *tokens);

Token token_of(Tokens *tokens, Slice word);
// A token that equals no number, whatever it spells.
Token token_misspelled(Tokens *tokens, Slice word);
Token token_of_number(Tokens *tokens, uint64_t number);

enum { SMALL_DIGITS = 7 }; // any number of this many digits fits a token

static inline Token small_token(Tokens *tokens, Token number) {
    return number <= tokens->largest_small ? number : token_of_number(tokens, number);
}

// For a token that is no small number.
Slice token_spelling(const Tokens *tokens, Token token);

static inline Form token_form(const Tokens *tokens, Token token) {
    return token < TOKEN_INTERNED ? FORM_INTEGER : (Form)tokens->forms[token - TOKEN_INTERNED];
}

static inline bool token_is_number(const Tokens *tokens, Token token) {
    return token_form(tokens, token) == FORM_INTEGER || token_form(tokens, token) == FORM_FRACTION;
}

static inline bool token_is_blank(Token token) {
    return token == TOKEN_EMPTY || token == TOKEN_DOT;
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
