// What our tiling tells about theirs: how a sound one differs, and where a faulty one goes wrong.
#include "report/report.h"

typedef enum { OTHER_LAYOUT, OTHER_NUMBERING, SAME_NUMBERING } Likeness;

// Two tilings have one layout if they agree, for every cell, on whether it is in the same tile as
// the cells before it and above it.
static bool row_matches(const Token *labels, const uint64_t *ours, const uint64_t *ours_above,
                        size_t cols) {
    bool differs = false;
    for (size_t i = 1; i < cols; i++)
        differs |=
            ours[i] < VALUE_SPECIAL && (labels[i] == labels[i - 1]) != (ours[i] == ours[i - 1]);
    for (size_t i = 0; ours_above != NULL && i < cols; i++)
        differs |= ours[i] < VALUE_SPECIAL &&
                   (labels[i] == (labels - cols)[i]) != (ours[i] == ours_above[i]);
    return !differs;
}

static bool numbers_match(const Sheet *sheet, const Token *labels, const Tiling *tiling,
                          const uint64_t *values) {
    const uint64_t first = sheet->conventions->show == ATTRIBUTE_ID ? tiling->first : 0;
    for (size_t i = 0; i < tiling->board.cols; i++) {
        uint64_t theirs = 0;
        if (values[i] < VALUE_SPECIAL &&
            !((sheet->name_tokens.count == 0 ? token_value(&sheet->tokens, labels[i], &theirs)
                                             : sheet_number(sheet, labels[i], &theirs)) &&
              theirs == first + values[i]))
            return false;
    }
    return true;
}

static Likeness compare_with(const Sheet *sheet, const Grid *grid, const Tiling *ours) {
    const Token *labels = grid_labels(sheet, grid);
    const size_t cols = grid->cols;
    uint64_t *two_rows = allocate(2 * cols, sizeof *two_rows);
    const uint64_t *above = NULL;
    Likeness likeness = SAME_NUMBERING;
    for (size_t row = 0; row < grid->rows && likeness != OTHER_LAYOUT; row++) {
        uint64_t *values = two_rows + row % 2 * cols;
        tiling_read_span(ours, sheet->conventions->show, (Cell){row, 0}, cols, values);
        if (likeness == SAME_NUMBERING && !numbers_match(sheet, labels + row * cols, ours, values))
            likeness = OTHER_NUMBERING;
        if (likeness == OTHER_NUMBERING && !row_matches(labels + row * cols, values, above, cols))
            likeness = OTHER_LAYOUT;
        above = values;
    }
    free(two_rows);
    return likeness;
}

void remark_on_tiling(const Report *report, Solver *solver, const Finding *finding,
                      Error *message) {
    static const char *const remarks[] = {
        [OTHER_LAYOUT] = "a different layout from tromino's",
        [OTHER_NUMBERING] = "the same layout as tromino's, with different numbering",
        [SAME_NUMBERING] = "the same layout and numbering as tromino's"};
    const Sheet *sheet = &report->verdict->sheet;
    const Board board = finding_board(finding);
    Tiling ours;
    Likeness likeness = OTHER_LAYOUT;
    if (solver_solve(solver, &board, &ours, &(Error){""}) == SOLVED) {
        ours.first = sheet->conventions->first;
        likeness = compare_with(sheet, &finding->grid, &ours);
    }
    error_append(message, "; %s", remarks[likeness]);
}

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
    const Grid *grid;
    uint64_t laid;   // tiles as they should be
    uint64_t turned; // in the right 2x2 box, but another way round
    uint64_t small_calls, small_laid, large_calls;
    uint64_t large_split; // center tiles with three different numbers
    Suspect first_wrong, first_bare, first_turned;
} Audit;

static Token label_at(const Audit *audit, Cell cell) {
    return grid_labels(audit->sheet, audit->grid)[cell.row * audit->grid->cols + cell.col];
}

static bool is_laid(const Audit *audit, const Tile *tile) {
    Cell cells[TILE_CELLS];
    tile_cells(tile, cells);
    const Token label = label_at(audit, cells[0]);
    const bool may_be_tile = !looks_uncovered(audit->sheet, label) ||
                             (label == 0 && audit->sheet->conventions->first == 0);
    return may_be_tile && label == label_at(audit, cells[1]) && label == label_at(audit, cells[2]);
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
            if (!window_holds(call->taken, cell) &&
                !looks_uncovered(audit->sheet, label_at(audit, cell)))
                return false;
    return true;
}

