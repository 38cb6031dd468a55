// The dot format: the calls of the recursion as a tree for Graphviz.
#include <inttypes.h>
#include <string.h>

#include "emit/calls.h"
#include "emit/limits.h"

typedef struct {
    const View *view;
    Sink *sink;
    uint64_t calls;
    uint64_t latest_at[DEPTH_MAX + 1]; // by depth; each call comes before those that it makes
} Tree;

// Graphviz reads both \N and &amp; in a label.
static char *put_escaped(const char *text, char *out) {
    for (; *text != '\0'; text++) {
        if (*text == '\n')
            out = stpcpy(out, "\\n");
        else if (*text == '&')
            out = stpcpy(out, "&amp;");
        else if (*text == '"' || *text == '\\')
            out = stpcpy(out, (char[]){'\\', *text, '\0'});
        else
            *out++ = *text;
    }
    return out;
}

static bool put_node(void *context, const Node *call) {
    Tree *tree = context;
    char label[CALL_BYTES_MAX];
    *put_call(tree->view, call, "\n", "\n", label) = '\0';
    tree->latest_at[call->depth] = ++tree->calls;
    sink_printf(tree->sink, "  call%" PRIu64 " [label=\"", tree->calls);
    sink_commit(tree->sink, stpcpy(put_escaped(label, sink_reserve(tree->sink)), "\"];\n"));
    if (call->depth > 1)
        sink_printf(tree->sink, "  call%" PRIu64 " -> call%" PRIu64 ";\n",
                    tree->latest_at[call->depth - 1], tree->calls);
    return sink_ok(tree->sink);
}

// The tree grows to the right, since its nodes are wide and its leaves are many.
static void write_dot(void *document, const Page *page, Sink *sink) {
    (void)document;
    const View *view = &page->view;
    sink_printf(sink,
                "// %s\n"
                "digraph tromino {\n"
                "  graph [rankdir=LR, ordering=out, nodesep=0.1, margin=0];\n"
                "  node [shape=box, style=rounded, fontname=Helvetica];\n"
                "  edge [tailport=e, headport=w];\n",
                view_summary(view).text);
    view->tiling->nodes(view->tiling, view->window, put_node, &(Tree){.view = view, .sink = sink});
    sink_text(sink, "}\n");
}

const Format format_dot = {
    .name = "dot",
    .extensions = {"dot", "gv"},
    .features = SHOWS_CALLS | HAS_NAMES,
    .between_boards = "\n",
    .accepts = tiles_within_limit,
    .page = write_dot,
};
