// The tiles format: a line per tile, with its elbow cell and its shape.
#include "emit/limits.h"
#include "emit/listing.h"
#include "util/number.h"

static char *put_line(const View *view, const Tile *tile, uint64_t position, char *out) {
    (void)position;
    out = put_cell(view, tile_elbow(tile), ' ', out);
    *out++ = ' ';
    out = number_put(out, tile_shape(tile));
    *out++ = '\n';
    return out;
}

static void write_tiles(void *document, const Page *page, Sink *sink) {
    (void)document;
    write_heading(page, sink);
    write_listing(&page->view, put_line, sink);
}

const Format format_tiles = {
    .name = "tiles",
    .features = HAS_HEADING | IS_TEXT,
    .between_boards = "\n",
    .accepts = tiles_within_limit,
    .page = write_tiles,
};
