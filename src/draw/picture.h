// What every picture format shares: colors, geometry, steps, text and cuts.
#ifndef DRAW_PICTURE_H
#define DRAW_PICTURE_H

#include "draw/style.h"

// scheme.c: the colors of one picture, by role.

typedef enum {
    INK_FIRST_FILL,
    INK_BACKGROUND = INK_FIRST_FILL + DEPTH_MAX,
    INK_TINT, // on uncovered cells, where the faint grid is too fine to draw
    INK_HOLE,
    INK_RIM, // of a dark hole on a dark background
    INK_FAULT,
    INK_LINE,
    INK_GRID,
    INK_BORDER, // where the outlines' ink would not show round the board
    INK_CUT,    // these two are drawn in this order
    INK_FOCUS,
    INK_CROSS, // on faulty cells
    INK_BOX,   // round a small hole
    INK_HALO,  // on both sides of a box, and of a bold cut
    INK_AXIS,
    INK_LABEL,
    INK_LIGHT_LABEL,
    INKS,
} Ink;

typedef struct {
    uint32_t fills; // how many inks fill tiles
    Color colors[INKS];
    bool used[INKS];
    Ink text_on[INKS]; // what is legible on each surface that may carry text; otherwise NO_TEXT
    Ink border;        // INK_LINE or INK_BORDER
    FillRule rule;
    Cell first_cut; // under FILL_PART, tiles below depth 1 are filled by their side of it
} Scheme;

#define NO_TEXT INK_FIRST_FILL

Scheme scheme_for(const Style *style, const View *view);

// Whether the hole's color is ours to choose, and the background is dark.
bool has_default_hole_on_dark(const Style *style);

// The inks that only some sizes of picture need. Each differs from the fills and the hole.
void scheme_add_rim(Scheme *scheme);
void scheme_lighten_hole(Scheme *scheme);
void scheme_add_tint(Scheme *scheme, const Style *style);
void scheme_add_halo(Scheme *scheme, const Style *style);
void scheme_add_box(Scheme *scheme, const Style *style);

// The ink of a cell with this depth, shape, color or special value.
Ink surface_ink(uint64_t value);

// What picks the fill of `cell`, where fill_attribute has `value` and the tile has `index`.
static inline uint64_t fill_value(const Scheme *scheme, uint64_t value, uint64_t index, Cell cell) {
    if (scheme->rule == FILL_ID && value < VALUE_SPECIAL)
        return 1 + index % scheme->fills;
    if (scheme->rule != FILL_PART || value == 1 || value >= VALUE_SPECIAL)
        return value;
    // The center tile has fill 1, and the parts follow it.
    return 2U + corner_at(cell.row >= scheme->first_cut.row, cell.col >= scheme->first_cut.col);
}

Ink tile_ink(const Scheme *scheme, const Style *style, const Tile *tile);

// A word for an ink, such as "hole" or "fill2".
Phrase ink_name(Ink ink);

// picture.c: the geometry of a picture, in pixels, decided once for every format.
// At a given scale, nothing on the board depends on the window, which keeps a window a crop.

enum {
    OUTLINED_SCALE_MIN = 6,
    DEFAULT_SIDE_MAX = 1024, // in pixels
    SMALL_SIDE_MAX = 16,     // in cells
};

// Its cells are large enough to be the measure of everything on it.
static inline bool window_is_small(Window window) {
    return max_u64(window.rows, window.cols) <= SMALL_SIDE_MAX;
}

// A millimeter in inches, less a little so that rounding cannot decide.
#define OUTLINED_CELL_MIN (0.99999 / 25.4)

typedef struct {
    uint64_t left, top, right, bottom;
} Margins;

// Snug axes number every row and column, in margins that suit a cell. Any others have numbers that
// suit the whole picture, and so may have room for only some.
typedef struct {
    bool are_snug;
    double size;
    double row_gap;     // from the board to the end of a row's number
    double column_lift; // from the board to the middle of a column's number
    uint64_t row_stride, column_stride;
    uint32_t tick_length, tick_width; // no length if every number is there
} Axes;

// Pixels from the window's top left, up to `right` and `bottom`. All zeros is none.
typedef struct {
    int64_t left, top, right, bottom;
} Area;

