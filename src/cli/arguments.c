// From the words of the command line to a request, through getopt_long.
#include <getopt.h>

#include "cli/options.h"

enum { OPERAND = 1, TESTLIB_OPTION, FIRST_LONG_CODE = 256 }; // what getopt_long returns

static int argument_rule(const Option *option) {
    if (option->value == NULL)
        return no_argument;
    return option->value[0] == '[' ? optional_argument : required_argument;
}

// The option that getopt_long means by `code`, or NULL.
static const Option *option_of(int code) {
    if (code >= FIRST_LONG_CODE)
        return &options[code - FIRST_LONG_CODE];
    for (const Option *option = options; code != 0 && option->name != NULL; option++)
        if (option->letter == code)
            return option;
    return NULL;
}

enum { TYPED_NAME_MAX = 24 };

// The optimal string alignment distance: how many letters are missing, extra, wrong or swapped.
static size_t edit_distance(Slice a, Slice b) {
    size_t edits[TYPED_NAME_MAX + 1][TYPED_NAME_MAX + 1];
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            uint64_t least = i + j;
            if (i > 0 && j > 0) {
                const size_t wrong_letters = a.start[i - 1] == b.start[j - 1] ? 0 : 1;
                least = min_u64(min_u64(edits[i - 1][j], edits[i][j - 1]) + 1,
                                edits[i - 1][j - 1] + wrong_letters);
            }
            const bool are_swapped = i > 1 && j > 1 && a.start[i - 1] == b.start[j - 2] &&
                                     a.start[i - 2] == b.start[j - 1];
            if (are_swapped)
                least = min_u64(least, edits[i - 2][j - 2] + 1);
            edits[i][j] = (size_t)least;
        }
    }
    return edits[a.length][b.length];
}

// NULL if none is within a third of the letters.
static const char *nearest_option(Slice typed) {
    const char *nearest = NULL;
    size_t best = typed.length / 3 + 1;
    for (const Option *option = options; option->name != NULL && typed.length <= TYPED_NAME_MAX;
         option++) {
        const size_t distance = edit_distance(typed, slice_of(option->name));
        nearest = distance < best ? option->name : nearest;
        best = (size_t)min_u64(best, distance);
    }
    return nearest;
}

static bool refuse_unknown(const char *word, Error *error) {
    const Slice name = {word + 2, strcspn(word + 2, "=")};
    size_t matches = 0;
    Message candidates = {""};
    for (const Option *option = options; option->name != NULL; option++)
        if (strncmp(option->name, name.start, name.length) == 0)
            message_append(&candidates, "%s --%s", matches++ > 0 ? " or" : "", option->name);
    if (matches > 1)
        return FAIL(error, "option '--%s' is ambiguous; it could be%.1800s", excerpt(name).text,
                    candidates.text);
    if (matches == 1) // "--te" is also the start of testlib's --testset
        return FAIL(error, "option '--%s' is too short; write%.1800s", excerpt(name).text,
                    candidates.text);
    if (format_named(name) != NULL)
        return FAIL(error, "unknown option '--%s'; did you mean -f %s?", excerpt(name).text,
                    format_named(name)->name);
    if (nearest_option(name) != NULL)
        return FAIL(error, "unknown option '--%s'; did you mean --%s?", excerpt(name).text,
                    nearest_option(name));
    return FAIL(error, "unknown option '--%s'; try 'tromino --help'", excerpt(name).text);
}

// `word` is the argument that getopt_long was reading.
static bool refuse(int code, const char *word, Error *error) {
    const Option *option = option_of(optopt);
    if (option != NULL && code == ':')
        return FAIL(error, "--%s needs a value: --%s %s", option->name, option->name,
                    option->value);
    if (option != NULL)
        return FAIL(error, "--%s takes no value", option->name);
    if (word[1] == '-')
        return refuse_unknown(word, error);
    if (is_digit(word[1]))
        return FAIL(error, "'%s' is negative; K is from 0 to %d, and rows and columns count from 1",
                    excerpt(slice_of(word)).text, K_MAX);
    return FAIL(error, "unknown option '-%s'; try 'tromino --help'",
                excerpt((Slice){&(char){(char)optopt}, 1}).text);
}

