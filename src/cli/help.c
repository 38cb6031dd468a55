// --help and --version.

#include "cli/commands.h"
#include "cli/options.h"

#define VERSION "1.4.1" // the Makefile reads it from here

enum { HELP_COLUMN = 26 };

static const char opening[] =
    "Tile any board with L trominoes, or say why it cannot be done.\n"
    "\n"
    "Examples:\n"
    "  tromino 3 2 6                       8x8 board, hole in row 2, column 6\n"
    "  tromino -o fig.pdf --labels 3 2 6   the same as a figure\n"
    "  tromino -o 'fig-{n}.png' <boards    a figure for each line of a file\n"
    "  ./homework | tromino --check -      is that output a tiling?\n"
    "\n"
    "Usage: tromino [OPTION]... [--read FILE | --check FILE...] [BOARD]\n"
    "BOARD is K [ROW COL] for a side of 2^K, RxC [ROW COL] for a rectangle, or\n"
    "3 1-4 5-8 for a square cut away. Without it, boards come from standard input.\n";

static const char closing[] =
    "\n"
    "Exit status: 0 success; 1 no tiling, or not a tiling; 2 any other trouble.\n"
    "'man tromino' has the details, 'man tromino-check' the rules of checking,\n"
    "and 'man tromino-recipes' commands for whole tasks.\n";

static void write_option(const Option *option, Sink *sink) {
    const char *value = option->value != NULL ? option->value : "";
    const Phrase letter = option->letter != 0 ? phrase("-%c,", option->letter) : (Phrase){""};
    const Phrase synopsis =
        phrase("  %-4s--%s%s%s", letter.text, option->name, value[0] == '[' ? "" : " ", value);
    const char *left = synopsis.text;
    for (const char *line = option->help; *line != '\0'; left = "") {
        const size_t length = strcspn(line, "\n");
        sink_printf(sink, "%-*s %.*s\n", HELP_COLUMN, left, (int)length, line);
        line += line[length] == '\n' ? length + 1 : length;
    }
}

static void write_help(Sink *sink) {
    sink_text(sink, opening);
    for (const Option *option = options; option->name != NULL; option++) {
        if (option->group != NULL)
            sink_printf(sink, "\n%s:\n", option->group);
        write_option(option, sink);
    }
    sink_text(sink, closing);
}

static void write_version(Sink *sink) {
    sink_text(sink, "tromino " VERSION "\n");
}

static Status show(void (*write_text)(Sink *), Error *error) {
    Output output;
    if (!output_open(&output, "-", error))
        return STATUS_TROUBLE;
    write_text(&output.sink);
    return output_finish(&output, error) ? STATUS_OK : STATUS_TROUBLE;
}

Status show_help(Error *error) {
    return show(write_help, error);
}

Status show_version(Error *error) {
    return show(write_version, error);
}
