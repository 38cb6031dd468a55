// Finds the options under which a failed file would pass, by running the checker again. It tries
// each way to read the labels, with each way to place the holes.
#include <ctype.h>

#include "report/report.h"

enum { RERUN_BYTES_MAX = 1 << 18, SMALL_FILE_BYTES = 1 << 10, NO_HINT = 100 };

// A hint may not make a wrong answer much slower to judge than a right one. So the reruns get as
// much work as a few readings of the file, and a little more, which is all that a small file needs.
// Work counts in bytes, and not in time, so that every machine gives the same report.
enum {
    STRICT_READINGS = 7,
    RELAXED_READINGS = 16,
    SPARE_BYTES = 1 << 13, // for each reading
    FAULT_BYTES = 8,       // about what it costs to judge a piece that is wrong
};

// The options that move a hole, as bits.
enum { SWAPPED = 1, OTHER_BASE = 2, OTHER_ORIGIN = 4, ANY_HOLE = 8 };

// The fewest first.
static const uint32_t placings[] = {0,
                                    ANY_HOLE,
                                    SWAPPED,
                                    OTHER_BASE,
                                    OTHER_ORIGIN,
                                    ANY_HOLE | OTHER_BASE,
                                    ANY_HOLE | OTHER_ORIGIN,
                                    SWAPPED | OTHER_BASE,
                                    SWAPPED | OTHER_ORIGIN,
                                    OTHER_BASE | OTHER_ORIGIN,
                                    ANY_HOLE | OTHER_BASE | OTHER_ORIGIN,
                                    SWAPPED | OTHER_BASE | OTHER_ORIGIN};

// The user's question, with some options added.
typedef struct {
    Question question;
    Message options; // each after a space
    uint32_t option_count;
    const char *why; // the labels are to be read so; NULL to quote the first fault
    uint32_t placing;
} Variant;

typedef struct {
    Verdict *failed;
    Board *boards; // room for those of one variant
    Variant best;  // that passes; its count is NO_HINT if none does
    uint64_t work_left;
    const ShapeLabels *guess; // the order of the shapes' names that is being tried, if any
    bool tries_every_guess;   // even one that does not fit the first tiles
} Hunt;

static void add_option(Variant *variant, const char *name, const char *value) {
    message_append(&variant->options, " --%s%s%s", name, value[0] != '\0' ? " " : "", value);
    variant->option_count++;
}

// With no work left, or a guess that cannot fit, the verdict is an error with no findings. Release
// it in any case.
static void rerun(Hunt *hunt, const Question *question, Verdict *verdict) {
    Transcript *transcript = hunt->failed->sheet.transcript;
    *verdict = (Verdict){.outcome = OUTCOME_ERROR};
    if (hunt->work_left == 0)
        return;
    if (hunt->guess != NULL && !hunt->tries_every_guess &&
        !naming_may_fit(hunt->failed, question, hunt->guess))
        return;
    verdict_reach(verdict, question, transcript);
    const uint64_t work =
        transcript->length + verdict->sheet.bytes_reread + FAULT_BYTES * verdict->faults.count;
    hunt->work_left = subtract_capped(hunt->work_left, work);
}

static bool passes(Hunt *hunt, const Question *question) {
    Verdict verdict;
    rerun(hunt, question, &verdict);
    const bool is_ok = verdict.outcome == OUTCOME_OK;
    verdict_release(&verdict);
    return is_ok;
}

static bool has_movable_hole(const Question *question, size_t index) {
    const Board *board = &question->boards[index];
    return has_fixed_hole(board) && board->region == NULL && needs_tiles(question, index);
}

static bool passes_with_any_hole(Hunt *hunt, Question question) {
    for (size_t i = 0; i < question.board_count; i++) {
        hunt->boards[i] = question.boards[i];
        if (has_movable_hole(&question, i))
            hunt->boards[i].hole = ANY_CELL;
    }
    question.boards = hunt->boards;
    return passes(hunt, &question);
}

// Whether the lines make the right number of Ls, with none on another, wherever the boards lie. A
// list may have one line to spare, since "3 2 2" is a tile here and an echo for another hole.
static bool lists_separate_tiles(Hunt *hunt, const Question *question) {
    Verdict verdict;
    rerun(hunt, question, &verdict);
    bool has_right_count = verdict.findings.count > 0;
    uint64_t spare_cells = 0;
    for (size_t i = 0; i < verdict.findings.count; i++) {
        const Finding *list = &verdict.findings.items[i];
        const Board board = finding_board(list);
        if (list->tile_count == board_tiles(&board) + 1)
            spare_cells += TILE_CELLS;
        else if (list->tile_count != board_tiles(&board))
            has_right_count = false;
    }
    uint64_t covered_twice = 0;
    for (size_t cell = 0; cell < verdict.overlaps.count; cell++)
        if (verdict.overlaps.items[cell])
            covered_twice++;
    verdict_release(&verdict);
    return has_right_count && covered_twice <= spare_cells;
}

