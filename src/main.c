// tromino: tiles a 2^k x 2^k board, less one cell, with L trominoes. src/README.md is the map.
#include "cli/arguments.h"
#include "cli/commands.h"
#include "util/output.h"

static Status run(int argc, char **argv, Error *error) {
    Request request;
    if (!request_parse(&request, argc, argv, error))
        return STATUS_TROUBLE;
    if (request.mode == MODE_HELP)
        return show_help(error);
    if (request.mode == MODE_VERSION)
        return show_version(error);
    return request.mode == MODE_SOLVE ? solve_boards(&request, error)
                                      : inspect_file(&request, error);
}

int main(int argc, char **argv) {
    output_hold_standard_streams();
    text_init();
    Error error = {""};
    const Status status = run(argc, argv, &error);
    if (status == STATUS_TROUBLE)
        error_print(&error);
    return (int)status;
}
