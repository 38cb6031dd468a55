// What people and gradebooks are told about a verdict. Nothing here can change its outcome, so this
// is where guesses belong.
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "check/check.h"
#include "solve/solver.h"

// The mistake in the program that would explain a fault.
typedef enum {
    SLIP_UNKNOWN,
    SLIP_SHARED_COUNTER,
    SLIP_COUNTER_RESET,
    SLIP_TOUCHING_TILES,
    SLIP_TILES_FROM_ZERO,
    SLIP_NO_OWN_MARK,
    SLIP_SWAPPED,
    SLIP_BASE,
    SLIP_SWAPPED_AND_BASE,
    SLIP_ORIGIN,
    SLIP_COVERED,
    SLIP_COVERED_OR_CHOSEN,
    SLIP_COVERED_OR_BASE,
    SLIP_COVERED_OR_ORIGIN,
    SLIP_TWO_CELLS_OVER,
    SLIP_EXPONENT,
    SLIPS,
} Slip;

// Something that helps more than the faults do, and so comes before them.
typedef struct {
    uint32_t line;
    Message message;
} Lead;

enum { LEADS_MAX = 2 };

// A verdict, and what we make of it.
typedef struct {
    Verdict *verdict;
    const char *file; // printable
    Order order;      // of our own recursion
    Lead leads[LEADS_MAX];
    size_t lead_count;
    Slip slips[FAULTS_LISTED]; // of each listed fault
    bool has_other_convention; // in its lead, so the faults are those of a wrong reading
    Message options;           // of that convention, as a shell takes them
    const Board *unfound;      // a board that was asked for, if nothing in the file has its size
} Report;

// explain.c: fills in the leads and slips of a file that has failed, and puts first the faults that
// matter most.
void report_explain(Report *report);

// namings.c: the labels that may name the four shapes.

typedef struct {
    Label items[CORNERS + 1];
    Token tokens[CORNERS + 1];
    size_t count; // one too many means that there are more
} ShapeLabels;

// False if the file has too many labels for that, or too few.
bool find_shape_labels(Verdict *verdict, bool is_list, ShapeLabels *labels);
bool has_label(const ShapeLabels *labels, const char *text);

// The orders of the labels, and one of them.
size_t count_namings(const ShapeLabels *labels);
ShapeLabels nth_naming(ShapeLabels labels, size_t n);

// The user's names, or else 1, 2, 3 and 4. Only its tokens are filled in.
ShapeLabels given_naming(Sheet *sheet);

// A quick look at the first tiles, which rules out most orders.
bool naming_may_fit(Verdict *verdict, const Question *question, const ShapeLabels *naming);

// rerun.c: adds a lead if the file would pass with other options, which are as few as may be.
bool find_other_convention(Report *report);

// compare.c: adds to `message` how a sound tiling differs from ours.
void remark_on_tiling(const Report *report, Solver *solver, const Finding *finding,
                      Message *message);

// audit.c: adds a lead for the first call that has gone wrong, if that helps. Returns whether a
// shared counter explains the grid instead.
bool find_wrong_call(Report *report, const Finding *finding);

// wording.c

// One printable line: where the fault is, what it is, and what may have caused it.
Message fault_message(const Tokens *tokens, const Fault *fault, Slip slip, bool has_more);

// A short, fixed name for scripts, such as "lone-cell".
const char *fault_kind_name(FaultKind kind);

// report.c

// An "ok" line for each board, or "FILE:LINE: ..." for each lead and fault and then the total.
// An error is left to the caller.
void report_text(const Report *report, Sink *sink);

// Each board, and each run of lines that was passed over, with the reason.
void report_reading(const Report *report, Sink *sink);

// A row of a table, and the header that goes above the first.
void report_header(const char *separator, Sink *sink);
void report_row(const Report *report, const char *separator, Sink *sink);

void report_json(const Report *report, Sink *sink);

#endif
