// The reader for --strict, and for whatever we wrote ourselves.
#include "read/exact.h"

#include "read/rows.h"

static Slice spell(const CellSyntax *syntax, Slice text, char out[SPELLING_MAX]) {
    Label label;
    label_set_word(&label, text);
    return slice_trim((Slice){out, (size_t)(syntax->spell(syntax, &label, out) - out)});
}

static bool may_be_table(const Sheet *sheet) {
    const Question *question = sheet->question;
    const bool has_separator = *given_or(sheet->conventions->separator, ",") != '\0';
    const bool is_asked = question->format == &format_csv || question->format == &format_tsv;
    return has_separator && (is_asked || !question->strict);
}

static void learn_word(ExactReader *reader, Slice word, Token token) {
    const Conventions *conventions = reader->sheet->conventions;
    const CellSyntax syntaxes[] = {reader->syntax, table_syntax(&format_csv, conventions),
                                   table_syntax(&format_tsv, conventions)};
    for (size_t i = 0; i < (may_be_table(reader->sheet) ? COUNT_OF(syntaxes) : 1); i++) {
        char text[SPELLING_MAX];
        const Slice spelling = spell(&syntaxes[i], word, text);
        reader->longest_spelling = (size_t)max_u64(reader->longest_spelling, spelling.length);
        if (intern(&reader->spellings, spelling) == reader->tokens.count)
            APPEND(&reader->tokens, token);
    }
    // Between "-1" and "2", only the spaces show which part of "-1 - 2" is the separator.
    if (slice_holds(word, reader->separator))
        reader->separator = slice_of(reader->syntax.separator);
}

ExactReader exact_reader_new(Sheet *sheet) {
    const Conventions *conventions = sheet->conventions;
    ExactReader reader = {.sheet = sheet, .syntax = grid_syntax(conventions)};
    reader.separator = slice_trim(slice_of(reader.syntax.separator));
    learn_word(&reader, slice_of(given_or(conventions->hole_mark, HOLE_MARK_DEFAULT)),
               sheet->hole_mark);
    for (uint32_t i = 0; i < sheet->name_tokens.count; i++)
        learn_word(&reader, interned(conventions->names, i), sheet_name_token(sheet, i));
    return reader;
}

void exact_reader_release(ExactReader *reader) {
    interner_release(&reader->spellings);
    free(reader->tokens.items);
}

static bool find_token(ExactReader *reader, Slice field, Token *token) {
    uint32_t index = 0;
    if (interner_find(&reader->spellings, field, &index)) {
        *token = reader->tokens.items[index];
        return true;
    }
    uint64_t number = 0;
    char digits[DIGITS_MAX];
    char due[SPELLING_MAX];
    if (reader->sheet->name_tokens.count > 0 || number_parse(field, &number) != NUMBER_OK)
        return false;
    *token = token_of_number(&reader->sheet->tokens, number);
    const Slice text = {digits, (size_t)(number_put(digits, number) - digits)};
    return slice_equals(field, spell(&reader->syntax, text, due));
}

// A field that is not spelled as it would be written keeps its spelling, and so is no number.
static Token exact_token(ExactReader *reader, Slice field) {
    Token token = 0;
    if (find_token(reader, field, &token))
        return token;
    reader->has_misspelling = true;
    return token_misspelled(&reader->sheet->tokens, field);
}

// Nearly every row is short numbers that are their own spelling, with spaces or one `separator`
// between them. This takes those that another field follows, up to `most`, in one pass.
static uint64_t take_plain_numbers(ExactReader *reader, char separator, uint64_t most,
                                   Slice *text) {
    Sheet *sheet = reader->sheet;
    if (sheet->name_tokens.count > 0 || reader->syntax.zero_padded)
        return 0;
    const char *rest = text->start + strspn(text->start, " ");
    uint64_t count = 0;
    for (; count < most && *rest != '0'; count++) {
        const char *at = rest;
        Token number = 0; // it may wrap, but a long number is dropped below
        for (; is_digit(*at); at++)
            number = number * 10 + (Token)(*at - '0');
        const bool is_short_number = at > rest && at - rest <= SMALL_DIGITS;
        if (!is_short_number || *at != separator)
            break;
        sheet_add(sheet, small_token(&sheet->tokens, number));
        for (rest = at + 1; *rest == ' ';)
            rest++;
    }
    *text = slice_from(*text, (size_t)(rest - text->start));
    return count;
}

