#include "check/compare.h"

typedef struct {
    const Layout *layout;
    const Tiling *ours;
    Attribute show;
    bool same_numbers;
} Comparison;

static bool is_in_layout(void *context, const Tile *tile) {
    Comparison *comparison = context;
    const Layout *layout = comparison->layout;
    const uint32_t first_cell = layout_index(layout, tile->box) + (tile->lacks == TOP_LEFT);
    const Piece *piece = &layout->pieces[layout->piece_of[first_cell]];
    uint64_t ours = 0;
    uint64_t theirs = 0;
    comparison->same_numbers = comparison->same_numbers &&
                               token_value(layout->tokens, piece->label, &theirs) &&
                               tiling_number(comparison->ours, comparison->show,
                                             tile_value(tile, comparison->show), &ours) &&
                               ours == theirs;
    return piece->first_cell == first_cell && piece->lacks == tile->lacks;
}

Likeness compare_with(const Layout *layout, const Tiling *ours, Attribute show) {
    Comparison comparison = {layout, ours, show, true};
    if (!ours->walk(ours, tiling_whole(ours), is_in_layout, &comparison))
        return OTHER_LAYOUT;
    return comparison.same_numbers ? SAME_NUMBERING : OTHER_NUMBERING;
}
