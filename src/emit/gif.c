// The gif format. After the first frame, each holds only the rectangle that changed.
#include "draw/raster.h"
#include "emit/emit.h"

// LZW compression as GIF has it: codes of up to 12 bits, from the low bit, in counted packets.

enum {
    CODE_BITS_MAX = 12,
    CODES = 1 << CODE_BITS_MAX,
    SLOT_BITS = CODE_BITS_MAX + 1,
    SLOTS = 1 << SLOT_BITS,
    PACKET_BYTES_MAX = 255,
    NO_CODE = CODES,
};

typedef struct {
    Sink *sink;
    uint32_t symbol_bits, code_bits;
    uint32_t next_code;
    uint32_t matched; // the code of the symbols that are not yet written
    // A string is the code of all but its last symbol, and that symbol. Each slot holds one above
    // its own code, or 0.
    uint32_t slots[SLOTS];
    uint32_t bits, bit_count;
    uint8_t packet[1 + PACKET_BYTES_MAX]; // its length, then its bytes
} Lzw;

static void put_packet(Lzw *lzw) {
    sink_write(lzw->sink, lzw->packet, 1U + lzw->packet[0]);
    lzw->packet[0] = 0;
}

static void put_bits(Lzw *lzw, uint32_t value, uint32_t count) {
    lzw->bits |= value << lzw->bit_count;
    for (lzw->bit_count += count; lzw->bit_count >= 8; lzw->bit_count -= 8) {
        lzw->packet[++lzw->packet[0]] = (uint8_t)lzw->bits;
        lzw->bits >>= 8;
        if (lzw->packet[0] == PACKET_BYTES_MAX)
            put_packet(lzw);
    }
}

// The two codes above the symbols mean "start afresh" and "the end".
static uint32_t clear_code(const Lzw *lzw) {
    return 1U << lzw->symbol_bits;
}

static void start_afresh(Lzw *lzw) {
    put_bits(lzw, clear_code(lzw), lzw->code_bits);
    memset(lzw->slots, 0, sizeof lzw->slots);
    lzw->code_bits = lzw->symbol_bits + 1;
    lzw->next_code = clear_code(lzw) + 2;
}

// The reader makes a new code for each that it reads, and widens when that one needs it.
static void put_match(Lzw *lzw, uint32_t code) {
    put_bits(lzw, code, lzw->code_bits);
    if (lzw->next_code == 1U << lzw->code_bits && lzw->code_bits < CODE_BITS_MAX)
        lzw->code_bits++;
}

// Starts a stream of at least one symbol. `symbol_bits` is from 2 to 8.
static void lzw_begin(Lzw *lzw, uint32_t symbol_bits) {
    sink_write(lzw->sink, &(uint8_t){(uint8_t)symbol_bits}, 1);
    lzw->symbol_bits = symbol_bits;
    lzw->code_bits = symbol_bits + 1;
    lzw->matched = NO_CODE;
    start_afresh(lzw);
}

// The slot that has the string, or the free one where it belongs.
static uint32_t *slot_of(Lzw *lzw, uint32_t string) {
    uint32_t at = (string * 0x9e3779b1U) >> (32 - SLOT_BITS); // Fibonacci hashing
    while (lzw->slots[at] != 0 && lzw->slots[at] >> CODE_BITS_MAX != string)
        at = (at + 1) % SLOTS;
    return &lzw->slots[at];
}

static void lzw_put(Lzw *lzw, const uint8_t *symbols, size_t count) {
    const uint8_t *end = symbols + count;
    uint32_t matched = lzw->matched == NO_CODE && count > 0 ? *symbols++ : lzw->matched;
    for (; symbols < end; symbols++) {
        const uint32_t string = matched << 8 | *symbols;
        uint32_t *slot = slot_of(lzw, string);
        if (*slot != 0) {
            matched = *slot % CODES;
            continue;
        }
        put_match(lzw, matched);
        matched = *symbols;
        if (lzw->next_code < CODES)
            *slot = string << CODE_BITS_MAX | lzw->next_code++;
        else
            start_afresh(lzw);
    }
    lzw->matched = matched;
}

