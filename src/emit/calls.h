// What the formats that show the calls of the recursion have in common.
#ifndef EMIT_CALLS_H
#define EMIT_CALLS_H

#include "tiling/tiling.h"

// A name, a few words and three cells, for each tile and for the sub-board.
enum { CALL_BYTES_MAX = (NODE_TILES_MAX + 1) * (sizeof(Label) + 96) };

// Writes "4x4 at 1,1 less 2,3", then "tile 1 on 2,2 3,2 3,3" for each tile that the call has placed
// by this stage, and returns the end. `lead` goes before the first tile and `joint` before the
// rest.
char *put_call(const View *view, const Node *call, const char *lead, const char *joint, char *out);

#endif