// The length of the first field. A quoted name may hold the separator: "a;b";c
static size_t field_length(ExactReader *reader, Slice text, Slice separator) {
    size_t first = SIZE_MAX;
    for (size_t from = 0, end = 0; from <= text.length; from = end + 1) {
        const char *found =
            memmem(text.start + from, text.length - from, separator.start, separator.length);
        end = found != NULL ? (size_t)(found - text.start) : text.length;
        first = (size_t)min_u64(first, end);
        const Slice field = slice_trim((Slice){text.start, end});
        if (field.length > reader->longest_spelling)
            break;
        if (find_token(reader, field, &(Token){0}))
            return end;
    }
    return first;
}

static uint64_t read_separated(ExactReader *reader, Slice separator, uint64_t cols, Slice text) {
    for (uint64_t count = 1;; count++) {
        if (separator.length == 1)
            count += take_plain_numbers(reader, separator.start[0], cols + 1 - count, &text);
        const size_t length = field_length(reader, text, separator);
        sheet_add(reader->sheet, exact_token(reader, slice_trim((Slice){text.start, length})));
        if (length == text.length || count > cols)
            return count;
        text = slice_from(text, length + separator.length);
    }
}

static size_t indent_of(Slice line) {
    return strspn(line.start, " \t");
}

// A blank makes a gap that is wider than any other: "9 10 10   11". Each end of the line counts
// as a gap too, less the indent that the neighboring row has.
uint64_t column_of_blank(Slice text, Slice neighbor) {
    text = slice_from(text, (size_t)min_u64(indent_of(text), indent_of(neighbor)));
    size_t widest = 0;
    size_t second = 1;
    uint64_t column = 0;
    Slice word = {text.start, 1};
    for (uint64_t words = 0; word.length > 0; words++) {
        const size_t spaces = indent_of(text);
        const bool is_last = !slice_next_word(&text, &word);
        const size_t gap = words == 0 || is_last ? spaces + 1 : spaces;
        second = (size_t)max_u64(second, min_u64(gap, widest));
        column = gap > widest ? words : column;
        widest = (size_t)max_u64(widest, gap);
    }
    return widest >= second + 2 ? column : NO_COLUMN;
}

// A blank hole is white space too, so it stands where it is due.
static uint64_t read_spaced(ExactReader *reader, const Board *board, uint64_t row, Slice text) {
    Sheet *sheet = reader->sheet;
    const bool has_blanks = sheet->hole_mark == TOKEN_EMPTY;
    const char space = memchr(text.start, '\t', text.length) != NULL ? '\t' : ' ';
    uint64_t count = 0;
    for (Slice word; count <= board->cols; count++) {
        if (!has_blanks)
            count += take_plain_numbers(reader, space, board->cols - count, &text);
        if (has_blanks && count < board->cols &&
            board_ground(board, (Cell){row, count}) != GROUND_OPEN)
            sheet_add(sheet, TOKEN_EMPTY);
        else if (slice_next_word(&text, &word))
            sheet_add(sheet, exact_token(reader, word));
        else
            break;
    }
    return count;
}

// Takes that many columns of a terminal off `text`, with any accents that follow them.
static Slice take_columns(Slice *text, size_t wanted) {
    Slice taken = {text->start, 0};
    for (size_t columns = 0; text->length > 0;) {
        const Character next = text_first_character(*text);
        columns += (size_t)abs(next.columns);
        if (columns > wanted && taken.length > 0 && next.columns != 0)
            break;
        taken.length += next.bytes;
        *text = slice_from(*text, next.bytes);
    }
    return taken;
}

