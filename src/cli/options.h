// The one table of options, which feeds getopt_long, --help and the checks of what goes with what.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/request.h"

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
    OPTION_BOARDS,
    OPTION_REGION,
    OPTION_COUNT,
    OPTION_ORDER,
    OPTION_FIRST,
    OPTION_SHOW,
    OPTION_NAMES,
    OPTION_HOLE_MARK,
    OPTION_WIDTH,
    OPTION_SEPARATOR,
    OPTION_TEMPLATE,
    OPTION_HEADING,
    OPTION_IMPOSSIBLE,
    OPTION_COLOR,
    OPTION_DEPTH,
    OPTION_STEPS,
    OPTION_ANIMATE,
    OPTION_BY,
    OPTION_SCALE,
    OPTION_SIZE,
    OPTION_DPI,
    OPTION_FILL,
    OPTION_LINE_WIDTH,
    OPTION_PALETTE,
    OPTION_HOLE_COLOR,
    OPTION_LINE_COLOR,
    OPTION_BACKGROUND,
    OPTION_LABELS,
    OPTION_AXES,
    OPTION_GRID,
    OPTION_CUTS,
    OPTION_CHECK,
    OPTION_READ,
    OPTION_FROM,
    OPTION_LAST,
    OPTION_STRICT,
    OPTION_JUDGE,
    OPTIONS,
} OptionId;

typedef struct {
    const char *name;
    char letter;
    // What its value is called, or NULL. In brackets, the value is optional.
    const char *value;
    uint32_t modes;
    Feature needs;
    const char *help;  // a newline starts another line
    const char *group; // the heading of the group that it opens, or NULL
} Option;

extern const Option options[OPTIONS];

// Stores `value`, which is NULL if there is none, in `request`.
// The error gives the rule that was broken, but neither the option nor the value.
bool value_parse(Request *request, OptionId id, const char *value, Error *error);

Judge judge_named(Slice name);

bool request_resolve(Request *request, const bool given[OPTIONS], Error *error);

#endif
