// Hands each board of a run to a command, wherever it was named.
#include "cli/boards.h"

#include <errno.h>
#include <stdio.h>
#include <sys/random.h>
#include <unistd.h>

#include "solve/solver.h"
#include "util/pattern.h"

typedef struct {
    const Request *request;
    BoardTaker taker;
    uint64_t random_state;
    bool typed;
} Source;

static BoardStatus take(Source *source, Board board, Mention mention, Error *error) {
    if (source->request->random)
        rectangle_pick_hole(&board, &source->random_state);
    else if (fields_mean_whole_rectangle(&source->request->fields))
        board.has_hole = false;
    return source->taker.take(source->taker.context, &board, mention, error);
}

static bool take_operands(Source *source, Error *error) {
    const Request *request = source->request;
    Fields fields = request->fields;
    if (request->operand_count < fields.count)
        fields_drop_hole(&fields);
    if (request->operand_count < fields.count) // "4x6" for ROWS COLS
        fields = (Fields){{FIELD_SIZE}, 1, false};
    Slice values[FIELDS_MAX];
    for (size_t i = 0; i < fields.count; i++)
        values[i] = slice_of(request->operands[i]);
    Board board;
    return fields_board(&fields, values, request->conventions.coordinates, &board, error) &&
           take(source, board, (Mention){.names_hole = fields_name_hole(&fields)}, error) ==
               BOARD_DONE;
}

static bool before_read(void *context, Error *error) {
    const Source *source = context;
    return source->taker.pause == NULL ||
           source->taker.pause(source->taker.context, source->typed, error);
}

static RecordStatus take_record(Source *source, RecordReader *reader, Error *error) {
    Board board;
    const RecordStatus status = records_next(reader, &board, error);
    if (status != RECORD_READ)
        return status;
    // Time spent typing is not time spent writing, and the board comes before the next prompt.
    if (source->typed && !before_read(source, error))
        return RECORD_FAILED;
    const Mention mention = {.line = source->typed ? 0 : reader->first_line,
                             .names_hole = fields_name_hole(&reader->fields),
                             .is_under_header = reader->has_header};
    const BoardStatus taken = take(source, board, mention, error);
    if (taken == BOARD_REFUSED) {
        records_reject_last(reader, error);
        return RECORD_BAD;
    }
    if (taken != BOARD_DONE || (source->typed && !before_read(source, error)))
        return RECORD_FAILED;
    const BoardTaker *taker = &source->taker;
    const bool ends_prompt =
        source->typed && taker->is_full != NULL && taker->is_full(taker->context);
    return ends_prompt ? RECORD_END : RECORD_READ;
}

// A file appears only when it is whole, so someone who types its boards should know when that is.
static void greet(const Request *request) {
    const char *output = request->output;
    struct stat file;
    const bool is_device = stat(output, &file) == 0 && !S_ISREG(file.st_mode);
    const bool is_one_file =
        strcmp(output, "-") != 0 && !is_device && pattern_names(output, step_placeholders) == 0;
    const bool ends_at_first =
        request->mode == MODE_SOLVE && request->format->between_boards == NULL;
    fprintf(stderr, "Type a board and press Enter%s. ",
            fields_have(&request->fields, FIELD_K) ? "; its side is 2^K" : "");
    if (is_one_file && !ends_at_first)
        fprintf(stderr, "%s is written at q. ", excerpt(slice_of(output)).text);
    fputs("q or Ctrl-D ends; tromino --help explains.\n", stderr);
}

static bool take_records(Source *source, int fd, Error *error) {
    const Request *request = source->request;
    source->typed = isatty(fd);
    RecordReader reader = {.lines = {.fd = fd, .before_read = before_read, .context = source},
                           .fields = request->fields,
                           .coordinates = request->conventions.coordinates,
                           .fields_are_fixed = request->fields_are_fixed,
                           .hole_is_random = request->random,
                           .interactive = source->typed,
                           .is_quiet = request->judge != JUDGE_NONE};
    records_start(&reader);
    if (source->typed)
        greet(request);
    RecordStatus status = RECORD_READ;
    while (status == RECORD_READ || (status == RECORD_BAD && source->typed)) {
        if (status == RECORD_BAD)
            error_print(error);
        status = take_record(source, &reader, error);
    }
    records_release(&reader);
    return status == RECORD_END;
}

static bool take_regions(Source *source, int fd, RegionFile *regions, Error *error) {
    if (!region_file_read(regions, fd, source->request->forced, error)) {
        message_prefix(error, "%.900s: ", source->request->region_path);
        return false;
    }
    for (size_t i = 0; i < regions->count; i++) {
        const uint64_t line = regions->count > 1 ? regions->items[i].line : 0;
        const BoardStatus taken =
            take(source, regions->items[i].board, (Mention){.line = line}, error);
        if (taken == BOARD_REFUSED && line > 0)
            message_prefix(error, "line %" PRIu64 ": ", line);
        if (taken != BOARD_DONE)
            return false;
    }
    return true;
}

bool each_board(const Request *request, RegionFile *regions, BoardTaker taker, Error *error) {
    Source source = {request, taker, request->seed, false};
    if (request->random && !request->has_seed &&
        getentropy(&source.random_state, sizeof source.random_state) != 0)
        return FAIL(error, "cannot get a random seed: %s; give one with --random=SEED",
                    strerror(errno));
    if (request->operand_count > 0)
        return take_operands(&source, error);
    const char *path = given_or(request->region_path, given_or(request->boards_path, "-"));
    const int fd = file_open_input(path);
    if (fd < 0)
        return FAIL(error, "cannot read %.900s: %s", path, strerror(errno));
    const bool ok = request->region_path != NULL ? take_regions(&source, fd, regions, error)
                                                 : take_records(&source, fd, error);
    close(fd);
    return ok;
}