static bool audit_call(void *context, const Call *call) {
    Audit *audit = context;
    const Window own = call->window;
    const Suspect suspect = {*call, call->tiles[0],
                             (Corner)(own.top / own.rows % 2 * 2 + own.left / own.cols % 2)};
    const bool laid = is_laid(audit, &suspect.tile);
    Cell cells[TILE_CELLS];
    tile_cells(&suspect.tile, cells);
    bool is_split = true;
    for (size_t i = 0; i < TILE_CELLS; i++)
        is_split &= label_at(audit, cells[i]) != label_at(audit, cells[(i + 1) % TILE_CELLS]);
    const bool is_turned = !laid && way_laid(audit, &suspect.tile) != CORNERS;
    audit->laid += laid;
    audit->turned += is_turned;
    *(own.rows == 2 ? &audit->small_calls : &audit->large_calls) += 1;
    *(own.rows == 2 ? &audit->small_laid : &audit->large_split) += own.rows == 2 ? laid : is_split;
    if (!laid && audit->first_wrong.call.depth == 0)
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
static Error *add_lead(Report *report, const View *view, const Audit *audit,
                       const Suspect *suspect) {
    Lead *lead = &report->leads[report->lead_count++];
    Call bare = suspect->call;
    bare.tile_count = 0;
    lead->line = grid_row(audit->sheet, audit->grid, suspect->tile.box.row).line;
    *put_call(view, &bare, "", "", stpcpy(lead->message.text, "the call ")) = '\0';
    return &lead->message;
}

// For the first call that does nothing, or else the first whose tile is turned.
static void suggest_cause(const Audit *audit, const Suspect *suspect, Error *message) {
    if (suspect == &audit->first_turned)
        error_append(message,
                     "; it lies as if the missing cell were at the %s, and not the %s: check the "
                     "test that picks the quadrant (> or >=)",
                     quadrants[way_laid(audit, &suspect->tile)], quadrants[suspect->tile.lacks]);
    else if (suspect->call.window.rows == 2 && audit->small_laid == 0)
        error_append(message, "; no 2x2 call lays a tile: does the recursion stop too early?");
    else
        error_append(message,
                     "; is the call for a %s quadrant missing, or given the wrong top or left?",
                     quadrants[suspect->quadrant]);
}

static void describe_wrong_call(const Audit *audit, const View *view, Error *message) {
    const Tile *due = &audit->first_wrong.tile;
    Cell cells[TILE_CELLS];
    tile_cells(due, cells);
    error_append(message, " is the first to go wrong: its tile belongs on");
    for (size_t i = 0; i < TILE_CELLS; i++) {
        char place[2 * DIGITS_MAX + 2];
        *put_cell(view, cells[i], ',', place) = '\0';
        error_append(message, " %s", place);
    }
    for (size_t i = 0; i < TILE_CELLS; i++)
        error_append(message, "%s'%s'", i == 0 ? ", which hold " : " ",
                     token_label(&audit->sheet->tokens, label_at(audit, cells[i])).text);
}

bool find_wrong_call(Report *report, const Finding *finding) {
    const Sheet *sheet = &report->verdict->sheet;
    const bool is_hole_asked = finding->asked != NULL && !has_free_hole(finding->asked);
    const Board board = is_hole_asked ? *finding->asked : finding_board(finding);
    const bool is_textbook_board = board.has_hole && !board_is_irregular(&board) &&
                                   board_exponent(&board, &(uint32_t){0}) && board.rows >= 2;
    if (!is_textbook_board || board.rows > AUDITED_SIDE_MAX || finding->is_ragged ||
        finding->by_shape)
        return false;
    Order order = report->order;
    order.by_reading = false;
    Solver solver = solver_new(order, sheet->conventions->coordinates);
    Tiling ours;
    Audit audit = {.sheet = sheet, .grid = &finding->grid};
    solver_solve(&solver, &board, &ours, &(Error){""});
    ours.calls(&ours, board_window(&board), audit_call, &audit);
    solver_release(&solver);

    const bool shares_counter = audit.small_laid == audit.small_calls && audit.large_calls > 0 &&
                                audit.large_split == audit.large_calls;
    // Another layout has sound tiles where the recursion puts none, and mostly sound tiles.
    const bool has_our_layout = audit.laid + audit.turned >= finding->tile_count ||
                                (4 * (uint64_t)finding->tile_count < 3 * ours.tile_count &&
                                 2 * audit.laid >= finding->tile_count);
    const bool counts_from_zero =
        report->verdict->faults.listed[0].kind == FAULT_HOLE_NUMBER_REUSED &&
        audit.laid + 1 == ours.tile_count;
    if (shares_counter || counts_from_zero || !has_our_layout || finding->tile_count == 0 ||
        audit.first_wrong.call.depth == 0)
        return shares_counter;
    const View view = {.tiling = &ours, .coordinates = sheet->conventions->coordinates};
    Error *message = add_lead(report, &view, &audit, &audit.first_wrong);
    describe_wrong_call(&audit, &view, message);
    // That tile may only have been overwritten by a call that comes later.
    const Suspect *cause =
        audit.first_bare.call.depth > 0 ? &audit.first_bare : &audit.first_turned;
    if (cause->call.depth == 0)
        return false;
    if (cause->tile.index != audit.first_wrong.tile.index) {
        message = add_lead(report, &view, &audit, cause);
        error_append(message, cause == &audit.first_bare ? " lays no tile in its sub-board"
                                                         : " turns its tile the wrong way");
    }
    suggest_cause(&audit, cause, message);
    return false;
}
