// Lengths on paper.
#include "draw/style.h"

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
