// Takes the boards of a run to one stream, or to a file each.
#include <stdio.h>
#include <sys/ioctl.h>

#include "cli/plan.h"
#include "cli/writer.h"
#include "solve/solver.h"
#include "util/pattern.h"

void writer_start(Writer *writer, const Request *request) {
    *writer = (Writer){.request = request,
                       .file_per_board = pattern_names(request->output, step_placeholders) != 0};
    writer->watches_names =
        writer->file_per_board && (request->mode == MODE_READ || request->region_path != NULL ||
                                   !placeholders_tell_boards_apart(request->output));
    progress_start(&writer->progress);
}

static bool claim_name(Writer *writer, const char *name, const BoardFacts *facts, Error *error) {
    const uint32_t index = intern(&writer->names, slice_of(name));
    if (index == writer->owners.count) {
        APPEND(&writer->owners, (NameOwner){*facts->board, facts->step});
        return true;
    }
    // Solving a board again gives the same file; two grids from a file may differ in any way.
    const NameOwner *owner = &writer->owners.items[index];
    if (writer->request->mode == MODE_READ || !same_board(&owner->board, facts->board) ||
        owner->step != facts->step)
        return FAIL(error,
                    "%.900s already holds another board of this run; put {n} in -o, or {k}, "
                    "{row} and {col} with something between them",
                    name);
    return true;
}

static bool name_output(Writer *writer, const BoardFacts *facts, char name[PATH_MAX],
                        Error *error) {
    const Request *request = writer->request;
    if (writer->is_open && request->format->between_boards == NULL)
        return FAIL(error,
                    "%s needs a file for each board, and this is a second one; use a name "
                    "such as -o 'board-{n}.%s'",
                    request->format->name, request->format->name);
    return writer->is_open || (placeholders_fill(request->output, facts, name, PATH_MAX, error) &&
                               (!writer->watches_names || claim_name(writer, name, facts, error)));
}

static bool wants_color(const Request *request, bool on_terminal) {
    if (request->color != COLOR_AUTO)
        return request->color == COLOR_ALWAYS;
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    const bool is_unwanted = no_color != NULL && no_color[0] != '\0';
    const bool is_dumb = terminal != NULL && strcmp(terminal, "dumb") == 0;
    return on_terminal && !is_unwanted && !is_dumb;
}

static bool open_output(Writer *writer, const char *name, Error *error) {
    const Request *request = writer->request;
    Output *output = &writer->output;
    if (!output_open(output, name, error))
        return false;
    writer->is_open = true;
    writer->colored = wants_color(request, output->is_terminal);
    if (output->is_file)
        output->sink.progress = &writer->progress;
    if (output->is_terminal && format_has(request->format, IS_BINARY) && !request->forced)
        return FAIL(error,
                    "%s is binary, and the output is a terminal; name a file with -o, "
                    "redirect it, or add --force",
                    request->format->name);
    writer->document =
        request->format->begin != NULL ? request->format->begin(&output->sink) : NULL;
    return true;
}

static void end_document(Writer *writer) {
    if (writer->document != NULL)
        writer->request->format->end(writer->document, &writer->output.sink);
    writer->document = NULL;
}

static bool close_output(Writer *writer, Error *error) {
    writer->is_open = false;
    end_document(writer);
    if (writer->spared != NULL && writer->output.replaces &&
        same_file(writer->spared, &writer->output.old)) {
        output_abandon(&writer->output);
        print_warning("%.900s has faults, so it is left as it was; write to another file",
                      writer->output.name);
        return true;
    }
    return output_finish(&writer->output, error);
}

// Opens the board's file, or sets it apart from the board before.
static BoardStatus begin_board(Writer *writer, const BoardFacts *facts, Error *error) {
    const Request *request = writer->request;
    Sink *sink = &writer->output.sink;
    char name[PATH_MAX];
    if (!name_output(writer, facts, name, error))
        return BOARD_REFUSED;
    if (writer->is_open &&
        (request->conventions.heading == NULL || !format_has(request->format, HAS_HEADING)) &&
        request->mode != MODE_COUNT)
        sink_text(sink, request->format->between_boards);
    if (!writer->is_open && !open_output(writer, name, error))
        return OUTPUT_FAILED;
    if (request->verbose && facts->step == 0) {
        sink_flush(sink); // keeps each line next to its board where both streams are seen
        progress_clear(&writer->progress);
        fprintf(stderr, "%s\n",
                summarize(facts->board, facts->tile_count, facts->coordinates).text);
    }
    return BOARD_DONE;
}

static BoardStatus end_board(Writer *writer, Error *error) {
    const bool ok =
        writer->file_per_board ? close_output(writer, error) : output_check(&writer->output, error);
    return ok ? BOARD_DONE : OUTPUT_FAILED;
}

