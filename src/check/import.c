// A board that was read from a file, as a tiling that any format can write.
#include "check/private.h"

typedef enum { NEGATIVE, NUMBERED, NAMED, NO_TILE } Rank;

typedef struct Ranked {
    uint64_t number;
    uint32_t first_cell;
    uint8_t rank, lacks;
    bool faulty;
} Ranked;

static int compare_ranked(const void *first, const void *second) {
    const Ranked *a = first;
    const Ranked *b = second;
    if (a->rank != b->rank)
        return compare_u64(a->rank, b->rank);
    return a->number != b->number ? compare_u64(a->number, b->number)
                                  : compare_u64(a->first_cell, b->first_cell);
}

static Rank rank_of(const Sheet *sheet, Token label, uint64_t *number) {
    if (sheet_number(sheet, label, number))
        return NUMBERED;
    *number = 0;
    if (!token_is_number(&sheet->tokens, label))
        return NAMED;
    if (token_value(&sheet->tokens, label, number) ||
        token_spelling(&sheet->tokens, label).start[0] != '-')
        return NUMBERED;
    *number = UINT64_MAX - *number; // so that -2 comes before -1
    return NEGATIVE;
}

static void note_piece(void *context, const Piece *piece, bool is_faulty) {
    Import *import = context;
    if (piece->first_cell == import->finding->hole)
        return;
    if (is_faulty)
        import->stored.has_faults = true;
    if (token_is_blank(piece->label))
        return;
    Ranked ranked = {.first_cell = piece->first_cell,
                     .rank = NO_TILE,
                     .lacks = (uint8_t)piece->lacks,
                     .faulty = is_faulty};
    if (piece->lacks != CORNERS)
        ranked.rank = (uint8_t)rank_of(&import->verdict->sheet, piece->label, &ranked.number);
    APPEND(&import->pieces, ranked);
}

static Token token_at(const Import *import, uint32_t cell) {
    return grid_labels(&import->verdict->sheet, &import->finding->grid)[cell];
}

// What the pieces alone do not show: a cell that two tiles of a list cover, and the end of a row
// that was cut or padded.
static void mark_hidden_faults(Import *import) {
    const Grid *grid = &import->finding->grid;
    const Verdict *verdict = import->verdict;
    for (uint32_t cell = 0; import->finding->fault_count > 0 && cell < grid_cells(grid); cell++) {
        const Cell at = grid_cell(grid, cell);
        const bool ends_ragged_row = at.col + 1 == grid->cols &&
                                     grid_row(&verdict->sheet, grid, at.row).length != grid->cols;
        const size_t sheet_cell = (size_t)grid->labels_at + cell;
        const bool is_covered_twice =
            sheet_cell < verdict->overlaps.count && verdict->overlaps.items[sheet_cell];
        const uint32_t index = import->stored.index_at[cell];
        if ((ends_ragged_row || is_covered_twice) && index < import->stored.tile_count)
            import->stored.has_faults = import->stored.tiles[index].faulty = true;
    }
}

static void sort_pieces(const Import *import) {
    if (import->pieces.count > 0)
        qsort(import->pieces.items, import->pieces.count, sizeof(Ranked), compare_ranked);
}

static void store_tiles(Import *import) {
    Ranked *pieces = import->pieces.items;
    sort_pieces(import);
    const bool may_repeat =
        import->verdict->sheet.conventions->show == ATTRIBUTE_COLOR || import->finding->by_shape;
    for (size_t i = 1; may_repeat && i < import->pieces.count; i++) {
        const bool is_number = pieces[i].rank == NEGATIVE || pieces[i].rank == NUMBERED;
        if (is_number && pieces[i].rank == pieces[i - 1].rank &&
            pieces[i].number == pieces[i - 1].number)
            import->repeats_numbers = true;
    }
    if (import->repeats_numbers) { // they are colors, which put the tiles in no order
        for (size_t i = 0; i < import->pieces.count && pieces[i].rank != NO_TILE; i++)
            pieces[i] = (Ranked){0, pieces[i].first_cell, NAMED, pieces[i].lacks, pieces[i].faulty};
        sort_pieces(import);
    }
    for (size_t i = 0; i < import->pieces.count && pieces[i].rank != NO_TILE; i++) {
        const Corner lacks = (Corner)pieces[i].lacks;
        const Cell first = grid_cell(&import->finding->grid, pieces[i].first_cell);
        stored_add(&import->stored, &(Tile){.box = box_with(first, first_corner(lacks)),
                                            .lacks = lacks,
                                            .faulty = pieces[i].faulty});
    }
    mark_hidden_faults(import);
    stored_color(&import->stored);
}

