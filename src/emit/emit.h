// What every output format is given, what it provides, and what the formats share.
#ifndef EMIT_EMIT_H
#define EMIT_EMIT_H

#include "draw/picture.h"
#include "tiling/conventions.h"
#include "util/io.h"

typedef struct Format Format;

// One board, ready to write.
typedef struct {
    const Format *format;
    View view;
    const Conventions *conventions;
    const Picture *picture; // NULL unless the format is a picture
    const char *heading;    // or NULL
    void *document;         // what the format's `begin` returned
    bool colored;
    bool forced;
    bool to_standard_output;
} Page;

// What a format can do. Each option names the one that it needs.
typedef enum {
    ANY_FORMAT = 0,
    HAS_PADDING = 1 << 0,
    HAS_SEPARATOR = 1 << 1,
    HAS_HOLE_MARK = 1 << 2,
    HAS_NAMES = 1 << 11,
    HAS_VALUES = 1 << 3 | HAS_NAMES,
    HAS_HEADING = 1 << 4,
    HAS_COLOR = 1 << 5,
    HAS_ANIMATION = 1 << 6,
    HAS_TRANSPARENCY = 1 << 7,
    IS_PICTURE = 1 << 8,
    IS_BINARY = 1 << 9,
    IS_TEXT = 1 << 10,
    HAS_TEMPLATE = 1 << 12,
    LACKS_TILES = 1 << 13, // so the board need not be solved
    IS_RASTER = 1 << 14,
    HAS_RESOLUTION = 1 << 15,
    SHOWS_CALLS = 1 << 16,
} Feature;

struct Format {
    const char *name;
    const char *extensions[4]; // up to a NULL
    uint32_t features;
    const char *between_boards;                       // NULL if each board needs a file of its own
    double (*pixel_on_paper)(const Picture *picture); // see Medium

    // These refuse, before any file is opened, what the format or its readers cannot take: the
    // first for the whole run, if it is there, and the second for each board.
    bool (*accepts_conventions)(const Format *format, const Conventions *conventions, Stage stage,
                                Error *error);
    bool (*accepts)(const Page *page, Error *error);

    // A file is `begin`, its pages, then `end`; `begin` returns the document that they share.
    // Only `page` is required. Failures go to the sink.
    void *(*begin)(Sink *sink);
    void (*page)(const Page *page, Sink *sink);
    void (*end)(void *document, Sink *sink);
    // A line of the user's own, if the format cannot take it as it is.
    void (*line)(const Format *format, const Conventions *conventions, const char *text,
                 Sink *sink);
};

// The table of formats, up to a NULL. The first is the default.
extern const Format *const formats[];

extern const Format format_grid, format_csv, format_tsv, format_tiles, format_json, format_record,
    format_box, format_ascii, format_ppm, format_png, format_gif, format_svg, format_pdf,
    format_tikz, format_trace, format_dot;

static inline bool format_has(const Format *format, Feature feature) {
    return (format->features & feature) == feature;
}

// In any letter case; NULL if there is none.
const Format *format_named(Slice name);
const Format *format_owning(Slice extension);

// "grid, csv or tsv": the formats with a feature.
Phrase formats_with(Feature feature);

void write_line(const Format *format, const Conventions *conventions, const char *text, Sink *sink);

// The page's heading, if it has one.
void write_heading(const Page *page, Sink *sink);

// limits.c: the size limits that formats share. --force lifts each.

enum { LOG2_TEXT_CELLS_MAX = 28, LOG2_VECTOR_CELLS_MAX = 20 };

// `cell_bytes` is about what a cell takes in the file, or 0 if that cannot be said.
bool cells_within_limit(const Page *page, uint32_t log2_limit, size_t cell_bytes, Error *error);

// For lists, which say nothing of uncovered cells.
bool tiles_within_limit(const Page *page, Error *error);

// At most `most` steps, counting the empty board. `things` is what they become, such as "pages".
bool steps_within_limit(const Page *page, uint64_t most, const char *things, Error *error);

// The advice "lower --scale, ", or none where the scale is 1 already.
const char *lower_scale(const Picture *picture);

// Counts every frame of an animation.
bool pixels_within_limit(const Page *page, Error *error);

// Counts only the pixels that each frame may change.
bool changes_within_limit(const Page *page, Error *error);

// cells.c: rows of values with a separator between them: the engine of grid, csv and tsv.

// The most that `spell` may write.
enum { SPELLING_MAX = 3 * sizeof(Label) };

typedef struct CellSyntax CellSyntax;
struct CellSyntax {
    const char *separator;
    size_t width;
    bool zero_padded, left_aligned;
    // Writes one value and returns its end. A number's spelling must end with its digits, or if
    // it is left-aligned, start with them.
    char *(*spell)(const CellSyntax *syntax, const Label *label, char *out);
};

// Of grid, and of csv or tsv.
CellSyntax grid_syntax(const Conventions *conventions);
CellSyntax table_syntax(const Format *format, const Conventions *conventions);

// The columns that the widest cell takes, with the hole mark.
size_t widest_value(const Tiling *tiling, Attribute show);

void write_cells(const View *view, const CellSyntax *syntax, Sink *sink);

bool accepts_cells(const Page *page, Error *error);

bool words_lack_separator(const Conventions *conventions, const char *separator, bool quotes_names,
                          Error *error);

// grid.c: tile colors for terminals.

// What a line starts in and must return to: the terminal's own colors.
#define PLAIN_COLORS VALUE_UNCOVERED

// Switches to the colors for a value of ATTRIBUTE_COLOR, unless `*current` is that already.
// Tiles set both foreground and background, so they read on light and dark terminals alike.
void terminal_color(Sink *sink, uint64_t *current, uint64_t color);

// tiles.c: what the formats that list tiles have in common.

// Writes one tile's entry and returns its end. `position` counts the entries before it.
typedef char *(*EntryWriter)(const void *context, const View *view, const Tile *tile,
                             uint64_t position, char *out);

void write_listing(const View *view, EntryWriter put_entry, const void *context, Sink *sink);

// Writes the row and the column of `cell` in the user's terms.
char *put_cell(const View *view, Cell cell, char between, char *out);

// calls.c: a call of the recursion in words.

// A name, a few words and three cells, for each tile and for the sub-board.
enum { CALL_BYTES_MAX = (CALL_TILES_MAX + 1) * (sizeof(Label) + 96) };

// Writes "4x4 at 1,1 less 2,3", then "tile 1 on 2,2 3,2 3,3" for each tile that the call has placed
// so far, and returns the end. `lead` goes before the first tile and `joint` before the rest.
char *put_call(const View *view, const Call *call, const char *lead, const char *joint, char *out);

#endif
