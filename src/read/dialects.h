// The ways that programs write a row. Each turns lines into rows and judges nothing: a wrong
// reading does not verify, and is thrown away.
#ifndef READ_DIALECTS_H
#define READ_DIALECTS_H

#include "read/rows.h"

// A row is cut off here, which is far enough past the limit to be refused.
enum { ROW_CELLS_MAX = 3 * STORED_CELLS_MAX };

// 2 2 3 3    2,2,3,3    | 2 | 2 | 3 | 3 |    [ 2][ 2][ 3][ 3]
uint32_t read_fields(Rows *rows, uint32_t line, Slice text);

// Adds the same fields to the sheet, with no row round them.
void add_fields(Sheet *sheet, Slice text);

// "5,a","a""b"
uint32_t read_quoted(Rows *rows, uint32_t line, Slice text);
bool may_be_quoted(const Rows *rows, Slice text);

// {2, 2, 3, 3},    array([[1, 1], [0, 1]], dtype=int32)    and a list that wraps
uint32_t read_brackets(Rows *rows, uint32_t line, Slice text);
bool may_have_brackets(const Rows *rows, Slice text);

// AABB, or 1312141418 in fields of two
uint32_t read_widths(Rows *rows, uint32_t line, Slice text);
bool may_touch(const Rows *rows, Slice text);

// +--+--+
// |##|  |
// +--+  +
// |     |
// +--+--+
uint32_t read_walls(Rows *rows, uint32_t line, Slice text);
bool may_be_wall(const Rows *rows, Slice text);

#endif
