// Quoting for CSV and JSON.
#include "util/quote.h"

bool is_formula(Slice field) {
    // Importers may trim the blanks of any script.
    while (field.length > 0 && text_first_character(field).is_blank)
        field = slice_from(field, text_first_character(field).bytes);
    if (slice_starts_with(field, "=") || slice_starts_with(field, "@"))
        return true;
    uint64_t ignored = 0;
    return (slice_starts_with(field, "-") || slice_starts_with(field, "+")) && field.length > 1 &&
           number_parse(field, &ignored) == NUMBER_INVALID;
}

// An apostrophe is how spreadsheets are told that what follows is text.
char *put_csv_field(const char *text, const char *separator, char *out) {
    const bool quoted = strchr(text, '"') != NULL || strstr(text, separator) != NULL;
    if (quoted)
        *out++ = '"';
    if (is_formula(slice_of(text)))
        *out++ = '\'';
    for (; *text != '\0'; text++) {
        if (*text == '"')
            *out++ = '"';
        *out++ = *text;
    }
    if (quoted)
        *out++ = '"';
    return out;
}

char *put_json_string(const char *text, char *out) {
    *out++ = '"';
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\')
            *out++ = '\\';
        out = *text == '\t' ? stpcpy(out, "\\t") : slice_put(out, (Slice){text, 1});
    }
    *out++ = '"';
    return out;
}
