// Counts the elements of a picture, by drawing it on a device that only counts.
#include "draw/scene.h"

static void count_paint(void *context, const Paint *paint) {
    (void)paint;
    ((Census *)context)->paints++;
}

static void count_nothing(void *context) {
    (void)context;
}

static void count_polygon(void *context, const Polygon *polygon, Cue cue) {
    (void)cue;
    Census *census = context;
    census->polygons++;
    const Outline *outline = &outlines[polygon->outline];
    for (size_t i = 0; i < outline->count; i++) {
        census->reach =
            max_u64(census->reach, (uint64_t)imaxabs(polygon->x + outline->corners[i].x));
        census->reach =
            max_u64(census->reach, (uint64_t)imaxabs(polygon->y + outline->corners[i].y));
    }
}

static void count_line(void *context, Position from, Position to, Cue cue) {
    (void)from, (void)to, (void)cue;
    ((Census *)context)->lines++;
}

static void count_text(void *context, Position at, const Label *label, Cue cue) {
    (void)at, (void)cue;
    Census *census = context;
    census->texts++;
    for (size_t i = 0; i < label->length; i++) {
        if (is_digit(label->text[i]) || is_letter(label->text[i]))
            census->letters++;
        else
            census->symbols++;
    }
}

Census census_take(const Picture *picture) {
    static const Device counter = {.begin_paint = count_paint,
                                   .end_paint = count_nothing,
                                   .begin_crop = count_nothing,
                                   .end_crop = count_nothing,
                                   .polygon = count_polygon,
                                   .line = count_line,
                                   .text = count_text};
    Census census = {0};
    scene_draw(picture, &counter, &census, &(Sink){0});
    return census;
}
