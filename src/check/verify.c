#include "check/verify.h"

#include <inttypes.h>

typedef enum {
    SOUND,
    UNCOVERED,
    SECOND_HOLE,
    STRAY_CELL,
    PAIR,
    STRAIGHT,
    OVERSIZED,
    NUMBER_REUSED,
    HOLE_NUMBER_REUSED,
} Verdict;

typedef struct {
    const Verifier *verifier;
    Layout *layout;
    const Piece *hole; // or NULL
} Grid;

static LabelUse *use_of(const Grid *grid, const Piece *piece) {
    return &grid->verifier->uses[token_index(grid->layout->tokens, piece->label)];
}

// What programs fill the board with before they tile it.
static bool is_filler(const Grid *grid, Token label) {
    return label == 0 || label == TOKEN_MINUS_ONE || label == grid->verifier->hole_mark;
}

// Of several lone cells, the one most likely meant as the hole; the choice affects only messages.
static void choose_hole(Grid *grid) {
    Layout *layout = grid->layout;
    const Board *board = grid->verifier->rules->board;
    int best = -1;
    for (uint32_t i = 0; i < layout->piece_count; i++) {
        const Piece *piece = &layout->pieces[i];
        if (piece->size != 1)
            continue;
        const bool expected =
            board != NULL && same_cell(board->hole, layout_cell(layout, piece->first_cell));
        const int score =
            4 * expected + 2 * is_filler(grid, piece->label) + (use_of(grid, piece)->cells == 1);
        if (score > best) {
            best = score;
            layout->hole = i;
            grid->hole = piece;
        }
    }
}

static Verdict judge_tile(const Grid *grid, const Piece *piece) {
    Layout *layout = grid->layout;
    const LabelUse *use = use_of(grid, piece);
    if (use->cells == TILE_CELLS || !token_is(layout->tokens, piece->label, IS_NUMBER))
        return SOUND;
    if (grid->verifier->rules->numbers_may_repeat) {
        layout->repeats_numbers = true;
        return SOUND;
    }
    if (is_filler(grid, piece->label) && use->cells > TILE_CELLS + 1)
        return UNCOVERED;
    if (grid->hole != NULL && piece->label == grid->hole->label)
        return HOLE_NUMBER_REUSED;
    return &layout->pieces[use->first_tile - 1] == piece ? SOUND : NUMBER_REUSED;
}

static Verdict judge(const Grid *grid, const Piece *piece) {
    if (piece == grid->hole)
        return SOUND;
    if (piece_is_tile(piece))
        return judge_tile(grid, piece);
    const uint32_t cells = use_of(grid, piece)->cells;
    const bool marks_hole =
        grid->hole != NULL ? piece->label == grid->hole->label : is_filler(grid, piece->label);
    if (token_is(grid->layout->tokens, piece->label, IS_BLANK))
        return UNCOVERED;
    if (piece->size == 1)
        return cells == 1 || marks_hole ? SECOND_HOLE : STRAY_CELL;
    if (grid->hole == NULL && marks_hole && piece->size == TILE_CELLS + 1 && cells == piece->size)
        return HOLE_NUMBER_REUSED; // the hole and the tile touch
    if (is_filler(grid, piece->label) && (marks_hole || cells > TILE_CELLS))
        return UNCOVERED;
    if (piece->size == 2)
        return PAIR;
    return piece->size == TILE_CELLS ? STRAIGHT : OVERSIZED;
}

static CellName place_of(const Grid *grid, const Piece *piece) {
    return cell_name(grid->verifier->rules->coordinates, grid->layout->rows,
                     layout_cell(grid->layout, piece->first_cell));
}

static void explain(const Grid *grid, const Piece *piece, Verdict verdict, Error *why) {
    const Layout *layout = grid->layout;
    const Label name = token_label(layout->tokens, piece->label);
    const CellName hole = grid->hole != NULL ? place_of(grid, grid->hole) : (CellName){""};
    const char *label = name.text;
    switch (verdict) {
    case UNCOVERED:
        error_set(why, "%" PRIu32 " cell%s left uncovered", piece->size, plural(piece->size));
        if (name.length > 0)
            error_append(why, ", still holding '%s'", label);
        break;
    case SECOND_HOLE:
        error_set(why, "the lone '%s' is a second hole, besides the one at %s; a board has one",
                  label, hole.text);
        break;
    case STRAY_CELL:
        error_set(
            why,
            "this '%s' is a lone cell: it shares no edge with another '%s', and the hole is at %s",
            label, label, hole.text);
        break;
    case PAIR:
        error_set(why, "'%s' is a group of 2 cells; a tile has 3", label);
        break;
    case STRAIGHT:
        error_set(why, "'%s' is a straight tromino; a tile is an L", label);
        break;
    case OVERSIZED:
        error_set(why, "'%s' is a group of %" PRIu32 " cells; a tile has 3%s", label, piece->size,
                  piece->size % TILE_CELLS == 0 ? ", and tiles that touch need different labels"
                                                : "");
        break;
    case NUMBER_REUSED:
        error_set(why,
                  "the number %s is used for two tiles, this one and the one at %s; is the counter "
                  "passed by value, or reset?",
                  label, place_of(grid, &layout->pieces[use_of(grid, piece)->first_tile - 1]).text);
        break;
    default:
        error_set(why, "the hole and a tile are both %s; %s", label,
                  piece->label == 0 ? "number the tiles from 1, or mark the hole -1 (or was this "
                                      "tile left uncovered?)"
                                    : "give the hole a mark of its own");
    }
}

