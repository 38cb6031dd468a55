// A file while it is being read: its lines, its words, and the grids found in it so far.
#ifndef READ_SHEET_H
#define READ_SHEET_H

#include "emit/emit.h"
#include "read/tokens.h"
#include "util/split.h"

// What has put the holes of the boards where they are, and so which options would move them.
typedef enum {
    HOLES_NAMED,      // by their numbers
    HOLES_BY_DEFAULT, // in the first row and column
    HOLES_FIXED,      // by a seed or a region
    HOLES_FREE,       // by --random with no seed, which lets the answer choose
} HoleSource;

// What the user has said about a file.
typedef struct {
    Conventions conventions;
    const Format *format;      // tiles, ascii or grid; or csv or tsv, which allow grid too
    const Board *boards;       // that it must tile; there may be none
    const bool *has_no_tiling; // for each
    size_t board_count;
    bool answers_each; // it holds one answer for each board, in order
    HoleSource holes;
    bool has_header; // above the records, so that --fields cannot reorder them
    bool strict, last_only;
    bool is_to_convert; // so --show is about the output, and any tiling that is found will do
} Question;

// Whether the board at `index` is answered by a grid or a list, and not by a word or a lone mark.
static inline bool needs_tiles(const Question *question, size_t index) {
    return !question->has_no_tiling[index] && board_tiles(&question->boards[index]) > 0;
}

enum { BOARDS_SEARCHED = 256 };

// A board asked for that has this size, or NULL. It helps to find the answers and never judges
// them, so the first boards of a long list will do. A side of 0 matches any.
const Board *board_of_size(const Question *question, uint64_t rows, uint64_t cols);

// Whether the numbers are the board's size, its hole or both, in any order, as in its input.
bool numbers_name_board(const uint64_t *numbers, size_t count, const Board *board,
                        Coordinates coordinates);

// The input is K ROW COL, or at most the rows, the columns and a hole.
enum { RECORD_NUMBERS = 3, ECHO_NUMBERS_MAX = 4 };

// The numbers that a program may give to the first row and column when it prints its input again.
typedef enum { GIVEN_BASE, EITHER_BASE } EchoBase;

// Whether the cells are only numbers, and may be the input for a board that was asked for.
bool cells_may_be_input(const Question *question, const Token *cells, uint32_t count,
                        EchoBase base);

// A file's lines, all in memory. They count from 0 here, and from 1 in messages.
typedef struct {
    char *text; // a NUL ends each line
    size_t length, text_capacity;
    uint32_t *starts; // of each line, and of the end
    uint32_t line_count;
    size_t starts_capacity;
    bool is_unreadable; // and not just unfit
    bool is_utf16, has_nul;
} Transcript;

// Release the transcript even if this fails.
bool transcript_read(Transcript *transcript, int fd, const Question *question, Error *error);
void transcript_release(Transcript *transcript);

// Drops terminal colors, spells box-drawing characters as + - |, makes the user's separator a tab,
// <1 empty item> one word, and [ ] an uncovered cell. Sets `is_title` for each heading and
// --impossible line.
void transcript_clean(Transcript *transcript, const Conventions *conventions, bool *is_title);

static inline Slice transcript_line(const Transcript *transcript, uint32_t line) {
    const uint32_t *starts = transcript->starts + line;
    return (Slice){transcript->text + starts[0], starts[1] - starts[0] - 1};
}

// Whether `line` is `pattern` for some board: "Case 3:" matches "Case {n}:". `pattern` may be NULL.
bool line_matches(const char *pattern, Slice line);

// Whether the line is the --heading, and could be no row.
bool is_heading(const Conventions *conventions, Slice line);

bool refuse_too_many_cells(Error *error);

typedef struct {
    uint32_t line;
    uint32_t length; // how many cells it had before it was cut or padded
} GridRow;

// What is to be read of a line. It holds no pointer into the transcript, which moves when another
// sheet cleans it. All zeros is the whole line.
typedef struct {
    const char *copy; // of a part that ends before its line does; or NULL
    uint32_t copy_length;
    uint32_t dropped; // from the line's start, if there is no copy
} LinePart;

