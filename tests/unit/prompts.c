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

static void print_prompt(FILE *file, uint64_t seed) {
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
    // A digit or a lone minus that touches the first cell would make another number of it.
    const size_t length = strlen(text);
    const bool needs_space =
        isdigit((unsigned char)text[length - 1]) || strcmp(text + length - 2, " -") == 0;
    fprintf(file, "%s%s", text, needs_space || random_below(&seed, 4) != 0 ? " " : "");
}

// Each capital stands for a number: S for the rows, T for the columns, and R and C for the hole.
static const char *const echoes[] = {"S R C\n",
                                     "S\nR C\n",
                                     "S T\nR C\n",
                                     "S\tR\tC\n",
                                     "(R, C)\n",
                                     "you typed S R C\n",
                                     "hole: R C\n",
                                     "read S T R C\n\n",
                                     "size S T\nhole R C\n",
                                     "S R C ",
                                     "\nfor example 2 1 1\n"};

static const char *const headings[] = {"Board: ", "Result =\t", "Case 1: ", "\t", "Tiling:\n"};

static void print_echo(FILE *file, const char *echo, Typed typed) {
    static const char names[] = "STRC";
    const uint32_t numbers[] = {typed.rows, typed.cols, typed.hole_row, typed.hole_col};
    for (; *echo != '\0'; echo++) {
        const char *name = strchr(names, *echo);
        if (name != NULL)
            fprintf(file, "%u", numbers[name - names]);
        else
            fputc(*echo, file);
    }
}

void print_random_opening(FILE *file, uint64_t seed, Typed typed) {
    print_prompt(file, seed);
    seed = ~seed;
    if (typed.has_hole && random_below(&seed, 2) == 0) {
        fputc(' ', file);
        print_echo(file, echoes[random_below(&seed, COUNT_OF(echoes))], typed);
    }
    if (random_below(&seed, 3) == 0)
        fputs(headings[random_below(&seed, COUNT_OF(headings))], file);
}
