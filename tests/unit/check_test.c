#include <stdio.h>
#include <unistd.h>

#include "check/check.h"
#include "check/foreign.h"
#include "grids.h"
#include "unit.h"

// How some program prints its board.
typedef struct {
    const char *before, *row_start, *separator, *row_end, *after;
    const char *label_format;
    uint32_t label_offset;
    bool labels_may_repeat;
} Dress;

static const Dress dresses[] = {
    {"", "", " ", "\n", "", "%u", 0, false},
    {"\xef\xbb\xbf", "", ",", "\r\n", "", "%u", 0, false},
    {"Board,,,\n,,,\n", "", ";", "\n", "", "%02u", 0, false},
    {"Here is the board:\n", "", "\t", "\t\n", "Total tiles used: 5\n", "%u", 0, false},
    {"请输入:\n-----\n", "", "", "\n\n", "-----\n共 5 个\n", "%4u", 0, false},
    {"Case 1\n", "[", ", ", "]\n", "Done.\n", "%u", 0, false},
    {"Enter the hole: 2 2\n", "| ", " | ", " |\n+--+--+\n", "", "%2u", 0, false},
    {"21\n", "", " ", " \n", "0.002\n", "%u.0", 0, false},
    {"My tiling:\n", "", " ", "\n", "All done\n", "%c", 'A', true},
    {"", "", " ", "\n", "", "T%u", 0, true},
    {"", "", ",", "\n", "", "tile%c", 'a', true},
    {"Result:\n", "", "", "\n", "", "%c", 'A', true},
};

static void print_grid(FILE *file, const Grid *grid, const Dress *dress) {
    fputs(dress->before, file);
    for (uint32_t row = 0; row < grid->rows; row++) {
        for (uint32_t col = 0; col < grid->lengths[row]; col++) {
            fputs(col == 0 ? dress->row_start : dress->separator, file);
            fprintf(file, dress->label_format, grid->labels[row][col] + dress->label_offset);
        }
        fputs(dress->row_end, file);
    }
    fputs(dress->after, file);
}

static bool assert_neighbors_differ(void *context, Layout *layout, Error *error) {
    (void)error;
    ++*(size_t *)context;
    Foreign foreign;
    const Tiling tiling = foreign_open(&foreign, layout);
    for (uint32_t cell = 0; !tiling.has_faults && cell < layout->rows * layout->cols; cell++) {
        const uint32_t before[] = {cell - (cell % layout->cols > 0),
                                   cell < layout->cols ? cell : cell - layout->cols};
        for (size_t i = 0; i < COUNT_OF(before); i++) {
            uint64_t colors[2];
            tiling_read_span(&tiling, ATTRIBUTE_COLOR, layout_cell(layout, cell), 1, colors);
            tiling_read_span(&tiling, ATTRIBUTE_COLOR, layout_cell(layout, before[i]), 1,
                             colors + 1);
            assert_int_equal(colors[0] == colors[1],
                             layout->labels[cell] == layout->labels[before[i]]);
        }
    }
    foreign_release(&foreign);
    return true;
}

// The grids are printed with an empty line between them.
static void assert_verdict(const Grid *grids, size_t count, const Dress *dress) {
    FILE *file = tmpfile();
    assert_non_null(file);
    bool expected = true;
    for (size_t i = 0; i < count; i++) {
        print_grid(file, &grids[i], dress);
        fputs("\n", file);
        expected = expected && is_tiling(&grids[i], dress->labels_may_repeat);
    }
    fflush(file);
    lseek(fileno(file), 0, SEEK_SET);

    Report report = {0};
    Error error;
    size_t found = 0;
    assert_true(check_grids(fileno(file), &(Rules){.coordinates.base = 1}, &report,
                            assert_neighbors_differ, &found, &error));
    fclose(file);
    if ((report.count == 0) == expected && (!expected || found == count))
        return;
    for (size_t i = 0; i < count; i++)
        print_grid(stderr, &grids[i], dress);
    fail_msg("expected %s, but got %zu grids and: %s", expected ? "ok" : "a fault", found,
             report.faults[0].text);
}

static bool is_one_value(const Grid *grid) {
    for (uint32_t row = 0; row < grid->rows; row++)
        for (uint32_t col = 0; col < grid->lengths[row]; col++)
            if (grid->labels[row][col] != grid->labels[0][0])
                return false;
    return true;
}

// One repeated value would be an empty board, which is passed over. Words get one blow only: two
// can make a short row of words that are new, and nothing tells that from a title.
static Grid damaged_tiling(uint64_t *seed, const Dress *dress) {
    const uint64_t most_blows = slice_starts_with(slice_of(dress->label_format), "tile") ? 1 : 2;
    for (;;) {
        Grid grid = random_tiling(seed);
        for (uint64_t blows = 1 + random_below(seed, most_blows); blows > 0; blows--)
            damage(&grid, seed);
        if (!is_one_value(&grid))
            return grid;
    }
}

TEST(any_tiling_of_any_rectangle_passes_in_any_dress) {
    uint64_t seed = 1;
    for (size_t i = 0; i < 1200; i++) {
        const Grid grids[] = {random_tiling(&seed), random_tiling(&seed)};
        assert_true(is_tiling(&grids[0], false));
        assert_verdict(grids, 1 + random_below(&seed, 2), &dresses[i % COUNT_OF(dresses)]);
    }
}

TEST(damaged_grids_get_the_naive_verdict) {
    uint64_t seed = 2;
    size_t still_sound = 0;
    for (size_t i = 0; i < 6000; i++) {
        const Grid grid = damaged_tiling(&seed, &dresses[i % COUNT_OF(dresses)]);
        still_sound += is_tiling(&grid, false);
        assert_verdict(&grid, 1, &dresses[i % COUNT_OF(dresses)]);
    }
    assert_in_range(still_sound, 100, 2000);
}

TEST(a_sound_grid_does_not_excuse_a_damaged_one) {
    uint64_t seed = 3;
    for (size_t i = 0; i < 3000; i++) {
        Grid grids[2];
        const size_t damaged = random_below(&seed, 2);
        grids[damaged] = damaged_tiling(&seed, &dresses[i % COUNT_OF(dresses)]);
        grids[!damaged] = random_tiling(&seed);
        assert_verdict(grids, 2, &dresses[i % COUNT_OF(dresses)]);
    }
}

int run_check_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_tiling_of_any_rectangle_passes_in_any_dress),
        cmocka_unit_test(damaged_grids_get_the_naive_verdict),
        cmocka_unit_test(a_sound_grid_does_not_excuse_a_damaged_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
