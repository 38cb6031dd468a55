// The numbers that name a board, read and written.

#include "tiling/conventions.h"

static const char *const names[] = {"K", "SIZE", "ROWS", "COLS", "ROW", "COL", "Y", "X", NULL};

// Bits, since a size gives both the rows and the columns.
typedef enum {
    GIVES_ROWS = 1,
    GIVES_COLS = 2,
    GIVES_SIZE = 3,
    GIVES_ROW = 4,
    GIVES_COL = 8,
    GIVES_HOLE = 12
} Facts;

static const uint8_t facts_of[] = {GIVES_SIZE, GIVES_SIZE, GIVES_ROWS, GIVES_COLS,
                                   GIVES_ROW,  GIVES_COL,  GIVES_ROW,  GIVES_COL};

// Where the field that gives any of `facts` stands, or `count`.
static size_t position_of(const Fields *fields, uint32_t facts) {
    size_t position = 0;
    while (position < fields->count && (facts_of[fields->items[position]] & facts) == 0)
        position++;
    return position;
}

static uint32_t all_facts(const Fields *fields) {
    uint32_t facts = 0;
    for (size_t i = 0; i < fields->count; i++)
        facts |= facts_of[fields->items[i]];
    return facts;
}

Field field_named(Slice name) {
    if (slice_is(name, "column") || slice_is(name, "columns"))
        return slice_is(name, "column") ? FIELD_COL : FIELD_COLS;
    const int field = slice_find(name, names);
    return field >= 0 ? (Field)field : FIELD_UNKNOWN;
}

bool fields_add(Fields *fields, Field field) {
    if (field == FIELD_UNKNOWN || (all_facts(fields) & facts_of[field]) != 0)
        return false;
    fields->items[fields->count++] = field;
    return true;
}

bool fields_are_complete(const Fields *fields) {
    return all_facts(fields) == GIVES_SIZE || all_facts(fields) == (GIVES_SIZE | GIVES_HOLE);
}

bool fields_parse(Fields *fields, Slice list, Error *error) {
    *fields = (Fields){0};
    for (Slice name; slice_next_item(&list, &name);) {
        if (slice_is(name, "count") && fields->count == 0 && !fields->counted)
            fields->counted = true;
        else if (field_named(name) == FIELD_UNKNOWN)
            return FAIL(error,
                        "'%s' is not a field here; they are k, size, rows, cols, row, col, x, y "
                        "and a leading count",
                        excerpt(name).text);
        else if (!fields_add(fields, field_named(name)))
            return FAIL(error,
                        "'%s' says again what an earlier field says; x is col, y is row, and "
                        "k or size gives both rows and cols",
                        excerpt(name).text);
    }
    return fields_are_complete(fields) || FAIL(error, "name k, size or rows and cols, and both row "
                                                      "and col or neither, as in size,row,col");
}

bool fields_agree(const Fields *a, const Fields *b) {
    return all_facts(a) == all_facts(b) &&
           a->items[position_of(a, GIVES_ROWS)] == b->items[position_of(b, GIVES_ROWS)];
}

bool fields_have(const Fields *fields, Field field) {
    const size_t position = position_of(fields, facts_of[field]);
    return position < fields->count && fields->items[position] == field;
}

bool fields_name_hole(const Fields *fields) {
    return (all_facts(fields) & GIVES_HOLE) != 0;
}

bool fields_mean_whole_rectangle(const Fields *fields) {
    return !fields_name_hole(fields) && facts_of[fields->items[0]] != GIVES_SIZE;
}

void fields_drop_hole(Fields *fields) {
    uint32_t kept = 0;
    for (size_t i = 0; i < fields->count; i++)
        if (facts_of[fields->items[i]] & GIVES_SIZE)
            fields->items[kept++] = fields->items[i];
    fields->count = kept;
}

Phrase fields_usage(const Fields *fields, size_t start) {
    Phrase usage = {""};
    for (size_t i = start; i < fields->count; i++)
        usage = phrase("%s%s%s", usage.text, i > start ? " " : "", names[fields->items[i]]);
    return usage;
}

// Reads "AxB".
static bool parse_dimensions(Slice text, uint64_t *rows, uint64_t *cols) {
    static const char *const crosses[] = {"x", "X", "×"};
    const size_t digits = leading_digits(text);
    for (size_t i = 0; i < COUNT_OF(crosses) && digits < text.length; i++) {
        if (!slice_starts_with(slice_from(text, digits), crosses[i]))
            continue;
        const Slice second = slice_from(text, digits + strlen(crosses[i]));
        return number_parse((Slice){text.start, digits}, rows) != NUMBER_INVALID &&
               number_parse(second, cols) != NUMBER_INVALID && number_is_integer(second) &&
               second.start[0] != '-';
    }
    return false;
}

