// How a course or a judge writes a tiling down. The same conventions serve to write and to read.
#ifndef TILING_CONVENTIONS_H
#define TILING_CONVENTIONS_H

#include "tiling/fields.h"
#include "tiling/tiling.h"

enum { FIELD_WIDTH_MAX = 64, SEPARATOR_BYTES_MAX = 16 };

typedef struct {
    Fields fields;
    Coordinates coordinates;
    uint64_t first;
    Attribute show;
    bool show_is_given;
    const Interner *names; // for the values of `named`, or NULL
    Attribute named;
    const char *hole_mark, *separator, *template, *heading, *impossible; // NULL unless given
    bool has_width, zero_padded, left_aligned;
    uint32_t width;
} Conventions;

static inline const char *given_or(const char *given, const char *usual) {
    return given != NULL ? given : usual;
}

// `tiling` with the user's numbers, names and hole mark.
static inline Tiling tiling_dressed(Tiling tiling, const Conventions *conventions) {
    tiling.first = conventions->first;
    tiling.names = conventions->names;
    tiling.named = conventions->named;
    tiling.hole_mark = given_or(conventions->hole_mark, tiling.hole_mark);
    return tiling;
}

// Enough of any tiling of `board` to tell which labels it shows.
static inline Tiling tiling_sketch(const Board *board, const Conventions *conventions) {
    return tiling_dressed(
        (Tiling){.board = *board, .tile_count = board_tiles(board), .colors = COLORS_MIN},
        conventions);
}

#endif
