// The csv and tsv formats: unpadded values, quoted as RFC 4180 has it.
#include "emit/emit.h"
#include "util/quote.h"

static char *spell_field(const CellSyntax *syntax, const Label *label, char *out) {
    if (!number_is_integer(label_slice(label)) || label->text[0] == '-')
        return put_csv_field(label->text, syntax->separator, out);
    memcpy(out, label->text, label->length);
    return out + label->length;
}

static bool is_harmless_line(const char *line, const char *separator) {
    for (const char *end = NULL; (end = strstr(line, separator)) != NULL;
         line = end + strlen(separator))
        if (is_formula((Slice){line, (size_t)(end - line)}))
            return false;
    return !is_formula(slice_of(line));
}

static const char *separator_of(const Format *format, const Conventions *conventions) {
    return given_or(conventions->separator, format == &format_csv ? "," : "\t");
}

static bool suits_spreadsheets(const Format *format, const Conventions *conventions, Stage stage,
                               Error *error) {
    (void)stage;
    const char *separator = separator_of(format, conventions);
    const char *mark = conventions->hole_mark;
    if (separator[0] == '\0' || strchr(separator, '"') != NULL)
        return FAIL(error, "--separator in %s may not be empty or hold a quote; try ';'",
                    format->name);
    if (mark != NULL && mark[0] == ' ')
        return FAIL(error, "a blank --hole-mark is for grid; in %s it would be an uncovered cell",
                    format->name);
    if (mark != NULL && is_formula(slice_of(mark)))
        return FAIL(error,
                    "--hole-mark '%s' would run as a formula in a spreadsheet; choose another, "
                    "such as X or -1",
                    mark);
    return words_lack_separator(conventions, separator, true, error);
}

static void write_text_line(const Format *format, const Conventions *conventions, const char *text,
                            Sink *sink) {
    const char *separator = separator_of(format, conventions);
    if (strchr(text, '"') == NULL && is_harmless_line(text, separator))
        sink_text(sink, text);
    else
        sink_commit(sink, put_csv_field(text, separator, sink_reserve(sink)));
    sink_text(sink, "\n");
}

CellSyntax table_syntax(const Format *format, const Conventions *conventions) {
    return (CellSyntax){.separator = separator_of(format, conventions), .spell = spell_field};
}

static void write_separated(const Page *page, Sink *sink) {
    const CellSyntax syntax = table_syntax(page->format, page->conventions);
    write_heading(page, sink);
    write_cells(&page->view, &syntax, sink);
}

enum { FEATURES = HAS_SEPARATOR | HAS_HOLE_MARK | HAS_VALUES | HAS_HEADING | IS_TEXT };

const Format format_csv = {
    .name = "csv",
    .extensions = {"csv"},
    .features = FEATURES,
    .accepts_conventions = suits_spreadsheets,
    .accepts = accepts_cells,
    .between_boards = "\n",
    .page = write_separated,
    .line = write_text_line,
};

const Format format_tsv = {
    .name = "tsv",
    .extensions = {"tsv"},
    .features = FEATURES,
    .accepts_conventions = suits_spreadsheets,
    .accepts = accepts_cells,
    .between_boards = "\n",
    .page = write_separated,
    .line = write_text_line,
};
