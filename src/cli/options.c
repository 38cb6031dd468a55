// The options: how each kind of value is read, and then the table.
#include "cli/options.h"
#include "util/pattern.h"

#include <limits.h>

enum { HOLE_MARK_MAX = 8, FRAME_MS_MAX = 60000 };

// The plain kinds of value.

static bool parse_u64(Slice text, uint64_t least, uint64_t most, uint64_t *number, Error *error) {
    return (number_parse(text, number) == NUMBER_OK && least <= *number && *number <= most) ||
           FAIL(error, "it must be a whole number from %" PRIu64 " to %" PRIu64, least, most);
}

static bool store_u64(const Option *option, Slice text, void *place, Error *error) {
    return parse_u64(text, option->least, option->most, place, error);
}

static bool store_u32(const Option *option, Slice text, void *place, Error *error) {
    uint64_t number = 0;
    const bool ok = store_u64(option, text, &number, error);
    *(uint32_t *)place = (uint32_t)number;
    return ok;
}

// The position of `text` among `words`, or -1 with `error` set.
static int choose(Slice text, const char *const words[], Error *error) {
    message_set(error, "it must be %s", words[0]);
    for (size_t i = 1; words[i] != NULL; i++)
        message_append(error, "%s%s", words[i + 1] != NULL ? ", " : " or ", words[i]);
    return slice_find(text, words);
}

// The words stand in the order of the enum.
static bool store_enum(const Option *option, Slice text, void *place, Error *error) {
    const int choice = choose(text, option->words, error);
    if (choice >= 0)
        *(unsigned *)place = (unsigned)choice;
    return choice >= 0;
}

// The first word is false and the second true.
static bool store_bool(const Option *option, Slice text, void *place, Error *error) {
    const int choice = choose(text, option->words, error);
    *(bool *)place = choice == 1;
    return choice >= 0;
}

static bool parse_color(Slice text, Color *color, Error *error) {
    return color_parse(text, color) ||
           FAIL(error,
                "a color is a CSS name such as red, or RGB or RRGGBB in hex, such as 8fc2ec");
}

static bool store_color(const Option *option, Slice text, void *place, Error *error) {
    (void)option;
    return parse_color(text, place, error);
}

static bool store_text(const Option *option, Slice text, void *place, Error *error) {
    *(const char **)place = text.start;
    return option->check(text, error);
}

// What texts must be.

static bool is_path(Slice text, Error *error) {
    if (text.length == 0)
        return FAIL(error, "a file name cannot be empty; - means the standard stream");
    return text.length < PATH_MAX || FAIL(error, "the file name is too long");
}

static bool is_plain_line(Slice text, size_t most, Error *error) {
    if (text.length > most)
        return FAIL(error, "it is past the limit of %zu bytes", most);
    for (; text.length > 0; text = slice_from(text, text_first_character(text).bytes))
        if (text_first_character(text).columns < 0 && text.start[0] != '\t')
            return FAIL(error, "it must be one line of UTF-8 text, with no control characters");
    return true;
}

static bool is_line_pattern(Slice text, Error *error) {
    const char *pattern = text.start;
    for (PatternPiece piece; pattern_next(&pattern, board_placeholders, &piece);)
        if (piece.name >= 0 && piece.width > PATTERN_WIDTH_MAX)
            return FAIL(error, "%s is wider than the limit of %d", excerpt(piece.text).text,
                        PATTERN_WIDTH_MAX);
    return is_plain_line(text, HEADING_BYTES_MAX, error);
}

static bool is_template(Slice text, Error *error) {
    return is_plain_line(text, HEADING_BYTES_MAX, error) &&
           pattern_is_valid(text.start, template_names, false, error);
}

static bool is_hole_mark(Slice text, Error *error) {
    bool printable = text.length >= 1 && text.length <= HOLE_MARK_MAX;
    for (size_t i = 0; i < text.length; i++)
        printable = printable && text.start[i] >= ' ' && text.start[i] <= '~';
    if (!printable)
        return FAIL(error, "a mark is 1 to %d printable ASCII characters, such as X or -1",
                    HOLE_MARK_MAX);
    return slice_is(text, " ") || strpbrk(text.start, " \"'") == NULL ||
           FAIL(error, "a mark may not hold a space or a quote; try X or -1");
}

