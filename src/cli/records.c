// Boards listed on a stream, a record each, read in constant memory. A row is a line, or several
// if a quoted cell holds line ends.
#include <stdio.h>

#include "cli/boards.h"
#include "util/split.h"

enum { TITLE_LINES_MAX = 16 };

static const char header_rule[] =
    "a header names k or size, row and col, once each (other names are rows and cols, column, "
    "hole_row and hole_col, x and y)";

// One line, split.
typedef struct {
    Slice words[FIELDS_MAX + 1]; // the first few: a count and a record
    size_t count;
    size_t slots; // with the empty fields
    size_t cells; // between delimiters, where a space parts none
    size_t numbers;
    size_t field_names;
    Slice first_other; // the first word that is no number
} Words;

// #N/A, #REF! and their like stand where a number should, and must not pass for a comment.
static bool is_spreadsheet_error(Slice word) {
    const size_t name = strspn(word.start + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    const bool is_name_and_mark = word.start[0] == '#' && name > 1 && name + 2 == word.length;
    return slice_is(word, "#N/A") ||
           (is_name_and_mark && strchr("!?", word.start[name + 1]) != NULL);
}

static const char *comment_in(Slice word) {
    return is_spreadsheet_error(word) ? NULL : memchr(word.start, '#', word.length);
}

static Words split_line(const RecordReader *reader, Slice line) {
    Words words = {.slots = 1, .cells = 1};
    Splitter splitter = splitter_start(&reader->separators, line);
    while (splitter_next(&splitter)) {
        const char *comment = comment_in(splitter.word);
        if (comment == splitter.word.start)
            break;
        if (comment != NULL)
            splitter.word.length = (size_t)(comment - splitter.word.start);
        if (words.count < COUNT_OF(words.words))
            words.words[words.count] = splitter.word;
        if (looks_like_operand(splitter.word))
            words.numbers++;
        else if (words.first_other.start == NULL)
            words.first_other = splitter.word;
        if (words.first_other.start != NULL && field_named(splitter.word) != FIELD_UNKNOWN)
            words.field_names++;
        const size_t least_slots = words.count > 0 ? 1 : 0; // a space starts a field too
        words.slots += (size_t)max_u64(splitter.delimiters, least_slots);
        words.cells += splitter.delimiters;
        words.count++;
        if (comment != NULL)
            return words;
    }
    // Tabs that only line up a comment are no empty fields.
    if (splitter.word.length == 0 || memchr(splitter.gap.start, '\t', splitter.gap.length) == NULL)
        words.slots += splitter.delimiters;
    return words;
}

// Beside other columns, a header must name every field: in "k,r,c" two are misspelled, not spare.
static bool parse_names(RecordReader *reader, Slice line, const Words *words, Fields *header) {
    Columns columns;
    *header = (Fields){0};
    const bool names_fields = words->count > 0 && columns_from_header(line, &columns, header) &&
                              fields_are_complete(header);
    const bool may_lack_hole =
        !fields_name_hole(&reader->fields) || header->count == 2; // rows,cols
    const bool is_table =
        names_fields && (columns.only_unnamed || fields_name_hole(header) || may_lack_hole);
    if (is_table) {
        reader->columns = columns;
        return true;
    }
    *header = (Fields){0};
    for (size_t i = 0; i < words->count; i++)
        if (i == FIELDS_MAX || !fields_add(header, field_named(words->words[i])))
            return false;
    return fields_are_complete(header);
}

// "K,Hole row,hole_col" is "K,row,col". Where that reading fails, as in "k,row,col,hole_row", such
// a name is that of a spare column.
static bool parse_header(RecordReader *reader, Slice line, const Words *words, Fields *header) {
    const Columns columns = reader->columns;
    const Slice plain = without_hole_prefixes(line, &reader->picked);
    const Words plain_words = split_line(reader, plain);
    if (fields_name_hole(&reader->fields) && parse_names(reader, plain, &plain_words, header) &&
        fields_name_hole(header))
        return true;
    reader->columns = columns;
    return parse_names(reader, line, words, header);
}

static size_t count_numbers(const RecordReader *reader, Slice row) {
    size_t numbers = 0;
    for (Splitter splitter = splitter_start(&reader->separators, row); splitter_next(&splitter);)
        if (looks_like_operand(splitter.word))
            numbers++;
    return numbers;
}

static bool has_spare_columns(const RecordReader *reader) {
    return reader->columns.total > reader->columns.count;
}

static bool is_comment(const RecordReader *reader, Slice line) {
    return slice_starts_with(slice_trim(line), "#") && split_line(reader, line).count == 0;
}

static bool is_whole_record(const RecordReader *reader, const Words *words) {
    const bool is_rectangle = words->count == 1 && looks_like_dimensions(words->words[0]);
    return words->numbers == words->count &&
           (words->count == reader->columns.count || is_rectangle);
}

static uint64_t sum_of(const Words *words) {
    uint64_t sum = 0;
    for (size_t i = 0; i < min_u64(words->count, COUNT_OF(words->words)); i++) {
        uint64_t number = 0;
        if (number_parse(words->words[i], &number) == NUMBER_OK)
            sum += number;
    }
    return sum;
}

// Leaves in `words` only the fields of a table's row. Fails where that would drop a record, or
// make one up.
static bool pick_fields(RecordReader *reader, Slice row, Words *words, Error *error) {
    const Columns *columns = &reader->columns;
    const Picked picked = columns_pick(columns, row, &reader->picked);
    const Words fields = split_line(reader, picked.fields);
    // "#1,3,2,6" under "name,k,row,col"
    if (is_comment(reader, row))
        return columns->places[0] == 0 || !is_whole_record(reader, &fields) ||
               FAIL(error, "this row starts with '#', so it may be a comment or a name such as #1; "
                           "quote the first cell to keep the row, or delete the row");
    // Under a header with no other names, only a cell in an unnamed column makes a row of the
    // table: "3,2,6,late" under "k,row,col,".
    if (columns->only_unnamed && words->count <= columns->count && !picked.passes_hash)
        return true;
    // "Lee;3;2;6" or "Lee,#3,2,6" under "name,k,row,col"
    const bool lacks_cells =
        picked.cells <= columns->places[0] && count_numbers(reader, row) >= columns->count;
    if (fields.count == 0 && (lacks_cells || count_numbers(reader, picked.fields) > 0))
        return FAIL(error, "the row has numbers, but not in the columns that the header names %s",
                    fields_usage(&reader->fields, 0).text);
    // "Total,5,3,10" under "Lee,3,2,6" and "Kim,2,1,4"
    if (picked.says_total && reader->records > 0 && sum_of(&fields) == reader->table_sum)
        return FAIL(error, "this row holds the totals of the rows above it, and is no board; "
                           "delete it");
    reader->table_sum += sum_of(&fields);
    *words = fields;
    return true;
}

static bool adopt_header(RecordReader *reader, Fields header, Error *error) {
    if (reader->hole_is_random && fields_name_hole(&header))
        return FAIL(error,
                    "the header names the hole, but --random picks it; leave out one of them");
    if (reader->fields_are_fixed && !fields_agree(&header, &reader->fields))
        return FAIL(error, "the header names %s, but --fields names %s; make them agree",
                    fields_usage(&header, 0).text, fields_usage(&reader->fields, 0).text);
    header.counted = reader->fields.counted;
    reader->fields = header;
    reader->has_header = true;
    reader->title_lines = 0;
    return true;
}

static bool looks_like_header(const Words *words) {
    return words->field_names >= 2 && words->numbers == 0;
}

// "k,r,c" or "Size,Top row,Left column"
static bool may_be_unknown_header(const RecordReader *reader, const Words *words) {
    const bool is_as_wide =
        words->count == reader->fields.count || words->cells == reader->fields.count;
    return is_as_wide && words->count > 1 && words->numbers == 0 && !reader->past_header &&
           !reader->interactive;
}

static bool refuse_word(const RecordReader *reader, const Words *words, Error *error) {
    if (looks_like_header(words) && reader->past_header)
        return FAIL(error, "a header must come before the first record; remove this one");
    if (looks_like_header(words))
        return FAIL(error, "%s", header_rule);
    if (may_be_unknown_header(reader, words))
        return FAIL(error,
                    "this line is no header that tromino knows: %s; a title needs a header "
                    "below it or a # before it",
                    header_rule);
    const bool may_be_title =
        !reader->past_header && !reader->interactive && words->numbers * 2 <= words->count;
    return FAIL(error, "'%s' is not a number; a record is %s%s", excerpt(words->first_other).text,
                fields_usage(&reader->fields, 0).text,
                may_be_title ? ", and a title needs a header below it or a # before it" : "");
}

// A line of mostly numbers is a record, however bad.
static bool could_be_title(const RecordReader *reader, const Words *words) {
    const bool like_record = looks_numeric(words->words[0]) && 2 * words->numbers > words->count;
    return !reader->past_header && !reader->interactive && !like_record &&
           reader->title_lines < TITLE_LINES_MAX;
}

static void hold_title(RecordReader *reader, const Words *words) {
    const bool may_be_header = looks_like_header(words) || may_be_unknown_header(reader, words);
    if (reader->title_lines++ > 0 && !may_be_header)
        return;
    refuse_word(reader, words, &reader->title_error);
    message_prefix(&reader->title_error, "line %" PRIu64 ": ", reader->row_line);
}

static bool take_count(RecordReader *reader, Words *words, Error *error) {
    if (number_parse(words->words[0], &reader->count) != NUMBER_OK)
        return FAIL(error, "the count '%s' is not a whole number", excerpt(words->words[0]).text);
    reader->has_count = true;
    memmove(words->words, words->words + 1, FIELDS_MAX * sizeof words->words[0]);
    words->count--;
    words->slots--;
    return true;
}

// "4x6", or "4,6,," in a table, is a whole record, since such a board has no hole to name.
static bool needs_no_hole(const RecordReader *reader, const Words *words) {
    Fields size = reader->fields;
    fields_drop_hole(&size);
    const bool size_comes_first =
        size.count < reader->fields.count &&
        memcmp(size.items, reader->fields.items, size.count * sizeof(Field)) == 0;
    if (!size_comes_first || reader->value_count > 0 || words->count != size.count)
        return false;
    const bool ends_record =
        looks_like_dimensions(words->words[0]) || words->slots >= reader->fields.count;
    Board board;
    return ends_record &&
           fields_board(&size, words->words, reader->coordinates, &board, &(Error){""}) &&
           !board.has_hole;
}

static bool take_values(RecordReader *reader, const Words *words, Error *error) {
    const Fields *fields = &reader->fields;
    const size_t held = reader->value_count;
    const size_t total = held + words->count;
    if (reader->has_count && reader->records == reader->count)
        return FAIL(error, "this record is past the %" PRIu64 " that the count announces",
                    reader->count);
    if (total > fields->count && held > 0)
        return FAIL(error,
                    "the record on line %" PRIu64 " lacks %s, and this line has %zu numbers; "
                    "a record is %s and ends at a line end",
                    reader->first_line, fields_usage(fields, held).text, words->count,
                    fields_usage(fields, 0).text);
    if (total > fields->count) {
        message_set(
            error,
            "the line has %zu numbers, but a record is %s; write one to a line, or see --fields",
            total, fields_usage(fields, 0).text);
        offer_dimensions(error, fields, words->words, words->count);
        return false;
    }
    reader->lacks_hole = needs_no_hole(reader, words);
    // "3,2," is a whole row of a table with an empty field, not the start of a longer record.
    const bool is_row_with_gap = words->count < fields->count && words->slots >= fields->count;
    // But "2,6," may end the record that the line above began.
    const bool ends_record = total == fields->count && words->slots <= words->count + 1;
    if (!reader->lacks_hole && is_row_with_gap && !ends_record)
        return FAIL(error, "a field is empty; a record is %s", fields_usage(fields, 0).text);

    if (held == 0)
        reader->first_line = reader->row_line;
    reader->is_column =
        words->count == 1 && !reader->lacks_hole && (held == 0 || reader->is_column);
    for (size_t i = held; i < total; i++) {
        const Slice word = words->words[i - held];
        snprintf(reader->texts[i], sizeof reader->texts[i], "%.*s", (int)word.length, word.start);
        reader->values[i] = slice_of(reader->texts[i]);
    }
    reader->value_count = total;
    return true;
}

static bool take_numbers(RecordReader *reader, Words *words, Error *error) {
    if (words->numbers < words->count)
        return refuse_word(reader, words, error);
    if (reader->fields.counted && !reader->has_count && !take_count(reader, words, error))
        return false;
    if (words->count == 0)
        return true;
    reader->past_header = true;
    return take_values(reader, words, error);
}

// "3", "4" and "5" on three lines may be one record or three sizes. Nothing tells which, unless the
// fields are named, or the prompt has asked for each.
static bool may_be_sizes(const RecordReader *reader) {
    return reader->is_column && reader->fields.count > 1 && !reader->fields_are_fixed &&
           !reader->has_header && !reader->interactive;
}

static void offer_sizes(const RecordReader *reader, Error *error) {
    if (may_be_sizes(reader))
        message_append(error, "; if each line is a board's K, write --fields k");
    else if (reader->value_count < reader->fields.count) // "8 8"
        offer_dimensions(error, &reader->fields, reader->values, reader->value_count);
}

static RecordStatus bad_record(RecordReader *reader, uint64_t line, Error *error) {
    offer_sizes(reader, error);
    if (!reader->interactive)
        message_prefix(error, "line %" PRIu64 ": ", line);
    reader->value_count = 0;
    return RECORD_BAD;
}

static RecordStatus refuse_title(const RecordReader *reader, Error *error) {
    *error = reader->title_error;
    return RECORD_FAILED;
}

static RecordStatus end_of_input(RecordReader *reader, Error *error) {
    if (reader->interactive)
        fputc('\n', stderr);
    if (reader->title_lines > 0)
        return refuse_title(reader, error);
    if (reader->value_count > 0)
        message_set(error, "line %" PRIu64 ": the input ends, and the record lacks %s",
                    reader->first_line, fields_usage(&reader->fields, reader->value_count).text);
    else if (reader->has_count && reader->records < reader->count)
        message_set(error,
                    "line %" PRIu64 ": the input ends after %" PRIu64 " of the %" PRIu64
                    " records that the count announces",
                    reader->lines.number, reader->records, reader->count);
    else
        return RECORD_END;
    offer_sizes(reader, error);
    return RECORD_FAILED;
}

static RecordStatus finish_record(RecordReader *reader, Board *board, Error *error) {
    Fields fields = reader->fields;
    if (reader->lacks_hole)
        fields_drop_hole(&fields);
    reader->lacks_hole = false;
    if (may_be_sizes(reader) && reader->has_had_column) {
        message_set(error,
                    "line %" PRIu64
                    ": with one number to a line, this may be a list of sizes or of "
                    "records; write --fields k if each line is a board's K, or --fields k,row,col "
                    "if three lines make a board",
                    reader->first_line);
        return RECORD_FAILED;
    }
    if (reader->is_column)
        reader->has_had_column = true;
    if (!fields_board(&fields, reader->values, reader->coordinates, board, error)) {
        if (reader->first_line < reader->row_line)
            message_append(error, " (the record runs to line %" PRIu64 ")", reader->lines.number);
        return bad_record(reader, reader->first_line, error);
    }
    if (may_be_sizes(reader) && !reader->is_quiet)
        print_warning("lines %" PRIu64 "-%" PRIu64 " were read as one board, %s; if each line is a "
                      "board's K, write --fields k",
                      reader->first_line, reader->row_line, fields_usage(&fields, 0).text);
    reader->value_count = 0;
    reader->records++;
    return RECORD_READ;
}

static LineStatus prompt_and_read(RecordReader *reader, Slice *line, Error *error) {
    if (reader->interactive && reader->has_count && reader->records == reader->count)
        return LINE_END;
    if (reader->interactive && reader->fields.counted && !reader->has_count)
        fputs("COUNT: ", stderr);
    else if (reader->interactive)
        fprintf(stderr, "%s: ", fields_usage(&reader->fields, reader->value_count).text);
    const LineStatus status = lines_next(&reader->lines, line, error);
    const bool quits = status == LINE_READ && reader->interactive &&
                       slice_find(slice_trim(*line), (const char *const[]){"q", "quit", NULL}) >= 0;
    if (quits) { // what was typed so far no longer counts
        reader->value_count = 0;
        reader->has_count = reader->interactive = false;
    }
    return quits ? LINE_END : status;
}

// Only a header, its title, and a cell that is no field have a use for line ends.
static bool read_rest_of_row(RecordReader *reader, Slice *line, Error *error) {
    reader->row_line = reader->lines.number;
    const bool may_hold_text =
        has_spare_columns(reader) || !(reader->has_header || reader->past_header);
    return reader->interactive || !may_hold_text || is_comment(reader, *line) ||
           join_quoted_lines(&reader->lines, &reader->columns, line, &reader->joined, error);
}

void records_release(RecordReader *reader) {
    lines_release(&reader->lines);
    free(reader->joined.items);
    free(reader->picked.items);
}

void records_start(RecordReader *reader) {
    reader->lines.line_limit = RECORD_LINE_MAX;
    separators_init(&reader->separators, "()", "", "");
}

RecordStatus records_next(RecordReader *reader, Board *board, Error *error) {
    reader->is_column = false;
    while (reader->value_count < reader->fields.count && !reader->lacks_hole) {
        Slice line;
        const LineStatus status = prompt_and_read(reader, &line, error);
        if (status == LINE_END)
            return end_of_input(reader, error);
        if (status != LINE_READ || !read_rest_of_row(reader, &line, error))
            return RECORD_FAILED;

        Words words = split_line(reader, line);
        Fields header;
        const bool is_header = !reader->past_header && parse_header(reader, line, &words, &header);
        if (!is_header && has_spare_columns(reader) && !pick_fields(reader, line, &words, error))
            return bad_record(reader, reader->row_line, error);
        if (words.count == 0)
            continue;
        if (is_header) {
            if (!adopt_header(reader, header, error))
                return bad_record(reader, reader->row_line, error);
        } else if (words.numbers < words.count && could_be_title(reader, &words)) {
            hold_title(reader, &words);
        } else if (reader->title_lines > 0) {
            return refuse_title(reader, error);
        } else if (!take_numbers(reader, &words, error)) {
            return bad_record(reader, reader->row_line, error);
        }
    }
    return finish_record(reader, board, error);
}

void records_reject_last(RecordReader *reader, Error *error) {
    reader->records--;
    bad_record(reader, reader->first_line, error);
}
