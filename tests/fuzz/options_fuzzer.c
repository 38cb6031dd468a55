// The input is a command line, one argument a line. The files that it names are never opened.
#include <stdlib.h>
#include <string.h>

#include "cli/boards.h"
#include "cli/request.h"
#include "harness.h"
#include "solve/solver.h"

enum { ARGUMENTS_MAX = 32 };

static BoardStatus solve_and_emit(void *context, const Board *board, Mention mention,
                                  Error *error) {
    (void)mention;
    const Request *request = context;
    Solver solver = solver_new(request->order, request->conventions.coordinates);
    Tiling tiling;
    if (solver_solve(&solver, board, &tiling, error) == SOLVED)
        emit(request, &tiling);
    solver_release(&solver);
    return BOARD_DONE;
}

static void run(int argc, char **argv) {
    Request request;
    Error error;
    if (request_parse(&request, argc, argv, &error) && request.mode == MODE_SOLVE &&
        request.operand_count > 0)
        each_board(&request, NULL, (BoardTaker){.take = solve_and_emit, .context = &request},
                   &error);
    request_release(&request);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    text_init();
    char *const text = strndup((const char *)data, size);
    char *argv[ARGUMENTS_MAX + 1] = {text};
    int argc = 1;
    for (char *rest = text; rest != NULL && argc < ARGUMENTS_MAX;)
        argv[argc++] = strsep(&rest, "\n");
    run(argc, argv);
    free(text);
    return 0;
}
