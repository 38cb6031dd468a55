// The judgement of one grid, piece by piece.
#include "check/private.h"

#define SOUND FAULT_KINDS

typedef struct {
    const Sheet *sheet;
    LabelCounts *counts;
    AppraisalExtras extras;
    const Tokens *tokens;
    Finding finding;
    Pieces pieces;
    Token proven_label;
    Token hole_label;
    Token outside_label; // on a board that is no rectangle
    uint32_t tiles_of_form[FORMS];
    bool has_doubtful_tile; // whose label needs a second look
    bool has_unusual_tile;  // whose label is no small positive number
} Appraisal;

static uint8_t *cells_of(const Appraisal *appraisal, Token label) {
    return &appraisal->counts->cells_of[token_index(appraisal->tokens, label)];
}

static uint32_t *first_tile_of(const Appraisal *appraisal, Token label) {
    return &appraisal->counts->first_tile_of[token_index(appraisal->tokens, label)];
}

static Cell user_cell(const Sheet *sheet, const Grid *grid, uint32_t position) {
    return cell_to_user(sheet->conventions->coordinates, grid->rows, grid_cell(grid, position));
}

static void count_labels(Appraisal *appraisal) {
    Piece piece;
    for (PieceCursor cursor = {0}; pieces_next(&appraisal->pieces, &cursor, &piece);) {
        uint8_t *cells = cells_of(appraisal, piece.label);
        const Form form = token_form(appraisal->tokens, piece.label);
        if (*cells > 0 || form == FORM_NULL)
            appraisal->has_doubtful_tile = true;
        if (piece.lacks != CORNERS) {
            appraisal->tiles_of_form[form]++;
            if (piece.label == 0 || piece.label >= TOKEN_INTERNED)
                appraisal->has_unusual_tile = true;
        }
        *cells = (uint8_t)min_u64(*cells + (uint64_t)piece.size, UINT8_MAX);
    }
}

static bool is_among_numbers(const Appraisal *appraisal) {
    return 2 * appraisal->tiles_of_form[FORM_INTEGER] > appraisal->pieces.tile_count;
}

static bool is_misfit(const Appraisal *appraisal, const Piece *piece) {
    return appraisal->finding.by_shape && piece->lacks == CORNERS &&
           shape_of_label(appraisal->sheet, piece->label) != CORNERS;
}

// Whether a label is the kind that marks a hole: 0, -1, or one that no tile's label is like.
static bool looks_like_mark(const Appraisal *appraisal, Token label) {
    if (is_filler(appraisal->sheet, label))
        return true;
    const Form form = token_form(appraisal->tokens, label);
    const bool is_unlike_tiles =
        is_among_numbers(appraisal) ||
        (appraisal->tiles_of_form[form] == 0 && appraisal->pieces.tile_count > 0);
    return is_unlike_tiles && *cells_of(appraisal, label) == 1 &&
           !token_is_number(appraisal->tokens, label) && label != TOKEN_EMPTY;
}

// Whether the cell at that position is the hole that was asked for.
static bool is_asked_hole(const Appraisal *appraisal, uint32_t position) {
    const Board *board = appraisal->extras.board;
    const Grid *grid = &appraisal->finding.grid;
    return board != NULL && has_fixed_hole(board) && grid_fits(grid, board) &&
           position == board->hole.row * board->cols + board->hole.col;
}

// How strongly a lone cell claims to be the hole; 0 if it has no claim.
static uint32_t hole_score(const Appraisal *appraisal, const Piece *piece) {
    const Board *board = appraisal->extras.board;
    const bool is_unique = *cells_of(appraisal, piece->label) == 1;
    const bool is_marked = looks_like_mark(appraisal, piece->label);
    const bool is_asked = is_asked_hole(appraisal, piece->first_cell);
    // In a damaged grid, a lone cell that is elsewhere and has no mark is part of a broken tile.
    const bool is_damaged = appraisal->pieces.groups.count > 1;
    const bool is_elsewhere = board != NULL && has_fixed_hole(board) &&
                              grid_fits(&appraisal->finding.grid, board) && !is_asked;
    const bool is_unique_blank = is_unique && piece->label == TOKEN_EMPTY;
    if (is_damaged && is_elsewhere && !(is_marked && is_unique) && !is_unique_blank)
        return 0;
    uint32_t score = piece->label == TOKEN_EMPTY ? 1 : 2;
    if (is_marked)
        score += 4;
    if (is_asked)
        score += 3;
    if (is_unique)
        score += 2;
    if (is_unique_blank)
        score += 3;
    return score;
}

