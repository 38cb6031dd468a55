#include "draw/color.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Color color_of(uint32_t hex) {
    return (Color){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, UINT8_MAX};
}

uint32_t color_hex(Color color) {
    return (uint32_t)color.red << 16 | (uint32_t)color.green << 8 | color.blue;
}

bool color_parse(Slice text, Color *color) {
    if (slice_starts_with(text, "#"))
        text = slice_from(text, 1);
    if (text.length != 3 && text.length != 6)
        return false;
    char digits[7] = "";
    for (size_t i = 0; i < 6; i++)
        digits[i] = text.start[i * text.length / 6];
    if (strspn(digits, "0123456789abcdefABCDEF") != 6)
        return false;
    *color = color_of((uint32_t)strtoul(digits, NULL, 16));
    return true;
}

static uint8_t blend_channel(uint8_t paper, uint8_t ink, double coverage) {
    return (uint8_t)lround(paper + (ink - paper) * coverage);
}

Color color_blend(Color paper, Color ink, double coverage) {
    if (paper.alpha == 0)
        return (Color){ink.red, ink.green, ink.blue, blend_channel(0, UINT8_MAX, coverage)};
    return (Color){blend_channel(paper.red, ink.red, coverage),
                   blend_channel(paper.green, ink.green, coverage),
                   blend_channel(paper.blue, ink.blue, coverage), UINT8_MAX};
}

static double linear(uint8_t channel) {
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(Color color) {
    return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

double color_contrast(Color a, Color b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return fmax(ratio, 1 / ratio);
}