// What a picture points out is sized by the picture, and not by the cell.
typedef struct {
    uint32_t line_width;
    uint64_t box_side; // inside its frame
    bool has_bold_cuts, has_boxes;
    Area hole_box;       // its inside
    uint32_t rim_width;  // 0 if the hole has none
    bool has_light_hole; // for want of room for a rim
} Marks;

typedef struct {
    View view;
    const Style *style;
    Scheme scheme;
    uint32_t scale;
    Margins margins;        // for the axes
    uint64_t width, height; // with the margins
    // Below one pixel when the cells are tiny; a raster then leaves the line out.
    double line_width, grid_width;
    Axes axes;
    Marks marks;
} Picture;

// The window in pixels, without the margins.
static inline uint64_t inner_width(const Picture *picture) {
    return picture->view.window.cols * picture->scale;
}

static inline uint64_t inner_height(const Picture *picture) {
    return picture->view.window.rows * picture->scale;
}

// In inches, for a picture that has a size.
static inline double pixel_of_size(const Picture *picture) {
    return length_in_inches(picture->style->size) / (double)picture->width;
}

// One frame of a picture's animation, in the same geometry.
Picture picture_of_frame(const Picture *picture, const View *frame);

static inline Window picture_pixels(const Picture *picture) {
    return (Window){0, 0, picture->height, picture->width};
}

// In ems.
#define DIGIT_WIDTH 0.64
#define LETTER_WIDTH 1.0
#define DIGIT_HEIGHT 0.73
#define TEXT_HEIGHT 1.15

#define LEGIBLE_SIZE 9.0 // in pixels

// A line of whole pixels lies on a cell boundary with its odd pixel after it.
static inline int64_t pixels_before_boundary(uint32_t line_width) {
    return line_width / 2;
}

// A twentieth of a cell, in whole pixels and at least one.
uint32_t usual_line_width(uint32_t scale);

// What tells a faulty cell from a tile in gray print: a cross, open in the middle for the label.
typedef struct {
    uint32_t arm; // how far in from each side it reaches; 0 in tiny cells
    uint32_t width;
} Cross;

Cross fault_cross(const Picture *picture);

// An upper bound on the width of `text` in the usual sans-serif fonts, in ems.
double text_width(Slice text);

// The smallest scale at which text of that width is legible inside a cell.
uint32_t scale_for_text(const Style *style, double width);

// The font size, at most `share` of a cell, at which text of that width fits inside one.
double font_size(const Picture *picture, double share, double width);

// The font size at which a label of that width suits a cell.
double label_size(const Picture *picture, double width);

// What the geometry needs to know of a format.
typedef struct {
    bool is_raster; // a size then sets the scale; other pictures are stretched to it
    // In inches, for a format that PDF viewers show; otherwise NULL.
    double (*pixel_on_paper)(const Picture *picture);
} Medium;

// Fails if the labels or the lines do not fit the scale, or if nothing would show the tiles.
bool picture_fit(Picture *picture, const View *view, const Style *style, Medium medium,
                 Error *error);

// frames.c: the steps of a tiling, which every kind of animation shares. Step 0 is the empty board,
// and each step after it adds a tile that touches the window, or a level of the recursion.

// One step, as a still.
typedef struct {
    View view;
    uint64_t step;
    bool is_last;
    // The tiles that this step and the one before added. Either is NULL at the first step, at the
    // last and in steps by depth.
    const Tile *placed, *placed_before;
    Window added; // round the cells that were covered since the step before, if `placed` is there
} Frame;

// Returns false to stop.
typedef bool (*FrameVisitor)(void *context, const Frame *frame);

// The last frame is `view` itself.
void each_step(const View *view, FrameVisitor visit, void *context);

// The steps of an animation, or a still as its only frame.
void each_frame(const View *view, FrameVisitor visit, void *context);

// The number of the last step, counted no further than `limit`.
uint64_t last_step(const View *view, uint64_t limit);

// The step that adds `tile`, where it is the `position`th to touch the window.
static inline uint64_t step_of(const View *view, const Tile *tile, uint64_t position) {
    return view->by_depth ? tile->depth : position;
}

// caption.c: the labels of tiles, and where each goes.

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

