// Chooses a picture's scale, margins and line widths, so that its text fits.
#ifndef DRAW_FIT_H
#define DRAW_FIT_H

#include "draw/picture.h"
#include "util/error.h"

// Fails if the labels or the lines do not fit the scale. A size sets the scale of a raster;
// other pictures are stretched to it.
bool picture_fit(Picture *picture, const View *view, const Style *style, bool is_raster,
                 Error *error);

#endif
