#include "solve/sweep.h"

#include <stdlib.h>

#include "util/intern.h"
#include "util/memory.h"
#include "util/number.h"
#include "util/random.h"

enum {
    WAYS_TO_START = 4,    // a tile at a given first cell
    STATES_MAX = 3 << 20, // two tables of them fit the memory stated
    DEAD_ENDS_MAX = 1 << 22,
};

// The tiles whose first cell is this one. Bit i of a mask is the cell i places on in the sweep.
typedef struct {
    uint64_t masks[WAYS_TO_START];
    Placement placements[WAYS_TO_START];
    uint32_t count;
} Stop;

static uint32_t key_of(const Floor *floor, uint32_t cell, bool by_columns) {
    return by_columns ? cell % floor->stride * (floor->size / floor->stride) + cell / floor->stride
                      : cell;
}

static uint32_t place_of(const uint32_t *keys, size_t count, uint32_t key) {
    size_t low = 0;
    for (size_t high = count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        *(keys[middle] <= key ? &low : &high) = middle;
    }
    return (uint32_t)low;
}

// Returns how many places on a tile reaches at most; the stops are of no use if that is 64 or more.
static uint32_t plan_stops(const Floor *floor, const CellList *part, bool by_columns, Stop *stops) {
    uint32_t *keys = allocate(part->count, sizeof *keys);
    for (size_t i = 0; i < part->count; i++)
        keys[i] = key_of(floor, part->items[i], by_columns);
    sort_u32(keys, part->count);
    uint32_t reach = 0;
    for (size_t i = 0; i < part->count; i++) {
        const uint32_t place =
            place_of(keys, part->count, key_of(floor, part->items[i], by_columns));
        Stop *stop = &stops[place];
        stop->count = 0;
        for (uint32_t n = 0; n < PLACEMENTS; n++) {
            const Placement placement = placement_over(floor, part->items[i], n);
            uint32_t cells[TILE_CELLS];
            placement_cells(floor, placement, cells);
            uint32_t farthest = floor_fits(floor, placement) ? 0 : UINT32_MAX;
            uint64_t mask = 0;
            for (size_t j = 0; j < TILE_CELLS && farthest < part->count; j++) {
                const uint32_t distance =
                    place_of(keys, part->count, key_of(floor, cells[j], by_columns)) - place;
                farthest = (uint32_t)max_u64(farthest, distance);
                mask |= UINT64_C(1) << distance % 64;
            }
            if (farthest >= part->count) // it does not fit, or starts at an earlier cell
                continue;
            reach = (uint32_t)max_u64(reach, farthest);
            stop->masks[stop->count] = mask;
            stop->placements[stop->count++] = placement;
        }
    }
    free(keys);
    return reach;
}

// By rows or by columns, whichever is narrower. NULL if both are too wide.
static Stop *stops_of(const Floor *floor, const CellList *part) {
    Stop *stops = allocate(part->count, sizeof *stops);
    const uint32_t by_rows = plan_stops(floor, part, false, stops);
    const uint32_t by_columns = plan_stops(floor, part, true, stops);
    if (by_rows <= by_columns)
        plan_stops(floor, part, false, stops);
    if (min_u64(by_rows, by_columns) < 64)
        return stops;
    free(stops);
    return NULL;
}

// The sets of cells covered ahead, each with its number of ways.
typedef struct {
    struct State {
        uint64_t ahead;
        Tally ways;
    } * items;
    size_t count, capacity;
} States;

// `slots` finds a set among `states`; an entry is a position plus one.
static void add_ways(States *states, uint32_t *slots, size_t slot_count, uint64_t ahead,
                     Tally ways) {
    uint64_t hash = ahead;
    size_t at = random_next(&hash) & (slot_count - 1);
    while (slots[at] != 0 && states->items[slots[at] - 1].ahead != ahead)
        at = (at + 1) & (slot_count - 1);
    if (slots[at] != 0) {
        tally_add(&states->items[slots[at] - 1].ways, ways);
        return;
    }
    APPEND(states, (struct State){ahead, ways});
    slots[at] = (uint32_t)states->count;
}

