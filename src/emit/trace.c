// The trace format: a line for each call of the recursion, indented by its depth.
#include <string.h>

#include "emit/calls.h"
#include "emit/limits.h"

enum { INDENT = 2 };

typedef struct {
    const View *view;
    Sink *sink;
} Trace;

static bool put_line(void *context, const Node *call) {
    const Trace *trace = context;
    const size_t indent = INDENT * ((size_t)call->depth - 1);
    char *out = memset(sink_reserve(trace->sink), ' ', indent);
    sink_commit(trace->sink, stpcpy(put_call(trace->view, call, ": ", "; ", out + indent), "\n"));
    return sink_ok(trace->sink);
}

static void write_trace(void *document, const Page *page, Sink *sink) {
    (void)document;
    const View *view = &page->view;
    write_heading(page, sink);
    view->tiling->nodes(view->tiling, view->window, put_line, &(Trace){view, sink});
}

const Format format_trace = {
    .name = "trace",
    .features = SHOWS_CALLS | IS_TEXT | HAS_HEADING | HAS_NAMES,
    .between_boards = "\n",
    .accepts = tiles_within_limit,
    .page = write_trace,
};
