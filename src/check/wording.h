// Faults in words, for a student at midnight.
#ifndef CHECK_WORDING_H
#define CHECK_WORDING_H

#include "check/verdict.h"

// One printable line: where the fault is, what it is, and what may have caused it.
Error fault_message(const Tokens *tokens, const Fault *fault);

// A short, fixed name for scripts, such as "lone-cell".
const char *fault_kind_name(FaultKind kind);

#endif
