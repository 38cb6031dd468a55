// A picture as elements, back to front, for the vector formats to spell out.
#ifndef DRAW_SCENE_H
#define DRAW_SCENE_H

#include "draw/picture.h"
#include "util/io.h"

typedef enum { PAINT_NOTHING, PAINT_POLYGONS, PAINT_LINES, PAINT_TEXT } PaintKind;

// What a run of elements has in common. Lengths are in pixels.
typedef struct {
    PaintKind kind;
    Ink ink;      // the fill of polygons, or the color of lines and text
    double width; // of lines and of outlines, which are in INK_LINE; or the font size
    bool hollow;  // polygons are only outlined
    uint32_t dash, gap;
    double nudge; // how far right and down polygons move to put their outlines on whole pixels
} Paint;

static inline bool paint_is_filled(const Paint *paint, const Scheme *scheme) {
    return !paint->hollow && scheme->colors[paint->ink].alpha != 0;
}

// In cells from the window's top left.
typedef struct {
    double x, y;
} Position;

enum { OUTLINE_CORNERS_MAX = 6 };

// Its sides are horizontal and vertical by turns, and its corners lie on whole cells.
typedef struct {
    size_t count;
    struct {
        int64_t x, y;
    } corners[OUTLINE_CORNERS_MAX];
} Outline;

// A tile's outline is at the corner that the tile lacks, and a cell's follows them.
enum { OUTLINE_OF_CELL = CORNERS, OUTLINES };

extern const Outline outlines[OUTLINES];

// One of the outlines, moved by whole cells from the window's top left.
typedef struct {
    int64_t x, y;
    uint32_t outline;
} Polygon;

// In an animation, an element appears at `step`. Step 0 is there from the start.
typedef struct {
    uint64_t step;
    bool fleeting; // gone again at the next step, and absent from the still
} Cue;

typedef struct {
    bool has_pixel_grid;
    void (*begin_paint)(void *context, const Paint *paint);
    void (*end_paint)(void *context);
    // Round the elements that must be cropped to the window.
    void (*begin_crop)(void *context);
    void (*end_crop)(void *context);
    void (*polygon)(void *context, const Polygon *polygon, Cue cue);
    void (*line)(void *context, Position from, Position to, Cue cue);
    void (*text)(void *context, Position baseline_middle, const Label *label, Cue cue);
} Device;

// Everything but the background. It stops early once the device's sink has failed.
void scene_draw(const Picture *picture, const Device *device, void *context, const Sink *sink);

// No fewer than the elements and paints of the picture. It is quick, but only a plain picture has
// such a bound; for any other this is UINT64_MAX.
uint64_t scene_most_elements(const Picture *picture);

// census.c: how much a picture has, for formats whose readers can take only so much.

typedef struct {
    uint64_t paints, polygons, lines, texts;
    uint64_t letters, symbols; // in the texts; digits count as letters
    uint64_t reach;            // how far any polygon goes from the top left, in cells
} Census;

// Takes time in proportion to the window.
Census census_take(const Picture *picture);

#endif
