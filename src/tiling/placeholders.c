// Fills in {n}, {size} and the like for a board.
#include "tiling/conventions.h"
#include "util/pattern.h"

typedef enum { NUMBER, K, SIZE, ROWS, COLS, ROW, COL, TILES, STEP } Placeholder;

#define OF_A_BOARD "n", "k", "size", "rows", "cols", "row", "col", "tiles"
const char *const board_placeholders[] = {OF_A_BOARD, NULL};
const char *const step_placeholders[] = {OF_A_BOARD, "step", NULL};

bool placeholders_name_step(const char *pattern) {
    return has_bit(pattern_names(pattern, step_placeholders), STEP);
}

bool placeholders_tell_boards_apart(const char *pattern) {
    const uint32_t names = pattern_names(pattern, board_placeholders);
    // Numbers that run together are ambiguous: {row}{col} is 111 for both 1, 11 and 11, 1.
    bool after_number = false;
    for (PatternPiece piece; pattern_next(&pattern, step_placeholders, &piece);) {
        if (after_number && (piece.name >= 0 || is_digit(piece.text.start[0])))
            return false;
        after_number = piece.name >= 0;
    }
    const bool gives_hole = has_bit(names, ROW) && has_bit(names, COL);
    const bool gives_sides = has_bit(names, ROWS) && has_bit(names, COLS);
    const bool gives_size = has_bit(names, K) || has_bit(names, SIZE) || gives_sides;
    return has_bit(names, NUMBER) || (gives_hole && gives_size);
}

// Returns the end of the value, or NULL if the board has none.
static char *put_value(Placeholder placeholder, const BoardFacts *facts, char *out) {
    const Board *board = facts->board;
    const Cell hole = cell_to_user(facts->coordinates, board->rows, board->hole);
    uint32_t k = 0;
    switch (placeholder) {
    case K:
        return board_exponent(board, &k) ? number_put(out, k) : NULL;
    case SIZE:
        out = number_put(out, board->rows);
        return board->rows == board->cols ? out : number_put(stpcpy(out, "x"), board->cols);
    case ROWS:
    case COLS:
        return number_put(out, placeholder == ROWS ? board->rows : board->cols);
    case ROW:
    case COL:
        return board->has_hole ? number_put(out, placeholder == ROW ? hole.row : hole.col) : NULL;
    case STEP:
        return number_put(out, facts->step);
    default:
        return number_put(out, placeholder == TILES ? facts->tile_count : facts->number);
    }
}

bool placeholders_fill(const char *pattern, const BoardFacts *facts, char *out, size_t capacity,
                       Error *error) {
    const char *const limit = out + capacity;
    const char *rest = pattern;
    const char *const *names = facts->has_step ? step_placeholders : board_placeholders;
    for (PatternPiece piece; pattern_next(&rest, names, &piece);) {
        if (piece.text.length + PATTERN_WIDTH_MAX + 2 > (size_t)(limit - out))
            return FAIL(error, "'%s' is too long once filled in", excerpt(slice_of(pattern)).text);
        if (piece.name < 0) {
            out = slice_put(out, piece.text);
            continue;
        }
        char *const end = put_value((Placeholder)piece.name, facts, out);
        if (end == NULL)
            return FAIL(error, "this board has no %s (%s); use {n}", excerpt(piece.text).text,
                        summarize(facts->board, facts->tile_count, facts->coordinates).text);
        out = pattern_pad(&piece, out, end);
    }
    *out = '\0';
    return true;
}
