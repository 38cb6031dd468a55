// The box and ascii formats: outlines in characters. Each row of cells comes with the line above
// it, and only the board's last row with the line below, so that windows of rows concatenate.
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "emit/emit.h"

// The outlines that meet at a joint, as bits.
enum { ARM_UP = 1, ARM_DOWN = 2, ARM_LEFT = 4, ARM_RIGHT = 8, JOINTS = 16 };

typedef struct {
    const char *joints[JOINTS]; // by their arms
    const char *across, *down, *hole, *fault, *uncovered;
    size_t columns; // of a cell, at least
} LineArt;

static const LineArt box_art = {
    {" ", "╵", "╷", "│", "╴", "┘", "┐", "┤", "╶", "└", "┌", "├", "─", "┴", "┬", "┼"},
    "─",
    "│",
    "█",
    "░",
    "·",
    3};

static const LineArt ascii_art = {
    {"+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+"},
    "-",
    "|",
    "#",
    "?",
    ".",
    2};

// What one cell puts on one line: its left edge and its inside.
typedef struct {
    char bytes[15];
    uint8_t length; // 0 until it has been drawn
} Stamp;

enum { CELL_KINDS = 5 }; // a tile, and each special value

typedef struct {
    const LineArt *art;
    const Page *page;
    const View *view;
    Sink *sink;
    size_t cell_columns, cell_lines; // inside the outlines
    Strip strip;
    uint64_t color;
    Stamp stamps[2][CELL_KINDS][JOINTS]; // by line, kind of cell and arms
    Sink scratch;                        // to draw them in
} Box;

// A character is about twice as tall as it is wide.
static Box measure(const Page *page) {
    const LineArt *art = page->format == &format_ascii ? &ascii_art : &box_art;
    size_t columns = art->columns;
    if (page->conventions->show_is_given) {
        columns = (size_t)max_u64(columns, tiling_widest(page->view.tiling, page->view.show));
        if (page->view.tiling->has_faults)
            columns = (size_t)max_u64(columns, tiling_widest(page->view.tiling, ATTRIBUTE_ID));
    }
    if (art == &box_art && columns % 2 == 0) // so that a cell has a middle column
        columns++;
    return (Box){.art = art,
                 .page = page,
                 .cell_columns = columns,
                 .cell_lines = art == &box_art ? columns / 2 : 1,
                 .color = PLAIN_COLORS};
}

static uint64_t lines_of(const Box *box) {
    const View *view = &box->page->view;
    const uint64_t lines = view->window.rows * (box->cell_lines + 1);
    const bool has_last_row = window_bottom(view->window) == view->tiling->board.rows;
    return has_last_row ? lines + 1 : lines;
}

static void put(Box *box, const char *text, size_t times, uint64_t color) {
    if (box->page->colored)
        terminal_color(box->sink, &box->color, color);
    for (size_t i = 0; i < times; i++)
        sink_text(box->sink, text);
}

static void put_centered(Box *box, const char *text, uint64_t color) {
    const size_t spare = box->cell_columns - text_columns(slice_of(text));
    put(box, " ", spare - spare / 2, color);
    put(box, text, 1, color);
    put(box, " ", spare / 2, color);
}

static void put_edge(Box *box, const char *line, size_t times, bool is_outline, uint64_t color) {
    if (is_outline || color == VALUE_HOLE)
        put(box, is_outline ? line : box->art->hole, times, PLAIN_COLORS);
    else
        put(box, " ", times, color);
}

// The outlines that meet at the top left of cell `i`.
static inline int arms_at(const Strip *strip, ptrdiff_t i) {
    const int up = strip->above[i - 1] != strip->above[i] ? ARM_UP : 0;
    const int down = strip->ids[i - 1] != strip->ids[i] ? ARM_DOWN : 0;
    const int left = strip->above[i - 1] != strip->ids[i - 1] ? ARM_LEFT : 0;
    const int right = strip->above[i] != strip->ids[i] ? ARM_RIGHT : 0;
    return up | down | left | right;
}

