#include "harness.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cli/plan.h"
#include "report/report.h"

enum { CELLS_MAX = 1024, PIXELS_MAX = 1 << 16 };

int feed(const uint8_t *data, size_t size) {
    text_init();
    const int fd = memfd_create("input", 0);
    if (fd < 0 || pwrite(fd, data, size, 0) != (ssize_t)size)
        abort();
    return fd;
}

size_t format_count(void) {
    size_t count = 1;
    while (formats[count] != NULL)
        count++;
    return count;
}

void emit(const Request *request, const Tiling *tiling) {
    Plan plan;
    Error error;
    // Merely counting the elements of a large picture is too slow under the sanitizers.
    const bool is_large_picture = format_has(request->format, IS_PICTURE) &&
                                  tiling->tile_count > CELLS_MAX && !request->rows.has_last;
    if (is_large_picture || (format_has(request->format, SHOWS_CALLS) && tiling->calls == NULL) ||
        !plan_board(&plan, request, tiling, request->conventions.show, 1, &error))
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
    plan.page.document = format->begin != NULL ? format->begin(&sink) : NULL;
    format->page(page, &sink);
    if (page->document != NULL)
        format->end(page->document, &sink);
    if (!sink_ok(&sink))
        abort();
    close(sink.fd);
    sink_release(&sink);
}

// In a tiling, each tile has two inner edges and the hole has none.
static bool has_the_edges_of_a_tiling(const Sheet *sheet, const Grid *grid) {
    const Token *labels = grid_labels(sheet, grid);
    const uint32_t cells = grid_cells(grid);
    uint32_t inner_edges = 0;
    for (uint32_t i = 0; i < cells; i++) {
        const Cell cell = grid_cell(grid, i);
        inner_edges += (cell.col > 0 && labels[i] == labels[i - 1]) +
                       (cell.row > 0 && labels[i] == labels[i - grid->cols]);
    }
    return cells % 3 != 2 && inner_edges == cells / 3 * 2;
}

static void report_and_emit(Verdict *verdict, const Request *request) {
    Sink sink;
    Report report = {verdict, "-", .order = ORDER_TEXTBOOK};
    // The search for other options takes fifty times as long as the rest, so few inputs get it.
    if (verdict->sheet.transcript->length % 16 == 0)
        report_explain(&report);
    sink_open(&sink, SINK_IN_MEMORY);
    report_text(&report, &sink);
    report_reading(&report, &sink);
    report_json(&report, &sink);
    sink_release(&sink);
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Finding *finding = &verdict->findings.items[i];
        if (finding->role != ROLE_BOARD)
            continue;
        if (verdict->outcome == OUTCOME_OK &&
            !has_the_edges_of_a_tiling(&verdict->sheet, &finding->grid))
            abort();
        Import import;
        const Tiling tiling = import_tiling(&import, verdict, finding);
        emit(request, &tiling);
        import_release(&import);
    }
}

Question several_boards(const Format *format, size_t choice) {
    static const Board boards[] = {
        {.rows = 2, .cols = 2, .has_hole = true},
        {.rows = 2, .cols = 3},
        {.rows = 8, .cols = 8, .has_hole = true, .hole = {4, 2}},
        {.rows = 2, .cols = 2, .has_hole = true, .hole = {UINT64_MAX, UINT64_MAX}},
        {.rows = 4, .cols = 4, .has_hole = true, .hole = {UINT64_MAX, UINT64_MAX}},
        {.rows = 4, .cols = 4, .cut_away = {0, 2, 2, 2}}};
    static const bool has_no_tiling[COUNT_OF(boards)] = {false};
    return (Question){.conventions.fields = FIELDS_DEFAULT,
                      .format = format,
                      .boards = boards + choice % 4,
                      .has_no_tiling = has_no_tiling,
                      .board_count = 3,
                      .answers_each = true};
}

void fuzz_checker(Question question, const uint8_t *data, size_t size) {
    if (size == 0)
        return;
    Request request = {.mode = MODE_READ,
                       .format = formats[data[0] % format_count()],
                       .output = "-",
                       .stage = STAGE_FINISHED,
                       .conventions = {.fields = FIELDS_DEFAULT, .show_is_given = true},
                       .color = data[0] & 16 ? COLOR_ALWAYS : COLOR_NEVER,
                       .style = style_default()};
    request.style.labels = data[0] & 32;
    request.style.scale = 24;
    question.conventions.coordinates = (Coordinates){1, data[0] & 64};
    question.conventions.show = data[0] & 128 ? ATTRIBUTE_COLOR : ATTRIBUTE_ID;
    question.conventions.first = 1;
    const int fd = feed(data + 1, size - 1);
    Verdict verdict;
    Transcript transcript;
    verdict_read(&verdict, &question, fd, &transcript);
    if (verdict.outcome != OUTCOME_ERROR)
        report_and_emit(&verdict, &request);
    verdict_release(&verdict);
    transcript_release(&transcript);
    close(fd);
}
