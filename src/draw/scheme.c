// Chooses the colors of a picture.

#include "draw/picture.h"

enum {
    WHITE = 0xffffff,
    BLACK = 0x000000,
    NEAR_BLACK = 0x1f2328,
    PALE_GRAY = 0xc9d1d9,
    FAULT_RED = 0xdc1428,
    DARKEST_GRAY = 0x8c,
    LIGHTEST_GRAY = 0xf0,
    FAULT_GRAY = 0x606060,
};

// The first three have lightness 76, 94 and 61, so they differ in gray print too.
static const uint32_t built_in_fills[] = {0x8fc2ec, 0xfdecb4, 0xe2744c, 0x7ccbb0,
                                          0xc9a0dc, 0xb8bec6, 0xe0a82e, 0x4f86c6,
                                          0xf7b8cf, 0xa9c24a, 0x2f8f83, 0x8a62b5};

// In gray print, the center tile is darkest and the quadrants make a checkerboard.
static const uint32_t part_fills[1 + CORNERS] = {0xe2744c, 0xfdecb4, 0x8fc2ec, 0x7ccbb0, 0xf3e0f7};

Style style_default(void) {
    return (Style){.fill = FILL_COLOR, .background = color_of(WHITE)};
}

// From the first call to the last. The lightness rises by even steps, from 27 to 97, so that the
// order shows in gray print and with any color vision.
static const uint32_t depth_fills[] = {0x55287f, 0xb83f64, 0xe8813d, 0x9ccbee, 0xfdf6dc};
static const uint32_t depth_grays[COUNT_OF(depth_fills)] = {0x444444, 0x707070, 0x9c9c9c, 0xc8c8c8,
                                                            0xf4f4f4};

// However many depths there are, they are spread over the whole range.
static Color depth_fill(const Style *style, uint32_t index, uint32_t count) {
    const uint32_t *ramp = style->gray ? depth_grays : depth_fills;
    const size_t last = COUNT_OF(depth_fills) - 1;
    const double place = count > 1 ? (double)(index * last) / (count - 1) : 0;
    const size_t below = (size_t)min_u64((uint64_t)place, last - 1);
    return color_blend(color_of(ramp[below]), color_of(ramp[below + 1]), place - (double)below);
}

// Colors keep the order of lightness that they have in color: middle, light, dark.
static Color gray_fill(const Style *style, uint32_t index, uint32_t count) {
    const uint32_t rank = style->fill == FILL_PART ? index : (index + 1) % count;
    const uint32_t level =
        DARKEST_GRAY + (LIGHTEST_GRAY - DARKEST_GRAY) * rank / (count > 1 ? count - 1 : 1);
    return color_of(level * 0x010101);
}

static Color fill_color(const Style *style, uint32_t index, uint32_t count) {
    if (style->fill == FILL_NONE)
        return style->background;
    if (style->fill == FILL_DEPTH && style->palette_size == 0)
        return depth_fill(style, index, count);
    if (style->gray)
        return gray_fill(style, index, count);
    if (style->palette_size > 0)
        return style->palette[index % style->palette_size];
    if (style->fill == FILL_PART)
        return color_of(part_fills[index]);
    return color_of(built_in_fills[index % COUNT_OF(built_in_fills)]);
}

// Every color that we choose passes through here, so that a gray picture has no hue.
static Color our_color(const Style *style, Color color) {
    return style->gray ? color_to_gray(color) : color;
}

static Color color_or(const Style *style, Color given, uint32_t usual) {
    return given.alpha != 0 ? given : our_color(style, color_of(usual));
}

static bool takes_light_ink(Color color) {
    return color_contrast(color, color_of(WHITE)) > color_contrast(color, color_of(NEAR_BLACK));
}

// What lies behind a transparent surface is unknown, but the user chose the lines to show on it.
static bool is_dark(const Style *style, Color surface) {
    if (surface.alpha == 0)
        return !takes_light_ink(color_or(style, style->line, NEAR_BLACK));
    return takes_light_ink(surface);
}

static void add(Scheme *scheme, Ink ink, Color color, bool used) {
    scheme->colors[ink] = color;
    scheme->used[ink] = used;
}

static void choose_label_ink(Scheme *scheme, const Style *style, Ink surface) {
    const bool dark = is_dark(style, scheme->colors[surface]);
    scheme->text_on[surface] = dark ? INK_LIGHT_LABEL : INK_LABEL;
    add(scheme, scheme->text_on[surface], our_color(style, color_of(dark ? WHITE : NEAR_BLACK)),
        true);
}

