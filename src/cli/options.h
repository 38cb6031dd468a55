// The one table of options, which feeds getopt_long, --help and the checks of what goes with what.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/request.h"

typedef struct Option Option;
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): rows give the first five in order
struct Option {
    const char *name;
    char letter;
    const char *value; // what --help calls it, or NULL; in brackets, it is optional
    uint32_t modes;
    Feature needs;
    bool picks_tiles;
    const char *help;  // a newline starts another line
    const char *group; // the heading of the group that it opens, or NULL

    // What it does to the request. Places are offsets into Request, and 0 is none.
    size_t flag;         // a bool that it sets
    const char *implied; // its value if none is given
    // A number, choice, color or text is stored at `place`; any other value has its own `parse`.
    bool (*store)(const Option *option, Slice text, void *place, Error *error);
    bool (*parse)(Request *request, Slice text, Error *error);
    size_t place;
    uint64_t least, most;                    // of a number
    const char *const *words;                // of a choice, up to a NULL
    bool (*check)(Slice text, Error *error); // of a text
};

enum { OPTIONS_MAX = 64 };

// In the order of --help, up to a row with no name.
extern const Option options[];

static inline bool option_is(const Option *option, const char *name) {
    return strcmp(option->name, name) == 0;
}

// Applies the option to `request`. `value` is NULL if there is none.
// The error gives the rule that was broken, but neither the option nor the value.
bool option_take(const Option *option, const char *value, Request *request, Error *error);

// resolve.c. `given` has an entry for each row of the table.
bool request_resolve(Request *request, const bool given[OPTIONS_MAX], Error *error);

#endif
