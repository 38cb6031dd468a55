#include "cli/options.h"

#include <getopt.h>
#include <string.h>

#include "cli/values.h"
#include "util/number.h"

enum {
    WRITING = MODE_SOLVE | MODE_READ,
    SOLVING = MODE_SOLVE | MODE_CHECK,
    READING = MODE_READ | MODE_CHECK,
    ALWAYS = MODE_SOLVE | MODE_READ | MODE_CHECK,
};

// clang-format off
const Option options[OPTIONS] = {
    [OPTION_FORMAT] = {"format", 'f', "NAME", WRITING, ANY_FORMAT,
        "grid, csv, tsv, tiles, json, box, ppm, png, svg or\n"
        "tikz (default: by the extension of -o, else grid)", "Output"},
    [OPTION_OUTPUT] = {"output", 'o', "FILE", WRITING, ANY_FORMAT,
        "write to FILE; {n}, {k}, {size}, {row}, {col} and\n"
        "{tiles} in it are replaced for each board", NULL},
    [OPTION_ROWS] = {"rows", 0, "A-B", WRITING, ANY_FORMAT,
        "only these rows: 5, 5-9, 5- or -9", NULL},
    [OPTION_COLS] = {"cols", 0, "A-B", WRITING, ANY_FORMAT,
        "only these columns", NULL},
    [OPTION_FORCE] = {"force", 0, NULL, WRITING, ANY_FORMAT,
        "lift the size limit; allow binary to a terminal", NULL},
    [OPTION_VERBOSE] = {"verbose", 'v', NULL, ALWAYS, ANY_FORMAT,
        "describe each board on standard error", NULL},
    [OPTION_HELP] = {"help", 'h', NULL, ALWAYS, ANY_FORMAT,
        "show this help", NULL},
    [OPTION_VERSION] = {"version", 'V', NULL, ALWAYS, ANY_FORMAT,
        "show the version", NULL},

    [OPTION_FIELDS] = {"fields", 0, "LIST", ALWAYS, ANY_FORMAT,
        "what operands and records hold, from k, size, row,\n"
        "col, x, y and a leading count (default k,row,col)", "Naming the board"},
    [OPTION_BASE] = {"base", 0, "0|1", ALWAYS, ANY_FORMAT,
        "the first row and column number (default 1)", NULL},
    [OPTION_ORIGIN] = {"origin", 0, "top|bottom", ALWAYS, ANY_FORMAT,
        "the side that rows count from (default top)", NULL},
    [OPTION_RANDOM] = {"random", 0, "[=SEED]", MODE_SOLVE, ANY_FORMAT,
        "pick the hole at random; give only the size", NULL},

    [OPTION_ORDER] = {"order", 0, "LIST", SOLVING, ANY_FORMAT,
        "the order of center tile and quadrants\n"
        "(default c,tl,tr,bl,br)", "Numbering and text"},
    [OPTION_FIRST] = {"first", 0, "N", ALWAYS, ANY_FORMAT,
        "the first tile's number (default 1)", NULL},
    [OPTION_SHOW] = {"show", 0, "ATTRIBUTE", ALWAYS, HAS_VALUES,
        "id (default), depth, shape or color", NULL},
    [OPTION_HOLE_MARK] = {"hole-mark", 0, "TEXT", ALWAYS, HAS_HOLE_MARK,
        "what the hole shows (default 0)", NULL},
    [OPTION_WIDTH] = {"width", 'w', "N", ALWAYS, HAS_PADDING,
        "field width; 0 is unpadded, 02 pads with zeros", NULL},
    [OPTION_SEPARATOR] = {"separator", 'd', "TEXT", ALWAYS, HAS_SEPARATOR,
        "what stands between cells", NULL},
    [OPTION_HEADING] = {"heading", 0, "TEXT", ALWAYS, HAS_HEADING,
        "a line above each board; {n} and so on as in -o", NULL},
    [OPTION_COLOR] = {"color", 0, "[=WHEN]", WRITING, HAS_COLOR,
        "color grid and box: auto (default), always, never", NULL},

    [OPTION_DEPTH] = {"depth", 0, "D", MODE_SOLVE, ANY_FORMAT,
        "only tiles of depth up to D; 0 is the empty board", "Steps of the recursion"},
    [OPTION_STEPS] = {"steps", 0, "N", WRITING, ANY_FORMAT,
        "only the first N tiles", NULL},

    [OPTION_SCALE] = {"scale", 's', "N", WRITING, IS_PICTURE,
        "pixels per cell (default: to fit 1024, at most 64)", "Pictures (ppm, png, svg, tikz)"},
    [OPTION_FILL] = {"fill", 0, "WHAT", WRITING, IS_PICTURE,
        "fill tiles by color (default), depth, shape or none", NULL},
    [OPTION_LINE_WIDTH] = {"line-width", 0, "N", WRITING, IS_PICTURE,
        "outline width in pixels; 0 for none", NULL},
    [OPTION_PALETTE] = {"palette", 0, "LIST", WRITING, IS_PICTURE,
        "fill colors, or gray; a color is RGB or RRGGBB in hex", NULL},
    [OPTION_HOLE_COLOR] = {"hole-color", 0, "COLOR", WRITING, IS_PICTURE,
        "the color of the hole", NULL},
    [OPTION_LINE_COLOR] = {"line-color", 0, "COLOR", WRITING, IS_PICTURE,
        "the color of outlines", NULL},
    [OPTION_BACKGROUND] = {"background", 0, "COLOR", WRITING, IS_PICTURE,
        "the color behind the tiles, or none", NULL},
    [OPTION_LABELS] = {"labels", 0, NULL, WRITING, IS_PICTURE,
        "write the --show attribute on each tile", NULL},
    [OPTION_AXES] = {"axes", 0, NULL, WRITING, IS_PICTURE,
        "number the rows and columns", NULL},
    [OPTION_CUTS] = {"cuts", 0, NULL, MODE_SOLVE, IS_PICTURE,
        "dash the lines that divide the board, down to --depth", NULL},
    [OPTION_ANIMATE] = {"animate", 0, "[=MS]", WRITING, HAS_ANIMATION,
        "tile by tile, MS each (default 400): svg, ppm or box", NULL},

    [OPTION_CHECK] = {"check", 0, "FILE", MODE_CHECK, ANY_FORMAT,
        "say whether FILE is a tiling; - is standard input", "Other people's tilings"},
    [OPTION_READ] = {"read", 0, "FILE", MODE_READ, ANY_FORMAT,
        "convert or draw the tiling in FILE", NULL},
    [OPTION_FROM] = {"from", 0, "grid|tiles", READING, ANY_FORMAT,
        "what FILE holds (default grid)", NULL},
};
// clang-format on

