// Finds the options under which a failed file would pass, by running the checker again.
#include "read/rows.h"
#include "report/report.h"

enum { RERUN_BYTES_MAX = 1 << 18, NAMINGS = 4 * 3 * 2 };

// Adds the lead if the file answers `question`. `options` are what turn the user's into that.
static bool passes_with(Report *report, const Question *question, const char *why,
                        const char *options) {
    const Verdict *failed = report->verdict;
    Verdict verdict;
    verdict_reach(&verdict, question, failed->sheet.transcript);
    const bool passes = verdict.outcome == OUTCOME_OK;
    Lead *lead = &report->leads[report->lead_count];
    lead->line = failed->faults.listed[0].line;
    error_set(&lead->message, "%s; it is a tiling with %s", why, options);
    report->lead_count += passes;
    verdict_release(&verdict);
    return passes;
}

// The labels that may be the four shapes.
typedef struct {
    Label items[CORNERS + 1];
    size_t count; // one too many means that there are more
} Labels;

static bool has_label(const Labels *labels, const char *text) {
    for (size_t i = 0; i < labels->count; i++)
        if (strcmp(labels->items[i].text, text) == 0)
            return true;
    return false;
}

static void add_label(Labels *labels, Label label) {
    if (labels->count <= CORNERS && !has_label(labels, label.text))
        labels->items[labels->count++] = label;
}

// In a grid, a tile's label stands twice in a row. In a list, it is the last of three words.
static Labels labels_in_file(Verdict *verdict, bool is_list) {
    Sheet *sheet = &verdict->sheet;
    Labels labels = {0};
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
        for (size_t i = 1; i < count; i++)
            if (is_list ? count == 3 && i == 2 && cells[0] < TOKEN_INTERNED
                        : cells[i] == cells[i - 1])
                add_label(&labels, token_label(&sheet->tokens, cells[i]));
        sheet->cells.count = start;
    }
    return labels;
}

// A small board may lack a shape. Then the names that usually go with the others stand in. A whole
// family takes its usual order.
static void complete_labels(Labels *labels) {
    static const char *const families[][CORNERS] = {
        {"1", "2", "3", "4"},     {"0", "1", "2", "3"},     {"NW", "NE", "SW", "SE"},
        {"UL", "UR", "LL", "LR"}, {"TL", "TR", "BL", "BR"}, {"A", "B", "C", "D"},
        {"a", "b", "c", "d"}};
    for (size_t family = 0; family < COUNT_OF(families); family++) {
        Labels whole = {0};
        for (size_t i = 0; i < CORNERS; i++, whole.count++)
            whole.items[i].length =
                (size_t)(stpcpy(whole.items[i].text, families[family][i]) - whole.items[i].text);
        for (size_t i = 0; i < labels->count; i++)
            add_label(&whole, labels->items[i]);
        if (whole.count == CORNERS) {
            *labels = whole;
            return;
        }
    }
    for (uint64_t number = 1; labels->count < CORNERS; number++) {
        Label spare;
        label_set_number(&spare, number);
        add_label(labels, spare);
    }
}

// The nth permutation, by its Lehmer code, as a list for --names.
static Error nth_naming(Labels labels, size_t n) {
    Error list = {""};
    for (size_t left = CORNERS, orders = NAMINGS; left > 0; left--) {
        orders /= left;
        const size_t pick = n / orders % left;
        error_append(&list, "%s%s", left < CORNERS ? "," : "", labels.items[pick].text);
        memmove(labels.items + pick, labels.items + pick + 1, (left - 1 - pick) * sizeof(Label));
    }
    return list;
}

