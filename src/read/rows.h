// One way of reading a whole sheet: a row of labels for each line, or what could be made of it.
#ifndef READ_ROWS_H
#define READ_ROWS_H

#include "read/sheet.h"

typedef struct {
    uint32_t line, last_line;
    uint32_t start, count; // among the sheet's cells; a line that is no row has none
    uint32_t filled;       // cells that are not empty
    uint32_t pairs;        // of equal labels side by side
    uint8_t gap;           // empty lines and rules above it
    uint8_t non_labels;    // words that do not look like this reading's labels
    bool has_keyword : 1;  // its first word is no label, and starts other lines too: "put"
    bool is_log : 1;       // and it is the line above with other numbers
    bool is_first : 1;     // of its board, whatever stands above it
    bool is_header : 1;    // it numbers the columns, and so was emptied
    bool is_altered : 1;   // by the latest mend
    bool keeps_blanks : 1; // its empty fields are cells, even where they make a whole column
} Row;

// What it takes to count words off from the end of a line: see tails.c.
typedef struct {
    Separators separators;
    bool has_hole_in_corner; // the top left one, of the board that was asked for
} TailFinder;

typedef struct Rows Rows;

// Adds the rows that start on `line`, of which `text` is the part to read, followed by a NUL.
// Returns how many lines they take.
typedef uint32_t (*LineDialect)(Rows *rows, uint32_t line, Slice text);

struct Rows {
    Sheet *sheet;
    TailFinder finder;
    LineDialect dialect;
    uint32_t field_width; // 0 unless fields are cut by their width
    uint64_t label_forms; // a bit for each Form
    Row *items;
    size_t count, capacity;
};

// Reads every line that is still open. False if they hold more cells than any board may.
bool rows_read(Rows *rows);

// For dialects: a row of the cells from `start` to the newest.
void rows_add(Rows *rows, uint32_t line, uint32_t last_line, size_t start);

// Reads a part of the line of `*row` in place of the whole. False if that is not one row.
bool rows_read_part(Rows *rows, Slice part, Row *row);

// Whether no other row shares the row's line, and it has only one.
bool is_alone_on_line(const Rows *rows, const Row *row);

// Counts the row's cells, pairs and non-labels.
void rows_survey(const Rows *rows, Row *row);

bool is_non_label(const Rows *rows, Token token);

// A bit for each Form that the row has.
uint64_t forms_in(const Rows *rows, const Row *row);

// Whether all its cells but one, which may be the hole, have a form that `other` has.
bool has_labels_like(const Rows *rows, const Row *row, const Row *other);

static inline const Token *row_cells(const Rows *rows, const Row *row) {
    return rows->sheet->cells.items + row->start;
}

// A row of nothing but labels.
static inline bool is_plain(const Row *row) {
    return row->non_labels == 0 && (row->filled > 0 || row->keeps_blanks);
}

static inline bool same_width(const Row *a, const Row *b) {
    return a->count == b->count || a->filled == b->filled;
}

// Whether a whole tile lies in the row at `index` and the next. That proves both to be rows.
bool rows_are_linked(const Rows *rows, size_t index);

// The same, or else most columns repeat, as they do in a board that is nearly empty.
bool rows_continue(const Rows *rows, size_t index);

// Whether two lines differ only in their numbers and their spacing:
//     put 7 on 1 6
//     put 12 on 2 2
bool are_like_lines(const Sheet *sheet, uint32_t one, uint32_t other);

// Whether that many cells are too many to be the usual input, or a call's arguments.
static inline bool is_wide(uint64_t cells) {
    return cells > RECORD_NUMBERS;
}

// Whether the row holds only numbers that could name a board of this side and its hole.
bool could_be_echo(const Token *cells, uint32_t count, uint32_t side);

// Dialects: the ways that programs write a row. Each turns lines into rows and judges nothing: a
// wrong reading does not verify, and is thrown away.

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

// Where a list of lists opens, or NULL. A prompt before it may have brackets of its own:
//     Enter k (1-5): [[2, 2, 3, 3], ...
const char *find_nested_list(const char *text);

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

// Whether the first character is one that `box` fills a cell with: a hole, or one that is not
// covered.
bool starts_with_shading(Slice text);

// tails.c: the tail of a line, which is its last words, where those may be a row behind a prompt.
// `neighbor` is the row next to it.

static inline bool is_wordy(char byte) {
    return is_letter(byte) || !is_ascii(byte);
}