static void lzw_end(Lzw *lzw) {
    put_match(lzw, lzw->matched);
    put_bits(lzw, clear_code(lzw) + 1, lzw->code_bits);
    put_bits(lzw, 0, (8 - lzw->bit_count) % 8);
    if (lzw->packet[0] > 0)
        put_packet(lzw);
    put_packet(lzw); // an empty one ends the stream
}

// The file.

enum {
    SIDE_MAX = UINT16_MAX,
    CODE_BITS_MIN = 2,
    // In hundredths of a second. Browsers play anything shorter ten times as slowly.
    DELAY_MIN = 2,
    REST_MIN = 200,
    REST_STEPS = 3,
    // The flags of a frame.
    HAS_TRANSPARENT_INDEX = 1,
    KEEP_FRAME = 1 << 2,
    CLEAR_FRAME = 2 << 2,
    PIXELS_AT_ONCE = 4096,
};

typedef struct {
    Film film;
    Sink *sink;
    Lzw *lzw;
    uint32_t bits;                    // of an index
    uint32_t see_through;             // the transparent index, or PALETTE_COLORS if there is none
    uint8_t index_of[PALETTE_COLORS]; // in the file, by the raster's
    bool skips_unchanged;             // in this frame
} Gif;

// A frame can add pixels but not make them transparent again, as passing cuts need.
static bool needs_whole_frames(const Picture *picture) {
    return picture->style->background.alpha == 0 && picture->style->cuts && !picture->view.by_depth;
}

static void put_byte(Sink *sink, uint32_t value) {
    sink_write(sink, &(uint8_t){(uint8_t)value}, 1);
}

static void put_word(Sink *sink, uint64_t value) {
    sink_write(sink, (uint8_t[]){(uint8_t)value, (uint8_t)(value >> 8)}, 2);
}

// Transparency is all or nothing. An animation takes a spare index for "as before".
static void choose_indexes(Gif *gif, const Palette *palette) {
    gif->see_through = PALETTE_COLORS;
    for (uint32_t i = 0; i < palette->count; i++) {
        const bool is_clear = palette->colors[i].alpha <= UINT8_MAX / 2;
        if (is_clear && gif->see_through == PALETTE_COLORS)
            gif->see_through = i;
        gif->index_of[i] = (uint8_t)(is_clear ? gif->see_through : i);
    }
    uint32_t count = palette->count;
    if (gif->see_through == PALETTE_COLORS && gif->film.canvas != NULL && count < PALETTE_COLORS)
        gif->see_through = count++;
    for (gif->bits = CODE_BITS_MIN; count > 1U << gif->bits;)
        gif->bits++;
}

static void put_header(const Gif *gif, const Palette *palette) {
    static const char loop_forever[] = "!\xff\x0bNETSCAPE2.0\3\1\0\0"; // and the final NUL
    const Picture *picture = gif->film.picture;
    sink_text(gif->sink, "GIF89a");
    put_word(gif->sink, picture->width);
    put_word(gif->sink, picture->height);
    put_byte(gif->sink, 0xf0 | (gif->bits - 1)); // a global table of 8-bit colors
    put_byte(gif->sink, gif->see_through < palette->count ? gif->see_through : 0);
    put_byte(gif->sink, 0); // square pixels
    for (uint32_t i = 0; i < 1U << gif->bits; i++) {
        const Color color = palette->colors[i];
        sink_write(gif->sink, (uint8_t[]){color.red, color.green, color.blue}, 3);
    }
    if (picture->view.frame_ms > 0)
        sink_write(gif->sink, loop_forever, sizeof loop_forever);
}

static uint64_t delay_after(const Frame *frame, uint32_t frame_ms) {
    if (frame_ms == 0)
        return 0;
    const uint64_t delay = max_u64(DELAY_MIN, (frame_ms + 5) / 10);
    return min_u64(frame->is_last ? max_u64(REST_STEPS * delay, REST_MIN) : delay, UINT16_MAX);
}

