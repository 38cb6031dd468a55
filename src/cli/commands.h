// The things that a run can be asked to do. Each sets `error` if it returns STATUS_TROUBLE.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/request.h"

Status show_help(Error *error);
Status show_version(Error *error);

// The board of the operands, or each board on standard input.
Status solve_boards(const Request *request, Error *error);

Status check_files(const Request *request, Error *error);
Status convert_file(const Request *request, Error *error);

// The board that the operands name; there must be some.
bool board_of_operands(const Request *request, Board *board, Error *error);

#endif
