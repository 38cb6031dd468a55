// The boards of a run, and the files that list them.
#ifndef CLI_BOARDS_H
#define CLI_BOARDS_H

#include "cli/request.h"
#include "util/split.h"

// table.c: records as spreadsheets save them.

// A table of records may have more columns than fields:
//     Group,k,row,col,Remarks
//     "Monday, B",3,2,6,late
typedef struct {
    char delimiter;
    size_t total, count;       // columns, and fields among them
    size_t places[FIELDS_MAX]; // of the fields, from the left
    bool only_unnamed;         // every other column has an empty name
} Columns;

enum { RECORD_LINE_MAX = 4096, ROW_BYTES_MAX = 1 << 20 };

// It ends in a NUL, which is not counted.
typedef LIST(char) RowText;

// Fails if `row` names no field, or one twice.
bool columns_from_header(Slice row, Columns *columns, Fields *header);

// "k,row,col" for "k,hole_row,Hole col". It is kept in `out`.
Slice without_hole_prefixes(Slice header, RowText *out);

typedef struct {
    Slice fields;     // with commas between them
    size_t cells;     // that the row has, as far as the last field
    bool passes_hash; // one of those that is no field holds a '#'
    bool says_total;  // or is a word such as "Total"
} Picked;

// The fields are kept in `out`.
Picked columns_pick(const Columns *columns, Slice row, RowText *out);

// If `*row`, the line just read, ends inside a quoted cell, reads on to the end of the row, and
// keeps all of it in `joined`. Before a header, `columns` is all zeros.
bool join_quoted_lines(LineReader *lines, const Columns *columns, Slice *row, RowText *joined,
                       Error *error);

// records.c: boards listed on a stream, read one at a time in constant memory.

typedef struct {
    // Set by the caller, along with the descriptor and hook of `lines`.
    LineReader lines;
    Fields fields;
    Coordinates coordinates;
    bool fields_are_fixed; // by --fields: a header may reorder them, but not change them
    bool hole_is_random;
    bool interactive;
    bool is_quiet; // standard error is a judge's, and takes no remark

    Separators separators;
    Columns columns;
    RowText joined, picked;
    uint64_t row_line;  // where the row in hand starts
    uint64_t table_sum; // of the fields in the rows above it
    bool has_header, past_header;
    uint32_t title_lines; // waiting for the header that would excuse them
    Error title_error;

    bool has_count;
    uint64_t count, records;
    bool has_had_column; // a record with one number to a line

    // The record so far, which may have begun on an earlier line.
    uint64_t first_line;
    size_t value_count;
    bool is_column;  // each of its lines has one number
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
void records_release(RecordReader *reader);

// Errors name their line.
RecordStatus records_next(RecordReader *reader, Board *board, Error *error);

// Makes the record just read a bad one, for the reason in `error`.
void records_reject_last(RecordReader *reader, Error *error);

// region_file.c: files of regions:
//     ..#.
//     ....
//      ..

enum { REGION_CELLS_MAX = 1 << 16 }; // to cover, without --force

typedef struct {
    Board board;
    Region *region; // the board's
    uint64_t line;
} RegionEntry;

typedef LIST(RegionEntry) RegionFile;

// Reads all of it, so that a bad file is refused before any work. Release it even if this fails.
bool region_file_read(RegionFile *file, int fd, bool forced, Error *error);
void region_file_release(RegionFile *file);

// boards.c: the board that the operands name, the records of a stream, or regions.

typedef enum {
    BOARD_DONE,
    BOARD_REFUSED, // nothing was opened or written for it
    OUTPUT_FAILED,
} BoardStatus;

// How a board was named.
typedef struct {
    uint64_t line; // where it stands in its file, or 0
    bool names_hole;
    bool is_under_header;
} Mention;

typedef struct {
    BoardStatus (*take)(void *context, const Board *board, Mention mention, Error *error);
    // Called before waiting for input. `typed` is whether a person is typing it. Optional.
    bool (*pause)(void *context, bool typed, Error *error);
    // Whether the output can hold no further board, so that nobody should type one. Optional.
    bool (*is_full)(void *context);
    void *context;
} BoardTaker;

// Boards refer to `regions`, which starts as all zeros and is the caller's to release.
bool each_board(const Request *request, RegionFile *regions, BoardTaker taker, Error *error);

#endif
