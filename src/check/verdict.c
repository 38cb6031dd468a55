// From a file to its verdict: first as we would have written it, and then as programs do.
#include "check/private.h"
#include "read/rows.h"

// FAIL, for any trouble but a limit.
#define GIVE_UP(verdict, kind, ...)                                                                \
    ((verdict)->trouble = (kind), FAIL(&(verdict)->error, __VA_ARGS__))

// Any lone word would pass for a 1x1 board. So it must be the whole file, or else the board asked
// for; and unless it is both, it must be the hole mark.
static void find_single_cell(Verdict *verdict) {
    Sheet *sheet = &verdict->sheet;
    const bool is_asked_for = board_of_size(sheet->question, 1, 1) != NULL;
    uint32_t lines = 0;
    for (uint32_t line = 0; line < sheet->line_count; line++)
        if (!sheet->settled[line] && !slice_is_blank(sheet_line(sheet, line)))
            lines++;
    for (uint32_t line = 0; (is_asked_for || lines == 1) && line < sheet->line_count; line++) {
        Grid grid = grid_begin(sheet, sheet->cells.count, 1);
        add_fields(sheet, sheet_line(sheet, line));
        while (sheet->cells.count > grid.labels_at &&
               sheet->cells.items[sheet->cells.count - 1] == TOKEN_EMPTY)
            sheet->cells.count--;
        const bool is_lone = sheet->cells.count == grid.labels_at + 1U && !sheet->settled[line];
        const bool may_be_any_word = is_asked_for && lines == 1;
        if (is_lone && (may_be_any_word || *grid_labels(sheet, &grid) == sheet->hole_mark)) {
            grid_add_row(sheet, &grid, (GridRow){line, 1});
            APPEND(&verdict->findings, appraise(verdict, grid, (AppraisalExtras){0}));
            return;
        }
        sheet->cells.count = grid.labels_at;
    }
}

static bool labels_fit(const Sheet *sheet, const Grid *grid, Error *error) {
    const Token *labels = grid_labels(sheet, grid);
    for (uint32_t cell = 0; sheet->tokens.has_long_word && cell < grid_cells(grid); cell++)
        if (labels[cell] >= TOKEN_INTERNED &&
            token_spelling(&sheet->tokens, labels[cell]).length > LABEL_BYTES_MAX)
            return FAIL(error, "line %" PRIu32 ": the label '%s' is past the limit of %d bytes",
                        grid_row(sheet, grid, grid_cell(grid, cell).row).line + 1,
                        excerpt(token_spelling(&sheet->tokens, labels[cell])).text,
                        LABEL_BYTES_MAX);
    return true;
}

static bool is_one_value(const Sheet *sheet, const Grid *grid) {
    const Token *labels = grid_labels(sheet, grid);
    for (uint32_t cell = 1; cell < grid_cells(grid); cell++)
        if (labels[cell] != labels[0])
            return false;
    return grid->rows > 1;
}

static void list_faults(Verdict *verdict, Finding *finding) {
    const Board *board = finding->asked;
    const bool is_irregular = board != NULL && board_is_irregular(board);
    if (!is_irregular && is_one_value(&verdict->sheet, &finding->grid))
        faults_add(&verdict->faults,
                   (Fault){FAULT_EMPTY_BOARD, .line = finding->grid.first_line,
                           .label = grid_labels(&verdict->sheet, &finding->grid)[0]});
    else if (!is_tiling(finding) || is_irregular || finding->irregular != NULL)
        *finding = appraise(verdict, finding->grid,
                            (AppraisalExtras){.board = board, .faults = &verdict->faults});
    finding->asked = board;
    check_against_board(verdict, finding, board);
}

static void keep_last_board(Findings *findings) {
    bool is_last = true;
    for (size_t end = findings->count; end > 0; end--) {
        Finding *finding = &findings->items[end - 1];
        if (finding->role == ROLE_BOARD) {
            finding->role = is_last ? ROLE_BOARD : ROLE_EARLIER;
            is_last = false;
        }
    }
}

