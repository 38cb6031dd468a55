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

static const double HALO_CONTRAST_MIN = 7;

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

static Color color_or(Color given, uint32_t usual) {
    return given.alpha != 0 ? given : color_of(usual);
}

static bool takes_light_ink(Color color) {
    return color_contrast(color, color_of(WHITE)) > color_contrast(color, color_of(NEAR_BLACK));
}

// What lies behind a transparent surface is unknown, but the user chose the lines to show on it.
static bool is_dark(const Style *style, Color surface) {
    if (surface.alpha == 0)
        return !takes_light_ink(color_or(style->line, NEAR_BLACK));
    return takes_light_ink(surface);
}

static void add(Scheme *scheme, Ink ink, Color color, bool used) {
    scheme->colors[ink] = color;
    scheme->used[ink] = used;
}

static void choose_label_ink(Scheme *scheme, const Style *style, Ink surface) {
    const bool dark = is_dark(style, scheme->colors[surface]);
    scheme->text_on[surface] = dark ? INK_LIGHT_LABEL : INK_LABEL;
    add(scheme, scheme->text_on[surface], color_of(dark ? WHITE : NEAR_BLACK), true);
}

// The grid, cuts and axis numbers, which all stand against the background.
static void add_guides(Scheme *scheme, const Style *style, bool shows_grid) {
    const bool dark = is_dark(style, style->background);
    const bool on_white = color_hex(style->background) == WHITE;
    const Color contrasting = color_of(dark ? WHITE : BLACK);
    const Color grid = color_blend(style->background, contrasting, dark ? 0.25 : 0.17);
    add(scheme, INK_GRID, on_white ? color_of(0xd4d4d8) : grid, shows_grid);
    if (style->grid)
        add(scheme, INK_GRID, color_or(style->grid_color, dark ? 0x999999 : 0x666666), true);

    // A cut crosses light fills too, so on a dark background it takes a middle tone.
    const Color blue = color_of(dark ? 0x4d7cff : 0x14299b);
    add(scheme, INK_CUT, style->gray ? color_of(dark ? 0x777777 : 0x333333) : blue, style->cuts);
    const Color red = color_of(dark ? 0xff7b72 : 0xb42318);
    add(scheme, INK_FOCUS, style->gray ? color_of(dark ? 0xbbbbbb : 0x555555) : red, style->cuts);

    const Color muted = color_of(dark ? PALE_GRAY : 0x57606a);
    const bool legible =
        style->background.alpha == 0 || color_contrast(muted, style->background) >= 4.5;
    add(scheme, INK_AXIS, legible ? muted : contrasting, style->axes);
    if (style->axes)
        scheme->text_on[INK_BACKGROUND] = INK_AXIS;
}

// Outlines stay dark between light fills, whatever lies behind them.
static void add_hole_and_lines(Scheme *scheme, const Style *style) {
    const bool dark = style->background.alpha != 0 && is_dark(style, style->background);
    add(scheme, INK_HOLE, color_or(style->hole, dark ? WHITE : NEAR_BLACK), true);
    add(scheme, INK_LINE,
        color_or(style->line, dark && style->fill == FILL_NONE ? PALE_GRAY : NEAR_BLACK), true);
    const bool needs_border = dark && style->line.alpha == 0 && !grid_replaces_outlines(style);
    add(scheme, INK_BORDER, color_of(PALE_GRAY), needs_border);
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
    add(&scheme, INK_FAULT, color_of(style->gray ? FAULT_GRAY : FAULT_RED), tiling->has_faults);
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

// A fill serves if it stands out from the hole, which keeps a plain png at two bits a pixel.
void scheme_add_halo(Scheme *scheme) {
    const Color hole = scheme->colors[INK_HOLE];
    Color halo = color_of(takes_light_ink(hole) ? WHITE : NEAR_BLACK);
    double best = HALO_CONTRAST_MIN;
    for (uint32_t fill = 1; fill <= scheme->fills; fill++) {
        const Color color = scheme->colors[surface_ink(fill)];
        if (color.alpha != 0 && color_contrast(color, hole) > best) {
            best = color_contrast(color, hole);
            halo = color;
        }
    }
    add(scheme, INK_HALO, halo, true);
}

Phrase ink_name(Ink ink) {
    static const char *const names[INKS] = {[INK_BACKGROUND] = "background",
                                            [INK_HOLE] = "hole",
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
