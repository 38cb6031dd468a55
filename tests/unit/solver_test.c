#include <stdlib.h>
#include <string.h>

#include "../tools/textbook.h"
#include "solve/solver.h"
#include "unit.h"
#include "util/util.h"

static Board square_board(uint32_t k, Cell hole) {
    return (Board){.rows = side_of(k), .cols = side_of(k), .has_hole = true, .hole = hole};
}

Tiling solved(Solver *solver, Board board) {
    Tiling tiling;
    assert_int_equal(solver_solve(solver, &board, &tiling, &(Error){""}), SOLVED);
    return tiling;
}

static uint64_t expected_value(Square square, Attribute attribute, Stage stage) {
    if (square.id == 0)
        return VALUE_HOLE;
    if (square.depth > stage.depth || square.id > stage.steps)
        return VALUE_UNCOVERED;
    const uint64_t values[ATTRIBUTES] = {square.id - 1, square.depth, square.shape, square.color};
    return values[attribute];
}

static void assert_matches_textbook(Order order, Board board, Stage stage) {
    char digits[PARTS + 1] = "";
    for (size_t i = 0; i < PARTS; i++)
        digits[i] = (char)('0' + order.parts[i]);
    const Textbook book =
        textbook_solve(floor_log2(board.rows), board.hole.row, board.hole.col, digits);
    Solver solver = solver_new(order, (Coordinates){0});
    Tiling tiling = solved(&solver, board);
    tiling.stage = stage;
    assert_int_equal(tiling.tile_count, book.placed);

    uint64_t *values = allocate(book.side, sizeof *values);
    uint64_t wrong = 0;
    for (Attribute attribute = 0; attribute < ATTRIBUTES; attribute++) {
        for (uint64_t row = 0; row < book.side; row++) {
            tiling_read_span(&tiling, attribute, (Cell){row, 0}, book.side, values);
            for (uint64_t col = 0; col < book.side; col++)
                wrong += values[col] !=
                         expected_value(book.squares[row * book.side + col], attribute, stage);
        }
    }
    assert_int_equal(wrong, 0);
    free(values);
    free(book.squares);
    solver_release(&solver);
}

static Board random_board(uint64_t *seed, uint32_t k) {
    const uint64_t row = random_below(seed, side_of(k));
    return square_board(k, (Cell){row, random_below(seed, side_of(k))});
}

// The orders are numbered from 0 to 119.
static Order nth_order(uint64_t n) {
    Order order = {.parts = {0, 1, 2, 3, 4}};
    for (uint64_t size = PARTS; size > 1; n /= size--) {
        const uint8_t moved = order.parts[n % size];
        order.parts[n % size] = order.parts[size - 1];
        order.parts[size - 1] = moved;
    }
    return order;
}

TEST(every_hole_up_to_k_5) {
    for (uint32_t k = 0; k <= 5; k++)
        for (uint64_t cell = 0; cell < side_of(2 * k); cell++)
            assert_matches_textbook(ORDER_TEXTBOOK,
                                    square_board(k, (Cell){cell >> k, cell % side_of(k)}),
                                    STAGE_FINISHED);
}

TEST(random_holes_from_k_6_to_10) {
    uint64_t seed = 1;
    for (uint32_t k = 6; k <= 10; k++)
        for (uint32_t i = 0; i < 2 * (11 - k); i++)
            assert_matches_textbook(ORDER_TEXTBOOK, random_board(&seed, k), STAGE_FINISHED);
}

TEST(all_120_orders) {
    uint64_t seed = 2;
    for (uint64_t n = 0; n < 120; n++) {
        assert_matches_textbook(nth_order(n), random_board(&seed, 2), STAGE_FINISHED);
        assert_matches_textbook(nth_order(n), random_board(&seed, 7), STAGE_FINISHED);
    }
}

