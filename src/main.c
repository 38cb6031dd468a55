// tromino: tiles boards with L trominoes. src/README.md is the map.
#include "cli/arguments.h"
#include "cli/commands.h"
#include "util/output.h"

static Status run(int argc, char **argv, Error *error) {
    Request request;
    if (!request_parse(&request, argc, argv, error))
        return STATUS_TROUBLE;
    switch (request.mode) {
    case MODE_HELP:
        return show_help(error);
    case MODE_VERSION:
        return show_version(error);
    case MODE_CHECK:
        return check_files(&request, error);
    case MODE_READ:
        return convert_file(&request, error);
    default:
        return solve_boards(&request, error);
    }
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
