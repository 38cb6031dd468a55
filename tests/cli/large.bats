#!/usr/bin/env bats
# Figures of large boards: axes, outlines, the tint, bold cuts and boxes.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"
suite_needs=(pngtopam rsvg-convert)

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
    needs pngcheck
    tromino -f ppm --axes --background f0f 8 100 70 | pamcut -left 90 -top 60 -width 900 -height 900 >inside.ppm
    equal "$(count_colors inside.ppm)" 6 # three fills, the hole, its box and the halo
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
    needs pdftoppm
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

# The left, top, width and height of what has that color; or nothing. extent_of COLOR [FILE]
extent_of() {
    ppmcolormask "#$1" "${2:--}" | pnmcrop -white -reportfull -blank-image=pass |
        tr -d - | awk '$1 + $2 + $3 + $4 > 0 { print $1, $3, $5, $6 }'
}

# count_of COLOR FILE
count_of() {
    ppmcolormask "#$1" "$2" | pnminvert | pamsumm -sum -brief
}

box=1437d2 fault=dc1428 cut=14299b

@test "a small hole has a box round it, unless there is a scale" {
    needs pngcheck
    equal "$(tromino -f ppm 7 50 37 | extent_of $box)" '269 373 46 46'
    equal "$(tromino -f ppm 301x100 50 37 | extent_of $box)" '91 130 38 38'
    for look in '6 50 37' '-s 1 10 50 37' '--rows 51- 7 50 37' '2x200 1 100' '200x2 100 1'; do
        read -ra arguments <<<"$look"
        trying "$look"
        tromino -o a.ppm "${arguments[@]}"
        equal "$(count_of $box a.ppm)" 0
    done
    tromino -f ppm --rows 51- 7 50 37 | same - <(tromino -f ppm -s 8 --rows 51- 7 50 37)
    tromino -s 1 -o a.png 10
    has "$(pngcheck a.png)" '2-bit palette'
}

@test "a hole in any corner has a box of the full size, which leaves it in sight" {
    while read -r row col expected; do
        trying "$row $col"
        tromino -o a.ppm 10 "$row" "$col"
        equal "$(extent_of $box a.ppm)" "$expected"
        equal "$(pixel a.ppm $((col - 1)) $((row - 1)))" 1f2328
    done <<'CASES'
1 1 0 0 39 39
1024 1024 985 985 39 39
1 1024 985 0 39 39
CASES
}

@test "the box and its halo are in the color of no hole and no tile" {
    for look in '' "--hole-color $box" '--hole-color fff' '--background 202030' '--palette gray' \
        "--palette fff,$box,000" '--fill depth' '--palette gray --background 000' '--fill none'; do
        read -ra arguments <<<"$look --line-color 654321 8 100 70"
        trying "$look"
        tromino -o a.ppm "${arguments[@]}"
        tromino -o plain.ppm -s 4 "${arguments[@]}"
        equal "$(count_colors a.ppm)" $(($(count_colors plain.ppm) + 2))
    done
}

# A board of K = 8 with the label 5 in each of those places. spoil ROW,COL...
spoil() {
    tromino 8 40 90 | awk -v places="$*" 'BEGIN { n = split(places, at, /[ ,]/) }
        { for (i = 1; i < n; i += 2) if (NR == at[i]) $(at[i + 1]) = 5 } 1' >grid
}

# Whether red lies on all four sides of a cell of a.ppm, at a box's distance. is_boxed ROW COL
is_boxed() {
    local extent
    extent=$(pamcut $((4 * $2 - 42)) $((4 * $1 - 42)) 80 80 a.ppm | extent_of $fault)
    [[ $extent =~ \ 4[56]\ 4[56]$ ]] || fail "round $1,$2: $extent"
}

@test "each listed fault has a red box, unless there is a scale" {
    spoil 200,30 100,200
    exits 1 --read grid -o a.ppm
    is_boxed 200 30
    is_boxed 100 200
    exits 1 --read grid --line-width 0 -o a.svg
    render a.svg >vector.ppm
    alike vector.ppm a.ppm
    exits 1 --read grid --origin bottom --base 0 -f ppm
    same "$work/out" a.ppm
    exits 1 --read grid -s 4 -o a.ppm
    (($(count_of $fault a.ppm) <= 6 * 16))
    # Only the board that has the fault.
    tromino 8 40 90 >sound
    { cat grid && echo && cat sound; } >both
    exits 1 --read both -o 'both{n}.ppm'
    tromino -f ppm --read sound | same - both2.ppm
}

