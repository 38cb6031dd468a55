// Checks a list of tiles by laying each on the board.
#include <inttypes.h>
#include <stdlib.h>

#include "check/check.h"
#include "check/source.h"
#include "util/memory.h"
#include "util/number.h"

enum { BY_ELBOW = 3, BY_CELLS = 2 * TILE_CELLS }; // numbers on a line

typedef struct {
    const Rules *rules;
    Report *report;
    Tokens tokens;
    Layout layout;
    uint32_t *covered_on; // the line that covers each cell, or 0
    bool *flawed;         // for each cell
    uint32_t line;
    uint64_t listed;
    uint32_t count_line; // 0 if there is no count
    uint64_t count;
} List;

typedef struct {
    uint64_t numbers[BY_CELLS]; // a negative one has wrapped round
    size_t number_count, other_count;
    Slice first_other;
    bool has_prompt;
} Entry;

static Entry parse_entry(const Separators *separators, Slice line) {
    Entry entry = {0};
    for (Splitter splitter = splitter_start(separators, line); splitter_next(&splitter);) {
        uint64_t magnitude = 0;
        const NumberStatus status = number_parse(splitter.word, &magnitude);
        if (status == NUMBER_INVALID || status == NUMBER_FRACTION) {
            entry.has_prompt = entry.has_prompt || slice_ends_with(splitter.word, ":") ||
                               slice_ends_with(splitter.word, "：");
            if (entry.other_count++ == 0)
                entry.first_other = splitter.word;
        } else if (entry.number_count++ < BY_CELLS) {
            magnitude = min_u64(magnitude, INT64_MAX);
            entry.numbers[entry.number_count - 1] =
                status == NUMBER_NEGATIVE ? -magnitude : magnitude;
        }
    }
    return entry;
}

static Cell cell_at(const List *list, const uint64_t *numbers) {
    return cell_from_user(list->rules->coordinates, list->layout.rows,
                          (Cell){numbers[0], numbers[1]});
}

static bool is_on_board(const List *list, Cell cell) {
    return cell.row < list->layout.rows && cell.col < list->layout.cols;
}

static CellName name_of(const List *list, Cell cell) {
    return cell_name(list->rules->coordinates, list->layout.rows, cell);
}

static void report_off_board(const List *list, Cell cell) {
    const uint64_t base = list->rules->coordinates.base;
    const Cell numbers = cell_to_user(list->rules->coordinates, list->layout.rows, cell);
    REPORT(list->report, list->line,
           "row %" PRId64 ", column %" PRId64 ": the tile is off the board, whose rows and "
           "columns are %" PRIu64 " to %" PRIu64,
           (int64_t)numbers.row, (int64_t)numbers.col, base, base + list->layout.rows - 1);
}

static void cover(List *list, Cell cell, Token label) {
    const uint32_t index = layout_index(&list->layout, cell);
    if (same_cell(cell, list->rules->board->hole)) {
        REPORT(list->report, list->line, "%s: the tile covers the hole", name_of(list, cell).text);
    } else if (list->covered_on[index] != 0) {
        REPORT(list->report, list->line, "%s: the cell is covered twice, first on line %" PRIu32,
               name_of(list, cell).text, list->covered_on[index]);
        list->flawed[index] = true;
    } else {
        list->covered_on[index] = list->line;
        list->layout.labels[index] = label;
    }
}

static void lay_tile(List *list, const Cell cells[TILE_CELLS]) {
    const Token label = token_of_number(&list->tokens, list->rules->first + list->listed);
    for (size_t i = 0; i < TILE_CELLS; i++) {
        if (!is_on_board(list, cells[i])) {
            report_off_board(list, cells[i]);
            return; // once is enough to say so
        }
        cover(list, cells[i], label);
    }
}

static void lay_by_elbow(List *list, const Entry *entry) {
    const Cell elbow = cell_at(list, entry->numbers);
    const uint64_t shape = entry->numbers[2];
    if (shape < 1 || shape > CORNERS) {
        REPORT(list->report, list->line,
               "row %" PRId64 ", column %" PRId64 ": bad shape code %" PRId64 "; it is the corner "
               "that the tile lacks: 1 top left, 2 top right, 3 bottom left, 4 bottom right",
               (int64_t)entry->numbers[0], (int64_t)entry->numbers[1], (int64_t)shape);
        return;
    }
    const Corner lacks = (Corner)(shape - 1);
    Cell cells[TILE_CELLS];
    tile_cells(&(Tile){.box = toward(elbow, opposite(lacks), UINT64_MAX), .lacks = lacks}, cells);
    lay_tile(list, cells);
}

static uint64_t distance(uint64_t a, uint64_t b) {
    return min_u64(min_u64(a - b, b - a), UINT32_MAX);
}

