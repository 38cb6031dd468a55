// A verdict as people and gradebooks want it.
#include "report/report.h"
#include "util/quote.h"

static const char *const outcomes[] = {
    [OUTCOME_OK] = "ok", [OUTCOME_WRONG] = "wrong", [OUTCOME_ERROR] = "error"};

// Scripts rely on these.
static const char *const troubles[TROUBLES] = {
    [TROUBLE_TOO_LARGE] = "too-large",     [TROUBLE_UNREADABLE] = "unreadable",
    [TROUBLE_NOT_TEXT] = "not-text",       [TROUBLE_NO_MEMORY] = "out-of-memory",
    [TROUBLE_NEEDS_BOARD] = "needs-board", [TROUBLE_NO_LOCALE] = "no-locale",
    [TROUBLE_ILLEGIBLE] = "illegible"};

static Phrase summary_of(const Verdict *verdict, const Finding *finding) {
    const Board board = finding_board(finding);
    return summarize(&board, finding->tile_count, verdict->sheet.conventions->coordinates);
}

static void put_lines(uint32_t first, uint32_t last, Sink *sink) {
    if (first < last)
        sink_printf(sink, "lines %" PRIu32 "-%" PRIu32, first + 1, last + 1);
    else
        sink_printf(sink, "line %" PRIu32, first + 1);
}

static void put_ok_lines(const Report *report, Sink *sink) {
    const Verdict *verdict = report->verdict;
    Solver solver = solver_new(report->order, verdict->sheet.conventions->coordinates);
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Finding *finding = &verdict->findings.items[i];
        if (finding->role != ROLE_BOARD)
            continue;
        Message remarks = {""};
        remark_on_tiling(report, &solver, finding, &remarks);
        sink_printf(sink, "%s: ok: %s, on ", report->file, summary_of(verdict, finding).text);
        put_lines(finding->grid.first_line, finding->grid.last_line, sink);
        sink_printf(sink, "%s\n", remarks.text);
    }
    solver_release(&solver);
}

// A board of the wrong size or with the wrong hole is no help to the author.
static void put_last_sound_tiling(const Verdict *verdict, const char *file, Sink *sink) {
    const Board *wanted = verdict->sheet.question->boards;
    bool is_last = true;
    for (size_t end = verdict->findings.count; end > 0; end--) {
        const Finding *finding = &verdict->findings.items[end - 1];
        if (finding->role != ROLE_BOARD)
            continue;
        if (wanted != NULL ? answers_board(finding, wanted) : is_tiling(finding)) {
            sink_printf(sink, "%s: the board on ", file);
            put_lines(finding->grid.first_line, finding->grid.last_line, sink);
            sink_printf(
                sink,
                " is a sound tiling, but every board must be; --last judges only the last%s\n",
                is_last ? "" : ", which is another");
            return;
        }
        is_last = false;
    }
}

static size_t listed_faults(const Verdict *verdict) {
    return verdict->outcome == OUTCOME_WRONG ? (size_t)min_u64(verdict->faults.count, FAULTS_LISTED)
                                             : 0;
}

static size_t count_boards(const Verdict *verdict) {
    size_t boards = 0;
    for (size_t i = 0; verdict->outcome != OUTCOME_ERROR && i < verdict->findings.count; i++)
        if (verdict->findings.items[i].role == ROLE_BOARD)
            boards++;
    return boards;
}

// Whether another listed fault, from `first` up to `end`, has the same slip as the one at `index`.
static bool shares_slip(const Report *report, size_t index, size_t first, size_t end) {
    for (size_t i = first; report->slips[index] != SLIP_UNKNOWN && i < end; i++)
        if (report->slips[i] == report->slips[index])
            return true;
    return false;
}