// `files` holds every word until they are sorted.
static void add_word(Request *request, const char *word) {
    request->files[request->file_count++] = word;
}

// With --check, a word that cannot name a board is one more file.
static void sort_words(Request *request) {
    const size_t count = request->file_count;
    request->file_count = 0;
    for (size_t i = 0; i < count; i++) {
        const char *word = request->files[i];
        const bool is_further_file =
            request->mode == MODE_CHECK && !looks_like_operand(slice_of(word));
        if (word == request->input_path || request->judge != JUDGE_NONE || is_further_file)
            add_word(request, word);
        else if (request->operand_count++ < COUNT_OF(request->operands))
            request->operands[request->operand_count - 1] = word;
    }
}

static bool take_value(Request *request, const Option *option, Error *error) {
    if (option_take(option, optarg, request, error))
        return true;
    message_prefix(error, "--%s '%s': ", option->name, excerpt(slice_of(optarg)).text);
    return false;
}

// The options as getopt_long wants them.
typedef struct {
    char letters[2 * OPTIONS_MAX + 3];
    struct option names[OPTIONS_MAX + 3];
} GetoptTables;

static GetoptTables getopt_tables(void) {
    // '-' keeps operands in place among the options; ':' leaves the messages to us.
    GetoptTables tables = {.letters = "-:"};
    struct option *entry = tables.names;
    for (const Option *option = options; option->name != NULL; option++) {
        const int rule = argument_rule(option);
        const int code = FIRST_LONG_CODE + (int)(option - options);
        *entry++ = (struct option){option->name, rule, NULL, code};
        if (option->letter != 0)
            strncat(tables.letters, (const char[]){option->letter, ':'},
                    option->value != NULL ? 2 : 1);
    }
    // testlib's own options say which tests are run, which is nothing to a checker.
    *entry++ = (struct option){"testset", required_argument, NULL, TESTLIB_OPTION};
    *entry = (struct option){"group", required_argument, NULL, TESTLIB_OPTION};
    return tables;
}

static bool read_options(Request *request, bool given[OPTIONS_MAX], int argc, char **argv,
                         Error *error) {
    const GetoptTables tables = getopt_tables();
    request->files = allocate((size_t)argc, sizeof *request->files);
    const char *testlib_option = NULL;
    bool ok = true;
    optind = 0;
    for (int at = 1, code;
         (code = getopt_long(argc, argv, tables.letters, tables.names, NULL)) != -1; at = optind) {
        const Option *option = option_of(code);
        if (code == TESTLIB_OPTION) {
            testlib_option = argv[at];
        } else if (code == OPERAND) {
            add_word(request, optarg);
        } else if (option == NULL) {
            ok = ok && refuse(code, argv[at], error);
        } else if (ok) {
            ok = given[option - options] = take_value(request, option, error);
            if (request->wants_help || request->wants_version)
                return true;
            if (optarg != NULL && optarg == request->input_path)
                add_word(request, optarg);
        } else if (option_is(option, "judge")) {
            // A bad option must be reported in the judge's own way, even if it comes first.
            option_take(option, optarg, request, &(Error){""});
        }
    }
    while (optind < argc)
        add_word(request, argv[optind++]);
    sort_words(request);
    return ok && (testlib_option == NULL || request->judge == JUDGE_TESTLIB ||
                  refuse_unknown(testlib_option, error));
}

void request_release(Request *request) {
    interner_release(&request->names);
    free(request->files);
}

bool request_parse(Request *request, int argc, char **argv, Error *error) {
    *request = (Request){.mode = MODE_SOLVE,
                         .output = "-",
                         .fields = FIELDS_DEFAULT,
                         .conventions = {.coordinates.base = 1, .first = 1},
                         .order = ORDER_TEXTBOOK,
                         .stage = STAGE_FINISHED,
                         .style = style_default()};
    bool given[OPTIONS_MAX] = {false};
    if (!read_options(request, given, argc, argv, error))
        return false;
    return request->wants_help || request->wants_version || request_resolve(request, given, error);
}