enum { OPERAND = 1, FIRST_LONG_CODE = 256 }; // what getopt_long returns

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

static bool refuse_unknown(const char *word, Error *error) {
    const Slice name = {word + 2, strcspn(word + 2, "=")};
    size_t matches = 0;
    error_set(error, "option '--%s' is ambiguous; it could be", excerpt(name).text);
    for (OptionId id = 0; id < OPTIONS; id++)
        if (strncmp(options[id].name, name.start, name.length) == 0)
            error_append(error, "%s --%s", matches++ > 0 ? " or" : "", options[id].name);
    if (matches == 0)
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

static void add_operand(Request *request, const char *operand) {
    if (request->operand_count < COUNT_OF(request->operands))
        request->operands[request->operand_count] = operand;
    request->operand_count++;
}

bool options_parse(Request *request, int argc, char **argv, Error *error) {
    // '-' keeps operands in place among the options; ':' leaves the messages to us.
    char letters[2 * OPTIONS + 3] = "-:";
    struct option names[OPTIONS + 1] = {{0}};
    for (OptionId id = 0; id < OPTIONS; id++) {
        const Option *option = &options[id];
        names[id] =
            (struct option){option->name, argument_rule(option), NULL, FIRST_LONG_CODE + (int)id};
        if (option->letter != 0)
            strncat(letters, (const char[]){option->letter, ':'}, option->value != NULL ? 2 : 1);
    }

    optind = 0;
    for (int at = 1, code; (code = getopt_long(argc, argv, letters, names, NULL)) != -1;
         at = optind) {
        const OptionId id = option_of(code);
        if (code == OPERAND) {
            add_operand(request, optarg);
            continue;
        }
        if (id == OPTIONS)
            return refuse(code, argv[at], error);
        if (!value_parse(request, id, optarg, error)) {
            error_prefix(error, "--%s '%s': ", options[id].name, excerpt(slice_of(optarg)).text);
            return false;
        }
        request->given[id] = true;
        if (id == OPTION_HELP || id == OPTION_VERSION)
            return true;
    }
    while (optind < argc)
        add_operand(request, argv[optind++]);
    return true;
}
