// What the files of check/ offer each other, in the order in which they lead to a verdict.
#ifndef CHECK_PRIVATE_H
#define CHECK_PRIVATE_H

#include "check/check.h"
#include "read/rows.h"

// pieces.c: the groups of equal labels in a grid that are joined by their edges.

typedef struct {
    uint32_t first_cell, size; // cells count in reading order
    Token label;
    Corner lacks; // CORNERS unless it is an L
} Piece;

typedef struct {
    uint32_t first_cell, size;
} Group;

// A tile costs a byte a cell, since a sound grid holds nothing else.
typedef struct {
    const Token *labels;
    uint32_t cols, cells;
    uint8_t *claims; // which piece has taken each cell
    uint32_t tile_count;
    LIST(Group) groups; // every piece that is no L
} Pieces;

// `by_shape`: the first free cell and its shape fix each tile, and any other cell is a piece alone.
Pieces pieces_find(const Sheet *sheet, const Grid *grid, bool by_shape);

// CORNERS if the label is no shape.
Corner shape_of_label(const Sheet *sheet, Token label);
void pieces_release(Pieces *pieces);

// All zeros is the start.
typedef struct {
    uint32_t cell, group;
} PieceCursor;

// Goes through the pieces in the order of their first cells.
bool pieces_next(const Pieces *pieces, PieceCursor *cursor, Piece *piece);

Piece pieces_group(const Pieces *pieces, size_t index);

// filler.c: what the labels of a grid's tiles say, taken together.

typedef struct {
    const Sheet *sheet;
    const Pieces *pieces;
    const LabelCounts *counts; // of those pieces
    Token marks[2];            // of cells that are no part of the board, or NO_FILLER
    Token proven_label;        // the verdict's
} LabelledTiles;

LabelUse survey_labels(const LabelledTiles *tiles);

// appraise.c: a grid is sound if it has one lone cell at most, and every other piece is an L with a
// number of its own.

// Gets each piece once the hole is known.
typedef void (*PieceVisitor)(void *context, const Piece *piece, bool is_faulty);

// Each may be NULL.
typedef struct {
    const Board *board; // that the grid should tile; if NULL, any of its size that was asked for
    Faults *faults;     // to list them in
    PieceVisitor visit;
    void *context;
} AppraisalExtras;

Finding appraise(Verdict *verdict, Grid grid, AppraisalExtras extras);

// spoilers.c: whether anything spoils an answer. `edge` is the first or the last row of a board,
// and the other row is next to it.

// Whether no wider gap parts the two than parts the board's own rows.
bool rows_touch(const Row *row, const Row *edge);

// Whether `row`, as it has been read, is one more of the board's. `answer` may be NULL.
bool is_row_as_read(const Rows *rows, const Row *row, const Row *edge, const Finding *answer);

// The same for a line that may have words too. If it is a row, it loses them.
bool is_row_too_many(Rows *rows, size_t index, size_t edge, const Finding *answer);

// Whether it is a 2x2 board whose hole shows no mark that a program would be sure to choose.
bool may_tile_by_chance(const Sheet *sheet, const Finding *tiling);

// While there are more boards than were asked for, passes over those that have no true row.
void pass_over_harmless(Verdict *verdict);

// locate.c: finds the answers for the boards that were asked for, before anything else is read.

typedef enum {
    LOCATED_NOTHING,
    LOCATED_ANSWERS,
    LOCATED_SPOILED, // only answers with a row too many, which are left among the rows
} Located;

// Puts the answers that this reading holds, and their stages, in the empty list `found`.
Located locate_answers(Verdict *verdict, Rows *rows, Findings *found);

// search.c: adds a finding for each grid in the file. Fails if it has too many cells.
bool search_grids(Verdict *verdict);

// roles.c: tells the boards from the stages, the logs and the echo of the input.
void assign_roles(Verdict *verdict);

// Whether `stage` is `tiling`, which may be NULL, at an earlier moment.
bool is_stage_of(const Sheet *sheet, const Finding *stage, const Finding *tiling);

// Whether a cell of the tiling, other than its hole, has this label.
bool labels_tile(const Sheet *sheet, const Finding *tiling, Token label);

// answers.c: pairs the boards that were asked for with the lines of the file, in order. In an exact
// sheet each line must come next; otherwise whatever stands before it is passed over.

// All zeros but for the verdict and the surplus is the start.
typedef struct {
    Verdict *verdict;
    size_t answered;
    uint32_t line; // the next to read
    bool has_extra;
    int64_t surplus; // of the grids still to come over the boards that need one
} Answers;

// Moves past the lines before `end` that need no grid or list: headings, and the answers for boards
// with no tiling. Returns the board whose answer is next. NULL if there is none, or after a fault.
const Board *answers_next(Answers *answers, uint32_t end);

// The board for an answer that starts on `line`; or NULL, with a fault, if none is left.
const Board *answers_claim(Answers *answers, uint32_t line);

// How many more of the findings are boards than there are boards that need a grid.
int64_t surplus_of_answers(const Verdict *verdict);

// The same as answers_claim, for a grid. Where the file has too many grids or too few, the sound
// ones show which answers which board, so that one fault does not put the rest out of step.
const Board *answers_claim_grid(Answers *answers, const Finding *finding);

// Moves to the next line that is not blank. If there is none, adds a fault and returns false.
bool answers_need_line(Answers *answers);

// Takes `pattern` as it is filled in for that board, which is the next. False if it is not there.
bool answers_take_line(Answers *answers, const char *pattern, const Board *board, uint64_t tiles,
                       uint32_t end);

// Adds a fault if an answer is missing or, in an exact sheet, if anything is left.
void answers_finish(Answers *answers);

// Adds a fault if the size or the hole is not that of `board`, which may be NULL.
void check_against_board(Verdict *verdict, const Finding *finding, const Board *board);

// lists.c: lays each tile of a list on the board. Both fail past a limit.

// Adds the faults of the list on the lines from `first` up to `end`, and the grid that it makes.
bool judge_list(Verdict *verdict, const Board *board, uint32_t first, uint32_t end);

// The same for the whole file, which may hold a list for each of several boards.
bool judge_lists(Verdict *verdict);

// strict.c: whether the file is just what we could write, answer by answer. If the boards were
// asked for and it is not, a fault says why.
bool judge_exactly(Verdict *verdict);

#endif