bool looks_numeric(Slice text) {
    uint64_t ignored = 0;
    return number_parse(text, &ignored) != NUMBER_INVALID ||
           parse_dimensions(text, &ignored, &ignored);
}

bool looks_like_dimensions(Slice text) {
    uint64_t ignored = 0;
    return parse_dimensions(text, &ignored, &ignored);
}

static bool looks_like_range(Slice text) {
    uint64_t ignored = 0;
    return number_parse_range(text, &ignored, &ignored);
}

bool looks_like_operand(Slice text) {
    return looks_numeric(text) || looks_like_range(text);
}

static bool is_side(uint64_t side) {
    return side >= 1 && side <= side_of(K_MAX);
}

void append_exponent_hint(Message *message, uint64_t side) {
    message_append(message,
                   "K is the exponent; for %" PRIu64 "x%" PRIu64 ", write %" PRIu64 "x%" PRIu64,
                   side, side, side, side);
    if (is_power_of_two(side))
        message_append(message, " or %" PRIu32, floor_log2(side));
}

void offer_dimensions(Message *message, const Fields *fields, const Slice values[], size_t count) {
    const bool has_one_too_many = count == 2 || (count == 4 && fields_name_hole(fields));
    uint64_t rows = 0;
    uint64_t cols = 0;
    if (facts_of[fields->items[0]] != GIVES_SIZE || !has_one_too_many ||
        number_parse(values[0], &rows) != NUMBER_OK || number_parse(values[1], &cols) != NUMBER_OK)
        return;
    if (!is_side(rows) || !is_side(cols))
        return;
    message_append(message,
                   "; for %" PRIu64 " rows and %" PRIu64 " columns, write %" PRIu64 "x%" PRIu64,
                   rows, cols, rows, cols);
    for (size_t i = 2; i < count; i++)
        message_append(message, " %s", excerpt(values[i]).text);
}

static bool refuse_exponent(Slice text, NumberStatus status, uint64_t value, Error *error) {
    if (status != NUMBER_OK && status != NUMBER_TOO_LARGE)
        return FAIL(error, "K '%s' is not a whole number from 0 to %d; an 8x8 board is 3 or 8x8",
                    excerpt(text).text, K_MAX);
    message_set(error, "K %s is above %d: ", excerpt(text).text, K_MAX);
    append_exponent_hint(error, status == NUMBER_OK && is_side(value) ? value : 8);
    message_append(error, " (or use --fields size,row,col)");
    return false;
}

// Sets the rows, the columns or both, as the field has it.
static bool parse_size(Field field, Slice text, Board *board, Error *error) {
    uint64_t rows = 0;
    uint64_t cols = 0;
    if (facts_of[field] != GIVES_SIZE || !parse_dimensions(text, &rows, &cols)) {
        const NumberStatus status = number_parse(text, &rows);
        if (field == FIELD_K && (status != NUMBER_OK || rows > K_MAX))
            return refuse_exponent(text, status, rows, error);
        if (field == FIELD_K)
            rows = side_of((uint32_t)rows);
        else if (status != NUMBER_OK)
            rows = 0;
        cols = rows;
    }
    if (!is_side(rows) || !is_side(cols))
        return FAIL(error, "size %s does not work: a side is a whole number from 1 to 2^32",
                    excerpt(text).text);
    board->rows = facts_of[field] & GIVES_ROWS ? rows : board->rows;
    board->cols = facts_of[field] & GIVES_COLS ? cols : board->cols;
    return true;
}

static bool parse_coordinate(const char *name, Slice text, uint64_t base, const Board *board,
                             uint64_t side, uint64_t *value, Error *error) {
    const NumberStatus status = number_parse(text, value);
    if (status == NUMBER_OK && is_within(*value, base, side))
        return true;
    if (status >= NUMBER_DOUBTFUL)
        message_set(error, "%s '%s' is not a whole number", name, excerpt(text).text);
    else
        message_set(error, "%s %s is off the board", name, excerpt(text).text);
    message_append(error,
                   "; the %ss of the %" PRIu64 "x%" PRIu64 " board are %" PRIu64 " to %" PRIu64,
                   name, board->rows, board->cols, base, base + side - 1);
    return false;
}

// "3 0 5" counts from 0, but "3 0 8" is off the board either way.
static void offer_other_base(Slice row, Slice col, uint64_t base, const Board *board,
                             Error *error) {
    const Coordinates other = {.base = 1 - base};
    Cell numbers;
    if (number_parse(row, &numbers.row) == NUMBER_OK &&
        number_parse(col, &numbers.col) == NUMBER_OK &&
        window_holds(board_window(board), cell_from_user(other, board->rows, numbers)))
        message_append(error, "; to count from %" PRIu64 ", use --base %" PRIu64, other.base,
                       other.base);
}

