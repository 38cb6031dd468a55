#include "emit/calls.h"

#include <string.h>

#include "emit/listing.h"
#include "util/number.h"

static char *put_rectangle(const View *view, Window rectangle, char *out) {
    out = number_put(stpcpy(number_put(out, rectangle.rows), "x"), rectangle.cols);
    return put_cell(view, (Cell){rectangle.top, rectangle.left}, ',', stpcpy(out, " at "));
}

static char *put_tile(const View *view, const Tile *tile, char *out) {
    Label id;
    Cell cells[TILE_CELLS];
    tiling_text(view->tiling, ATTRIBUTE_ID, tile->index, &id);
    tile_cells(tile, cells);
    out = stpcpy(stpcpy(stpcpy(out, "tile "), id.text), " on");
    for (size_t i = 0; i < TILE_CELLS; i++)
        out = put_cell(view, cells[i], ',', stpcpy(out, " "));
    return out;
}

char *put_call(const View *view, const Node *call, const char *lead, const char *joint, char *out) {
    const Window taken = call->taken;
    out = put_rectangle(view, call->window, out);
    if (taken.rows > 1)
        out = put_rectangle(view, taken, stpcpy(out, " less "));
    else if (taken.rows == 1)
        out = put_cell(view, (Cell){taken.top, taken.left}, ',', stpcpy(out, " less "));
    for (uint32_t i = 0; i < call->tile_count; i++) {
        if (stage_holds(view->tiling->stage, &call->tiles[i])) {
            out = put_tile(view, &call->tiles[i], stpcpy(out, lead));
            lead = joint;
        }
    }
    return out;
}
