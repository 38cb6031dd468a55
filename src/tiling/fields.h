// The numbers that name a board, as operands or as a record, and their order.
#ifndef TILING_FIELDS_H
#define TILING_FIELDS_H

#include "tiling/coordinates.h"
#include "util/error.h"
#include "util/text.h"

typedef enum {
    FIELD_K,
    FIELD_SIZE,
    FIELD_ROWS,
    FIELD_COLS,
    FIELD_ROW,
    FIELD_COL,
    FIELD_Y,
    FIELD_X,
    FIELD_UNKNOWN
} Field;

enum { FIELDS_MAX = 4 };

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

// Whether two lists give the same facts, in whatever order.
bool fields_agree(const Fields *a, const Fields *b);

bool fields_have(const Fields *fields, Field field);
bool fields_name_hole(const Fields *fields);
// "rows,cols" alone, as where a judge asks whether all of a 4x7 board can be covered.
bool fields_mean_whole_rectangle(const Fields *fields);
void fields_drop_hole(Fields *fields);

// "K ROW COL", from the field at `start` on.
typedef struct {
    char text[32];
} FieldUsage;

FieldUsage fields_usage(const Fields *fields, size_t start);

// The board that `values` name, one for each field. If they name no hole, a board with a cell
// over has it in the first row and column.
bool fields_board(const Fields *fields, const Slice values[], Coordinates coordinates, Board *board,
                  Error *error);

// Fails if the fields cannot name this board so that it reads back.
bool fields_can_name(const Fields *fields, const Board *board, Error *error);

// Writes the values of the fields, and returns their end.
char *fields_put(const Fields *fields, const Board *board, Coordinates coordinates,
                 const char *separator, char *out);

// For someone who may have given `side` for K: "K is the exponent; for 8x8, write 8x8 or 3".
void append_exponent_hint(Error *message, uint64_t side);

// Whether `text` is a number of any kind, or a size such as 8x8.
bool looks_numeric(Slice text);

bool looks_like_dimensions(Slice text);

// A number, a size, or a range such as 1-4.
bool looks_like_operand(Slice text);

#endif
