// An animation as a series of stills.
#ifndef DRAW_FRAMES_H
#define DRAW_FRAMES_H

#include "tiling/tiling.h"

typedef struct {
    View view;
    uint64_t step; // 0 is the empty board
    bool is_last;
    // The newest tile; NULL in the first frame and in the last, which is the same as the still.
    const Tile *placed;
} Frame;

// Returns false to stop.
typedef bool (*FrameVisitor)(void *context, const Frame *frame);

// One frame for the empty board, then one for each tile that touches the window.
// A still is its only frame.
void each_frame(const View *view, FrameVisitor visit, void *context);

#endif
