#include "cli/inputs.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/plan.h"
#include "util/files.h"

bool expectation_of(Expectation *expectation, const Request *request, Error *error) {
    const bool has_board = request->operand_count > 0;
    expectation->conventions =
        (Conventions){.board = has_board ? &expectation->board : NULL,
                      .coordinates = request->coordinates,
                      .show = request->show == ATTRIBUTE_COLOR ? ATTRIBUTE_COLOR : ATTRIBUTE_ID,
                      .first = request->first,
                      .hole_mark = request->text.hole_mark,
                      .separator = request->text.separator,
                      .heading = request->heading,
                      .width = request->text.width,
                      .from_tiles = request->from_tiles,
                      .last_only = request->last_only};
    return !has_board || (board_of_operands(request, &expectation->board, error) &&
                          numbers_fit(request->first, board_tiles(&expectation->board), error));
}

void input_judge(Input *input, const char *path, const Conventions *conventions) {
    Verdict *verdict = &input->verdict;
    text_escape(input->name, sizeof input->name, slice_of(path));
    const int fd = file_open_input(path);
    if (fd < 0 || fstat(fd, &input->file) != 0) {
        *verdict = (Verdict){.outcome = OUTCOME_ERROR};
        error_set(&verdict->error, "cannot read %.900s: %s", path, strerror(errno));
    } else {
        verdict_reach(verdict, fd, conventions);
        if (verdict->outcome == OUTCOME_ERROR)
            error_prefix(&verdict->error, "%.900s: ", path);
    }
    if (fd >= 0)
        close(fd);
}

void input_tell(const Input *input, void (*report)(const Verdict *, const char *, Sink *)) {
    Sink messages;
    sink_open(&messages, STDERR_FILENO);
    report(&input->verdict, input->name, &messages);
    sink_flush(&messages);
    sink_release(&messages);
}

Status status_of(Outcome outcome) {
    if (outcome == OUTCOME_ERROR)
        return STATUS_TROUBLE;
    return outcome == OUTCOME_OK ? STATUS_OK : STATUS_NO;
}