// With several lone cells the grid is faulty whichever is chosen.
static void choose_hole(Appraisal *appraisal) {
    uint32_t best = 0;
    for (size_t i = 0; i < appraisal->pieces.groups.count; i++) {
        const Piece piece = pieces_group(&appraisal->pieces, i);
        if (piece.size != 1 || is_misfit(appraisal, &piece))
            continue;
        const uint32_t score = hole_score(appraisal, &piece);
        if (score > best) {
            best = score;
            appraisal->finding.hole = piece.first_cell;
            appraisal->hole_label = piece.label;
        }
    }
}

// What holes and outside cells must show: the user's mark, or else what the first of each shows.
// A positive number there is a tile that has strayed, unless no other kind of mark is in use.
static void learn_marks(Appraisal *appraisal) {
    const Sheet *sheet = appraisal->sheet;
    appraisal->hole_label = appraisal->outside_label =
        sheet->conventions->hole_mark != NULL ? sheet->hole_mark : TOKEN_UNMARKED_HOLE;
    Token number = sheet->hole_mark;
    bool has_mark = false;
    for (uint32_t end = appraisal->pieces.cells; end > 0; end--) {
        const Ground ground = board_ground(appraisal->finding.irregular,
                                           grid_cell(&appraisal->finding.grid, end - 1));
        const Token label = appraisal->pieces.labels[end - 1];
        const bool is_overruled =
            sheet->conventions->hole_mark != NULL && label != TOKEN_UNMARKED_HOLE;
        if (ground == GROUND_OPEN || token_is_blank(label) || is_overruled)
            continue;
        const bool is_positive = label > 0 && label < TOKEN_INTERNED;
        has_mark = has_mark || !is_positive;
        if (is_positive)
            number = label;
        else if (ground == GROUND_HOLE)
            appraisal->hole_label = label;
        else
            appraisal->outside_label = label;
    }
    if (!has_mark)
        appraisal->hole_label = appraisal->outside_label = number;
}

static bool is_mark(const Appraisal *appraisal, Token label) {
    return label == appraisal->hole_label || label == appraisal->outside_label ||
           token_is_blank(label);
}

// Only where a program chose the labels, one to a tile. The user's names and colors are free, the
// rules of --strict are its own, and a list or a drawing shows which cells are covered.
static void look_for_filler(Appraisal *appraisal) {
    const Sheet *sheet = appraisal->sheet;
    Finding *finding = &appraisal->finding;
    const bool has_free_labels =
        sheet->conventions->names != NULL || sheet->conventions->show == ATTRIBUTE_COLOR;
    const bool has_own_rules = sheet->question->strict || finding->by_shape ||
                               finding->grid.is_drawn || sheet->question->format == &format_tiles;
    if (!appraisal->has_unusual_tile || has_free_labels || has_own_rules)
        return;
    LabelledTiles tiles = {sheet,
                           &appraisal->pieces,
                           appraisal->counts,
                           {NO_FILLER, NO_FILLER},
                           appraisal->proven_label};
    if (finding->irregular != NULL) {
        tiles.marks[0] = appraisal->hole_label;
        tiles.marks[1] = appraisal->outside_label;
    }
    finding->labels = survey_labels(&tiles);
    if (finding->labels.filler != NO_FILLER)
        appraisal->has_doubtful_tile = true;
}

