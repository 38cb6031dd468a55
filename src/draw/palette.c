#include "draw/palette.h"

#include <string.h>

#include "util/number.h"

// Equal colors share an entry: the hole and the lines do, which lets a plain picture take 2 bits.
static uint8_t index_of(Palette *palette, Color color) {
    uint32_t index = 0;
    while (index < palette->count && memcmp(&palette->colors[index], &color, sizeof color) != 0)
        index++;
    if (index == palette->count)
        palette->colors[palette->count++] = color;
    return (uint8_t)index;
}

void palette_build(Palette *palette, const Scheme *scheme) {
    *palette = (Palette){0};
    uint32_t surfaces_with_text = 0;
    for (Ink ink = 0; ink < INKS; ink++) {
        if (scheme->used[ink])
            palette->of_ink[ink] = index_of(palette, scheme->colors[ink]);
        surfaces_with_text += scheme->text_on[ink] != NO_TEXT;
    }
    if (surfaces_with_text == 0)
        return;

    // The two ends of each ramp are in the palette already.
    const uint32_t spare = (PALETTE_COLORS - palette->count) / surfaces_with_text;
    palette->full_shade = (uint8_t)min_u64(spare + 1, SHADES_MAX - 1);
    for (Ink surface = 0; surface < INKS; surface++) {
        if (scheme->text_on[surface] == NO_TEXT)
            continue;
        palette->shades[surface][0] = palette->of_ink[surface];
        for (uint32_t shade = 1; shade <= palette->full_shade; shade++)
            palette->shades[surface][shade] =
                index_of(palette, color_blend(scheme->colors[surface],
                                              scheme->colors[scheme->text_on[surface]],
                                              (double)shade / palette->full_shade));
    }
}
