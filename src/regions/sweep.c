// The exact search and the count, by broken-profile dynamic programming.
#include "regions/private.h"

enum {
    WAYS_MAX = 5, // four tiles have a given first cell, and an optional cell may stay bare
    REACH_LIMIT = 64,
    STATES_MAX = 3 << 20,
    TABLE_WORDS_MAX = 12 << 20, // two such tables and their slots fit the memory stated
    PROFILE_MOVES = 32,         // finding a profile takes as long as adding that many limbs
    DEAD_ENDS_MAX = 1 << 22,
};

static const uint64_t LIMB_BASE = UINT64_C(1000000000000000000);

// The ways to deal with a cell: the tiles whose first cell it is. Bit i of a mask is the cell i
// places on in the sweep.
typedef struct {
    uint64_t masks[WAYS_MAX];
    Placement placements[WAYS_MAX];
    uint16_t count;
    uint16_t reach; // how many places on its tiles go
} Stop;

static uint32_t key_of(const Floor *floor, uint32_t cell, bool by_columns) {
    return by_columns ? cell % floor->stride * (floor->size / floor->stride) + cell / floor->stride
                      : cell;
}

// The cells of a sweep in its order. The low bit of each key is set for an optional cell.
typedef struct {
    const Floor *floor;
    bool by_columns;
    uint32_t *keys;
    size_t count;
} Route;

// Where the cell comes in the sweep, by binary search; UINT32_MAX if it does not.
static uint32_t place_of(const Route *route, uint32_t cell) {
    const uint32_t key = key_of(route->floor, cell, route->by_columns);
    size_t low = 0;
    for (size_t high = route->count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        if (route->keys[middle] / 2 <= key)
            low = middle;
        else
            high = middle;
    }
    return route->keys[low] / 2 == key ? (uint32_t)low : UINT32_MAX;
}

// Adds the tile to the stop at `place`, if it fits, starts there, and covers a cell that it must.
static void add_way(const Route *route, uint32_t place, Placement placement, Stop *stop) {
    uint32_t cells[TILE_CELLS];
    placement_cells(route->floor, placement, cells);
    if (!floor_fits(route->floor, placement))
        return;
    uint64_t mask = 0;
    uint32_t reach = 0;
    bool is_needed = false;
    for (size_t i = 0; i < TILE_CELLS; i++) {
        const uint32_t own = place_of(route, cells[i]);
        if (own == UINT32_MAX || own < place)
            return;
        reach = (uint32_t)max_u64(reach, own - place);
        mask |= UINT64_C(1) << (own - place) % REACH_LIMIT;
        if (route->keys[own] % 2 == 0)
            is_needed = true;
    }
    stop->reach = (uint16_t)min_u64(max_u64(stop->reach, reach), UINT16_MAX);
    if (is_needed) {
        stop->masks[stop->count] = mask;
        stop->placements[stop->count++] = placement;
    }
}

// Returns the longest reach; the stops are of no use if that is REACH_LIMIT or more.
static uint32_t plan_stops(const Floor *floor, const CellList *cells, size_t required,
                           bool by_columns, Stop *stops) {
    const Route route = {floor, by_columns, allocate(cells->count, sizeof *route.keys),
                         cells->count};
    for (size_t i = 0; i < cells->count; i++)
        route.keys[i] = 2 * key_of(floor, cells->items[i], by_columns) + (i < required ? 0 : 1);
    sort_u32(route.keys, route.count);
    uint32_t reach = 0;
    for (size_t i = 0; i < cells->count && reach < REACH_LIMIT; i++) {
        const uint32_t place = place_of(&route, cells->items[i]);
        Stop *stop = &stops[place];
        *stop = (Stop){0};
        if (i >= required) // an optional cell may stay bare
            stop->masks[stop->count++] = 1;
        for (uint32_t n = 0; n < PLACEMENTS; n++)
            add_way(&route, place, placement_over(floor, cells->items[i], n), stop);
        reach = (uint32_t)max_u64(reach, stop->reach);
    }
    free(route.keys);
    return reach;
}

// By rows or by columns, whichever is narrower. NULL if both are too wide.
static Stop *stops_of(const Floor *floor, const CellList *cells, size_t required) {
    Stop *stops = allocate(cells->count, sizeof *stops);
    const uint32_t by_rows = plan_stops(floor, cells, required, false, stops);
    const uint32_t by_columns = plan_stops(floor, cells, required, true, stops);
    if (by_rows <= by_columns)
        plan_stops(floor, cells, required, false, stops);
    if (min_u64(by_rows, by_columns) < REACH_LIMIT)
        return stops;
    free(stops);
    return NULL;
}