TEST(depths_and_steps) {
    uint64_t seed = 3;
    for (uint32_t i = 0; i < 120; i++) {
        const uint32_t k = i % 9;
        const uint64_t steps = random_below(&seed, tiles_in(side_of(k), side_of(k)) + 2);
        const Stage stage = {i % 2 ? K_MAX : (uint32_t)random_below(&seed, k + 1), steps};
        assert_matches_textbook(nth_order(i), random_board(&seed, k), stage);
    }
}

enum { WINDOW_SIDE = 150 };

// Often at the hole or across a cut, where the tiles of many levels meet.
static uint64_t random_start(uint64_t *seed, uint64_t side, uint64_t hole, uint64_t length) {
    const uint32_t level = (uint32_t)random_below(seed, floor_log2(side) + 1);
    const uint64_t cut =
        random_below(seed, 2) ? side >> level : random_below(seed, side) >> level << level;
    const uint64_t middle = random_below(seed, 3) == 0 ? hole : cut;
    return min_u64(middle - min_u64(middle, length / 2), side - length);
}

static Window random_window(uint64_t *seed, Board board) {
    Window window;
    window.rows = 1 + random_below(seed, min_u64(board.rows, 20));
    window.cols = 1 + random_below(seed, min_u64(board.cols, WINDOW_SIDE));
    window.top = random_start(seed, board.rows, board.hole.row, window.rows);
    window.left = random_start(seed, board.cols, board.hole.col, window.cols);
    return window;
}

// Sides of any magnitude up to 2^32, so that many boards are thin.
static Board random_rectangle(uint64_t *seed) {
    for (;;) {
        Board board = {
            .rows = 1 + random_below(seed, side_of(1 + (uint32_t)random_below(seed, K_MAX)))};
        board.cols = 1 + random_below(seed, side_of(1 + (uint32_t)random_below(seed, K_MAX)));
        board.has_hole = cells_over(board.rows, board.cols) == 1;
        rectangle_pick_hole(&board, seed);
        if (board_may_be_tileable(&board))
            return board;
    }
}

TEST(windows_of_boards_too_large_to_store) {
    uint64_t seed = 4;
    Solver solver = solver_new(ORDER_TEXTBOOK, (Coordinates){0});
    for (uint32_t i = 0; i < 60; i++) {
        const Board board = random_board(&seed, i % 2 ? 17 : K_MAX);
        const Tiling tiling = solved(&solver, board);
        const Window window = random_window(&seed, board);
        for (uint64_t row = window.top; row < window_bottom(window); row++) {
            uint64_t values[WINDOW_SIDE];
            tiling_read_span(&tiling, ATTRIBUTE_ID, (Cell){row, window.left}, window.cols, values);
            for (uint64_t col = 0; col < window.cols; col++)
                assert_int_equal(values[col] == VALUE_HOLE ? 0 : values[col] + 1,
                                 textbook_id(floor_log2(board.rows), board.hole.row, board.hole.col,
                                             row, window.left + col));
        }
    }
    solver_release(&solver);
}

typedef struct {
    Window window;
    Attribute attribute;
    uint64_t next_index;
    uint64_t values[WINDOW_SIDE][WINDOW_SIDE];
} Canvas;

static bool paint_tile(void *context, const Tile *tile) {
    Canvas *canvas = context;
    assert_true(tile->index >= canvas->next_index);
    canvas->next_index = tile->index + 1;
    Cell cells[TILE_CELLS];
    tile_cells(tile, cells);
    size_t inside = 0;
    for (size_t i = 0; i < TILE_CELLS; i++) {
        if (!window_holds(canvas->window, cells[i]))
            continue;
        canvas->values[cells[i].row - canvas->window.top][cells[i].col - canvas->window.left] =
            tile_value(tile, canvas->attribute);
        inside++;
    }
    assert_true(inside > 0);
    return true;
}

