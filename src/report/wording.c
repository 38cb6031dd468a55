// Faults in words, for a student at midnight.
#include "report/report.h"
#include "util/pattern.h"

static const struct {
    const char *name, *pattern;
} kinds[FAULT_KINDS] = {
    [FAULT_UNCOVERED] = {"uncovered", "{found} cell{s} left uncovered{holding}"},
    [FAULT_ODD_LABEL] =
        {"uncovered",
         "3 cells left uncovered{holding}, which is not the kind of label that the tiles have"},
    [FAULT_ZERO_FILLER] = {"uncovered", "3 cells left uncovered{holding}: the tiles count from 1, "
                                        "so 0 is taken for a tile that was never laid"},
    [FAULT_SECOND_HOLE] =
        {"second-hole",
         "the lone '{label}' is a second hole, besides the one at {other}; a board has one"},
    [FAULT_LONE_CELL] = {"lone-cell", "this '{label}' is a lone cell: it shares no edge with "
                                      "another '{label}', and the hole is at {other}"},
    [FAULT_SINGLE_CELL] =
        {"lone-cell", "this '{label}' is a lone cell: it shares no edge with another '{label}'"},
    [FAULT_OFF_REGION] =
        {"covers-hole",
         "this cell is no part of the board, but holds '{label}' and not the hole's mark"},
    [FAULT_MISSING_ANSWER] = {"missing-answer",
                              "the output ends before the answer for board {found} of {expected}"},
    [FAULT_SKIPPED_ANSWER] = {"missing-answer",
                              "no answer for board {found} of {expected} was found here"},
    [FAULT_STRAY_BOARD] = {"extra-output",
                           "the grid that starts here is one more than was asked for"},
    [FAULT_EXTRA_ANSWER] = {"extra-output", "the output goes on after its {expected} answer{s}"},
    [FAULT_MISFIT] = {"misfit", "a tile of shape '{label}' does not fit here: its three cells must "
                                "all show '{label}', and belong to no other tile"},
    [FAULT_NO_SHAPE] =
        {"bad-shape",
         "'{label}' is not a shape; the shapes are 1 to 4, unless --names gives others"},
    [FAULT_HOLE_COVERED] = {"no-hole", "this cell is the hole, but the tile '{label}' covers it"},
    [FAULT_HOLE_UNSEEN] =
        {"no-hole", "the hole cannot be told from the uncovered cells, and is counted among them"},
    [FAULT_WRONG_LINE] = {"wrong-line", "expected '{label}' for board {found}"},
    [FAULT_WRONG_WIDTH] = {"ragged-row", "expected a row of {expected} cells, and found {found}"},
    [FAULT_TOO_WIDE] = {"ragged-row", "expected a row of {expected} cells, and found more"},
    [FAULT_WRONG_LABEL] = {"wrong-label",
                           "'{label}' is not one of the labels that a tile of this board may have"},
    [FAULT_WRONG_MARK] = {"wrong-mark", "the hole shows '{label}', and not the hole mark"},
    [FAULT_BLANK_ELSEWHERE] = {"misplaced-hole",
                               "the blank should be here, but the line has it elsewhere"},
    [FAULT_SAME_COLOR] = {"wrong-label",
                          "this tile has color {found}, and so has its neighbor at {other}"},
    [FAULT_NOT_AS_TEMPLATE] = {"not-a-tile", "the line is no tile in the form '{label}'"},
    [FAULT_BAD_DRAWING] =
        {"bad-drawing", "the line does not fit a drawing of the {otherSize} board in + - | and #"},
    [FAULT_NOT_TEXT] = {"not-text", "the output is not text, or is far longer than any answer"},
    [FAULT_PAIR] = {"pair", "'{label}' is a group of 2 cells; a tile has 3"},
    [FAULT_STRAIGHT] = {"straight", "'{label}' is a straight tromino; a tile is an L"},
    [FAULT_OVERSIZED] = {"oversized", "'{label}' is a group of {found} cells; a tile has 3"},
    [FAULT_NUMBER_REUSED] =
        {"number-reused",
         "the number {label} is used for two tiles, this one and the one at {other}"},
    [FAULT_HOLE_NUMBER_REUSED] = {"hole-number-reused", "the hole and a tile are both {label}"},
    [FAULT_NO_HOLE] = {"no-hole", "the {otherSize} grid that starts here has no hole, which is a "
                                  "cell that differs from all its neighbors"},
    [FAULT_RAGGED_ROW] =
        {"ragged-row",
         "row {row} is ragged: it has {found} cell{s}, and the grid is {expected} wide"},
    [FAULT_LONE_ROW] = {"lone-row", "a row of {found} cells stands on its own: an extra row, or a "
                                    "grid printed without line ends"},
    [FAULT_WRONG_SIZE] = {"wrong-size",
                          "wrong size: the grid that starts here is {size}, not {otherSize}"},
    [FAULT_MISPLACED_HOLE] = {"misplaced-hole", "the hole is here, but should be at {other}"},
    [FAULT_OFF_BOARD] = {"off-board",
                         "the tile is off the board, which is {otherSize} and counts from {found}"},
    [FAULT_COVERS_HOLE] = {"covers-hole",
                           "the tile covers the hole, or a cell that is no part of the board"},
    [FAULT_OVERLAP] = {"overlap", "the cell is covered twice, first on line {found}"},
    [FAULT_NEVER_COVERED] = {"never-covered", "the cell is never covered"},
    [FAULT_BAD_SHAPE] = {"bad-shape",
                         "bad shape code {found}; it is the corner that the tile lacks: 1 top "
                         "left, 2 top right, 3 bottom left, 4 bottom right"},
    [FAULT_STRAIGHT_CELLS] = {"straight", "the three cells are a straight tromino; a tile is an L"},
    [FAULT_NOT_AN_L] = {"not-an-l", "the three cells do not form an L"},
    [FAULT_NOT_WHOLE] = {"not-a-number", "'{label}' is not a whole number"},
    [FAULT_NOT_A_TILE] =
        {"not-a-tile",
         "the line has {found} number{s}; a tile is ROW COL SHAPE, or the ROW COL of three cells"},
    [FAULT_WRONG_COUNT] = {"wrong-count",
                           "the count says {found} tiles, but the list has {expected}"},
    [FAULT_EMPTY_FILE] = {"no-grid", "no grid found{forBoard}: the input is empty"},
    [FAULT_NO_GRID] = {"no-grid", "no grid found{forBoard}: a grid is rows of labels, a line each"},
    [FAULT_EMPTY_BOARD] = {"uncovered", "this is only a board of one repeated value, '{label}', "
                                        "with no tiling after it: its cells are left uncovered"},
};

