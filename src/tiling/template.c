// What a line of --template says about its tile.
#include "tiling/conventions.h"
#include "util/pattern.h"

const char *const template_names[] = {"id",   "depth", "shape",  "color", "row",  "col",
                                      "row1", "col1",  "row2",   "col2",  "row3", "col3",
                                      "top",  "left",  "bottom", "right", NULL};

uint64_t template_place(int name, const Tile *tile, Coordinates coordinates, uint64_t rows) {
    Cell cells[1 + TILE_CELLS + 2] = {tile_elbow(tile), [1 + TILE_CELLS] = tile->box,
                                      toward(tile->box, BOTTOM_RIGHT, 1)};
    tile_cells(tile, cells + 1);
    const Cell numbers = cell_to_user(coordinates, rows, cells[(name - TEMPLATE_ROW) / 2]);
    return (name - TEMPLATE_ROW) % 2 == 0 ? numbers.row : numbers.col;
}

static bool agrees(uint32_t names, const uint64_t values[TEMPLATE_NAMES], Coordinates coordinates,
                   uint64_t rows, const Tile *tile) {
    for (int name = TEMPLATE_ROW; name < TEMPLATE_NAMES; name++)
        if (has_bit(names, (uint64_t)name) &&
            values[name] != template_place(name, tile, coordinates, rows))
            return false;
    return !has_bit(names, ATTRIBUTE_SHAPE) || values[ATTRIBUTE_SHAPE] == tile_shape(tile);
}

// Any row and any column that the line gives lie in the tile's box, which leaves 16 tiles to try.
uint32_t template_solve(uint32_t names, const uint64_t values[TEMPLATE_NAMES],
                        Coordinates coordinates, uint64_t rows, Tile *tile) {
    int given[2] = {0, 0};
    for (int name = TEMPLATE_ROW; name < TEMPLATE_NAMES; name++)
        if (has_bit(names, (uint64_t)name))
            given[(name - TEMPLATE_ROW) % 2] = name;
    const Cell near = cell_from_user(coordinates, rows, (Cell){values[given[0]], values[given[1]]});
    uint32_t found = 0;
    for (uint32_t way = 0; given[0] != 0 && given[1] != 0 && way < CORNERS * CORNERS; way++) {
        const Tile candidate = {.box = box_with(near, (Corner)(way / CORNERS)),
                                .lacks = (Corner)(way % CORNERS)};
        if (agrees(names, values, coordinates, rows, &candidate)) {
            *tile = candidate;
            found++;
        }
    }
    return found;
}

// The most digits that a number of this name may have.
static size_t digits_of(int name, const Tiling *tiling, Coordinates coordinates) {
    if (name == ATTRIBUTE_ID)
        return tiling_widest(tiling, ATTRIBUTE_ID);
    const uint64_t side = (name - TEMPLATE_ROW) % 2 == 0 ? tiling->board.rows : tiling->board.cols;
    return name >= TEMPLATE_ROW && side > 0 ? number_digits(side - 1 + coordinates.base) : 1;
}

bool template_can_be_read(const char *pattern, const Tiling *tiling, Coordinates coordinates,
                          Error *error) {
    const bool has_names = tiling->names != NULL;
    const uint32_t names = pattern_names(pattern, template_names);
    for (Corner lacks = TOP_LEFT; lacks < CORNERS; lacks++) {
        Tile tile = {.box = {1, 1}, .lacks = lacks};
        uint64_t values[TEMPLATE_NAMES] = {[ATTRIBUTE_SHAPE] = tile_shape(&tile)};
        for (int name = TEMPLATE_ROW; name < TEMPLATE_NAMES; name++)
            values[name] = template_place(name, &tile, (Coordinates){0}, 4);
        if (template_solve(names, values, (Coordinates){0}, 4, &tile) != 1)
            return FAIL(error, "--template does not say where a tile lies, so it cannot be read; "
                               "give a row, a column and {shape}, or all three cells");
    }
    bool runs_on = false;
    for (PatternPiece piece; pattern_next(&pattern, template_names, &piece);) {
        const bool is_number = piece.name >= 0 && !(piece.name == ATTRIBUTE_SHAPE && has_names);
        if (runs_on && (is_number || is_digit(piece.text.start[0])))
            return FAIL(error, "--template runs two numbers together, so it cannot be read; put "
                               "something between them, or pad them fully, as in {row:03}");
        runs_on = is_number && piece.name != ATTRIBUTE_SHAPE &&
                  piece.width < digits_of(piece.name, tiling, coordinates);
    }
    return true;
}
