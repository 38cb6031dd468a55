// What the formats that list tiles have in common.
#ifndef EMIT_LISTING_H
#define EMIT_LISTING_H

#include "emit/emit.h"

// Writes one tile's entry and returns its end. `position` counts the entries before it.
typedef char *(*EntryWriter)(const void *context, const View *view, const Tile *tile,
                             uint64_t position, char *out);

void write_listing(const View *view, EntryWriter put_entry, const void *context, Sink *sink);

// Writes the row and the column of `cell` in the user's terms.
char *put_cell(const View *view, Cell cell, char between, char *out);

#endif