// Line 0 of a row is the outline above it.
static void put_left_edge(Box *box, ptrdiff_t i, size_t line) {
    const Strip *strip = &box->strip;
    const char *joint = box->art->joints[arms_at(strip, i)];
    if (line == 0)
        put_edge(box, joint, 1, joint[0] != ' ', strip->values[i]);
    else
        put_edge(box, box->art->down, 1, strip->ids[i - 1] != strip->ids[i], strip->values[i]);
}

static void put_inside(Box *box, ptrdiff_t i, bool middle_line) {
    const Strip *strip = &box->strip;
    const View *view = box->view;
    const uint64_t id = strip->ids[i];
    const uint64_t color = strip->values[i];
    const bool is_elbow = (strip->ids[i - 1] == id || strip->ids[i + 1] == id) &&
                          (strip->above[i] == id || strip->below[i] == id);
    Label label = {0};
    if (color == VALUE_HOLE) {
        put(box, box->art->hole, box->cell_columns, PLAIN_COLORS);
    } else if (color == VALUE_FAULTY) {
        if (middle_line && box->page->conventions->show_is_given)
            tiling_text(view->tiling, ATTRIBUTE_ID, id, &label);
        if (label.length > 0 && box->page->colored)
            put_centered(box, label.text, color);
        else
            put(box, box->art->fault, box->cell_columns, color);
    } else if (color == VALUE_UNCOVERED) {
        put_centered(box, middle_line ? box->art->uncovered : "", color);
    } else {
        if (middle_line && is_elbow && box->page->conventions->show_is_given) {
            uint64_t value = 0;
            const Cell cell = {strip->window.top, strip->window.left + (uint64_t)i};
            tiling_read_span(view->tiling, view->show, cell, 1, &value);
            tiling_text(view->tiling, view->show, value, &label);
        }
        put_centered(box, label.text, color);
    }
}

// In text, what is cut away or outside looks like a hole.
static void fill_outside(const Board *board, Strip *strip) {
    uint64_t *const rows[] = {strip->above, strip->ids, strip->below, strip->values};
    static const int64_t downs[COUNT_OF(rows)] = {-1, 0, 1, 0};
    const Cell start = {strip->window.top, strip->window.left};
    for (size_t row = 0; row < COUNT_OF(rows); row++)
        for (ptrdiff_t i = -1; i <= (ptrdiff_t)strip->window.cols; i++)
            if (rows[row][i] == VALUE_OUTSIDE &&
                window_holds(board_window(board), cell_moved(start, downs[row], i)))
                rows[row][i] = VALUE_HOLE;
}

static void put_edge_and_cell(Box *box, ptrdiff_t i, size_t line) {
    const Strip *strip = &box->strip;
    put_left_edge(box, i, line);
    if (line == 0)
        put_edge(box, box->art->across, box->cell_columns, strip->above[i] != strip->ids[i],
                 strip->values[i]);
    else
        put_inside(box, i, line == (box->cell_lines + 1) / 2);
}

static void make_stamp(Box *box, ptrdiff_t i, size_t line, Stamp *stamp) {
    Sink *const output = box->sink;
    box->sink = &box->scratch;
    box->scratch.used = 0;
    put_edge_and_cell(box, i, line);
    box->sink = output;
    stamp->length = (uint8_t)box->scratch.used;
    memcpy(stamp->bytes, box->scratch.buffer, stamp->length);
}

// With no colors and no values, a cell has only a few looks. Each is drawn once, and then copied.
static void stamp_cells(Box *box, size_t line) {
    const Strip strip = box->strip; // a copy, which the stores cannot change
    const ptrdiff_t count = (ptrdiff_t)strip.window.cols;
    for (ptrdiff_t i = 0; i < count;) {
        char *out = sink_reserve(box->sink);
        const char *const full = out + SINK_RESERVE_MAX - sizeof(Stamp);
        for (; i < count && out < full; i++) {
            const uint64_t kind =
                strip.values[i] < VALUE_SPECIAL ? 0 : strip.values[i] - VALUE_SPECIAL + 1;
            Stamp *stamp = &box->stamps[line][kind][arms_at(&strip, i)];
            if (stamp->length == 0)
                make_stamp(box, i, line, stamp);
            memcpy(out, stamp, sizeof *stamp);
            out += stamp->length;
        }
        sink_commit(box->sink, out);
    }
}

