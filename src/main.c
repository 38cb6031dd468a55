// tromino: tiles boards with L trominoes. src/README.md is the map.
#include "cli/commands.h"

static Status run(const Request *request, Error *error) {
    if (request->wants_help)
        return show_help(error);
    if (request->wants_version)
        return show_version(error);
    if (request->judge != JUDGE_NONE)
        return judge_answer(request, error);
    if (request->mode == MODE_CHECK)
        return check_files(request, error);
    return request->mode == MODE_READ ? convert_file(request, error) : solve_boards(request, error);
}

int main(int argc, char **argv) {
    output_hold_standard_streams();
    text_init();
    Request request;
    Message message = {""};
    const Status status =
        request_parse(&request, argc, argv, &message) ? run(&request, &message) : STATUS_TROUBLE;
    if (request.judge != JUDGE_NONE && !request.wants_help && !request.wants_version)
        tell_judge(&request, status, &message);
    if (status == STATUS_TROUBLE)
        error_print(&message);
    request_release(&request);
    return (int)status;
}
