// What can be asked of any tiling, and the tiling that has no tiles.
#include "tiling/tiling.h"

void visit_equal_cells(uint64_t value, uint64_t count, StretchVisitor visit, void *context) {
    static const uint16_t zeros[STRETCH_CELLS_MAX] = {0};
    for (uint64_t done = 0; done < count; done += STRETCH_CELLS_MAX)
        visit(context,
              &(Stretch){value, zeros, (size_t)min_u64(count - done, STRETCH_CELLS_MAX), 0, 0});
}

static inline void expand(const Stretch *stretch, size_t count, uint64_t *restrict values) {
    for (size_t i = 0; i < count; i++)
        values[i] = stretch->base + stretch->offsets[i];
}

static void append_values(void *context, const Stretch *stretch) {
    uint64_t **end = context;
    if (stretch->count == STRETCH_CELLS_MAX) // the usual case, which a constant lets vectorize
        expand(stretch, STRETCH_CELLS_MAX, *end);
    else
        expand(stretch, stretch->count, *end);
    *end += stretch->count;
}

void tiling_read_span(const Tiling *tiling, Attribute attribute, Cell start, size_t count,
                      uint64_t *values) {
    tiling->span(tiling, attribute, start, count, append_values, &values);
}

uint64_t tiling_most_tiles(const Tiling *tiling, Window window) {
    const uint64_t most = min_u64(min_u64(tiling->tile_count, tiling->stage.steps),
                                  tiles_in(window.rows + 2, window.cols + 2));
    return tiling->effort != NULL ? min_u64(most, tiling->effort(tiling, window)) : most;
}

bool tiling_is_partial(const Tiling *tiling) {
    // Tiles that no recursion has placed count as one level.
    const uint64_t levels = max_u64(tiling->depths, tiling->tile_count > 0 ? 1 : 0);
    return tiling->is_bare || tiling->stage.steps < tiling->tile_count ||
           tiling->stage.depth < levels;
}

static bool count_down(void *context, const Tile *tile) {
    (void)tile;
    uint64_t *left = context;
    return --*left > 0;
}

uint64_t tiling_count_tiles(const Tiling *tiling, Window window, uint64_t limit) {
    uint64_t left = limit;
    if (left > 0)
        tiling->walk(tiling, window, count_down, &left);
    return limit - left;
}

void label_set_number(Label *label, uint64_t number) {
    label->length = (size_t)(number_put(label->text, number) - label->text);
    label->text[label->length] = '\0';
}

void label_set_word(Label *label, Slice word) {
    label->length = word.length;
    *slice_put(label->text, word) = '\0';
}

static void set_name(const Tiling *tiling, uint64_t position, Label *label) {
    if (position < tiling->names->count)
        label_set_word(label, interned(tiling->names, (uint32_t)position));
}

// A tiling that was read keeps a label that is a name already, or that no name is for.
static void set_own_label(const Tiling *tiling, uint64_t index, Label *label) {
    uint64_t number = 0;
    tiling->label(tiling->labels, index, label);
    if (tiling_has_names(tiling, ATTRIBUTE_ID) &&
        !interner_find(tiling->names, label_slice(label), &(uint32_t){0}) &&
        number_parse(label_slice(label), &number) == NUMBER_OK && number >= tiling->first)
        set_name(tiling, number - tiling->first, label);
}

void tiling_text(const Tiling *tiling, Attribute attribute, uint64_t value, Label *label) {
    uint64_t number = 0;
    if (tiling_number(tiling, attribute, value, &number)) {
        label_set_number(label, number);
    } else if (value < VALUE_SPECIAL && attribute == ATTRIBUTE_ID && tiling->label != NULL) {
        set_own_label(tiling, value, label);
    } else if (value < VALUE_SPECIAL) {
        label_set_number(label, value); // in case there is no name for it
        set_name(tiling, value - lowest_value(attribute), label);
    } else {
        const char *text =
            value == VALUE_HOLE || value == VALUE_OUTSIDE ? tiling_hole_mark(tiling) : "";
        if (value == VALUE_FAULTY)
            text = "?";
        label->length = text_escape(label->text, sizeof label->text, slice_of(text));
    }
}

uint64_t tiling_values(const Tiling *tiling, Attribute attribute) {
    const uint64_t counts[ATTRIBUTES] = {tiling->tile_count, tiling->depths, CORNERS,
                                         tiling->colors};
    return tiling->tile_count > 0 ? counts[attribute] : 0;
}

static uint64_t lowest_number(const Tiling *tiling, Attribute attribute) {
    return attribute == ATTRIBUTE_ID ? tiling->first : 1;
}

