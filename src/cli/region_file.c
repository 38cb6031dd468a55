// Reads files of regions.
#include "cli/boards.h"

enum { FILE_CELLS_MAX = 4 * STORED_CELLS_MAX, REGIONS_MAX = 1 << 20 };

static const char rule[] = "in a region, '.' is a cell to cover, '#' is a hole and a space is "
                           "outside; empty lines and lines of numbers separate regions";

// The region that is being read.
typedef struct {
    char *text; // its lines, each ended by a NUL
    size_t length, capacity;
    uint64_t rows, cols, open_cells, first_line;
} Draft;

// "3", "8 10", "8,10" or nothing.
static bool is_separator(Slice line) {
    return strspn(line.start, "0123456789 \t,;") == line.length;
}

static void finish(RegionFile *file, Draft *draft) {
    if (draft->rows == 0)
        return;
    Region *region = allocate(1, sizeof *region);
    Board board = {.rows = draft->rows, .cols = draft->cols, .region = region};
    region->grounds =
        memset(allocate(draft->rows, draft->cols), GROUND_OUTSIDE, draft->rows * draft->cols);
    region->open_cells = draft->open_cells;
    const char *mark = draft->text;
    for (Cell cell = {0, 0}; cell.row < board.rows; cell.row++, mark++) {
        for (cell.col = 0; *mark != '\0'; cell.col++, mark++) {
            if (*mark != ' ')
                region->grounds[cell.row * board.cols + cell.col] =
                    *mark == '.' ? GROUND_OPEN : GROUND_HOLE;
            if (*mark == '#' && region->holes++ == 0)
                board.hole = cell;
        }
    }
    board.has_hole = region->holes == 1;
    APPEND(file, (RegionEntry){board, region, draft->first_line});
    *draft = (Draft){.text = draft->text, .capacity = draft->capacity};
}

static bool add_line(Draft *draft, Slice line, bool forced, Error *error) {
    while (is_space(line.start[line.length - 1]))
        line.length--;
    const size_t valid = strspn(line.start, ".# ");
    if (valid < line.length) {
        const Slice rest = slice_from(line, valid);
        return FAIL(error, "'%s' in column %zu has no meaning here: %s",
                    excerpt((Slice){rest.start, text_first_character(rest).bytes}).text, valid + 1,
                    rule);
    }
    for (size_t i = 0; i < line.length; i++)
        if (line.start[i] == '.')
            draft->open_cells++;
    draft->rows++;
    draft->cols = max_u64(draft->cols, line.length);
    if (draft->rows * draft->cols > STORED_CELLS_MAX)
        return FAIL(error, "the rectangle round a region may have at most 2^24 cells");
    if (draft->open_cells > REGION_CELLS_MAX && !forced)
        return FAIL(error, "the region has more cells to cover than the limit of 2^16; add "
                           "--force, or for a rectangle give its size as RxC");
    draft->text = grow(draft->text, &draft->capacity, draft->length + line.length + 1, 1);
    memcpy(draft->text + draft->length, line.start, line.length);
    draft->length += line.length;
    draft->text[draft->length++] = '\0';
    return true;
}

bool region_file_read(RegionFile *file, int fd, bool forced, Error *error) {
    *file = (RegionFile){0};
    LineReader reader = {.fd = fd, .line_limit = STORED_CELLS_MAX};
    Draft draft = {0};
    uint64_t cells = 0;
    bool has_open_cell = false;
    LineStatus status = LINE_READ;
    for (Slice line;
         status == LINE_READ && (status = lines_next(&reader, &line, error)) == LINE_READ;) {
        bool ok = true;
        if (is_separator(line)) {
            cells += draft.rows * draft.cols;
            finish(file, &draft);
        } else {
            draft.first_line = draft.rows == 0 ? reader.number : draft.first_line;
            ok = add_line(&draft, line, forced, error);
            has_open_cell = has_open_cell || draft.open_cells > 0;
        }
        if (ok && (max_u64(cells, reader.bytes) > FILE_CELLS_MAX || file->count >= REGIONS_MAX))
            ok = FAIL(error,
                      "a file of regions may have at most 2^26 cells and 2^20 regions; split it");
        if (!ok) {
            message_prefix(error, "line %" PRIu64 ": ", reader.number);
            status = LINE_FAILED;
        }
    }
    if (status == LINE_END)
        finish(file, &draft);
    free(draft.text);
    lines_release(&reader);
    return status == LINE_END &&
           (has_open_cell || FAIL(error, "there is no cell to cover: %s", rule));
}

void region_file_release(RegionFile *file) {
    for (size_t i = 0; i < file->count; i++) {
        free(file->items[i].region->grounds);
        free(file->items[i].region);
    }
    free(file->items);
}