@test "a row that is too long, a misplaced hole and a cause have boxes too" {
    tromino 8 40 90 >grid
    exits 1 --read grid -o a.ppm 8 41 90
    is_boxed 40 90
    sed -i '100s/$/ 7/' grid
    exits 1 --read grid -o a.ppm
    has "$(extent_of $fault a.ppm)" '985 375 39 46'
    awk 'BEGIN { for (r = 1; r <= 252; r++) { for (c = 1; c <= 252; c++)
        printf "%s", (r - 100) ^ 2 + (c - 60) ^ 2 == 1 || r == 1 && c < 3 ? "#" : "."; print "" } }' >region
    tromino --impossible cause --region region -o a.ppm
    is_boxed 100 60
}

@test "no box hides the hole or a fault" {
    spoil 40,95
    exits 1 --read grid -o a.ppm
    equal "$(count_of 1f2328 a.ppm)" 16
}

@test "faults past the twenty that are listed have boxes too, and a crowd of faults has none" {
    spoil {20..230..30},{120..240..30}
    exits 1 --read grid -o a.ppm
    has "$err" 'the first 20 listed'
    is_boxed 230 240
    tromino 7 40 90 | awk 'NR < 30 { for (i = 1; i < NF; i += 3) $i = 7 } 1' >grid
    exits 1 --read grid -o a.ppm
    exits 1 --read grid -s 8 -o plain.ppm
    pamcut -height 270 a.ppm | same - <(pamcut -height 270 plain.ppm)
}

@test "a cut is bold only where it covers no label, and the focus leaves the hole in sight" {
    # Only the halo of a bold cut is black.
    for look in '6 11 21' '--steps 300 6 11 21' '--rows 20-40 -s 30 6 11 21'; do
        read -ra arguments <<<"--background 202030 --labels $look"
        trying "$look"
        tromino -o a.ppm --cuts "${arguments[@]}"
        equal "$(count_of 000000 a.ppm)" 0
    done
    for look in '--depth 2 6 11 21' '--show shape 5 11 21'; do
        read -ra arguments <<<"--background 202030 --labels $look"
        trying "$look"
        tromino -o a.ppm --cuts "${arguments[@]}"
        (($(count_of 000000 a.ppm) > 0))
    done
    tromino -o a.ppm --cuts --steps 1 8 1 50
    equal "$(count_of 1f2328 a.ppm)" 16
}

@test "where the faint grid is too fine, uncovered cells have a tint" {
    while read -r expected look; do
        read -ra arguments <<<"$look"
        trying "$look"
        tromino -o a.ppm "${arguments[@]}"
        equal "$(pixel a.ppm 10 10)" "$expected"
    done <<'CASES'
e8e8e8 --depth 1 8 99 99
e8e8e8 --depth 1 -s 1 5 30 30
e8e8e8 --depth 1 --size 7cm 7 99 99
3f3f4d --depth 1 --background 202030 8 99 99
ffffff --depth 1 7 99 99
ffffff --depth 1 -s 3 4 16 16
CASES
    tromino -f ppm --animate --steps 1 8 99 99 | split_frames frame
    equal "$(pixel frame0 10 10)" e8e8e8
}

@test "the tint has the shape of the board, in every format and on no background" {
    needs pdftoppm
    "$root/tests/tools/shape" disc 200 >region
    for look in '--region region' '8 1-128 1-128' '--rows 100-250 -s 3 8 1-128 1-128' '8 9 9'; do
        read -ra arguments <<<"--depth 0 --line-width 0 $look"
        trying "$look"
        for extension in ppm svg pdf; do
            tromino -o a.$extension "${arguments[@]}"
        done
        read -r width height < <(size_of a.ppm)
        equal "$(pixel a.ppm $((width * 2 / 3)) $((height * 2 / 3)))" e8e8e8
        [[ $look == '8 9 9' ]] || equal "$(pixel a.ppm 2 2)" ffffff
        ppmcolormask '#e8e8e8' a.ppm >expected.pbm
        tromino -f png --background none "${arguments[@]}" | flatten >clear.ppm
        ppmcolormask '#e8e8e8' clear.ppm | same - expected.pbm
        tromino -f svg --background none "${arguments[@]}" | rsvg-convert | flatten >vector.ppm
        alike vector.ppm clear.ppm
        pdftoppm -r 96 a.pdf >printed.ppm
        equal "$(pixel printed.ppm $((width * 2 / 3)) $((height * 2 / 3)))" e8e8e8
    done
}

