// The steps of a tiling, which every kind of animation shares. Step 0 is the empty board, and each
// step after it adds a tile that touches the window, or a level of the recursion.
#ifndef DRAW_FRAMES_H
#define DRAW_FRAMES_H

#include "tiling/tiling.h"

// One step, as a still.
typedef struct {
    View view;
    uint64_t step;
    bool is_last;
    // The tiles that this step and the one before added. Either is NULL at the first step, at the
    // last and in steps by depth.
    const Tile *placed, *placed_before;
    Window added; // round the cells that were covered since the step before, if `placed` is there
} Frame;

// Returns false to stop.
typedef bool (*FrameVisitor)(void *context, const Frame *frame);

// The last frame is `view` itself.
void each_step(const View *view, FrameVisitor visit, void *context);

// The steps of an animation, or a still as its only frame.
void each_frame(const View *view, FrameVisitor visit, void *context);

// The number of the last step, counted no further than `limit`.
uint64_t last_step(const View *view, uint64_t limit);

// The step that adds `tile`, where it is the `position`th to touch the window.
static inline uint64_t step_of(const View *view, const Tile *tile, uint64_t position) {
    return view->by_depth ? tile->depth : position;
}

#endif
