// Tiles each board, or counts its tilings.
#include "cli/commands.h"
#include "cli/writer.h"
#include "solve/solver.h"

typedef struct {
    const Request *request;
    Solver solver;
    Writer writer;
    bool has_impossible_board;
} Batch;

// What --impossible asks for in place of a board with no tiling: a picture of it, or a line.
static BoardStatus put_impossible(Batch *batch, const Board *board, Error *error) {
    const Conventions *conventions = &batch->request->conventions;
    if (!format_has(batch->request->format, IS_PICTURE))
        return writer_put_line(&batch->writer, board, conventions->impossible, error);
    Cause none = {0};
    const bool shows_cause = slice_is(slice_of(conventions->impossible), "cause");
    const Tiling bare = bare_tiling(board, shows_cause ? &batch->solver.cause : &none);
    return writer_put(&batch->writer, &bare, conventions->show, error);
}

// `error` comes with the reason that the board has no tiling.
static BoardStatus answer_no(Batch *batch, const Board *board, uint64_t line, Error *error) {
    Error reason = *error;
    message_prefix(&reason, "no tiling exists: ");
    if (line > 0)
        message_append(&reason, " (line %" PRIu64 ")", line);
    if (batch->request->conventions.impossible != NULL) {
        const BoardStatus status = put_impossible(batch, board, error);
        if (status != BOARD_DONE || !batch->request->verbose)
            return status;
        if (!writer_flush(&batch->writer, error))
            return OUTPUT_FAILED;
    } else {
        batch->has_impossible_board = true;
        if (!writer_skip(&batch->writer, error))
            return OUTPUT_FAILED;
    }
    error_print(&reason);
    return BOARD_DONE;
}

static BoardStatus solve_board(void *context, const Board *board, Mention mention, Error *error) {
    Batch *batch = context;
    const Request *request = batch->request;
    Tiling tiling = {.board = *board, .tile_count = board_tiles(board)};
    SolveStatus status = SOLVED;
    if (!format_has(request->format, LACKS_TILES))
        status = solver_solve(&batch->solver, board, &tiling, error);
    if (status == NO_TILING)
        return answer_no(batch, board, mention.line, error);
    if (status == NOT_SOLVED)
        return BOARD_REFUSED;
    return writer_put(&batch->writer, &tiling, request->conventions.show, error);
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
