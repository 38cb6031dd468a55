// {n}, {size} and the like: what file names and headings say about a board.
#ifndef TILING_PLACEHOLDERS_H
#define TILING_PLACEHOLDERS_H

#include "tiling/tiling.h"
#include "util/pattern.h"

enum { HEADING_BYTES_MAX = 1024, FILLED_BYTES_MAX = 16 * HEADING_BYTES_MAX };

extern const char *const board_placeholders[];
// The same and {step}, which is plain text in a heading unless each step gets a file.
extern const char *const step_placeholders[];

bool placeholders_name_step(const char *pattern);

// Whether two different solved boards can be seen, without trying, to get different texts.
bool placeholders_tell_boards_apart(const char *pattern);

typedef struct {
    const Board *board;
    Coordinates coordinates;
    uint64_t tile_count;
    uint64_t number; // of the board in its run, from 1
    bool has_step;
    uint64_t step;
} BoardFacts;

// Fails if the board has no such value, or the text does not fit.
bool placeholders_fill(const char *pattern, const BoardFacts *facts, char *out, size_t capacity,
                       Error *error);

#endif