TailFinder tail_finder(const Sheet *sheet);
size_t count_tail_words(const TailFinder *finder, Slice text);

// The last `count` words, with their border and as much padding as lines them up with the neighbor.
// It is empty if the line has fewer.
Slice line_tail(const TailFinder *finder, Slice line, size_t count, Slice neighbor);

// Whether the same marks stand between their cells. "(1, 1)" is not written as "0 0" is.
bool have_like_marks(const TailFinder *finder, Slice tail, Slice neighbor);

// Whether the rest of the line has a word or a mark that the two rows lack. If not, as in
// "9 2 2 3 3", the row is too long.
bool is_prompt_before(Slice line, Slice tail, Slice neighbor);

enum { TAILS_MAX = 3 };

typedef struct {
    Slice items[TAILS_MAX];
    size_t count;
} Tails;

// The tails that follow a prompt and are written as the neighbor is, with the likeliest first.
Tails tails_like(const TailFinder *finder, Slice line, Slice neighbor, bool fields_touch);

// What stands before the words that end a line, as in "4 4 5 5 Press any key"; or the whole line.
Slice line_head(Slice line);

// prompts.c: rows that share a line with words.
//     Enter the hole: 2 2 3 3
//     2 1 0 3

// Takes the prompts that this reading finds off the sheet, and words after a last row too.
// Such a row then counts just as it would on a line of its own. If this returns true, the rows are
// out of date, and must be read again.
bool erase_prompts(Rows *rows);

// The same for the line at `index`, whose neighbor is known to be a row. Its own row is kept up to
// date.
bool erase_words_beside(Rows *rows, size_t index, size_t neighbor);

// Mends: what programs add to their rows or leave out of them, whatever the dialect. Those that
// return whether they changed a row also mark the rows that they changed.

// Gives a row that is one cell short a blank where its neighbors show the gap:
//     2 2 3 3
//     2 1   3
bool restore_blank_holes(Rows *rows);

// Empties a line of numbers above the columns of numbered rows, so that no reading takes it for a
// row:
//        1 2
//     1: 1 1
//     2: 1 0
void drop_column_headers(Rows *rows);

// Row 0: 2 2 3 3
// Row 1: 2 1 0 3
bool drop_row_headers(Rows *rows);

// Whether the row at `index` and the next are like those two.
bool is_numbered_like_next(const Rows *rows, size_t index);

// 0 1 2 3, or A B C D, perhaps after a corner. That says nothing of the rows next to it.
bool counts_columns(const Rows *rows, const Row *row);

// bands.c: a band is as many rows as a board that was asked for has. Its first row may follow a
// prompt, and words may follow its last.

// A quick test of whether the row, which is not the first of all, may be a band's last.
bool may_end_band(const Rows *rows, const Row *row, const Board *board);

// Gets each grid of the board's size that the band can be read as. Returns true to take it.
typedef bool (*BandVisitor)(void *context, const Grid *grid);

// Reads the band that ends before the row at `end`, which has two rows or more. If a grid is taken,
// its first and last lines and their rows lose their words. If none is, nothing changes.
bool read_band(Rows *rows, const Board *board, size_t end, BandVisitor visit, void *context);

// Blocks: runs of rows that may be one board. Whether they are is judged later, by what they hold.

// The rows from `first` up to `end`.
typedef struct {
    size_t first, end;
} Block;

// Next to " 4 4 5 5", the one word "10111213" is a row of fields that touch.
bool is_run_together(const Rows *rows, const Row *lone_row, const Row *spaced_row);

// Moves on to the block after `*block`, which starts as all zeros. False if there is none.
bool next_block(const Rows *rows, Block *block);

// The block of `grid`, with a line that touches it and could be a row too, if there is one. Rows
// before `unclaimed` are taken.
Block block_with_neighbor(const Rows *rows, Block block, size_t unclaimed, const Grid *grid);

// The rows above the first that is a single field, if they are two or more; or else all of `block`.
Block block_above_lone_field(const Rows *rows, Block block);

// Whether a line of two or more labels is as close to the block as its rows are to each other.
// A border between them makes no difference.
bool block_touches_labels(const Rows *rows, Block block);

// Short rows are padded and long ones cut. The grid has no rows if it would be past the limit.
Grid grid_of_block(const Rows *rows, Block block);

// Without a border of one symbol, as in "* 1 * 1 *". The grid has no rows if there is none.
Grid grid_within_border(Sheet *sheet, const Grid *grid);

#endif
