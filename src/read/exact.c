#include "read/exact.h"

#include <string.h>

static bool next_word(Slice *text, Slice *word) {
    *text = slice_trim(*text);
    size_t length = 0;
    while (length < text->length && !is_space(text->start[length]))
        length++;
    *word = (Slice){text->start, length};
    *text = slice_from(*text, length);
    return length > 0;
}

bool same_words(Slice a, Slice b) {
    Slice a_word;
    Slice b_word;
    while (next_word(&a, &a_word))
        if (!next_word(&b, &b_word) || !slice_equals(a_word, b_word))
            return false;
    return !next_word(&b, &b_word);
}

// "07" is 7 under --width 02, and "7" is then wrong.
static bool is_spelled_right(const Conventions *conventions, Slice word) {
    const Slice digits = slice_from(word, slice_starts_with(word, "-"));
    if (!number_is_integer(word))
        return number_parse(word, &(uint64_t){0}) == NUMBER_INVALID;
    const size_t width = conventions->zero_padded ? conventions->width : 0;
    const bool has_zeros = digits.length > 1 && digits.start[0] == '0';
    return !slice_is(word, "-0") && (has_zeros ? word.length == width : word.length >= width);
}

static void add_word(Sheet *sheet, Slice word) {
    const Conventions *conventions = sheet->conventions;
    const bool is_users_word =
        (conventions->names != NULL && interner_find(conventions->names, word, &(uint32_t){0})) ||
        (conventions->hole_mark != NULL && slice_equals(word, slice_of(conventions->hole_mark)));
    const bool is_right = is_spelled_right(conventions, word) ||
                          (is_users_word && !(conventions->zero_padded && number_is_integer(word) &&
                                              word.length < conventions->width));
    sheet_add(sheet,
              is_right ? token_of(&sheet->tokens, word) : token_misspelled(&sheet->tokens, word));
}

static uint32_t read_separated(Sheet *sheet, Slice separator, uint64_t most, Slice text) {
    uint32_t count = 1;
    for (const char *end; count <= most && (end = memmem(text.start, text.length, separator.start,
                                                         separator.length)) != NULL;
         count++) {
        add_word(sheet, slice_trim((Slice){text.start, (size_t)(end - text.start)}));
        text = slice_from(text, (size_t)(end - text.start) + separator.length);
    }
    add_word(sheet, slice_trim(text));
    return count;
}

// A blank hole is white space too, so it stands wherever it should.
static uint32_t read_spaced(Sheet *sheet, const Board *board, uint64_t row, Slice text) {
    uint32_t count = 0;
    for (Slice word; count <= board->cols; count++) {
        if (sheet->hole_mark == TOKEN_EMPTY && count < board->cols &&
            board_ground(board, (Cell){row, count}) != GROUND_OPEN)
            sheet_add(sheet, TOKEN_EMPTY);
        else if (next_word(&text, &word))
            add_word(sheet, word);
        else
            break;
    }
    return count;
}

// Fields that touch are all as wide: as the user says, or else as the line's length implies.
static uint32_t read_touching(Sheet *sheet, const Board *board, size_t width, Slice text) {
    uint32_t count = 0;
    for (; count <= board->cols && (slice_trim(text).length > 0 ||
                                    (count < board->cols && sheet->hole_mark == TOKEN_EMPTY));
         count++) {
        size_t bytes = 0;
        for (size_t columns = 0; columns < width && bytes < text.length;) {
            const Character next = text_first_character(slice_from(text, bytes));
            columns += (size_t)(next.columns > 0 ? next.columns : 1);
            bytes += next.bytes;
        }
        add_word(sheet, slice_trim((Slice){text.start, bytes}));
        text = slice_from(text, bytes);
    }
    return count;
}

// The width that `grid` would choose.
static size_t field_width(const Sheet *sheet, const Board *board, Slice text) {
    const Conventions *conventions = sheet->conventions;
    if (conventions->width > 0)
        return conventions->width;
    while (sheet->hole_mark != TOKEN_EMPTY && text.length > 0 &&
           is_space(text.start[text.length - 1]))
        text.length--;
    return (size_t)max_u64(1, (text_columns(text) + board->cols - 1) / board->cols);
}

uint32_t read_exact_row(Sheet *sheet, const Board *board, uint64_t row, Slice text) {
    const Conventions *conventions = sheet->conventions;
    const size_t start = sheet->cells.count;
    const bool is_csv = conventions->may_be_csv && memchr(text.start, ',', text.length) != NULL;
    const Slice separator =
        slice_of(conventions->separator != NULL ? conventions->separator : (is_csv ? "," : " "));
    if (slice_trim(separator).length > 0)
        return read_separated(sheet, slice_trim(separator), board->cols, text);
    const uint32_t count = read_spaced(sheet, board, row, text);
    if (count == board->cols || separator.length > 0)
        return count;
    sheet->cells.count = start;
    const size_t width = field_width(sheet, board, text);
    return read_touching(sheet, board, width,
                         width == 1 && sheet->hole_mark != TOKEN_EMPTY ? slice_trim(text) : text);
}

static bool is_run_of(Slice text, char mark) {
    for (size_t i = 0; i < text.length; i++)
        if (text.start[i] != mark)
            return false;
    return true;
}

bool is_drawn_exactly(const Sheet *sheet, const Board *board, uint64_t line, Slice text) {
    const size_t across = (size_t)((text.length - 1) / board->cols);
    const bool is_wall = line % 2 == 0;
    if (text.length != across * board->cols + 1 ||
        (across != 3 && (!sheet->conventions->walls_show_values || across < 3)))
        return false;
    for (uint64_t col = 0; col <= board->cols; col++) {
        const bool is_open = board_ground(board, (Cell){line / 2, col}) == GROUND_OPEN;
        const bool is_border = is_wall ? line % (2 * board->rows) == 0 : col % board->cols == 0;
        const char joint = text.start[col * across];
        const Slice inside = {text.start + col * across + 1, col < board->cols ? across - 1 : 0};
        const char fill = is_open ? ' ' : '#';
        if (is_wall ? joint != '+' ||
                          !(is_run_of(inside, '-') || (!is_border && is_run_of(inside, fill)))
                    : (joint != '|' && (is_border || joint != fill)) ||
                          !(is_run_of(inside, fill) ||
                            (is_open && sheet->conventions->walls_show_values)))
            return false;
    }
    return true;
}
