#include "cli/columns.h"

#include <string.h>

#include "util/split.h"

static Slice bare(Slice cell) {
    while (cell.length > 0 && strchr("\"' ", cell.start[0]) != NULL)
        cell = slice_from(cell, 1);
    while (cell.length > 0 && strchr("\"' ", cell.start[cell.length - 1]) != NULL)
        cell.length--;
    return cell;
}

bool columns_from_header(Slice line, Columns *columns, Fields *header) {
    *columns = (Columns){.delimiter = split_delimiter(line), .only_unnamed = true};
    *header = (Fields){0};
    for (Slice cell; split_cell(&line, columns->delimiter, &cell); columns->total++) {
        const Field field = field_named(bare(cell));
        if (field == FIELD_UNKNOWN)
            columns->only_unnamed = columns->only_unnamed && bare(cell).length == 0;
        else if (fields_add(header, field))
            columns->places[columns->count++] = columns->total;
        else
            return false;
    }
    return columns->count > 0;
}

static bool has_odd_quotes(Slice text) {
    bool odd = false;
    for (size_t i = 0; i < text.length; i++)
        odd ^= text.start[i] == '"';
    return odd;
}

Slice columns_pick(Columns *columns, Slice line, char *out) {
    char *end = out;
    if (columns->in_quotes) {
        columns->in_quotes = !has_odd_quotes(line);
    } else {
        Slice cell;
        for (size_t place = 0, next = 0; split_cell(&line, columns->delimiter, &cell); place++) {
            columns->in_quotes = slice_starts_with(cell, "\"") && has_odd_quotes(cell);
            if (next < columns->count && place == columns->places[next]) {
                end = slice_put(end, cell);
                next++;
                if (next < columns->count)
                    *end++ = ',';
            }
        }
    }
    *end = '\0';
    return (Slice){out, (size_t)(end - out)};
}
