// Where a picture's labels go.
#include "draw/picture.h"

typedef struct {
    const Picture *picture;
    Window area;
    CaptionVisitor visit;
    void *context;
    uint64_t placed;
} LabelWalk;

static double middle(const Picture *picture, uint64_t cells_before) {
    return ((double)cells_before + 0.5) * picture->scale;
}

static bool visit_label(const LabelWalk *walk, Cell cell, Caption *caption) {
    const Picture *picture = walk->picture;
    caption->x = middle(picture, cell.col - picture->view.window.left);
    caption->y = middle(picture, cell.row - picture->view.window.top);
    caption->size = label_size(picture, text_width(label_slice(&caption->label)));
    return walk->visit(walk->context, caption);
}

static bool label_tile(void *context, const Tile *tile) {
    LabelWalk *walk = context;
    const View *view = &walk->picture->view;
    const Style *style = walk->picture->style;
    walk->placed++;
    Cell cells[TILE_CELLS] = {tile_elbow(tile)};
    if (style->labels_every_cell)
        tile_cells(tile, cells);
    for (size_t i = 0; !tile->faulty && i < (style->labels_every_cell ? TILE_CELLS : 1); i++) {
        if (!window_holds(walk->area, cells[i]))
            continue;
        Caption caption = {.surface = tile_ink(&walk->picture->scheme, style, tile),
                           .step = step_of(view, tile, walk->placed)};
        tiling_text(view->tiling, view->show, tile_value(tile, view->show), &caption.label);
        if (!visit_label(walk, cells[i], &caption))
            return false;
    }
    return true;
}

static void label_faulty_cell(void *context, const PatchCell *faulty) {
    const LabelWalk *walk = context;
    Caption caption = {.surface = INK_FAULT};
    tiling_text(walk->picture->view.tiling, ATTRIBUTE_ID, faulty->id, &caption.label);
    if (caption.label.length > 0)
        visit_label(walk, faulty->cell, &caption);
}

void each_label(const Picture *picture, Window area, CaptionVisitor visit, void *context) {
    const Tiling *tiling = picture->view.tiling;
    LabelWalk walk = {picture, area, visit, context, 0};
    tiling->walk(tiling, area, label_tile, &walk);
    each_patch_cell(tiling, area, VALUE_FAULTY, label_faulty_cell, &walk);
}

typedef struct {
    bool (*can_draw)(char);
    Label rejected;
} Proofreading;

static bool proofread(void *context, const Caption *caption) {
    Proofreading *proof = context;
    for (size_t i = 0; i < caption->label.length && proof->rejected.length == 0; i++)
        if (!proof->can_draw(caption->label.text[i]))
            proof->rejected = caption->label;
    return proof->rejected.length == 0;
}

bool labels_drawable(const Picture *picture, bool (*can_draw)(char), const char *limits,
                     Error *error) {
    const View *view = &picture->view;
    Proofreading proof = {.can_draw = can_draw};
    if (picture->style->labels && view->tiling->label != NULL) {
        each_label(picture, view->window, proofread, &proof);
    } else if (picture->style->labels && tiling_has_names(view->tiling, view->show)) {
        Caption caption;
        for (uint64_t i = 0; i < tiling_values(view->tiling, view->show); i++) {
            tiling_text(view->tiling, view->show, lowest_value(view->show) + i, &caption.label);
            proofread(&proof, &caption);
        }
    }
    return proof.rejected.length == 0 ||
           FAIL(error, "cannot draw the label '%s': %s; write svg, or leave out --labels",
                proof.rejected.text, limits);
}