// Where a stage differs from the last board, it is mostly still bare; a faulty program may also
// have laid a tile over another. Stages may be stacked.
static bool looks_like_stage(const Sheet *sheet, const Grid *stage, const Grid *last) {
    if (stage->cols != last->cols || stage->rows % last->rows != 0)
        return false;
    uint64_t different = 0;
    uint64_t bare = 0;
    for (uint32_t cell = 0; cell < grid_cells(stage); cell++) {
        const Token label = grid_labels(sheet, stage)[cell];
        if (label == grid_labels(sheet, last)[cell % grid_cells(last)])
            continue;
        different++;
        if (is_bare(sheet, label))
            bare++;
    }
    return 2 * bare >= different || 8 * different <= grid_cells(stage);
}

Finding *last_board(const Verdict *verdict) {
    for (size_t end = verdict->findings.count; end > 0; end--)
        if (verdict->findings.items[end - 1].role == ROLE_BOARD)
            return &verdict->findings.items[end - 1];
    return NULL;
}

static bool boards_are_within_limits(Verdict *verdict) {
    uint64_t cells = 0;
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Finding *finding = &verdict->findings.items[i];
        if (finding->role != ROLE_BOARD)
            continue;
        cells += grid_cells(&finding->grid);
        if (cells > STORED_CELLS_MAX)
            return refuse_too_many_cells(&verdict->error);
        if (!labels_fit(&verdict->sheet, &finding->grid, &verdict->error))
            return false;
    }
    return true;
}

// The file holds one answer for each board that was asked for.
static void judge_answers(Verdict *verdict) {
    Answers answers = {.verdict = verdict, .surplus = surplus_of_answers(verdict)};
    for (size_t i = 0; i < verdict->findings.count; i++) {
        Finding *finding = &verdict->findings.items[i];
        if (finding->role != ROLE_BOARD)
            continue;
        finding->asked = answers_claim_grid(&answers, finding);
        list_faults(verdict, finding);
        answers.line = finding->grid.last_line + 1;
    }
    answers_finish(&answers);
}

// Every board in the file is an attempt at the one that was asked for, if any was.
static void judge_attempts(Verdict *verdict) {
    const Sheet *sheet = &verdict->sheet;
    Finding *last = last_board(verdict);
    if (last == NULL) {
        const Board *board = sheet->question->boards;
        Fault fault = {FAULT_NO_GRID, .line = sheet_next_text(sheet, 0)};
        if (fault.line == sheet->line_count)
            fault = (Fault){.kind = FAULT_EMPTY_FILE};
        if (board != NULL)
            fault.other = (Cell){board->rows, board->cols};
        faults_add(&verdict->faults, fault);
        return;
    }
    // A faulty last board is listed first, and its stages not at all.
    const bool last_leads = !is_tiling(last);
    last->asked = sheet->question->boards;
    if (last_leads)
        list_faults(verdict, last);
    for (Finding *finding = verdict->findings.items; finding < last; finding++) {
        if (finding->role != ROLE_BOARD)
            continue;
        if (!is_tiling(last) && looks_like_stage(sheet, &finding->grid, &last->grid)) {
            finding->role = ROLE_STAGE;
        } else {
            finding->asked = sheet->question->boards;
            list_faults(verdict, finding);
        }
    }
    if (!last_leads)
        list_faults(verdict, last);
}

// With no board named, the sound rows of a damaged board would pass as a smaller one.
static bool boards_stand_clear(Verdict *verdict) {
    const Question *question = verdict->sheet.question;
    if (question->board_count > 0 || question->is_to_convert)
        return true;
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Finding *finding = &verdict->findings.items[i];
        const Grid *grid = &finding->grid;
        if (finding->role == ROLE_BOARD && finding->may_be_fragment)
            return GIVE_UP(
                verdict, TROUBLE_NEEDS_BOARD,
                "lines %" PRIu32 "-%" PRIu32 " hold a tiling of %" PRIu32 "x%" PRIu32
                " cells, but more labels touch it, so it may be only a part of a damaged "
                "board; name the board that the file should tile, as in --check FILE 3 2 6",
                grid->first_line + 1, grid->last_line + 1, grid->rows, grid->cols);
    }
    return true;
}

