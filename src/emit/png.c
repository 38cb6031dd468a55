// The png format: indexed color, through libpng.
#include <errno.h>
#include <math.h>
#include <png.h>

#include "draw/raster.h"
#include "emit/emit.h"

enum {
    SIDE_MAX = 1000000, // libpng's readers reject more
    COMPRESSION_LEVEL = 6,
    PACKED_AT_ONCE = 16, // a fixed count, which compilers vectorize
    ROW_SLACK = 2 * PACKED_AT_ONCE,
};

typedef struct {
    const Picture *picture;
    Sink *sink;
    Raster *raster;
    uint8_t *row; // a byte a pixel, then packed in place
} Encoder;

// libpng's own callbacks print their errors and lose the cause of a failed write.
static void on_write(png_structp png, png_bytep bytes, size_t length) {
    sink_write(png_get_io_ptr(png), bytes, length);
}

static void on_flush(png_structp png) {
    (void)png;
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

static void on_error(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static int bit_depth_for(const Palette *palette) {
    int bits = 1;
    while (palette->count > 1U << bits)
        bits *= 2;
    return bits;
}

static void set_palette(png_structp png, png_infop info, const Palette *palette) {
    png_color colors[PALETTE_COLORS] = {{0}};
    png_byte alphas[PALETTE_COLORS];
    int alpha_count = 0;
    for (int i = 0; i < (int)palette->count; i++) {
        const Color color = palette->colors[i];
        colors[i] = (png_color){color.red, color.green, color.blue};
        alphas[i] = color.alpha;
        if (color.alpha < UINT8_MAX)
            alpha_count = i + 1;
    }
    png_set_PLTE(png, info, colors, (int)palette->count);
    if (alpha_count > 0)
        png_set_tRNS(png, info, alphas, alpha_count, NULL);
}

static void set_resolution(png_structp png, png_infop info, const Picture *picture) {
    const Style *style = picture->style;
    const double dpi = style->size.amount > 0
                           ? (double)picture->width / length_in_inches(style->size)
                           : style->dpi;
    const png_uint_32 per_meter = (png_uint_32)fmax(1, round(dpi / 0.0254));
    if (dpi > 0)
        png_set_pHYs(png, info, per_meter, per_meter, PNG_RESOLUTION_METER);
}

// Pixels go into a byte from the high bits down.
static void pack(uint8_t *row, size_t width, int bits) {
    // Each pass halves the row, by joining neighbors of `bits` bits.
    for (; bits < 8; bits *= 2) {
        width = (width + 1) / 2;
        for (size_t at = 0; at < width; at += PACKED_AT_ONCE) {
            uint8_t joined[PACKED_AT_ONCE];
            const uint8_t *pairs = row + 2 * at;
            for (size_t i = 0; i < PACKED_AT_ONCE; i++)
                joined[i] = (uint8_t)(pairs[2 * i] * (uint8_t)(1 << bits) | pairs[2 * i + 1]);
            memcpy(row + at, joined, sizeof joined);
        }
    }
}

static void paint_row(const Encoder *encoder, uint64_t y, int bits) {
    const size_t width = (size_t)encoder->picture->width;
    for (size_t x = 0; x < width;) {
        const uint8_t *pixels = NULL;
        const size_t count = raster_segment(encoder->raster, x, width, y, &pixels);
        memcpy(encoder->row + x, pixels, count);
        x += count;
    }
    memset(encoder->row + width, 0, ROW_SLACK);
    pack(encoder->row, width, bits);
}

static void encode(const Encoder *encoder, png_structp png, png_infop info) {
    const Picture *picture = encoder->picture;
    const Palette *palette = raster_palette(encoder->raster);
    const int bits = bit_depth_for(palette);
    png_set_write_fn(png, encoder->sink, on_write, on_flush);
    png_set_IHDR(png, info, (png_uint_32)picture->width, (png_uint_32)picture->height, bits,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    set_palette(png, info, palette);
    set_resolution(png, info, picture);
    // Above scale 1 most rows repeat the one before, which the Up filter turns to zeros.
    png_set_filter(png, PNG_FILTER_TYPE_BASE, picture->scale > 1 ? PNG_FILTER_UP : PNG_FILTER_NONE);
    png_set_compression_level(png, COMPRESSION_LEVEL);
    png_set_check_for_invalid_index(png, 0); // another pass over every pixel
    png_write_info(png, info);

    for (uint64_t y = 0; y < picture->height; y++) {
        if (!sink_reached(encoder->sink, y, picture->height))
            return;
        paint_row(encoder, y, bits);
        png_write_row(png, encoder->row);
    }
    png_write_end(png, NULL);
}

// With sizes checked beforehand, libpng can fail only for want of memory.
static bool try_to_encode(const Encoder *encoder, png_structp png, png_infop info) {
    if (setjmp(png_jmpbuf(png)) != 0)
        return false;
    encode(encoder, png, info);
    return true;
}

static void write_png(const Page *page, Sink *sink) {
    const Encoder encoder = {page->picture, sink, raster_new(page->picture),
                             allocate((size_t)page->picture->width + ROW_SLACK, 1)};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    if (info == NULL || !try_to_encode(&encoder, png, info))
        sink_fail(sink, ENOMEM);
    png_destroy_write_struct(&png, &info);
    raster_free(encoder.raster);
    free(encoder.row);
}

static bool accepts_png(const Page *page, Error *error) {
    const Picture *picture = page->picture;
    if (!pixels_within_limit(page, error))
        return false;
    if (picture->width > SIDE_MAX || picture->height > SIDE_MAX)
        return FAIL(error,
                    "a png of %" PRIu64 "x%" PRIu64 " pixels has a side above 1,000,000, which its "
                    "readers reject; %spick a window with --rows and --cols, or write ppm",
                    picture->width, picture->height, lower_scale(picture));
    return font_can_draw(picture, error);
}

const Format format_png = {
    .name = "png",
    .extensions = {"png"},
    .features = IS_PICTURE | IS_RASTER | HAS_RESOLUTION | IS_BINARY | HAS_VALUES | HAS_TRANSPARENCY,
    .accepts = accepts_png,
    .page = write_png,
};