// "1-4" and "5-8" name a quadrant, a quadrant's quadrant or the like.
static bool parse_square(Slice rows, Slice cols, Coordinates coordinates, Board *board,
                         Error *error) {
    Cell first = {0, 0};
    Cell last = {0, 0};
    uint32_t k = 0;
    if (number_parse_range(rows, &first.row, &last.row) &&
        number_parse_range(cols, &first.col, &last.col) && board_exponent(board, &k)) {
        const uint64_t side = distance_u64(last.row, first.row) + 1;
        const Cell corner =
            cell_from_user(coordinates, board->rows,
                           (Cell){coordinates.from_bottom ? last.row : first.row, first.col});
        const bool is_square = first.row <= last.row && first.col <= last.col &&
                               last.col - first.col == last.row - first.row;
        const bool has_sub_board_side = is_power_of_two(side) && (side < board->rows || k == 0);
        const bool is_aligned =
            has_sub_board_side && corner.row % side == 0 && corner.col % side == 0;
        if (is_square && is_aligned && window_holds(board_window(board), corner)) {
            board->has_hole = side == 1;
            board->hole = corner;
            board->cut_away = side > 1 ? (Window){corner.row, corner.col, side, side} : (Window){0};
            return true;
        }
    }
    return FAIL(error,
                "rows %s and columns %s are no sub-board of the recursion: only a quadrant of a "
                "2^K board, a quadrant of that and so on can be cut away, as in 3 1-4 5-8; "
                "for other shapes use --region",
                excerpt(rows).text, excerpt(cols).text);
}

bool fields_board(const Fields *fields, const Slice values[], Coordinates coordinates, Board *board,
                  Error *error) {
    *board = (Board){0};
    for (size_t i = 0; i < fields->count; i++)
        if ((facts_of[fields->items[i]] & GIVES_SIZE) &&
            !parse_size(fields->items[i], values[i], board, error))
            return false;
    const uint64_t base = coordinates.base;
    Cell numbers = {base, base};
    board->has_hole = fields_name_hole(fields) || cells_over(board->rows, board->cols) == 1;
    if (fields_name_hole(fields)) {
        const Slice row = values[position_of(fields, GIVES_ROW)];
        const Slice col = values[position_of(fields, GIVES_COL)];
        if (looks_like_range(row) || looks_like_range(col))
            return parse_square(row, col, coordinates, board, error);
        if (!parse_coordinate("row", row, base, board, board->rows, &numbers.row, error) ||
            !parse_coordinate("column", col, base, board, board->cols, &numbers.col, error)) {
            offer_other_base(row, col, base, board, error);
            return false;
        }
    }
    board->hole = cell_from_user(coordinates, board->rows, numbers);
    return true;
}

bool fields_can_name(const Fields *fields, const Board *board, Error *error) {
    if (board->region != NULL)
        return FAIL(error, "a region is no record; its own file is the test's input");
    if (fields_name_hole(fields) && !board_has_marks(board) &&
        facts_of[fields->items[0]] != GIVES_SIZE)
        return FAIL(
            error,
            "this board has no hole for a row and a column to name; leave them out of --fields");
    return true;
}

// One cell is "3", and a square cut away is "1-4".
static char *put_span(uint64_t one_end, uint64_t other_end, char *out) {
    out = number_put(out, min_u64(one_end, other_end));
    return one_end != other_end ? number_put(stpcpy(out, "-"), max_u64(one_end, other_end)) : out;
}

char *fields_put(const Fields *fields, const Board *board, Coordinates coordinates,
                 const char *separator, char *out) {
    const Window taken = board->has_hole ? cell_window(board->hole) : board->cut_away;
    const Cell first = cell_to_user(coordinates, board->rows, (Cell){taken.top, taken.left});
    const Cell last = cell_to_user(coordinates, board->rows,
                                   (Cell){window_bottom(taken) - 1, window_right(taken) - 1});
    // Spelled as RxC, a board with no hole is a whole record.
    const bool ends_early = fields_name_hole(fields) && taken.rows == 0;
    uint32_t k = 0;
    for (size_t i = 0; i < (ends_early ? 1 : fields->count); i++) {
        const Field field = fields->items[i];
        const bool is_one_side = facts_of[field] != GIVES_SIZE ||
                                 (field == FIELD_SIZE && board->rows == board->cols && !ends_early);
        out = stpcpy(out, i > 0 ? separator : "");
        if (facts_of[field] & GIVES_HOLE)
            out = facts_of[field] == GIVES_ROW ? put_span(first.row, last.row, out)
                                               : put_span(first.col, last.col, out);
        else if (field == FIELD_K && board_exponent(board, &k))
            out = number_put(out, k);
        else if (is_one_side)
            out = number_put(out, field == FIELD_COLS ? board->cols : board->rows);
        else
            out = number_put(stpcpy(number_put(out, board->rows), "x"), board->cols);
    }
    return out;
}
