// Rectangles, cut squares and regions, against a naive enumeration that shares no code with src/.
#include <stdlib.h>
#include <string.h>

#include "regions/private.h"
#include "solve/solver.h"
#include "unit.h"
#include "util/util.h"

enum { SIDE_MAX = 14 };

// With a margin, in which no cell is free.
typedef struct {
    bool is_free[SIDE_MAX + 2][SIDE_MAX + 2];
} Room;

// Counts the tilings, up to `most`.
static uint64_t enumerate(Room *room, size_t from, uint64_t most) {
    static const int partners[4][2] = {{1, SIDE_MAX + 2},
                                       {1, SIDE_MAX + 3},
                                       {SIDE_MAX + 2, SIDE_MAX + 3},
                                       {SIDE_MAX + 1, SIDE_MAX + 2}};
    bool *const cells = (bool *)room->is_free;
    while (from < sizeof room->is_free && !cells[from])
        from++;
    if (from == sizeof room->is_free)
        return 1;
    uint64_t count = 0;
    for (size_t i = 0; i < 4 && count < most; i++) {
        bool *const cell = cells + from;
        if (!cell[partners[i][0]] || !cell[partners[i][1]])
            continue;
        cell[0] = cell[partners[i][0]] = cell[partners[i][1]] = false;
        count += enumerate(room, from, most - count);
        cell[0] = cell[partners[i][0]] = cell[partners[i][1]] = true;
    }
    return count;
}

static uint64_t naive_count(const Board *board, uint64_t most) {
    Room room = {0};
    uint64_t cells = 0;
    for (uint64_t row = 0; row < board->rows; row++) {
        for (uint64_t col = 0; col < board->cols; col++) {
            const bool is_open = board_ground(board, (Cell){row, col}) == GROUND_OPEN;
            // The search is far quicker across the short side.
            *(board->rows < board->cols ? &room.is_free[col][row + 1]
                                        : &room.is_free[row][col + 1]) = is_open;
            cells += is_open;
        }
    }
    return cells % 3 == 0 ? enumerate(&room, 0, most) : 0;
}

// Every index is on three open cells of one 2x2 box, and every open cell has one.
static void assert_tiles(const Tiling *tiling) {
    const Board *board = &tiling->board;
    struct {
        Cell first;
        uint64_t left, right, cells;
    } *tiles = allocate(tiling->tile_count, sizeof *tiles);
    uint64_t *ids = allocate(board->cols, sizeof *ids);
    uint64_t wrong = 0;
    for (Cell cell = {0, 0}; cell.row < board->rows; cell.row++) {
        tiling_read_span(tiling, ATTRIBUTE_ID, (Cell){cell.row, 0}, board->cols, ids);
        for (cell.col = 0; cell.col < board->cols; cell.col++) {
            const uint64_t id = ids[cell.col];
            wrong += (id < tiling->tile_count) != (board_ground(board, cell) == GROUND_OPEN);
            if (id >= tiling->tile_count)
                continue;
            if (tiles[id].cells++ == 0) {
                tiles[id].first = cell;
                tiles[id].left = tiles[id].right = cell.col;
            }
            tiles[id].left = min_u64(tiles[id].left, cell.col);
            tiles[id].right = max_u64(tiles[id].right, cell.col);
            wrong += cell.row - tiles[id].first.row > 1 || tiles[id].right - tiles[id].left > 1;
        }
    }
    for (uint64_t id = 0; id < tiling->tile_count; id++)
        wrong += tiles[id].cells != 3;
    free(ids);
    free(tiles);
    assert_int_equal(wrong, 0);
}

// Returns whether there is a tiling.
static bool assert_solves(Solver *solver, const Board *board) {
    Tiling tiling;
    Error why = {""};
    const SolveStatus status = solver_solve(solver, board, &tiling, &why);
    assert_int_not_equal(status, NOT_SOLVED);
    if (status == SOLVED)
        assert_tiles(&tiling);
    else
        assert_true(strlen(why.text) > 20);
    return status == SOLVED;
}

// The last position is the board with no hole.
static Board nth_board(uint64_t rows, uint64_t cols, uint64_t hole) {
    return (Board){.rows = rows,
                   .cols = cols,
                   .has_hole = hole < rows * cols,
                   .hole = {hole / cols, hole % cols}};
}

