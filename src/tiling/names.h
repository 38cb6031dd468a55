// The user's words for the values of one attribute.
#ifndef TILING_NAMES_H
#define TILING_NAMES_H

#include "util/error.h"
#include "util/intern.h"

enum { LABEL_BYTES_MAX = 32, NAMES_MAX = 1 << 20 };

// Adds the names of a list such as "R,G,B", "3,1,2,4" or "a-z,A-Z".
bool names_parse(Interner *names, Slice list, Error *error);

#endif