static bool is_separator(Slice text, Error *error) {
    if (strpbrk(text.start, "0123456789") != NULL)
        return FAIL(error, "a digit between cells would change their numbers; try ',' or ' '");
    return is_plain_line(text, SEPARATOR_BYTES_MAX, error);
}

// Values with a syntax of their own.

static bool parse_format(Request *request, Slice name, Error *error) {
    request->format = format_named(name);
    return request->format != NULL || FAIL(error, "it must be %s", formats_with(ANY_FORMAT).text);
}

static bool parse_output(Request *request, Slice path, Error *error) {
    request->output = path.start;
    request->file_per_step = placeholders_name_step(path.start);
    return is_path(path, error) && pattern_is_valid(path.start, step_placeholders, true, error);
}

static bool parse_bound(Slice text, bool *has_bound, uint64_t *bound) {
    *has_bound = text.length > 0;
    return !*has_bound || (is_digit(text.start[0]) && number_parse(text, bound) == NUMBER_OK);
}

// "5", "5-9", "5-" or "-9".
static bool parse_range(Slice text, Range *range, Error *error) {
    const char *dash = strchr(text.start, '-');
    const Slice first = dash != NULL ? (Slice){text.start, (size_t)(dash - text.start)} : text;
    const Slice last = dash != NULL ? slice_of(dash + 1) : text;
    if (!parse_bound(first, &range->has_first, &range->first) ||
        !parse_bound(last, &range->has_last, &range->last) ||
        !(range->has_first || range->has_last))
        return FAIL(error, "write one range of whole numbers, such as 5, 5-9, 5- or -9");
    if (range->has_first && range->has_last && range->first > range->last)
        return FAIL(error, "the range runs backwards; write %" PRIu64 "-%" PRIu64, range->last,
                    range->first);
    return true;
}

static bool parse_rows(Request *request, Slice text, Error *error) {
    return parse_range(text, &request->rows, error);
}

static bool parse_cols(Request *request, Slice text, Error *error) {
    return parse_range(text, &request->cols, error);
}

static bool parse_fields(Request *request, Slice list, Error *error) {
    return fields_parse(&request->fields, list, error);
}

static bool parse_seed(Request *request, Slice text, Error *error) {
    request->has_seed = true;
    return parse_u64(text, 0, UINT64_MAX, &request->seed, error);
}

// "c,tl,tr,bl,br" in any order, or "reading".
static bool parse_order(Request *request, Slice list, Error *error) {
    Order *order = &request->order;
    *order = ORDER_TEXTBOOK;
    order->by_reading = slice_is(list, "reading");
    if (order->by_reading)
        return true;
    static const char *const names[] = {"tl", "tr", "bl", "br", "c", NULL};
    uint32_t seen = 0;
    size_t count = 0;
    for (Slice name; slice_next_item(&list, &name); count++) {
        const int part = slice_find(name, names);
        if (part < 0 || has_bit(seen, (uint64_t)part)) {
            count = 0;
            break;
        }
        seen |= 1U << part;
        order->parts[count] = (uint8_t)part;
    }
    return count == PARTS ||
           FAIL(error,
                "name each of c, tl, tr, bl and br once, as in c,tl,tr,bl,br; or write reading");
}

static bool parse_names(Request *request, Slice list, Error *error) {
    interner_release(&request->names);
    request->conventions.names = &request->names;
    return names_parse(&request->names, list, error);
}

// As printf has it: "3", "03" or "-3".
static bool parse_width(Request *request, Slice text, Error *error) {
    Conventions *conventions = &request->conventions;
    conventions->left_aligned = slice_starts_with(text, "-");
    conventions->zero_padded = slice_starts_with(text, "0");
    uint64_t width = 0;
    const Slice digits = conventions->left_aligned ? slice_from(text, 1) : text;
    if (!parse_u64(digits, 0, FIELD_WIDTH_MAX, &width, error)) {
        message_append(error, ", with a minus to align on the left");
        return false;
    }
    conventions->width = (uint32_t)width;
    return true;
}

static bool parse_size(Request *request, Slice text, Error *error) {
    return length_parse(text, &request->style.size, error);
}

