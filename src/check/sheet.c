#include "check/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "check/source.h"
#include "util/memory.h"

enum {
    WORDS_MAX = CHECKED_CELLS_MAX + (1 << 16), // the largest grid, and prompts round it
    SLOTS_MAX = 2 * WORDS_MAX,                 // with empty fields
};

typedef struct {
    Sheet *sheet;
    Source source;
    Line line;
    Slice last_word;
    uint32_t gap;
    uint64_t words;
} Reader;

// Box-drawing characters, U+2500 to U+257F, and the em dash.
static bool starts_with_line_art(Slice text) {
    return slice_starts_with(text, "\xe2\x94") || slice_starts_with(text, "\xe2\x95") ||
           slice_starts_with(text, "—");
}

// No tiling has three equal labels in a row, so "* * *" is a rule where "* * #" may be cells.
static bool is_rule(Slice text) {
    bool only_strokes = true;
    size_t longest_run = 0;
    char previous = '\0';
    for (size_t run = 0; text.length > 0;) {
        const char mark = text.start[0];
        if (starts_with_line_art(text)) {
            longest_run = 3;
        } else if (strchr(" \t|", mark) == NULL) {
            if (strchr("-=_+~*#:", mark) == NULL)
                return false;
            only_strokes = only_strokes && strchr("-=+:", mark) != NULL;
            run = mark == previous ? run + 1 : 1;
            longest_run = run > longest_run ? run : longest_run;
            previous = mark;
        }
        text = slice_from(text, text_first_character(text).bytes);
    }
    return longest_run >= 3 || (only_strokes && longest_run > 0);
}

static bool is_within_limits(const Reader *reader) {
    return reader->words <= WORDS_MAX && reader->sheet->cell_count <= SLOTS_MAX;
}

static void append_empty(Reader *reader, size_t count) {
    for (size_t i = 0; i < count && is_within_limits(reader); i++)
        sheet_append(reader->sheet, &reader->line, TOKEN_EMPTY);
}

static void begin_line(Reader *reader) {
    reader->line = (Line){.number = (uint32_t)reader->source.reader.number,
                          .gap = reader->gap,
                          .start = (uint32_t)reader->sheet->cell_count,
                          .sole_word = TOKEN_EMPTY};
}

static void end_line(Reader *reader) {
    Sheet *sheet = reader->sheet;
    reader->gap = reader->line.slots == 0 ? reader->gap + 1 : 0;
    if (reader->line.slots == 0)
        return;
    if (reader->line.filled == 1) {
        // It may turn out to be a cell for each character.
        const Slice word = reader->last_word;
        reader->line.sole_word = token_verbatim(&sheet->tokens, word);
        for (size_t i = 1; i < word.length; i++)
            reader->words += ((uint8_t)word.start[i] & 0xc0) != 0x80;
    }
    sheet->lines =
        grow(sheet->lines, &sheet->line_capacity, sheet->line_count + 1, sizeof *sheet->lines);
    sheet->lines[sheet->line_count++] = reader->line;
}

static void read_line(Reader *reader, Slice text) {
    const bool is_list_of_rows = strstr(text.start, "[[") != NULL;
    Splitter splitter = splitter_start(&reader->source.separators, text);
    begin_line(reader);
    while (is_within_limits(reader) && splitter_next(&splitter)) {
        if (is_list_of_rows && memchr(splitter.gap.start, ']', splitter.gap.length) != NULL) {
            end_line(reader);
            begin_line(reader);
        } else if (splitter.delimiters > 0) {
            append_empty(reader, splitter.delimiters - (reader->line.slots > 0));
        }
        sheet_append(reader->sheet, &reader->line, token_of(&reader->sheet->tokens, splitter.word));
        reader->last_word = splitter.word;
        reader->words++;
    }
    if (splitter.delimiters > 0)
        append_empty(reader, splitter.delimiters + (reader->line.slots == 0));
    end_line(reader);
}

bool sheet_read(Sheet *sheet, int fd, const Rules *rules, Error *error) {
    *sheet = (Sheet){0};
    tokens_init(&sheet->tokens);
    sheet->hole_mark =
        token_of_mark(&sheet->tokens, rules->hole_mark != NULL ? rules->hole_mark : "0");
    Reader reader = {.sheet = sheet};
    source_open(&reader.source, fd, rules);
    for (Slice text; is_within_limits(&reader) && source_next(&reader.source, &text, error);) {
        const bool is_hole = rules->hole_mark != NULL && strcmp(text.start, rules->hole_mark) == 0;
        if (!is_hole && is_rule(text))
            reader.gap++;
        else
            read_line(&reader, text);
    }
    source_release(&reader.source);
    return is_within_limits(&reader) ? !reader.source.failed : refuse_too_many_cells(error);
}

void sheet_release(Sheet *sheet) {
    tokens_release(&sheet->tokens);
    free(sheet->cells);
    free(sheet->lines);
}

static bool box_is_tile(Row a, Row b, uint32_t left, Token token) {
    if (left + 1 >= a.count || left + 1 >= b.count || token == TOKEN_EMPTY)
        return false;
    return (a.cells[left] == token) + (a.cells[left + 1] == token) + (b.cells[left] == token) +
               (b.cells[left + 1] == token) ==
           TILE_CELLS;
}

bool is_in_tile(Row row, Row other, uint32_t col) {
    return box_is_tile(row, other, col, row.cells[col]) ||
           (col > 0 && box_is_tile(row, other, col - 1, row.cells[col]));
}

bool hold_a_tile(Row a, Row b) {
    for (uint32_t col = 0; col < a.count; col++)
        if (is_in_tile(a, b, col))
            return true;
    return false;
}
