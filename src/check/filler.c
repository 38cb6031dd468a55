// Finds the label that a program has left in the cells that it never covered. Three such cells may
// well form an L, so only the label gives them away:
//     2 2 3 3
//     2 _ X 3
//     4 _ _ 5
//     4 4 5 5
#include "check/private.h"

typedef enum { KIND_NUMBER, KIND_LETTERS, KIND_CODE, KIND_OTHER, KINDS } LabelKind;

// The tiles whose labels are of one kind.
typedef struct {
    uint32_t tiles;
    Token first_label;
    bool has_second_label;
    bool has_repeat; // a label that is on two tiles
    bool has_negative;
} Census;

static LabelKind kind_of(const Tokens *tokens, Token label) {
    const Form form = token_form(tokens, label);
    if (form == FORM_INTEGER)
        return label == TOKEN_MINUS_ONE ? KIND_OTHER : KIND_NUMBER;
    if (form == FORM_CAPITAL || form == FORM_SMALL || form >= FORM_WORD)
        return KIND_LETTERS;
    return form == FORM_CODE ? KIND_CODE : KIND_OTHER;
}

static uint32_t cells_with(const LabelledTiles *tiles, Token label) {
    return tiles->counts->cells_of[token_index(&tiles->sheet->tokens, label)];
}

// Tiles labelled 0 are counted apart, since that may be a number or a filler.
static uint32_t take_census(const LabelledTiles *tiles, Census kinds[KINDS]) {
    uint32_t zeros = 0;
    Piece piece;
    for (PieceCursor cursor = {0}; pieces_next(tiles->pieces, &cursor, &piece);) {
        if (piece.lacks == CORNERS || piece.label == tiles->marks[0] ||
            piece.label == tiles->marks[1])
            continue;
        if (piece.label == 0) {
            zeros++;
            continue;
        }
        Census *census = &kinds[kind_of(&tiles->sheet->tokens, piece.label)];
        if (census->tiles++ == 0)
            census->first_label = piece.label;
        if (piece.label != census->first_label)
            census->has_second_label = true;
        if (piece.label >= TOKEN_INTERNED &&
            slice_starts_with(token_spelling(&tiles->sheet->tokens, piece.label), "-"))
            census->has_negative = true;
        if (cells_with(tiles, piece.label) >= 2 * TILE_CELLS)
            census->has_repeat = true;
    }
    return zeros;
}

// By a tile, even a broken one.
static bool is_used(const LabelledTiles *tiles, Token number) {
    return number <= tiles->sheet->tokens.largest_small && cells_with(tiles, number) > 1;
}

// A recursion lays the center tile first or last, so there it has the lowest number or the highest.
// Where that tile is 1, the program does not count from 0:
//     2 2 3 3
//     2 1 X 3
//     4 1 1 0
//     4 4 0 0
static bool center_tile_is_one(const LabelledTiles *tiles) {
    const Pieces *pieces = tiles->pieces;
    const uint32_t side = pieces->cols;
    if (side < 4 || !is_power_of_two(side) || pieces->cells != side * side)
        return false;
    const Token *above = pieces->labels + (size_t)(side / 2 - 1) * side + side / 2 - 1;
    const Token center[CORNERS] = {above[0], above[1], above[side], above[side + 1]};
    uint32_t ones = 0;
    for (size_t i = 0; i < CORNERS; i++)
        if (center[i] == 1)
            ones++;
    return ones == TILE_CELLS;
}

// On a board that starts as zeros, a tile that is never laid looks like tile 0, and leaves a gap in
// the numbers: 0 2 3 4 5, or 0 1 2 4 5. Tiles that count from 0 leave none: 0 1 2 3 4.
static bool zero_leaves_gap(const LabelledTiles *tiles, uint32_t other_tiles) {
    uint32_t gaps = 0;
    for (Token number = 1; number <= other_tiles; number++)
        if (!is_used(tiles, number))
            gaps++;
    return !is_used(tiles, 1) || (gaps == 1 && is_used(tiles, other_tiles + 1));
}

static bool is_told_first(const LabelledTiles *tiles, uint64_t first) {
    const Conventions *conventions = tiles->sheet->conventions;
    return conventions->first_is_given && conventions->first == first;
}

// The commonest kind whose tiles each have a label of their own, or KINDS.
static LabelKind usual_kind(const Census kinds[KINDS]) {
    LabelKind usual = KINDS;
    uint32_t most = 0;
    for (LabelKind kind = KIND_NUMBER; kind < KIND_OTHER; kind++) {
        if (!kinds[kind].has_repeat && kinds[kind].tiles > most) {
            usual = kind;
            most = kinds[kind].tiles;
        }
    }
    return usual;
}

// The one tile of a 2x2 board has no others to differ from, so it fails only by a label that no
// program gives to a tile.
static bool stands_for_nothing(const Tokens *tokens, Token label) {
    return label == TOKEN_MINUS_ONE ||
           (label >= TOKEN_INTERNED && slice_is(token_spelling(tokens, label), "_"));
}

// The one label, other than 0, that is not of the usual kind; or NO_FILLER if there is none.
// Returns false if there are several.
static bool find_odd_label(const Census kinds[KINDS], LabelKind usual, Token *odd) {
    *odd = NO_FILLER;
    for (LabelKind kind = KIND_NUMBER; kind < KINDS; kind++) {
        if (kind == usual || kinds[kind].tiles == 0)
            continue;
        if (*odd != NO_FILLER || kinds[kind].has_second_label)
            return false;
        *odd = kinds[kind].first_label;
    }
    return true;
}

static Token filler_among(const LabelledTiles *tiles, const Census kinds[KINDS], uint32_t zeros) {
    const LabelKind usual = usual_kind(kinds);
    Token odd = NO_FILLER;
    if (zeros > 0 && is_told_first(tiles, 1))
        return 0;
    if (tiles->pieces->tile_count == 1) {
        find_odd_label(kinds, KINDS, &odd);
        const bool is_suspect = odd != NO_FILLER && odd != tiles->proven_label;
        return is_suspect && stands_for_nothing(&tiles->sheet->tokens, odd) ? odd : NO_FILLER;
    }
    if (usual == KINDS || !find_odd_label(kinds, usual, &odd))
        return NO_FILLER;
    if (usual != KIND_NUMBER && zeros > 0) // then 0 is an odd label too
        return odd == NO_FILLER ? 0 : NO_FILLER;
    // Tiles may count downward: 0 -1 -2.
    const bool has_negatives = kinds[KIND_NUMBER].has_negative;
    if (odd != NO_FILLER && !(odd == TOKEN_MINUS_ONE && has_negatives))
        return odd;
    if (zeros != 1)
        return zeros > 1 ? 0 : NO_FILLER;
    if (has_negatives || is_told_first(tiles, 0))
        return NO_FILLER;
    return center_tile_is_one(tiles) || zero_leaves_gap(tiles, kinds[usual].tiles) ? 0 : NO_FILLER;
}

LabelUse survey_labels(const LabelledTiles *tiles) {
    Census kinds[KINDS] = {0};
    const uint32_t zeros = take_census(tiles, kinds);
    return (LabelUse){.filler = filler_among(tiles, kinds, zeros),
                      .reuses_numbers = kinds[KIND_NUMBER].has_repeat};
}