static void pass_stop(const Stop *stop, const States *before, States *after) {
    const size_t slot_count =
        (size_t)side_of(floor_log2(min_u64(WAYS_TO_START * before->count, STATES_MAX)) + 2);
    uint32_t *slots = allocate(slot_count, sizeof *slots);
    after->count = 0;
    for (size_t i = 0; i < before->count && after->count <= STATES_MAX; i++) {
        const struct State *state = &before->items[i];
        if (state->ahead & 1)
            add_ways(after, slots, slot_count, state->ahead >> 1, state->ways);
        for (uint32_t way = 0; way < stop->count; way++)
            if ((state->ahead & stop->masks[way]) == 0)
                add_ways(after, slots, slot_count, (state->ahead | stop->masks[way]) >> 1,
                         state->ways);
    }
    free(slots);
}

SweepStatus sweep_count(const Floor *floor, const CellList *part, Tally *ways) {
    Stop *stops = stops_of(floor, part);
    if (stops == NULL)
        return SWEEP_TOO_WIDE;
    States states[2] = {{0}};
    APPEND(&states[0], (struct State){0, *ways});
    size_t passed = 0;
    for (; passed < part->count && states[passed % 2].count <= STATES_MAX; passed++)
        pass_stop(&stops[passed], &states[passed % 2], &states[(passed + 1) % 2]);
    *ways = states[passed % 2].count > 0 ? states[passed % 2].items[0].ways : (Tally){0, 0};
    free(states[0].items);
    free(states[1].items);
    free(stops);
    return passed < part->count ? SWEEP_TOO_WIDE : SWEEP_DONE;
}

// Where the search stands before a tile, and how many ways it has tried there.
typedef struct {
    uint64_t place, ahead;
    uint32_t tried;
} Turn;

// Depth first. A state that is reached again has already led nowhere.
static SweepStatus search(const Stop *stops, size_t stop_count, Turn *turns, uint64_t *moves) {
    Interner seen = {0};
    size_t depth = 0;
    SweepStatus status = SWEEP_TOO_WIDE;
    for (; *moves > 0 && seen.count < DEAD_ENDS_MAX && status == SWEEP_TOO_WIDE; --*moves) {
        Turn *turn = &turns[depth];
        const Stop *stop = &stops[turn->place];
        if (turn->tried == stop->count) {
            status = depth-- == 0 ? SWEEP_NO_TILING : status;
            continue;
        }
        const uint64_t mask = stop->masks[turn->tried++];
        if ((turn->ahead & mask) != 0)
            continue;
        uint64_t next[] = {turn->place, turn->ahead | mask};
        for (; next[1] & 1; next[1] >>= 1)
            next[0]++;
        const uint32_t known = seen.count;
        if (next[0] == stop_count)
            status = SWEEP_DONE;
        else if (intern(&seen, (Slice){(const char *)next, sizeof next}) == known)
            turns[++depth] = (Turn){next[0], next[1], 0};
    }
    interner_release(&seen);
    return status;
}

SweepStatus sweep_search(Floor *floor, const CellList *part, uint64_t *moves) {
    Stop *stops = stops_of(floor, part);
    if (stops == NULL)
        return SWEEP_TOO_WIDE;
    Turn *turns = allocate(part->count / TILE_CELLS + 1, sizeof *turns);
    const SweepStatus status = search(stops, part->count, turns, moves);
    for (size_t i = 0; status == SWEEP_DONE && i < part->count / TILE_CELLS; i++) {
        const Placement placement = stops[turns[i].place].placements[turns[i].tried - 1];
        floor_set(floor, placement, placement);
    }
    free(turns);
    free(stops);
    return status;
}
