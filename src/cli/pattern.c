#include "cli/pattern.h"

#include <string.h>

#include "util/number.h"

typedef enum { NUMBER, K, SIZE, ROW, COL, TILES, NO_PLACEHOLDER } Placeholder;

static const char *const spellings[] = {"{n}", "{k}", "{size}", "{row}", "{col}", "{tiles}"};

static Placeholder placeholder_at(const char *text) {
    Placeholder placeholder = text[0] == '{' ? NUMBER : NO_PLACEHOLDER;
    while (placeholder < NO_PLACEHOLDER &&
           strncmp(text, spellings[placeholder], strlen(spellings[placeholder])) != 0)
        placeholder++;
    return placeholder;
}

bool pattern_is_valid(const char *pattern, Error *error) {
    for (const char *at = pattern; (at = strchr(at, '{')) != NULL; at++) {
        size_t length = 1;
        while (is_letter(at[length]))
            length++;
        if (length > 1 && at[length] == '}' && placeholder_at(at) == NO_PLACEHOLDER)
            return FAIL(error, "%s is none of {n}, {k}, {size}, {row}, {col} and {tiles}",
                        excerpt((Slice){at, length + 1}).text);
    }
    return true;
}

static bool has(const char *pattern, Placeholder placeholder) {
    return strstr(pattern, spellings[placeholder]) != NULL;
}

bool pattern_has_placeholder(const char *pattern) {
    for (Placeholder placeholder = NUMBER; placeholder < NO_PLACEHOLDER; placeholder++)
        if (has(pattern, placeholder))
            return true;
    return false;
}

bool pattern_tells_boards_apart(const char *pattern) {
    // Numbers that run together are ambiguous: {row}{col} is 111 for both 1, 11 and 11, 1.
    for (const char *at = pattern; (at = strchr(at, '}')) != NULL; at++)
        if (is_digit(at[1]) || placeholder_at(at + 1) != NO_PLACEHOLDER)
            return false;
    return has(pattern, NUMBER) || (has(pattern, ROW) && has(pattern, COL) &&
                                    (has(pattern, K) || has(pattern, SIZE) || has(pattern, TILES)));
}

// Returns the end of the value, or NULL if the board has none.
static char *put_value(Placeholder placeholder, const View *view, uint64_t number, char *out) {
    const Tiling *tiling = view->tiling;
    const Cell hole = cell_to_user(view->coordinates, tiling->rows, tiling->hole);
    const bool is_square = tiling->rows == tiling->cols;
    switch (placeholder) {
    case K:
        return is_square && is_power_of_two(tiling->rows)
                   ? number_put(out, floor_log2(tiling->rows))
                   : NULL;
    case SIZE:
        out = number_put(out, tiling->rows);
        return is_square ? out : number_put(stpcpy(out, "x"), tiling->cols);
    case ROW:
    case COL:
        return tiling->has_hole ? number_put(out, placeholder == ROW ? hole.row : hole.col) : NULL;
    default:
        return number_put(out, placeholder == TILES ? tiling->tile_count : number);
    }
}

bool pattern_expand(const char *pattern, const View *view, uint64_t number, char *out,
                    size_t capacity, Error *error) {
    const char *const limit = out + capacity - (2 * DIGITS_MAX + 2);
    for (const char *at = pattern; *at != '\0';) {
        const Placeholder placeholder = placeholder_at(at);
        if (out >= limit)
            return FAIL(error, "'%s' is too long once filled in", excerpt(slice_of(pattern)).text);
        if (placeholder == NO_PLACEHOLDER) {
            *out++ = *at++;
            continue;
        }
        out = put_value(placeholder, view, number, out);
        if (out == NULL)
            return FAIL(error, "this board has no %s (%s); use {n}", spellings[placeholder],
                        tiling_summary(view->tiling, view->coordinates).text);
        at += strlen(spellings[placeholder]);
    }
    *out = '\0';
    return true;
}
