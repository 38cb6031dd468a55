// From the words of the command line to a request, through getopt_long.
#include <getopt.h>

#include "cli/options.h"

enum { OPERAND = 1, TESTLIB_OPTION, FIRST_LONG_CODE = 256 }; // what getopt_long returns

// Abbreviations that scripts may use, from before a newer option made them ambiguous.
static const struct {
    const char *name;
    OptionId id;
} old_abbreviations[] = {{"d", OPTION_DEPTH},    {"g", OPTION_GRID},      {"gr", OPTION_GRID},
                         {"t", OPTION_TEMPLATE}, {"te", OPTION_TEMPLATE}, {"la", OPTION_LABELS},
                         {"re", OPTION_READ},    {"st", OPTION_STEPS}};

static int argument_rule(const Option *option) {
    if (option->value == NULL)
        return no_argument;
    return option->value[0] == '[' ? optional_argument : required_argument;
}

// The option that getopt_long means by `code`, or OPTIONS.
static OptionId option_of(int code) {
    OptionId id = 0;
    while (id < OPTIONS && code != FIRST_LONG_CODE + (int)id &&
           (code == 0 || code != options[id].letter))
        id++;
    return id;
}

enum { TYPED_NAME_MAX = 24 };

// The optimal string alignment distance: how many letters are missing, extra, wrong or swapped.
static size_t edit_distance(Slice a, Slice b) {
    size_t edits[TYPED_NAME_MAX + 1][TYPED_NAME_MAX + 1];
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            uint64_t least = i + j;
            if (i > 0 && j > 0)
                least = min_u64(min_u64(edits[i - 1][j], edits[i][j - 1]) + 1,
                                edits[i - 1][j - 1] + (a.start[i - 1] != b.start[j - 1]));
            if (i > 1 && j > 1 && a.start[i - 1] == b.start[j - 2] &&
                a.start[i - 2] == b.start[j - 1])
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
    for (OptionId id = 0; id < OPTIONS && typed.length <= TYPED_NAME_MAX; id++) {
        const size_t distance = edit_distance(typed, slice_of(options[id].name));
        nearest = distance < best ? options[id].name : nearest;
        best = (size_t)min_u64(best, distance);
    }
    return nearest;
}

static bool refuse_unknown(const char *word, Error *error) {
    const Slice name = {word + 2, strcspn(word + 2, "=")};
    size_t matches = 0;
    error_set(error, "option '--%s' is ambiguous; it could be", excerpt(name).text);
    for (OptionId id = 0; id < OPTIONS; id++)
        if (strncmp(options[id].name, name.start, name.length) == 0)
            error_append(error, "%s --%s", matches++ > 0 ? " or" : "", options[id].name);
    if (matches == 0 && nearest_option(name) != NULL)
        error_set(error, "unknown option '--%s'; did you mean --%s?", excerpt(name).text,
                  nearest_option(name));
    else if (matches == 0)
        error_set(error, "unknown option '--%s'; try 'tromino --help'", excerpt(name).text);
    return false;
}

// `word` is the argument that getopt_long was reading.
static bool refuse(int code, const char *word, Error *error) {
    const OptionId id = option_of(optopt);
    if (id < OPTIONS && code == ':')
        return FAIL(error, "--%s needs a value: --%s %s", options[id].name, options[id].name,
                    options[id].value);
    if (id < OPTIONS)
        return FAIL(error, "--%s takes no value", options[id].name);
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

// With --check, a word that cannot name a board is one more file. `file` is the option's own.
static void sort_words(Request *request, const char *file) {
    const size_t count = request->file_count;
    request->file_count = 0;
    for (size_t i = 0; i < count; i++) {
        const char *word = request->files[i];
        if (word == file || request->judge != JUDGE_NONE ||
            (request->mode == MODE_CHECK && !looks_like_operand(slice_of(word))))
            add_word(request, word);
        else if (request->operand_count++ < COUNT_OF(request->operands))
            request->operands[request->operand_count - 1] = word;
    }
}

static bool take_value(Request *request, OptionId id, Error *error) {
    if (value_parse(request, id, optarg, error))
        return true;
    text_is_readable(slice_of(optarg), error); // the better reason, if it applies
    error_prefix(error, "--%s '%s': ", options[id].name, excerpt(slice_of(optarg)).text);
    return false;
}

// The options as getopt_long wants them.
typedef struct {
    char letters[2 * OPTIONS + 3];
    struct option names[OPTIONS + COUNT_OF(old_abbreviations) + 3];
} GetoptTables;

static GetoptTables getopt_tables(void) {
    // '-' keeps operands in place among the options; ':' leaves the messages to us.
    GetoptTables tables = {.letters = "-:"};
    struct option *name = tables.names;
    for (OptionId id = 0; id < OPTIONS; id++) {
        const Option *option = &options[id];
        *name++ =
            (struct option){option->name, argument_rule(option), NULL, FIRST_LONG_CODE + (int)id};
        if (option->letter != 0)
            strncat(tables.letters, (const char[]){option->letter, ':'},
                    option->value != NULL ? 2 : 1);
    }
    for (size_t i = 0; i < COUNT_OF(old_abbreviations); i++, name++) {
        *name = tables.names[old_abbreviations[i].id];
        name->name = old_abbreviations[i].name;
    }
    // testlib's own options say which tests are run, which is nothing to a checker.
    *name++ = (struct option){"testset", required_argument, NULL, TESTLIB_OPTION};
    *name = (struct option){"group", required_argument, NULL, TESTLIB_OPTION};
    return tables;
}

static bool read_options(Request *request, bool given[OPTIONS], int argc, char **argv,
                         Error *error) {
    const GetoptTables tables = getopt_tables();
    const char *file = NULL;
    request->files = allocate((size_t)argc, sizeof *request->files);
    const char *testlib_option = NULL;
    bool ok = true;
    optind = 0;
    for (int at = 1, code;
         (code = getopt_long(argc, argv, tables.letters, tables.names, NULL)) != -1; at = optind) {
        const OptionId id = option_of(code);
        if (code == TESTLIB_OPTION) {
            testlib_option = argv[at];
            continue;
        }
        if (code == OPERAND) {
            add_word(request, optarg);
            continue;
        }
        // A bad option must be reported in the judge's own way, even if it comes before --judge.
        if (!ok && id == OPTION_JUDGE)
            request->judge = judge_named(slice_of(optarg));
        ok = ok && (id < OPTIONS ? take_value(request, id, error) : refuse(code, argv[at], error));
        if (!ok || id == OPTIONS)
            continue;
        given[id] = true;
        if (id == OPTION_CHECK || id == OPTION_READ) {
            file = optarg;
            add_word(request, optarg);
        }
        if (id == OPTION_HELP || id == OPTION_VERSION)
            return true;
    }
    while (optind < argc)
        add_word(request, argv[optind++]);
    sort_words(request, file);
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
    bool given[OPTIONS] = {false};
    if (!read_options(request, given, argc, argv, error))
        return false;
    return request->mode == MODE_HELP || request->mode == MODE_VERSION ||
           request_resolve(request, given, error);
}