// Offers the board of side `k` only as it would be tiled: with the same hole, or with none.
static void offer_side(const Request *request, const Board *board, uint32_t k, Message *hint) {
    const bool names_hole = request->operand_count != 1 && fields_name_hole(&request->fields);
    const Coordinates coordinates = request->conventions.coordinates;
    const Cell hole =
        cell_from_user(coordinates, k, cell_to_user(coordinates, board->rows, board->hole));
    const bool has_hole = cells_over(k, k) == 1;
    const bool is_on_board = !has_hole || window_holds((Window){0, 0, k, k}, hole);
    const bool is_whole = !request->rows.has_first && !board_is_irregular(board);
    if (!is_whole || !is_on_board || !rectangle_is_tileable(k, k, has_hole ? &hole : NULL)) {
        message_append(hint, "K is the exponent, so the side is 2^%" PRIu32, k);
        return;
    }
    append_exponent_hint(hint, k);
    if (names_hole && !has_hole)
        message_append(hint, " and leave out the hole");
}

// Rows that wrap on a terminal may be those of a beginner who gave the side for K.
static void hint_at_exponent(Writer *writer, const View *view) {
    const Request *request = writer->request;
    Sink *sink = &writer->output.sink;
    uint32_t k = 0;
    bool is_by_k = request->mode == MODE_SOLVE && fields_have(&request->fields, FIELD_K) &&
                   view->tiling->board.region == NULL && board_exponent(&view->tiling->board, &k);
    for (size_t i = 0; i < request->operand_count; i++)
        is_by_k = is_by_k && !looks_like_dimensions(slice_of(request->operands[i]));
    const bool has_whole_rows = format_has(request->format, HAS_VALUES | IS_TEXT) &&
                                view->window.cols == view->tiling->board.cols;
    struct winsize terminal = {0};
    if (!is_by_k || k < 2 || !has_whole_rows || ioctl(sink->fd, TIOCGWINSZ, &terminal) != 0)
        return;
    const uint64_t columns = view->window.cols * (tiling_widest(view->tiling, view->show) + 1) - 1;
    if (terminal.ws_col == 0 || columns <= terminal.ws_col)
        return;
    Message hint;
    message_set(&hint, "the board is %" PRIu64 " cells wide, which is too wide for this terminal. ",
                side_of(k));
    offer_side(request, &view->tiling->board, k, &hint);
    sink_flush(sink);
    error_print(&hint);
}

static BoardStatus put_page(Writer *writer, Plan *plan, Error *error) {
    const BoardStatus status = begin_board(writer, &plan->facts, error);
    if (status != BOARD_DONE)
        return status;
    plan->page.colored = writer->colored;
    plan->page.document = writer->document;
    writer->request->format->page(&plan->page, &writer->output.sink);
    if (writer->output.is_terminal)
        hint_at_exponent(writer, &plan->page.view);
    return end_board(writer, error);
}

typedef struct {
    Writer *writer;
    const Plan *plan;
    BoardStatus status;
    Error *error;
} StepFiles;

static bool put_step(void *context, const Frame *frame) {
    StepFiles *files = context;
    Plan step;
    files->status = plan_step(&step, files->plan, files->writer->request, frame, files->error)
                        ? put_page(files->writer, &step, files->error)
                        : BOARD_REFUSED;
    return files->status == BOARD_DONE;
}

BoardStatus writer_put(Writer *writer, const Tiling *tiling, Attribute show, Error *error) {
    Plan plan;
    if (!plan_board(&plan, writer->request, tiling, show, writer->boards + 1, error))
        return BOARD_REFUSED;
    StepFiles files = {writer, &plan, BOARD_DONE, error};
    if (writer->request->file_per_step)
        each_step(&plan.page.view, put_step, &files);
    else
        files.status = put_page(writer, &plan, error);
    if (files.status == BOARD_DONE)
        writer->boards++;
    return files.status;
}

BoardStatus writer_put_line(Writer *writer, const Board *board, const char *pattern, Error *error) {
    const Request *request = writer->request;
    const BoardFacts facts = {board,
                              request->conventions.coordinates,
                              request->mode == MODE_COUNT ? board_tiles(board) : 0,
                              writer->boards + 1,
                              request->file_per_step,
                              0};
    // A count may be longer than any heading.
    char filled[FILLED_BYTES_MAX];
    const char *line = request->mode == MODE_COUNT ? pattern : filled;
    if (line == filled && !placeholders_fill(pattern, &facts, filled, sizeof filled, error))
        return BOARD_REFUSED;
    const BoardStatus status = begin_board(writer, &facts, error);
    if (status != BOARD_DONE)
        return status;
    write_line(request->format, &request->conventions, line, &writer->output.sink);
    writer->boards++;
    return end_board(writer, error);
}

bool writer_skip(Writer *writer, Error *error) {
    writer->boards++;
    progress_clear(&writer->progress);
    return writer_flush(writer, error);
}

bool writer_flush(Writer *writer, Error *error) {
    if (!writer->is_open)
        return true;
    sink_flush(&writer->output.sink);
    return output_check(&writer->output, error);
}

bool writer_finish(Writer *writer, bool succeeded, Error *error) {
    end_document(writer);
    if (writer->is_open && succeeded)
        succeeded = close_output(writer, error);
    else if (writer->is_open)
        output_abandon(&writer->output);
    progress_clear(&writer->progress);
    interner_release(&writer->names);
    free(writer->owners.items);
    return succeeded;
}