@test "the first cut has the same weight on any large board, and leaves the center tile clear" {
    for k in 5 7 9 11; do
        for stage in --depth=1 --depth=99; do
            trying "$k $stage"
            scale=$((k < 10 ? 1024 >> k : 1)) side=$((k < 10 ? 1024 : 1 << k))
            [[ $stage == --depth=1 ]] && arguments=("$stage" "$k") || arguments=("$k")
            tromino -o plain.ppm "${arguments[@]}"
            tromino -o a.ppm --cuts "${arguments[@]}"
            read -r _ _ width _ < <(pamcut -top 0 -height $((side / 4)) a.ppm | extent_of $cut)
            ((width * 200 > side))
            center=($((side / 2 - scale)) $((side / 2 - scale)) $((2 * scale)) $((2 * scale)))
            pamcut "${center[@]}" a.ppm | same - <(pamcut "${center[@]}" plain.ppm)
        done
    done
}

@test "a bold cut leaves a hole beside it in sight, and is the same in a window and in svg" {
    tromino -o a.ppm --cuts -s 2 9 256 100
    equal "$(count_of 1f2328 a.ppm)" 4
    tromino -f ppm --cuts -s 2 --rows 258-300 --cols 90-255 9 256 100 | same - <(pamcut 178 514 332 86 a.ppm)
    for look in '7 40 90' '--depth 3 8 128 129' '--steps 900 7' '130x301 5 5' '7 1-64 65-128'; do
        read -ra arguments <<<"--cuts --line-width 0 $look"
        trying "$look"
        svg_is_like_ppm "${arguments[@]}"
    done
}

@test "with --palette gray, every default color is a true gray" {
    spoil 200,30
    for look in '--labels --axes --cuts --steps 7 3' '--axes --cuts --steps 900 8 9 9' '--read grid' \
        '--background 222 --axes --cuts --steps 900 8 9 9' '--background 222 --fill none --labels --steps 7 3'; do
        read -ra arguments <<<"--palette gray $look"
        trying "$look"
        tromino -o a.ppm "${arguments[@]}" 2>/dev/null || (($? == 1))
        empty "$(ppmhist -noheader a.ppm | awk '$1 != $2 || $2 != $3')"
    done
}

@test "a picture that would show no tile is refused, with a way out that works" {
    refuses 'no tile would show' -f png --fill none 10
    has "$err" '--scale 2 --line-width 1'
    equal "$(tromino -f ppm --fill none --scale 2 --line-width 1 6 | count_colors)" 2
    refuses 'add --line-width 1' -f gif --fill none -s 3 3
    refuses 'drop one of the two' -f svg --fill none --line-width 0 3
    refuses 'another --palette' -f ppm --palette white -s 1 3
    for look in '-fsvg 10' '-fppm --depth 0 10' '-fppm --depth 2 10' '-fppm --line-width 0 --labels 2'; do
        read -ra arguments <<<"$look"
        exits 0 --fill none "${arguments[@]}"
    done
}

@test "a lower scale is advised only where there is one" {
    refuses 'pick a window' -f png 15
    lacks "$err" --scale
    refuses 'lower --scale' -f png -s 2 14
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
    needs qpdf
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
736738243 -fppm --axes --fill shape 8 100 70
2105470432 -fppm --cuts --steps 7 --fill depth 3 2 6
1324542237 -fppm --cuts --fill id --labels=cells 4 11 6
2001230331 -fsvg --labels --axes --cuts --animate 3 2 6
2271546769 -ftikz --axes --cuts --depth 3 7 50 37
PINS
}
