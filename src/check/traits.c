#include "check/traits.h"

Traits traits_of(const Tokens *tokens, Row row) {
    Traits traits = {0};
    Token previous = TOKEN_EMPTY;
    for (uint32_t i = 0, run = 0; i < row.count; i++) {
        const Token token = row.cells[i];
        if (token == TOKEN_EMPTY)
            continue;
        const bool is_number = token_is(tokens, token, IS_NUMBER | IS_BLANK);
        run = is_number ? run + 1 : 0;
        traits.longest_run = run > traits.longest_run ? run : traits.longest_run;
        traits.filled++;
        traits.numbers += is_number;
        traits.pairs += token == previous;
        if (!is_number) {
            traits.letters += token_is(tokens, token, IS_LETTER);
            traits.words += token_is(tokens, token, IS_WORD);
            traits.named_pairs += token == previous && token_is(tokens, token, HAS_NAME);
            traits.has_prompt = traits.has_prompt || token_is(tokens, token, IS_PROMPT);
        }
        previous = token;
    }
    return traits;
}
