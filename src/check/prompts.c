#include "check/prompts.h"

#include "check/traits.h"

// The label in "size:12", or TOKEN_EMPTY.
static Token label_after_prompt(Tokens *tokens, Token token) {
    if (!token_is(tokens, token, IS_PROMPT | HAS_NAME))
        return TOKEN_EMPTY;
    const Slice word = token_spelling(tokens, token);
    Slice prompt = word;
    while (prompt.length > 0 &&
           (is_digit(prompt.start[prompt.length - 1]) || slice_ends_with(prompt, "-")))
        prompt.length--;
    uint64_t number = 0;
    if (!slice_ends_with(prompt, ":") && !slice_ends_with(prompt, "："))
        return TOKEN_EMPTY;
    if (slice_is(slice_from(word, prompt.length), "-1"))
        return TOKEN_MINUS_ONE;
    return number_parse(slice_from(word, prompt.length), &number) == NUMBER_OK
               ? token_of_number(tokens, number)
               : TOKEN_EMPTY;
}

void cut_off_prompt(Sheet *sheet, Line *line, const Line *row, const Line *beyond) {
    Tokens *tokens = &sheet->tokens;
    const uint32_t extra = line->slots - row->slots;
    Token *cells = cells_of(sheet, line) + extra;
    const Row tail = {cells, row->slots};
    const Token original = cells[0];
    const Token glued = label_after_prompt(tokens, original);
    const bool is_indented = cells_of(sheet, row)[0] == TOKEN_EMPTY;
    if (glued != TOKEN_EMPTY || (is_indented && token_is(tokens, original, IS_PROMPT))) {
        cells[0] = glued;
    } else {
        const Traits head = traits_of(tokens, (Row){cells - extra, extra});
        const bool is_sentence = head.words >= 2 && head.named_pairs == 0 && line->kind == LINE_ROW;
        if (extra == 0 || token_is(tokens, cells[-1], IS_NUMBER) ||
            !(token_is(tokens, cells[-1], IS_PROMPT) || is_sentence))
            return;
    }
    const Traits traits = traits_of(tokens, tail);
    if (!is_only_labels(traits) ||
        (traits.filled < LONG_RUN && !completes_2x2(sheet, tail, row, beyond))) {
        cells[0] = original;
        return;
    }
    line->start += extra;
    line->slots = row->slots;
    line->filled = traits.filled;
    line->kind = LINE_ROW;
    line->follows_prompt = true;
}
