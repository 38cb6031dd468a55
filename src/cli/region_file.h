// Files of regions:
//     ..#.
//     ....
//      ..
#ifndef CLI_REGION_FILE_H
#define CLI_REGION_FILE_H

#include "tiling/board.h"
#include "util/error.h"

enum { REGION_CELLS_MAX = 1 << 16 }; // to cover, without --force

typedef struct {
    struct RegionEntry {
        Board board;
        Region *region; // the board's
        uint64_t line;
    } * items;
    size_t count, capacity;
} RegionFile;

// Reads all of it, so that a bad file is refused before any work. Release it even if this fails.
bool region_file_read(RegionFile *file, int fd, bool forced, Error *error);
void region_file_release(RegionFile *file);

#endif
