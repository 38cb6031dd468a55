// Tables as spreadsheets save them: a header, columns that are no fields, and quoted cells.
#include "cli/boards.h"

static Slice bare(Slice cell) {
    while (cell.length > 0 && strchr("\"' ", cell.start[0]) != NULL)
        cell = slice_from(cell, 1);
    while (cell.length > 0 && strchr("\"' ", cell.start[cell.length - 1]) != NULL)
        cell.length--;
    return cell;
}

bool columns_from_header(Slice row, Columns *columns, Fields *header) {
    *columns = (Columns){.delimiter = split_delimiter(row), .only_unnamed = true};
    *header = (Fields){0};
    for (Slice cell; split_cell(&row, columns->delimiter, &cell); columns->total++) {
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

static void add_text(RowText *text, Slice part) {
    text->items = grow(text->items, &text->capacity, text->count + part.length + 1, 1);
    *slice_put(text->items + text->count, part) = '\0';
    text->count += part.length;
}

// The length of the "hole_" that `text` starts with, if a row's or a column's name follows; or 0.
static size_t hole_prefix_length(Slice text) {
    static const char *const names[] = {"row", "col", "column", NULL};
    const size_t length = strlen("hole_");
    if (text.length <= length || !slice_is((Slice){text.start, length - 1}, "hole") ||
        strchr(" _-", text.start[length - 1]) == NULL)
        return 0;
    Slice name = {text.start + length, 0};
    while (is_letter(name.start[name.length]))
        name.length++;
    return slice_find(name, names) >= 0 ? length : 0;
}

Slice without_hole_prefixes(Slice header, RowText *out) {
    out->count = 0;
    add_text(out, slice_of(""));
    for (size_t at = 0; at < header.length; at++) {
        if (at == 0 || !is_letter(header.start[at - 1]))
            at += hole_prefix_length(slice_from(header, at));
        add_text(out, (Slice){header.start + at, 1});
    }
    return (Slice){out->items, out->count};
}

Picked columns_pick(const Columns *columns, Slice row, RowText *out) {
    static const char *const total_words[] = {"total", "totals", "grand total", "sum", NULL};
    Picked picked = {0};
    out->count = 0;
    add_text(out, slice_of(""));
    size_t next = 0;
    for (Slice cell; next < columns->count && split_cell(&row, columns->delimiter, &cell);
         picked.cells++) {
        if (picked.cells == columns->places[next]) {
            add_text(out, cell);
            add_text(out, slice_of(++next < columns->count ? "," : ""));
        } else if (slice_holds(cell, slice_of("#"))) {
            picked.passes_hash = true;
        } else if (slice_find(bare(cell), total_words) >= 0) {
            picked.says_total = true;
        }
    }
    // The next row begins with a name of its own, so it cannot finish this one: "Lee,3".
    while (columns->places[0] > 0 && ++next < columns->count)
        add_text(out, slice_of(","));
    picked.fields = (Slice){out->items, out->count};
    return picked;
}

// Where a byte stands in its cell. A quote opens a cell only as its first byte: not in `5" disk`.
typedef enum { CELL_START, CELL_BARE, CELL_QUOTED, CELL_CLOSED } CellState;

typedef struct {
    const char *delimiters;
    bool has_comments; // so that the quote in `3 2 6 # or, "easy` opens nothing
    CellState state;
    bool spans_lines; // the cell in hand does
} QuoteScan;

// False if text follows a cell of several lines. Then its quotes are likely two strays, with
// records between them:
//     "Lee,3,2,6
//     "Kim,2,1,4
static bool scan_quotes(QuoteScan *scan, Slice line) {
    for (size_t i = 0; i < line.length; i++) {
        const char byte = line.start[i];
        if (scan->state == CELL_QUOTED) {
            scan->state = byte == '"' ? CELL_CLOSED : CELL_QUOTED;
        } else if (byte == '"' && scan->state != CELL_BARE) {
            scan->state = CELL_QUOTED;
        } else if (strchr(scan->delimiters, byte) != NULL) {
            scan->state = CELL_START;
            scan->spans_lines = false;
        } else if (byte == '#' && scan->has_comments) {
            break;
        } else if (byte != ' ') {
            if (scan->spans_lines)
                return false;
            scan->state = CELL_BARE;
        }
    }
    return true;
}

bool join_quoted_lines(LineReader *lines, const Columns *columns, Slice *row, RowText *joined,
                       Error *error) {
    const char delimiter[] = {columns->delimiter, '\0'};
    const bool is_known = columns->total > 0;
    QuoteScan scan = {.delimiters = is_known ? delimiter : "\t;,", .has_comments = !is_known};
    scan_quotes(&scan, *row);
    if (scan.state != CELL_QUOTED)
        return true;

    const uint64_t first_line = lines->number;
    joined->count = 0;
    add_text(joined, *row);
    while (scan.state == CELL_QUOTED) {
        Slice line;
        const LineStatus status = lines_next(lines, &line, error);
        if (status == LINE_FAILED)
            return false;
        scan.spans_lines = true;
        if (status == LINE_END || !scan_quotes(&scan, line))
            return FAIL(error,
                        "line %" PRIu64 ": a quote opens a cell here, and no quote ends that cell; "
                        "close it, or delete it",
                        first_line);
        add_text(joined, slice_of(" "));
        add_text(joined, line);
        if (joined->count > ROW_BYTES_MAX)
            return FAIL(error,
                        "line %" PRIu64 ": the quoted cell that opens here is past the limit of "
                        "1 MiB; is its closing quote missing?",
                        first_line);
    }
    *row = (Slice){joined->items, joined->count};
    return true;
}