typedef struct {
    const Question *question;
    const Conventions *conventions; // the question's
    Transcript *transcript;
    uint32_t line_count;
    bool is_exact;         // it is being read as just what we would write
    bool *settled;         // for each line: no other reading of it is wanted
    uint64_t bytes_reread; // in the search among the dialects
    LinePart *parts;       // for each line, once any is shortened
    LIST(char *) copies;   // that they have had

    Tokens tokens;
    Separators separators;
    Token hole_mark;
    Interner name_tokens; // the user's names as tokens, in their order
    LIST(Token) cells;
    LIST(GridRow) grid_rows;
} Sheet;

// The sheet refers to `question` and `transcript`, and starts exact.
void sheet_open(Sheet *sheet, const Question *question, Transcript *transcript);
void sheet_release(Sheet *sheet);

// Forgets the exact reading, and cleans the transcript for the others.
void sheet_relax(Sheet *sheet);

// Whether a label is one of the user's names, and which; and the reverse.
bool sheet_name(const Sheet *sheet, Token label, uint32_t *position);
Token sheet_name_token(const Sheet *sheet, uint32_t position);

// The number that a label stands for: by its name if there are names, or else by its digits.
bool sheet_number(const Sheet *sheet, Token label, uint64_t *number);

static inline void sheet_add(Sheet *sheet, Token token) {
    if (sheet->cells.count < sheet->cells.capacity)
        sheet->cells.items[sheet->cells.count++] = token;
    else
        APPEND(&sheet->cells, token);
}

static inline Slice sheet_whole_line(const Sheet *sheet, uint32_t line) {
    return transcript_line(sheet->transcript, line);
}

// As much of the line as is to be read, followed by a NUL.
static inline Slice sheet_line(const Sheet *sheet, uint32_t line) {
    const Slice whole = sheet_whole_line(sheet, line);
    if (sheet->parts == NULL)
        return whole;
    const LinePart part = sheet->parts[line];
    const size_t dropped = (size_t)min_u64(part.dropped, whole.length);
    return part.copy != NULL ? (Slice){part.copy, part.copy_length}
                             : (Slice){whole.start + dropped, whole.length - dropped};
}

static inline bool sheet_is_shortened(const Sheet *sheet, uint32_t line) {
    return sheet_line(sheet, line).length < sheet_whole_line(sheet, line).length;
}

// Has only that part of the line read from now on. The transcript keeps the whole, so this can be
// taken back.
void sheet_keep_part(Sheet *sheet, uint32_t line, Slice part);

// The first line from `line` on that is not blank, or else the number of lines.
uint32_t sheet_next_text(const Sheet *sheet, uint32_t line);

// Whether there is such a line, and it still wants a reading.
static inline bool sheet_is_open(const Sheet *sheet, uint32_t line) {
    return line < sheet->line_count && !sheet->settled[line];
}

// A rectangle of labels, kept in the sheet.
typedef struct {
    uint32_t rows, cols;
    uint32_t labels_at, rows_at;
    uint32_t first_line, last_line;
    bool is_drawn; // its labels number the rooms of a drawing, whatever is to be shown
} Grid;

// A grid with no rows yet, whose labels start at that cell of the sheet. Add all its rows before
// another grid is begun.
Grid grid_begin(const Sheet *sheet, size_t labels_at, uint64_t cols);
void grid_add_row(Sheet *sheet, Grid *grid, GridRow row);

// `rows` rows of a grid, from `top` on.
Grid grid_band(const Sheet *sheet, const Grid *grid, uint32_t top, uint32_t rows);

// In reading order. The pointer lasts until the sheet gets another cell.
static inline Token *grid_labels(const Sheet *sheet, const Grid *grid) {
    return sheet->cells.items + grid->labels_at;
}

static inline GridRow grid_row(const Sheet *sheet, const Grid *grid, uint64_t row) {
    return sheet->grid_rows.items[grid->rows_at + row];
}

static inline uint32_t grid_cells(const Grid *grid) {
    return grid->rows * grid->cols;
}

static inline bool grid_fits(const Grid *grid, const Board *board) {
    return grid->rows == board->rows && grid->cols == board->cols;
}

// The cell at a position in reading order.
Cell grid_cell(const Grid *grid, uint32_t position);

#endif