static void report_piece(const Grid *grid, const Piece *piece, Verdict verdict, Report *report) {
    if (!report_count(report))
        return;
    Error why;
    explain(grid, piece, verdict, &why);
    report_word(report, grid->layout->row_lines[piece->first_cell / grid->layout->cols], "%s: %s",
                place_of(grid, piece).text, why.text);
}

void verify_pieces(const Verifier *verifier, Layout *layout, Report *report) {
    Grid grid = {verifier, layout, NULL};
    Piece *const end = layout->pieces + layout->piece_count;
    for (Piece *piece = layout->pieces; piece < end; piece++) {
        LabelUse *use = use_of(&grid, piece);
        use->cells += piece->size;
        if (use->first_tile == 0 && piece_is_tile(piece))
            use->first_tile = (uint32_t)(piece - layout->pieces) + 1;
    }
    choose_hole(&grid);

    bool hole_explained = grid.hole != NULL;
    for (Piece *piece = layout->pieces; piece < end; piece++) {
        const Verdict verdict = judge(&grid, piece);
        if (verdict == SOUND)
            continue;
        piece->faulty = true;
        if (verdict == NUMBER_REUSED)
            layout->pieces[use_of(&grid, piece)->first_tile - 1].faulty = true;
        hole_explained = hole_explained || verdict == HOLE_NUMBER_REUSED;
        report_piece(&grid, piece, verdict, report);
    }
    if (!hole_explained)
        REPORT(report, layout->first_line,
               "the %" PRIu32 "x%" PRIu32
               " grid that starts here has no hole: one cell must differ "
               "from all its neighbors",
               layout->rows, layout->cols);

    for (const Piece *piece = layout->pieces; piece < end; piece++)
        *use_of(&grid, piece) = (LabelUse){0};
}

static bool is_shifted(Cell found, Cell expected) {
    const uint64_t down = found.row - expected.row;
    return down == found.col - expected.col && (down == 1 || down == UINT64_MAX);
}

static const char *likely_slip(const Layout *layout, Coordinates coordinates, Cell found,
                               Cell expected) {
    const Cell got = cell_to_user(coordinates, layout->rows, found);
    const Cell wanted = cell_to_user(coordinates, layout->rows, expected);
    const Cell swapped = {wanted.col, wanted.row};
    if (same_cell(got, swapped))
        return "; row and column look swapped (see --fields)";
    if (is_shifted(got, wanted))
        return "; both are off by one: does the program count from 0 or from 1? (see --base)";
    if (is_shifted(got, swapped))
        return "; row and column look swapped, and off by one (see --fields and --base)";
    if (same_cell(found, (Cell){layout->rows - 1 - expected.row, expected.col}))
        return got.row - wanted.row + 1 <= 2
                   ? "; the row is off by one, or counted from the other side (see --origin)"
                   : "; the rows look counted from the other side (see --origin)";
    const bool adjacent = got.row - wanted.row + 1 <= 2 && got.col - wanted.col + 1 <= 2;
    return adjacent ? "; it is off by one" : "";
}

void verify_board(const Rules *rules, const Layout *layout, Report *report) {
    const Board *board = rules->board;
    if (board == NULL)
        return;
    const uint64_t side = board->rows;
    const Board found = layout_board(layout);
    if (layout->rows != side || layout->cols != side)
        REPORT(report, layout->first_line,
               "wrong size: the grid that starts here is %" PRIu32 "x%" PRIu32 ", not %" PRIu64
               "x%" PRIu64,
               layout->rows, layout->cols, side, side);
    else if (found.has_hole && !same_cell(found.hole, board->hole))
        REPORT(report, layout->row_lines[found.hole.row],
               "%s: the hole is here, but should be at %s%s",
               cell_name(rules->coordinates, side, found.hole).text,
               cell_name(rules->coordinates, side, board->hole).text,
               likely_slip(layout, rules->coordinates, found.hole, board->hole));
}
