// Judges a file of other people's tilings without the solver, and imports its boards. What is wrong
// is data here; report/ puts it into words.
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "read/sheet.h"

typedef enum {
    // Of a group of equal labels.
    FAULT_UNCOVERED,
    FAULT_ODD_LABEL,
    FAULT_ZERO_FILLER,
    FAULT_SECOND_HOLE,
    FAULT_LONE_CELL,
    FAULT_SINGLE_CELL,
    FAULT_MISFIT,
    FAULT_NO_SHAPE,
    FAULT_PAIR,
    FAULT_STRAIGHT,
    FAULT_OVERSIZED,
    FAULT_NUMBER_REUSED,
    FAULT_HOLE_NUMBER_REUSED,
    // Of a grid.
    FAULT_OFF_REGION,
    FAULT_NO_HOLE,
    FAULT_HOLE_COVERED,
    FAULT_HOLE_UNSEEN,
    FAULT_RAGGED_ROW,
    FAULT_LONE_ROW,
    FAULT_WRONG_SIZE,
    FAULT_MISPLACED_HOLE,
    // Of a list of tiles.
    FAULT_OFF_BOARD,
    FAULT_COVERS_HOLE,
    FAULT_OVERLAP,
    FAULT_NEVER_COVERED,
    FAULT_BAD_SHAPE,
    FAULT_STRAIGHT_CELLS,
    FAULT_NOT_AN_L,
    FAULT_NOT_WHOLE,
    FAULT_NOT_A_TILE,
    FAULT_WRONG_COUNT,
    // Of a file.
    FAULT_EMPTY_FILE,
    FAULT_NO_GRID,
    FAULT_EMPTY_BOARD,
    FAULT_MISSING_ANSWER,
    FAULT_SKIPPED_ANSWER,
    FAULT_STRAY_BOARD,
    FAULT_EXTRA_ANSWER,
    // Of a file that must be just as it would be written.
    FAULT_WRONG_LINE,
    FAULT_WRONG_WIDTH,
    FAULT_TOO_WIDE,
    FAULT_WRONG_LABEL,
    FAULT_WRONG_MARK,
    FAULT_BLANK_ELSEWHERE,
    FAULT_NOT_AS_TEMPLATE,
    FAULT_BAD_DRAWING,
    FAULT_SAME_COLOR,
    FAULT_NOT_TEXT,
    FAULT_KINDS,
} FaultKind;

// Cells are in the user's numbers.
typedef struct {
    FaultKind kind;
    uint32_t line; // from 0
    bool has_cell;
    Cell cell, other;
    Token label;
    uint64_t found, expected; // counts, as the kind has them
} Fault;

static inline bool leaves_cells_bare(const Fault *fault) {
    return fault->kind == FAULT_UNCOVERED || fault->kind == FAULT_ODD_LABEL ||
           fault->kind == FAULT_ZERO_FILLER || fault->kind == FAULT_EMPTY_BOARD;
}

enum { FAULTS_LISTED = 20 };

// All zeros is none.
typedef struct {
    uint64_t count;
    Fault listed[FAULTS_LISTED];
} Faults;

static inline void faults_add(Faults *faults, Fault fault) {
    if (faults->count < FAULTS_LISTED)
        faults->listed[faults->count] = fault;
    faults->count++;
}

#define NO_FILLER UINT32_MAX

// How a grid uses its labels.
typedef struct {
    Token filler;        // the odd label out, which is on cells that were never covered
    bool reuses_numbers; // as colors or last digits do; then 0 is a label like the others
} LabelUse;

// What a grid holds.
typedef struct {
    Grid grid;
    const Board *irregular; // the board asked for, if it is no rectangle and the grid has its size
    const Board *asked;     // the board that it must answer, or NULL
    uint32_t hole;          // a position in the grid, or NO_CELL
    uint32_t tile_count;
    uint32_t fault_count;
    LabelUse labels;
    uint8_t role;
    bool has_pairs : 1; // in most rows
    bool is_ragged : 1;
    bool may_be_fragment : 1; // of a larger board that is damaged
    bool by_shape : 1;        // its labels are shapes
} Finding;

#define NO_CELL UINT32_MAX

typedef LIST(Finding) Findings;

// Why a finding is judged, or passed over.
typedef enum { ROLE_BOARD, ROLE_STAGE, ROLE_ECHO, ROLE_TABLE, ROLE_LOG, ROLE_EARLIER } Role;

