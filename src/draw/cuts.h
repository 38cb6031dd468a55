// The lines that show where the recursion divides the board.
#ifndef DRAW_CUTS_H
#define DRAW_CUTS_H

#include "draw/picture.h"

// In pixels from the window's top left. A dash begins at `from`, which may lie before the window.
typedef struct {
    uint32_t depth; // of the call that makes it
    Ink ink;
    bool vertical;
    int64_t at; // the cell boundary that it lies on
    int64_t from, to;
    uint32_t width;
    uint32_t dash, gap; // no gap in a solid line
} Cut;

// Returns false to stop.
typedef bool (*CutVisitor)(void *context, const Cut *cut);

// The cuts down to the stage's depth, or else the first, that run through or along `part` of the
// window.
void each_cut(const Picture *picture, Window part, CutVisitor visit, void *context);

// The tile that an unfinished board has just gained, if its sub-board is to be shown.
bool find_focus(const Picture *picture, Tile *tile);

// What the step that places `tile` adds: the further cuts that led the recursion to its
// sub-board, and a box round that sub-board.
void each_focus_cut(const Picture *picture, const Tile *tile, CutVisitor visit, void *context);

// Whether a cut or the focus meets the 2x2 box of `tile`. In an animation, any may.
bool cuts_may_touch(const Picture *picture, const Tile *tile);

// The cells where those lines differ between two tiles. `before` may be NULL.
Window focus_change(const Picture *picture, const Tile *before, const Tile *after);

#endif
