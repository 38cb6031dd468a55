// The list of --names.
#include "tiling/conventions.h"

static bool add_name(Interner *names, Slice name, Error *error) {
    if (name.length == 0 || name.length > LABEL_BYTES_MAX || slice_is(name, "."))
        return FAIL(error, "a name is 1 to %d bytes, and not the '.' of an uncovered cell",
                    LABEL_BYTES_MAX);
    for (Slice rest = name; rest.length > 0;
         rest = slice_from(rest, text_first_character(rest).bytes))
        if (text_first_character(rest).columns < 0 || rest.start[0] == ' ')
            return FAIL(error, "the name '%s' holds a space or a control character",
                        excerpt(name).text);
    const uint32_t known = names->count;
    if (known == NAMES_MAX)
        return FAIL(error, "there may be at most 2^20 names");
    return intern(names, name) == known ||
           FAIL(error, "the name '%s' comes twice, so it could not be read back",
                excerpt(name).text);
}

// "a-z", "Z-A" or "0-20".
static bool parse_range(Slice item, uint64_t *first, uint64_t *last, bool *are_letters) {
    const char *text = item.start;
    *are_letters = item.length == 3 && text[1] == '-' && is_letter(text[0]) && is_letter(text[2]) &&
                   is_upper(text[0]) == is_upper(text[2]);
    if (!*are_letters)
        return number_parse_range(item, first, last);
    *first = (uint64_t)text[0];
    *last = (uint64_t)text[2];
    return true;
}

static bool add_item(Interner *names, Slice item, Error *error) {
    uint64_t value = 0;
    uint64_t last = 0;
    bool are_letters = false;
    if (!parse_range(item, &value, &last, &are_letters))
        return add_name(names, item, error);
    for (;; value = value < last ? value + 1 : value - 1) {
        char text[DIGITS_MAX] = {(char)value};
        const size_t length = are_letters ? 1 : (size_t)(number_put(text, value) - text);
        if (!add_name(names, (Slice){text, length}, error))
            return false;
        if (value == last)
            return true;
    }
}

bool names_parse(Interner *names, Slice list, Error *error) {
    for (Slice item; slice_next_item(&list, &item);)
        if (!add_item(names, item, error))
            return false;
    return true;
}