// The profiles of a count. Each is a word for the set of cells covered ahead, and then the limbs of
// its number of ways.
typedef struct {
    uint64_t *words;
    size_t count, capacity, limbs;
    uint64_t tops;   // the top limbs, or-ed together
    uint32_t *slots; // a hash table of positions plus one
    size_t slot_count;
} Profiles;

static uint64_t *profile_at(const Profiles *profiles, size_t index) {
    return profiles->words + index * (1 + profiles->limbs);
}

// `ways` has as many limbs as the profiles, or one fewer. The top limb has room for any carry.
static void add_ways(Profiles *profiles, uint64_t ahead, const uint64_t *ways, size_t limbs) {
    uint64_t hash = ahead;
    size_t at = random_next(&hash) & (profiles->slot_count - 1);
    while (profiles->slots[at] != 0 && *profile_at(profiles, profiles->slots[at] - 1) != ahead)
        at = (at + 1) & (profiles->slot_count - 1);
    const bool is_new = profiles->slots[at] == 0;
    if (is_new)
        profiles->slots[at] = (uint32_t)++profiles->count;
    uint64_t *sum = profile_at(profiles, profiles->slots[at] - 1);
    *sum++ = ahead;
    uint64_t carry = 0;
    for (size_t i = 0; i < profiles->limbs; i++) {
        const uint64_t total = (is_new ? 0 : sum[i]) + (i < limbs ? ways[i] : 0) + carry;
        carry = total >= LIMB_BASE ? 1 : 0;
        sum[i] = total - carry * LIMB_BASE;
    }
    profiles->tops |= sum[profiles->limbs - 1];
}

// False if the profiles outgrow the memory.
static bool pass_stop(const Stop *stop, const Profiles *before, Profiles *after) {
    // A profile is reached in at most WAYS_MAX ways, so a tenth of a limb is room enough.
    after->limbs = before->tops < LIMB_BASE / 10 ? before->limbs : before->limbs + 1;
    after->count = after->tops = 0;
    const size_t most = (size_t)min_u64(min_u64(STATES_MAX, TABLE_WORDS_MAX / (1 + after->limbs)),
                                        WAYS_MAX * before->count);
    after->words = grow(after->words, &after->capacity, (most + WAYS_MAX) * (1 + after->limbs),
                        sizeof *after->words);
    after->slot_count = (size_t)2 << floor_log2(most + WAYS_MAX);
    if (most > STATES_MAX / 2) // a table that may well fill up needs room to stay quick
        after->slot_count *= 2;
    after->slots = allocate(after->slot_count, sizeof *after->slots);
    for (size_t i = 0; i < before->count && after->count <= most; i++) {
        const uint64_t *profile = profile_at(before, i);
        if (*profile & 1)
            add_ways(after, *profile >> 1, profile + 1, before->limbs);
        for (uint32_t way = 0; way < stop->count; way++)
            if ((*profile & stop->masks[way]) == 0)
                add_ways(after, (*profile | stop->masks[way]) >> 1, profile + 1, before->limbs);
    }
    free(after->slots);
    return after->count <= most;
}

// The moves still to come, at the least. Where the component stays about as wide, so do the
// profiles; and the numbers go on growing as they have. `stops_by_reach` counts the stops that are
// left.
static uint64_t moves_to_come(const Profiles *profiles, const uint64_t *stops_by_reach,
                              uint32_t reach, size_t passed) {
    uint64_t stops = 0;
    for (uint64_t wide = subtract_capped(reach, 1); wide < REACH_LIMIT; wide++)
        stops += stops_by_reach[wide];
    const uint64_t growth = (profiles->limbs - 1) * stops / (2 * passed);
    return multiply_capped(stops * profiles->count, PROFILE_MOVES + profiles->limbs + growth);
}

