// Finds the first call of the recursion that has gone wrong in a faulty grid.
#include "report/report.h"

enum { AUDITED_SIDE_MAX = 1024 }; // beyond it, the report would take longer than the verdict

// One call of the recursion, kept beyond its visit.
typedef struct {
    Call call; // its depth is 0 if there is none
    Tile tile;
    Corner quadrant; // of its caller
} Suspect;

// Every divide-and-conquer program makes the same calls and lays the same tiles, so ours can be
// looked for in their grid.
typedef struct {
    const Sheet *sheet;
    const Finding *finding;
    const Grid *grid;
    bool has_tile_zero; // and not cells that still hold 0
    uint64_t laid;      // tiles as they should be
    uint64_t bare;      // tiles whose three cells still hold the filler
    uint64_t turned;    // in the right 2x2 box, but another way round
    uint64_t small_calls, small_laid, large_calls;
    uint64_t large_split; // center tiles with three different numbers
    Suspect first_wrong, first_bare, first_turned;
} Audit;

static Token label_at(const Audit *audit, Cell cell) {
    return grid_labels(audit->sheet, audit->grid)[cell.row * audit->grid->cols + cell.col];
}

static bool is_uncovered(const Audit *audit, Token label) {
    return is_left_bare(audit->sheet, audit->finding, label) &&
           !(label == 0 && audit->has_tile_zero);
}

static bool is_one_label(const Audit *audit, const Tile *tile) {
    Cell cells[TILE_CELLS];
    tile_cells(tile, cells);
    const Token label = label_at(audit, cells[0]);
    return label == label_at(audit, cells[1]) && label == label_at(audit, cells[2]);
}

static bool is_laid(const Audit *audit, const Tile *tile) {
    return is_one_label(audit, tile) && !is_uncovered(audit, label_at(audit, tile_elbow(tile)));
}

// Finds a cell beside a tile that is laid, which has the tile's label too.
static bool find_spread(const Audit *audit, const Tile *tile, Cell *spread) {
    const Window whole = {0, 0, audit->grid->rows, audit->grid->cols};
    Cell cells[TILE_CELLS];
    tile_cells(tile, cells);
    for (size_t i = 0; i < TILE_CELLS; i++) {
        for (uint32_t side = 0; side < SIDES; side++) {
            *spread = cell_beside(cells[i], side);
            if (window_holds(whole, *spread) && !tile_touches(tile, cell_window(*spread)) &&
                label_at(audit, *spread) == label_at(audit, cells[i]))
                return true;
        }
    }
    return false;
}

// The corner lacked by whatever tile lies in the box of `due`; CORNERS if none does.
static Corner way_laid(const Audit *audit, const Tile *due) {
    Tile tile = {.box = due->box};
    while (tile.lacks < CORNERS && !is_laid(audit, &tile))
        tile.lacks++;
    return tile.lacks;
}

// Whether the call has left its sub-board as it found it.
static bool has_done_nothing(const Audit *audit, const Call *call) {
    for (Cell cell = {call->window.top, 0}; cell.row < window_bottom(call->window); cell.row++)
        for (cell.col = call->window.left; cell.col < window_right(call->window); cell.col++)
            if (!window_holds(call->taken, cell) && !is_uncovered(audit, label_at(audit, cell)))
                return false;
    return true;
}

static void tally(uint64_t *count, bool counts) {
    if (counts)
        (*count)++;
}

static bool audit_call(void *context, const Call *call) {
    Audit *audit = context;
    const Window own = call->window;
    const bool is_bottom = own.top / own.rows % 2 == 1;
    const bool is_right = own.left / own.cols % 2 == 1;
    const Suspect suspect = {*call, call->tiles[0], corner_at(is_bottom, is_right)};
    const bool laid = is_laid(audit, &suspect.tile);
    Cell cells[TILE_CELLS];
    tile_cells(&suspect.tile, cells);
    const Token labels[TILE_CELLS] = {label_at(audit, cells[0]), label_at(audit, cells[1]),
                                      label_at(audit, cells[2])};
    const bool is_split =
        labels[0] != labels[1] && labels[1] != labels[2] && labels[2] != labels[0];
    const bool is_turned = !laid && way_laid(audit, &suspect.tile) != CORNERS;
    const bool has_spread = laid && find_spread(audit, &suspect.tile, &(Cell){0, 0});
    const bool is_small = own.rows == 2;
    tally(&audit->laid, laid);
    tally(&audit->bare, !laid && is_one_label(audit, &suspect.tile));
    tally(&audit->turned, is_turned);
    tally(&audit->small_calls, is_small);
    tally(&audit->small_laid, is_small && laid);
    tally(&audit->large_calls, !is_small);
    tally(&audit->large_split, !is_small && is_split);
    if ((!laid || has_spread) && audit->first_wrong.call.depth == 0)
        audit->first_wrong = suspect;
    if (is_turned && audit->first_turned.call.depth == 0)
        audit->first_turned = suspect;
    if (!laid && audit->first_bare.call.depth == 0 && has_done_nothing(audit, call))
        audit->first_bare = suspect;
    return true;
}

static const char *const quadrants[CORNERS] = {"top left", "top right", "bottom left",
                                               "bottom right"};

// Starts a lead with the call in the words of trace: "4x4 at 5,5 less 5,5".
static Message *add_lead(Report *report, const View *view, const Audit *audit,
                         const Suspect *suspect) {
    Lead *lead = &report->leads[report->lead_count++];
    Call bare = suspect->call;
    bare.tile_count = 0;
    lead->line = grid_row(audit->sheet, audit->grid, suspect->tile.box.row).line;
    *put_call(view, &bare, "", "", stpcpy(lead->message.text, "the call ")) = '\0';
    return &lead->message;
}