static bool passes_with_names(Report *report, Question question, const char *why,
                              const char *options) {
    static const char unquoted[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789,_+-";
    Labels labels = labels_in_file(report->verdict, question.format == &format_tiles);
    if (labels.count == 0 || labels.count > CORNERS)
        return false;
    complete_labels(&labels);
    question.conventions.named = ATTRIBUTE_SHAPE;
    bool passes = false;
    for (size_t n = 0; n < NAMINGS && !passes; n++) {
        const Error list = nth_naming(labels, n);
        const char *quote = list.text[strspn(list.text, unquoted)] != '\0' ? "'" : "";
        Interner names = {0};
        Error all;
        question.conventions.names = &names;
        if (names_parse(&names, slice_of(list.text), &all) && names.count == CORNERS &&
            strchr(list.text, '\'') == NULL &&
            !has_label(&labels, given_or(question.conventions.hole_mark, ""))) {
            error_set(&all, "%s --names %s%s%s", options, quote, list.text, quote);
            passes = passes_with(report, &question, why, all.text);
        }
        interner_release(&names);
    }
    return passes;
}

static bool passes_as_grid(Report *report, Question question) {
    static const char by_shape[] = "the labels give each tile's shape, and not its number";
    const Verdict *failed = report->verdict;
    const Attribute asked = question.conventions.show;
    Attribute *show = &question.conventions.show;
    *show = question.conventions.named = ATTRIBUTE_SHAPE;
    if ((asked != *show && passes_with(report, &question, by_shape, "--show shape")) ||
        passes_with_names(report, question,
                          asked != *show ? by_shape : "the shapes have other names",
                          "--show shape"))
        return true;
    *show = question.conventions.named = ATTRIBUTE_ID;
    if (asked != *show &&
        passes_with(report, &question, "each tile has a label of its own", "--show id"))
        return true;
    // A label that is used again may well be a bug, so that is still said first.
    *show = question.conventions.named = ATTRIBUTE_COLOR;
    const Error fault =
        fault_message(&failed->sheet.tokens, &failed->faults.listed[0], SLIP_UNKNOWN, false);
    return asked != *show && passes_with(report, &question, fault.text, "--show color");
}

static bool passes_as_list(Report *report, Question question) {
    const bool was_list = question.format == &format_tiles;
    const char *why =
        was_list ? "the shapes have other names" : "this is a list of tiles, and not a grid";
    question.format = &format_tiles;
    question.conventions.show = ATTRIBUTE_ID;
    question.conventions.named = ATTRIBUTE_SHAPE;
    if ((!was_list && passes_with(report, &question, why, "--from tiles")) ||
        passes_with_names(report, question, why, "--from tiles"))
        return true;
    // From 0, the same operands name the next cell on the diagonal.
    Board board = question.boards[0];
    const bool from_bottom = question.conventions.coordinates.from_bottom;
    board.hole = (Cell){board.hole.row + (from_bottom ? UINT64_MAX : 1), board.hole.col + 1};
    const bool hole_can_move =
        question.holes == HOLES_NAMED && window_holds(board_window(&board), board.hole);
    const bool has_one_rectangle = question.board_count == 1 && !board_is_irregular(&board);
    if (!has_one_rectangle || question.conventions.coordinates.base == 0 ||
        (board.has_hole && !hole_can_move))
        return false;
    question.boards = &board;
    question.conventions.coordinates.base = 0;
    return passes_with(report, &question, "this is a list of tiles that counts from 0",
                       "--from tiles --base 0");
}

bool find_other_convention(Report *report) {
    const Sheet *sheet = &report->verdict->sheet;
    const Question *question = sheet->question;
    if (sheet->transcript->length > RERUN_BYTES_MAX ||
        report->verdict->faults.listed[0].kind == FAULT_NOT_TEXT)
        return false;
    // A list costs memory for each cell of its board, so a file too short for one is not tried.
    bool may_be_list = question->board_count > 0 && question->format != &format_ascii;
    for (size_t i = 0; may_be_list && i < question->board_count; i++)
        may_be_list = question->has_no_tiling[i] ||
                      board_tiles(&question->boards[i]) <= sheet->transcript->length;
    return (question->format != &format_tiles && passes_as_grid(report, *question)) ||
           (may_be_list && passes_as_list(report, *question));
}
