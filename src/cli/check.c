// --check: a report or a row of the gradebook for each file.
#include <string.h>

#include "check/compare.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "util/output.h"

static void compare_with_ours(const Request *request, Solver *solver, Verdict *verdict) {
    for (size_t i = 0; i < verdict->findings.count; i++) {
        Finding *finding = &verdict->findings.items[i];
        const Board board = finding_board(finding);
        Tiling ours;
        if (finding->role != ROLE_BOARD ||
            solver_solve(solver, &board, &ours, &(Error){""}) != SOLVED)
            continue;
        ours.first = request->first;
        finding->likeness = (uint8_t)compare_with(&verdict->sheet, &finding->grid, &ours);
    }
}

// NULL unless the report is a table.
static const char *separator_of(const Format *format) {
    if (format == &format_tsv)
        return "\t";
    return format == &format_csv ? "," : NULL;
}

static Status check_file(const Request *request, const char *path, const Conventions *conventions,
                         Solver *solver, Sink *sink) {
    Input input;
    Verdict *verdict = &input.verdict;
    input_judge(&input, path, conventions);
    if (verdict->outcome == OUTCOME_ERROR)
        error_print(&verdict->error);
    else if (request->verbose)
        input_tell(&input, report_reading);

    if (separator_of(request->format) != NULL) {
        report_row(verdict, input.name, separator_of(request->format), sink);
    } else if (request->format == &format_json) {
        report_json(verdict, input.name, sink);
    } else {
        if (verdict->outcome == OUTCOME_OK)
            compare_with_ours(request, solver, verdict);
        report_text(verdict, input.name, sink);
    }
    sink_flush(sink);
    verdict_release(verdict);
    return status_of(verdict->outcome);
}

static bool spares_inputs(const Request *request, Error *error) {
    struct stat output;
    struct stat input;
    if (strcmp(request->output, "-") == 0 || stat(request->output, &output) != 0 ||
        !S_ISREG(output.st_mode))
        return true;
    for (size_t i = 0; i < request->file_count; i++)
        if ((strcmp(request->files[i], "-") == 0 ? fstat(0, &input)
                                                 : stat(request->files[i], &input)) == 0 &&
            same_file(&input, &output))
            return FAIL(
                error,
                "the report would replace %.900s, which is a file to check; give -o another name",
                request->output);
    return true;
}

static Status check(const Request *request, const Conventions *conventions, Error *error) {
    Output output;
    if (!spares_inputs(request, error) || !output_open(&output, request->output, error))
        return STATUS_TROUBLE;
    if (separator_of(request->format) != NULL)
        report_header(separator_of(request->format), &output.sink);
    Solver solver = solver_new(request->order, request->coordinates);
    Status worst = STATUS_OK;
    for (size_t i = 0; i < request->file_count && sink_ok(&output.sink); i++) {
        const Status status =
            check_file(request, request->files[i], conventions, &solver, &output.sink);
        worst = status > worst ? status : worst;
    }
    solver_release(&solver);
    *error = (Error){""}; // each file has had its own message
    return output_finish(&output, error) ? worst : STATUS_TROUBLE;
}

Status check_files(const Request *request, Error *error) {
    return with_expectation(request, check, error);
}