TEST(every_hole_of_every_small_rectangle_agrees_with_exhaustive_search) {
    Solver solver = solver_new(ORDER_TEXTBOOK, (Coordinates){0});
    for (uint64_t rows = 1; rows <= SIDE_MAX; rows++) {
        for (uint64_t cols = 1; cols <= SIDE_MAX; cols++) {
            for (uint64_t hole = 0; hole <= rows * cols; hole++) {
                const Board board = nth_board(rows, cols, hole);
                // A tiling proves itself, and only a "no" needs the search.
                if (!assert_solves(&solver, &board))
                    assert_int_equal(naive_count(&board, 1), 0);
            }
        }
    }
    solver_release(&solver);
}

TEST(larger_rectangles_and_cut_squares_are_tiled_and_colored_apart) {
    uint64_t seed = 1;
    Solver solver =
        solver_new((Order){.parts = {BOTTOM_RIGHT, TOP_LEFT, PART_CENTER, BOTTOM_LEFT, TOP_RIGHT}},
                   (Coordinates){0});
    for (uint32_t i = 0; i < 200; i++) {
        Board board = {.rows = 6 + random_below(&seed, i % 4 == 0 ? 500 : 40)};
        board.cols = 6 + random_below(&seed, 400);
        board.cols += cells_over(board.rows, board.cols) == 2;
        board.cols += cells_over(board.rows, board.cols) == 2;
        board.has_hole = cells_over(board.rows, board.cols) == 1;
        rectangle_pick_hole(&board, &seed);
        assert_true(assert_solves(&solver, &board));
        const Tiling tiling = solved(&solver, board);
        assert_colored_apart(&tiling, board_window(&board));
    }
    for (uint32_t k = 2; k <= 8; k++) {
        for (uint64_t side = 2; side < side_of(k); side *= 2) {
            Board board = {.rows = side_of(k), .cols = side_of(k), .cut_away = {0, 0, side, side}};
            board.cut_away.top = random_below(&seed, board.rows / side) * side;
            board.cut_away.left = random_below(&seed, board.rows / side) * side;
            assert_true(assert_solves(&solver, &board));
        }
    }
    solver_release(&solver);
}

static uint64_t count_of(const Board *board) {
    char *digits = count_tilings(board, &(Error){""});
    uint64_t count = 0;
    assert_non_null(digits);
    assert_int_equal(number_parse(slice_of(digits), &count), NUMBER_OK);
    free(digits);
    return count;
}

TEST(counts_agree_with_enumeration) {
    for (uint64_t rows = 1; rows <= 7; rows++) {
        for (uint64_t cols = 1; cols <= 8; cols++) {
            for (uint64_t hole = rows * cols % 5; hole <= rows * cols; hole += 5) {
                const Board board = nth_board(rows, cols, hole);
                assert_int_equal(count_of(&board), naive_count(&board, UINT64_MAX));
            }
        }
    }
    assert_int_equal(count_of(&(Board){.rows = 6, .cols = 6}), 162);
    assert_int_equal(count_of(&(Board){.rows = 9, .cols = 9}), 1193600);
}

TEST(random_regions_are_tiled_or_have_no_tiling) {
    uint64_t seed = 2;
    Solver solver = solver_new(ORDER_TEXTBOOK, (Coordinates){0});
    uint32_t tiled = 0;
    for (uint32_t i = 0; i < 3000; i++) {
        uint8_t grounds[SIDE_MAX * SIDE_MAX];
        Region region = {.grounds = grounds};
        Board board = {.rows = 1 + random_below(&seed, 8), .region = &region};
        board.cols = 1 + random_below(&seed, 8);
        for (uint64_t cell = 0; cell < board.rows * board.cols; cell++) {
            grounds[cell] = random_below(&seed, 2 + i % 12) > 0 ? GROUND_OPEN : GROUND_OUTSIDE;
            region.open_cells += grounds[cell] == GROUND_OPEN;
        }
        const uint64_t count = naive_count(&board, UINT64_MAX);
        assert_int_equal(assert_solves(&solver, &board), count > 0);
        assert_int_equal(count_of(&board), count);
        tiled += count > 0;
    }
    assert_in_range(tiled, 200, 2000);
    solver_release(&solver);
}

