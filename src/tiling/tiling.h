// What emitters pull from: a tiling, solved on demand or read from a file, in two views.
#ifndef TILING_TILING_H
#define TILING_TILING_H

#include "tiling/board.h"
#include "util/util.h"

// An id is carried as the tile's index; only tiling_text turns it into the number or label shown.
typedef enum {
    ATTRIBUTE_ID,
    ATTRIBUTE_DEPTH,
    ATTRIBUTE_SHAPE,
    ATTRIBUTE_COLOR,
    ATTRIBUTES
} Attribute;

// What a cell has in place of an attribute: values far above any index. Their low bytes are also
// above any depth, shape or color, so one byte tells all those apart.
#define VALUE_SPECIAL ((UINT64_C(1) << 63) + 0xfc)
#define VALUE_UNCOVERED VALUE_SPECIAL
#define VALUE_HOLE (VALUE_SPECIAL + 1)
#define VALUE_FAULTY (VALUE_SPECIAL + 2) // never an id: faulty cells keep their labels
#define VALUE_OUTSIDE (VALUE_SPECIAL + 3)

// Which tiles are on the board so far: those that pass both limits.
typedef struct {
    uint32_t depth;
    uint64_t steps;
} Stage;

#define HOLE_MARK_DEFAULT "0"

#define STAGE_FINISHED ((Stage){UINT32_MAX, UINT64_MAX})

enum { LABEL_BYTES_MAX = 32 };

// Printable text, with a NUL.
typedef struct {
    size_t length;
    char text[LABEL_BYTES_MAX * ESCAPE_GROWTH + 1];
} Label;

void label_set_number(Label *label, uint64_t number);

// For a name or a mark from the options, which is known to be short and printable.
void label_set_word(Label *label, Slice word);

static inline Slice label_slice(const Label *label) {
    return (Slice){label->text, label->length};
}

enum { STRETCH_CELLS_MAX = 64 };

// Neighboring cells of a row. Cell i has the value `base + offsets[i]`.
typedef struct {
    uint64_t base;
    const uint16_t *offsets;
    size_t count;
    uint16_t least, most; // bounds on the offsets
} Stretch;

typedef void (*StretchVisitor)(void *context, const Stretch *stretch);

// Returns false to end the walk.
typedef bool (*TileVisitor)(void *context, const Tile *tile);

enum { CALL_TILES_MAX = 21 };

// One call of the recursion: a rectangle with at most one cell taken, by the hole or by a tile
// placed further up; or with a square cut away.
typedef struct {
    Window window;
    Window taken; // it has no rows if nothing is
    uint32_t depth;
    Cell cut;          // the first row and column past its cuts; 0 where it is not cut
    const Tile *tiles; // those that it places itself
    uint32_t tile_count;
} Call;

// Returns false to end the walk.
typedef bool (*CallVisitor)(void *context, const Call *call);

// Cheap to copy: a copy with another `stage` is another frame of the same tiling.
typedef struct Tiling Tiling;
struct Tiling {
    Board board;
    uint64_t tile_count; // when finished
    uint32_t depths, colors;
    bool has_faults;
    const Cell *listed_faults; // where the faults are that a report or a reason names
    size_t listed_fault_count;
    bool is_bare; // it has no tiles, at any stage
    Stage stage;

    // The span view: the attribute of `count` cells of one row, all on the board, left to right.
    void (*span)(const Tiling *tiling, Attribute attribute, Cell start, size_t count,
                 StretchVisitor visit, void *context);
    // The tile view: each tile that touches `window`, in numbering order. False if ended early.
    bool (*walk)(const Tiling *tiling, Window window, TileVisitor visit, void *context);
    // The calls that meet `window`, each before its parts. NULL if no recursion made the tiling.
    bool (*calls)(const Tiling *tiling, Window window, CallVisitor visit, void *context);
    // The tile with this index, whatever the stage. It is there if `calls` is.
    Tile (*tile)(const Tiling *tiling, uint64_t index);
    // A quick upper bound on the tiles and calls that those two walks pass. Optional.
    uint64_t (*effort)(const Tiling *tiling, Window window);
    void *source;

    // Tiles are numbered from `first`, unless `label` is there to name them.
    const char *hole_mark; // NULL for the default
    uint64_t first;
    void (*label)(const void *labels, uint64_t index, Label *label);
    const void *labels;
    uint64_t label_count;
    size_t label_columns;  // of the widest
    const Interner *names; // for the values of `named`, or NULL
    Attribute named;
};

// The part of a tiling to write, and in what terms.
typedef struct {
    const Tiling *tiling;
    Window window;
    Coordinates coordinates;
    Attribute show;
    uint32_t frame_ms; // 0 for a still
    bool by_depth;     // a step adds a level of the recursion, and not a tile
} View;

static inline uint64_t tile_value(const Tile *tile, Attribute attribute) {
    if (attribute == ATTRIBUTE_ID)
        return tile->index;
    if (tile->faulty)
        return VALUE_FAULTY;
    if (attribute == ATTRIBUTE_DEPTH)
        return tile->depth;
    return attribute == ATTRIBUTE_SHAPE ? tile_shape(tile) : tile->color;
}

// Ids are indexes from 0; depths, shapes and colors count from 1.
static inline uint64_t lowest_value(Attribute attribute) {
    return attribute == ATTRIBUTE_ID ? 0 : 1;
}

// Visits `count` cells that all have one value.
void visit_equal_cells(uint64_t value, uint64_t count, StretchVisitor visit, void *context);

