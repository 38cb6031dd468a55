// Paints a picture a scanline at a time, in indexed color.
#include "draw/raster.h"

// Equal colors share an entry: the hole and the lines do, which lets a plain picture take 2 bits.
static uint8_t index_of(Palette *palette, Color color) {
    uint32_t index = 0;
    while (index < palette->count && !same_color(palette->colors[index], color))
        index++;
    if (index == palette->count)
        palette->colors[palette->count++] = color;
    return (uint8_t)index;
}

void palette_build(Palette *palette, const Scheme *scheme) {
    *palette = (Palette){0};
    uint32_t surfaces_with_text = 0;
    for (Ink ink = 0; ink < INKS; ink++) {
        if (scheme->used[ink])
            palette->of_ink[ink] = index_of(palette, scheme->colors[ink]);
        if (scheme->text_on[ink] != NO_TEXT)
            surfaces_with_text++;
    }
    if (surfaces_with_text == 0)
        return;

    // The two ends of each ramp are in the palette already.
    const uint32_t spare = (PALETTE_COLORS - palette->count) / surfaces_with_text;
    palette->full_shade = (uint8_t)min_u64(spare + 1, SHADES_MAX - 1);
    for (Ink surface = 0; surface < INKS; surface++) {
        if (scheme->text_on[surface] == NO_TEXT)
            continue;
        palette->shades[surface][0] = palette->of_ink[surface];
        for (uint32_t shade = 1; shade <= palette->full_shade; shade++)
            palette->shades[surface][shade] =
                index_of(palette, color_blend(scheme->colors[surface],
                                              scheme->colors[scheme->text_on[surface]],
                                              (double)shade / palette->full_shade));
    }
}

enum { SEGMENT_PIXELS = 1 << 18, MARGIN_SEGMENT_PIXELS = 1 << 12 };

typedef LIST(Cut) Cuts;

struct Raster {
    Picture picture; // of the frame being shown
    Palette palette;
    uint8_t fill_of[UINT8_MAX + 1]; // by the low byte of a value
    Font *font;
    int64_t scale;
    uint32_t line_width, grid_width;
    uint64_t segment_cells;
    Cuts focus; // the lines that lead to the frame's newest tile
    Cuts boxes;

    // The cells, labels and cuts under the scanline, kept while it moves down through them.
    Strip strip;
    uint8_t *fills; // the palette index of each cell
    size_t fill_count;
    LIST(Caption) labels;
    Cuts cuts;

    Scanline line;
    uint8_t *coverage; // all zeros between captions
};

static bool keep_cut(void *cuts, const Cut *cut) {
    APPEND((Cuts *)cuts, *cut);
    return true;
}

// The tint lies under the tiles, as the faint grid does, so it shows through those with no fill.
static uint8_t fill_index(const Raster *raster, uint64_t value) {
    const Scheme *scheme = &raster->picture.scheme;
    const Ink ink = surface_ink(value);
    const bool is_see_through =
        value == VALUE_UNCOVERED || (value != VALUE_OUTSIDE && scheme->colors[ink].alpha == 0);
    return raster->palette.of_ink[is_see_through && scheme->used[INK_TINT] ? INK_TINT : ink];
}

Raster *raster_new(const Picture *picture) {
    const uint64_t cells = min_u64(min_u64(picture->view.window.cols, STRIP_CELLS_MAX),
                                   max_u64(1, SEGMENT_PIXELS / picture->scale));
    const size_t pixels = (size_t)max_u64(cells * picture->scale, MARGIN_SEGMENT_PIXELS);
    Raster *raster = allocate(1, sizeof *raster);
    *raster =
        (Raster){.picture = *picture,
                 .font = picture->style->labels || picture->style->axes ? font_new() : NULL,
                 .scale = picture->scale,
                 .line_width = (uint32_t)picture->line_width,
                 .grid_width = picture->scheme.used[INK_GRID] ? (uint32_t)picture->grid_width : 0,
                 .segment_cells = cells,
                 .strip = strip_new(cells),
                 .fills = allocate((size_t)cells, 1),
                 .line.pixels = allocate(pixels, 1),
                 .coverage = allocate(pixels, 1)};
    palette_build(&raster->palette, &picture->scheme);
    for (uint64_t value = 1; value <= DEPTH_MAX; value++)
        raster->fill_of[value] = fill_index(raster, value);
    for (uint64_t value = VALUE_SPECIAL; value <= VALUE_OUTSIDE; value++)
        raster->fill_of[(uint8_t)value] = fill_index(raster, value);
    each_box_line(picture, keep_cut, &raster->boxes);
    raster_show(raster, &picture->view);
    return raster;
}

