// Bounds the work of a walk without doing it, so that a request past a limit is refused at once.
#include "solve/private.h"

// How many rectangles of this length can meet a stretch of that one, side by side.
static uint64_t most_across(uint64_t length, uint64_t stretch) {
    return (stretch + length - 2) / length + 1;
}

// How many sub-boards of one kind can meet the window.
static uint64_t most_meeting(BoardKind kind, Window window) {
    return multiply_capped(most_across(kind.rows, window.rows),
                           most_across(kind.cols, window.cols));
}

// A leaf costs its tiles, and any other call counts once.
static uint64_t effort_of_call(const Division *division) {
    if (division->leaf != NULL)
        return division->tile_count;
    return division->tile_count > 0 ? 1 : 0;
}

// Goes down level by level, counting the calls of each kind.
uint64_t recursion_effort(const Tiling *tiling, Window window) {
    const Recursion *recursion = tiling->source;
    const size_t kinds = recursion->divisions.count;
    uint64_t *calls = allocate(kinds, sizeof *calls);
    uint64_t total = 0;
    calls[recursion->whole->number] = 1;
    for (uint32_t depth = 0; depth < min_u64(tiling->stage.depth, tiling->depths); depth++) {
        uint64_t *deeper = allocate(kinds, sizeof *deeper);
        for (size_t i = 0; i < kinds; i++) {
            const Division *division = recursion->divisions.items[i];
            const uint64_t count = min_u64(calls[i], most_meeting(division->kind, window));
            total += count * effort_of_call(division);
            for (Corner corner = TOP_LEFT; corner < CORNERS; corner++)
                if (division->parts[corner] != NULL)
                    deeper[division->parts[corner]->number] += count;
        }
        free(calls);
        calls = deeper;
    }
    free(calls);
    return total;
}
