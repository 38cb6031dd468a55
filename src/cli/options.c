#include "cli/options.h"

enum {
    WRITING = MODE_SOLVE | MODE_READ,
    SOLVING = MODE_SOLVE | MODE_CHECK,
    READING = MODE_READ | MODE_CHECK,
    ALWAYS = MODE_SOLVE | MODE_READ | MODE_CHECK,
};

// clang-format off
const Option options[OPTIONS] = {
    [OPTION_FORMAT] = {"format", 'f', "NAME", ALWAYS, ANY_FORMAT,
        "grid, csv, tsv, tiles, json, box, ppm, png, svg or\n"
        "tikz (default: by the extension of -o, else grid)", "Output"},
    [OPTION_OUTPUT] = {"output", 'o', "FILE", ALWAYS, ANY_FORMAT,
        "write to FILE; {n}, {k}, {size}, {row}, {col} and\n"
        "{tiles} in it are replaced for each board", NULL},
    [OPTION_ROWS] = {"rows", 0, "A-B", WRITING, ANY_FORMAT,
        "only these rows: 5, 5-9, 5- or -9", NULL},
    [OPTION_COLS] = {"cols", 0, "A-B", WRITING, ANY_FORMAT,
        "only these columns", NULL},
    [OPTION_FORCE] = {"force", 0, NULL, WRITING, ANY_FORMAT,
        "lift the size limit; allow binary to a terminal", NULL},
    [OPTION_VERBOSE] = {"verbose", 'v', NULL, ALWAYS, ANY_FORMAT,
        "describe each board on standard error", NULL},
    [OPTION_HELP] = {"help", 'h', NULL, ALWAYS, ANY_FORMAT,
        "show this help", NULL},
    [OPTION_VERSION] = {"version", 'V', NULL, ALWAYS, ANY_FORMAT,
        "show the version", NULL},

    [OPTION_FIELDS] = {"fields", 0, "LIST", ALWAYS, ANY_FORMAT,
        "what operands and records hold, from k, size, row,\n"
        "col, x, y and a leading count (default k,row,col)", "Naming the board"},
    [OPTION_BASE] = {"base", 0, "0|1", ALWAYS, ANY_FORMAT,
        "the first row and column number (default 1)", NULL},
    [OPTION_ORIGIN] = {"origin", 0, "top|bottom", ALWAYS, ANY_FORMAT,
        "the side that rows count from (default top)", NULL},
    [OPTION_RANDOM] = {"random", 0, "[=SEED]", MODE_SOLVE, ANY_FORMAT,
        "pick the hole at random; give only the size", NULL},

    [OPTION_ORDER] = {"order", 0, "LIST", SOLVING, ANY_FORMAT,
        "the order of center tile and quadrants\n"
        "(default c,tl,tr,bl,br)", "Numbering and text"},
    [OPTION_FIRST] = {"first", 0, "N", ALWAYS, ANY_FORMAT,
        "the first tile's number (default 1)", NULL},
    [OPTION_SHOW] = {"show", 0, "ATTRIBUTE", ALWAYS, HAS_VALUES,
        "id (default), depth, shape or color", NULL},
    [OPTION_HOLE_MARK] = {"hole-mark", 0, "TEXT", ALWAYS, HAS_HOLE_MARK,
        "what the hole shows (default 0)", NULL},
    [OPTION_WIDTH] = {"width", 'w', "N", ALWAYS, HAS_PADDING,
        "field width; 0 is unpadded, 02 pads with zeros", NULL},
    [OPTION_SEPARATOR] = {"separator", 'd', "TEXT", ALWAYS, HAS_SEPARATOR,
        "what stands between cells", NULL},
    [OPTION_HEADING] = {"heading", 0, "TEXT", ALWAYS, HAS_HEADING,
        "a line above each board; {n} and so on as in -o", NULL},
    [OPTION_COLOR] = {"color", 0, "[=WHEN]", WRITING, HAS_COLOR,
        "color grid and box: auto (default), always, never", NULL},

    [OPTION_DEPTH] = {"depth", 0, "D", MODE_SOLVE, ANY_FORMAT,
        "only tiles of depth up to D; 0 is the empty board", "Steps of the recursion"},
    [OPTION_STEPS] = {"steps", 0, "N", WRITING, ANY_FORMAT,
        "only the first N tiles", NULL},

    [OPTION_SCALE] = {"scale", 's', "N", WRITING, IS_PICTURE,
        "pixels per cell (default: to fit 1024, at most 64)", "Pictures (ppm, png, svg, tikz)"},
    [OPTION_FILL] = {"fill", 0, "WHAT", WRITING, IS_PICTURE,
        "fill tiles by color (default), depth, shape or none", NULL},
    [OPTION_LINE_WIDTH] = {"line-width", 0, "N", WRITING, IS_PICTURE,
        "outline width in pixels; 0 for none", NULL},
    [OPTION_PALETTE] = {"palette", 0, "LIST", WRITING, IS_PICTURE,
        "fill colors, or gray; a color is RGB or RRGGBB in hex", NULL},
    [OPTION_HOLE_COLOR] = {"hole-color", 0, "COLOR", WRITING, IS_PICTURE,
        "the color of the hole", NULL},
    [OPTION_LINE_COLOR] = {"line-color", 0, "COLOR", WRITING, IS_PICTURE,
        "the color of outlines", NULL},
    [OPTION_BACKGROUND] = {"background", 0, "COLOR", WRITING, IS_PICTURE,
        "the color behind the tiles, or none", NULL},
    [OPTION_LABELS] = {"labels", 0, NULL, WRITING, IS_PICTURE,
        "write the --show attribute on each tile", NULL},
    [OPTION_AXES] = {"axes", 0, NULL, WRITING, IS_PICTURE,
        "number the rows and columns", NULL},
    [OPTION_CUTS] = {"cuts", 0, NULL, MODE_SOLVE, IS_PICTURE,
        "dash the lines that divide the board, down to --depth", NULL},
    [OPTION_ANIMATE] = {"animate", 0, "[=MS]", WRITING, HAS_ANIMATION,
        "tile by tile, MS each (default 400): svg, ppm or box", NULL},

    [OPTION_CHECK] = {"check", 0, "FILE", MODE_CHECK, ANY_FORMAT,
        "say whether each FILE is a tiling; - is standard\n"
        "input; -f csv, tsv or json makes a gradebook", "Other people's tilings"},
    [OPTION_READ] = {"read", 0, "FILE", MODE_READ, ANY_FORMAT,
        "convert or draw the tiling in FILE", NULL},
    [OPTION_FROM] = {"from", 0, "grid|tiles", READING, ANY_FORMAT,
        "what FILE holds (default grid)", NULL},
    [OPTION_LAST] = {"last", 0, NULL, READING, ANY_FORMAT,
        "judge or read only the last board in FILE", NULL},
};
// clang-format on
