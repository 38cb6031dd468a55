#include "prompts.h"

#include <ctype.h>
#include <string.h>

#include "unit.h"

static const char *const usual_words[] = {"Enter", "the", "size", "of",    "board", "row",
                                          "and",   "col", "hole", "Input", "请输入"};

static void print_word(FILE *file, uint64_t *seed) {
    if (random_below(seed, 2) == 0) {
        fputs(usual_words[random_below(seed, COUNT_OF(usual_words))], file);
        return;
    }
    const bool is_capitalized = random_below(seed, 4) == 0;
    for (uint64_t i = 0, length = 2 + random_below(seed, 7); i < length; i++)
        fputc((i == 0 && is_capitalized ? 'A' : 'a') + (int)random_below(seed, 26), file);
}

static void print_number(FILE *file, uint64_t *seed) {
    static const char *const forms[][3] = {
        {"", "", ""}, {"(", "-", ")"}, {"[", "..", "]"}, {"", "^", ""}, {"(", ", ", ")"}};
    const char *const *form = forms[random_below(seed, COUNT_OF(forms))];
    fprintf(file, "%s%" PRIu64 "%s", form[0], random_below(seed, 3), form[1]);
    if (form[1][0] != '\0' || random_below(seed, 4) == 0)
        fprintf(file, "%" PRIu64 "%s", random_below(seed, 10), form[2]);
}

static void print_marks(FILE *file, uint64_t *seed) {
    static const char marks[] = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
    for (uint64_t count = 1 + random_below(seed, 3) / 2; count > 0; count--)
        fputc(marks[random_below(seed, sizeof marks - 1)], file);
}

void print_random_prompt(FILE *file, uint64_t seed) {
    char text[256] = "";
    FILE *prompt = fmemopen(text, sizeof text, "w");
    // With no word at all, it could as well be more cells of the first row.
    const uint64_t pieces = 1 + random_below(&seed, 7);
    const uint64_t sure_word = random_below(&seed, pieces);
    for (uint64_t i = 0; i < pieces; i++) {
        const uint64_t kind = i == sure_word ? 0 : random_below(&seed, 4);
        if (i > 0 && (kind < 3 || random_below(&seed, 2) == 0))
            fputc(' ', prompt);
        if (kind == 3)
            print_marks(prompt, &seed);
        else if (kind == 1 && random_below(&seed, 3) == 0)
            fputc("knKN"[random_below(&seed, 4)], prompt);
        else if (kind == 2)
            print_number(prompt, &seed);
        else
            print_word(prompt, &seed);
    }
    fclose(prompt);
    // A digit that touches the first cell would make another number of it.
    const bool needs_space = isdigit((unsigned char)text[strlen(text) - 1]);
    fprintf(file, "%s%s", text, needs_space || random_below(&seed, 4) != 0 ? " " : "");
}