// The other origin turns each tile of a list over, so it changes which tiles meet.
static Question upturned(Question question) {
    question.conventions.coordinates.from_bottom = !question.conventions.coordinates.from_bottom;
    return question;
}

// A run or two that spare the others, where no place for the holes could help.
static bool may_pass_elsewhere(Hunt *hunt, const Question *question) {
    if (question->format != &format_tiles)
        return passes_with_any_hole(hunt, *question);
    const Question other = upturned(*question);
    return lists_separate_tiles(hunt, question) || lists_separate_tiles(hunt, &other);
}

// "k,col,row"; or where rows count upward, as in a graph, "k,x,y".
static Phrase swapped_fields(Fields fields, bool from_bottom) {
    for (size_t i = 0; i < fields.count; i++) {
        Field *field = &fields.items[i];
        if (*field == FIELD_ROW || *field == FIELD_Y)
            *field = from_bottom ? FIELD_X : FIELD_COL;
        else if (*field == FIELD_COL || *field == FIELD_X)
            *field = from_bottom ? FIELD_Y : FIELD_ROW;
    }
    Phrase list = phrase("%s%s", fields.counted ? "count " : "", fields_usage(&fields, 0).text);
    for (char *letter = list.text; *letter != '\0'; letter++)
        *letter = (char)(*letter == ' ' ? ',' : tolower(*letter));
    return list;
}

// Gives the board the hole that its operands or its record would name under `placing`. False if
// they would then be refused, or the board would gain or lose its tiling.
static bool move_hole(const Question *given, size_t index, uint32_t placing,
                      Coordinates coordinates, Board *board) {
    *board = given->boards[index];
    if (board->cut_away.rows > 0)
        return placing == 0;
    if (placing & ANY_HOLE) {
        if (has_movable_hole(given, index))
            board->hole = ANY_CELL;
        return true;
    }
    if (!board->has_hole || given->holes == HOLES_FIXED || given->holes == HOLES_FREE)
        return true;
    Cell numbers = {coordinates.base, coordinates.base};
    if (given->holes == HOLES_NAMED)
        numbers = cell_to_user(given->conventions.coordinates, board->rows, board->hole);
    if (placing & SWAPPED)
        numbers = (Cell){numbers.col, numbers.row};
    board->hole = cell_from_user(coordinates, board->rows, numbers);
    const bool had_tiling = !given->has_no_tiling[index];
    return window_holds(board_window(board), board->hole) &&
           board_may_be_tileable(board) == had_tiling;
}

// False if those options do not suit the question.
static bool place_holes(const Hunt *hunt, uint32_t placing, Variant *variant) {
    const Question *given = hunt->failed->sheet.question;
    const bool may_swap = given->holes == HOLES_NAMED && !given->has_header;
    if (((placing & SWAPPED) && !may_swap) ||
        ((placing & ANY_HOLE) && given->holes != HOLES_BY_DEFAULT))
        return false;
    Coordinates *coordinates = &variant->question.conventions.coordinates;
    if (placing & OTHER_BASE)
        coordinates->base = 1 - coordinates->base;
    if (placing & OTHER_ORIGIN)
        coordinates->from_bottom = !coordinates->from_bottom;
    for (size_t i = 0; i < given->board_count; i++)
        if (!move_hole(given, i, placing, *coordinates, &hunt->boards[i]))
            return false;
    if (given->board_count > 0)
        variant->question.boards = hunt->boards;
    variant->placing = placing;
    if (placing & SWAPPED)
        add_option(variant, "fields",
                   swapped_fields(given->conventions.fields, coordinates->from_bottom).text);
    if (placing & OTHER_BASE)
        add_option(variant, "base", coordinates->base == 0 ? "0" : "1");
    if (placing & OTHER_ORIGIN)
        add_option(variant, "origin", coordinates->from_bottom ? "bottom" : "top");
    if (placing & ANY_HOLE)
        add_option(variant, "random", "");
    return true;
}

