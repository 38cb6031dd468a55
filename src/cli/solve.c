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
} Run;

bool board_of_operands(const Request *request, Board *board, Error *error) {
    Fields fields = request->fields;
    if (request->operand_count == 1)
        fields_drop_hole(&fields);
    Slice values[FIELDS_MAX];
    for (size_t i = 0; i < fields.count; i++)
        values[i] = slice_of(request->operands[i]);
    return fields_board(&fields, values, request->coordinates, board, error);
}

static WriteStatus solve(Run *run, Board board, Error *error) {
    if (run->request->given[OPTION_RANDOM]) {
        const uint64_t bits = random_next(&run->random_state);
        board.hole =
            (Cell){(bits >> 32) % side_of(board.k), (bits & UINT32_MAX) % side_of(board.k)};
    }
    const Tiling tiling = solver_tiling(run->solver, board);
    return writer_put(&run->writer, &tiling, run->request->show, error);
}

static bool flush_boards(void *writer, Error *error) {
    return writer_flush(writer, error);
}

static RecordStatus solve_next_record(Run *run, RecordReader *reader, Error *error) {
    Board board;
    const RecordStatus status = records_next(reader, &board, error);
    if (status != RECORD_READ)
        return status;
    if (reader->interactive) // time spent typing is not time spent writing
        progress_start(&run->writer.progress);
    const WriteStatus written = solve(run, board, error);
    if (written == BOARD_REFUSED) {
        records_reject_last(reader, error);
        return RECORD_BAD;
    }
    if (written == OUTPUT_FAILED || (reader->interactive && !writer_flush(&run->writer, error)))
        return RECORD_FAILED;
    if (reader->interactive)
        progress_clear(&run->writer.progress);
    return RECORD_READ;
}

static bool solve_records(Run *run, Error *error) {
    const Request *request = run->request;
    RecordReader reader = {
        .lines = {.fd = STDIN_FILENO, .before_read = flush_boards, .context = &run->writer},
        .fields = request->fields,
        .coordinates = request->coordinates,
        .fields_are_fixed = request->given[OPTION_FIELDS],
        .hole_is_random = request->given[OPTION_RANDOM],
        .interactive = isatty(STDIN_FILENO)};
    records_start(&reader);
    RecordStatus status = RECORD_READ;
    while (status == RECORD_READ || (status == RECORD_BAD && reader.interactive)) {
        if (status == RECORD_BAD)
            error_print(error);
        status = solve_next_record(run, &reader, error);
    }
    lines_release(&reader.lines);
    return status == RECORD_END;
}

static bool solve_operands(Run *run, Error *error) {
    Board board;
    return board_of_operands(run->request, &board, error) &&
           solve(run, board, error) == BOARD_WRITTEN;
}

Status solve_boards(const Request *request, Error *error) {
    Run run = {.request = request, .random_state = request->seed};
    if (request->given[OPTION_RANDOM] && !request->has_seed &&
        getentropy(&run.random_state, sizeof run.random_state) != 0) {
        error_set(error, "cannot get a random seed: %s; give one with --random=SEED",
                  strerror(errno));
        return STATUS_TROUBLE;
    }
    run.solver = solver_new(request->order);
    writer_start(&run.writer, request);
    const bool solved =
        request->operand_count > 0 ? solve_operands(&run, error) : solve_records(&run, error);
    solver_free(run.solver);
    return writer_finish(&run.writer, solved, error) ? STATUS_OK : STATUS_TROUBLE;
}
