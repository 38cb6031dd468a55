// The boards of a run: the one that the operands name, the records of a stream, or regions.
#ifndef CLI_BOARDS_H
#define CLI_BOARDS_H

#include "cli/region_file.h"
#include "cli/request.h"

typedef enum {
    BOARD_DONE,
    BOARD_REFUSED, // nothing was opened or written for it
    OUTPUT_FAILED,
} BoardStatus;

typedef struct {
    // `line` is where the board stands in its file, or 0.
    BoardStatus (*take)(void *context, const Board *board, uint64_t line, Error *error);
    // Called before waiting for input. `typed` is whether a person is typing it. Optional.
    bool (*pause)(void *context, bool typed, Error *error);
    void *context;
} BoardTaker;

// Boards refer to `regions`, which starts as all zeros and is the caller's to release.
bool each_board(const Request *request, RegionFile *regions, BoardTaker taker, Error *error);

#endif
