// Lists of tiles, a line each, among prompts, counts and logs.
#ifndef READ_TILE_LIST_H
#define READ_TILE_LIST_H

#include "read/sheet.h"

typedef enum {
    ENTRY_PROSE,
    ENTRY_TILE,
    ENTRY_COUNT,
    ENTRY_NOT_WHOLE,   // `word` stands where a number should
    ENTRY_WRONG_COUNT, // of numbers, which is `number`
    ENTRY_BAD_SHAPE,   // `number`, at the first cell
} EntryKind;

typedef struct {
    EntryKind kind;
    uint32_t line;
    Cell cells[TILE_CELLS]; // in the user's numbers, which wrap round below 0
    uint64_t number;
    Slice word;
} Entry;

// Returns false to stop.
typedef bool (*EntryVisitor)(void *context, const Entry *entry);

// The conventions must name the board.
void each_entry(const Sheet *sheet, EntryVisitor visit, void *context);

#endif
