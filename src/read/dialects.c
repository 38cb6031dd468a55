// From a line to its fields: separated, quoted, in brackets, or touching.
#include "read/rows.h"
#include "util/split.h"

static void add_empty(Sheet *sheet, size_t count) {
    for (size_t i = 0; i < count && i <= ROW_CELLS_MAX; i++)
        sheet_add(sheet, TOKEN_EMPTY);
}

// Nearly every row is short numbers with blanks, or one comma, between them. This takes as many of
// those as another such number follows, in one pass, and returns the rest of the text.
static Slice add_leading_numbers(Sheet *sheet, Slice text) {
    const char *rest = text.start;
    const char *at = rest + strspn(rest, " ");
    for (size_t count = 0; count < ROW_CELLS_MAX; count++) {
        const char *const digits = at;
        Token number = 0; // it may wrap, but a long number is dropped below
        for (; is_digit(*at); at++)
            number = number * 10 + (Token)(*at - '0');
        const char *const end = at;
        if (*at == ',' || *at == '\t')
            at++;
        while (*at == ' ')
            at++;
        const bool is_short_number = end > digits && end - digits <= SMALL_DIGITS;
        const bool is_followed_by_number = at > end && is_digit(*at);
        if (!is_short_number || !is_followed_by_number)
            break;
        sheet_add(sheet, small_token(&sheet->tokens, number));
        rest = at;
    }
    return slice_from(text, (size_t)(rest - text.start));
}

void add_fields(Sheet *sheet, Slice text) {
    const size_t start = sheet->cells.count;
    if (sheet->conventions->hole_mark == NULL || strchr(sheet->conventions->hole_mark, ',') == NULL)
        text = add_leading_numbers(sheet, text);
    Splitter splitter = splitter_start(&sheet->separators, text);
    while (sheet->cells.count - start <= ROW_CELLS_MAX && splitter_next(&splitter)) {
        // ",,1" has two empty fields before the 1, and "2,,1" has one.
        const bool follows_field = sheet->cells.count > start;
        if (splitter.delimiters > 0)
            add_empty(sheet, follows_field ? splitter.delimiters - 1 : splitter.delimiters);
        sheet_add(sheet, token_of(&sheet->tokens, splitter.word));
    }
    // "1,," ends in two empty fields, and ",," is three.
    const bool has_field = sheet->cells.count > start;
    if (splitter.delimiters > 0)
        add_empty(sheet, has_field ? splitter.delimiters : splitter.delimiters + 1);
}

uint32_t read_fields(Rows *rows, uint32_t line, Slice text) {
    const size_t start = rows->sheet->cells.count;
    // A table's borders have no fields beyond them: | 1 | 2 |
    const Slice trimmed = slice_trim(text);
    const bool has_borders =
        trimmed.length > 1 && trimmed.start[0] == '|' && slice_ends_with(trimmed, "|");
    add_fields(rows->sheet,
               has_borders ? slice_from(text, (size_t)(trimmed.start - text.start) + 1) : text);
    const size_t end = rows->sheet->cells.count;
    const bool ends_empty = end > start && rows->sheet->cells.items[end - 1] == TOKEN_EMPTY;
    if (has_borders && ends_empty)
        rows->sheet->cells.count--;
    if (rows->sheet->cells.count > start)
        rows_add(rows, line, line, start);
    return 1;
}

// Fields quoted as RFC 4180 has it, so that a label may hold a separator or a quote.

bool may_be_quoted(const Rows *rows, Slice text) {
    (void)rows;
    return memchr(text.start, '"', text.length) != NULL;
}

static Slice unquote(Slice cell, char *out) {
    if (cell.length < 2 || cell.start[0] != '"' || cell.start[cell.length - 1] != '"')
        return cell;
    size_t length = 0;
    for (size_t i = 1; i + 1 < cell.length; i += cell.start[i] == '"' ? 2 : 1)
        out[length++] = cell.start[i];
    return (Slice){out, length};
}

