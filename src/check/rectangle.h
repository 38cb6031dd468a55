// Squares a block of rows off into a layout.
#ifndef CHECK_RECTANGLE_H
#define CHECK_RECTANGLE_H

#include "check/blocks.h"
#include "check/layout.h"

typedef struct {
    Layout layout;
    uint32_t *lengths; // of each row as it was; short rows are padded and long ones cut
} Rectangle;

// Fails, with nothing to release, if a label or the grid is past its limit.
bool rectangle_build(Rectangle *rectangle, Sheet *sheet, Block block, Error *error);
void rectangle_release(Rectangle *rectangle);

#endif
