// From words to tokens, and back.
#include "read/tokens.h"

enum { CODE_LETTERS_MAX = 3 }; // "T12" is a label on sight, but "size2" may be a prompt and a cell

static Form form_of_character(char character) {
    if (!is_ascii(character))
        return FORM_GLYPH;
    if (is_letter(character))
        return is_upper(character) ? FORM_CAPITAL : FORM_SMALL;
    return strchr("=:<>/", character) != NULL ? FORM_OPERATOR : FORM_SYMBOL;
}

static Form form_of(Slice word) {
    static const char *const nulls[] = {"none", "null", "nil", "nan", "-", NULL};
    uint64_t ignored = 0;
    if (word.length == 0 || slice_is(word, "."))
        return FORM_BLANK;
    if (number_parse(word, &ignored) != NUMBER_INVALID)
        return number_is_integer(word) ? FORM_INTEGER : FORM_FRACTION;
    if (word.length <= 4 && slice_find(word, nulls) >= 0)
        return FORM_NULL;
    if (text_first_character(word).bytes == word.length)
        return form_of_character(word.start[0]);

    size_t letters = 0;
    size_t digits = 0;
    for (size_t i = 0; i < word.length; i++) {
        if (i > 0 && (word.start[i] == ':' || word.start[i] == '='))
            return FORM_PROMPT;
        if (is_letter(word.start[i]) || !is_ascii(word.start[i]))
            letters++;
        if (is_digit(word.start[i]))
            digits++;
    }
    if (slice_holds(word, slice_of("：")))
        return FORM_PROMPT;
    if (letters + digits < word.length || (digits > 0 && letters > CODE_LETTERS_MAX))
        return FORM_MIXED;
    if (digits > 0)
        return FORM_CODE;
    // Each length has two forms, and the second starts with a capital.
    const uint64_t length = min_u64(word.length, (FORMS - FORM_WORD) / 2 - 1);
    return (Form)(FORM_WORD + 2 * length + (is_upper(word.start[0]) ? 1 : 0));
}

static Token token_verbatim(Tokens *tokens, Slice word) {
    const uint32_t known = tokens->texts.count;
    const uint32_t index = intern(&tokens->texts, word);
    if (index == known) {
        tokens->forms = grow(tokens->forms, &tokens->forms_capacity, (size_t)known + 1, 1);
        tokens->forms[index] = (uint8_t)form_of(word);
        if (word.length > LABEL_BYTES_MAX)
            tokens->has_long_word = true;
    }
    return TOKEN_INTERNED + index;
}

Token token_misspelled(Tokens *tokens, Slice word) {
    char text[LABEL_BYTES_MAX + 2];
    const size_t length = (size_t)min_u64(word.length, LABEL_BYTES_MAX);
    memcpy(text, word.start, length);
    text[length] = '\0'; // no word of a line holds one, and a label ends there
    return token_verbatim(tokens, (Slice){text, length + 1});
}

Slice token_spelling(const Tokens *tokens, Token token) {
    return interned(&tokens->texts, token - TOKEN_INTERNED);
}

void tokens_init(Tokens *tokens, uint64_t small_limit) {
    static const char *const named[] = {"", ".", "-1", "the hole"};
    *tokens = (Tokens){.small_limit = (Token)min_u64(small_limit + 1, TOKEN_INTERNED)};
    for (size_t i = 0; i < COUNT_OF(named); i++)
        token_verbatim(tokens, slice_of(named[i]));
}

void tokens_release(Tokens *tokens) {
    interner_release(&tokens->texts);
    free(tokens->forms);
}

static Token token_of_signed(Tokens *tokens, bool negative, uint64_t magnitude) {
    if (!negative && magnitude < tokens->small_limit) {
        tokens->largest_small = (Token)max_u64(tokens->largest_small, magnitude);
        return (Token)magnitude;
    }
    char text[1 + DIGITS_MAX] = "-";
    const char *end = number_put(negative ? text + 1 : text, magnitude);
    return token_verbatim(tokens, (Slice){text, (size_t)(end - text)});
}

Token token_of_number(Tokens *tokens, uint64_t number) {
    return token_of_signed(tokens, false, number);
}

static Token token_of_any(Tokens *tokens, Slice word) {
    uint64_t magnitude = 0;
    const NumberStatus status = number_parse(word, &magnitude);
    const bool is_negative_that_fits = status == NUMBER_NEGATIVE && magnitude < UINT64_MAX;
    if (status == NUMBER_OK || status == NUMBER_DOUBTFUL || is_negative_that_fits)
        return token_of_signed(tokens, word.start[0] == '-' && magnitude > 0, magnitude);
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

Label token_label(const Tokens *tokens, Token token) {
    Label label;
    if (token < TOKEN_INTERNED) {
        label_set_number(&label, token);
        return label;
    }
    const Slice spelling = token_spelling(tokens, token);
    char text[sizeof label.text];
    const size_t length = strnlen(spelling.start, (size_t)min_u64(spelling.length, sizeof text));
    for (size_t i = 0; i < length; i++)
        text[i] =
            (char)(tokens->has_nul && spelling.start[i] == NUL_STAND_IN ? '\0' : spelling.start[i]);
    label.length = text_escape(label.text, sizeof label.text, (Slice){text, length});
    return label;
}
