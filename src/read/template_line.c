#include "read/template_line.h"

#include "tiling/template.h"

static void skip_spaces(Slice *text) {
    while (text->length > 0 && is_space(text->start[0]))
        *text = slice_from(*text, 1);
}

static bool take_literal(Slice literal, Slice *text) {
    for (size_t i = 0; i < literal.length; i++) {
        if (is_space(literal.start[i]))
            continue;
        skip_spaces(text);
        if (text->length == 0 || text->start[0] != literal.start[i])
            return false;
        *text = slice_from(*text, 1);
    }
    return true;
}

// The longest that fits, so that "LL" is not taken for "L".
static bool take_name(const Interner *names, Slice *text, uint64_t *shape) {
    size_t longest = 0;
    for (uint32_t i = 0; i < names->count && i < CORNERS; i++) {
        const Slice name = interned(names, i);
        if (name.length > longest && name.length <= text->length &&
            slice_equals(name, (Slice){text->start, name.length})) {
            longest = name.length;
            *shape = i + 1;
        }
    }
    *text = slice_from(*text, longest);
    return longest > 0;
}

// Where another number follows at once, as in {row:2}{col:2}, this one has `most` digits at most.
static bool take_number(const Conventions *conventions, const PatternPiece *piece, size_t most,
                        Slice *text, uint64_t *number) {
    const size_t sign = !conventions->strict && slice_starts_with(*text, "-");
    const Slice digits = {text->start + sign,
                          (size_t)min_u64(leading_digits(slice_from(*text, sign)), most)};
    if (number_parse(digits, number) != NUMBER_OK)
        return false;
    *text = slice_from(*text, sign + digits.length);
    const size_t written =
        (size_t)max_u64(number_digits(*number), piece->with_zeros ? piece->width : 0);
    *number = sign > 0 ? -*number : *number;
    return !conventions->strict || digits.length == written;
}

static bool take_values(const Conventions *conventions, const char *pattern, Slice text,
                        uint64_t values[TEMPLATE_NAMES]) {
    uint32_t seen = 0;
    for (PatternPiece piece; pattern_next(&pattern, template_names, &piece);) {
        if (piece.name < 0) {
            if (!take_literal(piece.text, &text))
                return false;
            continue;
        }
        const size_t before = text.length;
        skip_spaces(&text);
        size_t most = DIGITS_MAX + PATTERN_WIDTH_MAX;
        if (pattern[0] == '{' || is_digit(pattern[0]))
            most = piece.width > before - text.length ? piece.width - (before - text.length)
                                                      : (piece.name == ATTRIBUTE_SHAPE ? 1 : most);
        uint64_t value = 0;
        const bool is_named = piece.name == ATTRIBUTE_SHAPE && conventions->names != NULL;
        if (!(is_named ? take_name(conventions->names, &text, &value)
                       : take_number(conventions, &piece, most, &text, &value)) ||
            ((seen >> piece.name & 1) && values[piece.name] != value))
            return false;
        seen |= 1U << piece.name;
        values[piece.name] = value;
    }
    return slice_trim(text).length == 0;
}

bool entry_by_template(const Conventions *conventions, const Board *board, Slice text,
                       Entry *entry) {
    const char *pattern = conventions->template != NULL ? conventions->template : TEMPLATE_DEFAULT;
    const uint32_t names = pattern_names(pattern, template_names);
    uint64_t values[TEMPLATE_NAMES] = {[ATTRIBUTE_DEPTH] = 1, [ATTRIBUTE_COLOR] = 1};
    if (!take_values(conventions, pattern, text, values))
        return false;
    entry->has_id = names >> ATTRIBUTE_ID & 1;
    entry->id = values[ATTRIBUTE_ID];
    Tile tile;
    // Three cells and nothing else may come in any order.
    const bool is_only_cells =
        names >> TEMPLATE_ROW << TEMPLATE_ROW == TEMPLATE_CELLS && !(names >> ATTRIBUTE_SHAPE & 1);
    entry->kind = values[ATTRIBUTE_DEPTH] > 0 && values[ATTRIBUTE_COLOR] > 0 &&
                          (is_only_cells || template_solve(names, values, conventions->coordinates,
                                                           board->rows, &tile) == 1)
                      ? ENTRY_TILE
                      : ENTRY_MISMATCH;
    for (int i = 0; entry->kind == ENTRY_TILE && i < TILE_CELLS; i++) {
        const int name = TEMPLATE_ROW1 + 2 * i;
        entry->cells[i] =
            is_only_cells
                ? (Cell){values[name], values[name + 1]}
                : (Cell){template_place(name, &tile, conventions->coordinates, board->rows),
                         template_place(name + 1, &tile, conventions->coordinates, board->rows)};
    }
    return true;
}
