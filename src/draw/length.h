// Lengths on paper, such as 8cm.
#ifndef DRAW_LENGTH_H
#define DRAW_LENGTH_H

#include "util/error.h"
#include "util/text.h"

typedef struct {
    double amount; // 0 if there is no length
    const char *unit;
    double per_inch; // 0 for points, whose size is the format's own
} Length;

#define POINTS_PER_INCH 72.0
#define PIXELS_PER_INCH 96.0 // where no size is given

bool length_parse(Slice text, Length *length, Error *error);

// TeX has 72.27 points to the inch, and everything else POINTS_PER_INCH.
double length_in_points(Length length, double points_per_inch);

double length_in_inches(Length length);

#endif