static FaultKind judge_tile(const Appraisal *appraisal, const Piece *piece) {
    const uint32_t cells = *cells_of(appraisal, piece->label);
    const Form form = token_form(appraisal->tokens, piece->label);
    const uint32_t *tiles_of = appraisal->tiles_of_form;
    const uint32_t tiles = appraisal->pieces.tile_count;
    const bool is_name = sheet_name(appraisal->sheet, piece->label, &(uint32_t){0});
    // Among numbers, "None" names no tile. Nor does the hole's mark, among labels of another kind.
    const bool has_numbers =
        tiles_of[FORM_INTEGER] > 0 || token_is_number(appraisal->tokens, appraisal->hole_label);
    const bool is_null_among_numbers = form == FORM_NULL && has_numbers && !is_name &&
                                       tiles_of[FORM_INTEGER] + tiles_of[FORM_NULL] == tiles;
    const bool is_stray_mark =
        form != FORM_INTEGER && piece->label == appraisal->hole_label && 2 * tiles_of[form] < tiles;
    if (is_null_among_numbers || is_stray_mark)
        return FAULT_UNCOVERED;
    const bool is_hole_number = piece->label == appraisal->hole_label && cells == TILE_CELLS + 1;
    if (piece->label == appraisal->finding.labels.filler && !is_hole_number) {
        if (piece->label != 0 || !is_among_numbers(appraisal))
            return FAULT_ODD_LABEL;
        return cells == TILE_CELLS ? FAULT_ZERO_FILLER : FAULT_UNCOVERED;
    }
    // A letter or a color may come again on another tile.
    const bool must_be_unique = (is_name || token_is_number(appraisal->tokens, piece->label)) &&
                                appraisal->sheet->conventions->show != ATTRIBUTE_COLOR;
    if (cells == TILE_CELLS || !must_be_unique)
        return SOUND;
    if (is_left_bare(appraisal->sheet, &appraisal->finding, piece->label) && cells > TILE_CELLS + 1)
        return FAULT_UNCOVERED;
    if (piece->label == appraisal->hole_label)
        return FAULT_HOLE_NUMBER_REUSED;
    uint32_t *first = first_tile_of(appraisal, piece->label);
    if (*first == 0)
        *first = piece->first_cell + 1;
    return *first == piece->first_cell + 1 ? SOUND : FAULT_NUMBER_REUSED;
}

// A message says where the hole is only if that is sure.
static FaultKind judge_lone_cell(const Appraisal *appraisal, const Piece *piece) {
    const bool is_hole_as_asked = is_asked_hole(appraisal, appraisal->finding.hole);
    const bool has_mark_of_hole =
        appraisal->finding.hole != NO_CELL && piece->label == appraisal->hole_label;
    const bool may_be_mark =
        is_filler(appraisal->sheet, piece->label) ||
        appraisal->tiles_of_form[token_form(appraisal->tokens, piece->label)] == 0;
    if (has_mark_of_hole && may_be_mark)
        return FAULT_SECOND_HOLE;
    return is_hole_as_asked ? FAULT_LONE_CELL : FAULT_SINGLE_CELL;
}

// A piece that is neither an L nor the hole.
static FaultKind judge_remnant(const Appraisal *appraisal, const Piece *piece) {
    if (is_misfit(appraisal, piece))
        return FAULT_MISFIT;
    const bool has_hole = appraisal->finding.hole != NO_CELL;
    const uint32_t cells = *cells_of(appraisal, piece->label);
    const bool marks_hole = has_hole ? piece->label == appraisal->hole_label
                                     : is_filler(appraisal->sheet, piece->label);
    if (token_is_blank(piece->label) ||
        (token_form(appraisal->tokens, piece->label) == FORM_NULL && !marks_hole))
        return FAULT_UNCOVERED;
    if (piece->size == 1 && is_filler(appraisal->sheet, piece->label) && !marks_hole)
        return FAULT_UNCOVERED;
    if (piece->size == 1)
        return judge_lone_cell(appraisal, piece);
    if (!has_hole && marks_hole && piece->size == TILE_CELLS + 1 && cells == piece->size)
        return FAULT_HOLE_NUMBER_REUSED; // the hole and the tile touch
    if (is_filler(appraisal->sheet, piece->label) && (marks_hole || cells > TILE_CELLS))
        return FAULT_UNCOVERED;
    if (appraisal->finding.by_shape)
        return FAULT_NO_SHAPE;
    // A stretch of "_" or "*", where the tiles have numbers or letters, or there are none.
    const bool is_symbol = token_form(appraisal->tokens, piece->label) == FORM_SYMBOL;
    const bool has_other_tiles =
        2 * appraisal->tiles_of_form[FORM_SYMBOL] < appraisal->pieces.tile_count;
    if (is_symbol && (has_other_tiles || 2 * piece->size > appraisal->pieces.cells))
        return FAULT_UNCOVERED;
    if (piece->size == 2)
        return FAULT_PAIR;
    return piece->size == TILE_CELLS ? FAULT_STRAIGHT : FAULT_OVERSIZED;
}

