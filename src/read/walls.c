// Drawings of the walls between tiles. The rooms are numbered in reading order.
#include "read/rows.h"

typedef struct {
    char *marks; // a byte for each column of each line
    size_t lines, columns;
    size_t down, across; // from one wall to the next
    uint32_t rows, cols;
    bool is_exact; // it is in the ascii format, where a cell may show any text
} Drawing;

enum { HOLE = '#', UNCOVERED = '.' };

bool may_be_wall(const Rows *rows, Slice text) {
    (void)rows;
    return strstr(text.start, "+-") != NULL;
}

// The wall that ends the line, in at most that many columns, since a prompt may end in "-" too.
static Slice top_wall(Slice text, size_t columns) {
    text = slice_trim(text);
    size_t start = text.length;
    while (start > 0 && text.length - start < columns &&
           (text.start[start - 1] == '+' || text.start[start - 1] == '-'))
        start--;
    text = slice_from(text, start);
    return slice_starts_with(text, "+-") && slice_ends_with(text, "-+")
               ? text
               : slice_from(text, text.length);
}

static bool has_side_walls(Slice text) {
    return text.length > 2 && strchr("+|", text.start[0]) != NULL &&
           strchr("+|", text.start[text.length - 1]) != NULL;
}

bool starts_with_shading(Slice text) {
    return slice_starts_with(text, "█") || slice_starts_with(text, "·") ||
           slice_starts_with(text, "░");
}

static void copy_marks(Slice text, char *marks, size_t columns) {
    memset(marks, ' ', columns);
    for (size_t column = 0; text.length > 0 && column < columns;) {
        const Character next = text_first_character(text);
        if (slice_starts_with(text, "█"))
            marks[column] = HOLE;
        else if (starts_with_shading(text) || text.start[0] == '?')
            marks[column] = UNCOVERED;
        else
            marks[column] = text.start[0];
        column += next.columns >= 0 ? (size_t)next.columns : 1;
        text = slice_from(text, next.bytes);
    }
}

static size_t gcd(size_t a, size_t b) {
    return b == 0 ? a : gcd(b, a % b);
}

// Walls lie on a lattice, which the corner inside any L pins down.
static bool find_lattice(Drawing *drawing) {
    if (drawing->columns < 2)
        return false;
    drawing->down = drawing->lines - 1;
    drawing->across = drawing->columns - 1;
    for (size_t line = 0; line < drawing->lines; line += drawing->is_exact ? 2 : 1) {
        const char *marks = drawing->marks + line * drawing->columns;
        for (size_t column = 0; column < drawing->columns; column++) {
            if ((marks[column] == '+' || marks[column] == '|') && column % drawing->across != 0)
                drawing->across = gcd(drawing->across, column);
            if (marks[column] == '+' && line % drawing->down != 0)
                drawing->down = gcd(drawing->down, line);
        }
    }
    drawing->rows = (uint32_t)((drawing->lines - 1) / drawing->down);
    drawing->cols = (uint32_t)((drawing->columns - 1) / drawing->across);
    return drawing->down > 1 && drawing->across > 1 &&
           (uint64_t)drawing->rows * drawing->cols <= ROW_CELLS_MAX;
}

// The joint at the top left of a cell.
static const char *joint_of(const Drawing *drawing, uint32_t cell) {
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a drawing with a cell has a column
    const uint32_t row = cell / drawing->cols;
    return drawing->marks + row * drawing->down * drawing->columns +
           (cell - row * drawing->cols) * drawing->across;
}

static bool is_open_above(const Drawing *drawing, uint32_t cell) {
    return joint_of(drawing, cell)[1] != '-';
}

static bool is_open_left(const Drawing *drawing, uint32_t cell) {
    return joint_of(drawing, cell)[drawing->columns] != '|';
}

static char content_of(const Drawing *drawing, uint32_t cell) {
    const char *joint = joint_of(drawing, cell);
    const char *middle = joint + drawing->down / 2 * drawing->columns;
    // A room's first cell opens to the right or downward. No hole does, as it is filled.
    if (drawing->is_exact) {
        const bool opens_right = middle[drawing->across] == ' ';
        const bool opens_down = middle[drawing->columns + 1] == ' ';
        return opens_right || opens_down ? ' ' : HOLE;
    }
    return middle[(drawing->across + 1) / 2];
}

