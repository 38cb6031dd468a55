// Users' text, written into CSV and JSON so that it stays text. It must hold no line end.
#ifndef UTIL_QUOTE_H
#define UTIL_QUOTE_H

#include "util/util.h"

// Whether a spreadsheet would run `field` instead of showing it.
bool is_formula(Slice field);

// These write at most twice the text and three bytes more, and return the end.
char *put_csv_field(const char *text, const char *separator, char *out);
char *put_json_string(const char *text, char *out);

#endif
