#include "util/lzw.h"

#include <string.h>

#include "util/memory.h"

enum {
    CODE_BITS_MAX = 12,
    CODES = 1 << CODE_BITS_MAX,
    SLOT_BITS = CODE_BITS_MAX + 1,
    SLOTS = 1 << SLOT_BITS,
    BLOCK_BYTES_MAX = 255,
    NO_CODE = CODES,
};

struct Lzw {
    Sink *sink;
    uint32_t symbol_bits, code_bits;
    uint32_t next_code;
    uint32_t matched; // the code of the symbols that are not yet written
    // A string is the code of all but its last symbol, and that symbol. Each slot holds one above
    // its own code, or 0.
    uint32_t slots[SLOTS];
    uint32_t bits, bit_count;
    uint8_t block[1 + BLOCK_BYTES_MAX]; // its length, then its bytes
};

Lzw *lzw_new(Sink *sink) {
    Lzw *lzw = allocate(1, sizeof *lzw);
    lzw->sink = sink;
    return lzw;
}

static void put_block(Lzw *lzw) {
    sink_write(lzw->sink, lzw->block, 1U + lzw->block[0]);
    lzw->block[0] = 0;
}

static void put_bits(Lzw *lzw, uint32_t value, uint32_t count) {
    lzw->bits |= value << lzw->bit_count;
    for (lzw->bit_count += count; lzw->bit_count >= 8; lzw->bit_count -= 8) {
        lzw->block[++lzw->block[0]] = (uint8_t)lzw->bits;
        lzw->bits >>= 8;
        if (lzw->block[0] == BLOCK_BYTES_MAX)
            put_block(lzw);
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

void lzw_begin(Lzw *lzw, uint32_t symbol_bits) {
    sink_write(lzw->sink, &(uint8_t){(uint8_t)symbol_bits}, 1);
    lzw->symbol_bits = symbol_bits;
    lzw->code_bits = symbol_bits + 1;
    lzw->matched = NO_CODE;
    start_afresh(lzw);
}

// The slot that has the string, or the free one where it belongs.
static uint32_t *slot_of(Lzw *lzw, uint32_t string) {
    uint32_t at = string * 0x9e3779b1U >> (32 - SLOT_BITS);
    while (lzw->slots[at] != 0 && lzw->slots[at] >> CODE_BITS_MAX != string)
        at = (at + 1) % SLOTS;
    return &lzw->slots[at];
}

void lzw_put(Lzw *lzw, const uint8_t *symbols, size_t count) {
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

void lzw_end(Lzw *lzw) {
    put_match(lzw, lzw->matched);
    put_bits(lzw, clear_code(lzw) + 1, lzw->code_bits);
    put_bits(lzw, 0, (8 - lzw->bit_count) % 8);
    if (lzw->block[0] > 0)
        put_block(lzw);
    put_block(lzw); // an empty one ends the stream
}
