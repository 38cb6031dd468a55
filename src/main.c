// tromino: tiles boards with L trominoes. src/README.md is the map.
#include "cli/commands.h"

static Status run(const Request *request, Error *error) {
    switch (request->mode) {
    case MODE_HELP:
        return show_help(error);
    case MODE_VERSION:
        return show_version(error);
    case MODE_CHECK:
        return request->judge != JUDGE_NONE ? judge_answer(request, error)
                                            : check_files(request, error);
    case MODE_READ:
        return convert_file(request, error);
    default:
        return solve_boards(request, error);
    }
}

int main(int argc, char **argv) {
    output_hold_standard_streams();
    text_init();
    Request request;
    Error message = {""};
    const Status status =
        request_parse(&request, argc, argv, &message) ? run(&request, &message) : STATUS_TROUBLE;
    int exit_status = (int)status;
    if (request.judge != JUDGE_NONE && request.mode != MODE_HELP && request.mode != MODE_VERSION)
        exit_status = tell_judge(&request, status, &message);
    else if (status == STATUS_TROUBLE)
        error_print(&message);
    request_release(&request);
    return exit_status;
}
