// Boards listed on standard input, read one at a time in constant memory.
#ifndef CLI_RECORDS_H
#define CLI_RECORDS_H

#include "cli/columns.h"
#include "util/lines.h"
#include "util/split.h"

enum { RECORD_LINE_MAX = 4096 };

typedef struct {
    // Set by the caller, along with the descriptor and hook of `lines`.
    LineReader lines;
    Fields fields;
    Coordinates coordinates;
    bool fields_are_fixed; // by --fields: a header may reorder them, but not change them
    bool hole_is_random;
    bool interactive;

    Separators separators;
    Columns columns;
    char picked[RECORD_LINE_MAX + FIELDS_MAX + 1];
    bool past_header;
    uint32_t title_lines; // waiting for the header that would excuse them
    Error title_error;

    bool has_count;
    uint64_t count, records;

    // The record so far, which may have begun on an earlier line.
    uint64_t first_line;
    size_t value_count;
    bool lacks_hole; // it is complete without one
    Slice values[FIELDS_MAX];
    char texts[FIELDS_MAX][RECORD_LINE_MAX + 1];
} RecordReader;

typedef enum {
    RECORD_READ,
    RECORD_END,
    RECORD_BAD,    // reading may go on, which is of use on a terminal
    RECORD_FAILED, // it may not
} RecordStatus;

void records_start(RecordReader *reader);

// Errors name their line.
RecordStatus records_next(RecordReader *reader, Board *board, Error *error);

// Makes the record just read a bad one, for the reason in `error`.
void records_reject_last(RecordReader *reader, Error *error);

#endif
