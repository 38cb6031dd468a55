// Turns the command line into a request.
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/request.h"

// With --help or --version, the rest of the request is unfinished. The request points into `argv`.
bool request_parse(Request *request, int argc, char **argv, Error *error);

// Whether or not it parsed.
void request_release(Request *request);

#endif
