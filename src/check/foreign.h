// A layout that was read from a file, as a tiling that any emitter can write.
#ifndef CHECK_FOREIGN_H
#define CHECK_FOREIGN_H

#include "check/layout.h"

typedef struct {
    const Layout *layout;
    // Indexes run through the tiles, by number if they have numbers, and then the other pieces.
    uint32_t *index_of; // each piece
    uint32_t *piece_at; // each index
    uint8_t *color_of;  // each piece
    Label hole_mark;
} Foreign;

// The tiling refers to `foreign`, which refers to `layout`.
Tiling foreign_open(Foreign *foreign, const Layout *layout);
void foreign_release(Foreign *foreign);

#endif
