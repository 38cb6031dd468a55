// Makes up a command line from a seed, and says what it must print.
// Usage: oracle SEED arguments   one argument a line
//        oracle SEED output
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "textbook.h"

typedef enum { GRID, CSV, TSV, TILES, JSON, FORMATS } Format;

typedef struct {
    Format format;
    uint32_t k;
    uint64_t side, row, col; // from 0 at the top left, like the window
    uint64_t top, bottom, left, right;
    char order[6];
    uint64_t base, first, depth, steps, show, fields;
    bool from_bottom, zeros;
    int width; // -1 for the default
    const char *mark, *separator;
} Case;

static uint64_t pick(uint64_t *state, uint64_t count) {
    *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (*state >> 33) % count;
}

static Case make_case(uint64_t seed) {
    static const uint64_t firsts[] = {1, 1, 0, 995, 9990, 99999000, UINT64_C(9999999999999990000)};
    static const char *const marks[] = {"-1", "X", "#", "hole"};
    static const char *const separators[] = {NULL, NULL, ";", "|", " | ", "________"};
    uint64_t *state = &seed;
    pick(state, 1);
    Case c = {.format = (Format)pick(state, FORMATS), .order = "01234"};
    c.k = (uint32_t)pick(state, 9);
    c.side = UINT64_C(1) << c.k;
    c.row = pick(state, c.side);
    c.col = pick(state, c.side);
    const bool whole = pick(state, 2);
    c.top = whole ? 0 : pick(state, c.side);
    c.left = whole ? 0 : pick(state, c.side);
    c.bottom = whole ? c.side - 1 : c.top + pick(state, c.side - c.top);
    c.right = whole ? c.side - 1 : c.left + pick(state, c.side - c.left);
    for (uint64_t i = 4; i > 0; i--) {
        const uint64_t other = pick(state, i + 1);
        const char moved = c.order[i];
        c.order[i] = c.order[other];
        c.order[other] = moved;
    }
    c.base = pick(state, 2);
    c.from_bottom = pick(state, 2);
    c.fields = pick(state, 3);
    c.first = firsts[pick(state, sizeof firsts / sizeof *firsts)];
    c.depth = pick(state, 4) == 0 ? pick(state, c.k + 1) : c.k;
    c.steps = pick(state, 4) == 0 ? pick(state, c.side * c.side / 3 + 1) : UINT64_MAX;
    c.show = pick(state, 2) == 0 ? pick(state, 4) : 0;
    c.mark = marks[pick(state, sizeof marks / sizeof *marks)];
    c.separator = separators[pick(state, sizeof separators / sizeof *separators)];
    c.width = pick(state, 2) == 0 ? (int)pick(state, 40) : -1;
    c.zeros = c.width > 0 && pick(state, 2);
    return c;
}

static uint64_t user_row(const Case *c, uint64_t row) {
    return c->base + (c->from_bottom ? c->side - 1 - row : row);
}

static void print_arguments(const Case *c) {
    static const char *const formats[] = {"grid", "csv", "tsv", "tiles", "json"};
    static const char *const parts[] = {"tl", "tr", "bl", "br", "c"};
    static const char *const attributes[] = {"id", "depth", "shape", "color"};
    printf("--format=%s\n--base=%" PRIu64 "\n--origin=%s\n--first=%" PRIu64 "\n",
           formats[c->format], c->base, c->from_bottom ? "bottom" : "top", c->first);
    for (size_t i = 0; i < 5; i++)
        printf("%s%s", i == 0 ? "--order=" : ",", parts[c->order[i] - '0']);
    printf("\n--depth=%" PRIu64 "\n--steps=%" PRIu64 "\n", c->depth, c->steps);
    printf("--rows=%" PRIu64 "-%" PRIu64 "\n--cols=%" PRIu64 "-%" PRIu64 "\n",
           user_row(c, c->from_bottom ? c->bottom : c->top),
           user_row(c, c->from_bottom ? c->top : c->bottom), c->left + c->base, c->right + c->base);
    if (c->format <= TSV)
        printf("--show=%s\n--hole-mark=%s\n", attributes[c->show], c->mark);
    if (c->format <= TSV && c->separator != NULL)
        printf("--separator=%s\n", c->separator);
    if (c->format == GRID && c->width >= 0)
        printf("--width=%s%d\n", c->zeros ? "0" : "", c->width);

    const uint64_t row = user_row(c, c->row);
    const uint64_t col = c->col + c->base;
    if (c->fields == 0)
        printf("%" PRIu32 "\n%" PRIu64 "\n%" PRIu64 "\n", c->k, row, col);
    else if (c->fields == 1)
        printf("--fields=size,x,y\n%" PRIu64 "\n%" PRIu64 "\n%" PRIu64 "\n", c->side, col, row);
    else
        printf("--fields=row,col,k\n%" PRIu64 "\n%" PRIu64 "\n%" PRIu32 "\n", row, col, c->k);
}

