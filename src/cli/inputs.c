// What --check and --read share: from the request to a verdict on one file.
#include <errno.h>
#include <unistd.h>

#include "cli/boards.h"
#include "cli/inputs.h"
#include "cli/plan.h"

// The question, and what it refers to.
typedef struct {
    Question question;
    LIST(Board) boards;
    bool *has_no_tiling;
    RegionFile regions;
} OwnedQuestion;

static BoardStatus ask_for_board(void *context, const Board *board, Mention mention, Error *error) {
    OwnedQuestion *owned = context;
    if (mention.names_hole)
        owned->question.holes = HOLES_NAMED;
    owned->question.has_header = mention.is_under_header;
    APPEND(&owned->boards, *board);
    return numbers_fit(owned->question.conventions.first, board_tiles(board), error)
               ? BOARD_DONE
               : BOARD_REFUSED;
}

// Of a region, only a search can tell.
static bool find_impossible_boards(OwnedQuestion *owned, Error *error) {
    Question *question = &owned->question;
    question->has_no_tiling = owned->has_no_tiling = allocate(question->board_count, sizeof(bool));
    for (size_t i = 0; i < question->board_count; i++) {
        const Board *board = &question->boards[i];
        SolveStatus status = board_may_be_tileable(board) ? SOLVED : NO_TILING;
        if (board->region != NULL && question->answers_each) {
            Solver solver = solver_new(ORDER_TEXTBOOK, question->conventions.coordinates);
            status = solver_solve(&solver, board, &(Tiling){0}, error);
            solver_release(&solver);
        }
        if (status == NOT_SOLVED && question->conventions.impossible != NULL)
            return false;
        owned->has_no_tiling[i] = status == NO_TILING;
    }
    return true;
}

// What the options could not write is the test's fault, and must never count against an answer.
static bool can_be_written(const Question *question, size_t index, Error *error) {
    const Conventions *conventions = &question->conventions;
    const Board *board = &question->boards[index];
    const bool has_tiling = !question->has_no_tiling[index];
    Tiling sketch = tiling_sketch(board, conventions);
    if (!has_tiling)
        sketch.tile_count = 0;
    sketch.colors = 0; // a contestant may need fewer than we do
    const BoardFacts facts = {.board = board,
                              .coordinates = conventions->coordinates,
                              .tile_count = sketch.tile_count,
                              .number = index + 1};
    char line[FILLED_BYTES_MAX];
    return (!format_has(question->format, HAS_HOLE_MARK) ||
            mark_is_unique(&sketch, conventions->show, error)) &&
           names_suffice(&sketch, error) &&
           placeholders_fill(
               given_or(has_tiling ? conventions->heading : conventions->impossible, ""), &facts,
               line, sizeof line, error);
}

static bool can_be_answered(const Question *question, Error *error) {
    uint64_t cells = 0;
    for (size_t i = 0; i < question->board_count; i++) {
        const Board *board = &question->boards[i];
        if (!question->has_no_tiling[i])
            cells += min_u64(multiply_capped(board->rows, board->cols), STORED_CELLS_MAX + 1);
        if (cells > STORED_CELLS_MAX)
            return refuse_too_many_cells(error);
        if (question->strict && !can_be_written(question, i, error))
            return false;
    }
    return cells > 0 || question->conventions.impossible != NULL ||
           FAIL(error, "no tiling exists, so only an empty output would pass; name the answer with "
                       "--impossible");
}

// Unless the operands or the records turn out to name them.
static HoleSource source_of_holes(const Request *request) {
    if (request->has_seed || request->region_path != NULL)
        return HOLES_FIXED;
    return request->random ? HOLES_FREE : HOLES_BY_DEFAULT;
}

static bool ask(OwnedQuestion *owned, const Request *request, Error *error) {
    Question *question = &owned->question;
    *owned = (OwnedQuestion){.question = {.conventions = request->conventions,
                                          .format = request->file_format,
                                          .holes = source_of_holes(request),
                                          .strict = request->strict,
                                          .last_only = request->last_only,
                                          .is_to_convert = request->mode == MODE_READ}};
    if (question->format == &format_tiles) // a list gives ids, whatever is to be shown
        question->conventions.show = ATTRIBUTE_ID;
    if (request->operand_count == 0 && request->region_path == NULL && request->boards_path == NULL)
        return true;
    if (!each_board(request, &owned->regions, (BoardTaker){.take = ask_for_board, .context = owned},
                    error))
        return false;
    question->boards = owned->boards.items;
    question->board_count = owned->boards.count;
    question->answers_each = question->board_count > 1 || request->conventions.impossible != NULL ||
                             request->boards_path != NULL || request->strict;
    if (question->board_count == 0)
        return FAIL(error, "%.900s holds no record, so there is nothing to check against",
                    request->boards_path);
    if (!find_impossible_boards(owned, error) ||
        (question->answers_each && !can_be_answered(question, error)))
        return false;
    for (size_t i = 0; question->holes == HOLES_FREE && i < question->board_count; i++)
        if (needs_tiles(question, i) && owned->boards.items[i].has_hole)
            owned->boards.items[i].hole = ANY_CELL;
    return true;
}

Status with_question(const Request *request,
                     Status (*command)(const Request *, const Question *, Error *), Error *error) {
    OwnedQuestion owned;
    const Status status =
        ask(&owned, request, error) ? command(request, &owned.question, error) : STATUS_TROUBLE;
    free(owned.boards.items);
    free(owned.has_no_tiling);
    region_file_release(&owned.regions);
    return status;
}

void input_judge(Input *input, const Request *request, const char *path, const Question *question) {
    Verdict *verdict = &input->verdict;
    input->transcript = (Transcript){0};
    input->report = (Report){verdict, input->name, .order = request->order};
    text_escape(input->name, sizeof input->name, slice_of(path));
    const int fd = file_open_input(path);
    if (fd < 0 || fstat(fd, &input->file) != 0) {
        *verdict = (Verdict){.outcome = OUTCOME_ERROR, .trouble = TROUBLE_UNREADABLE};
        message_set(&verdict->error, "cannot read %.900s: %s", path, strerror(errno));
    } else {
        verdict_read(verdict, question, fd, &input->transcript);
        if (verdict->outcome == OUTCOME_ERROR)
            message_prefix(&verdict->error, "%.900s: ", path);
    }
    if (fd >= 0)
        close(fd);
}

void input_release(Input *input) {
    verdict_release(&input->verdict);
    transcript_release(&input->transcript);
}

void input_tell(const Input *input, void (*report)(const Report *, Sink *)) {
    Sink messages;
    sink_open(&messages, STDERR_FILENO);
    report(&input->report, &messages);
    sink_flush(&messages);
    sink_release(&messages);
}

Status status_of(Outcome outcome) {
    if (outcome == OUTCOME_ERROR)
        return STATUS_TROUBLE;
    return outcome == OUTCOME_OK ? STATUS_OK : STATUS_NO;
}
