#include "draw/picture.h"

#include <math.h>

static const double LEGIBLE_SIZE = 9; // pixels
// In ems.
static const double TEXT_HEIGHT = 1.15;
static const double LABEL_SIZE = 0.36; // of a cell

Picture picture_of_frame(const Picture *picture, const View *frame) {
    Picture still = *picture;
    still.view = *frame;
    still.scheme = scheme_for(picture->style, frame);
    return still;
}

uint32_t usual_line_width(uint32_t scale) {
    return scale < 30 ? 1 : (scale + 10) / 20;
}

Cross fault_cross(const Picture *picture) {
    const uint32_t scale = picture->scale;
    return (Cross){scale < OUTLINED_SCALE_MIN ? 0 : scale / 3, usual_line_width(scale)};
}

double text_width(Slice text) {
    double width = 0;
    while (text.length > 0) {
        const Character next = text_first_character(text);
        if (is_digit(text.start[0]) || text.start[0] == '-')
            width += DIGIT_WIDTH;
        else
            width += next.columns > 1 ? 1.25 * LETTER_WIDTH : LETTER_WIDTH;
        text = slice_from(text, next.bytes);
    }
    return width;
}

// The side of the square inside a cell's outlines. It grows steadily with the scale, unlike
// usual_line_width, so that every scale above one that works also works.
static double room_in_cell(const Style *style, uint32_t scale) {
    return fmin(0.88 * scale, (double)scale - 2.0 * style->line_width) - 2;
}

uint32_t scale_for_text(const Style *style, double width) {
    uint32_t scale = 2 * style->line_width;
    while (room_in_cell(style, scale) < LEGIBLE_SIZE * fmax(width, TEXT_HEIGHT))
        scale++;
    return scale;
}

double font_size(const Picture *picture, double share, double width) {
    const double snug =
        0.9 * room_in_cell(picture->style, picture->scale) / fmax(width, TEXT_HEIGHT);
    return fmax(LEGIBLE_SIZE, floor(2 * fmin(share * picture->scale, snug)) / 2);
}

double label_size(const Picture *picture, double width) {
    return font_size(picture, LABEL_SIZE, width);
}