// Advice is given once, so the first fault with a slip stands for the others.
static Message listed_message(const Report *report, size_t index) {
    const Verdict *verdict = report->verdict;
    Message message =
        fault_message(&verdict->sheet.tokens, &verdict->faults.listed[index], report->slips[index],
                      shares_slip(report, index, index + 1, listed_faults(verdict)));
    if (index == 0 && report->unfound != NULL)
        message_prefix(&message, "no %" PRIu64 "x%" PRIu64 " grid was found; ",
                       report->unfound->rows, report->unfound->cols);
    return message;
}

void report_text(const Report *report, Sink *sink) {
    const Verdict *verdict = report->verdict;
    const char *file = report->file;
    const Faults *faults = &verdict->faults;
    if (verdict->outcome == OUTCOME_OK)
        put_ok_lines(report, sink);
    if (verdict->outcome == OUTCOME_OK && count_boards(verdict) == 0)
        sink_printf(sink, "%s: ok: no tiling exists, and the output says so\n", file);
    if (verdict->outcome != OUTCOME_WRONG)
        return;
    for (size_t i = 0; i < report->lead_count; i++)
        sink_printf(sink, "%s:%" PRIu32 ": %s\n", file, report->leads[i].line + 1,
                    report->leads[i].message.text);
    if (report->has_other_convention) {
        sink_printf(sink, "%s: not a tiling under the options that were given\n", file);
        return;
    }
    size_t shown = 0;
    for (size_t i = 0; i < listed_faults(verdict); i++) {
        if (shares_slip(report, i, 0, i))
            continue;
        sink_printf(sink, "%s:%" PRIu32 ": %s\n", file, faults->listed[i].line + 1,
                    listed_message(report, i).text);
        shown++;
    }
    if (!verdict->sheet.question->answers_each)
        put_last_sound_tiling(verdict, file, sink);
    sink_printf(sink, "%s: not a tiling: %" PRIu64 " fault%s", file, faults->count,
                plural(faults->count));
    if (shown < faults->count)
        sink_printf(sink, shown == FAULTS_LISTED ? ", the first %zu listed" : ", %zu listed",
                    shown);
    sink_text(sink, "\n");
}

static void put_passed_over(const char *file, uint32_t first, uint32_t last, const char *why,
                            Sink *sink) {
    sink_printf(sink, "%s: ", file);
    put_lines(first, last, sink);
    sink_printf(sink, " passed over: %s\n", why);
}

static void put_prose(const Sheet *sheet, const char *file, uint32_t first, uint32_t end,
                      Sink *sink) {
    while (first < end && slice_is_blank(sheet_line(sheet, first)))
        first++;
    while (first < end && slice_is_blank(sheet_line(sheet, end - 1)))
        end--;
    if (first < end)
        put_passed_over(file, first, end - 1, "prose, a header or a rule, with no rows of a board",
                        sink);
}

void report_reading(const Report *report, Sink *sink) {
    const Verdict *verdict = report->verdict;
    const char *file = report->file;
    static const char *const reasons[] = {
        [ROLE_STAGE] = "a stage of the tiling that follows",
        [ROLE_ECHO] = "a size or a hole, as in the input",
        [ROLE_TABLE] = "a table or a log, with neither the size nor the look of a board",
        [ROLE_LOG] = "lines of a log, which tile by chance",
        [ROLE_EARLIER] = "not the last board"};
    uint32_t line = 0;
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Finding *finding = &verdict->findings.items[i];
        put_prose(&verdict->sheet, file, line, finding->grid.first_line, sink);
        if (finding->role == ROLE_BOARD)
            sink_printf(sink, "%s\n", summary_of(verdict, finding).text);
        else
            put_passed_over(file, finding->grid.first_line, finding->grid.last_line,
                            reasons[finding->role], sink);
        line = finding->grid.last_line + 1;
    }
    put_prose(&verdict->sheet, file, line, verdict->sheet.line_count, sink);
}

// The first message, or the error.
static Message reason_of(const Report *report) {
    const Verdict *verdict = report->verdict;
    Message reason = {""};
    if (verdict->outcome == OUTCOME_WRONG)
        return report->lead_count > 0 ? report->leads[0].message : listed_message(report, 0);
    if (verdict->outcome == OUTCOME_ERROR)
        text_escape(reason.text, sizeof reason.text, slice_of(verdict->error.text));
    return reason;
}

