// What every unit test file needs.
#ifndef TESTS_UNIT_H
#define TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "solve/solver.h"
#include "util/util.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

static inline uint64_t random_below(uint64_t *seed, uint64_t count) {
    return random_next(seed) % count;
}

// The number in that environment variable, if it is set.
static inline uint64_t setting(const char *name, uint64_t usual) {
    const char *value = getenv(name);
    return value != NULL ? strtoull(value, NULL, 10) : usual;
}

Tiling solved(Solver *solver, Board board);
void assert_colored_apart(const Tiling *tiling, Window window);

// Each returns its number of failures.
int run_util_tests(void);
int run_solver_tests(void);
int run_boards_tests(void);
int run_draw_tests(void);
int run_marks_tests(void);
int run_check_tests(void);
int run_report_tests(void);

#endif
