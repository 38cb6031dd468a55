// Lists of tiles: by the user's template, or else as three or six numbers among prose.
#include "read/tile_list.h"
#include "read/rows.h"
#include "util/pattern.h"
#include "util/split.h"

enum { BY_ELBOW = 3, BY_CELLS = 2 * TILE_CELLS }; // numbers to a tile
enum { ECHOES_MAX = 4 }; // the size and the hole, by the terminal and again by the program

typedef struct {
    const Sheet *sheet;
    const Board *board;
} List;

// A negative number is kept as cell_moved keeps one, so that it is off the board.
static uint64_t negated(uint64_t magnitude) {
    return 0 - magnitude;
}

static bool take_literal(Slice literal, Slice *text) {
    for (size_t i = 0; i < literal.length; i++) {
        if (is_space(literal.start[i])) { // so that it does not count as the next value's padding
            if (is_space(text->start[0]))
                *text = slice_from(*text, 1);
            continue;
        }
        *text = slice_from(*text, strspn(text->start, " \t"));
        if (text->start[0] != literal.start[i])
            return false;
        *text = slice_from(*text, 1);
    }
    return true;
}

// The longest that fits as it would be written, so that "LL" is not taken for "L".
static bool take_name(const Interner *names, const PatternPiece *piece, Slice *text,
                      uint64_t *shape) {
    size_t longest = 0;
    for (uint32_t i = 0; i < names->count && i < CORNERS; i++) {
        const Slice name = interned(names, i);
        char padded[LABEL_BYTES_MAX + PATTERN_WIDTH_MAX + 1];
        *pattern_pad(piece, memcpy(padded, name.start, name.length), padded + name.length) = '\0';
        const Slice due = slice_trim(slice_of(padded));
        if (due.length > longest && slice_starts_with(*text, due.start)) {
            longest = due.length;
            *shape = i + 1;
        }
    }
    *text = slice_from(*text, longest);
    return longest > 0;
}

// Where another number follows at once, as in {row:2}{col:2}, this one has `most` digits at most.
static bool take_number(const Sheet *sheet, const PatternPiece *piece, size_t most, Slice *text,
                        uint64_t *number) {
    const size_t sign = !sheet->is_exact && slice_starts_with(*text, "-") ? 1 : 0;
    const Slice digits = {text->start + sign,
                          (size_t)min_u64(leading_digits(slice_from(*text, sign)), most)};
    if (number_parse(digits, number) != NUMBER_OK)
        return false;
    *text = slice_from(*text, sign + digits.length);
    const uint64_t written = max_u64(number_digits(*number), piece->with_zeros ? piece->width : 0);
    if (sign > 0)
        *number = negated(*number);
    return !sheet->is_exact || digits.length == written;
}

// `rest` is the template after this piece.
static bool take_value(const Sheet *sheet, const PatternPiece *piece, const char *rest, Slice *text,
                       uint64_t *value) {
    const size_t padding = strspn(text->start, " \t");
    *text = slice_from(*text, padding);
    const bool is_shape = piece->name == ATTRIBUTE_SHAPE;
    if (is_shape && sheet->conventions->names != NULL)
        return take_name(sheet->conventions->names, piece, text, value);
    size_t most = DIGITS_MAX + PATTERN_WIDTH_MAX;
    const bool touches_next = rest[0] == '{' || is_digit(rest[0]);
    if (touches_next && piece->width > padding)
        most = piece->width - padding;
    else if (touches_next && is_shape)
        most = 1;
    return take_number(sheet, piece, most, text, value);
}

typedef enum {
    UNLIKE_TEMPLATE,
    STARTS_LIKE_TEMPLATE, // with a value and a mark of its own, as "9:9" in {row}:{col}:{shape}
    FITS_TEMPLATE
} TemplateFit;

