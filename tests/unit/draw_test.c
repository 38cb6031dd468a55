#include "draw/raster.h"
#include "unit.h"

static Scheme scheme_of_deepest_board(const Style *style) {
    return scheme_for(
        style,
        &(View){.tiling = &(Tiling){
                    .depths = K_MAX, .colors = 3, .has_faults = true, .stage = STAGE_FINISHED}});
}

TEST(every_depth_has_its_own_fill_in_color_and_in_gray) {
    Style style = style_default();
    style.fill = FILL_DEPTH;
    for (int gray = 0; gray <= 1; gray++) {
        style.gray = gray;
        const Scheme scheme = scheme_of_deepest_board(&style);
        for (uint32_t a = 1; a <= K_MAX; a++)
            for (uint32_t b = 1; b < a; b++)
                assert_int_not_equal(color_hex(scheme.colors[surface_ink(a)]),
                                     color_hex(scheme.colors[surface_ink(b)]));
    }
}

TEST(labels_stand_out_on_any_fill_and_stay_smooth_in_256_colors) {
    uint64_t seed = 1;
    Style style = style_default();
    style.fill = FILL_DEPTH;
    style.labels = style.axes = true;
    style.palette_size = PALETTE_MAX;
    for (uint32_t round = 0; round < 50; round++) {
        for (size_t i = 0; i < PALETTE_MAX; i++)
            style.palette[i] = color_of((uint32_t)random_below(&seed, 1 << 24));
        style.background = color_of((uint32_t)random_below(&seed, 1 << 24));
        const Scheme scheme = scheme_of_deepest_board(&style);
        Palette palette;
        palette_build(&palette, &scheme);
        assert_in_range(palette.count, 1, PALETTE_COLORS);
        assert_true(palette.full_shade >= 6);
        for (uint32_t depth = 0; depth <= K_MAX; depth++) {
            const Ink surface = depth > 0 ? surface_ink(depth) : INK_BACKGROUND;
            const Color text = palette.colors[palette.shades[surface][palette.full_shade]];
            assert_true(color_contrast(text, scheme.colors[surface]) > 3.9);
        }
    }
}

enum { CELL_PIXELS_MAX = 300 };

// Draws the caption on the first cell and its surroundings, and counts its pixels in each.
static void assert_inside_outlines(const Font *font, const Picture *picture,
                                   const Caption *caption) {
    const int64_t scale = picture->scale;
    const int64_t line = (int64_t)picture->line_width;
    uint64_t inside = 0;
    uint64_t outside = 0;
    for (int64_t y = -scale / 4; y < scale + scale / 4; y++) {
        uint8_t pixels[3 * CELL_PIXELS_MAX] = {0};
        font_cover(font, caption, &(Scanline){-scale, y, (size_t)(3 * scale), pixels}, 15);
        for (int64_t x = -scale; x < 2 * scale; x++) {
            const bool clear = x >= line && x < scale - line && y >= line && y < scale - line;
            *(clear ? &inside : &outside) += pixels[x + scale] > 0;
        }
    }
    assert_true(inside > 0);
    assert_int_equal(outside, 0);
}

TEST(every_glyph_fits_its_cell_at_every_scale_that_is_accepted) {
    Font *font = font_new();
    uint64_t seed = 2;
    for (int character = '!'; character <= '~'; character++) {
        for (size_t length = 1; glyph_path((char)character) != NULL && length <= DIGITS_MAX;
             length += 1 + length) {
            Caption caption = {.label.length = length};
            for (size_t i = 0; i < length; i++)
                caption.label.text[i] = (char)character;
            const double width = text_width(slice_of(caption.label.text));
            const Style style = style_default();
            Picture picture = {.style = &style, .scale = scale_for_text(&style, width)};
            picture.scale += (uint32_t)(random_below(&seed, 2) * random_below(&seed, 60));
            picture.line_width = usual_line_width(picture.scale);
            caption.x = caption.y = picture.scale / 2.0;
            caption.size = label_size(&picture, width);
            assert_inside_outlines(font, &picture, &caption);
        }
    }
    font_free(font);
}

int run_draw_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_depth_has_its_own_fill_in_color_and_in_gray),
        cmocka_unit_test(labels_stand_out_on_any_fill_and_stay_smooth_in_256_colors),
        cmocka_unit_test(every_glyph_fits_its_cell_at_every_scale_that_is_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