// A breadth-first flood fill: gives `room` to every cell joined to `start`, and counts them.
static uint32_t flood(const Drawing *drawing, uint32_t start, Token room, Token *cells,
                      uint32_t *queue) {
    const uint32_t cols = drawing->cols;
    uint32_t size = 0;
    cells[queue[size++] = start] = room;
    for (uint32_t done = 0; done < size; done++) {
        const uint32_t at = queue[done];
        const uint32_t next[] = {
            at >= cols && is_open_above(drawing, at) ? at - cols : at,
            at % cols > 0 && is_open_left(drawing, at) ? at - 1 : at,
            (at + 1) % cols > 0 && is_open_left(drawing, at + 1) ? at + 1 : at,
            at + cols < drawing->rows * cols && is_open_above(drawing, at + cols) ? at + cols : at};
        for (size_t i = 0; i < COUNT_OF(next); i++)
            if (cells[next[i]] == TOKEN_EMPTY)
                cells[queue[size++] = next[i]] = room;
    }
    return size;
}

// Returns whether any room has more than one cell. In a ruled table, none has.
static bool number_rooms(Sheet *sheet, const Drawing *drawing, Token *cells) {
    const uint32_t count = drawing->rows * drawing->cols;
    const bool has_filled_hole =
        memchr(drawing->marks, HOLE, drawing->lines * drawing->columns) != NULL;
    uint32_t *queue = allocate(count, sizeof *queue);
    uint64_t number = sheet->conventions->first;
    bool has_rooms = false;
    for (uint32_t cell = 0; cell < count; cell++) {
        if (cells[cell] != TOKEN_EMPTY)
            continue;
        const uint32_t size =
            flood(drawing, cell, token_of_number(&sheet->tokens, number), cells, queue);
        const char content = content_of(drawing, cell);
        const bool is_hole =
            content == HOLE || (size == 1 && !has_filled_hole && content != UNCOVERED);
        const Token mark = is_hole ? TOKEN_UNMARKED_HOLE : TOKEN_DOT;
        for (uint32_t i = 0; (is_hole || content == UNCOVERED) && i < size; i++)
            cells[queue[i]] = mark;
        if (!is_hole && content != UNCOVERED)
            number++;
        has_rooms = has_rooms || size > 1;
    }
    free(queue);
    return has_rooms || drawing->is_exact;
}

// A gap in the bottom wall leaves its cell uncovered.
static void add_rooms(Rows *rows, const Drawing *drawing, uint32_t first_line) {
    Sheet *sheet = rows->sheet;
    const size_t start = sheet->cells.count;
    const uint32_t count = drawing->rows * drawing->cols;
    for (uint32_t cell = 0; cell < count; cell++)
        sheet_add(sheet, TOKEN_EMPTY);
    Token *cells = sheet->cells.items + start;
    if (!number_rooms(sheet, drawing, cells)) {
        sheet->cells.count = start;
        return;
    }
    for (uint32_t col = 0; col < drawing->cols; col++)
        if (is_open_above(drawing, count + col))
            cells[count - drawing->cols + col] = TOKEN_DOT;
    for (uint32_t row = 0; row < drawing->rows; row++) {
        const uint32_t line = first_line + row * (uint32_t)drawing->down;
        rows_add(rows, line, line + (uint32_t)drawing->down, start + (size_t)row * drawing->cols);
        rows->items[rows->count - 1].count = drawing->cols;
        rows->items[rows->count - 1].is_first = row == 0;
    }
}

uint32_t read_walls(Rows *rows, uint32_t line, Slice text) {
    const Sheet *sheet = rows->sheet;
    // A line that is all wall has no prompt, however long the next is.
    Slice top = top_wall(text, SIZE_MAX);
    if (top.length < slice_trim(text).length && sheet_is_open(sheet, line + 1)) {
        const Slice lined_up =
            top_wall(text, text_columns(slice_trim(sheet_line(sheet, line + 1))));
        top = lined_up.length > 0 ? lined_up : top;
    }
    Drawing drawing = {.lines = 1, .columns = top.length, .is_exact = sheet->is_exact};
    // A second top wall, right under the bottom one, starts the next drawing.
    for (bool after_wall = false;
         top.length > 0 && sheet_is_open(sheet, line + (uint32_t)drawing.lines); drawing.lines++) {
        const Slice next = slice_trim(sheet_line(sheet, line + (uint32_t)drawing.lines));
        const bool is_wall = top_wall(next, SIZE_MAX).length == next.length;
        if (!has_side_walls(next) || (is_wall && after_wall) || 2 * next.length < top.length)
            break;
        after_wall = is_wall;
    }
    const size_t first = rows->count;
    if (drawing.lines > 2) {
        drawing.marks = allocate(drawing.lines, drawing.columns);
        for (uint32_t i = 0; i < drawing.lines; i++)
            copy_marks(i == 0 ? top : slice_trim(sheet_line(sheet, line + i)),
                       drawing.marks + i * drawing.columns, drawing.columns);
        if (find_lattice(&drawing))
            add_rooms(rows, &drawing, line);
        free(drawing.marks);
    }
    if (rows->count == first)
        rows_add(rows, line, line + (uint32_t)drawing.lines, sheet->cells.count);
    return (uint32_t)drawing.lines;
}
