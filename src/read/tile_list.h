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
    ENTRY_MISMATCH,    // with the template
    ENTRY_BAD_SHAPE,   // `number`, at the first cell
} EntryKind;

typedef struct {
    EntryKind kind;
    uint32_t line;
    Cell cells[TILE_CELLS]; // in the user's numbers; below 0, as cell_moved keeps them
    uint64_t number;
    bool has_id;
    uint64_t id, color; // the color is 0 if the line has none
    Slice word;
} Entry;

// Returns false to stop.
typedef bool (*EntryVisitor)(void *context, const Entry *entry);

// One board's list, on the lines from `first` up to `end`.
void each_entry(const Sheet *sheet, const Board *board, uint32_t first, uint32_t end,
                EntryVisitor visit, void *context);

// How many tiles the line lists, sound or spoiled.
uint64_t tiles_on_line(const Sheet *sheet, const Board *board, uint32_t line);

#endif