static FaultKind judge(const Appraisal *appraisal, const Piece *piece) {
    if (piece->first_cell == appraisal->finding.hole ||
        (appraisal->finding.irregular != NULL && is_mark(appraisal, piece->label)))
        return SOUND;
    if (piece->lacks == CORNERS)
        return judge_remnant(appraisal, piece);
    return appraisal->finding.by_shape ? SOUND : judge_tile(appraisal, piece);
}

static void add_fault(Appraisal *appraisal, Fault fault, bool is_listed) {
    appraisal->finding.fault_count++;
    if (is_listed && appraisal->extras.faults != NULL)
        faults_add(appraisal->extras.faults, fault);
}

// A ragged row shifts its cells, so the tiles that it breaks are worth drawing but not listing.
static void add_piece_fault(Appraisal *appraisal, const Piece *piece, FaultKind kind) {
    const Sheet *sheet = appraisal->sheet;
    const Grid *grid = &appraisal->finding.grid;
    const Faults *faults = appraisal->extras.faults;
    Fault fault = {.kind = kind, .label = piece->label, .found = piece->size, .has_cell = true};
    if (faults != NULL && faults->count < FAULTS_LISTED) {
        const uint32_t other = kind == FAULT_NUMBER_REUSED
                                   ? *first_tile_of(appraisal, piece->label) - 1
                                   : appraisal->finding.hole;
        fault.line = grid_row(sheet, grid, grid_cell(grid, piece->first_cell).row).line;
        fault.cell = user_cell(sheet, grid, piece->first_cell);
        fault.other = user_cell(sheet, grid, other);
    }
    add_fault(appraisal, fault, !appraisal->finding.is_ragged);
}

// Why a grid that needs a hole shows none.
static Fault hole_fault(const Appraisal *appraisal, bool has_bare_cells) {
    const Grid *grid = &appraisal->finding.grid;
    const Board *board = appraisal->extras.board;
    if (board != NULL && has_fixed_hole(board) && grid_fits(grid, board)) {
        const uint32_t hole = (uint32_t)(board->hole.row * board->cols + board->hole.col);
        const Token label = appraisal->pieces.labels[hole];
        if (!is_filler(appraisal->sheet, label) && !token_is_blank(label))
            return (Fault){FAULT_HOLE_COVERED,
                           grid_row(appraisal->sheet, grid, board->hole.row).line, true,
                           user_cell(appraisal->sheet, grid, hole), .label = label};
    }
    return (Fault){has_bare_cells ? FAULT_HOLE_UNSEEN : FAULT_NO_HOLE, grid->first_line,
                   .other = {grid->rows, grid->cols}};
}