// The grid, cuts and axis numbers, which all stand against the background.
static void add_guides(Scheme *scheme, const Style *style, bool shows_grid) {
    const bool dark = is_dark(style, style->background);
    const bool on_white = color_hex(style->background) == WHITE;
    const Color contrasting = color_of(dark ? WHITE : BLACK);
    const Color grid = color_blend(style->background, contrasting, dark ? 0.25 : 0.17);
    add(scheme, INK_GRID, our_color(style, on_white ? color_of(0xd4d4d8) : grid), shows_grid);
    if (style->grid)
        add(scheme, INK_GRID, color_or(style, style->grid_color, dark ? 0x999999 : 0x666666), true);

    // A cut crosses light fills too, so on a dark background it takes a middle tone.
    const Color blue = color_of(dark ? 0x4d7cff : 0x14299b);
    add(scheme, INK_CUT, style->gray ? color_of(dark ? 0x777777 : 0x333333) : blue, style->cuts);
    const Color red = color_of(dark ? 0xff7b72 : 0xb42318);
    add(scheme, INK_FOCUS, style->gray ? color_of(dark ? 0xbbbbbb : 0x555555) : red, style->cuts);

    const Color muted = color_of(dark ? PALE_GRAY : 0x57606a);
    const bool legible =
        style->background.alpha == 0 || color_contrast(muted, style->background) >= 4.5;
    add(scheme, INK_AXIS, our_color(style, legible ? muted : contrasting), style->axes);
    if (style->axes)
        scheme->text_on[INK_BACKGROUND] = INK_AXIS;
}

static bool has_dark_background(const Style *style) {
    return style->background.alpha != 0 && is_dark(style, style->background);
}

bool has_default_hole_on_dark(const Style *style) {
    return style->hole.alpha == 0 && has_dark_background(style);
}

// Outlines stay dark between light fills, whatever lies behind them.
static void add_hole_and_lines(Scheme *scheme, const Style *style) {
    const bool dark = has_dark_background(style);
    add(scheme, INK_HOLE, color_or(style, style->hole, NEAR_BLACK), true);
    add(scheme, INK_LINE,
        color_or(style, style->line, dark && style->fill == FILL_NONE ? PALE_GRAY : NEAR_BLACK),
        true);
    const bool needs_border = dark && style->line.alpha == 0 && !grid_replaces_outlines(style);
    add(scheme, INK_BORDER, our_color(style, color_of(PALE_GRAY)), needs_border);
    scheme->border = needs_border ? INK_BORDER : INK_LINE;
}

static bool keep_first_cut(void *cut, const Call *call) {
    *(Cell *)cut = call->cut;
    return false;
}

static uint32_t count_fills(const Style *style, const Tiling *tiling) {
    switch (style->fill) {
    case FILL_ID:
        return style->palette_size > 0 ? style->palette_size : (uint32_t)COUNT_OF(built_in_fills);
    case FILL_DEPTH:
        return tiling->depths;
    case FILL_SHAPE:
        return CORNERS;
    case FILL_PART:
        return 1 + CORNERS;
    default:
        return tiling->colors;
    }
}

Ink surface_ink(uint64_t value) {
    if (value < VALUE_SPECIAL)
        return (Ink)(INK_FIRST_FILL + value - 1);
    if (value == VALUE_HOLE || value == VALUE_FAULTY)
        return value == VALUE_HOLE ? INK_HOLE : INK_FAULT;
    return INK_BACKGROUND;
}

Ink tile_ink(const Scheme *scheme, const Style *style, const Tile *tile) {
    const uint64_t value = tile_value(tile, fill_attribute(style));
    return surface_ink(fill_value(scheme, value, tile->index, tile_elbow(tile)));
}

Scheme scheme_for(const Style *style, const View *view) {
    const Tiling *tiling = view->tiling;
    Scheme scheme = {.fills = count_fills(style, tiling), .rule = style->fill};
    Tiling finished = *tiling;
    finished.stage = STAGE_FINISHED;
    if (style->fill == FILL_PART && tiling->calls != NULL)
        tiling->calls(&finished, board_window(&tiling->board), keep_first_cut, &scheme.first_cut);
    for (uint32_t fill = 1; fill <= scheme.fills; fill++) {
        add(&scheme, surface_ink(fill), fill_color(style, fill - 1, scheme.fills), true);
        if (style->labels)
            choose_label_ink(&scheme, style, surface_ink(fill));
    }
    add(&scheme, INK_FAULT, color_of(style->gray ? FAULT_GRAY : FAULT_RED),
        tiling->has_faults || tiling->listed_fault_count > 0);
    add(&scheme, INK_CROSS, color_of(WHITE), tiling->has_faults);
    if (style->labels && tiling->has_faults)
        choose_label_ink(&scheme, style, INK_FAULT);

    const bool has_bare_cells = tiling_is_partial(tiling) || view->frame_ms > 0;
    add(&scheme, INK_BACKGROUND, style->background,
        has_bare_cells || style->axes || board_is_irregular(&tiling->board));
    add_hole_and_lines(&scheme, style);
    add_guides(&scheme, style, has_bare_cells);
    if (grid_replaces_outlines(style))
        add(&scheme, INK_LINE, scheme.colors[INK_GRID], true);
    return scheme;
}