// The pieces that are no tiles follow them. Those with one label may share an index, as they never
// touch.
static void store_other_pieces(Import *import) {
    const Tokens *tokens = &import->verdict->sheet.tokens;
    Stored *stored = &import->stored;
    if (stored->tile_count == import->pieces.count)
        return;
    uint32_t *index_of = allocate(token_index_count(tokens), sizeof *index_of); // plus one
    for (uint32_t index = stored->tile_count; index < import->pieces.count; index++)
        index_of[token_index(tokens, token_at(import, import->pieces.items[index].first_cell))] =
            index + 1;
    for (uint32_t cell = 0; cell < grid_cells(&import->finding->grid); cell++) {
        const uint32_t index = index_of[token_index(tokens, token_at(import, cell))];
        if (index > 0 && stored->index_at[cell] == STORED_UNCOVERED)
            stored->index_at[cell] = index - 1;
    }
    free(index_of);
}

// A name keeps its own spelling, even if it is a number such as 07.
static void label_of(const void *labels, uint64_t index, Label *label) {
    const Import *import = labels;
    const Sheet *sheet = &import->verdict->sheet;
    const Token token = token_at(import, import->pieces.items[index].first_cell);
    uint32_t name = 0;
    if (!import->finding->grid.is_drawn && sheet_name(sheet, token, &name))
        label_set_word(label, interned(sheet->conventions->names, name));
    else
        *label = token_label(&sheet->tokens, token);
}

// The label of the hole, or of the first cell that is outside.
static Token mark_of(const Import *import) {
    const Finding *finding = import->finding;
    for (uint32_t cell = 0; finding->irregular != NULL && cell < grid_cells(&finding->grid); cell++)
        if (board_ground(finding->irregular, grid_cell(&finding->grid, cell)) != GROUND_OPEN)
            return token_at(import, cell);
    return finding->hole != NO_CELL ? token_at(import, finding->hole) : TOKEN_UNMARKED_HOLE;
}

// Finds the cells of this board's listed faults, and returns how many have one. A row of the wrong
// length is at fault where it ends.
static size_t place_listed_faults(Import *import) {
    const Faults *faults = &import->verdict->faults;
    const Grid *grid = &import->finding->grid;
    const Coordinates coordinates = import->verdict->sheet.conventions->coordinates;
    size_t count = 0;
    for (size_t i = 0; i < min_u64(faults->count, FAULTS_LISTED); i++) {
        const Fault *fault = &faults->listed[i];
        const bool is_ragged = fault->kind == FAULT_RAGGED_ROW;
        const bool is_on_grid = fault->line >= grid->first_line && fault->line <= grid->last_line;
        Cell cell = cell_from_user(coordinates, grid->rows, fault->cell);
        if (is_ragged)
            cell.col = grid->cols - 1;
        if (is_on_grid && (fault->has_cell || is_ragged))
            import->listed_faults[count++] = cell;
    }
    return count;
}

Tiling import_tiling(Import *import, Verdict *verdict, const Finding *finding) {
    *import = (Import){
        .verdict = verdict, .finding = finding, .stored = stored_new(finding_board(finding))};
    // So that no lone cell becomes the hole now, if none was before.
    const bool lacks_hole = finding->hole == NO_CELL && finding->asked != NULL;
    const Board *board = lacks_hole ? finding->asked : &import->stored.board;
    appraise(verdict, finding->grid,
             (AppraisalExtras){.board = board, .visit = note_piece, .context = import});
    store_tiles(import);
    store_other_pieces(import);
    if (finding->irregular != NULL && finding->fault_count > 0)
        import->stored.has_faults = true;

    Tiling tiling = stored_tiling(&import->stored);
    tiling.listed_faults = import->listed_faults;
    tiling.listed_fault_count = place_listed_faults(import);
    tiling.label = label_of;
    tiling.labels = import;
    tiling.label_count = import->pieces.count;
    tiling.label_columns = 1;
    for (uint32_t index = 0; index < tiling.label_count; index++) {
        Label label;
        label_of(import, index, &label);
        tiling.label_columns =
            (size_t)max_u64(tiling.label_columns, text_columns(label_slice(&label)));
    }
    const Token mark = mark_of(import);
    import->hole_mark = token_label(&verdict->sheet.tokens, mark == TOKEN_EMPTY ? TOKEN_DOT : mark);
    tiling.hole_mark = mark != TOKEN_UNMARKED_HOLE ? import->hole_mark.text : NULL;
    return tiling;
}

void import_release(Import *import) {
    stored_release(&import->stored);
    free(import->pieces.items);
}
