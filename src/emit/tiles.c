// Lists of tiles, and the tiles format: a line per tile, by default its elbow cell and its shape.
#include "emit/emit.h"
#include "util/pattern.h"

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

typedef LIST(PatternPiece) Template;

static char *put_usual_line(const void *context, const View *view, const Tile *tile,
                            uint64_t position, char *out) {
    (void)context, (void)position;
    out = put_cell(view, tile_elbow(tile), ' ', out);
    *out++ = ' ';
    out = number_put(out, tile_shape(tile));
    *out++ = '\n';
    return out;
}

static char *put_value(const View *view, const Tile *tile, int name, char *out) {
    if (name >= TEMPLATE_ROW)
        return number_put(out,
                          template_place(name, tile, view->coordinates, view->tiling->board.rows));
    Tile sound = *tile; // a tile with a faulty number still has a shape
    sound.faulty = false;
    Label label;
    tiling_text(view->tiling, (Attribute)name, tile_value(&sound, (Attribute)name), &label);
    return slice_put(out, label_slice(&label));
}

static char *put_line(const void *context, const View *view, const Tile *tile, uint64_t position,
                      char *out) {
    (void)position;
    const Template *template = context;
    for (const PatternPiece *piece = template->items; piece < template->items + template->count;
         piece++)
        out = piece->name < 0 ? slice_put(out, piece->text)
                              : pattern_pad(piece, out, put_value(view, tile, piece->name, out));
    *out++ = '\n';
    return out;
}

static void write_tiles(const Page *page, Sink *sink) {
    write_heading(page, sink);
    if (page->conventions->template == NULL && page->view.tiling->names == NULL) {
        write_listing(&page->view, put_usual_line, NULL, sink);
        return;
    }
    Template template = {0};
    const char *pattern = given_or(page->conventions->template, TEMPLATE_DEFAULT);
    for (PatternPiece piece; pattern_next(&pattern, template_names, &piece);)
        APPEND(&template, piece);
    write_listing(&page->view, put_line, &template, sink);
    free(template.items);
}

static bool accepts_tiles(const Page *page, Error *error) {
    const char *template = page->conventions->template;
    if (template != NULL && page->view.tiling->calls == NULL &&
        has_bit(pattern_names(template, template_names), ATTRIBUTE_DEPTH))
        return FAIL(error, "{depth} needs this program's own recursion, which this tiling lacks; "
                           "leave it out of --template");
    return tiles_within_limit(page, error);
}

const Format format_tiles = {
    .name = "tiles",
    .features = HAS_HEADING | IS_TEXT | HAS_TEMPLATE | HAS_NAMES,
    .between_boards = "\n",
    .accepts = accepts_tiles,
    .page = write_tiles,
};
