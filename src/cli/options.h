// The one table of options, which feeds getopt_long, --help and the checks of what goes with what.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/request.h"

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

// Sets the options and operands of `request`, which holds the defaults.
bool options_parse(Request *request, int argc, char **argv, Error *error);

#endif
