// LZW compression as GIF has it: codes of up to 12 bits, from the low bit, in counted blocks.
#ifndef UTIL_LZW_H
#define UTIL_LZW_H

#include "util/sink.h"

typedef struct Lzw Lzw;

// For free().
Lzw *lzw_new(Sink *sink);

// One stream of at least one symbol. `symbol_bits` is from 2 to 8.
void lzw_begin(Lzw *lzw, uint32_t symbol_bits);
void lzw_put(Lzw *lzw, const uint8_t *symbols, size_t count);
void lzw_end(Lzw *lzw);

#endif