void raster_free(Raster *raster) {
    font_free(raster->font);
    strip_release(&raster->strip);
    free(raster->fills);
    free(raster->labels.items);
    free(raster->cuts.items);
    free(raster->focus.items);
    free(raster->boxes.items);
    free(raster->line.pixels);
    free(raster->coverage);
    free(raster);
}

const Palette *raster_palette(const Raster *raster) {
    return &raster->palette;
}

void raster_show(Raster *raster, const View *frame) {
    raster->picture.view = *frame;
    raster->strip.window.cols = 0;
    raster->focus.count = 0;
    Tile tile;
    if (find_focus(&raster->picture, &tile))
        each_focus_cut(&raster->picture, &tile, keep_cut, &raster->focus);
}

// Pixels from `start` up to `end` of the segment; what lies outside it is dropped.
typedef struct {
    int64_t start, end;
} Pixels;

static Pixels clip(const Raster *raster, Pixels run) {
    const int64_t count = (int64_t)raster->line.count;
    return (Pixels){run.start < 0 ? 0 : run.start, run.end > count ? count : run.end};
}

static void paint(const Raster *raster, Pixels run, Ink ink) {
    run = clip(raster, run);
    if (run.start < run.end)
        memset(raster->line.pixels + run.start, raster->palette.of_ink[ink],
               (size_t)(run.end - run.start));
}

// The pixels of a line that lies on `boundary`.
static Pixels straddle(int64_t boundary, uint32_t width) {
    const int64_t start = boundary - pixels_before_boundary(width);
    return (Pixels){start, start + width};
}

static bool within(Pixels run, int64_t pixel) {
    return run.start <= pixel && pixel < run.end;
}

static bool paint_caption(void *context, const Caption *caption) {
    const Raster *raster = context;
    if (!font_reaches(caption, raster->line.y))
        return true;
    Scanline coverage = raster->line;
    coverage.pixels = raster->coverage;
    font_cover(raster->font, caption, &coverage, raster->palette.full_shade);

    const int64_t middle = (int64_t)caption->x - raster->line.left;
    const int64_t half = (int64_t)(caption->size * (double)caption->label.length / 2) + 3;
    const Pixels run = clip(raster, (Pixels){middle - half, middle + half});
    for (int64_t x = run.start; x < run.end; x++) {
        if (coverage.pixels[x] > 0)
            raster->line.pixels[x] = raster->palette.shades[caption->surface][coverage.pixels[x]];
        coverage.pixels[x] = 0;
    }
    return true;
}

static void paint_fills(const Raster *raster) {
    const size_t cells = (size_t)raster->strip.window.cols;
    const size_t scale = (size_t)raster->scale;
    if (scale == 1) {
        memcpy(raster->line.pixels, raster->fills, cells);
        return;
    }
    for (size_t i = 0; i < cells; i++)
        memset(raster->line.pixels + i * scale, raster->fills[i], scale);
}

// `y` counts from the top of the strip, here and below.
static void paint_crosses(const Raster *raster, int64_t y) {
    const Cross cross = fault_cross(&raster->picture);
    const int64_t mirrored = raster->scale - 1 - y;
    const int64_t from_edge = y < mirrored ? y : mirrored;
    if (from_edge >= cross.arm)
        return;
    const int64_t half = 7 * (int64_t)cross.width / 10; // of a slanting line, along the row
    const int64_t near = from_edge > half ? from_edge - half : 0;
    const int64_t far = from_edge + half + 1;
    for (int64_t i = 0; i < (int64_t)raster->strip.window.cols; i++) {
        const Pixels cell = {i * raster->scale, (i + 1) * raster->scale};
        if (raster->strip.values[i] == VALUE_FAULTY) {
            paint(raster, (Pixels){cell.start + near, cell.start + far}, INK_CROSS);
            paint(raster, (Pixels){cell.end - far, cell.end - near}, INK_CROSS);
        }
    }
}