size_t tiling_widest(const Tiling *tiling, Attribute attribute) {
    const bool has_labels = attribute == ATTRIBUTE_ID && tiling->label != NULL;
    const uint64_t values = has_labels ? tiling->label_count : tiling_values(tiling, attribute);
    if (!tiling_has_names(tiling, attribute)) {
        if (has_labels)
            return tiling->label_columns;
        return values == 0 ? 1 : number_digits(lowest_number(tiling, attribute) + (values - 1));
    }
    size_t widest = 1;
    for (uint64_t i = 0; i < values; i++) {
        Label label;
        tiling_text(tiling, attribute, lowest_value(attribute) + i, &label);
        widest = (size_t)max_u64(widest, text_columns(label_slice(&label)));
    }
    return widest;
}

bool tiling_shows(const Tiling *tiling, Attribute attribute, const char *text) {
    uint64_t number = 0;
    const bool is_number = number_parse(slice_of(text), &number) == NUMBER_OK;
    if (tiling_has_names(tiling, attribute))
        return interner_find(tiling->names, slice_of(text), &(uint32_t){0});
    if (attribute != ATTRIBUTE_ID || tiling->label == NULL)
        return is_number && is_within(number, lowest_number(tiling, attribute),
                                      tiling_values(tiling, attribute));
    Label digits;
    label_set_number(&digits, number);
    for (uint64_t index = 0; index < tiling->label_count; index++) {
        Label label;
        tiling->label(tiling->labels, index, &label);
        if (strcmp(label.text, is_number ? digits.text : text) == 0)
            return true;
    }
    return false;
}

Phrase summarize(const Board *board, uint64_t tile_count, Coordinates coordinates) {
    const Window square = board->cut_away;
    Phrase lacks = {"no hole"};
    if (board->has_hole)
        lacks = phrase("hole at %s", cell_name(coordinates, board->rows, board->hole).text);
    else if (square.rows > 0)
        lacks = phrase("%" PRIu64 "x%" PRIu64 " cut away at %s", square.rows, square.cols,
                       cell_name(coordinates, board->rows, (Cell){square.top, square.left}).text);
    else if (board->region != NULL && board->region->holes > 0)
        lacks = phrase("%" PRIu64 " holes", board->region->holes);
    return phrase("%" PRIu64 "x%" PRIu64 " %s, %s, %" PRIu64 " tile%s", board->rows, board->cols,
                  board->region != NULL ? "region" : "board", lacks.text, tile_count,
                  plural(tile_count));
}

Phrase view_summary(const View *view) {
    return summarize(&view->tiling->board, view->tiling->tile_count, view->coordinates);
}

// A board that has no tiling, as something to draw.

static bool is_cause(const Cause *cause, Cell cell) {
    if (!window_holds(cause->window, cell))
        return false;
    const Cell within = {cell.row - cause->window.top, cell.col - cause->window.left};
    if (cause->is_sparse && (within.row % 2 == 1 || within.col % 2 == 1))
        return false;
    return cause->cells == NULL || cause->cells[within.row * cause->window.cols + within.col];
}

// The cells of the cause are one piece, whose index is 0.
static void span(const Tiling *tiling, Attribute attribute, Cell start, size_t count,
                 StretchVisitor visit, void *context) {
    static const uint64_t by_ground[] = {VALUE_UNCOVERED, VALUE_HOLE, VALUE_OUTSIDE};
    for (Cell cell = start; cell.col < start.col + count; cell.col++) {
        uint64_t value = by_ground[board_ground(&tiling->board, cell)];
        if (value == VALUE_UNCOVERED && is_cause(tiling->source, cell))
            value = attribute == ATTRIBUTE_ID ? 0 : VALUE_FAULTY;
        visit_equal_cells(value, 1, visit, context);
    }
}

static bool walk(const Tiling *tiling, Window window, TileVisitor visit, void *context) {
    (void)tiling, (void)window, (void)visit, (void)context;
    return true;
}

static void no_label(const void *labels, uint64_t index, Label *label) {
    (void)labels, (void)index;
    *label = (Label){0};
}

static bool find_first_cell(const Board *board, Cause *cause) {
    const Window window = cause->window;
    Cell *cell = &cause->first;
    for (cell->row = window.top; cell->row < window_bottom(window); cell->row++)
        for (cell->col = window.left; cell->col < window_right(window); cell->col++)
            if (board_ground(board, *cell) == GROUND_OPEN && is_cause(cause, *cell))
                return true;
    return false;
}

Tiling bare_tiling(const Board *board, Cause *cause) {
    return (Tiling){.board = *board,
                    .is_bare = true,
                    .has_faults = cause->window.rows > 0,
                    .listed_faults = &cause->first,
                    .listed_fault_count = find_first_cell(board, cause) ? 1 : 0,
                    .stage = STAGE_FINISHED,
                    .span = span,
                    .walk = walk,
                    .source = cause,
                    .label = no_label};
}
