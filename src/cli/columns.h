// Tables of records that have more columns than fields:
//     Student,k,row,col,Remarks
//     "Lee, A.",3,2,6,late
#ifndef CLI_COLUMNS_H
#define CLI_COLUMNS_H

#include "tiling/fields.h"

typedef struct {
    char delimiter;
    size_t total, count;       // columns, and fields among them
    size_t places[FIELDS_MAX]; // of the fields, from the left
    bool only_unnamed;         // every other column has an empty name
    bool in_quotes;            // a remark runs on from the line before
} Columns;

// Fails if `line` names no field, or one twice.
bool columns_from_header(Slice line, Columns *columns, Fields *header);

// Copies the fields of `line` to `out`, which has room for the line and FIELDS_MAX + 1 more.
Slice columns_pick(Columns *columns, Slice line, char *out);

#endif
