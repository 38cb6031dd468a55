// --check, which reports on a file, and --read, which hands it to an emitter.
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "check/check.h"
#include "check/compare.h"
#include "check/foreign.h"
#include "cli/commands.h"
#include "cli/plan.h"
#include "cli/writer.h"
#include "util/memory.h"

// A sound board. It is announced only once the whole file has passed, so that no "ok" is ever
// printed for a file that fails.
typedef struct {
    Summary summary;
    uint32_t first_line, last_line;
    Likeness likeness;
} Finding;

typedef struct {
    const Request *request;
    char name[PATH_MAX]; // of the file, printable
    Report report;
    bool visit_failed;

    Writer writer;
    struct stat input;

    Solver *solver;
    Finding *findings;
    size_t finding_count, finding_capacity;
} Inspection;

static Likeness likeness_of(const Inspection *inspection, const Layout *layout, Board board) {
    uint32_t k = 0;
    if (!board_exponent(&board, &k))
        return OTHER_LAYOUT;
    Tiling ours = solver_tiling(inspection->solver, board);
    ours.first = inspection->request->first;
    return compare_with(layout, &ours, inspection->request->show);
}

static bool note_board(void *context, Layout *layout, Error *error) {
    (void)error;
    Inspection *inspection = context;
    const Board board = layout_board(layout);
    const Summary summary = summarize(&board, layout->tile_count, inspection->request->coordinates);
    if (inspection->request->verbose)
        fprintf(stderr, "%s\n", summary.text);
    if (inspection->report.count > 0)
        return true;
    inspection->findings = grow(inspection->findings, &inspection->finding_capacity,
                                inspection->finding_count + 1, sizeof(Finding));
    inspection->findings[inspection->finding_count++] = (Finding){
        summary, layout->first_line, layout->last_line, likeness_of(inspection, layout, board)};
    return true;
}

static bool write_board(void *context, Layout *layout, Error *error) {
    Inspection *inspection = context;
    if (inspection->report.count > 0)
        inspection->writer.spared = &inspection->input;
    Foreign foreign;
    const Tiling tiling = foreign_open(&foreign, layout);
    // A grid that was read as colors has them for its labels.
    const Attribute show = layout->repeats_numbers ? ATTRIBUTE_ID : inspection->request->show;
    inspection->visit_failed =
        writer_put(&inspection->writer, &tiling, show, error) != BOARD_WRITTEN;
    foreign_release(&foreign);
    return !inspection->visit_failed;
}

static bool read_file(Inspection *inspection, LayoutVisitor visit, Error *error) {
    const Request *request = inspection->request;
    Board board = {0};
    if (request->operand_count > 0 && !(board_of_operands(request, &board, error) &&
                                        numbers_fit(request->first, board_tiles(&board), error)))
        return false;
    const Rules rules = {.board = request->operand_count > 0 ? &board : NULL,
                         .coordinates = request->coordinates,
                         .numbers_may_repeat = request->show == ATTRIBUTE_COLOR,
                         .first = request->first,
                         .hole_mark = request->text.hole_mark,
                         .heading = request->heading,
                         .separator = request->text.separator};

    const int fd = file_open_input(request->input);
    if (fd < 0 || fstat(fd, &inspection->input) != 0)
        return FAIL(error, "cannot read %.900s: %s", request->input, strerror(errno));
    const bool ok = (request->from_tiles ? check_tile_list : check_grids)(
        fd, &rules, &inspection->report, visit, inspection, error);
    close(fd);
    if (!ok && !inspection->visit_failed)
        error_prefix(error, "%.900s: ", request->input);
    return ok;
}

static void write_finding(const Inspection *inspection, const Finding *finding, Sink *sink) {
    static const char *const remarks[] = {
        [OTHER_LAYOUT] = "a different layout from tromino's",
        [OTHER_NUMBERING] = "the same layout as tromino's, with different numbering",
        [SAME_NUMBERING] = "the same layout and numbering as tromino's"};
    sink_printf(sink, "%s: ok: %s, on line", inspection->name, finding->summary.text);
    if (finding->first_line < finding->last_line)
        sink_printf(sink, "s %" PRIu32 "-%" PRIu32, finding->first_line, finding->last_line);
    else
        sink_printf(sink, " %" PRIu32, finding->first_line);
    sink_printf(sink, "; %s\n", remarks[finding->likeness]);
}

static bool check(Inspection *inspection, Error *error) {
    inspection->solver = solver_new(inspection->request->order);
    Output output;
    bool ok = read_file(inspection, note_board, error) && output_open(&output, "-", error);
    if (ok) {
        if (inspection->report.count > 0)
            report_write(&inspection->report, inspection->name, &output.sink);
        for (size_t i = 0; inspection->report.count == 0 && i < inspection->finding_count; i++)
            write_finding(inspection, &inspection->findings[i], &output.sink);
        ok = output_finish(&output, error);
    }
    free(inspection->findings);
    solver_free(inspection->solver);
    return ok;
}

static bool convert(Inspection *inspection, Error *error) {
    writer_start(&inspection->writer, inspection->request);
    const bool ok =
        writer_finish(&inspection->writer, read_file(inspection, write_board, error), error);
    if (inspection->report.count > 0) {
        Sink messages;
        sink_open(&messages, STDERR_FILENO);
        report_write(&inspection->report, inspection->name, &messages);
        sink_flush(&messages);
        sink_release(&messages);
    }
    return ok;
}

Status inspect_file(const Request *request, Error *error) {
    Inspection inspection = {.request = request};
    text_escape(inspection.name, sizeof inspection.name, slice_of(request->input));
    if (!(request->mode == MODE_CHECK ? check(&inspection, error) : convert(&inspection, error)))
        return STATUS_TROUBLE;
    return inspection.report.count > 0 ? STATUS_NOT_A_TILING : STATUS_OK;
}
