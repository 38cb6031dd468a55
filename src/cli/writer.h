// Takes the boards of a run to where they belong: one stream, or a file each.
#ifndef CLI_WRITER_H
#define CLI_WRITER_H

#include "cli/boards.h"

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

#endif