static void put_line(Box *box, uint64_t row, size_t line) {
    const Tiling *tiling = box->view->tiling;
    const Window cells = {row, box->view->window.left, 1, box->view->window.cols};
    const bool is_plain = !box->page->colored && !box->page->conventions->show_is_given;
    const bool has_row = line > 0 && cells.cols <= STRIP_CELLS_MAX; // from the line before
    Strip *strip = &box->strip;
    for (Cell at = {row, cells.left};
         sink_ok(box->sink) && strip_next(cells, &at, &strip->window);) {
        if (!has_row) {
            strip_read_values(strip, tiling, strip->window, ATTRIBUTE_COLOR);
            strip_read_ids(strip, tiling);
        }
        if (board_is_irregular(&tiling->board))
            fill_outside(&tiling->board, strip);
        const ptrdiff_t count = (ptrdiff_t)strip->window.cols;
        if (is_plain)
            stamp_cells(box, line);
        for (ptrdiff_t i = 0; !is_plain && i < count; i++)
            put_edge_and_cell(box, i, line);
        if (at.col == window_right(cells))
            put_left_edge(box, count, line);
    }
    put(box, "\n", 1, PLAIN_COLORS);
}

static void put_board(Box *box, const View *view) {
    box->view = view;
    const uint64_t lines = lines_of(box);
    const size_t pitch = box->cell_lines + 1;
    for (uint64_t line = 0; line < lines && sink_reached(box->sink, line, lines); line++)
        put_line(box, view->window.top + line / pitch, (size_t)(line % pitch));
}

static bool put_frame(void *context, const Frame *frame) {
    Box *box = context;
    const uint32_t ms = box->page->view.frame_ms;
    if (frame->step > 0) {
        nanosleep(&(struct timespec){ms / 1000, (long)(ms % 1000) * 1000000}, NULL);
        sink_printf(box->sink, "\r\033[%" PRIu64 "A", lines_of(box));
    }
    put_board(box, &frame->view);
    sink_flush(box->sink);
    return sink_ok(box->sink);
}

static void write_box(const Page *page, Sink *sink) {
    Box box = measure(page);
    box.sink = sink;
    box.strip = strip_new(page->view.window.cols);
    sink_open(&box.scratch, SINK_IN_MEMORY);
    write_heading(page, sink);
    if (page->view.frame_ms > 0) {
        cleanup_guard_terminal(sink->fd);
        each_frame(&page->view, put_frame, &box);
        cleanup_guard_terminal(-1);
    } else {
        put_board(&box, &page->view);
    }
    sink_release(&box.scratch);
    strip_release(&box.strip);
}

// The cursor cannot move back over lines that have wrapped or scrolled away.
static bool accepts_box(const Page *page, Error *error) {
    if (page->view.frame_ms == 0)
        return cells_within_limit(page, LOG2_TEXT_CELLS_MAX, 0, error);
    struct winsize terminal = {0};
    if (!page->to_standard_output || ioctl(STDOUT_FILENO, TIOCGWINSZ, &terminal) != 0)
        return FAIL(error, "--animate redraws text in a terminal, and the output is not one; "
                           "animate gif or svg instead");
    const Box box = measure(page);
    const uint64_t columns = page->view.window.cols * (box.cell_columns + 1) + 1;
    const uint64_t lines = lines_of(&box) + 1;
    const bool size_known = terminal.ws_row > 0 && terminal.ws_col > 0;
    if (size_known && (columns > terminal.ws_col || lines > terminal.ws_row))
        return FAIL(error,
                    "--animate needs a terminal of %" PRIu64 " columns and %" PRIu64
                    " lines, and this one has %d and %d; enlarge it, or pick a window with --rows "
                    "and --cols",
                    columns, lines, terminal.ws_col, terminal.ws_row);
    return true;
}

const Format format_box = {
    .name = "box",
    .features = HAS_VALUES | HAS_HEADING | IS_TEXT | HAS_COLOR | HAS_ANIMATION,
    .between_boards = "\n",
    .accepts = accepts_box,
    .page = write_box,
};

const Format format_ascii = {
    .name = "ascii",
    .features = HAS_VALUES | HAS_HEADING | IS_TEXT | HAS_COLOR | HAS_ANIMATION,
    .between_boards = "\n",
    .accepts = accepts_box,
    .page = write_box,
};
