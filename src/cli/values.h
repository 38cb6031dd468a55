// The value of each option, checked on its own.
#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include "cli/options.h"

// Stores `value`, which is NULL if there is none, in `request`.
// The error gives the rule that was broken, but neither the option nor the value.
bool value_parse(Request *request, OptionId id, const char *value, Error *error);

Judge judge_named(Slice name);

#endif