static void lay_by_cells(List *list, const Entry *entry) {
    Cell cells[TILE_CELLS];
    for (size_t i = 0; i < TILE_CELLS; i++)
        cells[i] = cell_at(list, entry->numbers + 2 * i);
    // Three cells are connected if two of their three pairs share an edge.
    uint32_t edges = 0;
    bool repeats = false;
    for (size_t i = 0; i < TILE_CELLS; i++) {
        const Cell next = cells[(i + 1) % TILE_CELLS];
        edges += distance(cells[i].row, next.row) + distance(cells[i].col, next.col) == 1;
        repeats = repeats || same_cell(cells[i], next);
    }
    const bool straight = (cells[0].row == cells[1].row && cells[1].row == cells[2].row) ||
                          (cells[0].col == cells[1].col && cells[1].col == cells[2].col);
    if (edges != 2 || repeats || straight)
        REPORT(list->report, list->line, "row %" PRId64 ", column %" PRId64 ": the three cells %s",
               (int64_t)entry->numbers[0], (int64_t)entry->numbers[1],
               edges == 2 && !repeats ? "are a straight tromino; a tile is an L"
                                      : "do not form an L");
    lay_tile(list, cells);
}

static void take_entry(List *list, const Entry *entry) {
    const bool is_prose =
        entry->number_count <= entry->other_count && entry->number_count < BY_ELBOW;
    if (is_prose || (entry->has_prompt && entry->number_count < BY_ELBOW))
        return;
    if (list->layout.first_line == 0)
        list->layout.first_line = list->line;
    list->layout.last_line = list->line;
    if (entry->number_count == 1 && list->listed == 0 && list->count_line == 0) {
        list->count = entry->numbers[0];
        list->count_line = list->line;
        return;
    }
    // A prompt may share its line with the first tile.
    if (entry->other_count > 0 && !(entry->has_prompt && list->listed == 0))
        REPORT(list->report, list->line, "'%s' is not a whole number",
               excerpt(entry->first_other).text);
    else if (entry->number_count == BY_ELBOW)
        lay_by_elbow(list, entry);
    else if (entry->number_count == BY_CELLS)
        lay_by_cells(list, entry);
    else
        REPORT(list->report, list->line,
               "the line has %zu number%s; a tile is ROW COL SHAPE, or the ROW COL of three cells",
               entry->number_count, plural(entry->number_count));
    list->listed++;
}

static void finish(List *list) {
    Layout *layout = &list->layout;
    if (layout->first_line == 0)
        layout->first_line = layout->last_line = 1;
    if (list->count_line != 0 && list->count != list->listed)
        REPORT(list->report, list->count_line,
               "the count says %" PRId64 " tiles, but the list has %" PRIu64, (int64_t)list->count,
               list->listed);

    layout_find_pieces(layout);
    layout->hole = layout->piece_of[layout_index(layout, list->rules->board->hole)];
    for (uint32_t cell = 0; cell < layout->rows * layout->cols; cell++) {
        Piece *piece = &layout->pieces[layout->piece_of[cell]];
        if (layout->labels[cell] == TOKEN_EMPTY)
            REPORT(list->report, layout->last_line, "%s: the cell is never covered",
                   name_of(list, layout_cell(layout, cell)).text);
        if (list->flawed[cell] || (!piece_is_tile(piece) && piece->label != TOKEN_LISTED_HOLE))
            piece->faulty = true;
    }
}

static bool read_list(List *list, int fd, Error *error) {
    Source source;
    source_open(&source, fd, list->rules);
    for (Slice text;
         list->listed <= CHECKED_CELLS_MAX / TILE_CELLS && source_next(&source, &text, error);) {
        list->line = (uint32_t)source.reader.number;
        const Entry entry = parse_entry(&source.separators, text);
        take_entry(list, &entry);
    }
    source_release(&source);
    return list->listed <= CHECKED_CELLS_MAX / TILE_CELLS ? !source.failed
                                                          : refuse_too_many_cells(error);
}

bool check_tile_list(int fd, const Rules *rules, Report *report, LayoutVisitor visit, void *context,
                     Error *error) {
    if (rules->board->rows > side_of(CHECKED_K_MAX))
        return refuse_too_many_cells(error);
    const uint32_t side = (uint32_t)rules->board->rows;
    List list = {.rules = rules,
                 .report = report,
                 .covered_on = allocate((size_t)side * side, sizeof *list.covered_on),
                 .flawed = allocate((size_t)side * side, sizeof *list.flawed)};
    tokens_init(&list.tokens);
    list.layout = layout_new(&list.tokens, side, side);
    list.layout.labels[layout_index(&list.layout, rules->board->hole)] = TOKEN_LISTED_HOLE;

    bool ok = read_list(&list, fd, error);
    if (ok) {
        finish(&list);
        ok = visit(context, &list.layout, error);
    }
    layout_release(&list.layout);
    tokens_release(&list.tokens);
    free(list.covered_on);
    free(list.flawed);
    return ok;
}