// Kept from grid to grid, so that a small grid with large numbers is still quick. Both are by
// token_index, and all zeros between grids.
typedef struct {
    uint8_t *cells_of;       // up to 255
    uint32_t *first_tile_of; // plus one
    size_t capacity;
} LabelCounts;

typedef enum { OUTCOME_OK, OUTCOME_WRONG, OUTCOME_ERROR } Outcome;

// Why a file could not be judged.
typedef enum {
    TROUBLE_TOO_LARGE, // any limit
    TROUBLE_UNREADABLE,
    TROUBLE_NOT_TEXT,
    TROUBLE_NO_MEMORY,
    TROUBLE_NEEDS_BOARD,
    TROUBLE_NO_LOCALE,
    TROUBLE_ILLEGIBLE, // under the options, even a right answer would be
    TROUBLES,
} Trouble;

typedef struct {
    Outcome outcome;
    Trouble trouble; // for OUTCOME_ERROR, like the next
    Error error;
    Sheet sheet;
    Findings findings; // in the order of the file
    Faults faults;
    LabelCounts counts;
    Token proven_label;  // looks like a filler, but a sound board has it on a tile; or NO_FILLER
    LIST(bool) overlaps; // for the sheet's cells, as far as the last that a list covers twice
} Verdict;

static inline Board finding_board(const Finding *finding) {
    if (finding->irregular != NULL)
        return *finding->irregular;
    const bool has_hole = finding->hole != NO_CELL;
    return (Board){.rows = finding->grid.rows,
                   .cols = finding->grid.cols,
                   .has_hole = has_hole,
                   .hole = grid_cell(&finding->grid, has_hole ? finding->hole : 0)};
}

// What the grid's hole shows.
static inline Token hole_label_of(const Sheet *sheet, const Finding *finding) {
    return finding->hole != NO_CELL ? grid_labels(sheet, &finding->grid)[finding->hole]
                                    : TOKEN_UNMARKED_HOLE;
}

// What programs fill the board with before they tile it, and mark the hole with.
static inline bool is_filler(const Sheet *sheet, Token label) {
    const bool is_usual = label == 0 || label == TOKEN_MINUS_ONE || label == TOKEN_UNMARKED_HOLE ||
                          label == sheet->hole_mark;
    return is_usual && !sheet_name(sheet, label, &(uint32_t){0});
}

// What a program leaves in a cell that it has not reached: 0, -1, ".", None.
static inline bool looks_uncovered(const Sheet *sheet, Token label) {
    return is_filler(sheet, label) || token_is_blank(label) ||
           token_form(&sheet->tokens, label) == FORM_NULL;
}

// The same, or any symbol, such as "_".
static inline bool is_bare(const Sheet *sheet, Token label) {
    return looks_uncovered(sheet, label) || token_form(&sheet->tokens, label) == FORM_SYMBOL;
}

// Whether `label`, in this grid, is what a program leaves in a cell that it has not reached.
static inline bool is_left_bare(const Sheet *sheet, const Finding *finding, Token label) {
    const bool is_tile_zero = label == 0 && finding->labels.reuses_numbers;
    return label == finding->labels.filler || (looks_uncovered(sheet, label) && !is_tile_zero);
}

static inline bool is_tiling(const Finding *finding) {
    return finding->fault_count == 0;
}

// The verdict refers to `question` and to `transcript`, which may be cleaned. Release it whatever
// its outcome.
void verdict_reach(Verdict *verdict, const Question *question, Transcript *transcript);

// The same for a file that it reads into `transcript`, which is then the caller's to release.
void verdict_read(Verdict *verdict, const Question *question, int fd, Transcript *transcript);
void verdict_release(Verdict *verdict);

// Whether the finding is a sound tiling of just that board.
bool answers_board(const Finding *finding, const Board *board);

// The last finding that is judged as a board, or NULL.
Finding *last_board(const Verdict *verdict);

// A board of a file, kept so that any format can write it.
typedef struct {
    const Verdict *verdict;
    const Finding *finding;
    Stored stored;
    LIST(struct Ranked)
    pieces; // by index: the tiles, by number if they have numbers, and then the other pieces
    bool repeats_numbers;
    Label hole_mark;
    Cell listed_faults[FAULTS_LISTED];
} Import;

// The tiling refers to `import`, which refers to the verdict.
Tiling import_tiling(Import *import, Verdict *verdict, const Finding *finding);
void import_release(Import *import);

#endif
