#include "check/tokens.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "util/memory.h"
#include "util/number.h"

enum { SMALL_DIGITS = 7 }; // any number of this many digits is its own token

// Reads what else programs print for a number: "2.5", "3.000", "4.0e+00".
static bool parse_real(Slice word, double *value) {
    char text[LABEL_BYTES_MAX + 1] = "";
    if (word.length == 0 || word.length > LABEL_BYTES_MAX ||
        !(memchr(word.start, '.', word.length) || memchr(word.start, '+', word.length)))
        return false;
    memcpy(text, word.start, word.length);
    char *end = NULL;
    *value = strtod(text, &end);
    return *end == '\0' && isfinite(*value);
}

static bool ends_like_a_prompt(Slice word) {
    static const char *const endings[] = {":", "?", "=", "(", "：", "？"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (slice_ends_with(word, endings[i]))
            return true;
    return false;
}

static uint32_t traits_of_word(Slice word) {
    const uint32_t size = word.length > LABEL_BYTES_MAX ? IS_TOO_LONG : 0;
    double real = 0;
    if (word.length == 0 || slice_is(word, "."))
        return IS_BLANK;
    if (number_is_integer(word) || parse_real(word, &real))
        return IS_NUMBER | size;

    bool letters = false;
    bool digits = false;
    bool assigns = false;
    for (size_t i = 0; i < word.length; i++) {
        assigns = assigns || (letters && (word.start[i] == '=' || word.start[i] == ':'));
        letters = letters || is_letter(word.start[i]) || !is_ascii(word.start[i]);
        digits = digits || is_digit(word.start[i]);
    }
    if (word.length == 1 && letters && is_ascii(word.start[0]))
        return HAS_NAME | IS_LETTER;
    const Character first = text_first_character(word);
    const bool several = first.bytes < word.length || first.columns > 1;
    const bool prompt = assigns || slice_is(word, "=") ||
                        (letters && (ends_like_a_prompt(word) || slice_ends_with(word, ">")) &&
                         word.start[0] != '<');
    return size | (letters || digits ? HAS_NAME : 0) |
           (letters && !digits && several ? IS_WORD : 0) | (prompt ? IS_PROMPT : 0);
}

Token token_verbatim(Tokens *tokens, Slice word) {
    const uint32_t known = tokens->texts.count;
    const uint32_t index = intern(&tokens->texts, word);
    if (index == known) {
        tokens->traits = grow(tokens->traits, &tokens->traits_capacity, (size_t)known + 1, 1);
        tokens->traits[index] = (uint8_t)traits_of_word(word);
    }
    return TOKEN_INTERNED + index;
}

Slice token_spelling(const Tokens *tokens, Token token) {
    return interned(&tokens->texts, token - TOKEN_INTERNED);
}

void tokens_init(Tokens *tokens) {
    static const char *const named[] = {"", ".", "-1", "the hole"};
    *tokens = (Tokens){0};
    for (size_t i = 0; i < COUNT_OF(named); i++)
        token_verbatim(tokens, slice_of(named[i]));
}

void tokens_release(Tokens *tokens) {
    interner_release(&tokens->texts);
    free(tokens->traits);
}

static Token small_token(Tokens *tokens, Token number) {
    if (number > tokens->largest_small)
        tokens->largest_small = number;
    return number;
}

static Token token_of_signed(Tokens *tokens, bool negative, uint64_t magnitude) {
    if (!negative && magnitude < TOKEN_INTERNED)
        return small_token(tokens, (Token)magnitude);
    char text[1 + DIGITS_MAX] = "-";
    return token_verbatim(tokens,
                          (Slice){text, (size_t)(number_put(text + negative, magnitude) - text)});
}

Token token_of_number(Tokens *tokens, uint64_t number) {
    return token_of_signed(tokens, false, number);
}

static Token token_of_any(Tokens *tokens, Slice word) {
    uint64_t magnitude = 0;
    const NumberStatus status = number_parse(word, &magnitude);
    if (status == NUMBER_OK || (status == NUMBER_NEGATIVE && magnitude < UINT64_MAX))
        return token_of_signed(tokens, status == NUMBER_NEGATIVE, magnitude);
    double real = 0;
    if (parse_real(word, &real) && real == floor(real) && fabs(real) < 0x1p53)
        return token_of_signed(tokens, real < 0, (uint64_t)fabs(real));
    while (status == NUMBER_TOO_LARGE && word.start[0] == '0')
        word = slice_from(word, 1);
    return token_verbatim(tokens, word);
}

Token token_of(Tokens *tokens, Slice word) {
    // Nearly every word is a short run of digits.
    Token number = 0;
    size_t digits = 0;
    for (; digits < word.length && digits < SMALL_DIGITS && is_digit(word.start[digits]); digits++)
        number = number * 10 + (Token)(word.start[digits] - '0');
    return digits > 0 && digits == word.length ? small_token(tokens, number)
                                               : token_of_any(tokens, word);
}

Token token_of_mark(Tokens *tokens, const char *mark) {
    const Token token = token_of(tokens, slice_of(mark));
    if (token >= TOKEN_INTERNED)
        tokens->traits[token - TOKEN_INTERNED] &= (uint8_t) ~(IS_WORD | IS_PROMPT);
    return token;
}

Label token_label(const Tokens *tokens, Token token) {
    Label label;
    if (token >= TOKEN_INTERNED)
        label.length = text_escape(label.text, sizeof label.text, token_spelling(tokens, token));
    else
        label_set_number(&label, token);
    return label;
}
