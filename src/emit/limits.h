// The size limits that formats share. --force lifts each.
#ifndef EMIT_LIMITS_H
#define EMIT_LIMITS_H

#include "emit/emit.h"

enum { LOG2_TEXT_CELLS_MAX = 28, LOG2_VECTOR_CELLS_MAX = 20 };

// `cell_bytes` is about what a cell takes in the file, or 0 if that cannot be said.
bool cells_within_limit(const Page *page, uint32_t log2_limit, size_t cell_bytes, Error *error);

// For lists, which say nothing of uncovered cells.
bool tiles_within_limit(const Page *page, Error *error);

// At most `most` steps, counting the empty board. `things` is what they become, such as "pages".
bool steps_within_limit(const Page *page, uint64_t most, const char *things, Error *error);

// Counts every frame of an animation.
bool pixels_within_limit(const Page *page, Error *error);

// Counts only the pixels that each frame may change.
bool changes_within_limit(const Page *page, Error *error);

#endif
