// Runs the unit tests; or with ONLY set, those whose names match that pattern.
#include "unit.h"

int main(void) {
    text_init();
    cmocka_set_test_filter(getenv("ONLY"));
    const int failures = run_util_tests() + run_solver_tests() + run_boards_tests() +
                         run_draw_tests() + run_marks_tests() + run_check_tests() +
                         run_report_tests();
    return failures == 0 ? 0 : 1;
}
