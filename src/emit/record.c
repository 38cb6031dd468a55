// The record format: the board itself, as --fields lists it, for a test's input.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "emit/emit.h"
#include "util/memory.h"
#include "util/number.h"

// Records that follow their count have to wait for the end of the file.
typedef struct {
    uint64_t count;
    char *text;
    size_t length, capacity;
} Waiting;

static void *begin_records(Sink *sink) {
    (void)sink;
    return allocate(1, sizeof(Waiting));
}

static void write_record(void *document, const Page *page, Sink *sink) {
    Waiting *waiting = document;
    const TextStyle *style = page->text;
    char *const start = sink_reserve(sink);
    char *end = page->heading != NULL ? stpcpy(stpcpy(start, page->heading), "\n") : start;
    end = fields_put(&style->fields, &page->view.tiling->board, page->view.coordinates,
                     style->separator != NULL ? style->separator : " ", end);
    *end++ = '\n';
    if (!style->fields.counted) {
        sink_commit(sink, end);
        return;
    }
    waiting->text =
        grow(waiting->text, &waiting->capacity, waiting->length + (size_t)(end - start), 1);
    memcpy(waiting->text + waiting->length, start, (size_t)(end - start));
    waiting->length += (size_t)(end - start);
    waiting->count++;
}

static void end_records(void *document, Sink *sink) {
    Waiting *waiting = document;
    if (waiting->count > 0) {
        sink_printf(sink, "%" PRIu64 "\n", waiting->count);
        sink_write(sink, waiting->text, waiting->length);
    }
    free(waiting->text);
    free(waiting);
}

static bool accepts_record(const Page *page, Error *error) {
    return fields_can_name(&page->text->fields, &page->view.tiling->board, error);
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