static void paint_grid(const Raster *raster, int64_t y) {
    const Strip *strip = &raster->strip;
    const Tiling *tiling = raster->picture.view.tiling;
    const uint32_t width = raster->grid_width;
    const bool on_row_line =
        (within(straddle(0, width), y) && strip->window.top > 0) ||
        (within(straddle(raster->scale, width), y) && strip->window.top + 1 < tiling->board.rows);

    for (int64_t i = 0; i < (int64_t)strip->window.cols; i++) {
        const Color fill = raster->palette.colors[raster->fills[i]];
        const bool is_hidden =
            strip->values[i] != VALUE_UNCOVERED && fill.alpha != 0 && !raster->picture.style->grid;
        if (is_hidden || strip->values[i] == VALUE_OUTSIDE)
            continue;
        const Pixels cell = {i * raster->scale, (i + 1) * raster->scale};
        if (on_row_line)
            paint(raster, cell, INK_GRID);
        if (strip->values[i - 1] != VALUE_OUTSIDE)
            paint(raster, (Pixels){cell.start, straddle(cell.start, width).end}, INK_GRID);
        if (strip->values[i + 1] != VALUE_OUTSIDE)
            paint(raster, (Pixels){straddle(cell.end, width).start, cell.end}, INK_GRID);
    }
}

static bool is_parted(uint64_t id, uint64_t other, Ink ink) {
    return id != other && (ink == INK_LINE || id == VALUE_OUTSIDE || other == VALUE_OUTSIDE);
}

// In INK_BORDER, only those along the board's edge.
static void paint_outlines(const Raster *raster, int64_t y, Ink ink) {
    const Strip *strip = &raster->strip;
    const uint32_t width = raster->line_width;
    const int64_t cells = (int64_t)strip->window.cols;
    const uint64_t *across = strip->ids;
    if (within(straddle(0, width), y))
        across = strip->above;
    else if (within(straddle(raster->scale, width), y))
        across = strip->below;

    for (int64_t i = -1; i <= cells; i++) {
        const Pixels left_edge = straddle(i * raster->scale, width);
        if (is_parted(across[i], strip->ids[i], ink))
            paint(raster, (Pixels){left_edge.start, left_edge.end + raster->scale}, ink);
        else if (i >= 0 && is_parted(strip->ids[i - 1], strip->ids[i], ink))
            paint(raster, left_edge, ink);
    }
}

// Along the sides of the rectangle, the border lies wholly inside the board. Where the board's edge
// runs within the rectangle, the outlines have drawn it already.
static void paint_border(const Raster *raster, int64_t y) {
    const Strip *strip = &raster->strip;
    const Board *board = &raster->picture.view.tiling->board;
    const Ink ink = raster->picture.scheme.border;
    const int64_t width = raster->line_width;
    const int64_t cells = (int64_t)strip->window.cols;
    const int64_t end = (int64_t)raster->line.count;
    const bool on_side = (strip->window.top == 0 && y < width) ||
                         (strip->window.top + 1 == board->rows && y >= raster->scale - width);
    for (int64_t i = 0; on_side && i < cells; i++)
        if (strip->ids[i] != VALUE_OUTSIDE)
            paint(raster, (Pixels){i * raster->scale, (i + 1) * raster->scale}, ink);
    if (strip->window.left == 0 && strip->ids[0] != VALUE_OUTSIDE)
        paint(raster, (Pixels){0, width}, ink);
    if (window_right(strip->window) == board->cols && strip->ids[cells - 1] != VALUE_OUTSIDE)
        paint(raster, (Pixels){end - width, end}, ink);
}

static bool paint_cut(void *context, const Cut *cut) {
    const Raster *raster = context;
    const Scanline *line = &raster->line;
    const int64_t period = cut->dash + cut->gap;
    if (cut->vertical) {
        if (within((Pixels){cut->from, cut->to}, line->y) &&
            (line->y - cut->from) % period < cut->dash)
            paint(raster, straddle(cut->at - line->left, cut->width), cut->ink);
    } else if (within(straddle(cut->at, cut->width), line->y)) {
        const Pixels whole = {cut->from - line->left, cut->to - line->left};
        const int64_t end = clip(raster, whole).end;
        for (int64_t x = whole.start < 0 ? whole.start % period : whole.start; x < end; x += period)
            paint(raster, (Pixels){x, x + cut->dash < end ? x + cut->dash : end}, cut->ink);
    }
    return true;
}

static void paint_cuts(Raster *raster, const Cuts *cuts) {
    for (size_t i = 0; i < cuts->count; i++)
        paint_cut(raster, &cuts->items[i]);
}

static void keep_fills(void *context, const Stretch *stretch) {
    Raster *raster = context;
    uint8_t *restrict fills = raster->fills + raster->fill_count;
    const Stretch cells = *stretch; // a copy, which the stores cannot change
    raster->fill_count += cells.count;
#pragma GCC unroll 8
    for (size_t i = 0; i < cells.count; i++)
        fills[i] = raster->fill_of[(uint8_t)(cells.base + cells.offsets[i])];
}