// The span view as an array.
void tiling_read_span(const Tiling *tiling, Attribute attribute, Cell start, size_t count,
                      uint64_t *values);

static inline bool stage_holds(Stage stage, const Tile *tile) {
    return tile->index < stage.steps && tile->depth <= stage.depth;
}

// Whether the stage leaves any tile out.
bool tiling_is_partial(const Tiling *tiling);

// No more tiles than this touch `window` at this stage.
uint64_t tiling_most_tiles(const Tiling *tiling, Window window);

// Counts the tiles that touch `window`, but no further than `limit`.
uint64_t tiling_count_tiles(const Tiling *tiling, Window window, uint64_t limit);

static inline bool tiling_has_names(const Tiling *tiling, Attribute attribute) {
    return tiling->names != NULL && tiling->named == attribute;
}

static inline const char *tiling_hole_mark(const Tiling *tiling) {
    return tiling->hole_mark != NULL ? tiling->hole_mark : HOLE_MARK_DEFAULT;
}

// How many values of an attribute the finished board may show.
uint64_t tiling_values(const Tiling *tiling, Attribute attribute);

// Whether `value` is shown as a number, and as which.
static inline bool tiling_number(const Tiling *tiling, Attribute attribute, uint64_t value,
                                 uint64_t *number) {
    *number = attribute == ATTRIBUTE_ID ? tiling->first + value : value;
    const bool has_own_label = attribute == ATTRIBUTE_ID && tiling->label != NULL;
    return value < VALUE_SPECIAL && !has_own_label && !tiling_has_names(tiling, attribute);
}

// How a value is shown. An uncovered cell has an empty text.
void tiling_text(const Tiling *tiling, Attribute attribute, uint64_t value, Label *label);

// The columns that the widest tile of the finished board takes.
size_t tiling_widest(const Tiling *tiling, Attribute attribute);

// Whether some tile shows `text`, or the same number in other digits.
bool tiling_shows(const Tiling *tiling, Attribute attribute, const char *text);

// "8x8 board, hole at row 2, column 6, 21 tiles".
Phrase summarize(const Board *board, uint64_t tile_count, Coordinates coordinates);
Phrase view_summary(const View *view);

// The cells that show why a board has no tiling: the open ones in a window. All zeros is none.
typedef struct {
    Window window;
    bool is_sparse; // only every other row and column
    bool *cells;    // or only these, in the window's reading order; may be NULL
    Cell first;     // of them; bare_tiling finds it
} Cause;

// No cell is covered, and those of `cause` are faulty. The tiling refers to `cause`.
Tiling bare_tiling(const Board *board, Cause *cause);

// stored.c: a tiling that is kept cell by cell, where no recursion can give it again on demand.

enum { STORED_CELLS_MAX = 1 << 24 };

// What a cell holds when it has no index.
enum { STORED_UNCOVERED = INT32_MAX - 2, STORED_HOLE, STORED_OUTSIDE };

typedef struct {
    uint32_t box; // a cell, counted in reading order
    uint8_t lacks, color, depth;
    bool faulty;
} StoredTile;

typedef struct {
    Board board;
    // Of each cell's tile. An index past the tiles stands for a group of cells that is no tile.
    uint32_t *index_at;
    StoredTile *tiles;
    uint32_t tile_count;
    bool has_faults;
    const Tiling *recursion; // that it is a copy of, or NULL
    bool is_renumbered;
} Stored;

// The board with nothing on it.
Stored stored_new(Board board);
// `recursion` must outlive the copy.
Stored stored_copy(const Tiling *recursion);
void stored_release(Stored *stored);

// Gives `tile` the next index.
void stored_add(Stored *stored, const Tile *tile);

// Numbers the tiles by their first cells.
void stored_number_by_reading(Stored *stored);

// Colors the tiles so that neighbors differ.
void stored_color(Stored *stored);

// The tiling refers to `stored`.
Tiling stored_tiling(Stored *stored);

// strip.c: some cells of one row with their neighbors, for finding where tiles end.

enum { STRIP_CELLS_MAX = 16384 };

// Each array runs from index -1 to `window.cols`. Cells off the board are VALUE_OUTSIDE.
typedef struct {
    Window window; // one row high
    uint64_t *above, *ids, *below;
    uint64_t *values; // of a second attribute
} Strip;

// With room for the strips of a window of `cols` columns.
Strip strip_new(uint64_t cols);
void strip_release(Strip *strip);

// Cuts up to `most` cells from `window`, starting at `start`.
Window strip_window(Window window, Cell start, uint64_t most);

// Goes through `window` in reading order, in strips as long as may be. `*at` starts at its top
// left.
bool strip_next(Window window, Cell *at, Window *cells);

// Fills `values`. The row may be the one just below the board.
void strip_read_values(Strip *strip, const Tiling *tiling, Window window, Attribute attribute);

// Fills the three rows of ids round the same window.
void strip_read_ids(Strip *strip, const Tiling *tiling);

// A cell that belongs to no tile, and so is missing from the tile view.
typedef struct {
    Cell cell;
    uint64_t id;
    // Where its patch of like cells ends.
    bool ends_above, ends_below, ends_left, ends_right;
} PatchCell;

// The cells that are VALUE_FAULTY, VALUE_HOLE or VALUE_OUTSIDE, in reading order. A rectangle's one
// hole is left to the caller.
void each_patch_cell(const Tiling *tiling, Window window, uint64_t value,
                     void (*visit)(void *context, const PatchCell *patch), void *context);

#endif
