// Guesses which four labels of a file may be the names of the shapes.
#include "read/rows.h"
#include "report/report.h"

bool has_label(const ShapeLabels *labels, const char *text) {
    for (size_t i = 0; i < labels->count; i++)
        if (strcmp(labels->items[i].text, text) == 0)
            return true;
    return false;
}

static void add_label(ShapeLabels *labels, Label label) {
    if (labels->count <= CORNERS && !has_label(labels, label.text))
        labels->items[labels->count++] = label;
}

// In a grid, a tile's label stands twice in a row. In a list, it is the last of three words.
static ShapeLabels labels_in_file(Verdict *verdict, bool is_list) {
    Sheet *sheet = &verdict->sheet;
    ShapeLabels labels = {0};
    const Grid *largest = &(Grid){0};
    for (size_t i = 0; !is_list && i < verdict->findings.count; i++)
        if (grid_cells(&verdict->findings.items[i].grid) >= grid_cells(largest))
            largest = &verdict->findings.items[i].grid;
    const Token *cells = grid_labels(sheet, largest);
    for (uint32_t cell = 1; cell < grid_cells(largest); cell++)
        if (cell % largest->cols > 0 && cells[cell] == cells[cell - 1])
            add_label(&labels, token_label(&sheet->tokens, cells[cell]));
    // Words that make no tile by themselves are in no grid yet.
    for (uint32_t line = 0; largest->rows < 2 && line < sheet->line_count; line++) {
        const size_t start = sheet->cells.count;
        add_fields(sheet, sheet_line(sheet, line));
        const size_t count = sheet->cells.count - start;
        cells = sheet->cells.items + start;
        const bool is_row_col_shape = count == 3 && cells[0] < TOKEN_INTERNED;
        if (is_list && is_row_col_shape)
            add_label(&labels, token_label(&sheet->tokens, cells[2]));
        for (size_t i = 1; !is_list && i < count; i++)
            if (cells[i] == cells[i - 1])
                add_label(&labels, token_label(&sheet->tokens, cells[i]));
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
Message nth_naming(ShapeLabels labels, size_t n) {
    Message list = {""};
    for (size_t left = labels.count, orders = count_namings(&labels); left > 0; left--) {
        orders /= left;
        const size_t pick = n / orders % left;
        message_append(&list, "%s%s", left < labels.count ? "," : "", labels.items[pick].text);
        memmove(labels.items + pick, labels.items + pick + 1, (left - 1 - pick) * sizeof(Label));
    }
    return list;
}

bool find_shape_labels(Verdict *verdict, bool is_list, ShapeLabels *labels) {
    *labels = labels_in_file(verdict, is_list);
    // Shapes may well count from 0, but no program names one by another filler.
    const bool has_filler = has_label(labels, "-1") || has_label(labels, "_");
    // One label shows no convention, since some name fits any lone tile.
    return labels->count > 1 && labels->count <= CORNERS && !has_filler;
}
