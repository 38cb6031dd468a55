// What the user has said about a file to be read.
#ifndef READ_CONVENTIONS_H
#define READ_CONVENTIONS_H

#include "tiling/stored.h"

typedef struct {
    const Board *board; // that it must tile, or the first of them; or NULL
    size_t board_count;
    const bool *has_no_tiling; // for each
    Coordinates coordinates;
    uint64_t first;
    // Each may be NULL.
    const char *hole_mark, *separator, *heading, *impossible, *template;
    const Interner *names; // for what is shown, or in a list for the shapes
    Attribute show;
    uint32_t width; // of a field; 0 if unknown
    bool zero_padded;
    bool shapes_are_optional; // a grid may hold ids, although shapes are to be shown
    bool answers_each;        // it holds one answer for each board, in order
    bool from_tiles, last_only;

    // Nothing is passed over, and the file is in the one form that would be written.
    bool strict;
    bool may_be_csv, from_walls, walls_show_values;
} Conventions;

// A board asked for that has this size, or NULL. It helps to find the answers and never judges
// them, so the first boards of a long list will do.
static inline const Board *board_of_size(const Conventions *conventions, uint64_t rows,
                                         uint64_t cols) {
    for (size_t i = 0; i < conventions->board_count && i < 256; i++)
        if (conventions->board[i].rows == rows && conventions->board[i].cols == cols)
            return &conventions->board[i];
    return NULL;
}

#endif
