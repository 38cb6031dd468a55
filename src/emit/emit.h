// What every output format is given, and what it provides.
#ifndef EMIT_EMIT_H
#define EMIT_EMIT_H

#include "draw/picture.h"
#include "tiling/conventions.h"
#include "util/error.h"
#include "util/sink.h"

typedef struct Format Format;

// One board, ready to write.
typedef struct {
    const Format *format;
    View view;
    const Conventions *conventions;
    const Picture *picture; // NULL unless the format is a picture
    const char *heading;    // or NULL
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
    const char *between_boards; // NULL if each board needs a file of its own

    // These refuse, before any file is opened, what the format or its readers cannot take: the
    // first for the whole run, if it is there, and the second for each board.
    bool (*accepts_style)(const Format *format, const Conventions *conventions, Stage stage,
                          Error *error);
    bool (*accepts)(const Page *page, Error *error);

    // A file is `begin`, its pages, then `end`; what `begin` returns goes to the other two.
    // Only `page` is required. Failures go to the sink.
    void *(*begin)(Sink *sink);
    void (*page)(void *document, const Page *page, Sink *sink);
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
typedef struct {
    char text[160];
} FormatList;

FormatList formats_with(Feature feature);

void write_line(const Format *format, const Conventions *conventions, const char *text, Sink *sink);

// The page's heading, if it has one.
void write_heading(const Page *page, Sink *sink);

#endif
