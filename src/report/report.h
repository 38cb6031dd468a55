// What people and gradebooks are told about a verdict. Nothing here can change its outcome.
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "check/check.h"

// How a sound tiling differs from `ours`, which tiles the same board.
Likeness compare_with(const Sheet *sheet, const Grid *grid, const Tiling *ours);

// One printable line: where the fault is, what it is, and what may have caused it.
Error fault_message(const Tokens *tokens, const Fault *fault);

// A short, fixed name for scripts, such as "lone-cell".
const char *fault_kind_name(FaultKind kind);

// Reports, for people and for gradebooks. `file` must be printable.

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