// The labels within `area` of the window: on each tile's elbow or on all its cells, and on every
// faulty cell.
void each_label(const Picture *picture, Window area, CaptionVisitor visit, void *context);

// Fails, naming the label, if one has a character that `can_draw` rejects.
// `limits` says which characters the format has.
bool labels_drawable(const Picture *picture, bool (*can_draw)(char), const char *limits,
                     Error *error);

// cuts.c: the lines that show where the recursion divides the board.

// A cut, or another line that is drawn like one. It is in pixels from the window's top left.
// A dash begins at `from`, which may lie before the window.
typedef struct {
    uint32_t depth; // of the call that makes it
    Ink ink;        // INK_LINE is for a heavy outline of the finished board
    bool vertical;
    int64_t at; // its middle
    int64_t from, to;
    uint32_t width;
    uint32_t dash, gap; // no gap in a solid line
} Cut;

// Returns false to stop.
typedef bool (*CutVisitor)(void *context, const Cut *cut);

// The cuts down to the stage's depth, or else the first, that run through or along `area` of the
// window. On a small finished board, the heavy outlines along the first cut follow.
void each_cut(const Picture *picture, Window area, CutVisitor visit, void *context);

// The tile that an unfinished board has just gained, if its sub-board is to be shown.
bool find_focus(const Picture *picture, Tile *tile);

// What the step that places `tile` adds: the further cuts that led the recursion to its
// sub-board, and a box round that sub-board.
void each_focus_cut(const Picture *picture, const Tile *tile, CutVisitor visit, void *context);

// Whether a cut or the focus meets the 2x2 box of `tile`. In an animation, any may.
bool cuts_may_touch(const Picture *picture, const Tile *tile);

// The cells where those lines differ between two tiles. `before` may be NULL.
Window focus_change(const Picture *picture, const Tile *before, const Tile *after);

// area.c: rectangles of pixels.

static inline Area area_grown(Area area, int64_t by) {
    return (Area){area.left - by, area.top - by, area.right + by, area.bottom + by};
}

static inline bool area_holds(Area outer, Area inner) {
    return inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top &&
           inner.bottom <= outer.bottom;
}

static inline bool areas_meet(Area a, Area b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

Area areas_hull(Area a, Area b);
Area area_of_cell(const Picture *picture, Cell cell);
Area area_of_cut(const Cut *cut);

// The cells of the window that the area reaches. There are no rows if it reaches none.
Window cells_under(const Picture *picture, Area area);

// The four sides of a frame that is `width` thick, round `inside`.
void each_frame_line(Area inside, uint32_t width, Ink ink, CutVisitor visit, void *context);

// marks.c: the size of what a picture points out, and the hole's rim.

// Once the picture's size and its line widths are known.
void choose_marks(Picture *picture);

// The rims of the holes within `area` of the window, if they have rims.
void each_rim_line(const Picture *picture, Window area, CutVisitor visit, void *context);

// On each side of a line, to set it off from the tiles.
static inline uint32_t halo_width(uint32_t line_width) {
    return (3 * line_width + 2) / 4;
}

// boxes.c: the boxes round a small hole and small faults.

// A box's line with its halo.
static inline uint32_t frame_width(const Marks *marks) {
    return marks->line_width + 2 * halo_width(marks->line_width);
}

// The inside of the hole's box; or none if the window lacks the hole, or faults crowd round it.
Area place_hole_box(const Picture *picture);

// Back to front, and nothing unless the picture has boxes.
void each_box_line(const Picture *picture, CutVisitor visit, void *context);

// axes.c: the numbers of the rows and columns, and the margins that they stand in.

// The smallest scale at which axes can be snug.
uint32_t scale_for_snug_axes(const Picture *picture);

// Sets the axes and the margins for the picture's scale and its `axes.are_snug`.
void axes_lay_out(Picture *picture);

// Whether the numbers can still be read when the whole picture is fitted to a page.
bool axes_suit_picture(const Picture *picture);

// The numbers that may reach the pixels from `from` up to `to` along one axis.
void each_axis_number(const Picture *picture, bool of_columns, int64_t from, int64_t to,
                      CaptionVisitor visit, void *context);

// The ticks of the same numbers.
void each_tick(const Picture *picture, bool of_columns, int64_t from, int64_t to, CutVisitor visit,
               void *context);

#endif