// Fields that touch are all as wide: as the user says, or else as the line's length implies.
static uint64_t read_touching(ExactReader *reader, uint64_t cols, Slice text) {
    const bool has_blanks = reader->sheet->hole_mark == TOKEN_EMPTY;
    while (!has_blanks && text.length > 0 && is_space(text.start[text.length - 1]))
        text.length--;
    if (!has_blanks && reader->syntax.width <= 1 && text_columns(slice_trim(text)) == cols)
        text = slice_trim(text);
    // With no locale, the padding of " 0" beside a wide name cannot be measured, so none is.
    const bool skips_padding = !has_blanks && text_is_opaque(text);
    const size_t width =
        (size_t)max_u64(max_u64(reader->syntax.width, 1), text_columns(text) / max_u64(cols, 1));
    uint64_t count = 0;
    for (; count <= cols && (!slice_is_blank(text) || (count < cols && has_blanks)); count++) {
        if (skips_padding)
            text = slice_trim(text);
        const Slice field = take_columns(&text, skips_padding ? 1 : width);
        sheet_add(reader->sheet, exact_token(reader, slice_trim(field)));
    }
    return count;
}

static Slice separator_on(const ExactReader *reader, Slice text) {
    const Sheet *sheet = reader->sheet;
    const bool is_csv = sheet->conventions->separator == NULL && may_be_table(sheet) &&
                        memchr(text.start, ',', text.length) != NULL &&
                        strchr(given_or(sheet->conventions->hole_mark, ""), ',') == NULL;
    return is_csv ? slice_of(",") : reader->separator;
}

uint64_t read_exact_row(ExactReader *reader, const Board *board, uint64_t row, uint32_t line) {
    Sheet *sheet = reader->sheet;
    const size_t start = sheet->cells.count;
    const Slice text = sheet_line(sheet, line);
    if (separator_on(reader, text).length > 0)
        return read_separated(reader, separator_on(reader, text), board->cols, text);
    const bool had_misspelling = reader->has_misspelling;
    uint64_t count = read_spaced(reader, board, row, text);
    const bool may_touch = reader->syntax.separator[0] == '\0';
    const bool is_misspelled = reader->has_misspelling && !had_misspelling;
    if (may_touch && (count != board->cols || is_misspelled)) {
        sheet->cells.count = start;
        reader->has_misspelling = had_misspelling;
        return read_touching(reader, board->cols, text);
    }
    const bool may_have_blank = sheet->hole_mark == TOKEN_EMPTY && same_cell(board->hole, ANY_CELL);
    if (count + 1 == board->cols && may_have_blank) {
        const uint32_t neighbor =
            row > 0 ? line - 1 : (uint32_t)min_u64(line + 1, sheet->line_count - 1);
        const Board found = {
            .rows = 1,
            .cols = board->cols,
            .has_hole = true,
            .hole.col = min_u64(column_of_blank(text, sheet_line(sheet, neighbor)), count)};
        sheet->cells.count = start;
        count = read_spaced(reader, &found, 0, text);
    }
    return count;
}

// Fields that touch are of the narrowest width that `grid` could have chosen for that many rows.
static uint64_t count_fields(ExactReader *reader, uint64_t rows, uint32_t line) {
    Sheet *sheet = reader->sheet;
    const Conventions *conventions = sheet->conventions;
    const Slice text = sheet_line(sheet, line);
    const size_t columns = text_columns(text);
    if (reader->syntax.separator[0] != '\0') {
        ExactReader trial = *reader; // a heading is no misspelling
        const size_t start = sheet->cells.count;
        const uint64_t count =
            read_exact_row(&trial, &(Board){.rows = 1, .cols = columns + 2}, 0, line);
        sheet->cells.count = start;
        return count;
    }
    // No field is all padding, unless the mark is: "  a  ca,b  b".
    uint64_t least = max_u64(conventions->width, 1);
    for (const char *at = text.start; sheet->hole_mark != TOKEN_EMPTY && *at != '\0';) {
        least = max_u64(least, strspn(at, " ") + 1);
        at += strspn(at, " ");
        at += strcspn(at, " ");
    }
    for (size_t width = (size_t)least; width <= FIELD_WIDTH_MAX; width++) {
        const uint64_t cols = columns / width;
        const Board board = {.rows = rows, .cols = cols, .has_hole = cells_over(rows, cols) == 1};
        const Tiling sketch = tiling_sketch(&board, conventions);
        if (columns % width == 0 && widest_value(&sketch, conventions->show) <= width)
            return cols;
    }
    return 0;
}

