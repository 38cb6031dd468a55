// The grid format: aligned values, in color on a terminal.
#include "emit/emit.h"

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

static char *spell_padded(const CellSyntax *syntax, const Label *label, char *out) {
    Slice text = label->length > 0 ? label_slice(label) : slice_of(".");
    const size_t columns = text_columns(text);
    const size_t padding = syntax->width > columns ? syntax->width - columns : 0;
    if (syntax->left_aligned)
        return (char *)memset(slice_put(out, text), ' ', padding) + padding;
    const bool with_zeros = syntax->zero_padded && number_is_integer(text);
    if (with_zeros && text.start[0] == '-') {
        *out++ = '-';
        text = slice_from(text, 1);
    }
    memset(out, with_zeros ? '0' : ' ', padding);
    memcpy(out + padding, text.start, text.length);
    return out + padding + text.length;
}

static void write_colored_strip(const View *view, const CellSyntax *syntax, Strip *strip,
                                uint64_t *current, Sink *sink) {
    const Window cells = strip->window;
    uint64_t *shown = strip->ids;
    tiling_read_span(view->tiling, view->show, (Cell){cells.top, cells.left}, (size_t)cells.cols,
                     shown);
    for (size_t i = 0; i < cells.cols; i++) {
        Label label;
        tiling_text(view->tiling, view->show, shown[i], &label);
        terminal_color(sink, current, strip->values[i]);
        sink_commit(sink, spell_padded(syntax, &label, sink_reserve(sink)));

        // Neighbors share a color only within a tile, where the separator is colored too.
        const bool is_last = cells.left + i + 1 == window_right(view->window);
        if (is_last || strip->values[i + 1] != strip->values[i])
            terminal_color(sink, current, PLAIN_COLORS);
        sink_text(sink, is_last ? "\n" : syntax->separator);
    }
}

static void write_colored(const View *view, const CellSyntax *syntax, Sink *sink) {
    const Window window = view->window;
    Strip strip = strip_new(window.cols);
    uint64_t current = PLAIN_COLORS;
    for (Cell at = {window.top, window.left};
         strip_next(window, &at, &strip.window) &&
         sink_reached(sink, at.row - window.top, window.rows);) {
        strip_read_values(&strip, view->tiling, strip.window, ATTRIBUTE_COLOR);
        write_colored_strip(view, syntax, &strip, &current, sink);
    }
    strip_release(&strip);
}

size_t widest_value(const Tiling *tiling, Attribute show) {
    Label hole = {0};
    if (board_has_marks(&tiling->board))
        tiling_text(tiling, show, VALUE_HOLE, &hole);
    return (size_t)max_u64(tiling_widest(tiling, show), text_columns(label_slice(&hole)));
}

static bool suits_grid(const Format *format, const Conventions *conventions, Stage stage,
                       Error *error) {
    (void)format;
    const bool is_partial =
        stage.depth != STAGE_FINISHED.depth || stage.steps != STAGE_FINISHED.steps;
    if (is_partial && conventions->hole_mark != NULL && strcmp(conventions->hole_mark, ".") == 0)
        return FAIL(
            error,
            "--hole-mark '.' is also how an uncovered cell looks; choose another, such as X");
    return words_lack_separator(conventions, grid_syntax(conventions).separator, false, error);
}

CellSyntax grid_syntax(const Conventions *conventions) {
    return (CellSyntax){.separator = given_or(conventions->separator, " "),
                        .width = conventions->width,
                        .zero_padded = conventions->zero_padded,
                        .left_aligned = conventions->left_aligned,
                        .spell = spell_padded};
}

static void write_grid(const Page *page, Sink *sink) {
    CellSyntax syntax = grid_syntax(page->conventions);
    if (!page->conventions->has_width)
        syntax.width = widest_value(page->view.tiling, page->view.show);
    write_heading(page, sink);
    if (page->colored)
        write_colored(&page->view, &syntax, sink);
    else
        write_cells(&page->view, &syntax, sink);
}

const Format format_grid = {
    .name = "grid",
    .extensions = {"txt", "out", "ans"},
    .features = HAS_PADDING | HAS_SEPARATOR | HAS_HOLE_MARK | HAS_VALUES | HAS_HEADING | IS_TEXT |
                HAS_COLOR,
    .between_boards = "\n",
    .accepts_conventions = suits_grid,
    .accepts = accepts_cells,
    .page = write_grid,
};
