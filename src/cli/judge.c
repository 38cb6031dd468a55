// --judge: one strict check, under a contest system's calling convention.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/inputs.h"

enum { MESSAGE_BYTES_MAX = 240 };

// Accepted, wrong, and a bad test or call.
static const int exit_statuses[][3] = {
    [JUDGE_TESTLIB] = {0, 1, 3}, [JUDGE_KATTIS] = {42, 43, 2}, [JUDGE_CMS] = {0, 0, 2}};

static Status judge(const Request *request, const Question *question, Message *message) {
    if (request->judge == JUDGE_TESTLIB && strcmp(request->files[0], "-") != 0 &&
        access(request->files[0], F_OK) != 0 && errno == ENOENT) {
        message_set(message, "the output file is missing");
        return STATUS_NO;
    }
    Input input;
    const Verdict *verdict = &input.verdict;
    input_judge(&input, request, request->files[0], question);
    if (verdict->outcome == OUTCOME_OK) {
        message_set(message, "%zu answer%s", question->board_count, plural(question->board_count));
    } else if (verdict->outcome == OUTCOME_WRONG) {
        *message =
            fault_message(&verdict->sheet.tokens, &verdict->faults.listed[0], SLIP_UNKNOWN, false);
        message_prefix(message, "line %" PRIu32 ": ", verdict->faults.listed[0].line + 1);
    } else {
        *message = verdict->error;
    }
    input_release(&input);
    return status_of(verdict->outcome);
}

// To testlib, the status 2 of running out of memory is the contestant's "presentation error".
static void fail_as_testlib(void) {
    _exit(exit_statuses[JUDGE_TESTLIB][STATUS_TROUBLE]);
}

Status judge_answer(const Request *request, Message *message) {
    if (request->judge == JUDGE_TESTLIB)
        atexit(fail_as_testlib);
    return with_question(request, judge, message);
}

// Hydro reads the start of a line, and CMS rejects control characters.
static bool write_message(const char *path, const char *opening, const Message *message,
                          Error *error) {
    char line[MESSAGE_BYTES_MAX + 1];
    snprintf(line, sizeof line, "%s%.*s", opening, MESSAGE_BYTES_MAX - 20, message->text);
    for (char *byte = line; *byte != '\0'; byte++)
        if (*byte < ' ' || *byte > '~')
            *byte = '?';
    // In place, since a judge may allow no other file beside it.
    int fd = STDERR_FILENO;
    if (path != NULL)
        fd = strcmp(path, "-") == 0 ? dup(STDOUT_FILENO)
                                    : file_open(path, O_WRONLY | O_CREAT | O_TRUNC);
    const bool is_written = fd >= 0 && dprintf(fd, "%s\n", line) >= 0;
    return path == NULL || (is_written && close(fd) == 0) ||
           FAIL(error, "cannot write %.900s: %s", path, strerror(errno));
}

static bool tell_verdict(const Request *request, bool accepted, const Message *message,
                         Error *error) {
    char in_folder[PATH_MAX + 32];
    const char *path = request->message_path;
    if (request->judge == JUDGE_KATTIS) {
        snprintf(in_folder, sizeof in_folder, "%.*s/judgemessage.txt", PATH_MAX, path);
        path = in_folder;
    }
    if (request->judge == JUDGE_CMS &&
        !write_message("-", accepted ? "1.0" : "0.0", &(Error){""}, error))
        return false;
    return write_message(path, accepted ? "ok " : "wrong answer ", message, error);
}

_Noreturn void tell_judge(const Request *request, Status status, const Message *message) {
    Error trouble = *message;
    if (status != STATUS_TROUBLE && tell_verdict(request, status == STATUS_OK, message, &trouble))
        _exit(exit_statuses[request->judge][status]);
    write_message(NULL, request->judge == JUDGE_TESTLIB ? "FAIL " : "tromino: ", &trouble, NULL);
    if (request->judge == JUDGE_TESTLIB && request->message_path != NULL)
        write_message(request->message_path, "FAIL ", &trouble, &(Error){""});
    _exit(exit_statuses[request->judge][STATUS_TROUBLE]);
}
