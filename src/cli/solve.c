// Tiles each board, or counts its tilings.
#include "cli/commands.h"

typedef struct {
    const Request *request;
    Solver solver;
    Writer writer;
    bool has_impossible_board;
} Batch;

static BoardStatus solve_board(void *context, const Board *board, Mention mention, Error *error) {
    Batch *batch = context;
    const Request *request = batch->request;
    Tiling tiling = {.board = *board, .tile_count = board_tiles(board)};
    const SolveStatus status = format_has(request->format, LACKS_TILES)
                                   ? SOLVED
                                   : solver_solve(&batch->solver, board, &tiling, error);
    if (status != NO_TILING)
        return status == SOLVED
                   ? writer_put(&batch->writer, &tiling, request->conventions.show, error)
                   : BOARD_REFUSED;
    if (request->conventions.impossible != NULL && format_has(request->format, IS_PICTURE)) {
        Cause none = {0};
        tiling = bare_tiling(board, slice_is(slice_of(request->conventions.impossible), "cause")
                                        ? &batch->solver.cause
                                        : &none);
        return writer_put(&batch->writer, &tiling, request->conventions.show, error);
    }
    if (request->conventions.impossible != NULL)
        return writer_put_line(&batch->writer, board, request->conventions.impossible, error);

    Error message = *error;
    error_prefix(&message, "no tiling exists: ");
    if (mention.line > 0)
        error_append(&message, " (line %" PRIu64 ")", mention.line);
    batch->has_impossible_board = true;
    if (!writer_skip(&batch->writer, error))
        return OUTPUT_FAILED;
    error_print(&message);
    return BOARD_DONE;
}

static BoardStatus count_board(void *context, const Board *board, Mention mention, Error *error) {
    (void)mention;
    Batch *batch = context;
    char *digits = count_tilings(board, error);
    const BoardStatus status =
        digits != NULL ? writer_put_line(&batch->writer, board, digits, error) : BOARD_REFUSED;
    free(digits);
    return status;
}

static bool flush_boards(void *context, bool typed, Error *error) {
    Writer *writer = &((Batch *)context)->writer;
    const bool ok = writer_flush(writer, error);
    if (typed) {
        progress_clear(&writer->progress);
        progress_start(&writer->progress);
    }
    return ok;
}

static bool file_is_full(void *context) {
    const Writer *writer = &((Batch *)context)->writer;
    return writer->is_open && strcmp(writer->request->output, "-") != 0 &&
           writer->request->format->between_boards == NULL;
}

Status solve_boards(const Request *request, Error *error) {
    Batch batch = {.request = request,
                   .solver = solver_new(request->order, request->conventions.coordinates)};
    RegionFile regions = {0};
    writer_start(&batch.writer, request);
    const BoardTaker taker = {.take = request->mode == MODE_COUNT ? count_board : solve_board,
                              .pause = flush_boards,
                              .is_full = file_is_full,
                              .context = &batch};
    const bool ok =
        writer_finish(&batch.writer, each_board(request, &regions, taker, error), error);
    solver_release(&batch.solver);
    region_file_release(&regions);
    if (!ok)
        return STATUS_TROUBLE;
    return batch.has_impossible_board ? STATUS_NO : STATUS_OK;
}
