// What --check and --read share: from the request to a verdict on one file.
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include <limits.h>
#include <sys/stat.h>

#include "check/report.h"
#include "cli/boards.h"

// Runs `command` with the request's conventions and the boards that it names.
Status with_expectation(const Request *request,
                        Status (*command)(const Request *, const Conventions *, Error *),
                        Error *error);

typedef struct {
    char name[PATH_MAX]; // printable
    struct stat file;
    Verdict verdict;
} Input;

// Release `input->verdict` whatever its outcome. An error names the file.
void input_judge(Input *input, const char *path, const Conventions *conventions);

// Runs a reporter on standard error.
void input_tell(const Input *input, void (*report)(const Verdict *, const char *, Sink *));

Status status_of(Outcome outcome);

#endif
