// An animation as a series of stills.
#ifndef DRAW_FRAMES_H
#define DRAW_FRAMES_H

#include "tiling/tiling.h"

// `placed` is the newest tile; it is NULL in the first frame, the empty board, and in the last,
// which is the same as the still. Returns false to stop.
typedef bool (*FrameVisitor)(void *context, const View *frame, const Tile *placed);

// One frame for the empty board, then one for each tile that touches the window.
void each_frame(const View *view, FrameVisitor visit, void *context);

#endif
