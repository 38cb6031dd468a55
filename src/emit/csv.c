// The csv and tsv formats: unpadded values, quoted as RFC 4180 has it.
#include "emit/csv.h"

#include <string.h>

#include "emit/cells.h"
#include "util/number.h"

bool csv_is_formula(Slice field) {
    while (slice_starts_with(field, " "))
        field = slice_from(field, 1);
    if (slice_starts_with(field, "=") || slice_starts_with(field, "@"))
        return true;
    uint64_t ignored = 0;
    return (slice_starts_with(field, "-") || slice_starts_with(field, "+")) && field.length > 1 &&
           number_parse(field, &ignored) == NUMBER_INVALID;
}

// An apostrophe is how spreadsheets are told that what follows is text.
static char *put_text(const char *text, const char *separator, char *out) {
    const bool quoted = strchr(text, '"') != NULL || strstr(text, separator) != NULL;
    if (quoted)
        *out++ = '"';
    if (csv_is_formula(slice_of(text)))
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

static char *spell_field(const CellSyntax *syntax, const Label *label, char *out) {
    if (!number_is_integer(label_slice(label)) || label->text[0] == '-')
        return put_text(label->text, syntax->separator, out);
    memcpy(out, label->text, label->length);
    return out + label->length;
}

static bool is_harmless_line(const char *line, const char *separator) {
    for (const char *end = NULL; (end = strstr(line, separator)) != NULL;
         line = end + strlen(separator))
        if (csv_is_formula((Slice){line, (size_t)(end - line)}))
            return false;
    return !csv_is_formula(slice_of(line));
}

static void write_separated(const Page *page, Sink *sink) {
    const char *separator = page->text->separator;
    const char *heading = page->heading;
    if (heading == NULL || (strchr(heading, '"') == NULL && is_harmless_line(heading, separator))) {
        write_heading(page, sink);
    } else {
        sink_commit(sink, put_text(heading, separator, sink_reserve(sink)));
        sink_text(sink, "\n");
    }
    write_cells(&page->view, &(CellSyntax){.separator = separator, .spell = spell_field}, sink);
}

enum { FEATURES = HAS_SEPARATOR | HAS_HOLE_MARK | HAS_VALUES | HAS_HEADING | FEEDS_SPREADSHEETS };

const Format format_csv = {
    .name = "csv",
    .extensions = {"csv"},
    .features = FEATURES,
    .separator = ",",
    .between_boards = "\n",
    .log2_max_cells = 28,
    .write = write_separated,
};

const Format format_tsv = {
    .name = "tsv",
    .extensions = {"tsv"},
    .features = FEATURES,
    .separator = "\t",
    .between_boards = "\n",
    .log2_max_cells = 28,
    .write = write_separated,
};