SweepStatus sweep_count(const Floor *floor, const CellList *component, Tally *ways,
                        Budget *budget) {
    Stop *stops = stops_of(floor, component, component->count);
    if (stops == NULL)
        return SWEEP_TOO_WIDE;
    uint64_t stops_by_reach[REACH_LIMIT] = {0};
    for (size_t i = 0; i < component->count; i++)
        stops_by_reach[stops[i].reach]++;
    Profiles tables[2] = {
        {.count = 1, .limbs = ways->length, .tops = ways->limbs[ways->length - 1]}};
    tables[0].words = grow(NULL, &tables[0].capacity, 1 + ways->length, sizeof(uint64_t));
    tables[0].words[0] = 0;
    memcpy(tables[0].words + 1, ways->limbs, ways->length * sizeof(uint64_t));
    bool fits = true;
    size_t passed = 0;
    for (uint32_t reach = 0; fits && passed < component->count && tables[passed % 2].count > 0;) {
        const Stop *stop = &stops[passed++];
        Profiles *after = &tables[passed % 2];
        fits = pass_stop(stop, &tables[1 - passed % 2], after);
        stops_by_reach[stop->reach]--;
        // The longest reach of the tiles laid so far, from here.
        reach = (uint32_t)max_u64(subtract_capped(reach, 1), stop->reach);
        budget->moves += after->count * (PROFILE_MOVES + after->limbs);
        fits = fits && budget->moves <= budget->most &&
               moves_to_come(after, stops_by_reach, reach, passed) <= budget->most - budget->moves;
        budget->progress->fraction = (double)passed / (double)component->count;
        progress_tick(budget->progress);
    }
    const Profiles *last = &tables[passed % 2];
    SweepStatus status = last->count > 0 ? SWEEP_DONE : SWEEP_NO_TILING;
    status = fits ? status : SWEEP_TOO_WIDE;
    if (status == SWEEP_DONE) {
        free(ways->limbs);
        *ways = (Tally){allocate(last->limbs, sizeof(uint64_t)), last->limbs};
        memcpy(ways->limbs, last->words + 1, last->limbs * sizeof(uint64_t));
    }
    free(tables[0].words);
    free(tables[1].words);
    free(stops);
    return status;
}

// Where the search stands before a tile, and how many ways it has tried there.
typedef struct {
    uint64_t place, ahead;
    uint32_t tried;
} Decision;

// Depth first. A state that is reached again has already led nowhere.
static SweepStatus search(const Stop *stops, size_t stop_count, Decision *decisions,
                          Budget *budget) {
    Interner seen = {0};
    size_t depth = 0;
    SweepStatus status = SWEEP_TOO_WIDE;
    while (status == SWEEP_TOO_WIDE && seen.count < DEAD_ENDS_MAX && budget_spend(budget)) {
        Decision *decision = &decisions[depth];
        const Stop *stop = &stops[decision->place];
        if (decision->tried == stop->count) {
            if (depth == 0)
                status = SWEEP_NO_TILING;
            else
                depth--;
            continue;
        }
        const uint64_t mask = stop->masks[decision->tried++];
        if ((decision->ahead & mask) != 0)
            continue;
        uint64_t next[] = {decision->place, decision->ahead | mask};
        for (; next[1] & 1; next[1] >>= 1)
            next[0]++;
        const uint32_t known = seen.count;
        if (next[0] == stop_count)
            status = SWEEP_DONE;
        else if (intern(&seen, (Slice){(const char *)next, sizeof next}) == known)
            decisions[++depth] = (Decision){next[0], next[1], 0};
    }
    interner_release(&seen);
    return status;
}

// Leaves in `laid`, if that is given, a tile for each third cell.
static SweepStatus sweep(const Floor *floor, const CellList *cells, size_t required, Budget *budget,
                         Placement *laid) {
    Stop *stops = stops_of(floor, cells, required);
    if (stops == NULL)
        return SWEEP_TOO_WIDE;
    Decision *decisions = allocate(cells->count + 1, sizeof *decisions);
    const SweepStatus status = search(stops, cells->count, decisions, budget);
    for (size_t i = 0; laid != NULL && status == SWEEP_DONE && i < cells->count / TILE_CELLS; i++)
        laid[i] = stops[decisions[i].place].placements[decisions[i].tried - 1];
    free(decisions);
    free(stops);
    return status;
}

SweepStatus sweep_cover(const Floor *floor, const CellList *cells, size_t required,
                        Budget *budget) {
    return sweep(floor, cells, required, budget, NULL);
}

SweepStatus sweep_search(Floor *floor, const CellList *component, Budget *budget) {
    Placement *laid = allocate(component->count / TILE_CELLS, sizeof *laid);
    const SweepStatus status = sweep(floor, component, component->count, budget, laid);
    for (size_t i = 0; status == SWEEP_DONE && i < component->count / TILE_CELLS; i++)
        floor_set(floor, laid[i], laid[i]);
    free(laid);
    return status;
}