// A board of one tile has no other labels to go by, so it goes by the next board that is sound. If
// "_" is a tile there, it is one here too.
static void let_tilings_vouch(Verdict *verdict) {
    const Finding *tiling = NULL;
    for (size_t end = verdict->findings.count; end > 0; end--) {
        Finding *finding = &verdict->findings.items[end - 1];
        const Token label = finding->labels.filler;
        if (is_tiling(finding)) {
            tiling = finding;
        } else if (tiling != NULL && finding->tile_count == 1 && label != NO_FILLER &&
                   grid_cells(&finding->grid) == CORNERS) {
            if (labels_tile(&verdict->sheet, tiling, label)) {
                verdict->proven_label = label;
                *finding = appraise(verdict, finding->grid, (AppraisalExtras){0});
            }
            tiling = NULL; // a large board is searched only once
        }
    }
}

static bool judge_grids(Verdict *verdict) {
    const Question *question = verdict->sheet.question;
    if (!search_grids(verdict))
        return false;
    if (verdict->findings.count == 0 && !question->answers_each)
        find_single_cell(verdict);
    let_tilings_vouch(verdict);
    assign_roles(verdict);
    if (question->last_only)
        keep_last_board(&verdict->findings);
    if (!boards_are_within_limits(verdict))
        return false;
    if (question->answers_each)
        judge_answers(verdict);
    else
        judge_attempts(verdict);
    return verdict->faults.count > 0 || boards_stand_clear(verdict);
}

// Fails if the options let the numbers of this board run together, so that even a right answer
// could not be read.
static bool is_legible(const Question *question, const Board *board, Error *error) {
    const Conventions *conventions = &question->conventions;
    const Tiling sketch = tiling_sketch(board, conventions);
    if (question->format == &format_tiles)
        return template_can_be_read(given_or(conventions->template, TEMPLATE_DEFAULT), &sketch,
                                    conventions->coordinates, error);
    const size_t widest = widest_value(&sketch, conventions->show);
    const bool fields_touch =
        question->format != &format_ascii && *given_or(conventions->separator, " ") == '\0';
    const bool is_too_narrow = conventions->has_width && widest > max_u64(conventions->width, 1);
    if (!fields_touch || !is_too_narrow)
        return true;
    return FAIL(error,
                "with --width %" PRIu32 " and no separator, the labels of the %" PRIu64 "x%" PRIu64
                " board run together, so it cannot be read; use --width %zu, or a separator",
                conventions->width, board->rows, board->cols, widest);
}

// "|██ |" can be measured by its bytes, but only a locale knows that the label of "| 红 |" is two
// columns wide.
static bool is_drawn_with_opaque_label(Slice line) {
    line = slice_trim(line);
    const bool is_drawn = slice_starts_with(line, "|");
    for (; is_drawn && line.length > 0; line = slice_from(line, text_first_character(line).bytes))
        if (text_first_character(line).is_opaque && !starts_with_shading(line))
            return true;
    return false;
}

// Whether labels are placed by their columns, and the locale that knows those is missing.
static bool needs_locale(const Sheet *sheet) {
    if (text_has_locale())
        return false;
    const Conventions *conventions = sheet->conventions;
    bool has_opaque_name = false;
    bool has_long_name = false;
    for (uint32_t i = 0; conventions->names != NULL && i < conventions->names->count; i++) {
        if (text_is_opaque(interned(conventions->names, i)))
            has_opaque_name = true;
        if (text_columns(interned(conventions->names, i)) > 1)
            has_long_name = true;
    }
    const bool fields_touch = *given_or(conventions->separator, " ") == '\0';
    const bool goes_by_columns =
        sheet->question->format == &format_ascii ||
        (fields_touch && (has_long_name || sheet->hole_mark == TOKEN_EMPTY));
    if (has_opaque_name && goes_by_columns)
        return true;
    // Under --strict, the options have shown what the right answer holds.
    for (uint32_t line = 0; !sheet->question->strict && line < sheet->line_count; line++)
        if (is_drawn_with_opaque_label(sheet_line(sheet, line)))
            return true;
    return false;
}

