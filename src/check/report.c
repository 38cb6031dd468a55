#include "check/report.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "util/text.h"

bool report_count(Report *report) {
    return ++report->count <= FAULTS_LISTED;
}

void report_word(Report *report, uint64_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report->faults[report->count - 1].line = line;
    vsnprintf(report->faults[report->count - 1].text, sizeof report->faults[0].text, format,
              arguments);
    va_end(arguments);
}

void report_write(const Report *report, const char *file, Sink *sink) {
    for (uint64_t i = 0; i < report->count && i < FAULTS_LISTED; i++)
        sink_printf(sink, "%s:%" PRIu64 ": %s\n", file, report->faults[i].line,
                    report->faults[i].text);
    sink_printf(sink, "%s: not a tiling: %" PRIu64 " fault%s", file, report->count,
                plural(report->count));
    if (report->count > FAULTS_LISTED)
        sink_printf(sink, ", the first %d listed", FAULTS_LISTED);
    sink_text(sink, "\n");
}