static bool parse_palette(Request *request, Slice list, Error *error) {
    Style *style = &request->style;
    style->gray = slice_is(list, "gray") || slice_is(list, "grey");
    style->palette_size = 0;
    for (Slice item; !style->gray && slice_next_item(&list, &item);) {
        if (style->palette_size == PALETTE_MAX)
            return FAIL(error, "a palette has at most %d colors", PALETTE_MAX);
        if (!parse_color(item, &style->palette[style->palette_size++], error)) {
            message_prefix(error, "'%s' is not a color; ", excerpt(item).text);
            message_append(error, "; list colors with commas, or write gray");
            return false;
        }
    }
    return true;
}

static bool parse_background(Request *request, Slice text, Error *error) {
    Color *color = &request->style.background;
    *color = COLOR_NONE;
    if (slice_is(text, "none") || parse_color(text, color, error))
        return true;
    message_append(error, ", or none");
    return false;
}

static bool enter_mode(Request *request, Mode mode, Error *error) {
    if (request->mode != MODE_SOLVE)
        return FAIL(error, "give only one --check, --read or --judge; "
                           "--check takes more files as operands");
    request->mode = mode;
    return true;
}

static bool parse_check(Request *request, Slice path, Error *error) {
    request->input_path = path.start;
    return enter_mode(request, MODE_CHECK, error) && is_path(path, error);
}

static bool parse_read(Request *request, Slice path, Error *error) {
    request->input_path = path.start;
    return enter_mode(request, MODE_READ, error) && is_path(path, error);
}

static bool parse_from(Request *request, Slice name, Error *error) {
    static const char *const layouts[] = {"grid", "csv", "tsv", "tiles", "ascii", NULL};
    request->file_format = format_named(name);
    return choose(name, layouts, error) >= 0;
}

static bool parse_judge(Request *request, Slice name, Error *error) {
    static const char *const judges[] = {"testlib", "kattis", "cms", NULL};
    request->judge = (Judge)(JUDGE_TESTLIB + choose(name, judges, error));
    return request->judge != JUDGE_NONE && enter_mode(request, MODE_CHECK, error);
}

bool option_take(const Option *option, const char *value, Request *request, Error *error) {
    char *const places = (char *)request;
    if (option->flag != 0)
        *(bool *)(places + option->flag) = true;
    value = given_or(value, option->implied);
    if (value == NULL)
        return true;
    return option->parse != NULL
               ? option->parse(request, slice_of(value), error)
               : option->store(option, slice_of(value), places + option->place, error);
}

// The table. _Generic makes a field of the wrong type a compile error.

// clang-format off
#define FIELD(field) (((Request *)NULL)->field)
#define SETS(field) .flag = _Generic(FIELD(field), bool: offsetof(Request, field))
#define NUMBER(field, low, high) .place = offsetof(Request, field), .least = (low), .most = (high), \
    .store = _Generic(FIELD(field), uint32_t: store_u32, uint64_t: store_u64)
#define CHOICE(field, ...) .place = offsetof(Request, field), \
    .words = (const char *const[]){__VA_ARGS__, NULL}, \
    .store = _Generic(FIELD(field), unsigned: store_enum, bool: store_bool)
#define COLOR(field) .place = offsetof(Request, field), \
    .store = _Generic(FIELD(field), Color: store_color)
#define TEXT(field, rule) .place = offsetof(Request, field), .check = (rule), \
    .store = _Generic(FIELD(field), const char *: store_text)

enum {
    WRITING = MODE_SOLVE | MODE_READ,
    SOLVING = MODE_SOLVE | MODE_CHECK,
    READING = MODE_READ | MODE_CHECK,
    TILINGS = MODE_SOLVE | MODE_READ | MODE_CHECK,
    ALWAYS = TILINGS | MODE_COUNT,
};

