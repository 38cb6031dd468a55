// The things that a run can be asked to do, and what they share.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include <limits.h>
#include <sys/stat.h>

#include "cli/boards.h"
#include "report/report.h"

// Each command sets `error` if it returns STATUS_TROUBLE.

Status show_help(Error *error);
Status show_version(Error *error);

// Tiles each board, or with --count, counts its tilings.
Status solve_boards(const Request *request, Error *error);

Status check_files(const Request *request, Error *error);
Status convert_file(const Request *request, Error *error);

// --judge. `message` is set whatever the status, for tell_judge, which ends the program.
Status judge_answer(const Request *request, Error *message);
_Noreturn void tell_judge(const Request *request, Status status, const Error *message);

// plan.c: applies the request to one tiling, and refuses it before any file is opened.

// `page` points at the rest, so a plan must stay where it was made.
typedef struct {
    Page page;
    Tiling tiling;
    Picture picture;
    BoardFacts facts;
    char heading[FILLED_BYTES_MAX];
} Plan;

// `number` counts boards from 1.
bool plan_board(Plan *plan, const Request *request, const Tiling *tiling, Attribute show,
                uint64_t number, Error *error);

// One step of a board's plan, as a still of the same size.
bool plan_step(Plan *step, const Plan *plan, const Request *request, const Frame *frame,
               Error *error);

bool names_suffice(const Tiling *tiling, Error *error);
bool mark_is_unique(const Tiling *tiling, Attribute show, Error *error);

// Fails if the last of that many tiles would have a number past 64 bits.
bool numbers_fit(uint64_t first, uint64_t tile_count, Error *error);

// writer.c: takes the boards of a run to where they belong: one stream, or a file each.

typedef struct {
    Board board;
    uint64_t step;
} NameOwner;

typedef struct {
    const Request *request;
    uint64_t boards;
    bool file_per_board;
    bool is_open, colored;
    Output output;
    void *document; // what the format keeps from page to page
    Progress progress;
    const struct stat *spared; // a file that must not be replaced, or NULL

    // The names written so far and the board in each, kept only if the pattern could repeat one.
    bool watches_names;
    Interner names;
    LIST(NameOwner) owners;
} Writer;

void writer_start(Writer *writer, const Request *request);

BoardStatus writer_put(Writer *writer, const Tiling *tiling, Attribute show, Error *error);

// Writes one line in place of a board and its heading. `pattern` may hold placeholders.
BoardStatus writer_put_line(Writer *writer, const Board *board, const char *pattern, Error *error);

// Passes over a board, which keeps its number, and makes way for a message.
bool writer_skip(Writer *writer, Error *error);

// Lets whoever reads the stream see every board so far.
bool writer_flush(Writer *writer, Error *error);

// Ends the run. Unless it `succeeded`, a file that was to hold all its boards is not written.
// Returns whether the run is still a success; if it had failed before, `error` is untouched.
bool writer_finish(Writer *writer, bool succeeded, Error *error);

// inputs.c: what --check and --read share: from the request to a verdict on one file.

// Runs `command` with the request's conventions and the boards that it names.
Status with_question(const Request *request,
                     Status (*command)(const Request *, const Question *, Error *), Error *error);

typedef struct {
    char name[PATH_MAX]; // printable
    struct stat file;
    Transcript transcript;
    Verdict verdict;
    Report report; // on that verdict
} Input;

// Release the input whatever its outcome. An error names the file.
void input_judge(Input *input, const Request *request, const char *path, const Question *question);

void input_release(Input *input);

// Runs a reporter on standard error.
void input_tell(const Input *input, void (*report)(const Report *, Sink *));

Status status_of(Outcome outcome);

#endif