// For the first call that does nothing, or else the first whose tile is turned.
static void suggest_cause(const Audit *audit, const Suspect *suspect, Message *message) {
    if (suspect == &audit->first_turned)
        message_append(message,
                       "; it lies as if the missing cell were at the %s, and not the %s: check the "
                       "test that picks the quadrant (> or >=)",
                       quadrants[way_laid(audit, &suspect->tile)], quadrants[suspect->tile.lacks]);
    else if (suspect->call.window.rows == 2 && audit->small_laid == 0)
        message_append(message, "; no 2x2 call lays a tile: does the recursion stop too early?");
    else
        message_append(message,
                       "; is the call for a %s quadrant missing, or given the wrong top or left?",
                       quadrants[suspect->quadrant]);
}

static void append_cell(Message *message, const View *view, Cell cell) {
    char place[2 * DIGITS_MAX + 2];
    *put_cell(view, cell, ',', place) = '\0';
    message_append(message, " %s", place);
}

static void describe_wrong_call(const Audit *audit, const View *view, Message *message) {
    const Tokens *tokens = &audit->sheet->tokens;
    const Tile *due = &audit->first_wrong.tile;
    Cell cells[TILE_CELLS];
    tile_cells(due, cells);
    message_append(message, " is the first to go wrong: its tile belongs on");
    for (size_t i = 0; i < TILE_CELLS; i++)
        append_cell(message, view, cells[i]);
    Cell spread;
    if (is_laid(audit, due) && find_spread(audit, due, &spread)) {
        message_append(message, ", but its label '%s' is also on",
                       token_label(tokens, label_at(audit, spread)).text);
        append_cell(message, view, spread);
        return;
    }
    for (size_t i = 0; i < TILE_CELLS; i++)
        message_append(message, "%s'%s'", i == 0 ? ", which hold " : " ",
                       token_label(tokens, label_at(audit, cells[i])).text);
}

// With a mark of its own for the hole, a program may number its tiles from 0.
static bool numbers_a_tile_zero(const Sheet *sheet, const Finding *finding) {
    uint32_t zeros = 0;
    for (uint32_t cell = 0; cell < grid_cells(&finding->grid); cell++)
        if (grid_labels(sheet, &finding->grid)[cell] == 0)
            zeros++;
    return sheet->conventions->first == 0 || (zeros == TILE_CELLS && finding->labels.filler != 0);
}

// A lone cell with a tile's number may be the hole, or only what is left of that tile.
static bool shows_its_hole(const Sheet *sheet, const Finding *finding) {
    if (finding->hole == NO_CELL)
        return false;
    const Token label = grid_labels(sheet, &finding->grid)[finding->hole];
    return is_filler(sheet, label) || !token_is_number(&sheet->tokens, label);
}

bool find_wrong_call(Report *report, const Finding *finding) {
    const Sheet *sheet = &report->verdict->sheet;
    const bool is_hole_asked = finding->asked != NULL && !has_free_hole(finding->asked);
    const Board board = is_hole_asked ? *finding->asked : finding_board(finding);
    const bool is_textbook_board = board.has_hole && !board_is_irregular(&board) &&
                                   board_exponent(&board, &(uint32_t){0}) && board.rows >= 2;
    if (!is_textbook_board || board.rows > AUDITED_SIDE_MAX || finding->by_shape ||
        !(is_hole_asked || shows_its_hole(sheet, finding)))
        return false;
    Order order = report->order;
    order.by_reading = false;
    Solver solver = solver_new(order, sheet->conventions->coordinates);
    Tiling ours;
    Audit audit = {.sheet = sheet,
                   .finding = finding,
                   .grid = &finding->grid,
                   .has_tile_zero = numbers_a_tile_zero(sheet, finding)};
    solver_solve(&solver, &board, &ours, &(Error){""});
    ours.calls(&ours, board_window(&board), audit_call, &audit);
    solver_release(&solver);

    const bool shares_counter = audit.small_laid == audit.small_calls && audit.large_calls > 0 &&
                                audit.large_split == audit.large_calls;
    // Another layout has sound tiles where the recursion puts none, and mostly sound tiles.
    const bool has_only_our_tiles = audit.laid + audit.bare + audit.turned >= finding->tile_count;
    const bool is_mostly_broken = 4 * (uint64_t)finding->tile_count < 3 * ours.tile_count;
    const bool has_our_layout =
        has_only_our_tiles || (is_mostly_broken && 2 * audit.laid >= finding->tile_count);
    const bool counts_from_zero =
        report->verdict->faults.listed[0].kind == FAULT_HOLE_NUMBER_REUSED &&
        audit.laid + 1 == ours.tile_count;
    if (shares_counter || counts_from_zero || !has_our_layout || finding->tile_count == 0 ||
        audit.first_wrong.call.depth == 0)
        return shares_counter;
    const View view = {.tiling = &ours, .coordinates = sheet->conventions->coordinates};
    Message *message = add_lead(report, &view, &audit, &audit.first_wrong);
    describe_wrong_call(&audit, &view, message);
    // That tile may only have been overwritten by a call that comes later.
    const Suspect *cause =
        audit.first_bare.call.depth > 0 ? &audit.first_bare : &audit.first_turned;
    if (cause->call.depth == 0)
        return false;
    if (cause->tile.index != audit.first_wrong.tile.index) {
        message = add_lead(report, &view, &audit, cause);
        message_append(message, cause == &audit.first_bare ? " lays no tile in its sub-board"
                                                           : " turns its tile the wrong way");
    }
    suggest_cause(&audit, cause, message);
    return false;
}