static void judge_pieces(Appraisal *appraisal) {
    const AppraisalExtras *extras = &appraisal->extras;
    const Grid *grid = &appraisal->finding.grid;
    bool is_hole_explained = appraisal->finding.hole != NO_CELL ||
                             appraisal->finding.irregular != NULL ||
                             grid_cells(grid) % TILE_CELLS == 0;
    bool has_bare_cells = false;
    Piece piece;
    for (PieceCursor cursor = {0}; pieces_next(&appraisal->pieces, &cursor, &piece);) {
        const FaultKind kind = judge(appraisal, &piece);
        is_hole_explained = is_hole_explained || kind == FAULT_HOLE_NUMBER_REUSED;
        if (kind == FAULT_UNCOVERED || kind == FAULT_ODD_LABEL)
            has_bare_cells = true;
        if (kind != SOUND)
            add_piece_fault(appraisal, &piece, kind);
        // The first of two tiles with one number is marked too.
        const bool shares_number = piece.lacks != CORNERS &&
                                   *first_tile_of(appraisal, piece.label) != 0 &&
                                   *cells_of(appraisal, piece.label) >= 2 * TILE_CELLS;
        const bool is_marked =
            appraisal->finding.irregular != NULL && is_mark(appraisal, piece.label);
        if (is_marked && piece.lacks != CORNERS)
            appraisal->finding.tile_count--;
        if (extras->visit != NULL && !is_marked)
            extras->visit(extras->context, &piece, kind != SOUND || shares_number);
    }
    if (!is_hole_explained)
        add_fault(appraisal, hole_fault(appraisal, has_bare_cells), !appraisal->finding.is_ragged);
}

// The marks must be on just the cells that the board leaves out.
static void judge_marks(Appraisal *appraisal) {
    const Sheet *sheet = appraisal->sheet;
    const Grid *grid = &appraisal->finding.grid;
    for (uint32_t cell = 0; cell < grid_cells(grid); cell++) {
        const Cell at = grid_cell(grid, cell);
        const bool is_open = board_ground(appraisal->finding.irregular, at) == GROUND_OPEN;
        const Token label = appraisal->pieces.labels[cell];
        if (is_open == is_mark(appraisal, label))
            add_fault(appraisal,
                      (Fault){is_open ? FAULT_UNCOVERED : FAULT_OFF_REGION,
                              .line = grid_row(sheet, grid, at.row).line, .has_cell = true,
                              .cell = user_cell(sheet, grid, cell), .label = label, .found = 1},
                      !appraisal->finding.is_ragged);
    }
}

static void judge_rows(Appraisal *appraisal) {
    const Sheet *sheet = appraisal->sheet;
    const Grid *grid = &appraisal->finding.grid;
    if (grid->rows == 1 && grid->cols > 1)
        add_fault(appraisal, (Fault){FAULT_LONE_ROW, .line = grid->first_line, .found = grid->cols},
                  true);
    for (uint32_t row = 0; row < grid->rows; row++) {
        const uint32_t length = grid_row(sheet, grid, row).length;
        // A region's row may end where the region does.
        const bool is_too_short = length < grid->cols && appraisal->finding.irregular == NULL;
        if (length > grid->cols || is_too_short)
            add_fault(appraisal,
                      (Fault){FAULT_RAGGED_ROW, .line = grid_row(sheet, grid, row).line,
                              .cell = user_cell(sheet, grid, row * grid->cols), .found = length,
                              .expected = grid->cols},
                      true);
    }
    appraisal->finding.is_ragged = appraisal->finding.fault_count > 0;
}

// Clears the counts for the next grid, whichever way touches less memory.
static void forget_labels(const Appraisal *appraisal) {
    const size_t labels = token_index_count(appraisal->tokens);
    if (!appraisal->has_doubtful_tile && labels <= appraisal->pieces.cells) {
        memset(appraisal->counts->cells_of, 0, labels);
        return;
    }
    for (uint32_t cell = 0; cell < appraisal->pieces.cells; cell++) {
        const Token label = appraisal->pieces.labels[cell];
        if (*cells_of(appraisal, label) > TILE_CELLS)
            *first_tile_of(appraisal, label) = 0;
        *cells_of(appraisal, label) = 0;
    }
}

static void make_room(LabelCounts *counts, size_t needed) {
    if (needed <= counts->capacity)
        return;
    free(counts->cells_of);
    free(counts->first_tile_of);
    counts->capacity = 2 * needed;
    counts->cells_of = allocate(counts->capacity, sizeof *counts->cells_of);
    counts->first_tile_of = allocate(counts->capacity, sizeof *counts->first_tile_of);
}