static uint32_t largest_difference(Color a, Color b) {
    return (uint32_t)max_u64(distance_u64(a.red, b.red),
                             max_u64(distance_u64(a.green, b.green), distance_u64(a.blue, b.blue)));
}

// From the nearest of the hole and the fills.
static uint32_t difference_from_cells(const Scheme *scheme, Color color) {
    uint32_t least = largest_difference(color, scheme->colors[INK_HOLE]);
    for (uint32_t fill = 1; fill <= scheme->fills; fill++)
        if (scheme->colors[surface_ink(fill)].alpha != 0)
            least = (uint32_t)min_u64(least,
                                      largest_difference(color, scheme->colors[surface_ink(fill)]));
    return least;
}

enum { CHOICES = 3 };

// Adds the first choice that differs by `enough` from every cell, or else the one that differs
// most.
static void add_distinct(Scheme *scheme, Ink ink, const Color choices[CHOICES], uint32_t enough) {
    Color best = choices[0];
    for (size_t i = 1; i < CHOICES && difference_from_cells(scheme, best) < enough; i++)
        if (difference_from_cells(scheme, choices[i]) > difference_from_cells(scheme, best))
            best = choices[i];
    add(scheme, ink, best, true);
}

void scheme_add_rim(Scheme *scheme) {
    add(scheme, INK_RIM, color_of(WHITE), true);
}

void scheme_lighten_hole(Scheme *scheme) {
    add(scheme, INK_HOLE, color_of(WHITE), true);
}

// It is opaque even on no background, since a gif has no half tones.
void scheme_add_tint(Scheme *scheme, const Style *style) {
    const bool dark = is_dark(style, style->background);
    const Color paper =
        style->background.alpha != 0 ? style->background : color_of(dark ? BLACK : WHITE);
    const double faintest = dark ? 0.14 : 0.09;
    Color choices[CHOICES];
    for (size_t i = 0; i < CHOICES; i++)
        choices[i] = our_color(
            style, color_blend(paper, color_of(dark ? WHITE : BLACK), faintest + 0.07 * (double)i));
    add_distinct(scheme, INK_TINT, choices, 8);
}

void scheme_add_halo(Scheme *scheme, const Style *style) {
    const Color on_light[CHOICES] = {color_of(WHITE), color_of(0xf0f0f0), color_of(0xd8d8d8)};
    const Color on_dark[CHOICES] = {color_of(BLACK), color_of(0x181818), color_of(0x303030)};
    add_distinct(scheme, INK_HALO, is_dark(style, style->background) ? on_dark : on_light, 8);
}

// It stands on the halo, and in a hue that faults do not have.
void scheme_add_box(Scheme *scheme, const Style *style) {
    const Color on_light[CHOICES] = {color_of(0x1437d2), color_of(0x00803c), color_of(0x8c00b4)};
    const Color on_dark[CHOICES] = {color_of(0x00d2ff), color_of(0x28e63c), color_of(0xdc50ff)};
    const Color gray_on_light[CHOICES] = {color_of(0x484848), color_of(0x787878), color_of(BLACK)};
    const Color gray_on_dark[CHOICES] = {color_of(0xd7d7d7), color_of(0xa5a5a5), color_of(WHITE)};
    const bool dark = is_dark(style, style->background);
    if (style->gray)
        add_distinct(scheme, INK_BOX, dark ? gray_on_dark : gray_on_light, 24);
    else
        add_distinct(scheme, INK_BOX, dark ? on_dark : on_light, 64);
}

Phrase ink_name(Ink ink) {
    static const char *const names[INKS] = {[INK_BACKGROUND] = "background",
                                            [INK_TINT] = "tint",
                                            [INK_BOX] = "box",
                                            [INK_HOLE] = "hole",
                                            [INK_RIM] = "rim",
                                            [INK_FAULT] = "fault",
                                            [INK_LINE] = "line",
                                            [INK_GRID] = "grid",
                                            [INK_CUT] = "cut",
                                            [INK_BORDER] = "border",
                                            [INK_FOCUS] = "focus",
                                            [INK_CROSS] = "cross",
                                            [INK_HALO] = "halo",
                                            [INK_AXIS] = "axis",
                                            [INK_LABEL] = "label",
                                            [INK_LIGHT_LABEL] = "lightlabel"};
    return names[ink] != NULL ? phrase("%s", names[ink])
                              : phrase("fill%u", (unsigned)(ink - INK_FIRST_FILL + 1));
}
