// What spreadsheets make of a field.
#ifndef EMIT_CSV_H
#define EMIT_CSV_H

#include "util/text.h"

// Whether a spreadsheet would run `field` instead of showing it.
bool csv_is_formula(Slice field);

#endif