Board measure_exact_grid(ExactReader *reader, uint32_t top) {
    const Sheet *sheet = reader->sheet;
    Board board = {.rows = 1, .hole = ANY_CELL};
    for (uint32_t line = top + 1; line < sheet->line_count; line++, board.rows++) {
        const Slice text = sheet_line(sheet, line);
        if (slice_is_blank(text) || is_heading(sheet->conventions, text))
            break;
        // A heading of numbers alone is a row, if it is as wide as one and no square is full.
        const uint64_t cols = line_matches(sheet->conventions->heading, text)
                                  ? count_fields(reader, board.rows, top)
                                  : 0;
        if (cols > 0 && (cols == board.rows || cols != count_fields(reader, board.rows, line)))
            break;
    }
    // Only the 1x1 board is one cell high or wide, so a huge line need not be counted.
    if (board.rows == 1)
        return (Board){.rows = 1, .cols = 1, .hole = board.hole};
    // One of the first two rows may have a blank. A tab at an end stands for an uncovered cell.
    const Slice first = sheet_line(sheet, top);
    if (sheet->hole_mark == TOKEN_EMPTY ||
        !(slice_starts_with(first, "\t") || slice_ends_with(first, "\t")))
        board.cols = max_u64(count_fields(reader, board.rows, top),
                             count_fields(reader, board.rows, top + 1));
    board.cols = board.cols > 1 ? board.cols : 0;
    return board;
}

void read_drawn_values(ExactReader *reader, const Grid *grid) {
    Sheet *sheet = reader->sheet;
    const size_t pitch = (slice_trim(sheet_line(sheet, grid->first_line)).length - 1) / grid->cols;
    Token *labels = grid_labels(sheet, grid);
    // Rooms are numbered from --first.
    Token *value_of = allocate(grid_cells(grid), sizeof *value_of);
    for (uint32_t room = 0; room < grid_cells(grid); room++)
        value_of[room] = TOKEN_DOT;
    uint64_t number = 0;
    for (uint32_t row = 0, cell = 0; row < grid->rows; row++) {
        Slice text = slice_trim(sheet_line(sheet, grid->first_line + 2 * row + 1));
        for (uint32_t col = 0; col < grid->cols; col++, cell++) {
            take_columns(&text, 1);
            const Slice inside = slice_trim(take_columns(&text, pitch - 1));
            if (inside.length > 0 && token_value(&sheet->tokens, labels[cell], &number))
                value_of[number - sheet->conventions->first] = exact_token(reader, inside);
        }
    }
    for (uint32_t cell = 0; cell < grid_cells(grid); cell++)
        if (token_value(&sheet->tokens, labels[cell], &number))
            labels[cell] = value_of[number - sheet->conventions->first];
    free(value_of);
}

static bool same_words(Slice a, Slice b) {
    Slice a_word;
    Slice b_word;
    while (slice_next_word(&a, &a_word))
        if (!slice_next_word(&b, &b_word) || !slice_equals(a_word, b_word))
            return false;
    return slice_is_blank(b);
}

bool is_written_line(const Sheet *sheet, Slice line, const char *text) {
    bool is_same = same_words(line, slice_of(text));
    const bool may_be_quoted = strpbrk(line.start, "\"'") != NULL && may_be_table(sheet);
    const Format *const tables[] = {&format_csv, &format_tsv};
    for (size_t i = 0; !is_same && may_be_quoted && i < COUNT_OF(tables); i++) {
        Sink due;
        sink_open(&due, SINK_IN_MEMORY);
        write_line(tables[i], sheet->conventions, text, &due);
        is_same = same_words(line, (Slice){due.buffer, due.used - 1});
        sink_release(&due);
    }
    return is_same;
}