const Option options[] = {
    {"format", 'f', "NAME", TILINGS, ANY_FORMAT, .parse = parse_format,
        .help = "grid, csv, tsv, tiles, json, record, box, ascii,\n"
                "trace, dot, ppm, png, gif, svg, pdf or tikz",
        .group = "Output"},
    {"output", 'o', "FILE", ALWAYS, ANY_FORMAT, SETS(has_output), .parse = parse_output,
        .help = "write to FILE, in the format of its extension;\n"
                "{n} makes a file for each board, {step} for each step"},
    {"rows", 0, "A-B", WRITING, ANY_FORMAT, .picks_tiles = true, .parse = parse_rows,
        .help = "only these rows: 5, 5-9, 5- or -9"},
    {"cols", 0, "A-B", WRITING, ANY_FORMAT, .picks_tiles = true, .parse = parse_cols,
        .help = "only these columns"},
    {"force", 0, NULL, ALWAYS, ANY_FORMAT, SETS(forced),
        .help = "lift the size limit; allow binary to a terminal"},
    {"verbose", 'v', NULL, ALWAYS, ANY_FORMAT, SETS(verbose),
        .help = "describe each board on standard error"},
    {"help", 'h', NULL, ALWAYS, ANY_FORMAT, SETS(wants_help),
        .help = "show this help"},
    {"version", 'V', NULL, ALWAYS, ANY_FORMAT, SETS(wants_version),
        .help = "show the version"},

    {"fields", 0, "LIST", ALWAYS, ANY_FORMAT, SETS(fields_are_fixed), .parse = parse_fields,
        .help = "what the numbers are, as in size,x,y or rows,cols",
        .group = "Naming the board"},
    {"base", 0, "0|1", ALWAYS, ANY_FORMAT, NUMBER(conventions.coordinates.base, 0, 1),
        .help = "the first row and column number (default 1)"},
    {"origin", 0, "top|bottom", ALWAYS, ANY_FORMAT,
        CHOICE(conventions.coordinates.from_bottom, "top", "bottom"),
        .help = "the side that rows count from (default top)"},
    {"random", 0, "[=SEED]", ALWAYS, ANY_FORMAT, SETS(random), .parse = parse_seed,
        .help = "pick the hole at random, so give only the size;\n"
                "in a check, no SEED allows any hole"},
    {"boards", 0, "FILE", ALWAYS, ANY_FORMAT, TEXT(boards_path, is_path),
        .help = "take the records from FILE"},
    {"region", 0, "FILE", ALWAYS, ANY_FORMAT, TEXT(region_path, is_path),
        .help = "any shape: . is a cell, # a hole, a space outside"},
    {"count", 0, NULL, MODE_COUNT, ANY_FORMAT, SETS(wants_count),
        .help = "print only the number of tilings"},

    {"order", 0, "LIST", SOLVING, ANY_FORMAT, SETS(has_order), .parse = parse_order,
        .help = "of center and quadrants (c,tl,tr,bl,br), or reading",
        .group = "Numbering and text"},
    {"first", 0, "N", TILINGS, ANY_FORMAT,
        SETS(conventions.first_is_given), NUMBER(conventions.first, 0, UINT64_MAX),
        .help = "the first tile's number (default 1)"},
    {"show", 0, "ATTRIBUTE", TILINGS, HAS_VALUES,
        SETS(conventions.show_is_given), CHOICE(conventions.show, "id", "depth", "shape", "color"),
        .help = "id (default), depth, shape or color"},
    {"names", 0, "LIST", TILINGS, HAS_NAMES, .parse = parse_names,
        .help = "words for what is shown, such as R,G,B or a-z"},
    {"hole-mark", 0, "TEXT", TILINGS, HAS_HOLE_MARK, TEXT(conventions.hole_mark, is_hole_mark),
        .help = "what the hole shows (default 0)"},
    {"width", 'w', "N", TILINGS, HAS_PADDING, SETS(conventions.has_width), .parse = parse_width,
        .help = "field width; 0 is unpadded, 02 pads with zeros"},
    {"separator", 'd', "TEXT", TILINGS, HAS_SEPARATOR, TEXT(conventions.separator, is_separator),
        .help = "what stands between cells"},
    {"template", 0, "TEXT", TILINGS, HAS_TEMPLATE, TEXT(conventions.template, is_template),
        .help = "a line of tiles (default '{row} {col} {shape}')"},
    {"heading", 0, "TEXT", TILINGS, HAS_HEADING, TEXT(conventions.heading, is_line_pattern),
        .help = "a line above each board; {n} and so on as in -o"},
    {"impossible", 0, "TEXT", TILINGS, IS_TEXT, TEXT(conventions.impossible, is_line_pattern),
        .help = "the line for no tiling; in pictures, empty or cause"},
    {"color", 0, "[=WHEN]", WRITING, HAS_COLOR,
        SETS(has_color), CHOICE(color, "auto", "always", "never"), .implied = "always",
        .help = "color grid and box: auto (default), always, never"},

    {"depth", 0, "D", MODE_SOLVE, ANY_FORMAT,
        .picks_tiles = true, NUMBER(stage.depth, 0, DEPTH_MAX),
        .help = "only tiles of depth up to D; 0 is the empty board",
        .group = "Steps of the recursion"},
    {"steps", 0, "N", WRITING, ANY_FORMAT, .picks_tiles = true, NUMBER(stage.steps, 0, UINT64_MAX),
        .help = "only the first N tiles"},
    {"animate", 0, "[=MS]", WRITING, HAS_ANIMATION,
        NUMBER(frame_ms, 1, FRAME_MS_MAX), .implied = "400",
        .help = "every step, as frames, pages or Beamer overlays"},
    {"by", 0, "tile|depth", WRITING, ANY_FORMAT, SETS(has_by), CHOICE(by_depth, "tile", "depth"),
        .help = "what a step of --animate or {step} adds"},

    {"scale", 's', "N", WRITING, IS_PICTURE, NUMBER(style.scale, 1, SCALE_MAX),
        .help = "pixels per cell (default: to fit 1024, at most 64)",
        .group = "Pictures (ppm, png, gif, svg, pdf, tikz)"},
    {"size", 0, "LENGTH", WRITING, IS_PICTURE, .parse = parse_size,
        .help = "the width on paper, in cm, mm, in or pt"},
    {"dpi", 0, "N", WRITING, IS_RASTER, NUMBER(style.dpi, 1, DPI_MAX),
        .help = "a raster's resolution (default 300 with --size)"},
    {"fill", 0, "WHAT", WRITING, IS_PICTURE,
        CHOICE(style.fill, "color", "id", "depth", "shape", "part", "none"),
        .help = "by color (default), id, depth, shape or part; or none"},
    {"line-width", 0, "N", WRITING, IS_PICTURE,
        SETS(style.has_line_width), NUMBER(style.line_width, 0, LINE_WIDTH_MAX),
        .help = "outline width in pixels; 0 for none"},
    {"palette", 0, "LIST", WRITING, IS_PICTURE, .parse = parse_palette,
        .help = "fill colors, such as red,8fc2ec; or gray, for print"},
    {"hole-color", 0, "COLOR", WRITING, IS_PICTURE, COLOR(style.hole),
        .help = "the color of the hole"},
    {"line-color", 0, "COLOR", WRITING, IS_PICTURE, COLOR(style.line),
        .help = "the color of outlines"},
    {"background", 0, "COLOR", WRITING, IS_PICTURE, .parse = parse_background,
        .help = "the color behind the tiles, or none"},
    {"labels", 0, "[=WHERE]", WRITING, IS_PICTURE,
        SETS(style.labels), CHOICE(style.labels_every_cell, "elbow", "cells"), .implied = "elbow",
        .help = "number each tile on its elbow (default) or all cells"},
    {"axes", 0, NULL, WRITING, IS_PICTURE, SETS(style.axes),
        .help = "number the rows and columns"},
    {"grid", 0, "[=COLOR]", WRITING, IS_PICTURE, SETS(style.grid), COLOR(style.grid_color),
        .help = "a line round every cell"},
    {"cuts", 0, NULL, MODE_SOLVE, IS_PICTURE, SETS(style.cuts),
        .help = "show the lines that divide the board, down to --depth"},

    {"check", 0, "FILE", MODE_CHECK, ANY_FORMAT, .parse = parse_check,
        .help = "is each FILE a tiling? -f csv makes a gradebook",
        .group = "Other people's tilings"},
    {"read", 0, "FILE", MODE_READ, ANY_FORMAT, .parse = parse_read,
        .help = "convert or draw the tiling in FILE"},
    {"from", 0, "LAYOUT", READING, ANY_FORMAT, .parse = parse_from,
        .help = "FILE holds grid (default), csv, tsv, tiles or ascii"},
    {"last", 0, NULL, READING, ANY_FORMAT, SETS(last_only),
        .help = "judge or read only the last board in FILE"},
    {"strict", 0, NULL, MODE_CHECK, ANY_FORMAT, SETS(strict),
        .help = "accept only what these options could write"},
    {"judge", 0, "NAME", MODE_CHECK, ANY_FORMAT, SETS(strict), .parse = parse_judge,
        .help = "be the checker of testlib, kattis or cms"},
    {.name = NULL},
};
// clang-format on

_Static_assert(COUNT_OF(options) <= OPTIONS_MAX, "raise OPTIONS_MAX");
