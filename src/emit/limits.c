// The size limits that formats share.
#include "draw/raster.h"
#include "emit/emit.h"

enum {
    LOG2_PIXELS_MAX = 28,
    FRAME_PIXELS_MIN = 1024, // the least that a frame counts for, since each takes time of its own
};

// The likeliest way to pass a limit is to give the side for K.
static bool suggest_less(const View *view, Error *error) {
    uint32_t k = 0;
    message_append(error, "pick a window with --rows and --cols, or add --force");
    if (board_exponent(&view->tiling->board, &k) && is_power_of_two(k) &&
        view->window.rows == view->tiling->board.rows)
        message_append(error,
                       " (K is the exponent: a %" PRIu32 "x%" PRIu32 " board is %" PRIu32 ")", k, k,
                       floor_log2(k));
    return false;
}

bool cells_within_limit(const Page *page, uint32_t log2_limit, size_t cell_bytes, Error *error) {
    const Window window = page->view.window;
    if (page->forced || multiply_capped(window.rows, window.cols) <= UINT64_C(1) << log2_limit)
        return true;
    const double cells = (double)window.rows * (double)window.cols;
    message_set(error, "%" PRIu64 "x%" PRIu64 " is %.0f cells", window.rows, window.cols, cells);
    if (cell_bytes > 0)
        message_append(error, " (about %s)", byte_size(cells * (double)cell_bytes).text);
    message_append(error, ", above the limit of 2^%" PRIu32 " for %s; ", log2_limit,
                   page->format->name);
    return suggest_less(&page->view, error);
}

bool tiles_within_limit(const Page *page, Error *error) {
    return cells_within_limit(page, LOG2_TEXT_CELLS_MAX, 0, error) ||
           tiling_most_tiles(page->view.tiling, page->view.window) <=
               (UINT64_C(1) << LOG2_TEXT_CELLS_MAX) / TILE_CELLS;
}

bool steps_within_limit(const Page *page, uint64_t most, const char *things, Error *error) {
    if (page->forced || last_step(&page->view, most) < most)
        return true;
    message_set(error,
                "the steps would be more than %" PRIu64 " %s; use --steps, --depth or --by depth, ",
                most, things);
    return suggest_less(&page->view, error);
}

const char *lower_scale(const Picture *picture) {
    return picture->scale > 1 ? "lower --scale, " : "";
}

static bool still_within_limit(const Page *page, Error *error) {
    const Picture *picture = page->picture;
    if (multiply_capped(picture->width, picture->height) <= UINT64_C(1) << LOG2_PIXELS_MAX)
        return true;
    message_set(error, "%" PRIu64 "x%" PRIu64 " pixels are above the limit of 2^%d; %s",
                picture->width, picture->height, LOG2_PIXELS_MAX, lower_scale(picture));
    return suggest_less(&page->view, error);
}

bool pixels_within_limit(const Page *page, Error *error) {
    const Picture *picture = page->picture;
    if (page->forced || !still_within_limit(page, error))
        return page->forced;
    const uint64_t most = (UINT64_C(1) << LOG2_PIXELS_MAX) / (picture->width * picture->height);
    if (page->view.frame_ms == 0 || last_step(&page->view, most) < most)
        return true;
    message_set(error,
                "more than %" PRIu64 " frames of %" PRIu64 "x%" PRIu64
                " pixels are above the limit of 2^%d in all; %slower --steps, ",
                most, picture->width, picture->height, LOG2_PIXELS_MAX, lower_scale(picture));
    return suggest_less(&page->view, error);
}

typedef struct {
    const Picture *picture;
    uint64_t pixels;
} Changes;

static bool add_change(void *context, const Frame *frame) {
    Changes *changes = context;
    const Window area = frame_change(changes->picture, frame);
    changes->pixels += max_u64(area.rows * area.cols, FRAME_PIXELS_MIN);
    return changes->pixels <= UINT64_C(1) << LOG2_PIXELS_MAX;
}

bool changes_within_limit(const Page *page, Error *error) {
    if (page->forced || !still_within_limit(page, error))
        return page->forced;
    Changes changes = {page->picture, 0};
    each_frame(&page->view, add_change, &changes);
    if (changes.pixels <= UINT64_C(1) << LOG2_PIXELS_MAX)
        return true;
    message_set(error,
                "the frames would change more than 2^%d pixels in all; %slower --steps, "
                "use --by depth, ",
                LOG2_PIXELS_MAX, lower_scale(page->picture));
    return suggest_less(&page->view, error);
}