static TemplateFit take_values(const Sheet *sheet, const char *pattern, Slice text,
                               uint64_t values[TEMPLATE_NAMES]) {
    TemplateFit fit = UNLIKE_TEMPLATE;
    uint32_t seen = 0;
    bool has_marks = false;
    for (PatternPiece piece; pattern_next(&pattern, template_names, &piece);) {
        uint64_t value = 0;
        if (piece.name < 0) {
            if (!take_literal(piece.text, &text))
                return fit;
            if (!slice_is_blank(piece.text))
                has_marks = true;
            fit = has_marks && seen != 0 ? STARTS_LIKE_TEMPLATE : fit;
            continue;
        }
        if (!take_value(sheet, &piece, pattern, &text, &value))
            return fit;
        if (has_bit(seen, (uint64_t)piece.name) && values[piece.name] != value)
            return fit;
        seen |= 1U << piece.name;
        values[piece.name] = value;
    }
    return slice_is_blank(text) ? FITS_TEMPLATE : fit;
}

// Prose, unless the line at least starts as the template does. White space makes no difference.
static Entry entry_by_template(const List *list, Slice text) {
    const Conventions *conventions = list->sheet->conventions;
    const char *pattern = given_or(conventions->template, TEMPLATE_DEFAULT);
    uint64_t values[TEMPLATE_NAMES] = {0};
    const TemplateFit fit = take_values(list->sheet, pattern, text, values);
    if (fit != FITS_TEMPLATE)
        return (Entry){.kind = fit == UNLIKE_TEMPLATE ? ENTRY_PROSE : ENTRY_MISMATCH};
    const uint32_t names = pattern_names(pattern, template_names);
    Entry entry = {.kind = ENTRY_TILE,
                   .has_id = has_bit(names, ATTRIBUTE_ID),
                   .id = values[ATTRIBUTE_ID],
                   .color = values[ATTRIBUTE_COLOR]};
    // Depths and colors count from 1.
    if ((has_bit(names, ATTRIBUTE_DEPTH) && values[ATTRIBUTE_DEPTH] == 0) ||
        (has_bit(names, ATTRIBUTE_COLOR) && values[ATTRIBUTE_COLOR] == 0))
        return (Entry){.kind = ENTRY_MISMATCH};
    // Three cells and nothing else may come in any order.
    const uint32_t placeless = 1U << ATTRIBUTE_ID | 1U << ATTRIBUTE_DEPTH | 1U << ATTRIBUTE_COLOR;
    const bool is_just_cells = (names & ~placeless) == TEMPLATE_CELLS;
    const uint64_t rows = list->board->rows;
    Tile tile;
    if (!is_just_cells && template_solve(names, values, conventions->coordinates, rows, &tile) != 1)
        return (Entry){.kind = ENTRY_MISMATCH};
    for (int name = TEMPLATE_ROW1; !is_just_cells && name < TEMPLATE_TOP; name++)
        values[name] = template_place(name, &tile, conventions->coordinates, rows);
    for (size_t i = 0; i < TILE_CELLS; i++)
        entry.cells[i] = (Cell){values[TEMPLATE_ROW1 + 2 * i], values[TEMPLATE_ROW1 + 2 * i + 1]};
    return entry;
}

// The words that may stand for one tile.
typedef struct {
    uint64_t numbers[BY_CELLS];
    size_t count, whole, unfit; // the unfit are such as 1.5 and nan
    Slice first_other;
    bool starts_with_word, has_name;
} Words;

// Takes at most that many. The third may be one of `names`, if they are given.
static Words take_words(Splitter *splitter, size_t most, const Interner *names) {
    static const char *const unfit[] = {"nan", "-nan", "inf", "-inf", "none", "null", "nil", NULL};
    Words words = {0};
    for (; words.count < most && splitter_next(splitter); words.count++) {
        uint64_t magnitude = 0;
        uint32_t name = 0;
        const NumberStatus status = number_parse(splitter->word, &magnitude);
        magnitude = min_u64(magnitude, INT64_MAX);
        if (names != NULL && words.whole == 2 && interner_find(names, splitter->word, &name)) {
            words.numbers[words.whole++] = name + 1;
            words.has_name = true;
        } else if (status <= NUMBER_DOUBTFUL) {
            words.numbers[words.whole++ % BY_CELLS] =
                splitter->word.start[0] == '-' ? negated(magnitude) : magnitude;
        } else {
            const bool is_unfit =
                status == NUMBER_FRACTION || slice_find(splitter->word, unfit) >= 0;
            words.first_other = words.whole == words.count ? splitter->word : words.first_other;
            if (!is_unfit && words.count == 0)
                words.starts_with_word = true;
            if (is_unfit)
                words.unfit++;
        }
    }
    return words;
}

