// The table of formats, and what is asked of it.

#include "emit/emit.h"

const Format *const formats[] = {
    &format_grid, &format_csv,   &format_tsv,   &format_tiles, &format_json, &format_record,
    &format_box,  &format_ascii, &format_trace, &format_dot,   &format_ppm,  &format_png,
    &format_gif,  &format_svg,   &format_pdf,   &format_tikz,  NULL};

const Format *format_named(Slice name) {
    for (const Format *const *format = formats; *format != NULL; format++)
        if (slice_is(name, (*format)->name))
            return *format;
    return NULL;
}

const Format *format_owning(Slice extension) {
    for (const Format *const *format = formats; *format != NULL; format++)
        if (slice_find(extension, (*format)->extensions) >= 0)
            return *format;
    return NULL;
}

Phrase formats_with(Feature feature) {
    size_t left = 0;
    for (const Format *const *format = formats; *format != NULL; format++)
        if (format_has(*format, feature))
            left++;

    Phrase list = {""};
    for (const Format *const *format = formats; *format != NULL; format++) {
        if (!format_has(*format, feature))
            continue;
        const char *joint = --left == 0 ? " or " : ", ";
        list = phrase("%s%s%s", list.text, list.text[0] != '\0' ? joint : "", (*format)->name);
    }
    return list;
}

void write_line(const Format *format, const Conventions *conventions, const char *text,
                Sink *sink) {
    if (format->line != NULL) {
        format->line(format, conventions, text, sink);
    } else {
        sink_text(sink, text);
        sink_text(sink, "\n");
    }
}

void write_heading(const Page *page, Sink *sink) {
    if (page->heading != NULL)
        write_line(page->format, page->conventions, page->heading, sink);
}
