// The text in a picture: tile labels and axis numbers, and where each goes.
#ifndef DRAW_CAPTION_H
#define DRAW_CAPTION_H

#include "draw/picture.h"

// In ems.
#define DIGIT_HEIGHT 0.73
#define AXIS_GAP 0.6

typedef struct {
    Label label;
    // The middle of the digits, in pixels from the window's top left; in the margins, below 0.
    double x, y;
    double size;
    Ink surface;
    uint64_t step; // at which it appears, if the walk is of the whole window
} Caption;

// Returns false to stop.
typedef bool (*CaptionVisitor)(void *context, const Caption *caption);

// The labels within `part` of the window: one on each tile's elbow, one on every faulty cell.
void each_label(const Picture *picture, Window part, CaptionVisitor visit, void *context);

Caption row_number(const Picture *picture, uint64_t row);
Caption column_number(const Picture *picture, uint64_t col);

// Fails, naming the label, if one has a character that `can_draw` rejects.
// `limits` says which characters the format has.
bool labels_drawable(const Picture *picture, bool (*can_draw)(char), const char *limits,
                     Error *error);

#endif