static bool is_placed(const Case *c, Square square) {
    return square.id > 0 && square.id <= c->steps && square.depth <= c->depth;
}

static uint64_t value_of(const Case *c, Square square) {
    const uint64_t values[] = {square.id - 1 + c->first, square.depth, square.shape, square.color};
    return values[c->show];
}

static int field_width(const Case *c, const Textbook *board) {
    if (c->format != GRID || c->width >= 0)
        return c->format == GRID ? c->width : 0;
    int width = (int)strlen(c->mark);
    for (uint64_t i = 0; i < c->side * c->side; i++) {
        const int digits = snprintf(NULL, 0, "%" PRIu64, value_of(c, board->squares[i]));
        if (board->squares[i].id > 0 && digits > width)
            width = digits;
    }
    return width;
}

static void print_cell(const Case *c, Square square, int width) {
    if (is_placed(c, square))
        printf(c->zeros ? "%0*" PRIu64 : "%*" PRIu64, width, value_of(c, square));
    else if (square.id > 0)
        printf("%*s", width, c->format == GRID ? "." : "");
    else if (c->zeros && strcmp(c->mark, "-1") == 0)
        printf("%0*d", width, -1);
    else
        printf("%*s", width, c->mark);
}

static void print_cells(const Case *c, const Textbook *board) {
    static const char *const usual[] = {" ", ",", "\t"};
    const int width = field_width(c, board);
    for (uint64_t row = c->top; row <= c->bottom; row++) {
        for (uint64_t col = c->left; col <= c->right; col++) {
            print_cell(c, board->squares[row * c->side + col], width);
            const char *separator = c->separator != NULL ? c->separator : usual[c->format];
            fputs(col == c->right ? "\n" : separator, stdout);
        }
    }
}

typedef struct {
    uint64_t rows[3], cols[3];
    uint32_t count;
    bool in_window;
} Cells;

static void print_tile(const Case *c, Square square, const Cells *cells, bool is_first) {
    if (c->format == JSON)
        printf("%s{\"id\":%" PRIu64 ",\"depth\":%" PRIu64 ",\"shape\":%" PRIu64
               ",\"color\":%" PRIu64 ",\"cells\":[",
               is_first ? "" : ",", square.id - 1 + c->first, square.depth, square.shape,
               square.color);
    for (size_t i = 0; i < 3; i++) {
        const uint64_t row = cells->rows[i];
        const uint64_t col = cells->cols[i];
        const bool is_elbow =
            (row == cells->rows[(i + 1) % 3] || row == cells->rows[(i + 2) % 3]) &&
            (col == cells->cols[(i + 1) % 3] || col == cells->cols[(i + 2) % 3]);
        if (c->format == JSON)
            printf("[%" PRIu64 ",%" PRIu64 "]%s", user_row(c, row), col + c->base,
                   i < 2 ? "," : "]}");
        else if (is_elbow)
            printf("%" PRIu64 " %" PRIu64 " %" PRIu64 "\n", user_row(c, row), col + c->base,
                   square.shape);
    }
}

static void print_tiles(const Case *c, const Textbook *board) {
    Cells *tiles = calloc(board->placed + 1, sizeof *tiles);
    if (tiles == NULL)
        abort();
    for (uint64_t row = 0; row < c->side; row++) {
        for (uint64_t col = 0; col < c->side; col++) {
            Cells *cells = &tiles[board->squares[row * c->side + col].id];
            cells->rows[cells->count] = row;
            cells->cols[cells->count++] = col;
            cells->in_window |=
                c->top <= row && row <= c->bottom && c->left <= col && col <= c->right;
        }
    }
    if (c->format == JSON)
        printf("{\"rows\":%" PRIu64 ",\"cols\":%" PRIu64 ",\"hole\":[%" PRIu64 ",%" PRIu64
               "],\"tiles\":[",
               c->side, c->side, user_row(c, c->row), c->col + c->base);
    for (uint64_t id = 1, printed = 0; id <= board->placed; id++) {
        const Square square = board->squares[tiles[id].rows[0] * c->side + tiles[id].cols[0]];
        if (tiles[id].in_window && is_placed(c, square))
            print_tile(c, square, &tiles[id], printed++ == 0);
    }
    if (c->format == JSON)
        puts("]}");
    free(tiles);
}

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    Case c = make_case(strtoull(argv[1], NULL, 10) * UINT64_C(0x9e3779b97f4a7c15));
    c.zeros = c.zeros && c.format == GRID;
    if (strcmp(argv[2], "arguments") == 0) {
        print_arguments(&c);
        return 0;
    }
    const Textbook board = textbook_solve(c.k, c.row, c.col, c.order);
    if (c.format <= TSV)
        print_cells(&c, &board);
    else
        print_tiles(&c, &board);
    free(board.squares);
    return 0;
}
