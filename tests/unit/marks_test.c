// What a picture points out, on seeded boards: it hides nothing, and leaves nothing out.
#include "draw/picture.h"
#include "unit.h"

enum { SIDE = 256, SCALE = 4, BOXES_MAX = 2048 };

// As they are drawn: the four sides of a halo, and then those of its line.
typedef struct {
    Area outside[BOXES_MAX], inside[BOXES_MAX];
    Ink ink[BOXES_MAX];
    size_t lines;
} Drawn;

static bool note_line(void *context, const Cut *cut) {
    Drawn *drawn = context;
    const size_t box = drawn->lines / 8;
    assert_in_range(box, 0, BOXES_MAX - 1);
    if (drawn->lines++ % 8 == 0)
        drawn->outside[box] = area_of_cut(cut);
    if (cut->ink == INK_HALO) {
        drawn->outside[box] = areas_hull(drawn->outside[box], area_of_cut(cut));
        drawn->inside[box] = area_grown(drawn->outside[box], -(int64_t)cut->width);
    }
    drawn->ink[box] = cut->ink;
    return true;
}

static void draw_boxes(const Tiling *tiling, bool has_cuts, Drawn *drawn) {
    Style style = style_default();
    style.cuts = has_cuts;
    const View view = {tiling, board_window(&tiling->board), .show = ATTRIBUTE_ID};
    Picture picture;
    assert_true(picture_fit(&picture, &view, &style, (Medium){.is_raster = true}, &(Error){""}));
    assert_int_equal(picture.scale, SCALE);
    drawn->lines = 0;
    each_box_line(&picture, note_line, drawn);
}

// Fails if a frame covers the cell. Returns whether a box of that ink holds it.
static bool is_boxed(const Drawn *drawn, Cell cell, Ink ink) {
    const int64_t left = (int64_t)cell.col * SCALE;
    const int64_t top = (int64_t)cell.row * SCALE;
    const Area area = {left, top, left + SCALE, top + SCALE};
    bool is_held = false;
    for (size_t box = 0; box < drawn->lines / 8; box++) {
        if (!areas_meet(drawn->outside[box], area))
            continue;
        assert_true(area_holds(drawn->inside[box], area));
        is_held = is_held || drawn->ink[box] == ink;
    }
    return is_held;
}

static void assert_no_boxes_cross(const Drawn *drawn) {
    for (size_t a = 0; a < drawn->lines / 8; a++)
        for (size_t b = 0; b < a; b++)
            assert_true(!areas_meet(drawn->outside[a], drawn->outside[b]) ||
                        area_holds(drawn->inside[a], drawn->outside[b]));
}

static Cell cell_near(uint64_t *seed, Cell center, uint64_t reach) {
    return (Cell){(center.row + SIDE - reach + random_below(seed, 2 * reach)) % SIDE,
                  (center.col + SIDE - reach + random_below(seed, 2 * reach)) % SIDE};
}

TEST(every_fault_is_in_a_box_or_none_is_and_no_box_hides_or_crosses_anything) {
    static Drawn drawn;
    static bool is_faulty[SIDE * SIDE];
    uint64_t seed = setting("SEED", 1);
    for (uint32_t round = 0; round < 200; round++) {
        const Board board = {.rows = SIDE,
                             .cols = SIDE,
                             .has_hole = true,
                             .hole = cell_near(&seed, (Cell){0, 0}, SIDE / 2)};
        const uint64_t reach = UINT64_C(8) << random_below(&seed, 5);
        memset(is_faulty, 0, sizeof is_faulty);
        for (uint64_t left = UINT64_C(1) << random_below(&seed, 13); left > 0; left--) {
            const Cell cell = cell_near(&seed, board.hole, reach);
            is_faulty[cell.row * SIDE + cell.col] = !same_cell(cell, board.hole);
        }
        Cause cause = {board_window(&board), .cells = is_faulty};
        const Tiling tiling = bare_tiling(&board, &cause);
        draw_boxes(&tiling, false, &drawn);
        uint32_t faults = 0;
        uint32_t boxed = 0;
        for (uint64_t at = 0; at < COUNT_OF(is_faulty); at++) {
            faults += is_faulty[at];
            boxed += is_faulty[at] && is_boxed(&drawn, (Cell){at / SIDE, at % SIDE}, INK_FAULT);
        }
        assert_int_equal(boxed, faults <= 1024 ? faults : 0);
        assert_true(is_boxed(&drawn, board.hole, INK_BOX) || faults > 6);
        assert_no_boxes_cross(&drawn);
    }
}

static bool assert_in_sight(void *drawn, const Tile *tile) {
    Cell cells[TILE_CELLS];
    tile_cells(tile, cells);
    for (size_t i = 0; i < TILE_CELLS; i++)
        is_boxed(drawn, cells[i], INK_BOX);
    return true;
}

TEST(the_box_of_the_hole_covers_no_center_tile_of_a_step) {
    static Drawn drawn;
    uint64_t seed = setting("SEED", 1);
    for (uint32_t round = 0; round < 400; round++) {
        const uint64_t middle = SIDE >> (1 + random_below(&seed, 3));
        const Cell hole = cell_near(&seed, (Cell){middle, middle}, 12);
        Solver solver = {0};
        Tiling tiling =
            solved(&solver, (Board){.rows = SIDE, .cols = SIDE, .has_hole = true, .hole = hole});
        if (round % 2 == 0)
            tiling.stage.depth = 1 + (uint32_t)random_below(&seed, 4);
        else
            tiling.stage.steps = 1 + random_below(&seed, 4);
        draw_boxes(&tiling, random_below(&seed, 2) == 0, &drawn);
        assert_true(is_boxed(&drawn, hole, INK_BOX));
        tiling.walk(&tiling, board_window(&tiling.board), assert_in_sight, &drawn);
        solver_release(&solver);
    }
}

int run_marks_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fault_is_in_a_box_or_none_is_and_no_box_hides_or_crosses_anything),
        cmocka_unit_test(the_box_of_the_hole_covers_no_center_tile_of_a_step)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
