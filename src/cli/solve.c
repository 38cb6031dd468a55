// Tiles the board of the operands, or each board on standard input.
#include <errno.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/records.h"
#include "cli/writer.h"
#include "util/random.h"

typedef struct {
    const Request *request;
    Solver *solver;
    Writer writer;
    uint64_t random_state;
} Batch;

bool board_of_operands(const Request *request, Board *board, Error *error) {
    Fields fields = request->fields;
    if (request->operand_count == 1)
        fields_drop_hole(&fields);
    Slice values[FIELDS_MAX];
    for (size_t i = 0; i < fields.count; i++)
        values[i] = slice_of(request->operands[i]);
    return fields_board(&fields, values, request->coordinates, board, error);
}

static WriteStatus solve(Batch *batch, Board board, Error *error) {
    if (batch->request->random) {
        const uint64_t bits = random_next(&batch->random_state);
        board.hole = (Cell){(bits >> 32) % board.rows, (bits & UINT32_MAX) % board.cols};
    }
    const Tiling tiling = solver_tiling(batch->solver, board);
    return writer_put(&batch->writer, &tiling, batch->request->show, error);
}

static bool flush_boards(void *writer, Error *error) {
    return writer_flush(writer, error);
}

static RecordStatus solve_next_record(Batch *batch, RecordReader *reader, Error *error) {
    Board board;
    const RecordStatus status = records_next(reader, &board, error);
    if (status != RECORD_READ)
        return status;
    if (reader->interactive) // time spent typing is not time spent writing
        progress_start(&batch->writer.progress);
    const WriteStatus written = solve(batch, board, error);
    if (written == BOARD_REFUSED) {
        records_reject_last(reader, error);
        return RECORD_BAD;
    }
    if (written == OUTPUT_FAILED || (reader->interactive && !writer_flush(&batch->writer, error)))
        return RECORD_FAILED;
    if (reader->interactive)
        progress_clear(&batch->writer.progress);
    return RECORD_READ;
}

static bool solve_records(Batch *batch, Error *error) {
    const Request *request = batch->request;
    RecordReader reader = {
        .lines = {.fd = STDIN_FILENO, .before_read = flush_boards, .context = &batch->writer},
        .fields = request->fields,
        .coordinates = request->coordinates,
        .fields_are_fixed = request->fields_are_fixed,
        .hole_is_random = request->random,
        .interactive = isatty(STDIN_FILENO)};
    records_start(&reader);
    RecordStatus status = RECORD_READ;
    while (status == RECORD_READ || (status == RECORD_BAD && reader.interactive)) {
        if (status == RECORD_BAD)
            error_print(error);
        status = solve_next_record(batch, &reader, error);
    }
    lines_release(&reader.lines);
    return status == RECORD_END;
}

static bool solve_operands(Batch *batch, Error *error) {
    Board board;
    return board_of_operands(batch->request, &board, error) &&
           solve(batch, board, error) == BOARD_WRITTEN;
}

Status solve_boards(const Request *request, Error *error) {
    Batch batch = {.request = request, .random_state = request->seed};
    if (request->random && !request->has_seed &&
        getentropy(&batch.random_state, sizeof batch.random_state) != 0) {
        error_set(error, "cannot get a random seed: %s; give one with --random=SEED",
                  strerror(errno));
        return STATUS_TROUBLE;
    }
    batch.solver = solver_new(request->order);
    writer_start(&batch.writer, request);
    const bool solved =
        request->operand_count > 0 ? solve_operands(&batch, error) : solve_records(&batch, error);
    solver_free(batch.solver);
    return writer_finish(&batch.writer, solved, error) ? STATUS_OK : STATUS_TROUBLE;
}