static Words words_of(const Sheet *sheet, Slice text) {
    Splitter splitter = splitter_start(&sheet->separators, text);
    return take_words(&splitter, SIZE_MAX, NULL);
}

static void set_cells_by_elbow(Entry *entry, const uint64_t *numbers, bool from_bottom) {
    const Cell elbow = {numbers[0], numbers[1]};
    entry->cells[0] = entry->cells[1] = entry->cells[2] = elbow;
    entry->number = numbers[2];
    if (entry->number < 1 || entry->number > CORNERS) {
        entry->kind = ENTRY_BAD_SHAPE;
        return;
    }
    const Corner lacks = (Corner)(entry->number - 1);
    tile_cells(&(Tile){.box = box_with(elbow, opposite(lacks)), .lacks = lacks}, entry->cells);
    // Where rows count upward, the cell above the elbow has the larger number.
    const Cell mirrored = cell_beside(elbow, corner_is_bottom(lacks) ? SIDE_ABOVE : SIDE_BELOW);
    for (size_t i = 0; from_bottom && i < TILE_CELLS; i++)
        if (entry->cells[i].row != elbow.row)
            entry->cells[i].row = mirrored.row;
}

// "2 2 x" and "1.5 1.5 1" are spoiled tiles, but "Hole at 2 3" and "5 tiles" are prose.
static bool is_prose(const Words *words) {
    const size_t others = words->count - words->whole - words->unfit;
    const bool fills_tile = words->count == BY_ELBOW || words->count == BY_CELLS;
    if (others == 0)
        return words->count <= 1 && words->whole == 0;
    return words->starts_with_word || (words->whole < BY_ELBOW && !(fills_tile && others == 1));
}

static Entry entry_by_words(const Conventions *conventions, const Words *words) {
    Entry entry = {.kind = ENTRY_TILE, .number = words->count, .word = words->first_other};
    const bool is_named_tile = words->has_name && words->count == BY_ELBOW;
    if (is_prose(words)) {
        entry.kind = ENTRY_PROSE;
    } else if (words->count == 1) {
        entry.kind = ENTRY_COUNT;
        entry.number = words->numbers[0];
    } else if (conventions->template != NULL || (conventions->names != NULL && !is_named_tile)) {
        entry.kind = ENTRY_MISMATCH;
    } else if (words->whole < words->count) {
        entry.kind = ENTRY_NOT_WHOLE;
    } else if (words->count == BY_ELBOW) {
        set_cells_by_elbow(&entry, words->numbers, conventions->coordinates.from_bottom);
    } else if (words->count == BY_CELLS) {
        for (size_t i = 0; i < TILE_CELLS; i++)
            entry.cells[i] = (Cell){words->numbers[2 * i], words->numbers[2 * i + 1]};
    } else {
        entry.kind = ENTRY_WRONG_COUNT;
    }
    return entry;
}

// A whole list may be on one line: [(2, 3, 3), (1, 1, 4)] or [[(1, 1), (1, 2), (2, 1)], ...].
// Its first brackets tell how many words make a tile, or else its length does.
static size_t words_per_tile(const List *list, Slice text) {
    const char *closing = text.start + strcspn(text.start, ")]");
    size_t inner = 0;
    size_t all = 0;
    for (Splitter words = splitter_start(&list->sheet->separators, text); splitter_next(&words);
         all++)
        if (words.word.start < closing)
            inner++;
    if (all <= BY_ELBOW || words_of(list->sheet, text).starts_with_word)
        return SIZE_MAX;
    const bool has_groups = inner < all;
    const uint64_t size = has_groups ? inner : all / max_u64(board_tiles(list->board), 1);
    if (size == BY_ELBOW && (has_groups || all > BY_CELLS))
        return BY_ELBOW;
    const bool groups_cells = has_groups && size == 2;
    return size == BY_CELLS || groups_cells ? BY_CELLS : SIZE_MAX;
}

