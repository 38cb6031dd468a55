// How a sound tiling differs from our own. This is a remark, and never part of the verdict.
#ifndef CHECK_COMPARE_H
#define CHECK_COMPARE_H

#include "check/layout.h"

typedef enum { OTHER_LAYOUT, OTHER_NUMBERING, SAME_NUMBERING } Likeness;

// `ours` tiles the same board, and `show`, an id or a color, is what its labels would be.
Likeness compare_with(const Layout *layout, const Tiling *ours, Attribute show);

#endif
