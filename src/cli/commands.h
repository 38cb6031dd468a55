// The things that a run can be asked to do.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/request.h"

// Each command sets `error` if it returns STATUS_TROUBLE.

Status show_help(Error *error);
Status show_version(Error *error);

// Tiles each board, or with --count, counts its tilings.
Status solve_boards(const Request *request, Error *error);

Status check_files(const Request *request, Error *error);
Status convert_file(const Request *request, Error *error);

// --judge. `message` is set whatever the status, for tell_judge, which ends the program.
Status judge_answer(const Request *request, Message *message);
_Noreturn void tell_judge(const Request *request, Status status, const Message *message);

#endif