// How many doors and windows the proofs find, each tried wherever it could be.
static void count_proofs(const Board *board, uint32_t *doors, uint32_t *windows) {
    Floor floor = floor_of(board);
    bool *seen = allocate(floor.size, sizeof *seen);
    CellList part = {0};
    for (uint32_t cell = 0; cell < floor.size; cell++) {
        if (floor.cover[cell] != FLOOR_FREE)
            continue;
        if (!seen[cell]) {
            floor_component(&floor, cell, seen, &part);
            *doors += part.count % 3 == 0 && find_door(&floor, &part) != 0;
        }
        *windows += cell % 5 == 0 && find_window(&floor, cell, &(Budget){.most = 3000}).rows > 0;
    }
    free(part.items);
    free(seen);
    free(floor.cover);
}

// The region is whatever tiles were dropped at random, so it is ragged and has many doors.
TEST(no_proof_fires_on_a_region_that_was_made_of_tiles) {
    uint64_t seed = 4;
    for (uint32_t i = 0; i < 150; i++) {
        uint8_t grounds[SIDE_MAX * SIDE_MAX];
        Region region = {.grounds = memset(grounds, GROUND_HOLE, sizeof grounds)};
        const Board board = {.rows = SIDE_MAX, .cols = SIDE_MAX, .region = &region};
        for (uint32_t drop = 0; drop < 20 + 4 * i; drop++) {
            Tile tile = {.box.row = random_below(&seed, SIDE_MAX - 1)};
            tile.box.col = random_below(&seed, SIDE_MAX - 1);
            tile.lacks = (Corner)random_below(&seed, CORNERS);
            Cell cells[TILE_CELLS];
            tile_cells(&tile, cells);
            uint32_t taken = 0;
            for (size_t j = 0; j < TILE_CELLS; j++)
                taken += grounds[cells[j].row * SIDE_MAX + cells[j].col] == GROUND_OPEN;
            for (size_t j = 0; taken == 0 && j < TILE_CELLS; j++, region.open_cells++)
                grounds[cells[j].row * SIDE_MAX + cells[j].col] = GROUND_OPEN;
        }
        uint32_t proofs = 0;
        count_proofs(&board, &proofs, &proofs);
        assert_int_equal(proofs, 0);
    }
}

TEST(every_proof_agrees_with_exhaustive_search) {
    uint64_t seed = 5;
    uint32_t all_doors = 0;
    uint32_t all_windows = 0;
    for (uint32_t i = 0; i < 1000; i++) {
        uint8_t grounds[6 * 7];
        const Board board = {.rows = 6, .cols = 7, .region = &(Region){.grounds = grounds}};
        for (size_t cell = 0; cell < sizeof grounds; cell++)
            grounds[cell] = random_below(&seed, 4 + i % 9) > 0 ? GROUND_OPEN : GROUND_HOLE;
        const uint32_t before = all_doors + all_windows;
        count_proofs(&board, &all_doors, &all_windows);
        assert_true(all_doors + all_windows == before || naive_count(&board, 1) == 0);
    }
    assert_true(all_doors > 20 && all_windows > 20);
}

TEST(random_holes_are_uniform_among_those_that_work) {
    uint64_t seed = 3;
    uint32_t hits[5][5] = {{0}};
    for (uint32_t i = 0; i < 9000; i++) {
        Board board = {.rows = 5, .cols = 5, .has_hole = true};
        rectangle_pick_hole(&board, &seed);
        hits[board.hole.row][board.hole.col]++;
    }
    for (size_t row = 0; row < 5; row += 2)
        for (size_t col = 0; col < 5; col += 2)
            assert_in_range(hits[row][col], 900, 1100);
}

int run_boards_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_hole_of_every_small_rectangle_agrees_with_exhaustive_search),
        cmocka_unit_test(larger_rectangles_and_cut_squares_are_tiled_and_colored_apart),
        cmocka_unit_test(counts_agree_with_enumeration),
        cmocka_unit_test(random_regions_are_tiled_or_have_no_tiling),
        cmocka_unit_test(no_proof_fires_on_a_region_that_was_made_of_tiles),
        cmocka_unit_test(every_proof_agrees_with_exhaustive_search),
        cmocka_unit_test(random_holes_are_uniform_among_those_that_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
