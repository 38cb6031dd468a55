// The input is a command line, one argument a line. The files that it names are never opened.
#include <stdlib.h>
#include <string.h>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "harness.h"

enum { ARGUMENTS_MAX = 32 };

static void run(int argc, char **argv) {
    Request request;
    Error error;
    Board board;
    if (!request_parse(&request, argc, argv, &error) || request.mode != MODE_SOLVE ||
        request.operand_count == 0 || !board_of_operands(&request, &board, &error))
        return;
    Solver *solver = solver_new(request.order);
    const Tiling tiling = solver_tiling(solver, board);
    emit(&request, &tiling);
    solver_free(solver);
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