// Whether one label stands on just the cells that the board leaves out.
static bool has_outline_of(const Sheet *sheet, const Grid *grid, const Board *board) {
    const Token *labels = grid_labels(sheet, grid);
    uint32_t marked = 0;
    while (marked + 1 < grid_cells(grid) &&
           board_ground(board, grid_cell(grid, marked)) == GROUND_OPEN)
        marked++;
    for (uint32_t cell = 0; cell < grid_cells(grid); cell++) {
        const bool is_left_out = board_ground(board, grid_cell(grid, cell)) != GROUND_OPEN;
        const bool is_marked = labels[cell] == labels[marked];
        if (is_left_out != is_marked)
            return false;
    }
    return true;
}

// Of the boards asked for that have the grid's size, the region that it looks like; or else a plain
// rectangle, or else the first.
static const Board *likeliest_board(const Sheet *sheet, const Grid *grid) {
    const Question *question = sheet->question;
    const Board *likeliest = NULL;
    for (size_t end = (size_t)min_u64(question->board_count, BOARDS_SEARCHED); end > 0; end--) {
        const Board *board = &question->boards[end - 1];
        if (!grid_fits(grid, board))
            continue;
        if (board_is_irregular(board) && has_outline_of(sheet, grid, board))
            return board;
        if (likeliest == NULL || board_is_irregular(likeliest) || !board_is_irregular(board))
            likeliest = board;
    }
    return likeliest;
}

static Finding appraise_as(Verdict *verdict, Grid grid, AppraisalExtras extras, bool by_shape) {
    const Sheet *sheet = &verdict->sheet;
    make_room(&verdict->counts, token_index_count(&sheet->tokens));
    const Board *board = extras.board =
        extras.board != NULL ? extras.board : likeliest_board(sheet, &grid);
    Appraisal appraisal = {.sheet = sheet,
                           .counts = &verdict->counts,
                           .extras = extras,
                           .tokens = &sheet->tokens,
                           .finding = {.grid = grid,
                                       .hole = NO_CELL,
                                       .labels.filler = NO_FILLER,
                                       .by_shape = by_shape},
                           .pieces = pieces_find(sheet, &grid, by_shape),
                           .proven_label = verdict->proven_label,
                           .hole_label = TOKEN_EMPTY};
    Finding *finding = &appraisal.finding;
    finding->tile_count = appraisal.pieces.tile_count;
    count_labels(&appraisal);
    if (board != NULL && board_is_irregular(board) && grid_fits(&grid, board))
        finding->irregular = board;
    judge_rows(&appraisal);
    if (finding->irregular != NULL) {
        learn_marks(&appraisal);
        judge_marks(&appraisal);
    } else if (board == NULL || board->has_hole || grid_cells(&grid) % TILE_CELLS != 0) {
        choose_hole(&appraisal);
    }
    look_for_filler(&appraisal);
    const bool is_plainly_sound = !appraisal.has_doubtful_tile && finding->hole != NO_CELL &&
                                  appraisal.pieces.groups.count == 1;
    if (!is_plainly_sound || extras.visit != NULL)
        judge_pieces(&appraisal);

    forget_labels(&appraisal);
    pieces_release(&appraisal.pieces);
    return *finding;
}

Finding appraise(Verdict *verdict, Grid grid, AppraisalExtras extras) {
    const Sheet *sheet = &verdict->sheet;
    bool by_shape = sheet->conventions->show == ATTRIBUTE_SHAPE && !grid.is_drawn;
    if (by_shape && sheet->question->is_to_convert) {
        const AppraisalExtras silent = {.board = extras.board};
        by_shape = appraise_as(verdict, grid, silent, true).fault_count == 0 &&
                   appraise_as(verdict, grid, silent, false).fault_count > 0;
    }
    return appraise_as(verdict, grid, extras, by_shape);
}
