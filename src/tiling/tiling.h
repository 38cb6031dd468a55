// What emitters pull from: a tiling, solved on demand or read from a file, in two views.
#ifndef TILING_TILING_H
#define TILING_TILING_H

#include <stddef.h>

#include "tiling/board.h"
#include "tiling/coordinates.h"
#include "util/text.h"

// An id is carried as the tile's index; only tiling_text turns it into the number or label shown.
typedef enum {
    ATTRIBUTE_ID,
    ATTRIBUTE_DEPTH,
    ATTRIBUTE_SHAPE,
    ATTRIBUTE_COLOR,
    ATTRIBUTES
} Attribute;

// What a cell has in place of an attribute: values far above any index.
#define VALUE_SPECIAL (UINT64_C(1) << 63)
#define VALUE_UNCOVERED (VALUE_SPECIAL + SLOT_UNCOVERED)
#define VALUE_HOLE (VALUE_SPECIAL + SLOT_HOLE)
#define VALUE_FAULTY (VALUE_SPECIAL + SLOT_FAULTY) // never an id: faulty cells keep their labels
#define VALUE_OUTSIDE (VALUE_SPECIAL + SLOT_OUTSIDE)

// Every depth, shape, color and special value has a slot of its own in a small table.
enum { SLOT_UNCOVERED = K_MAX + 1, SLOT_HOLE, SLOT_FAULTY, SLOT_OUTSIDE, VALUE_SLOTS = 64 };

static inline uint32_t value_slot(uint64_t value) {
    return (uint32_t)(value % VALUE_SLOTS);
}

// Which tiles are on the board so far: those that pass both limits.
typedef struct {
    uint32_t depth;
    uint64_t steps;
} Stage;

#define STAGE_FINISHED ((Stage){K_MAX, UINT64_MAX})

enum { LABEL_BYTES_MAX = 32 };

// Printable text, with a NUL.
typedef struct {
    size_t length;
    char text[LABEL_BYTES_MAX * ESCAPE_GROWTH + 1];
} Label;

void label_set_number(Label *label, uint64_t number);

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

// Cheap to copy: a copy with another `stage` is another frame of the same tiling.
typedef struct Tiling Tiling;
struct Tiling {
    uint64_t rows, cols;
    bool has_hole, has_faults;
    Cell hole;
    const char *hole_mark;
    uint64_t tile_count; // when finished
    uint32_t depths, colors;
    Stage stage;

    // The span view: the attribute of `count` cells of one row, all on the board, left to right.
    void (*span)(const Tiling *tiling, Attribute attribute, Cell start, size_t count,
                 StretchVisitor visit, void *context);
    // The tile view: each tile that touches `window`, in numbering order. False if ended early.
    bool (*walk)(const Tiling *tiling, Window window, TileVisitor visit, void *context);

    // Tiles are numbered from `first`, unless `label` is there to name them.
    uint64_t first;
    void (*label)(const Tiling *tiling, uint64_t index, Label *label);
    uint64_t label_count;
    size_t label_columns; // of the widest

    void *source;
};

// The part of a tiling to write, and in what terms.
typedef struct {
    const Tiling *tiling;
    Window window;
    Coordinates coordinates;
    Attribute show;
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

// Visits `count` cells that all have one value.
void visit_equal_cells(uint64_t value, uint64_t count, StretchVisitor visit, void *context);

// The span view as an array.
void tiling_read_span(const Tiling *tiling, Attribute attribute, Cell start, size_t count,
                      uint64_t *values);

Window tiling_whole(const Tiling *tiling);

// `window` and the cells next to it, as far as the board goes.
Window tiling_surround(const Tiling *tiling, Window window);

// Whether the stage leaves any tile out.
bool tiling_is_partial(const Tiling *tiling);

// No window of this stage has more tiles than this.
uint64_t tiling_most_tiles(const Tiling *tiling);

// Counts the tiles that touch `window`, but no further than `limit`.
uint64_t tiling_count_tiles(const Tiling *tiling, Window window, uint64_t limit);

// Whether `value` is shown as a number, and as which.
static inline bool tiling_number(const Tiling *tiling, Attribute attribute, uint64_t value,
                                 uint64_t *number) {
    *number = attribute == ATTRIBUTE_ID ? tiling->first + value : value;
    return value < VALUE_SPECIAL && (attribute != ATTRIBUTE_ID || tiling->label == NULL);
}

// How a value is shown. An uncovered cell has an empty text.
void tiling_text(const Tiling *tiling, Attribute attribute, uint64_t value, Label *label);

// The columns that the widest tile of the finished board takes.
size_t tiling_widest(const Tiling *tiling, Attribute attribute);

// Whether some tile shows `text`, or the same number in other digits.
bool tiling_shows(const Tiling *tiling, Attribute attribute, const char *text);

// "8x8 board, hole at row 2, column 6, 21 tiles".
typedef struct {
    char text[160];
} Summary;

Summary tiling_summary(const Tiling *tiling, Coordinates coordinates);

#endif
