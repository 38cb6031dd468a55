// Tile colors for terminals.
#ifndef EMIT_TERMINAL_H
#define EMIT_TERMINAL_H

#include "tiling/tiling.h"
#include "util/sink.h"

// What a line starts in and must return to: the terminal's own colors.
#define PLAIN_COLORS VALUE_UNCOVERED

// Switches to the colors for a value of ATTRIBUTE_COLOR, unless `*current` is that already.
// Tiles set both foreground and background, so they read on light and dark terminals alike.
void terminal_color(Sink *sink, uint64_t *current, uint64_t color);

#endif