static const char *const slips[SLIPS] = {
    [SLIP_UNKNOWN] = "",
    [SLIP_SHARED_COUNTER] = ("; do the recursive calls change the counter before the center tile "
                             "is all placed? keep its number in a local variable"),
    [SLIP_COUNTER_RESET] = "; is the counter passed by value, or reset?",
    [SLIP_TOUCHING_TILES] = ", and tiles that touch need different labels",
    [SLIP_TILES_FROM_ZERO] =
        "; number the tiles from 1, or mark the hole -1 (or was this tile left uncovered?)",
    [SLIP_NO_OWN_MARK] = "; give the hole a mark of its own",
    [SLIP_SWAPPED] = "; row and column look swapped (see --fields)",
    [SLIP_BASE] = "; both are off by one: does the program count from 0 or from 1? (see --base)",
    [SLIP_SWAPPED_AND_BASE] =
        "; row and column look swapped, and off by one (see --fields and --base)",
    [SLIP_ORIGIN] = "; the rows look counted from the other side (see --origin)",
    [SLIP_COVERED] = "; the tile '{label}' covers that cell",
    [SLIP_COVERED_OR_CHOSEN] = ("; the tile '{label}' covers that cell; if the program may pick "
                                "the hole, give only the size, with --random"),
    [SLIP_COVERED_OR_BASE] =
        ("; the tile '{label}' covers that cell: does the program count from 0 "
         "or from 1? (see --base)"),
    [SLIP_COVERED_OR_ORIGIN] = ("; the tile '{label}' covers that cell: are the rows counted from "
                                "the other side? (see --origin)"),
    [SLIP_TWO_CELLS_OVER] = "; but no board of this size can be tiled, even with a hole",
    [SLIP_EXPONENT] = "; {exponent}",
};

typedef enum {
    LABEL,
    HOLDING,
    FOUND,
    PLURAL,
    EXPECTED,
    ROW,
    OTHER,
    SIZE,
    OTHER_SIZE,
    FOR_BOARD,
    EXPONENT
} Slot;

static const char *const slots[] = {"label", "holding", "found",     "s",        "expected", "row",
                                    "other", "size",    "otherSize", "forBoard", "exponent", NULL};

// A list of tiles may name cells before the first.
static void add_cell(Message *message, Cell cell) {
    message_append(message, "row %" PRId64 ", column %" PRId64, (int64_t)cell.row,
                   (int64_t)cell.col);
}

static void fill_slot(Message *message, Slot slot, const Fault *fault, const Label *label) {
    const Cell size = slot == SIZE ? fault->cell : fault->other;
    switch (slot) {
    case LABEL:
        message_append(message, "%s", label->text);
        break;
    case HOLDING:
        if (label->length > 0)
            message_append(message, ", still holding '%s'", label->text);
        break;
    case FOUND:
    case EXPECTED:
        message_append(message, "%" PRId64,
                       (int64_t)(slot == FOUND ? fault->found : fault->expected));
        break;
    case PLURAL:
        message_append(message, "%s", plural(fault->found));
        break;
    case ROW:
        message_append(message, "%" PRIu64, fault->cell.row);
        break;
    case EXPONENT:
        append_exponent_hint(message, fault->cell.row);
        break;
    case FOR_BOARD:
        if (size.row > 0)
            message_append(message, " for the %" PRIu64 "x%" PRIu64 " board", size.row, size.col);
        break;
    case OTHER:
        add_cell(message, fault->other);
        break;
    default:
        message_append(message, "%" PRIu64 "x%" PRIu64, size.row, size.col);
    }
}

static void append_filled(Message *message, const char *pattern, const Fault *fault,
                          const Label *label) {
    for (PatternPiece piece; pattern_next(&pattern, slots, &piece);) {
        if (piece.name < 0)
            message_append(message, "%.*s", (int)piece.text.length, piece.text.start);
        else
            fill_slot(message, (Slot)piece.name, fault, label);
    }
}

Message fault_message(const Tokens *tokens, const Fault *fault, Slip slip, bool has_more) {
    const Label label =
        fault->label == TOKEN_UNMARKED_HOLE ? (Label){1, "#"} : token_label(tokens, fault->label);
    Message message = {""};
    if (fault->has_cell) {
        add_cell(&message, fault->cell);
        message_append(&message, ": ");
    }
    append_filled(&message, kinds[fault->kind].pattern, fault, &label);
    message_append(&message, "%s", has_more ? " (and there are more like it)" : "");
    append_filled(&message, slips[slip], fault, &label);
    return message;
}

const char *fault_kind_name(FaultKind kind) {
    return kinds[kind].name;
}
