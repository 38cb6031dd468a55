#include "cli/plan.h"

#include <inttypes.h>
#include <string.h>

enum { LOG2_PIXELS_MAX = 28 };

// As for cut(1), a range may run past the end, but it must begin on the board.
static bool resolve_range(Range range, const char *option, uint64_t base, uint64_t count,
                          uint64_t *first, uint64_t *last, Error *error) {
    const uint64_t highest = base + count - 1;
    *first = range.has_first ? range.first : base;
    *last = range.has_last ? min_u64(range.last, highest) : highest;
    if (*first < base || *last < base)
        return FAIL(error,
                    "--%s: 0 is off the board, which counts from 1; to count from 0, use --base 0",
                    option);
    return *first <= highest ||
           FAIL(error, "--%s: %" PRIu64 " is off the board, which has %" PRIu64 " to %" PRIu64,
                option, *first, base, highest);
}

static bool resolve_window(const Request *request, const Tiling *tiling, Window *window,
                           Error *error) {
    const Coordinates coordinates = request->coordinates;
    Cell first;
    Cell last;
    if (!resolve_range(request->rows, "rows", coordinates.base, tiling->rows, &first.row, &last.row,
                       error) ||
        !resolve_range(request->cols, "cols", coordinates.base, tiling->cols, &first.col, &last.col,
                       error))
        return false;
    const Cell one_corner = cell_from_user(coordinates, tiling->rows, first);
    const Cell other_corner = cell_from_user(coordinates, tiling->rows, last);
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

// A grid that was read keeps its own mark, whatever that is.
static bool hole_stands_out(const Request *request, const View *view, Error *error) {
    const bool own_mark =
        request->mode == MODE_READ && !request->from_tiles && request->hole_mark == NULL;
    if (own_mark || !format_has(request->format, HAS_HOLE_MARK) ||
        !tiling_shows(view->tiling, view->show, view->tiling->hole_mark))
        return true;
    return FAIL(error,
                "a tile would also show the hole mark '%s'; choose another, such as --hole-mark %s",
                view->tiling->hole_mark, strcmp(view->tiling->hole_mark, "-1") == 0 ? "X" : "-1");
}

// The likeliest way to pass a limit is to give the side for K.
static bool suggest_less(const View *view, Error *error) {
    const uint32_t k = view->tiling->depths;
    error_append(error, "pick a window with --rows and --cols, or add --force");
    if (is_power_of_two(k) && view->window.rows == view->tiling->rows)
        error_append(error, " (K is the exponent: a %" PRIu32 "x%" PRIu32 " board is %" PRIu32 ")",
                     k, k, floor_log2(k));
    return false;
}

static bool cells_within_limit(const Format *format, const View *view, Error *error) {
    const Window window = view->window;
    uint64_t cells = multiply_capped(window.rows, window.cols);
    if (format_has(format, IS_TILE_LIST)) // it says nothing of uncovered cells
        cells = min_u64(cells, multiply_capped(tiling_most_tiles(view->tiling), TILE_CELLS));
    if (cells <= UINT64_C(1) << format->log2_max_cells)
        return true;
    const double exact = (double)window.rows * (double)window.cols;
    error_set(error, "%" PRIu64 "x%" PRIu64 " is %.0f cells", window.rows, window.cols, exact);
    if (format_has(format, HAS_SEPARATOR))
        error_append(error, " (about %s)",
                     byte_size(exact * (double)(tiling_widest(view->tiling, view->show) + 1)).text);
    error_append(error, ", above the limit of 2^%" PRIu32 " for %s; ", format->log2_max_cells,
                 format->name);
    return suggest_less(view, error);
}

static bool pixels_within_limit(const Page *page, Error *error) {
    const uint64_t limit = UINT64_C(1) << LOG2_PIXELS_MAX;
    const Picture *picture = page->picture;
    const uint64_t pixels = multiply_capped(picture->width, picture->height);
    const uint64_t most_frames = limit / max_u64(pixels, 1);
    if (pixels > limit)
        error_set(error,
                  "%" PRIu64 "x%" PRIu64 " pixels are above the limit of 2^%d; lower --scale, ",
                  picture->width, picture->height, LOG2_PIXELS_MAX);
    else if (page->frame_ms > 0 &&
             tiling_count_tiles(page->view.tiling, page->view.window, most_frames) == most_frames)
        error_set(error,
                  "more than %" PRIu64 " frames of %" PRIu64 "x%" PRIu64
                  " pixels are above the limit of 2^%d in all; lower --scale or --steps, ",
                  most_frames, picture->width, picture->height, LOG2_PIXELS_MAX);
    else
        return true;
    return suggest_less(&page->view, error);
}

static bool plan_picture(Plan *plan, const Request *request, Error *error) {
    plan->page.picture = &plan->picture;
    return picture_plan(&plan->picture, &plan->page.view, &request->style, error) &&
           (plan->page.forced || !format_has(request->format, IS_RASTER) ||
            pixels_within_limit(&plan->page, error));
}

bool plan_board(Plan *plan, const Request *request, const Tiling *tiling, Attribute show,
                uint64_t number, Error *error) {
    const Format *format = request->format;
    plan->tiling = *tiling;
    plan->tiling.stage = request->stage;
    plan->tiling.first = request->first;
    if (request->hole_mark != NULL)
        plan->tiling.hole_mark = request->hole_mark;
    plan->page =
        (Page){.view = {.tiling = &plan->tiling, .coordinates = request->coordinates, .show = show},
               .text = &request->text,
               .heading = request->heading != NULL ? plan->heading : NULL,
               .frame_ms = request->style.frame_ms,
               .forced = request->given[OPTION_FORCE],
               .to_standard_output = strcmp(request->output, "-") == 0};

    View *view = &plan->page.view;
    return resolve_window(request, tiling, &view->window, error) &&
           numbers_fit(request->first, tiling->tile_count, error) &&
           hole_stands_out(request, view, error) &&
           (plan->page.forced || cells_within_limit(format, view, error)) &&
           (!format_has(format, IS_PICTURE) || plan_picture(plan, request, error)) &&
           (format->accepts == NULL || format->accepts(&plan->page, error)) &&
           (request->heading == NULL || pattern_expand(request->heading, view, number,
                                                       plan->heading, sizeof plan->heading, error));
}