static uint64_t fault_count(const Verdict *verdict) {
    return verdict->outcome == OUTCOME_WRONG ? verdict->faults.count : 0;
}

void report_header(const char *separator, Sink *sink) {
    sink_printf(sink, "file%sverdict%sfaults%sreason\n", separator, separator, separator);
}

void report_row(const Report *report, const char *separator, Sink *sink) {
    const Verdict *verdict = report->verdict;
    sink_commit(sink, put_csv_field(report->file, separator, sink_reserve(sink)));
    sink_printf(sink, "%s%s%s%" PRIu64 "%s", separator, outcomes[verdict->outcome], separator,
                fault_count(verdict), separator);
    sink_commit(sink, put_csv_field(reason_of(report).text, separator, sink_reserve(sink)));
    sink_text(sink, "\n");
}

static void put_member(const char *before, const char *text, Sink *sink) {
    sink_text(sink, before);
    sink_commit(sink, put_json_string(text, sink_reserve(sink)));
}

// Every listed fault has one, and advice follows the last that it explains.
static void put_detail(const Report *report, size_t index, Sink *sink) {
    const Verdict *verdict = report->verdict;
    const Fault *fault = &verdict->faults.listed[index];
    const Slip slip = shares_slip(report, index, index + 1, listed_faults(verdict))
                          ? SLIP_UNKNOWN
                          : report->slips[index];
    sink_printf(sink, "{\"kind\":\"%s\",\"line\":%" PRIu32, fault_kind_name(fault->kind),
                fault->line + 1);
    if (fault->has_cell)
        sink_printf(sink, ",\"row\":%" PRId64 ",\"col\":%" PRId64, (int64_t)fault->cell.row,
                    (int64_t)fault->cell.col);
    else if (fault->kind == FAULT_RAGGED_ROW)
        sink_printf(sink, ",\"row\":%" PRIu64 ",\"col\":null", fault->cell.row);
    else
        sink_text(sink, ",\"row\":null,\"col\":null");
    put_member(",\"message\":", fault_message(&verdict->sheet.tokens, fault, slip, false).text,
               sink);
    sink_text(sink, "}");
}

// The label on a tile's worth of uncovered cells, or NO_FILLER.
static Token find_filler(const Verdict *verdict) {
    for (size_t i = 0; i < listed_faults(verdict); i++) {
        const Fault *fault = &verdict->faults.listed[i];
        if (fault->kind == FAULT_EMPTY_BOARD ||
            (leaves_cells_bare(fault) && fault->found >= TILE_CELLS))
            return fault->label;
    }
    return NO_FILLER;
}

void report_json(const Report *report, Sink *sink) {
    const Verdict *verdict = report->verdict;
    put_member("{\"file\":", report->file, sink);
    sink_printf(sink, ",\"verdict\":\"%s\",\"faults\":%" PRIu64, outcomes[verdict->outcome],
                fault_count(verdict));
    put_member(",\"reason\":", reason_of(report).text, sink);
    if (verdict->outcome == OUTCOME_ERROR)
        put_member(",\"kind\":", troubles[verdict->trouble], sink);
    if (report->has_other_convention)
        put_member(",\"options\":", report->options.text, sink);
    if (verdict->outcome == OUTCOME_WRONG && find_filler(verdict) != NO_FILLER)
        put_member(",\"filler\":", token_label(&verdict->sheet.tokens, find_filler(verdict)).text,
                   sink);
    sink_printf(sink, ",\"boards\":%zu,\"details\":[", count_boards(verdict));
    for (size_t i = 0; i < listed_faults(verdict); i++) {
        sink_text(sink, i > 0 ? "," : "");
        put_detail(report, i, sink);
    }
    sink_text(sink, "]}\n");
}
