#include "read/tile_list.h"

#include <string.h>

#include "read/template_line.h"

enum { BY_ELBOW = 3, BY_CELLS = 2 * TILE_CELLS }; // numbers on a line

typedef struct {
    uint64_t numbers[BY_CELLS]; // a negative one has wrapped round
    size_t whole, unfit, words; // the unfit are such as 1.5 and nan
    Slice first_other;
    bool starts_with_word;
} ListLine;

static ListLine split_list_line(const Separators *separators, Slice text) {
    static const char *const unfit[] = {"nan", "-nan", "inf", "-inf", "none", "null", "nil", NULL};
    ListLine found = {0};
    for (Splitter splitter = splitter_start(separators, text); splitter_next(&splitter);) {
        uint64_t magnitude = 0;
        const NumberStatus status = number_parse(splitter.word, &magnitude);
        if (status <= NUMBER_DOUBTFUL) {
            magnitude = min_u64(magnitude, INT64_MAX);
            if (found.whole < BY_CELLS)
                found.numbers[found.whole] = splitter.word.start[0] == '-' ? -magnitude : magnitude;
            found.whole++;
            continue;
        }
        if (found.first_other.start == NULL)
            found.first_other = splitter.word;
        const bool is_unfit = status == NUMBER_FRACTION || slice_find(splitter.word, unfit) >= 0;
        found.starts_with_word |= !is_unfit && found.whole + found.unfit == 0;
        found.unfit += is_unfit;
        found.words += !is_unfit;
    }
    return found;
}

static void set_cells_by_elbow(Entry *entry, const uint64_t *numbers, bool from_bottom) {
    const Cell elbow = {numbers[0], numbers[1]};
    entry->cells[0] = entry->cells[1] = entry->cells[2] = elbow;
    entry->number = numbers[2];
    if (entry->number < 1 || entry->number > CORNERS) {
        entry->kind = ENTRY_BAD_SHAPE;
        return;
    }
    const Corner lacks = (Corner)(entry->number - 1);
    tile_cells(&(Tile){.box = toward(elbow, opposite(lacks), UINT64_MAX), .lacks = lacks},
               entry->cells);
    for (size_t i = 0; from_bottom && i < TILE_CELLS; i++)
        entry->cells[i].row = 2 * elbow.row - entry->cells[i].row;
}

// "2 2 x" and "1.5 1.5 1" are spoiled tiles, but "Time: 0.5" and "Hole at 2 3" are prose.
static Entry usual_entry(const Sheet *sheet, uint32_t line, Slice text) {
    const ListLine found = split_list_line(&sheet->separators, text);
    const size_t fields = found.whole + found.unfit + found.words;
    Entry entry = {.kind = ENTRY_TILE, .line = line, .number = fields, .word = found.first_other};
    const bool fills_tile = fields == BY_ELBOW || fields == BY_CELLS;
    if (fields == 0 || (fields == 1 && found.whole == 0) ||
        (found.words > 0 && (found.starts_with_word ||
                             (found.whole < BY_ELBOW && !(fills_tile && found.words == 1))))) {
        entry.kind = ENTRY_PROSE;
    } else if (found.whole < fields) {
        entry.kind = ENTRY_NOT_WHOLE;
    } else if (fields == 1) {
        entry.kind = ENTRY_COUNT;
        entry.number = found.numbers[0];
    } else if (fields == BY_ELBOW) {
        set_cells_by_elbow(&entry, found.numbers, sheet->conventions->coordinates.from_bottom);
    } else if (fields == BY_CELLS) {
        for (size_t i = 0; i < TILE_CELLS; i++)
            entry.cells[i] = (Cell){found.numbers[2 * i], found.numbers[2 * i + 1]};
    } else {
        entry.kind = ENTRY_WRONG_COUNT;
    }
    return entry;
}

typedef struct {
    const Sheet *sheet;
    const Board *board;
} List;

