// The faults of one file: the first few in words, and how many there are.
#ifndef CHECK_REPORT_H
#define CHECK_REPORT_H

#include "util/error.h"
#include "util/sink.h"

enum { FAULTS_LISTED = 20 };

// All zeros is a clean report.
typedef struct {
    uint64_t count;
    struct {
        uint64_t line;
        char text[512];
    } faults[FAULTS_LISTED];
} Report;

// Counts a fault, and says whether its words are still wanted.
bool report_count(Report *report);

// Words the fault that was just counted.
void report_word(Report *report, uint64_t line, const char *format, ...) PRINTF_LIKE(3);

// Spares the millions of faults in a large file the cost of their arguments.
#define REPORT(report, ...) (report_count(report) ? report_word(report, __VA_ARGS__) : (void)0)

// "FILE:LINE: ..." for each listed fault, then the total.
void report_write(const Report *report, const char *file, Sink *sink);

#endif
