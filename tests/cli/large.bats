#!/usr/bin/env bats
# Figures of large boards: axes, outlines and the box round the hole.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

numbers_of() {
    tromino -f svg --axes "$@" | sed -n 's/^<text[^>]*>\(.*\)<.*/\1/p' | xargs
}

@test "axis numbers are a fortieth of the width, whatever the board" {
    for look in 5 6 7 8 9 '14x20 5 6' 6x300 '--size 8cm 8' '-s 2 6' \
        '--rows 1015-1054 --cols 4000000001-4000000040 32' '--rows 7-9 --cols 4000000001-4000000016 32'; do
        read -ra arguments <<<"$look"
        trying "$look"
        tromino -o a.svg --axes "${arguments[@]}"
        size=$(sed -n 's/.*font-size="\([0-9]*\).*/\1/p' a.svg)
        width=$(sed -n '1s/.*viewBox="0 0 \([0-9]*\).*/\1/p' a.svg)
        ((width > 0 && size * 40 >= width))
    done
}

@test "where not all numbers fit, the first is written and then multiples of a power of two" {
    equal "$(numbers_of 5)" "$(echo 1 {4..32..4} 1 {4..32..4})"
    equal "$(numbers_of 8)" "$(echo 1 {32..256..32} 1 {32..256..32})"
    equal "$(numbers_of --base 0 --origin bottom 7)" "$(echo {0..112..16} {112..0..16})"
    equal "$(numbers_of 14x20 5 6)" "$(echo {1..20} {1..14})"
    # 32 would run into 31.
    equal "$(numbers_of --rows 1 --cols 31-286 9)" "$(echo 31 {64..256..32} 1)"
}

@test "a tick stands at the middle of its row or column" {
    tromino -o a.svg --axes 5
    equal "$(grep -c '<line' a.svg)" $((2 * 9 + 4)) # with the border
    # The hole is in a numbered row and column, so a line through it meets a tick.
    tromino -o a.ppm --axes --hole-color f00 --origin bottom 5 4 8
    read -r left _ top _ < <(ppmcolormask red a.ppm | pnmcrop -white -reportsize | tr -d -)
    read -r board_left board_top < <(sed -n 's/^<g transform="translate(\([0-9]* [0-9]*\))">/\1/p' a.svg)
    equal "$(pixel a.ppm $((left + 15)) $((board_top - 3))) $(pixel a.ppm $((board_left - 3)) $((top + 15)))" \
        '57606a 57606a'
    equal "$(pixel a.ppm $((left + 47)) $((board_top - 3)))" ffffff
}

@test "axes leave a large board its scale, and refuse no scale" {
    tromino -f ppm --axes --background f0f 8 100 70 | pamcut -left 90 -top 60 -width 900 -height 900 >inside.ppm
    equal "$(count_colors inside.ppm)" 4
    read -r width _ < <(tromino -o a.ppm --axes 8 && size_of a.ppm)
    ((width > 1024 && width < 1200))
    for look in '-s 1 3' '-s 8 7' '--size 8cm 6' '--size 1cm 4' '--line-width 3 8'; do
        read -ra arguments <<<"$look"
        exits 0 -o a.png --axes "${arguments[@]}"
        pngcheck -q a.png
    done
}

@test "with labels, or a scale that has room for every number, a picture keeps its size" {
    for pair in '--labels 5:1048 1043' '-s 22 7:2845 2834' '--labels --show shape 7:2845 2834'; do
        read -ra arguments <<<"${pair%:*}"
        tromino -o a.ppm --axes "${arguments[@]}"
        equal "$(size_of a.ppm)" "${pair#*:}"
    done
}

@test "numbers, ticks and the box are the same in svg, pdf and gif as in ppm" {
    for look in '7 50 37' '--origin bottom --background 024 7 128 128' '--rows 5-300 --cols 99999-100100 20'; do
        read -ra arguments <<<"--axes --line-width 0 $look"
        trying "$look"
        for extension in ppm svg pdf gif; do
            tromino -o a.$extension "${arguments[@]}"
        done
        giftopnm a.gif | same - a.ppm
        render a.svg >vector.ppm
        alike vector.ppm a.ppm 60
        pdftoppm -r 288 a.pdf | pamscale -quiet -linear -reduce 3 >printed.ppm
        alike printed.ppm a.ppm 3
    done
}

# The width and the height of what has the color of the hole.
extent_of_hole() {
    tromino -f ppm --hole-color f00 "$@" | ppmcolormask red | pnmcrop -white | pamfile -size
}

@test "a hole under a hundredth of the width has a box round it, unless there is a scale" {
    equal "$(extent_of_hole 7 50 37)" '46 46'
    equal "$(extent_of_hole 10 1 1)" '39 39'
    equal "$(extent_of_hole --line-width 0 6 50 37)" '16 16'
    equal "$(extent_of_hole -s 1 10 50 37)" '1 1'
    tromino -f ppm --rows 51- 7 50 37 | same - <(tromino -f ppm -s 8 --rows 51- 7 50 37)
    tromino -o a.png 10
    has "$(pngcheck a.png)" '2-bit palette'
}

# has_outlines FORMAT ARGUMENT...
has_outlines() {
    tromino -o "a.$1" --line-color 123456 "${@:2}"
    case $1 in
    svg) grep -q 'stroke="#123456"' a.svg ;;
    tex) grep -qE '\\(fill)?draw .* cycle' a.tex ;;
    pdf) qpdf --qdf a.pdf - | grep -acE ' l [bs]$' >/dev/null ;;
    ppm) ppmhist -noheader a.ppm | xargs | grep -q '18 52 86' ;;
    esac && echo yes || echo no
}

@test "tiny cells have no outlines, unless these are asked for" {
    while IFS=: read -r look expected; do
        read -ra arguments <<<"$look"
        trying "$look"
        equal "$(for format in ppm svg pdf tex; do has_outlines $format "${arguments[@]}"; done | xargs)" "$expected"
    done <<'CASES'
--size 64mm 6:yes yes yes yes
--size 63mm 6:no no no no
--size 63mm --line-width 1 6:yes yes yes yes
--size 63mm --fill none 6:yes yes yes yes
-s 6 5:yes yes yes yes
-s 5 5:no yes no no
-s 5 --fill none 5:yes yes yes yes
7:yes yes yes no
-s 5 4:no yes yes yes
CASES
}

# The checksums are of pictures that were looked at. The first is a sheet of every glyph.
@test "text, axes, cuts, depths and the box keep their look" {
    while read -r expected look; do
        read -ra arguments <<<"$look"
        trying "$look"
        equal "$(tromino "${arguments[@]}" | cksum | cut -d ' ' -f 1)" "$expected"
    done <<'PINS'
3142948507 -fppm --labels --names 0-9,A-Z,a-z,-,+,..,_,*,# 12x17
3076894870 -fppm --labels --axes 3 2 6
3304864478 -fppm --axes --fill shape 8 100 70
2105470432 -fppm --cuts --steps 7 --fill depth 3 2 6
1324542237 -fppm --cuts --fill id --labels=cells 4 11 6
2001230331 -fsvg --labels --axes --cuts --animate 3 2 6
2768989826 -ftikz --axes --cuts --depth 3 7 50 37
PINS
}
