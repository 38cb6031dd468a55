#include "check/foreign.h"

#include <stdlib.h>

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
    *number = ~*number;
    return NEGATIVE;
}

// Groups are stored at once, in the order found. Their indexes follow all the tiles'.
static void note_piece(void *context, const Pieces *pieces, const Piece *piece, bool is_faulty) {
    Foreign *foreign = context;
    const Sheet *sheet = &foreign->verdict->sheet;
    if (piece->first_cell == foreign->finding->hole)
        return;
    foreign->stored.has_faults |= is_faulty;
    if (token_is_blank(piece->label))
        return;
    Ranked ranked = {.first_cell = piece->first_cell,
                     .rank = NO_TILE,
                     .lacks = (uint8_t)piece->lacks,
                     .faulty = is_faulty};
    if (piece->lacks != CORNERS) {
        ranked.rank = (uint8_t)rank_of(sheet, piece->label, &ranked.number);
    } else {
        piece_fill(pieces, piece, STORED_UNCOVERED, foreign->next_group_index++,
                   foreign->stored.index_at);
    }
    APPEND(&foreign->pieces, ranked);
}

static Token token_at(const Foreign *foreign, uint32_t cell) {
    return grid_labels(&foreign->verdict->sheet, &foreign->finding->grid)[cell];
}

// What the pieces alone do not show: a cell that two tiles of a list cover, and the end of a row
// that was cut or padded.
static void mark_hidden_faults(Foreign *foreign) {
    const Grid *grid = &foreign->finding->grid;
    const bool *overlaps = foreign->verdict->overlaps;
    for (uint32_t cell = 0; foreign->finding->fault_count > 0 && cell < grid_cells(grid); cell++) {
        const Cell at = grid_cell(grid, cell);
        const bool ends_ragged_row =
            at.col + 1 == grid->cols &&
            grid_row_length(&foreign->verdict->sheet, grid, at.row) != grid->cols;
        const uint32_t index = foreign->stored.index_at[cell];
        if ((ends_ragged_row || (overlaps != NULL && overlaps[cell])) &&
            index < foreign->stored.tile_count)
            foreign->stored.has_faults = foreign->stored.tiles[index].faulty = true;
    }
}

static void sort_pieces(const Foreign *foreign) {
    if (foreign->pieces.count > 0)
        qsort(foreign->pieces.items, foreign->pieces.count, sizeof(Ranked), compare_ranked);
}

static void store_tiles(Foreign *foreign) {
    Ranked *pieces = foreign->pieces.items;
    sort_pieces(foreign);
    for (size_t i = 1; (foreign->verdict->sheet.conventions->show == ATTRIBUTE_COLOR ||
                        foreign->finding->by_shape) &&
                       i < foreign->pieces.count;
         i++)
        foreign->repeats_numbers |= pieces[i].rank < NAMED &&
                                    pieces[i].rank == pieces[i - 1].rank &&
                                    pieces[i].number == pieces[i - 1].number;
    if (foreign->repeats_numbers) { // they are colors, which put the tiles in no order
        for (size_t i = 0; i < foreign->pieces.count && pieces[i].rank != NO_TILE; i++)
            pieces[i] = (Ranked){0, pieces[i].first_cell, NAMED, pieces[i].lacks, pieces[i].faulty};
        sort_pieces(foreign);
    }
    for (size_t i = 0; i < foreign->pieces.count && pieces[i].rank != NO_TILE; i++) {
        const Cell box = grid_cell(&foreign->finding->grid,
                                   pieces[i].first_cell - (pieces[i].lacks == TOP_LEFT));
        stored_add(
            &foreign->stored,
            &(Tile){.box = box, .lacks = (Corner)pieces[i].lacks, .faulty = pieces[i].faulty});
    }
    mark_hidden_faults(foreign);
    stored_color(&foreign->stored);
}

static void label_of(const void *labels, uint64_t index, Label *label) {
    const Foreign *foreign = labels;
    *label = token_label(&foreign->verdict->sheet.tokens,
                         token_at(foreign, foreign->pieces.items[index].first_cell));
}

Tiling foreign_open(Foreign *foreign, const Verdict *verdict, const Finding *finding,
                    Appraiser *appraiser) {
    *foreign = (Foreign){
        .verdict = verdict, .finding = finding, .stored = stored_new(finding_board(finding))};
    appraiser->board = finding->shape;
    appraiser->visit = NULL;
    // Counted afresh, since a faulty list has more tiles than stay whole on the board.
    if (finding->fault_count > 0)
        foreign->next_group_index = appraise(appraiser, finding->grid).tile_count;
    appraiser->visit = note_piece;
    appraiser->context = foreign;
    appraise(appraiser, finding->grid);
    store_tiles(foreign);
    foreign->stored.has_faults |= finding->shape != NULL && finding->fault_count > 0;

    Tiling tiling = stored_tiling(&foreign->stored);
    tiling.label = label_of;
    tiling.labels = foreign;
    tiling.label_count = foreign->pieces.count;
    tiling.label_columns = 1;
    for (uint32_t index = 0; index < tiling.label_count; index++) {
        Label label;
        label_of(foreign, index, &label);
        tiling.label_columns =
            (size_t)max_u64(tiling.label_columns, text_columns(label_slice(&label)));
    }
    Token mark = finding->hole != NO_CELL ? token_at(foreign, finding->hole) : 0;
    for (uint32_t cell = finding->shape != NULL ? grid_cells(&finding->grid) : 0; cell-- > 0;)
        if (board_ground(finding->shape, grid_cell(&finding->grid, cell)) != GROUND_OPEN)
            mark = token_at(foreign, cell);
    if (mark == TOKEN_UNMARKED_HOLE)
        mark = 0;
    foreign->hole_mark =
        token_label(&verdict->sheet.tokens, mark == TOKEN_EMPTY ? TOKEN_DOT : mark);
    tiling.hole_mark = foreign->hole_mark.text;
    return tiling;
}

void foreign_release(Foreign *foreign) {
    stored_release(&foreign->stored);
    free(foreign->pieces.items);
}