// Visits each entry that `text`, on that line, holds. False if the visitor has stopped.
static bool read_line(const List *list, uint32_t line, Slice text, EntryVisitor visit,
                      void *context) {
    const Sheet *sheet = list->sheet;
    const Conventions *conventions = sheet->conventions;
    if (sheet->settled[line] || slice_is_blank(text))
        return true;
    Entry entry = {.kind = ENTRY_PROSE};
    if (conventions->template != NULL || conventions->names != NULL || sheet->is_exact)
        entry = entry_by_template(list, text);
    entry.kind = sheet->is_exact && entry.kind == ENTRY_PROSE ? ENTRY_MISMATCH : entry.kind;
    entry.line = line;
    if (entry.kind != ENTRY_PROSE)
        return visit(context, &entry);
    // "Time: 0.5" is prose, and "Enter the hole: 3 2 2" is for now.
    if (memchr(text.start, ':', text.length) != NULL)
        return true;
    const size_t most = words_per_tile(list, text);
    Splitter splitter = splitter_start(&sheet->separators, text);
    for (Words words; (words = take_words(&splitter, most, conventions->names)).count > 0;) {
        entry = entry_by_words(conventions, &words);
        entry.line = line;
        if (entry.kind != ENTRY_PROSE && !visit(context, &entry))
            return false;
    }
    return true;
}

// What a line holds, in short.
typedef struct {
    EntryKind kind; // of its last entry
    uint64_t tiles; // sound or spoiled
} Survey;

static bool survey_entry(void *context, const Entry *entry) {
    Survey *survey = context;
    survey->kind = entry->kind;
    if (entry->kind != ENTRY_COUNT)
        survey->tiles++;
    return true;
}

static Survey survey_of(const List *list, uint32_t line, Slice text) {
    Survey survey = {ENTRY_PROSE, 0};
    read_line(list, line, text, survey_entry, &survey);
    return survey;
}

uint64_t tiles_on_line(const Sheet *sheet, const Board *board, uint32_t line) {
    return survey_of(&(List){sheet, board}, line, sheet_line(sheet, line)).tiles;
}

// "3 2 2" of "Tile 1: 3 2 2", and the list of "tiles = [(3, 2, 2)]".
static Slice after_caption(Slice line) {
    Slice prompt = line;
    while (prompt.length > 0 && strchr(":=", prompt.start[prompt.length - 1]) == NULL &&
           !slice_ends_with(prompt, "："))
        prompt.length--;
    return slice_from(line, prompt.length);
}

static bool ends_in_tile(const List *list, uint32_t line, Slice text) {
    const EntryKind kind = survey_of(list, line, text).kind;
    return kind == ENTRY_TILE || kind == ENTRY_BAD_SHAPE;
}

// The tiles behind a prompt, which may end in anything; or else the whole line. They are a list in
// brackets, or one tile in as many words as the line below has.
static Slice after_prompt(const List *list, uint32_t line) {
    const Sheet *sheet = list->sheet;
    const Slice text = sheet_line(sheet, line);
    const Slice below = line + 1 < sheet->line_count ? sheet_line(sheet, line + 1) : slice_of("");
    const TailFinder finder = tail_finder(sheet);
    const char *nested = find_nested_list(text.start);
    const Slice tails[] = {
        slice_from(text, nested != NULL ? (size_t)(nested - text.start) : text.length),
        line_tail(&finder, text, count_tail_words(&finder, below), below),
        line_tail(&finder, text, BY_CELLS, slice_of("")),
        line_tail(&finder, text, BY_ELBOW, slice_of(""))};
    for (size_t i = 0; i < COUNT_OF(tails); i++) {
        // No row is negative, so a minus that touches the prompt is its own: "size-1 2 4".
        const bool touches = tails[i].start > text.start && !is_space(tails[i].start[-1]);
        const Slice tail = slice_from(tails[i], touches ? strspn(tails[i].start, "-") : 0);
        if (is_prompt_before(text, tails[i], below) && ends_in_tile(list, line, tail))
            return tail;
    }
    return text;
}

// How the lines of a list begin.
typedef struct {
    uint32_t first; // past any echo of the input
    uint32_t prompt_line;
    Slice after_prompt; // NULL if no line has a prompt
    bool has_captions;  // on every line
    uint64_t tiles;     // that the list then has
} Opening;