uint32_t read_quoted(Rows *rows, uint32_t line, Slice text) {
    // A quote opens a field; in `Enter k: "1"` it does not.
    const char delimiter = split_delimiter(text);
    const char *quote = memchr(text.start, '"', text.length);
    const Slice before =
        slice_trim((Slice){text.start, quote != NULL ? (size_t)(quote - text.start) : 0});
    const bool opens_field =
        before.length == 0 || is_space(delimiter) || before.start[before.length - 1] == delimiter;
    if (quote == NULL || !opens_field)
        return read_fields(rows, line, text);
    Sheet *sheet = rows->sheet;
    const size_t start = sheet->cells.count;
    char *spelling = allocate(text.length, 1);
    for (Slice cell; split_cell(&text, delimiter, &cell);)
        sheet_add(sheet, token_of(&sheet->tokens, unquote(slice_trim(cell), spelling)));
    free(spelling);
    rows_add(rows, line, line, start);
    return 1;
}

// Lists as languages print them: each innermost pair of brackets is a row.

static const char opening[] = "[({";
static const char brackets[] = "[({})]";

bool may_have_brackets(const Rows *rows, Slice text) {
    (void)rows;
    return strpbrk(text.start, opening) != NULL;
}

static bool is_opening(char character) {
    return character != '\0' && strchr(opening, character) != NULL;
}

// The items of a list, or the part of them that is on one line, which may end in a comma.
static void add_items(Sheet *sheet, const char *start, size_t length) {
    char *copy = memcpy(allocate(length + 1, 1), start, length);
    const Slice items = slice_trim((Slice){copy, length});
    length = (size_t)(items.start - copy) + items.length;
    if (slice_ends_with(items, ","))
        length--;
    copy[length] = '\0';
    add_fields(sheet, (Slice){copy, length});
    free(copy);
}

// Reads the list whose items start at `at`, on as many lines as it takes. Returns its closing
// bracket, or NULL if it has none.
static const char *read_list(Rows *rows, uint32_t *line, const char *at) {
    Sheet *sheet = rows->sheet;
    const size_t start = sheet->cells.count;
    for (const uint32_t first_line = *line;; at = sheet_line(sheet, ++*line).start) {
        const size_t length = strcspn(at, brackets);
        add_items(sheet, at, length);
        const bool wraps = at[length] == '\0' && sheet_is_open(sheet, *line + 1) &&
                           !may_have_brackets(rows, sheet_line(sheet, *line + 1)) &&
                           slice_trim(sheet_line(sheet, *line + 1)).length > 0;
        if (wraps)
            continue;
        if (sheet->cells.count > start)
            rows_add(rows, first_line, *line, start);
        return at[length] != '\0' ? at + length : NULL;
    }
}

// Outside the innermost lists there may be anything, such as "array(" and ", dtype=int32)".
static void read_lists(Rows *rows, uint32_t *line, const char *at) {
    while (at != NULL && *at != '\0') {
        const char *next = at + 1 + strcspn(at + 1, brackets);
        at = is_opening(*at) && !is_opening(*next) ? read_list(rows, line, at + 1) : next;
    }
}

// Whether no word follows the first inner list, as one does in "size ((1-5) or q)".
static bool opens_nested_list(const char *at) {
    at += 1 + strspn(at + 1, " ");
    if (!is_opening(*at))
        return false;
    at += 1 + strcspn(at + 1, brackets);
    return *at == '\0' || is_opening(*at) ||
           strchr(",;[({})]", at[1 + strspn(at + 1, " ")]) != NULL;
}

const char *find_nested_list(const char *text) {
    const char *at = strpbrk(text, opening);
    while (at != NULL && !opens_nested_list(at))
        at = strpbrk(at + 1, opening);
    return at;
}

