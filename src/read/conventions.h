// What the user has said about a file to be read.
#ifndef READ_CONVENTIONS_H
#define READ_CONVENTIONS_H

#include "tiling/stored.h"

typedef struct {
    const Board *board; // that it must tile, or NULL
    Coordinates coordinates;
    Attribute show;
    uint64_t first;
    // Each may be NULL.
    const char *hole_mark, *separator, *heading;
    uint32_t width; // of a field; 0 if unknown
    bool from_tiles;
    bool last_only;
} Conventions;

#endif
