// The json format: a line per board.
#include "emit/emit.h"
#include "util/quote.h"

static char *put_id(const Label *label, char *out) {
    const Slice id = label_slice(label);
    // 07 and -0 would not be read back as they are.
    const bool has_spare_zero =
        slice_starts_with(id, "-0") || (id.length > 1 && id.start[0] == '0');
    const bool is_json_number = number_is_integer(id) && !has_spare_zero;
    return is_json_number ? stpcpy(out, label->text) : put_json_string(label->text, out);
}

static char *put_pair(const View *view, Cell cell, char *out) {
    return stpcpy(put_cell(view, cell, ',', stpcpy(out, "[")), "]");
}

static char *put_tile(const void *context, const View *view, const Tile *tile, uint64_t position,
                      char *out) {
    (void)context;
    Label id;
    tiling_text(view->tiling, ATTRIBUTE_ID, tile->index, &id);
    if (position > 0)
        *out++ = ',';
    out = put_id(&id, stpcpy(out, "{\"id\":"));
    out = stpcpy(out, ",\"depth\":");
    out = tile->depth > 0 ? number_put(out, tile->depth) : stpcpy(out, "null");
    out = number_put(stpcpy(out, ",\"shape\":"), tile_shape(tile));
    out = number_put(stpcpy(out, ",\"color\":"), tile->color);
    out = stpcpy(out, ",\"cells\":");

    Cell cells[TILE_CELLS];
    tile_cells(tile, cells);
    for (size_t i = 0; i < TILE_CELLS; i++) {
        *out++ = i == 0 ? '[' : ',';
        out = put_pair(view, cells[i], out);
    }
    return stpcpy(out, "]}");
}

static void write_string(const Format *format, const Conventions *conventions, const char *text,
                         Sink *sink) {
    (void)format, (void)conventions;
    sink_commit(sink, stpcpy(put_json_string(text, sink_reserve(sink)), "\n"));
}

static void write_holes(const View *view, Sink *sink) {
    const Board *board = &view->tiling->board;
    const char *before = ",\"holes\":[";
    for (Cell cell = {0, 0}; cell.row < board->rows; cell.row++) {
        for (cell.col = 0; cell.col < board->cols; cell.col++) {
            if (board_ground(board, cell) == GROUND_HOLE) {
                sink_commit(sink, put_pair(view, cell, stpcpy(sink_reserve(sink), before)));
                before = ",";
            }
        }
    }
    sink_text(sink, "]");
}

static void write_json(const Page *page, Sink *sink) {
    const Tiling *tiling = page->view.tiling;
    sink_printf(sink, "{\"rows\":%" PRIu64 ",\"cols\":%" PRIu64 ",\"hole\":", tiling->board.rows,
                tiling->board.cols);
    if (tiling->board.has_hole)
        sink_commit(sink, put_pair(&page->view, tiling->board.hole, sink_reserve(sink)));
    else
        sink_text(sink, "null");
    if (tiling->board.region != NULL && tiling->board.region->holes > 1)
        write_holes(&page->view, sink);
    sink_text(sink, ",\"tiles\":[");
    write_listing(&page->view, put_tile, NULL, sink);
    sink_text(sink, "]}\n");
}

const Format format_json = {
    .name = "json",
    .extensions = {"json", "jsonl"},
    .features = IS_TEXT | HAS_NAMES,
    .between_boards = "",
    .accepts = tiles_within_limit,
    .page = write_json,
    .line = write_string,
};