uint32_t read_brackets(Rows *rows, uint32_t line, Slice text) {
    const char *at = strpbrk(text.start, opening);
    if (at == NULL) {
        const bool only_closes_list = text.start[strspn(text.start, " \t,;})]")] == '\0' &&
                                      strpbrk(text.start, brackets) != NULL;
        return only_closes_list ? 1 : read_fields(rows, line, text);
    }
    // Only a list of lists may follow words or share a line: not "tile(0, 0)" nor "(0, 1) (1, 1)".
    const char *nested = find_nested_list(at);
    const bool is_nested = nested != NULL;
    const bool stands_alone =
        at == text.start + strspn(text.start, " \t,") && strpbrk(at + 1, opening) == NULL;
    if (!is_nested && !stands_alone)
        return read_fields(rows, line, text);
    const size_t first = rows->count;
    uint32_t last_line = line;
    read_lists(rows, &last_line, is_nested ? nested : at);
    if (rows->count > first)
        rows->items[first].is_first = is_nested;
    return last_line - line + 1;
}

// Fields that touch, cut by their width. A width of 1 is one character to a cell.

bool may_touch(const Rows *rows, Slice text) {
    if (rows->field_width == 1 || rows->sheet->hole_mark == TOKEN_EMPTY)
        return true;
    for (size_t i = 0, run = 0; i < text.length; i++) {
        run = is_digit(text.start[i]) || text.start[i] == '-' ? run + 1 : 0;
        if (run > rows->field_width)
            return true;
    }
    return false;
}

static Slice next_field(const Rows *rows, Slice text) {
    const size_t bytes =
        rows->field_width == 1 ? text_first_character(text).bytes : rows->field_width;
    return (Slice){text.start, (size_t)min_u64(bytes, text.length)};
}

// Within a row only the hole may be blank, unless blanks are the user's mark. Fields of
// several characters are numbers, again but for the hole.
static bool add_fixed_fields(const Rows *rows, Slice text) {
    Sheet *sheet = rows->sheet;
    size_t inner_blanks = 0;
    size_t words = 0;
    bool has_begun = false;
    while (text.length > 0 && text.start[text.length - 1] == ' ')
        text.length--;
    for (size_t count = 0; text.length > 0 && count <= ROW_CELLS_MAX; count++) {
        const Slice field = next_field(rows, text);
        const Slice word = slice_trim(field);
        if (has_begun && word.length == 0)
            inner_blanks++;
        has_begun = has_begun || word.length > 0;
        const bool is_word = word.length > 0 && !number_is_integer(word) && word.start[0] != '.';
        if (rows->field_width > 1 && is_word)
            words++;
        const bool has_many_holes =
            words > 1 || (inner_blanks > 1 && sheet->hole_mark != TOKEN_EMPTY);
        const bool holds_separator =
            memchr(word.start, ' ', word.length) != NULL || slice_is(word, "|");
        if (has_many_holes || holds_separator)
            return false;
        sheet_add(sheet, token_of(&sheet->tokens, word));
        text = slice_from(text, field.length);
    }
    return true;
}

uint32_t read_widths(Rows *rows, uint32_t line, Slice text) {
    Sheet *sheet = rows->sheet;
    const size_t start = sheet->cells.count;
    // |AABB|
    const Slice trimmed = slice_trim(text);
    if (trimmed.length > 2 && trimmed.start[0] == '|' && slice_ends_with(trimmed, "|"))
        text = (Slice){trimmed.start + 1, trimmed.length - 2};
    const bool has_separators = memchr(text.start, ',', text.length) != NULL ||
                                memchr(text.start, '\t', text.length) != NULL;
    uint64_t ignored = 0;
    const bool is_fraction = (rows->field_width > 1 || slice_starts_with(trimmed, "0.0")) &&
                             number_parse(trimmed, &ignored) == NUMBER_FRACTION;
    if (has_separators || is_fraction || !add_fixed_fields(rows, text))
        sheet->cells.count = start;
    rows_add(rows, line, line, start);
    return 1;
}
