// A board that was read from a file, as a tiling that any emitter can write.
#ifndef CHECK_FOREIGN_H
#define CHECK_FOREIGN_H

#include "check/appraise.h"

typedef struct {
    const Verdict *verdict;
    const Finding *finding;
    Stored stored;
    struct {
        struct Ranked *items;
        size_t count, capacity;
    } pieces; // by index: the tiles, by number if they have numbers, and then the other pieces
    uint32_t next_group_index;
    bool repeats_numbers;
    Label hole_mark;
} Foreign;

// The tiling refers to `foreign`, which refers to the verdict.
Tiling foreign_open(Foreign *foreign, const Verdict *verdict, const Finding *finding,
                    Appraiser *appraiser);
void foreign_release(Foreign *foreign);

#endif
