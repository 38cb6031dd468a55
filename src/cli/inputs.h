// What --check, --read and --judge share: from the request to a verdict on one file.
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include <limits.h>
#include <sys/stat.h>

#include "cli/request.h"
#include "report/report.h"

// Runs `command` with the request's conventions and the boards that it names.
Status with_question(const Request *request,
                     Status (*command)(const Request *, const Question *, Error *), Error *error);

typedef struct {
    char name[PATH_MAX]; // printable
    struct stat file;
    Transcript transcript;
    Verdict verdict;
    Report report; // on that verdict
} Input;

// Release the input whatever its outcome. An error names the file.
void input_judge(Input *input, const Request *request, const char *path, const Question *question);

void input_release(Input *input);

// Runs a reporter on standard error.
void input_tell(const Input *input, void (*report)(const Report *, Sink *));

Status status_of(Outcome outcome);

#endif
