// How a course or a judge writes a tiling down. The same conventions serve to write and to read.
#ifndef TILING_CONVENTIONS_H
#define TILING_CONVENTIONS_H

#include "tiling/tiling.h"

// fields.c: the numbers that name a board, as operands or as a record, and their order.

typedef enum {
    FIELD_K,
    FIELD_SIZE,
    FIELD_ROWS,
    FIELD_COLS,
    FIELD_ROW,
    FIELD_COL,
    FIELD_Y,
    FIELD_X,
    FIELD_UNKNOWN
} Field;

enum { FIELDS_MAX = 4 };

// The size once, and both coordinates of the hole or neither.
typedef struct {
    Field items[FIELDS_MAX];
    uint32_t count;
    bool counted; // the records follow their number
} Fields;

#define FIELDS_DEFAULT ((Fields){{FIELD_K, FIELD_ROW, FIELD_COL}, 3, false})

// In any letter case.
Field field_named(Slice name);

// Adds a field, unless the list has it already under any name.
bool fields_add(Fields *fields, Field field);
bool fields_are_complete(const Fields *fields);

// From a comma-separated list.
bool fields_parse(Fields *fields, Slice list, Error *error);

// Whether two lists give the same facts, in whatever order.
bool fields_agree(const Fields *a, const Fields *b);

bool fields_have(const Fields *fields, Field field);
bool fields_name_hole(const Fields *fields);
// "rows,cols" alone, as where a judge asks whether all of a 4x7 board can be covered.
bool fields_mean_whole_rectangle(const Fields *fields);
void fields_drop_hole(Fields *fields);

// "K ROW COL", from the field at `start` on.
Phrase fields_usage(const Fields *fields, size_t start);

// The board that `values` name, one for each field. If they name no hole, a board with a cell
// over has it in the first row and column.
bool fields_board(const Fields *fields, const Slice values[], Coordinates coordinates, Board *board,
                  Error *error);

// Fails if the fields cannot name this board so that it reads back.
bool fields_can_name(const Fields *fields, const Board *board, Error *error);

// Writes the values of the fields, and returns their end.
char *fields_put(const Fields *fields, const Board *board, Coordinates coordinates,
                 const char *separator, char *out);

// For someone who may have given `side` for K: "K is the exponent; for 8x8, write 8x8 or 3".
void append_exponent_hint(Message *message, uint64_t side);

// For someone who gave the rows and the columns as two numbers, as in "8 8" or "8 8 2 6".
void offer_dimensions(Message *message, const Fields *fields, const Slice values[], size_t count);

// Whether `text` is a number of any kind, or a size such as 8x8.
bool looks_numeric(Slice text);

bool looks_like_dimensions(Slice text);

// A number, a size, or a range such as 1-4.
bool looks_like_operand(Slice text);

// names.c: the user's words for the values of one attribute.

enum { NAMES_MAX = 1 << 20 };

// Adds the names of a list such as "R,G,B", "3,1,2,4" or "a-z,A-Z".
bool names_parse(Interner *names, Slice list, Error *error);

// placeholders.c: {n}, {size} and the like: what file names and headings say about a board.

enum { HEADING_BYTES_MAX = 1024, FILLED_BYTES_MAX = 16 * HEADING_BYTES_MAX };

extern const char *const board_placeholders[];
// The same and {step}, which is plain text in a heading unless each step gets a file.
extern const char *const step_placeholders[];

bool placeholders_name_step(const char *pattern);

// Whether two different solved boards can be seen, without trying, to get different texts.
bool placeholders_tell_boards_apart(const char *pattern);

typedef struct {
    const Board *board;
    Coordinates coordinates;
    uint64_t tile_count;
    uint64_t number; // of the board in its run, from 1
    bool has_step;
    uint64_t step;
} BoardFacts;

// Fails if the board has no such value, or the text does not fit.
bool placeholders_fill(const char *pattern, const BoardFacts *facts, char *out, size_t capacity,
                       Error *error);

// template.c: the line that stands for one tile in a list, whether written or read.

// The first four are the attributes. From TEMPLATE_ROW on they are rows and columns by turns.
typedef enum {
    TEMPLATE_ROW = ATTRIBUTES,
    TEMPLATE_COL,
    TEMPLATE_ROW1,
    TEMPLATE_TOP = TEMPLATE_ROW1 + 2 * TILE_CELLS,
    TEMPLATE_LEFT,
    TEMPLATE_BOTTOM,
    TEMPLATE_RIGHT,
    TEMPLATE_NAMES,
} TemplateName;

#define TEMPLATE_DEFAULT "{row} {col} {shape}"
#define TEMPLATE_CELLS (((1U << 2 * TILE_CELLS) - 1) << TEMPLATE_ROW1) // as a set of names

extern const char *const template_names[];

// The row or column that `name` stands for, in the user's numbers, on a board of `rows` rows.
uint64_t template_place(int name, const Tile *tile, Coordinates coordinates, uint64_t rows);

// How many tiles agree with those of `values` whose names are in the set, and the last of them.
uint32_t template_solve(uint32_t names, const uint64_t values[TEMPLATE_NAMES],
                        Coordinates coordinates, uint64_t rows, Tile *tile);

// Fails unless every line that the template gives for `tiling` tells its tile from all others.
bool template_can_be_read(const char *pattern, const Tiling *tiling, Coordinates coordinates,
                          Error *error);

// All of them together.

enum { FIELD_WIDTH_MAX = 64, SEPARATOR_BYTES_MAX = 16 };

typedef struct {
    Fields fields;
    Coordinates coordinates;
    uint64_t first;
    bool first_is_given;
    Attribute show;
    bool show_is_given;
    const Interner *names; // for the values of `named`, or NULL
    Attribute named;
    const char *hole_mark, *separator, *template, *heading, *impossible; // NULL unless given
    bool has_width, zero_padded, left_aligned;
    uint32_t width;
} Conventions;

static inline const char *given_or(const char *given, const char *usual) {
    return given != NULL ? given : usual;
}

// `tiling` with the user's numbers, names and hole mark.
static inline Tiling tiling_dressed(Tiling tiling, const Conventions *conventions) {
    tiling.first = conventions->first;
    tiling.names = conventions->names;
    tiling.named = conventions->named;
    tiling.hole_mark = given_or(conventions->hole_mark, tiling.hole_mark);
    return tiling;
}

// Enough of any tiling of `board` to tell which labels it shows.
static inline Tiling tiling_sketch(const Board *board, const Conventions *conventions) {
    return tiling_dressed(
        (Tiling){.board = *board, .tile_count = board_tiles(board), .colors = COLORS_MIN},
        conventions);
}

#endif
