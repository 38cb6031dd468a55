// The numbers that name a board, as operands or as a record, and their order.
#ifndef CLI_FIELDS_H
#define CLI_FIELDS_H

#include "tiling/coordinates.h"
#include "util/error.h"
#include "util/text.h"

typedef enum { FIELD_K, FIELD_SIZE, FIELD_ROW, FIELD_COL, FIELD_Y, FIELD_X, FIELD_UNKNOWN } Field;

enum { FIELDS_MAX = 3 };

// The size once, and both coordinates of the hole or neither.
typedef struct {
    Field items[FIELDS_MAX];
    uint32_t count;
    bool counted; // the records follow their number
} Fields;

#define FIELDS_DEFAULT ((Fields){{FIELD_K, FIELD_ROW, FIELD_COL}, 3, false})

// In any letter case.
Field field_named(Slice name);

// Adds a field, unless the list has it already under any name.
bool fields_add(Fields *fields, Field field);
bool fields_are_complete(const Fields *fields);

// From a comma-separated list.
bool fields_parse(Fields *fields, Slice list, Error *error);

// FIELD_K or FIELD_SIZE.
Field fields_size(const Fields *fields);

void fields_drop_hole(Fields *fields);

// "K ROW COL", from the field at `start` on.
typedef struct {
    char text[24];
} FieldUsage;

FieldUsage fields_usage(const Fields *fields, size_t start);

// The board that `values` name, one for each field. Without a hole, it is in the first row and
// column.
bool fields_board(const Fields *fields, const Slice values[], Coordinates coordinates, Board *board,
                  Error *error);

// Whether `text` is a number of any kind, or a size such as 8x8.
bool looks_numeric(Slice text);

// The same, or a range such as 1-4.
bool looks_like_operand(Slice text);

#endif
