// The first byte picks the conventions, and the rest is standard input.
#include <stdlib.h>
#include <unistd.h>

#include "cli/boards.h"
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Fields lists[] = {{{FIELD_K, FIELD_ROW, FIELD_COL}, 3, false},
                                   {{FIELD_X, FIELD_Y, FIELD_SIZE}, 3, true},
                                   {{FIELD_SIZE}, 1, false},
                                   {{FIELD_K}, 1, true}};
    if (size == 0)
        return 0;
    RecordReader reader = {.lines.fd = feed(data + 1, size - 1),
                           .fields = lists[data[0] % 4],
                           .coordinates = {data[0] >> 2 & 1, data[0] & 8},
                           .fields_are_fixed = data[0] & 16,
                           .interactive = data[0] & 32};
    records_start(&reader);
    for (RecordStatus status = RECORD_READ; status == RECORD_READ || status == RECORD_BAD;) {
        Board board = {0};
        Error error;
        status = records_next(&reader, &board, &error);
        if (status == RECORD_READ && (board.rows > side_of(K_MAX) || board.hole.row >= board.rows ||
                                      board.hole.col >= board.cols))
            abort();
    }
    close(reader.lines.fd);
    lines_release(&reader.lines);
    return 0;
}
