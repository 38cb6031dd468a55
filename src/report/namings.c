// Guesses which four labels of a file may be the names of the shapes, and in which order.
#include "read/rows.h"
#include "report/report.h"

bool has_label(const ShapeLabels *labels, const char *text) {
    for (size_t i = 0; i < labels->count; i++)
        if (strcmp(labels->items[i].text, text) == 0)
            return true;
    return false;
}

// The place of the token among the labels, or their count.
static size_t place_of(const ShapeLabels *labels, Token token) {
    size_t place = 0;
    while (place < labels->count && labels->tokens[place] != token)
        place++;
    return place;
}

static void add_label(ShapeLabels *labels, const Tokens *tokens, Token token) {
    if (labels->count <= CORNERS && place_of(labels, token) == labels->count) {
        labels->tokens[labels->count] = token;
        labels->items[labels->count++] = token_label(tokens, token);
    }
}

// It has no rows if the file has none.
static Grid largest_grid(const Verdict *verdict) {
    Grid largest = {0};
    for (size_t i = 0; i < verdict->findings.count; i++)
        if (grid_cells(&verdict->findings.items[i].grid) >= grid_cells(&largest))
            largest = verdict->findings.items[i].grid;
    return largest;
}

// In a grid, a tile's label stands twice in a row. In a list, it is the last of three words.
static ShapeLabels labels_in_file(Verdict *verdict, bool is_list) {
    Sheet *sheet = &verdict->sheet;
    ShapeLabels labels = {0};
    const Grid largest = is_list ? (Grid){0} : largest_grid(verdict);
    const Token *cells = grid_labels(sheet, &largest);
    for (uint32_t cell = 1; cell < grid_cells(&largest); cell++)
        if (cell % largest.cols > 0 && cells[cell] == cells[cell - 1])
            add_label(&labels, &sheet->tokens, cells[cell]);
    // Words that make no tile by themselves are in no grid yet.
    for (uint32_t line = 0; largest.rows < 2 && line < sheet->line_count; line++) {
        const size_t start = sheet->cells.count;
        add_fields(sheet, sheet_line(sheet, line));
        const size_t count = sheet->cells.count - start;
        cells = sheet->cells.items + start;
        const bool is_row_col_shape = count == 3 && cells[0] < TOKEN_INTERNED;
        if (is_list && is_row_col_shape)
            add_label(&labels, &sheet->tokens, cells[2]);
        for (size_t i = 1; !is_list && i < count; i++)
            if (cells[i] == cells[i - 1])
                add_label(&labels, &sheet->tokens, cells[i]);
        sheet->cells.count = start;
    }
    return labels;
}

size_t count_namings(const ShapeLabels *labels) {
    size_t orders = 1;
    for (size_t count = 2; count <= labels->count; count++)
        orders *= count;
    return orders;
}

// By the Lehmer code of `n`.
ShapeLabels nth_naming(ShapeLabels labels, size_t n) {
    ShapeLabels naming = {0};
    for (size_t left = labels.count, orders = count_namings(&labels); left > 0; left--) {
        orders /= left;
        const size_t pick = n / orders % left;
        naming.tokens[naming.count] = labels.tokens[pick];
        naming.items[naming.count++] = labels.items[pick];
        memmove(labels.items + pick, labels.items + pick + 1, (left - 1 - pick) * sizeof(Label));
        memmove(labels.tokens + pick, labels.tokens + pick + 1, (left - 1 - pick) * sizeof(Token));
    }
    return naming;
}

ShapeLabels given_naming(Sheet *sheet) {
    ShapeLabels naming = {.count = CORNERS};
    const Interner *names = sheet->conventions->names;
    for (uint32_t i = 0; i < CORNERS; i++)
        naming.tokens[i] = i + 1;
    for (uint32_t i = 0; names != NULL && i < min_u64(names->count, CORNERS); i++)
        naming.tokens[i] = token_of(&sheet->tokens, interned(names, i));
    return naming;
}

