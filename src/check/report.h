// A verdict as people and gradebooks want it. `file` must be printable.
#ifndef CHECK_REPORT_H
#define CHECK_REPORT_H

#include "check/verdict.h"
#include "util/sink.h"

// An "ok" line for each board, or "FILE:LINE: ..." for each listed fault and then the total.
// An error is left to the caller.
void report_text(const Verdict *verdict, const char *file, Sink *sink);

// Each board, and each run of lines that was passed over, with the reason.
void report_reading(const Verdict *verdict, const char *file, Sink *sink);

// A row of a table, and the header that goes above the first.
void report_header(const char *separator, Sink *sink);
void report_row(const Verdict *verdict, const char *file, const char *separator, Sink *sink);

void report_json(const Verdict *verdict, const char *file, Sink *sink);

#endif
