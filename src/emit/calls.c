// The calls of the recursion, as the formats trace and dot.
#include "emit/emit.h"

static char *put_rectangle(const View *view, Window rectangle, char *out) {
    out = number_put(stpcpy(number_put(out, rectangle.rows), "x"), rectangle.cols);
    return put_cell(view, (Cell){rectangle.top, rectangle.left}, ',', stpcpy(out, " at "));
}

static char *put_tile(const View *view, const Tile *tile, char *out) {
    Label id;
    Cell cells[TILE_CELLS];
    tiling_text(view->tiling, ATTRIBUTE_ID, tile->index, &id);
    tile_cells(tile, cells);
    out = stpcpy(stpcpy(stpcpy(out, "tile "), id.text), " on");
    for (size_t i = 0; i < TILE_CELLS; i++)
        out = put_cell(view, cells[i], ',', stpcpy(out, " "));
    return out;
}

char *put_call(const View *view, const Call *call, const char *lead, const char *joint, char *out) {
    const Window taken = call->taken;
    out = put_rectangle(view, call->window, out);
    if (taken.rows > 1)
        out = put_rectangle(view, taken, stpcpy(out, " less "));
    else if (taken.rows == 1)
        out = put_cell(view, (Cell){taken.top, taken.left}, ',', stpcpy(out, " less "));
    for (uint32_t i = 0; i < call->tile_count; i++) {
        if (stage_holds(view->tiling->stage, &call->tiles[i])) {
            out = put_tile(view, &call->tiles[i], stpcpy(out, lead));
            lead = joint;
        }
    }
    return out;
}

// trace: a line for each call, indented by its depth.

enum { INDENT = 2 };

typedef struct {
    const View *view;
    Sink *sink;
} Trace;

static bool put_line(void *context, const Call *call) {
    const Trace *trace = context;
    const size_t indent = INDENT * ((size_t)call->depth - 1);
    char *out = memset(sink_reserve(trace->sink), ' ', indent);
    sink_commit(trace->sink, stpcpy(put_call(trace->view, call, ": ", "; ", out + indent), "\n"));
    return sink_ok(trace->sink);
}

static void write_trace(const Page *page, Sink *sink) {
    const View *view = &page->view;
    write_heading(page, sink);
    view->tiling->calls(view->tiling, view->window, put_line, &(Trace){view, sink});
}

const Format format_trace = {
    .name = "trace",
    .features = SHOWS_CALLS | IS_TEXT | HAS_HEADING | HAS_NAMES,
    .between_boards = "\n",
    .accepts = tiles_within_limit,
    .page = write_trace,
};

// dot: a tree for Graphviz.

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

static bool put_node(void *context, const Call *call) {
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

// The tree grows to the right, since its boxes are wide and its leaves are many.
static void write_dot(const Page *page, Sink *sink) {
    const View *view = &page->view;
    sink_printf(sink,
                "// %s\n"
                "digraph tromino {\n"
                "  graph [rankdir=LR, ordering=out, nodesep=0.1, margin=0];\n"
                "  node [shape=box, style=rounded, fontname=Helvetica];\n"
                "  edge [tailport=e, headport=w];\n",
                view_summary(view).text);
    view->tiling->calls(view->tiling, view->window, put_node, &(Tree){.view = view, .sink = sink});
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
