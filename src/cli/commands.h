// The things that a run can be asked to do. Each sets `error` if it returns STATUS_TROUBLE.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/request.h"

Status show_help(Error *error);
Status show_version(Error *error);

// Tiles each board, or with --count, counts its tilings.
Status solve_boards(const Request *request, Error *error);

Status check_files(const Request *request, Error *error);
Status convert_file(const Request *request, Error *error);

// --judge. `message` is set whatever the status, for tell_judge, which returns the exit status.
Status judge_answer(const Request *request, Error *message);
int tell_judge(const Request *request, Status status, const Error *message);

#endif
