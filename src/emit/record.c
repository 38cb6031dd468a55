// The record format: the board itself, as --fields lists it, for a test's input.
#include "emit/emit.h"

// Records that follow their count have to wait for the end of the file.
typedef struct {
    uint64_t count;
    Sink text;
} HeldRecords;

static void *begin_records(Sink *sink) {
    (void)sink;
    HeldRecords *held = allocate(1, sizeof *held);
    sink_open(&held->text, SINK_IN_MEMORY);
    return held;
}

static void write_record(const Page *page, Sink *sink) {
    HeldRecords *held = page->document;
    const Conventions *conventions = page->conventions;
    if (conventions->fields.counted) {
        sink = &held->text;
        held->count++;
    }
    write_heading(page, sink);
    sink_commit(sink,
                fields_put(&conventions->fields, &page->view.tiling->board, page->view.coordinates,
                           given_or(conventions->separator, " "), sink_reserve(sink)));
    sink_text(sink, "\n");
}

static void end_records(void *document, Sink *sink) {
    HeldRecords *held = document;
    if (held->count > 0)
        sink_printf(sink, "%" PRIu64 "\n", held->count);
    sink_write(sink, held->text.buffer, held->text.used);
    sink_release(&held->text);
    free(held);
}

static bool accepts_record(const Page *page, Error *error) {
    return fields_can_name(&page->conventions->fields, &page->view.tiling->board, error);
}

const Format format_record = {
    .name = "record",
    .extensions = {"in"},
    .features = HAS_SEPARATOR | HAS_HEADING | LACKS_TILES,
    .between_boards = "",
    .accepts = accepts_record,
    .begin = begin_records,
    .page = write_record,
    .end = end_records,
};