TEST(the_two_views_agree) {
    uint64_t seed = 5;
    Canvas *canvas = allocate(1, sizeof *canvas);
    for (uint32_t i = 0; i < 1500; i++) {
        Solver solver = solver_new(nth_order(i % 120), (Coordinates){0});
        const Board board =
            i < 660 ? random_board(&seed, i % (K_MAX + 1)) : random_rectangle(&seed);
        Tiling tiling = solved(&solver, board);
        assert_in_range(tiling.depths, 0, DEPTH_MAX);
        assert_colored_apart(&tiling, random_window(&seed, board));
        if (i % 5 == 0)
            tiling.stage.depth = (uint32_t)random_below(&seed, tiling.depths + 1);
        if (i % 7 == 0)
            tiling.stage.steps = random_below(&seed, tiling.tile_count + 1);
        const Window window = random_window(&seed, board);
        canvas->window = window;
        canvas->attribute = (Attribute)(i % ATTRIBUTES);
        canvas->next_index = 0;
        for (uint64_t row = 0; row < window.rows; row++)
            for (uint64_t col = 0; col < window.cols; col++)
                canvas->values[row][col] =
                    board.has_hole &&
                            same_cell(board.hole, (Cell){window.top + row, window.left + col})
                        ? VALUE_HOLE
                        : VALUE_UNCOVERED;
        assert_true(tiling.walk(&tiling, window, paint_tile, canvas));
        assert_true(tiling_count_tiles(&tiling, window, UINT64_MAX) <=
                    tiling_most_tiles(&tiling, window));

        // Enough times over for the solver to start keeping blocks.
        for (uint64_t pass = 0; pass < (i % 9 == 0 ? 100 : 1) * window.rows; pass++) {
            const uint64_t row = pass % window.rows;
            uint64_t values[WINDOW_SIDE];
            tiling_read_span(&tiling, canvas->attribute, (Cell){window.top + row, window.left},
                             window.cols, values);
            assert_memory_equal(values, canvas->values[row], window.cols * sizeof *values);
        }
        solver_release(&solver);
    }
    free(canvas);
}

void assert_colored_apart(const Tiling *tiling, Window window) {
    const size_t cells = (size_t)(window.rows * window.cols);
    uint64_t *ids = allocate(2 * cells, sizeof *ids);
    uint64_t *colors = ids + cells;
    for (uint64_t row = 0; row < window.rows; row++) {
        const Cell start = {window.top + row, window.left};
        tiling_read_span(tiling, ATTRIBUTE_ID, start, window.cols, ids + row * window.cols);
        tiling_read_span(tiling, ATTRIBUTE_COLOR, start, window.cols, colors + row * window.cols);
    }
    size_t clashes = 0;
    for (size_t i = 1, col = 0; i < cells; i++) {
        col = col + 1 < window.cols ? col + 1 : 0;
        clashes += col > 0 && (ids[i] == ids[i - 1]) != (colors[i] == colors[i - 1]);
        clashes += i >= window.cols &&
                   (ids[i] == ids[i - window.cols]) != (colors[i] == colors[i - window.cols]);
    }
    free(ids);
    assert_int_equal(clashes, 0);
}

TEST(tiles_that_share_an_edge_differ_in_color) {
    Solver solver = solver_new(ORDER_TEXTBOOK, (Coordinates){0});
    for (uint64_t hole = 0; hole < 256; hole++) {
        const Tiling tiling = solved(&solver, square_board(4, (Cell){hole / 16, hole % 16}));
        assert_colored_apart(&tiling, board_window(&tiling.board));
    }
    solver_release(&solver);
}

int run_solver_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_hole_up_to_k_5),
        cmocka_unit_test(random_holes_from_k_6_to_10),
        cmocka_unit_test(all_120_orders),
        cmocka_unit_test(depths_and_steps),
        cmocka_unit_test(windows_of_boards_too_large_to_store),
        cmocka_unit_test(the_two_views_agree),
        cmocka_unit_test(tiles_that_share_an_edge_differ_in_color),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
