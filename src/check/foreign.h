// A layout that was read from a file, as a tiling that any emitter can write.
#ifndef CHECK_FOREIGN_H
#define CHECK_FOREIGN_H

#include "check/layout.h"
#include "tiling/stored.h"

typedef struct {
    const Tokens *tokens;
    Stored stored;
    Token *labels; // by index: the tiles, by number if they have numbers, and then the other pieces
    Label hole_mark;
} Foreign;

// The tiling refers to `foreign`, which refers to `layout`.
Tiling foreign_open(Foreign *foreign, const Layout *layout);
void foreign_release(Foreign *foreign);

#endif
