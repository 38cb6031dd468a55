#include "harness.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "check/foreign.h"
#include "cli/plan.h"

enum { CELLS_MAX = 1024, PIXELS_MAX = 1 << 16 };

int feed(const uint8_t *data, size_t size) {
    text_init();
    const int fd = memfd_create("input", 0);
    if (fd < 0 || pwrite(fd, data, size, 0) != (ssize_t)size)
        abort();
    return fd;
}

void emit(const Request *request, const Tiling *tiling) {
    Plan plan;
    Error error;
    if (!plan_board(&plan, request, tiling, request->show, 1, &error))
        return;
    const Page *page = &plan.page;
    const uint64_t cells = multiply_capped(page->view.window.rows, page->view.window.cols);
    const uint64_t frames = page->view.frame_ms > 0 ? cells : 1;
    if (cells > CELLS_MAX || (page->view.frame_ms > 0 && page->picture == NULL) ||
        (format_has(request->format, IS_BINARY) &&
         page->picture->width * page->picture->height * frames > PIXELS_MAX))
        return;
    Sink sink;
    sink_open(&sink, open("/dev/null", O_WRONLY));
    plan.page.colored = request->color == COLOR_ALWAYS;
    const Format *format = request->format;
    void *document = format->begin != NULL ? format->begin(&sink) : NULL;
    format->page(document, page, &sink);
    if (document != NULL)
        format->end(document, &sink);
    if (!sink_ok(&sink))
        abort();
    close(sink.fd);
    sink_release(&sink);
}

typedef struct {
    Request request;
    Report report;
} Trial;

// In a tiling, each tile has two inner edges and the hole has none.
static bool has_the_edges_of_a_tiling(const Layout *layout) {
    const uint32_t cells = layout->rows * layout->cols;
    uint32_t inner_edges = 0;
    for (uint32_t i = 0; i < cells; i++) {
        const Cell cell = layout_cell(layout, i);
        inner_edges += (cell.col > 0 && layout->labels[i] == layout->labels[i - 1]) +
                       (cell.row > 0 && layout->labels[i] == layout->labels[i - layout->cols]);
    }
    return cells % 3 == 1 && inner_edges == cells / 3 * 2;
}

static bool emit_layout(void *context, Layout *layout, Error *error) {
    (void)error;
    const Trial *trial = context;
    if (trial->report.count == 0 && !has_the_edges_of_a_tiling(layout))
        abort();
    Foreign foreign;
    const Tiling tiling = foreign_open(&foreign, layout);
    emit(&trial->request, &tiling);
    foreign_release(&foreign);
    return true;
}

void fuzz_checker(Checker checker, const Board *board, const uint8_t *data, size_t size) {
    if (size == 0)
        return;
    size_t format_count = 1;
    while (formats[format_count] != NULL)
        format_count++;
    const Format *format = formats[data[0] % format_count];
    Trial trial = {.request = {.mode = MODE_READ,
                               .format = format,
                               .output = "-",
                               .stage = STAGE_FINISHED,
                               .text = {.show_is_given = true},
                               .color = data[0] & 16 ? COLOR_ALWAYS : COLOR_NEVER,
                               .style = style_default()}};
    trial.request.style.labels = data[0] & 32;
    trial.request.style.scale = 24;
    const Rules rules = {
        .board = board, .coordinates = {1, data[0] & 64}, .numbers_may_repeat = data[0] & 128};
    const int fd = feed(data + 1, size - 1);
    Error error;
    checker(fd, &rules, &trial.report, emit_layout, &trial, &error);
    close(fd);
}