// A picture or a workbook has NULs too, but nothing like a board.
static bool is_binary(const Verdict *verdict) {
    for (size_t i = 0; i < verdict->findings.count; i++)
        if (verdict->findings.items[i].has_pairs || verdict->findings.items[i].tile_count > 0)
            return false;
    return verdict->sheet.transcript->has_nul;
}

static bool boards_are_legible(Verdict *verdict) {
    const Question *question = verdict->sheet.question;
    for (size_t i = 0; i < question->board_count; i++)
        if (!question->has_no_tiling[i] &&
            !is_legible(question, &question->boards[i], &verdict->error))
            return false;
    for (size_t i = 0; question->board_count == 0 && i < verdict->findings.count; i++) {
        const Board board = finding_board(&verdict->findings.items[i]);
        if (!is_legible(question, &board, &verdict->error))
            return false;
    }
    return true;
}

// A file is not to blame for what the options make ambiguous, or what this system cannot read.
static bool can_be_blamed(Verdict *verdict) {
    if (!verdict->sheet.question->strict && is_binary(verdict)) {
        verdict->trouble = TROUBLE_NOT_TEXT;
        return refuse_nul(&verdict->error);
    }
    if (needs_locale(&verdict->sheet))
        return GIVE_UP(verdict, TROUBLE_NO_LOCALE,
                       "the width of a label beyond ASCII cannot be told, since the C.UTF-8 locale "
                       "is missing; install it, or build tromino with musl");
    if (boards_are_legible(verdict))
        return true;
    verdict->trouble = TROUBLE_ILLEGIBLE;
    return false;
}

static bool judge(Verdict *verdict) {
    const Question *question = verdict->sheet.question;
    // One board with no tiling, and no word for that, is asked for in vain: an empty file is no
    // answer.
    const bool may_be_exact =
        question->board_count == 0 || question->answers_each || !question->has_no_tiling[0];
    const bool is_exact = may_be_exact && judge_exactly(verdict);
    if (is_exact && question->last_only)
        keep_last_board(&verdict->findings);
    if (is_exact || question->strict)
        return true;
    verdict->faults.count = verdict->findings.count = verdict->overlaps.count = 0;
    sheet_relax(&verdict->sheet);
    return question->format == &format_tiles ? judge_lists(verdict) : judge_grids(verdict);
}

void verdict_reach(Verdict *verdict, const Question *question, Transcript *transcript) {
    *verdict = (Verdict){.outcome = OUTCOME_ERROR, .proven_label = NO_FILLER};
    sheet_open(&verdict->sheet, question, transcript);
    const bool is_judged = judge(verdict);
    if (is_judged && verdict->faults.count == 0)
        verdict->outcome = OUTCOME_OK;
    else if (can_be_blamed(verdict) && is_judged)
        verdict->outcome = OUTCOME_WRONG;
}

void verdict_read(Verdict *verdict, const Question *question, int fd, Transcript *transcript) {
    *verdict = (Verdict){.outcome = OUTCOME_ERROR};
    if (transcript_read(transcript, fd, question, &verdict->error)) {
        verdict_reach(verdict, question, transcript);
    } else if (question->strict && !transcript->is_unreadable) {
        // Whatever a contestant can print is a wrong answer, and never an error.
        sheet_open(&verdict->sheet, question, transcript);
        faults_add(&verdict->faults, (Fault){FAULT_NOT_TEXT, .line = transcript->line_count});
        verdict->outcome = OUTCOME_WRONG;
    } else if (transcript->is_unreadable || transcript->is_utf16) {
        verdict->trouble = transcript->is_unreadable ? TROUBLE_UNREADABLE : TROUBLE_NOT_TEXT;
    }
}

void verdict_release(Verdict *verdict) {
    sheet_release(&verdict->sheet);
    free(verdict->findings.items);
    free(verdict->counts.cells_of);
    free(verdict->counts.first_tile_of);
    free(verdict->overlaps.items);
}
