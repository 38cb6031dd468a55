// --check: a report or a row of the gradebook for each file.
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/inputs.h"

// NULL unless the report is a table.
static const char *separator_of(const Format *format) {
    if (format == &format_tsv)
        return "\t";
    return format == &format_csv ? "," : NULL;
}

static void report(const Request *request, const Input *input, Sink *sink) {
    if (input->verdict.outcome == OUTCOME_ERROR)
        error_print(&input->verdict.error);
    if (separator_of(request->format) != NULL)
        report_row(&input->report, separator_of(request->format), sink);
    else if (request->format == &format_json)
        report_json(&input->report, sink);
    else
        report_text(&input->report, sink);
    sink_flush(sink);
}

static Status check_file(const Request *request, const char *path, const Question *question,
                         Sink *sink) {
    Input input;
    input_judge(&input, request, path, question);
    const Outcome outcome = input.verdict.outcome;
    if (outcome != OUTCOME_ERROR && request->verbose)
        input_tell(&input, report_reading);
    report_explain(&input.report);
    report(request, &input, sink);
    input_release(&input);
    return status_of(outcome);
}

// A process's exit status once it has reported; out_of_memory ends it with STATUS_TROUBLE.
enum { REPORTED = 10 };

// A file of a gradebook is checked by a copy of this process, so that one which takes all the
// memory costs only its own row.
static Status check_file_apart(const Request *request, const char *path, const Question *question,
                               Sink *sink) {
    int ends[2];
    sink_flush(sink);
    const pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0)
        return check_file(request, path, question, sink);
    if (child == 0) {
        cleanup_forget_temporary();
        sink->fd = ends[1];
        _exit(REPORTED + (int)check_file(request, path, question, sink));
    }
    close(ends[1]);
    for (ssize_t length; (length = read(ends[0], sink_reserve(sink), SINK_RESERVE_MAX)) > 0;)
        sink_commit(sink, sink_reserve(sink) + length);
    close(ends[0]);
    sink_flush(sink);
    int end = 0;
    waitpid(child, &end, 0);
    const int code = WIFEXITED(end) ? WEXITSTATUS(end) : -1;
    if (code >= REPORTED && code <= REPORTED + STATUS_TROUBLE)
        return (Status)(code - REPORTED);
    // The kernel ends a process that it has no memory for with SIGKILL. Anything else is our fault.
    const bool was_killed = WIFSIGNALED(end) && WTERMSIG(end) == SIGKILL;
    if (code != STATUS_TROUBLE && !was_killed)
        abort();
    Input failed = {.verdict = {.outcome = OUTCOME_ERROR, .trouble = TROUBLE_NO_MEMORY},
                    .report = {.verdict = &failed.verdict, .file = failed.name}};
    text_escape(failed.name, sizeof failed.name, slice_of(path));
    message_set(&failed.verdict.error, "%.900s: there is not enough memory to check it", path);
    report(request, &failed, sink);
    return STATUS_TROUBLE;
}

static bool is_file_at(const char *path, const struct stat *file) {
    struct stat found;
    return path != NULL &&
           (strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &found) : stat(path, &found)) == 0 &&
           same_file(&found, file);
}

static bool spares_inputs(const Request *request, Error *error) {
    struct stat output;
    if (strcmp(request->output, "-") == 0 || stat(request->output, &output) != 0 ||
        !S_ISREG(output.st_mode))
        return true;
    bool is_input =
        is_file_at(request->boards_path, &output) || is_file_at(request->region_path, &output);
    for (size_t i = 0; i < request->file_count; i++)
        is_input = is_input || is_file_at(request->files[i], &output);
    return !is_input ||
           FAIL(error,
                "the report would replace %.900s, which the check reads; give -o another name",
                request->output);
}

static Status check(const Request *request, const Question *question, Error *error) {
    Output output;
    if (!spares_inputs(request, error) || !output_open(&output, request->output, error))
        return STATUS_TROUBLE;
    if (separator_of(request->format) != NULL)
        report_header(separator_of(request->format), &output.sink);
    const bool is_gradebook = request->file_count > 1 || request->format != &format_grid;
    signal(SIGCHLD, SIG_DFL); // were it ignored, no status would come back
    Status worst = STATUS_OK;
    for (size_t i = 0; i < request->file_count && sink_ok(&output.sink); i++) {
        const char *path = request->files[i];
        const Status status = is_gradebook ? check_file_apart(request, path, question, &output.sink)
                                           : check_file(request, path, question, &output.sink);
        worst = status > worst ? status : worst;
    }
    *error = (Error){""}; // each file has had its own message
    return output_finish(&output, error) ? worst : STATUS_TROUBLE;
}

Status check_files(const Request *request, Error *error) {
    return with_question(request, check, error);
}
