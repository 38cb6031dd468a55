// Applies the request to one tiling, and refuses what cannot be written.
#include "cli/plan.h"

enum { STEP_FILES_MAX = 10000 };

// As for cut(1), a range may run past the end, but it must begin on the board.
static bool resolve_range(Range range, const char *option, uint64_t base, uint64_t count,
                          uint64_t *first, uint64_t *last, Error *error) {
    const uint64_t highest = base + count - 1;
    *first = range.has_first ? range.first : base;
    *last = range.has_last ? min_u64(range.last, highest) : highest;
    if (*first < base || *last < base)
        return FAIL(error,
                    "--%s: 0 is off the board, which counts from 1; with --base 0, its rows, its "
                    "columns and its hole all count from 0",
                    option);
    return *first <= highest ||
           FAIL(error, "--%s: %" PRIu64 " is off the board, which has %" PRIu64 " to %" PRIu64,
                option, *first, base, highest);
}

static bool resolve_window(const Request *request, const Tiling *tiling, Window *window,
                           Error *error) {
    const Coordinates coordinates = request->conventions.coordinates;
    Cell first;
    Cell last;
    if (!resolve_range(request->rows, "rows", coordinates.base, tiling->board.rows, &first.row,
                       &last.row, error) ||
        !resolve_range(request->cols, "cols", coordinates.base, tiling->board.cols, &first.col,
                       &last.col, error))
        return false;
    const Cell one_corner = cell_from_user(coordinates, tiling->board.rows, first);
    const Cell other_corner = cell_from_user(coordinates, tiling->board.rows, last);
    *window = (Window){min_u64(one_corner.row, other_corner.row), one_corner.col,
                       last.row - first.row + 1, last.col - first.col + 1};
    return true;
}

bool numbers_fit(uint64_t first, uint64_t tile_count, Error *error) {
    return tile_count == 0 || tile_count - 1 <= UINT64_MAX - first ||
           FAIL(error,
                "--first %" PRIu64 " would overflow: with %" PRIu64
                " tiles, the largest that works is %" PRIu64,
                first, tile_count, UINT64_MAX - (tile_count - 1));
}

bool names_suffice(const Tiling *tiling, Error *error) {
    static const char *const nouns[] = {"tiles", "depths", "shapes", "colors"};
    const bool has_own_labels = tiling->named == ATTRIBUTE_ID && tiling->label != NULL;
    const uint64_t needed = tiling_values(tiling, tiling->named);
    return tiling->names == NULL || has_own_labels || tiling->names->count >= needed ||
           FAIL(error,
                "--names gives %" PRIu32 " name%s, and this board needs one for each of %" PRIu64
                " %s; add more",
                tiling->names->count, plural(tiling->names->count), needed, nouns[tiling->named]);
}

bool mark_is_unique(const Tiling *tiling, Attribute show, Error *error) {
    const char *mark = tiling_hole_mark(tiling);
    return !board_has_marks(&tiling->board) || !tiling_shows(tiling, show, mark) ||
           FAIL(error,
                "a tile would also show the hole mark '%s'; choose another, such as --hole-mark %s",
                mark, strcmp(mark, "-1") == 0 ? "X" : "-1");
}

// A grid that was read keeps its own mark, whatever that is.
static bool hole_stands_out(const Request *request, const View *view, Error *error) {
    const bool has_own_mark = view->tiling->hole_mark != request->conventions.hole_mark;
    return has_own_mark || !format_has(request->format, HAS_HOLE_MARK) ||
           mark_is_unique(view->tiling, view->show, error);
}

static bool fill_heading(Plan *plan, const Request *request, Error *error) {
    plan->page.heading = request->conventions.heading != NULL ? plan->heading : NULL;
    return request->conventions.heading == NULL ||
           placeholders_fill(request->conventions.heading, &plan->facts, plan->heading,
                             sizeof plan->heading, error);
}

bool plan_board(Plan *plan, const Request *request, const Tiling *tiling, Attribute show,
                uint64_t number, Error *error) {
    const Format *format = request->format;
    plan->tiling = tiling_dressed(*tiling, &request->conventions);
    plan->tiling.stage = request->stage;
    if (request->by_depth) // so that the last step has the cuts of every level
        plan->tiling.stage.depth = (uint32_t)min_u64(request->stage.depth, tiling->depths);
    plan->page = (Page){.format = format,
                        .view = {.tiling = &plan->tiling,
                                 .coordinates = request->conventions.coordinates,
                                 .show = show,
                                 .frame_ms = request->file_per_step ? 0 : request->frame_ms,
                                 .by_depth = request->by_depth},
                        .conventions = &request->conventions,
                        .picture = format_has(format, IS_PICTURE) ? &plan->picture : NULL,
                        .forced = request->forced,
                        .to_standard_output = strcmp(request->output, "-") == 0};
    plan->facts = (BoardFacts){&plan->tiling.board,    request->conventions.coordinates,
                               tiling->tile_count,     number,
                               request->file_per_step, 0};

    View *view = &plan->page.view;
    const Medium medium = {format_has(format, IS_RASTER), format->pixel_on_paper};
    // The first refusal wins, and each test may rely on those before it.
    return resolve_window(request, tiling, &view->window, error) &&
           numbers_fit(request->conventions.first, tiling->tile_count, error) &&
           names_suffice(&plan->tiling, error) && hole_stands_out(request, view, error) &&
           (plan->page.picture == NULL ||
            picture_fit(&plan->picture, view, &request->style, medium, error)) &&
           format->accepts(&plan->page, error) &&
           (!request->file_per_step ||
            steps_within_limit(&plan->page, STEP_FILES_MAX, "files", error)) &&
           fill_heading(plan, request, error);
}

bool plan_step(Plan *step, const Plan *plan, const Request *request, const Frame *frame,
               Error *error) {
    step->page = plan->page;
    step->page.view = frame->view;
    if (plan->page.picture != NULL) {
        step->picture = picture_of_frame(&plan->picture, &frame->view);
        step->page.picture = &step->picture;
    }
    step->facts = plan->facts;
    step->facts.step = frame->step;
    return fill_heading(step, request, error);
}