static Entry entry_of(const List *list, uint32_t line, Slice text) {
    const Conventions *conventions = list->sheet->conventions;
    const bool has_own_form =
        conventions->template != NULL || conventions->names != NULL || conventions->strict;
    Entry entry = {.kind = ENTRY_PROSE, .line = line};
    if (slice_trim(text).length == 0 ||
        (has_own_form && entry_by_template(conventions, list->board, text, &entry)))
        return entry;
    // "Time: 0.5" is prose, and "Enter the hole: 3 2 2" is for now.
    if (memchr(text.start, ':', text.length) == NULL)
        entry = usual_entry(list->sheet, line, text);
    if (conventions->strict ||
        (has_own_form && entry.kind != ENTRY_PROSE && entry.kind != ENTRY_COUNT))
        entry.kind = ENTRY_MISMATCH;
    return entry;
}

static Entry plain_entry(const List *list, uint32_t line) {
    return entry_of(list, line, sheet_line(list->sheet, line));
}

// "Enter the hole: 3 2 2" or "Tile 1: 3 2 2".
static Entry prompted_entry(const List *list, uint32_t line) {
    Slice prompt = sheet_line(list->sheet, line);
    while (prompt.length > 0 && !slice_ends_with(prompt, ":") && !slice_ends_with(prompt, "："))
        prompt.length--;
    return entry_of(list, line, slice_from(sheet_line(list->sheet, line), prompt.length));
}

bool is_listed_on(const Sheet *sheet, const Board *board, uint32_t line) {
    const EntryKind kind = plain_entry(&(List){sheet, board}, line).kind;
    return kind != ENTRY_PROSE && kind != ENTRY_COUNT;
}

// Whether the line is the board's size, its hole or both, in any order.
static bool is_echo(const List *list, uint32_t line) {
    const Board *board = list->board;
    const Cell hole = cell_to_user(list->sheet->conventions->coordinates, board->rows, board->hole);
    const ListLine found = split_list_line(&list->sheet->separators, sheet_line(list->sheet, line));
    uint64_t facts[] = {hole.row, hole.col, floor_log2(board->rows), board->rows, board->cols};
    size_t matched = 0;
    for (size_t i = 0; i < found.whole && i < BY_CELLS; i++) {
        size_t fact = 0;
        while (fact < COUNT_OF(facts) && facts[fact] != found.numbers[i])
            fact++;
        if (fact < COUNT_OF(facts)) {
            facts[fact] = UINT64_MAX;
            matched++;
        }
    }
    const bool has_hole = !board->has_hole || (facts[0] == UINT64_MAX && facts[1] == UINT64_MAX);
    return matched == found.whole && (has_hole || matched < BY_ELBOW) &&
           found.unfit + found.words == 0;
}

// The list's length says what the doubtful lines at its start are: with a line too many, the first
// may echo the input, and with too few, the first tile may follow a prompt.
void each_entry(const Sheet *sheet, const Board *board, uint32_t first, uint32_t end,
                EntryVisitor visit, void *context) {
    const List list = {sheet, board};
    const uint64_t wanted = board_tiles(board);
    uint64_t listed = 0;
    uint32_t first_listed = end;
    for (uint32_t line = first; line < end; line++)
        if (is_listed_on(sheet, board, line) && listed++ == 0)
            first_listed = line;
    if (listed > 0 && !sheet->conventions->strict &&
        (listed > wanted || plain_entry(&list, first_listed).kind == ENTRY_WRONG_COUNT) &&
        is_echo(&list, first_listed))
        first = first_listed + 1;
    for (uint32_t line = first; line < end; line++) {
        Entry entry = plain_entry(&list, line);
        if (entry.kind == ENTRY_PROSE &&
            (listed == 0 || (line + 1 == first_listed && listed < wanted))) {
            entry = prompted_entry(&list, line);
            if (entry.kind != ENTRY_TILE && entry.kind != ENTRY_BAD_SHAPE)
                continue;
        }
        if (entry.kind != ENTRY_PROSE && !visit(context, &entry))
            return;
    }
}
