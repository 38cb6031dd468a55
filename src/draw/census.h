// How many shapes a picture has, for formats whose readers can take only so many.
#ifndef DRAW_CENSUS_H
#define DRAW_CENSUS_H

#include "draw/picture.h"

typedef struct {
    uint64_t paints, polygons, lines, texts;
    uint64_t letters, symbols; // in the texts; digits count as letters
    uint64_t reach;            // how far any polygon goes from the top left, in cells
} Census;

// Takes time in proportion to the window.
Census census_take(const Picture *picture);

#endif
