#include <limits.h>

#include "cli/options.h"

enum { HOLE_MARK_MAX = 8, FRAME_MS_DEFAULT = 400, FRAME_MS_MAX = 60000 };

static bool parse_u64(Slice text, uint64_t least, uint64_t most, uint64_t *number, Error *error) {
    return (number_parse(text, number) == NUMBER_OK && least <= *number && *number <= most) ||
           FAIL(error, "it must be a whole number from %" PRIu64 " to %" PRIu64, least, most);
}

static bool parse_u32(Slice text, uint32_t least, uint32_t most, uint32_t *number, Error *error) {
    uint64_t wide = 0;
    const bool ok = parse_u64(text, least, most, &wide, error);
    *number = (uint32_t)wide;
    return ok;
}

// The position of `text` among `words`, or -1 with `error` set.
static int choose(Slice text, const char *const words[], Error *error) {
    error_set(error, "it must be %s", words[0]);
    for (size_t i = 1; words[i] != NULL; i++)
        error_append(error, "%s%s", words[i + 1] != NULL ? ", " : " or ", words[i]);
    return slice_find(text, words);
}

// Sets `*second` if `text` is the second word.
static bool parse_either(Slice text, const char *first_word, const char *second_word, bool *second,
                         Error *error) {
    const int choice = choose(text, (const char *const[]){first_word, second_word, NULL}, error);
    *second = choice == 1;
    return choice >= 0;
}

static bool parse_bound(Slice text, bool *has_bound, uint64_t *bound) {
    *has_bound = text.length > 0;
    return !*has_bound || (is_digit(text.start[0]) && number_parse(text, bound) == NUMBER_OK);
}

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

