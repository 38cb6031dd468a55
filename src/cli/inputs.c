#include "cli/inputs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/plan.h"
#include "solve/rectangles.h"
#include "util/files.h"

typedef struct {
    Conventions conventions;
    struct {
        Board *items;
        size_t count, capacity;
    } boards;
    bool *has_no_tiling;
    RegionFile regions;
} Expectation;

static BoardStatus expect_board(void *context, const Board *board, uint64_t line, Error *error) {
    (void)line;
    Expectation *expectation = context;
    APPEND(&expectation->boards, *board);
    return numbers_fit(expectation->conventions.first, board_tiles(board), error) ? BOARD_DONE
                                                                                  : BOARD_REFUSED;
}

// Of a region, only a search can tell.
static bool find_impossible_boards(Expectation *expectation, Error *error) {
    expectation->has_no_tiling = allocate(expectation->boards.count, sizeof(bool));
    for (size_t i = 0; i < expectation->boards.count; i++) {
        const Board *board = &expectation->boards.items[i];
        SolveStatus status = board_may_be_tileable(board) ? SOLVED : NO_TILING;
        if (board->region != NULL && expectation->conventions.answers_each) {
            Stored stored = {0};
            status = region_solve(board, expectation->conventions.coordinates, &stored, error);
            stored_release(&stored);
        }
        if (status == NOT_SOLVED && expectation->conventions.impossible != NULL)
            return false;
        expectation->has_no_tiling[i] = status == NO_TILING;
    }
    return true;
}

// What the options could not write is the test's fault, and must never count against an answer.
static bool can_be_written(const Conventions *conventions, size_t index, Error *error) {
    const Board *board = &conventions->board[index];
    const bool is_impossible = conventions->has_no_tiling[index];
    const char *line = is_impossible ? conventions->impossible : conventions->heading;
    const Tiling outline = {.tile_count = is_impossible ? 0 : board_tiles(board),
                            .first = conventions->first,
                            .names = conventions->names,
                            .named = conventions->from_tiles ? ATTRIBUTE_SHAPE : conventions->show};
    const char *mark = conventions->hole_mark != NULL ? conventions->hole_mark : "0";
    char filled[FILLED_BYTES_MAX];
    if (board_has_marks(board) && !conventions->from_tiles && !conventions->from_walls &&
        tiling_shows(&outline, conventions->show, mark))
        return FAIL(error,
                    "a tile would also show the hole mark '%s'; choose another with --hole-mark",
                    mark);
    return names_suffice(&outline, error) &&
           (line == NULL || placeholders_fill(line,
                                              &(BoardFacts){.board = board,
                                                            .coordinates = conventions->coordinates,
                                                            .tile_count = outline.tile_count,
                                                            .number = index + 1},
                                              filled, sizeof filled, error));
}

static bool can_be_answered(const Conventions *conventions, Error *error) {
    uint64_t cells = 0;
    for (size_t i = 0; i < conventions->board_count; i++) {
        const Board *board = &conventions->board[i];
        cells += conventions->has_no_tiling[i]
                     ? 0
                     : min_u64(multiply_capped(board->rows, board->cols), STORED_CELLS_MAX + 1);
        if (cells > STORED_CELLS_MAX)
            return refuse_too_many_cells(error);
        if (conventions->strict && !can_be_written(conventions, i, error))
            return false;
    }
    return cells > 0 || conventions->impossible != NULL ||
           FAIL(error, "no tiling exists, so only an empty output would pass; name the answer with "
                       "--impossible");
}

static bool expectation_of(Expectation *expectation, const Request *request, Error *error) {
    *expectation =
        (Expectation){.conventions = {.coordinates = request->coordinates,
                                      .show = request->from_tiles ? ATTRIBUTE_ID : request->show,
                                      .shapes_are_optional = request->mode == MODE_READ,
                                      .names = request->text.names,
                                      .template = request->text.template,
                                      .zero_padded = request->text.zero_padded,
                                      .strict = request->strict,
                                      .may_be_csv = request->format == &format_csv,
                                      .from_walls = request->from_walls,
                                      .walls_show_values = request->text.show_is_given,
                                      .first = request->first,
                                      .hole_mark = request->text.hole_mark,
                                      .separator = request->text.separator,
                                      .heading = request->heading,
                                      .impossible = request->impossible,
                                      .width = request->text.width,
                                      .from_tiles = request->from_tiles,
                                      .last_only = request->last_only}};
    if (request->operand_count == 0 && request->region_path == NULL && request->boards_path == NULL)
        return true;
    if (!each_board(request, &expectation->regions, (BoardTaker){expect_board, NULL, expectation},
                    error))
        return false;
    Conventions *conventions = &expectation->conventions;
    conventions->board = expectation->boards.items;
    conventions->board_count = expectation->boards.count;
    conventions->answers_each = conventions->board_count > 1 || request->impossible != NULL ||
                                request->boards_path != NULL || request->strict;
    if (conventions->board_count == 0)
        return FAIL(error, "%.900s holds no record, so there is nothing to check against",
                    request->boards_path);
    const bool ok = find_impossible_boards(expectation, error);
    conventions->has_no_tiling = expectation->has_no_tiling;
    return ok && (!conventions->answers_each || can_be_answered(conventions, error));
}

Status with_expectation(const Request *request,
                        Status (*command)(const Request *, const Conventions *, Error *),
                        Error *error) {
    Expectation expectation;
    const Status status = expectation_of(&expectation, request, error)
                              ? command(request, &expectation.conventions, error)
                              : STATUS_TROUBLE;
    free(expectation.boards.items);
    free(expectation.has_no_tiling);
    region_file_release(&expectation.regions);
    return status;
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