static void put_frame_header(const Gif *gif, const Frame *frame, Window area, bool is_transparent) {
    const Picture *picture = gif->film.picture;
    sink_text(gif->sink, "!\xf9\4");
    const uint32_t disposal = needs_whole_frames(picture) ? CLEAR_FRAME : KEEP_FRAME;
    put_byte(gif->sink, is_transparent ? disposal | HAS_TRANSPARENT_INDEX : disposal);
    put_word(gif->sink, delay_after(frame, picture->view.frame_ms));
    put_byte(gif->sink, is_transparent ? gif->see_through : 0);
    put_byte(gif->sink, 0);

    sink_text(gif->sink, ",");
    put_word(gif->sink, area.left);
    put_word(gif->sink, area.top);
    put_word(gif->sink, area.cols);
    put_word(gif->sink, area.rows);
    put_byte(gif->sink, 0); // no table of its own
}

static bool put_pixels(void *context, const uint8_t *pixels, const uint8_t *before, size_t count) {
    const Gif *gif = context;
    for (size_t done = 0; done < count;) {
        uint8_t indexes[PIXELS_AT_ONCE];
        const size_t length = (size_t)min_u64(count - done, PIXELS_AT_ONCE);
        for (size_t i = 0; i < length; i++, done++)
            indexes[i] = gif->skips_unchanged && pixels[done] == before[done]
                             ? (uint8_t)gif->see_through
                             : gif->index_of[pixels[done]];
        lzw_put(gif->lzw, indexes, length);
    }
    return sink_ok(gif->sink);
}

static bool put_frame(void *context, const Frame *frame) {
    Gif *gif = context;
    const Picture *picture = gif->film.picture;
    const Window changed = film_advance(&gif->film, frame);
    const Window area = needs_whole_frames(picture) ? picture_pixels(picture) : changed;
    gif->skips_unchanged = frame->step > 0 && gif->film.canvas != NULL &&
                           gif->see_through < PALETTE_COLORS && !needs_whole_frames(picture);
    put_frame_header(gif, frame, area,
                     gif->skips_unchanged ||
                         gif->see_through < raster_palette(gif->film.raster)->count);
    lzw_begin(gif->lzw, gif->bits);
    const bool is_still = picture->view.frame_ms == 0;
    for (uint64_t y = 0; y < area.rows && sink_reached(gif->sink, is_still ? y : 0, area.rows); y++)
        film_paint_row(&gif->film, area, area.top + y, put_pixels, gif);
    lzw_end(gif->lzw);
    return sink_ok(gif->sink);
}

static void write_gif(const Page *page, Sink *sink) {
    Gif gif = {.film = film_new(page->picture), .sink = sink, .lzw = allocate(1, sizeof(Lzw))};
    gif.lzw->sink = sink;
    choose_indexes(&gif, raster_palette(gif.film.raster));
    put_header(&gif, raster_palette(gif.film.raster));
    each_frame(&page->view, put_frame, &gif);
    sink_text(sink, ";");
    free(gif.lzw);
    film_release(&gif.film);
}

static bool accepts_gif(const Page *page, Error *error) {
    const Picture *picture = page->picture;
    if (picture->width > SIDE_MAX || picture->height > SIDE_MAX)
        return FAIL(error,
                    "%" PRIu64 "x%" PRIu64 " pixels have a side above the 65,535 of a gif; "
                    "%spick a window with --rows and --cols, or write png",
                    picture->width, picture->height, lower_scale(picture));
    return (needs_whole_frames(picture) ? pixels_within_limit(page, error)
                                        : changes_within_limit(page, error)) &&
           font_can_draw(picture, error);
}

const Format format_gif = {
    .name = "gif",
    .extensions = {"gif"},
    .features = IS_PICTURE | IS_RASTER | IS_BINARY | HAS_VALUES | HAS_ANIMATION | HAS_TRANSPARENCY,
    .accepts = accepts_gif,
    .page = write_gif,
};
