// The status line.
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "util/io.h"

enum { LINE_COLUMNS = 48 };
static const double SILENT_SECONDS = 1.0;
static const double REDRAW_SECONDS = 0.2;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void progress_start(Progress *progress) {
    *progress = (Progress){.enabled = isatty(STDERR_FILENO), .due = now() + SILENT_SECONDS};
}

void progress_tick(Progress *progress) {
    if (!progress->enabled || now() < progress->due)
        return;
    const Phrase percent =
        progress->fraction > 0 ? phrase("%d%%, ", (int)(progress->fraction * 100)) : (Phrase){""};
    const Phrase line = progress->job != NULL ? phrase("tromino: %s%s", percent.text, progress->job)
                                              : phrase("tromino: %s%s written", percent.text,
                                                       byte_size((double)progress->bytes).text);
    fprintf(stderr, "\r%-*s", LINE_COLUMNS, line.text);
    progress->visible = true;
    progress->due = now() + REDRAW_SECONDS;
}

void progress_clear(Progress *progress) {
    if (progress->visible)
        fprintf(stderr, "\r%*s\r", LINE_COLUMNS, "");
    progress->visible = false;
}
