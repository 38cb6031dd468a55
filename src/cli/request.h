// Everything that the command line asks for.
#ifndef CLI_REQUEST_H
#define CLI_REQUEST_H

#include "cli/fields.h"
#include "draw/style.h"
#include "emit/emit.h"
#include "tiling/solver.h"

// In the order of --help.
typedef enum {
    OPTION_FORMAT,
    OPTION_OUTPUT,
    OPTION_ROWS,
    OPTION_COLS,
    OPTION_FORCE,
    OPTION_VERBOSE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_FIELDS,
    OPTION_BASE,
    OPTION_ORIGIN,
    OPTION_RANDOM,
    OPTION_ORDER,
    OPTION_FIRST,
    OPTION_SHOW,
    OPTION_HOLE_MARK,
    OPTION_WIDTH,
    OPTION_SEPARATOR,
    OPTION_HEADING,
    OPTION_COLOR,
    OPTION_DEPTH,
    OPTION_STEPS,
    OPTION_SCALE,
    OPTION_FILL,
    OPTION_LINE_WIDTH,
    OPTION_PALETTE,
    OPTION_HOLE_COLOR,
    OPTION_LINE_COLOR,
    OPTION_BACKGROUND,
    OPTION_LABELS,
    OPTION_AXES,
    OPTION_CUTS,
    OPTION_ANIMATE,
    OPTION_CHECK,
    OPTION_READ,
    OPTION_FROM,
    OPTIONS,
} OptionId;

typedef enum { MODE_SOLVE = 1, MODE_READ = 2, MODE_CHECK = 4 } Mode;

typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorChoice;

// Rows or columns in the user's numbering, inclusive.
typedef struct {
    bool has_first, has_last;
    uint64_t first, last;
} Range;

typedef struct {
    bool given[OPTIONS];
    Mode mode;
    const char *operands[FIELDS_MAX + 1]; // the first few
    size_t operand_count;

    const Format *format;
    const char *output;
    Range rows, cols;

    Fields fields;
    Coordinates coordinates;
    bool has_seed;
    uint64_t seed;

    Order order;
    uint64_t first;
    Attribute show;
    const char *hole_mark, *heading; // or NULL
    TextStyle text;
    ColorChoice color;

    Stage stage;
    Style style;

    const char *input; // of --check or --read
    bool from_tiles;
} Request;

// Reads the command line and checks that its options go together. With --help or --version, the
// rest of the request is unfinished. The request points into `argv`.
bool request_parse(Request *request, int argc, char **argv, Error *error);

#endif
