#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "unit.h"
#include "util/split.h"
#include "util/util.h"

TEST(numbers_parse_or_say_why_not) {
    static const struct {
        const char *text;
        NumberStatus status;
        uint64_t value;
    } cases[] = {
        {"0", NUMBER_OK, 0},
        {"+07", NUMBER_OK, 7},
        {"3.0", NUMBER_OK, 3},
        {"18446744073709551615", NUMBER_OK, UINT64_MAX},
        {"-4", NUMBER_NEGATIVE, 4},
        {"18446744073709551616", NUMBER_TOO_LARGE, UINT64_MAX},
        {"3.5", NUMBER_FRACTION, 3},
        {"1.000", NUMBER_DOUBTFUL, 1},
        {"", NUMBER_INVALID, 0},
        {"-", NUMBER_INVALID, 0},
        {"0x10", NUMBER_INVALID, 0},
        {"1e3", NUMBER_INVALID, 1},
        {"3E+00", NUMBER_OK, 3},
        {"1.0240e+03", NUMBER_OK, 1024},
        {"1.02e+03", NUMBER_DOUBTFUL, 1020},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint64_t value = 0;
        assert_int_equal(number_parse(slice_of(cases[i].text), &value), cases[i].status);
        assert_int_equal(value, cases[i].value);
    }
}

TEST(numbers_print_as_printf_does) {
    uint64_t seed = 1;
    for (uint32_t i = 0; i < 6400; i++) {
        const uint64_t value = random_next(&seed) >> i % 64;
        char expected[DIGITS_MAX + 1];
        char got[DIGITS_MAX + 1];
        snprintf(expected, sizeof expected, "%" PRIu64, value);
        *number_put(got, value) = '\0';
        assert_string_equal(got, expected);
    }
}

TEST(the_generator_is_splitmix64) {
    uint64_t seed = 0;
    assert_int_equal(random_next(&seed), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(random_next(&seed), UINT64_C(0x6e789e6aa1b965f4));
}

TEST(escaping_keeps_text_and_spells_out_the_rest) {
    char out[64];
    text_escape(out, sizeof out, slice_of("é棋\033[2J\xc2\x9b\xff"));
    assert_string_equal(out, "é棋\\x1b[2J\\xc2\\x9b\\xff");
    text_escape(out, 5, slice_of("棋盘"));
    assert_string_equal(out, "棋");
    assert_int_equal(text_columns(slice_of("aé棋")), 4);
}

TEST(lines_split_into_words) {
    static const char *const cases[][2] = {
        {"3 2\t6", "3|2|6|"},
        {"\"3\",\"2\";'6'", "3|2|6|"},
        {"(3, 2)", "3|2|"},
        {"3，2；6", "3|2|6|"},
        {"\"3 2 6\"", "3|2|6|"},
        {"f(x) a' a\"b", "f(x)|a'|a\"b|"},
        {"3\u00a02\u30006", "3|2|6|"},
        {" , ,", ""},
        {"—a", "—a|"},
    };
    Separators separators;
    separators_init(&separators, "", "", "");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char got[64] = "";
        Splitter splitter = splitter_start(&separators, slice_of(cases[i][0]));
        for (size_t used = 0; splitter_next(&splitter); used = strlen(got))
            snprintf(got + used, sizeof got - used, "%.*s|", (int)splitter.word.length,
                     splitter.word.start);
        assert_string_equal(got, cases[i][1]);
    }
}

TEST(interned_strings_keep_their_index) {
    enum { STRINGS = 5000 };
    Interner set = {0};
    for (uint32_t i = 0; i < 2 * STRINGS; i++) {
        char text[DIGITS_MAX];
        const Slice word = {text, (size_t)(number_put(text, i % STRINGS) - text)};
        assert_int_equal(intern(&set, word), i % STRINGS);
        assert_memory_equal(interned(&set, i % STRINGS).start, text, word.length);
    }
    interner_release(&set);
}

int run_util_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_parse_or_say_why_not),
        cmocka_unit_test(numbers_print_as_printf_does),
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(escaping_keeps_text_and_spells_out_the_rest),
        cmocka_unit_test(lines_split_into_words),
        cmocka_unit_test(interned_strings_keep_their_index),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
