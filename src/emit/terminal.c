#include "emit/terminal.h"

#include "util/number.h"

// The nearest of xterm's 256 colors to the fills of pictures.
static const int backgrounds[] = {117, 223, 209, 115, 182, 250, 178, 68, 218};

void terminal_color(Sink *sink, uint64_t *current, uint64_t color) {
    if (color == VALUE_OUTSIDE)
        color = PLAIN_COLORS;
    if (color == *current)
        return;
    *current = color;
    if (color == PLAIN_COLORS)
        sink_text(sink, "\033[0m");
    else if (color == VALUE_HOLE)
        sink_text(sink, "\033[0;1;7m");
    else if (color == VALUE_FAULTY)
        sink_text(sink, "\033[0;1;38;5;231;48;5;160m");
    else
        sink_printf(sink, "\033[0;38;5;16;48;5;%dm",
                    backgrounds[(color - 1) % COUNT_OF(backgrounds)]);
}