// The list's length says whether its first tile follows a prompt.
static Opening opening_at(const List *list, uint32_t first, uint32_t end) {
    const Sheet *sheet = list->sheet;
    Opening opening = {.first = first};
    uint32_t top = first; // the first line with tiles
    for (uint32_t line = first; line < end; line++) {
        top = opening.tiles == 0 ? line : top;
        opening.tiles += tiles_on_line(sheet, list->board, line);
    }
    const uint64_t listed = opening.tiles;
    for (uint32_t line = first; listed == 0 && line < end; line++) {
        const Slice text = after_caption(sheet_line(sheet, line));
        if (ends_in_tile(list, line, text))
            opening.tiles += survey_of(list, line, text).tiles;
    }
    opening.has_captions = opening.tiles > listed;
    const EntryKind top_kind =
        listed > 0 ? survey_of(list, top, sheet_line(sheet, top)).kind : ENTRY_PROSE;
    if (opening.has_captions || (top_kind == ENTRY_TILE && listed >= board_tiles(list->board)))
        return opening;
    // The prompt has spoiled the top line, or made prose of a line above it.
    for (uint32_t below = top_kind == ENTRY_TILE ? top : top + 1; below > first && below <= end;
         below--) {
        const Slice tiles = after_prompt(list, below - 1);
        if (tiles.length < sheet_line(sheet, below - 1).length)
            return (Opening){first, below - 1, tiles, false,
                             listed + survey_of(list, below - 1, tiles).tiles -
                                 tiles_on_line(sheet, list->board, below - 1)};
        if (listed > 0)
            break;
    }
    return opening;
}

// Lines that are the board's size, its hole or both.
typedef struct {
    uint32_t end; // the line after them, or 0 if there are none
    bool may_be_tile;
} Echo;

static bool names_board(const List *list, const uint64_t *numbers, size_t count) {
    return count >= 2 && count <= ECHO_NUMBERS_MAX &&
           numbers_name_board(numbers, count, list->board, list->sheet->conventions->coordinates);
}

// Before any tile: "2 2 3", "Input: 2 2 3", or a number to a line. One alone is the list's count.
static Echo find_echo(const List *list, uint32_t first, uint32_t end) {
    Echo echo = {0};
    uint64_t lone[ECHO_NUMBERS_MAX];
    size_t lone_count = 0;
    for (uint32_t line = first; line < end; line++) {
        Slice text = sheet_line(list->sheet, line);
        if (ends_in_tile(list, line, after_caption(text)))
            text = after_caption(text);
        const Survey survey = survey_of(list, line, text);
        if (survey.kind == ENTRY_PROSE)
            continue;
        const Words words = words_of(list->sheet, text);
        if (survey.tiles > 0 && echo.end == 0 && names_board(list, words.numbers, words.whole))
            return (Echo){line + 1, survey.kind != ENTRY_WRONG_COUNT};
        if (survey.tiles > 0 || lone_count == ECHO_NUMBERS_MAX)
            break;
        lone[lone_count++] = words.numbers[0];
        if (names_board(list, lone, lone_count))
            echo.end = line + 1;
    }
    return echo;
}

// What may be the input is passed over, unless the list needs it for a tile.
static Opening opening_of(const List *list, uint32_t first, uint32_t end) {
    Echo echoes[ECHOES_MAX];
    size_t count = 0;
    for (uint32_t line = first; count < ECHOES_MAX; line = echoes[count++].end) {
        echoes[count] = find_echo(list, line, end);
        if (echoes[count].end == 0)
            break;
    }
    for (; count > 0; count--) {
        const Opening opening = opening_at(list, echoes[count - 1].end, end);
        if (!echoes[count - 1].may_be_tile || opening.tiles >= board_tiles(list->board))
            return opening;
    }
    return opening_at(list, first, end);
}

void each_entry(const Sheet *sheet, const Board *board, uint32_t first, uint32_t end,
                EntryVisitor visit, void *context) {
    const List list = {sheet, board};
    const Opening opening =
        sheet->is_exact ? (Opening){.first = first} : opening_of(&list, first, end);
    for (uint32_t line = opening.first; line < end; line++) {
        Slice text = sheet_line(sheet, line);
        if (opening.after_prompt.start != NULL && line == opening.prompt_line)
            text = opening.after_prompt;
        else if (opening.has_captions && ends_in_tile(&list, line, after_caption(text)))
            text = after_caption(text);
        if (!read_line(&list, line, text, visit, context))
            return;
    }
}
