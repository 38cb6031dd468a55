#include "unit.h"

int main(void) {
    text_init();
    return run_util_tests() + run_solver_tests() + run_boards_tests() + run_draw_tests() +
               run_check_tests() !=
           0;
}