enum { SAMPLE_ROWS = 6, SAMPLE_TILES = 32, SAMPLE_LINES_MAX = 256, SAMPLE_LINE_BYTES = 80 };

// Lays a tile on each free cell of the top rows, as --show shape does.
static bool fits_top_rows(const Sheet *sheet, const Grid *grid, const ShapeLabels *naming) {
    const Token *labels = grid_labels(sheet, grid);
    const Window rows = {0, 0, min_u64(SAMPLE_ROWS + 1, grid->rows), grid->cols};
    bool *is_covered = allocate((size_t)(rows.rows * rows.cols), sizeof *is_covered);
    bool fits = true;
    for (uint32_t first = 0; fits && first < (rows.rows - 1) * grid->cols; first++) {
        const size_t lacks = place_of(naming, labels[first]);
        if (is_covered[first] || lacks == naming->count)
            continue;
        Cell cells[TILE_CELLS];
        const Cell box = box_with(grid_cell(grid, first), first_corner((Corner)lacks));
        tile_cells(&(Tile){.box = box, .lacks = (Corner)lacks}, cells);
        for (size_t i = 0; fits && i < TILE_CELLS; i++) {
            const uint64_t at = cells[i].row * grid->cols + cells[i].col;
            fits = window_holds(rows, cells[i]) && labels[at] == labels[first] && !is_covered[at];
            if (fits)
                is_covered[at] = true;
        }
    }
    free(is_covered);
    return fits;
}

// Whether the first tiles of a list lie clear of each other. One may be an echo of the input.
static bool fits_first_lines(Sheet *sheet, const ShapeLabels *naming, bool from_bottom) {
    Cell cells[SAMPLE_TILES * TILE_CELLS];
    size_t count = 0;
    size_t overlaps = 0;
    const uint64_t lines = min_u64(sheet->line_count, SAMPLE_LINES_MAX);
    // The next board's tiles would lie on these.
    const uint64_t tiles = min_u64(board_tiles(sheet->question->boards), SAMPLE_TILES);
    for (uint32_t line = 0; line < lines && count < tiles * TILE_CELLS; line++) {
        const size_t start = sheet->cells.count;
        if (sheet_line(sheet, line).length < SAMPLE_LINE_BYTES)
            add_fields(sheet, sheet_line(sheet, line));
        const Token *words = sheet->cells.items + start;
        const size_t shape = sheet->cells.count == start + 3 ? place_of(naming, words[2]) : CORNERS;
        sheet->cells.count = start;
        if (shape >= naming->count)
            continue;
        // Where rows count upward, each tile is turned over.
        const Corner lacks = corner_at(corner_is_bottom((Corner)shape) != from_bottom,
                                       corner_is_right((Corner)shape));
        const Cell box = box_with((Cell){words[0], words[1]}, opposite(lacks));
        tile_cells(&(Tile){.box = box, .lacks = lacks}, cells + count);
        for (const size_t end = count + TILE_CELLS; count < end; count++)
            for (size_t earlier = 0; earlier < count; earlier++)
                overlaps += same_cell(cells[earlier], cells[count]) ? 1 : 0;
    }
    return (count > 0 || tiles == 0) && overlaps <= TILE_CELLS;
}

bool naming_may_fit(Verdict *verdict, const Question *question, const ShapeLabels *naming) {
    Sheet *sheet = &verdict->sheet;
    if (question->format == &format_tiles)
        return fits_first_lines(sheet, naming, question->conventions.coordinates.from_bottom);
    const Grid grid = largest_grid(verdict);
    return grid.rows == 0 || fits_top_rows(sheet, &grid, naming);
}

bool find_shape_labels(Verdict *verdict, bool is_list, ShapeLabels *labels) {
    *labels = labels_in_file(verdict, is_list);
    // Shapes may well count from 0, but no program names one by another filler.
    const bool has_filler = has_label(labels, "-1") || has_label(labels, "_");
    // One label shows no convention, since some name fits any lone tile.
    return labels->count > 1 && labels->count <= CORNERS && !has_filler;
}
