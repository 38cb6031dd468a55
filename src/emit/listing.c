#include "emit/listing.h"

#include "util/number.h"

enum { ENTRIES_PER_REPORT = 4096 };

typedef struct {
    const View *view;
    EntryWriter put_entry;
    const void *context;
    Sink *sink;
    uint64_t written, expected;
} Listing;

static bool list_tile(void *context, const Tile *tile) {
    Listing *listing = context;
    Sink *sink = listing->sink;
    sink_commit(sink, listing->put_entry(listing->context, listing->view, tile, listing->written,
                                         sink_reserve(sink)));
    if (++listing->written % ENTRIES_PER_REPORT != 0)
        return true;
    if (listing->expected == 0)
        listing->expected = tiling_most_tiles(listing->view->tiling, listing->view->window);
    return sink_reached(sink, min_u64(listing->written, listing->expected), listing->expected);
}

void write_listing(const View *view, EntryWriter put_entry, const void *context, Sink *sink) {
    Listing listing = {view, put_entry, context, sink, 0, 0};
    view->tiling->walk(view->tiling, view->window, list_tile, &listing);
}

char *put_cell(const View *view, Cell cell, char between, char *out) {
    const Cell numbers = cell_to_user(view->coordinates, view->tiling->board.rows, cell);
    out = number_put(out, numbers.row);
    *out++ = between;
    return number_put(out, numbers.col);
}
