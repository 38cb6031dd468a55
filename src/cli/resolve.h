// Checks that options go together, and fills in what follows from several of them.
#ifndef CLI_RESOLVE_H
#define CLI_RESOLVE_H

#include "cli/options.h"

bool request_resolve(Request *request, const bool given[OPTIONS], Error *error);

#endif