static bool parse_order(Slice list, Order *order, Error *error) {
    *order = ORDER_TEXTBOOK;
    order->by_reading = slice_is(list, "reading");
    if (order->by_reading)
        return true;
    static const char *const names[] = {"tl", "tr", "bl", "br", "c", NULL};
    uint32_t seen = 0;
    size_t count = 0;
    for (Slice name; slice_next_item(&list, &name); count++) {
        const int part = slice_find(name, names);
        if (part < 0 || (seen >> part & 1)) {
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

static bool parse_show(Slice text, Attribute *show, Error *error) {
    const int choice =
        choose(text, (const char *const[]){"id", "depth", "shape", "color", NULL}, error);
    *show = choice >= 0 ? (Attribute)choice : ATTRIBUTE_ID;
    return choice >= 0;
}

static bool parse_fill(Slice text, Style *style, Error *error) {
    static const Attribute attributes[] = {ATTRIBUTE_COLOR, ATTRIBUTE_DEPTH, ATTRIBUTE_SHAPE,
                                           ATTRIBUTE_DEPTH, ATTRIBUTE_COLOR};
    const int choice =
        choose(text, (const char *const[]){"color", "depth", "shape", "part", "none", NULL}, error);
    if (choice < 0)
        return false;
    style->fill = attributes[choice];
    style->by_part = slice_is(text, "part");
    style->unfilled = slice_is(text, "none");
    return true;
}

static bool parse_color(Slice text, Color *color, Error *error) {
    return color_parse(text, color) ||
           FAIL(error, "a color is RGB or RRGGBB in hex, such as 8fc2ec");
}

static bool parse_background(Slice text, Color *color, Error *error) {
    *color = COLOR_NONE;
    if (slice_is(text, "none") || parse_color(text, color, error))
        return true;
    error_append(error, ", or none");
    return false;
}

static bool parse_palette(Slice list, Style *style, Error *error) {
    style->gray = slice_is(list, "gray") || slice_is(list, "grey");
    style->palette_size = 0;
    for (Slice item; !style->gray && slice_next_item(&list, &item);) {
        if (style->palette_size == PALETTE_MAX)
            return FAIL(error, "a palette has at most %d colors", PALETTE_MAX);
        if (!parse_color(item, &style->palette[style->palette_size++], error)) {
            error_prefix(error, "'%s' is not a color; ", excerpt(item).text);
            error_append(error, "; list colors with commas, or write gray");
            return false;
        }
    }
    return true;
}

static bool parse_when(Slice text, ColorChoice *color, Error *error) {
    const int choice = choose(text, (const char *const[]){"auto", "always", "never", NULL}, error);
    *color = choice >= 0 ? (ColorChoice)choice : COLOR_AUTO;
    return choice >= 0;
}

static bool is_plain_line(Slice text, size_t most, Error *error) {
    if (text.length > most)
        return FAIL(error, "it is past the limit of %zu bytes", most);
    for (; text.length > 0; text = slice_from(text, text_first_character(text).bytes))
        if (text_first_character(text).columns < 0 && text.start[0] != '\t')
            return FAIL(error, "it must be one line of UTF-8 text, with no control characters");
    return true;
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

static bool parse_width(Slice text, Conventions *style, Error *error) {
    style->has_width = true;
    style->left_aligned = slice_starts_with(text, "-");
    style->zero_padded = slice_starts_with(text, "0");
    if (parse_u32(slice_from(text, style->left_aligned), 0, FIELD_WIDTH_MAX, &style->width, error))
        return true;
    error_append(error, ", with a minus to align on the left");
    return false;
}

static bool is_line_pattern(Slice text, Error *error) {
    const char *pattern = text.start;
    for (PatternPiece piece; pattern_next(&pattern, board_placeholders, &piece);)
        if (piece.name >= 0 && piece.width > PATTERN_WIDTH_MAX)
            return FAIL(error, "%s is wider than the limit of %d", excerpt(piece.text).text,
                        PATTERN_WIDTH_MAX);
    return is_plain_line(text, HEADING_BYTES_MAX, error);
}

Judge judge_named(Slice name) {
    return (Judge)(1 + slice_find(name, (const char *const[]){"testlib", "kattis", "cms", NULL}));
}

static bool is_path(Slice text, Error *error) {
    if (text.length == 0)
        return FAIL(error, "a file name cannot be empty; - means the standard stream");
    return text.length < PATH_MAX || FAIL(error, "the file name is too long");
}

static bool set_input(Request *request, Mode mode, Slice path, Error *error) {
    if (request->mode != MODE_SOLVE)
        return FAIL(
            error,
            "give only one --check, --read or --judge; --check takes more files as operands");
    request->mode = mode;
    return is_path(path, error);
}

static void set_flag(Request *request, OptionId id) {
    request->verbose |= id == OPTION_VERBOSE;
    request->last_only |= id == OPTION_LAST;
    request->strict |= id == OPTION_STRICT;
    request->forced |= id == OPTION_FORCE;
    request->style.labels |= id == OPTION_LABELS;
    request->style.axes |= id == OPTION_AXES;
    request->style.cuts |= id == OPTION_CUTS;
    if (id == OPTION_HELP || id == OPTION_VERSION)
        request->mode = id == OPTION_HELP ? MODE_HELP : MODE_VERSION;
}

bool value_parse(Request *request, OptionId id, const char *value, Error *error) {
    const Slice text = slice_of(value != NULL ? value : "");
    Style *style = &request->style;
    switch (id) {
    case OPTION_FORMAT:
        request->format = format_named(text);
        return request->format != NULL ||
               FAIL(error, "it must be %s", formats_with(ANY_FORMAT).text);
    case OPTION_OUTPUT:
        request->output = value;
        request->file_per_step = placeholders_name_step(text.start);
        return is_path(text, error) && pattern_is_valid(text.start, step_placeholders, true, error);
    case OPTION_ROWS:
        return parse_range(text, &request->rows, error);
    case OPTION_COLS:
        return parse_range(text, &request->cols, error);
    case OPTION_FIELDS:
        request->fields_are_fixed = true;
        return fields_parse(&request->fields, text, error);
    case OPTION_BASE:
        return parse_u64(text, 0, 1, &request->conventions.coordinates.base, error);
    case OPTION_ORIGIN:
        return parse_either(text, "top", "bottom", &request->conventions.coordinates.from_bottom,
                            error);
    case OPTION_RANDOM:
        request->random = true;
        request->has_seed = value != NULL;
        return value == NULL || parse_u64(text, 0, UINT64_MAX, &request->seed, error);
    case OPTION_ORDER:
        return parse_order(text, &request->order, error);
    case OPTION_FIRST:
        return parse_u64(text, 0, UINT64_MAX, &request->conventions.first, error);
    case OPTION_SHOW:
        request->conventions.show_is_given = true;
        return parse_show(text, &request->conventions.show, error);
    case OPTION_HOLE_MARK:
        request->conventions.hole_mark = value;
        return is_hole_mark(text, error);
    case OPTION_WIDTH:
        return parse_width(text, &request->conventions, error);
    case OPTION_SEPARATOR:
        request->conventions.separator = value;
        return is_separator(text, error);
    case OPTION_HEADING:
        request->conventions.heading = value;
        return is_line_pattern(text, error);
    case OPTION_IMPOSSIBLE:
        request->conventions.impossible = value;
        return is_line_pattern(text, error);
    case OPTION_NAMES:
        interner_release(&request->names);
        request->conventions.names = &request->names;
        return names_parse(&request->names, text, error);
    case OPTION_TEMPLATE:
        request->conventions.template = value;
        return is_plain_line(text, HEADING_BYTES_MAX, error) &&
               pattern_is_valid(text.start, template_names, false, error);
    case OPTION_JUDGE:
        request->judge = judge_named(text);
        request->strict = true;
        return request->judge != JUDGE_NONE ? set_input(request, MODE_CHECK, text, error)
                                            : FAIL(error, "it must be testlib, kattis or cms");
    case OPTION_BOARDS:
        request->boards_path = value;
        return is_path(text, error);
    case OPTION_REGION:
        request->region_path = value;
        return is_path(text, error);
    case OPTION_COLOR:
        return parse_when(value != NULL ? text : slice_of("always"), &request->color, error);
    case OPTION_DEPTH:
        return parse_u32(text, 0, DEPTH_MAX, &request->stage.depth, error);
    case OPTION_STEPS:
        return parse_u64(text, 0, UINT64_MAX, &request->stage.steps, error);
    case OPTION_SCALE:
        return parse_u32(text, 1, SCALE_MAX, &style->scale, error);
    case OPTION_SIZE:
        return length_parse(text, &style->size, error);
    case OPTION_DPI:
        return parse_u32(text, 1, DPI_MAX, &style->dpi, error);
    case OPTION_GRID:
        style->grid = true;
        return value == NULL || parse_color(text, &style->grid_color, error);
    case OPTION_FILL:
        return parse_fill(text, style, error);
    case OPTION_LINE_WIDTH:
        style->has_line_width = true;
        return parse_u32(text, 0, LINE_WIDTH_MAX, &style->line_width, error);
    case OPTION_PALETTE:
        return parse_palette(text, style, error);
    case OPTION_HOLE_COLOR:
        return parse_color(text, &style->hole, error);
    case OPTION_LINE_COLOR:
        return parse_color(text, &style->line, error);
    case OPTION_BACKGROUND:
        return parse_background(text, &style->background, error);
    case OPTION_ANIMATE:
        request->frame_ms = FRAME_MS_DEFAULT;
        return value == NULL || parse_u32(text, 1, FRAME_MS_MAX, &request->frame_ms, error);
    case OPTION_BY:
        return parse_either(text, "tile", "depth", &request->by_depth, error);
    case OPTION_CHECK:
        return set_input(request, MODE_CHECK, text, error);
    case OPTION_READ:
        return set_input(request, MODE_READ, text, error);
    case OPTION_FROM:
        return parse_either(text, "grid", "tiles", &request->from_tiles, error);
    default:
        set_flag(request, id);
        return true;
    }
}
