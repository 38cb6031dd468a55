// The values that a style is made of: colors, and lengths on paper.
#include "draw/style.h"

#include <math.h>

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

static const double INCHES_MIN = 0.039; // 1mm
static const double INCHES_MAX = 400;

bool length_parse(Slice text, Length *length, Error *error) {
    static const char *const units[] = {"cm", "mm", "in", "pt", NULL};
    static const double per_inch[] = {2.54, 25.4, 1, 0};
    // 8.5cm, and also 8,5 CM
    char digits[16] = "";
    const size_t count = strspn(text.start, "0123456789.,");
    for (size_t i = 0; i < count && count < sizeof digits; i++)
        digits[i] = (char)(text.start[i] == ',' ? '.' : text.start[i]);
    char *end = NULL;
    const double amount = strtod(digits, &end);
    const int unit = slice_find(slice_from(text, count + strspn(text.start + count, " ")), units);
    if (end == digits || *end != '\0' || unit < 0)
        return FAIL(error, "write a number and cm, mm, in or pt, such as 8cm");
    *length = (Length){amount, units[unit], per_inch[unit]};
    const double inches = length_in_inches(*length);
    return (inches >= INCHES_MIN && inches <= INCHES_MAX) ||
           FAIL(error, "it must be from 1mm to %gin", INCHES_MAX);
}

double length_in_points(Length length, double points_per_inch) {
    return length.per_inch > 0 ? length.amount / length.per_inch * points_per_inch : length.amount;
}

double length_in_inches(Length length) {
    return length_in_points(length, POINTS_PER_INCH) / POINTS_PER_INCH;
}