// Tries one way to read the labels with each way to place the holes.
static void try_placings(Hunt *hunt, const Variant *reading) {
    const Question *question = &reading->question;
    const size_t count = question->board_count > 0 ? COUNT_OF(placings) : 1;
    for (size_t i = 0; i < count; i++) {
        if (i == 1 && !may_pass_elsewhere(hunt, question))
            return;
        Variant variant = *reading;
        if (!place_holes(hunt, placings[i], &variant) || variant.option_count == 0)
            continue;
        if (variant.option_count >= hunt->best.option_count)
            return;
        if (passes(hunt, &variant.question))
            hunt->best = variant;
    }
}

static void try_namings(Hunt *hunt, const Variant *reading) {
    static const char unquoted[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789,_+-";
    const Question *question = &reading->question;
    const bool is_list = question->format == &format_tiles;
    // A name may not be the hole mark, and --strict takes that to be 0 unless it is given.
    const char *mark = given_or(question->conventions.hole_mark,
                                question->strict && !is_list ? HOLE_MARK_DEFAULT : "");
    ShapeLabels labels;
    if (!find_shape_labels(hunt->failed, is_list, &labels) || has_label(&labels, mark))
        return;
    const ShapeLabels given = given_naming(&hunt->failed->sheet);
    for (size_t n = 0;
         n < count_namings(&labels) && reading->option_count + 1 < hunt->best.option_count; n++) {
        const ShapeLabels naming = nth_naming(labels, n);
        if (memcmp(naming.tokens, given.tokens, naming.count * sizeof(Token)) == 0)
            continue;
        Message list = {""};
        for (size_t i = 0; i < naming.count; i++)
            message_append(&list, "%s%s", i > 0 ? "," : "", naming.items[i].text);
        const char *quote = list.text[strspn(list.text, unquoted)] != '\0' ? "'" : "";
        Interner names = {0};
        Message value;
        if (names_parse(&names, slice_of(list.text), &value) && names.count == labels.count &&
            strchr(list.text, '\'') == NULL) {
            Variant variant = *reading;
            variant.question.conventions.names = &names;
            variant.why = given_or(reading->why, "the shapes have other names");
            message_set(&value, "%s%.900s%s", quote, list.text, quote);
            add_option(&variant, "names", value.text);
            hunt->guess = &naming;
            try_placings(hunt, &variant);
            hunt->guess = NULL;
        }
        interner_release(&names);
    }
}

static Variant showing(const Question *given, Attribute show, const char *why) {
    static const char *const words[ATTRIBUTES] = {"id", "depth", "shape", "color"};
    Variant variant = {.question = *given};
    Conventions *conventions = &variant.question.conventions;
    if (show != conventions->show) {
        conventions->show = conventions->named = show;
        conventions->show_is_given = true;
        variant.why = why;
        add_option(&variant, "show", words[show]);
    }
    return variant;
}

// Read as colors, any labels pass, even ids with a filler among them. Colors repeat.
static bool reuses_numbers(Hunt *hunt, const Question *by_id) {
    Verdict verdict;
    rerun(hunt, by_id, &verdict);
    bool reuses = false;
    for (size_t i = 0; i < min_u64(verdict.faults.count, FAULTS_LISTED); i++)
        if (verdict.faults.listed[i].kind == FAULT_NUMBER_REUSED)
            reuses = true;
    verdict_release(&verdict);
    return reuses;
}

// Such a grid has sound tiles, so to read its labels another way would only make a tile of a
// filler.
static bool only_lacks_tiles(const Verdict *verdict) {
    bool lacks_tiles = false;
    for (size_t i = 0; i < min_u64(verdict->faults.count, FAULTS_LISTED); i++) {
        const Fault *fault = &verdict->faults.listed[i];
        if (leaves_cells_bare(fault))
            lacks_tiles = true;
        else if (fault->kind != FAULT_MISPLACED_HOLE)
            return false;
    }
    return lacks_tiles;
}

static void try_as_grid(Hunt *hunt, const Question *given) {
    const Variant by_id = showing(given, ATTRIBUTE_ID, "each tile has a label of its own");
    const Variant by_shape =
        showing(given, ATTRIBUTE_SHAPE, "the labels give each tile's shape, and not its number");
    // A number that is used again may well be a bug, so that fault is still said first.
    const Variant by_color = showing(given, ATTRIBUTE_COLOR, NULL);
    // The names come first, since they are quickly ruled out.
    try_namings(hunt, &by_shape);
    try_placings(hunt, &by_id);
    try_placings(hunt, &by_shape);
    if (by_color.option_count == 0 || reuses_numbers(hunt, &by_id.question))
        try_placings(hunt, &by_color);
}

static void try_as_list(Hunt *hunt, const Question *given) {
    Variant list = {.question = *given};
    if (given->format != &format_tiles) {
        list.question.format = &format_tiles;
        list.question.conventions.show = ATTRIBUTE_ID;
        list.question.conventions.named = ATTRIBUTE_SHAPE;
        list.why = "this is a list of tiles, and not a grid";
        add_option(&list, "from", "tiles");
    }
    // What is likelier comes first, since the work may run out.
    const ShapeLabels given_names = given_naming(&hunt->failed->sheet);
    const Question other = upturned(list.question);
    const bool has_given_names = naming_may_fit(hunt->failed, &list.question, &given_names) ||
                                 naming_may_fit(hunt->failed, &other, &given_names);
    if (has_given_names)
        try_placings(hunt, &list);
    try_namings(hunt, &list);
    if (!has_given_names)
        try_placings(hunt, &list);
}

// A list costs memory for each cell of its board, so a file too short for one is not tried.
static bool may_be_list(const Sheet *sheet) {
    const Question *question = sheet->question;
    for (size_t i = 0; i < question->board_count; i++)
        if (needs_tiles(question, i) &&
            board_tiles(&question->boards[i]) > sheet->transcript->length)
            return false;
    return question->board_count > 0 && question->format != &format_ascii;
}

// The likelier layout comes first, since the work may run out.
static void try_readings(Hunt *hunt) {
    const Sheet *sheet = &hunt->failed->sheet;
    ShapeLabels labels;
    const bool looks_like_list = find_shape_labels(hunt->failed, true, &labels);
    if (looks_like_list && may_be_list(sheet))
        try_as_list(hunt, sheet->question);
    if (sheet->question->format != &format_tiles && !only_lacks_tiles(hunt->failed))
        try_as_grid(hunt, sheet->question);
    if (!looks_like_list && may_be_list(sheet))
        try_as_list(hunt, sheet->question);
}

static Slip slip_of_placing(uint32_t placing) {
    switch (placing) {
    case SWAPPED:
        return SLIP_SWAPPED;
    case OTHER_BASE:
        return SLIP_BASE;
    case SWAPPED | OTHER_BASE:
        return SLIP_SWAPPED_AND_BASE;
    case OTHER_ORIGIN:
        return SLIP_ORIGIN;
    default:
        return SLIP_UNKNOWN;
    }
}

static Message reason_for(const Hunt *hunt) {
    const Fault *first = &hunt->failed->faults.listed[0];
    Message reason = {""};
    const bool has_own_reason =
        hunt->best.why != NULL || hunt->best.question.format == &format_tiles;
    if (has_own_reason) {
        message_set(&reason, "%s",
                    given_or(hunt->best.why, "the rows and columns are meant another way"));
        return reason;
    }
    Slip slip = first->kind == FAULT_NUMBER_REUSED ? SLIP_COUNTER_RESET : SLIP_UNKNOWN;
    if (first->kind == FAULT_MISPLACED_HOLE)
        slip = slip_of_placing(hunt->best.placing);
    return fault_message(&hunt->failed->sheet.tokens, first, slip, false);
}

bool find_other_convention(Report *report) {
    const Sheet *sheet = &report->verdict->sheet;
    const Question *question = sheet->question;
    const Fault *first = &report->verdict->faults.listed[0];
    if (sheet->transcript->length > RERUN_BYTES_MAX || first->kind == FAULT_NOT_TEXT)
        return false;
    const uint64_t readings = question->strict ? STRICT_READINGS : RELAXED_READINGS;
    Hunt hunt = {.failed = report->verdict,
                 .boards = allocate(question->board_count, sizeof(Board)),
                 .best.option_count = NO_HINT,
                 .work_left = readings * (SPARE_BYTES + sheet->transcript->length)};
    try_readings(&hunt);
    // A small file may have been read wrongly for want of the names, so its first tiles prove less.
    if (hunt.best.option_count == NO_HINT && sheet->transcript->length < SMALL_FILE_BYTES) {
        hunt.tries_every_guess = true;
        try_readings(&hunt);
    }
    free(hunt.boards);
    if (hunt.best.option_count == NO_HINT)
        return false;
    Lead *lead = &report->leads[report->lead_count++];
    *lead = (Lead){first->line, reason_for(&hunt)};
    message_set(&report->options, "%s", hunt.best.options.text + 1);
    const bool ends_sentence = slice_ends_with(slice_of(lead->message.text), "?");
    message_append(&lead->message, "%s is a tiling with %s", ends_sentence ? " If not, it" : "; it",
                   report->options.text);
    return true;
}
