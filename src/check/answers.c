#include "check/answers.h"

// Takes the next line before `end` that is `text`, whatever its placeholders hold.
static bool take_line(Answers *answers, const char *text, uint32_t end) {
    for (uint32_t line = answers->line; line < end; line++) {
        if (line_matches(text, slice_trim(sheet_line(&answers->verdict->sheet, line)))) {
            answers->line = line + 1;
            return true;
        }
    }
    return false;
}

// The one line that answers a board which needs no grid, or NULL.
static const char *line_for(const Conventions *conventions, size_t index) {
    const Board *board = &conventions->board[index];
    if (conventions->has_no_tiling[index])
        return conventions->impossible;
    if (board->rows * board->cols != 1 || conventions->from_tiles)
        return NULL;
    return conventions->hole_mark != NULL ? conventions->hole_mark : "0";
}

const Board *answers_next(Answers *answers, const Grid *grid) {
    const Sheet *sheet = &answers->verdict->sheet;
    const Conventions *conventions = sheet->conventions;
    const uint32_t end = grid != NULL ? grid->first_line : sheet->transcript.line_count;
    for (; answers->answered < conventions->board_count; answers->answered++) {
        const char *text = line_for(conventions, answers->answered);
        // Without --impossible, nothing is written for a board that has no tiling.
        const bool is_empty_list =
            conventions->from_tiles && board_tiles(&conventions->board[answers->answered]) == 0;
        const bool is_silent =
            text == NULL && (conventions->has_no_tiling[answers->answered] || is_empty_list);
        if (!is_silent && (text == NULL || !take_line(answers, text, end)))
            break;
    }
    const bool is_done = answers->answered == conventions->board_count;
    if (grid == NULL && !is_done)
        faults_add(&answers->verdict->faults,
                   (Fault){FAULT_MISSING_ANSWER, .line = end - (end > 0),
                           .found = answers->answered + 1, .expected = conventions->board_count});
    if (grid == NULL)
        return NULL;
    answers->line = grid->last_line + 1;
    if (is_done && !answers->has_extra)
        faults_add(&answers->verdict->faults,
                   (Fault){FAULT_EXTRA_ANSWER, .line = end, .found = conventions->board_count,
                           .expected = conventions->board_count});
    answers->has_extra = is_done;
    return is_done ? NULL : &conventions->board[answers->answered++];
}