static bool keep_label(void *context, const Caption *caption) {
    APPEND(&((Raster *)context)->labels, *caption);
    return true;
}

static void load_strip(Raster *raster, Window cells) {
    const Picture *picture = &raster->picture;
    if (memcmp(&cells, &raster->strip.window, sizeof cells) == 0)
        return;
    const Tiling *tiling = picture->view.tiling;
    raster->strip.window = cells;
    raster->fill_count = raster->labels.count = raster->cuts.count = 0;
    const Attribute attribute = fill_attribute(picture->style);
    const FillRule rule = picture->style->fill;
    const bool fills_need_more = rule == FILL_PART || rule == FILL_ID; // than the attribute
    tiling->span(tiling, attribute, (Cell){cells.top, cells.left}, (size_t)cells.cols, keep_fills,
                 raster);
    if (raster->grid_width > 0 || picture->scheme.used[INK_CROSS] || fills_need_more)
        strip_read_values(&raster->strip, tiling, cells, attribute);
    if (raster->line_width > 0 || rule == FILL_ID)
        strip_read_ids(&raster->strip, tiling);
    for (uint64_t i = 0; fills_need_more && i < cells.cols; i++)
        raster->fills[i] = raster->fill_of[(uint8_t)fill_value(
            &picture->scheme, raster->strip.values[i], raster->strip.ids[i],
            (Cell){cells.top, cells.left + i})];
    if (picture->style->labels)
        each_label(picture, cells, keep_label, raster);
    each_rim_line(picture, cells, keep_cut, &raster->cuts);
    each_cut(picture, cells, keep_cut, &raster->cuts);
}

static void paint_board(Raster *raster, Window cells) {
    const int64_t y = raster->line.y % raster->scale;
    load_strip(raster, cells);
    paint_fills(raster);
    if (raster->picture.scheme.used[INK_CROSS])
        paint_crosses(raster, y);
    if (raster->grid_width > 0)
        paint_grid(raster, y);
    paint_cuts(raster, &raster->cuts);
    paint_cuts(raster, &raster->focus);
    if (raster->line_width > 0) {
        paint_outlines(raster, y, INK_LINE);
        if (raster->picture.scheme.used[INK_BORDER])
            paint_outlines(raster, y, INK_BORDER);
        paint_border(raster, y);
    }
    paint_cuts(raster, &raster->boxes);
    for (size_t i = 0; i < raster->labels.count; i++)
        paint_caption(raster, &raster->labels.items[i]);
}

static void paint_axis(Raster *raster, bool of_columns, int64_t from, int64_t to) {
    each_tick(&raster->picture, of_columns, from, to, paint_cut, raster);
    each_axis_number(&raster->picture, of_columns, from, to, paint_caption, raster);
}

static void paint_margin(Raster *raster) {
    const Scanline *line = &raster->line;
    paint(raster, (Pixels){0, (int64_t)line->count}, INK_BACKGROUND);
    if (line->y < 0)
        paint_axis(raster, true, line->left, line->left + (int64_t)line->count);
    if (line->left < 0)
        paint_axis(raster, false, line->y, line->y + 1);
}

size_t raster_segment(Raster *raster, uint64_t x, uint64_t end, uint64_t y,
                      const uint8_t **pixels) {
    const Picture *picture = &raster->picture;
    const Margins margins = picture->margins;
    const Window window = picture->view.window;
    Scanline *line = &raster->line;
    line->left = (int64_t)x - (int64_t)margins.left;
    line->y = (int64_t)y - (int64_t)margins.top;
    *pixels = line->pixels;

    const bool is_beside_board = is_within(y, margins.top, inner_height(picture));
    if (is_beside_board && is_within(x, margins.left, inner_width(picture))) {
        const Cell start = {window.top + (uint64_t)(line->y / raster->scale),
                            window.left + (uint64_t)(line->left / raster->scale)};
        const uint64_t wanted = min_u64((end - x) / picture->scale, raster->segment_cells);
        const Window cells = strip_window(window, start, wanted);
        line->count = (size_t)(cells.cols * picture->scale);
        paint_board(raster, cells);
    } else {
        const uint64_t stop = is_beside_board && x < margins.left ? margins.left : end;
        line->count = (size_t)min_u64(stop - x, MARGIN_SEGMENT_PIXELS);
        paint_margin(raster);
    }
    return line->count;
}
