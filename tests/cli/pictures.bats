#!/usr/bin/env bats
# ppm, png and svg, through outside readers.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"
suite_needs=(pngtopam rsvg-convert xmllint pngcheck)

@test "png passes pngcheck and has the pixels of ppm" {
    write_region
    for look in "${looks[@]}" '--labels --axes 3' '--labels --fill depth --rows -4 --cols -4 32' \
        '-s 3 --rows 1 17' '--fill none --hole-color fff --line-color fff 2'; do
        [[ $look != *'background none'* ]] || continue
        read -ra arguments <<<"$look"
        tromino -o a.png "${arguments[@]}"
        pngcheck -q a.png
        trying "$look"
        tromino -f ppm "${arguments[@]}" | same - <(flatten <a.png)
    done
}

@test "svg passes xmllint and renders to the pixels of png" {
    write_region
    for look in "${looks[@]}"; do
        read -ra arguments <<<"$look"
        tromino -o a.svg "${arguments[@]}"
        xmllint --noout a.svg
        render a.svg >vector.ppm
        tromino -f png "${arguments[@]}" | flatten >raster.ppm
        trying "$look"
        alike vector.ppm raster.ppm
    done
}

@test "with labels and axes they differ only in the font" {
    for look in '--labels 3' '--axes --rows 3-6 --cols 2-7 3' \
        '--labels --axes --depth 2 --cuts --fill depth --origin bottom --base 0 3 2 6' \
        '--labels --show shape --palette 123 --background none --axes 3'; do
        read -ra arguments <<<"$look"
        tromino -o a.svg "${arguments[@]}"
        render a.svg >vector.ppm
        tromino -f png "${arguments[@]}" | flatten >raster.ppm
        trying "$look"
        alike vector.ppm raster.ppm 130
    done
}

@test "at scale 1, each pixel is the color of its cell" {
    tromino -f csv --show color 7 100 77 | tr , '\n' |
        sed 's/^0$/1f2328/; s/^1$/8fc2ec/; s/^2$/fdecb4/; s/^3$/e2744c/' >expected
    tromino -f ppm -s 1 7 100 77 | tail -c $((128 * 128 * 3)) | od -An -v -tx1 -w3 | tr -d ' ' |
        same - expected
}

@test "outlines run between tiles, not within them, and the frame is drawn inward" {
    tromino -o a.ppm -s 20 --line-width 4 --line-color 000 --hole-color f00 2 2 3
    equal "$(size_of a.ppm)" '80 80'
    equal "$(for x in 0 3 4 20 37 38 41 42 75 76 79; do pixel a.ppm $x 10 && echo; done | xargs)" \
        '000000 000000 8fc2ec 8fc2ec 8fc2ec 000000 000000 fdecb4 fdecb4 000000 000000'
    equal "$(pixel a.ppm 50 30)" ff0000
}

@test "the default scale is the largest up to 64 within 1024 pixels" {
    for pair in 0:64 3:512 5:1024 11:2048; do
        tromino -o a.ppm "${pair%:*}"
        equal "$(size_of a.ppm)" "${pair#*:} ${pair#*:}"
    done
    tromino -o a.ppm --rows 1-3 --cols 1-100 10
    equal "$(size_of a.ppm)" '1000 30'
}

@test "a window is a crop of the whole, with everything on it" {
    for extra in --line-width=3 --steps=50 --depth=3; do
        tromino -f ppm -s 40 --labels --cuts $extra 4 6 7 |
            pamcut -left 120 -top 200 -width 520 -height 160 >crop.ppm
        tromino -f ppm -s 40 --labels --cuts $extra --rows 6-9 --cols 4- 4 6 7 | same - crop.ppm
    done
}

@test "a picture wider than one piece of scanline is seamless" {
    tromino -f ppm -s 60 --labels --cuts --depth 13 --rows 4 --cols -4400 13 |
        pamcut -left $((4360 * 60)) >crop.ppm
    tromino -f ppm -s 60 --labels --cuts --depth 13 --rows 4 --cols 4361-4400 13 | same - crop.ppm
}

@test "axes add a margin round the same picture" {
    tromino -f ppm --axes 3 | pamcut -left -512 -top -512 | same - <(tromino -f ppm 3)
    tromino -o a.svg --axes --base 0 --origin bottom --cols 2-3 2
    equal "$(xmllint --xpath '//*[name()="text"]/text()' a.svg | xargs)" '2 3 3 2 1 0'
}

@test "a plain png takes two bits a pixel" {
    tromino -o a.png 5
    has "$(pngcheck a.png)" '2-bit palette'
}

@test "svg has one closed six-corner path for each tile, in at most 35 bytes a tile" {
    tromino -o a.svg --labels --axes 3
    equal "$(xmllint --xpath 'count(//*[name()="path"])' a.svg)" 21
    equal "$(grep -cE ' d="M[0-9]+ [0-9]+([hv]-?[12]){5}z"' a.svg)" 21
    equal "$(xmllint --xpath '//*[name()="text"]/text()' a.svg | head -n 21 | xargs)" "$(echo {1..21})"
    for fill in color depth shape part none; do
        tromino -o a.svg --fill $fill 10 100 777
        (($(wc -c <a.svg) <= 35 * 349525))
        equal "$(grep -c '^<path' a.svg)" 349525
    done
}

@test "a picture with more tiles than a run holds is still the same picture" {
    for look in '7 100 77' '--fill depth 7 1 1' '--cuts --steps 4000 7 64 65' '--fill shape --grid 130x130'; do
        read -ra arguments <<<"-s 8 $look"
        trying "$look"
        svg_is_like_ppm "${arguments[@]}"
    done
}

@test "labels are smooth, on the elbow, and light on a dark fill" {
    tromino -o a.ppm --labels --palette 000 --hole-color 000 --line-width 0 1 1 1
    equal "$(pamcut -left 0 -width 64 a.ppm | count_colors)" 1
    equal "$(pamcut -top 0 -height 64 a.ppm | count_colors)" 1
    (($(count_colors a.ppm) > 6))
    equal "$(pamsumm -max -brief a.ppm)" 255
}

@test "a scale too small for labels is refused with the least that works" {
    for look in '--labels 3' '--labels --axes 7' '--labels --line-width 2 --rows -2 --cols 4294967295- 32'; do
        read -ra arguments <<<"$look"
        refuses 'is too small' -f png -s 8 "${arguments[@]}"
        [[ $err =~ use\ --scale\ ([0-9]+) ]]
        least=${BASH_REMATCH[1]}
        exits 0 -f svg -s "$least" "${arguments[@]}"
        refuses "use --scale $least" -f tikz -s $((least - 1)) "${arguments[@]}"
    done
}

@test "uncovered cells show a faint grid, and --depth 0 has the first cut, in plain dashes" {
    tromino -o a.ppm --depth 0 --cuts --background 0f0 2 1 1
    equal "$(pixel a.ppm 200 200) $(pixel a.ppm 192 200)" '00ff00 00d400'
    equal "$(pixel a.ppm 127 5) $(pixel a.ppm 127 12)" '14299b 00ff00'
}

@test "a cut is thinner than an outline, and leaves 2x2 sub-boards whole" {
    tromino -o plain.ppm 3 2 6
    tromino -o cut.ppm --depth 3 --cuts 3 2 6
    # Across the first cut, inside the center tile.
    equal "$(for x in 254 255 256 257; do pixel cut.ppm $x 272 && echo; done | xargs)" \
        'e2744c 14299b 14299b e2744c'
    pamcut 4 4 120 120 cut.ppm | same - <(pamcut 4 4 120 120 plain.ppm)
    has "$(tromino -f ppm --cuts 1 | ppmhist -noheader | xargs)" '20 41 155'
}

# The lengths of the runs of that color down a column. runs_down FILE COLOR X
runs_down() {
    pamcut -left "$3" -width 1 "$1" | ppmcolormask "$2" | pnmtoplainpnm | tail -n +3 | tr -d ' \n' |
        grep -oE '1+' | awk '{ print length }' | xargs
}

@test "on a finished board, the outlines on the first cut are three times as heavy" {
    tromino -o a.ppm --cuts --line-color 123456 3 2 6
    equal "$(runs_down a.ppm '#123456' 20)" '3 3 9 3 3'
    equal "$(pamflip -transpose a.ppm | runs_down - '#123456' 20)" '3 3 9 3 3'
    # Not through the center tile, but round the corner that it lacks.
    equal "$(runs_down a.ppm '#123456' 222)" '3 3 3 3 3 3'
    equal "$(pixel a.ppm 252 260)" 123456
    tromino -o a.ppm --cuts --steps 20 --line-color 123456 3 2 6
    equal "$(runs_down a.ppm '#123456' 20)" '3 3 3 3 3'
    for board in '14x20 5 6' 4x6 '3 1-4 5-8' '1 2 2' '--rows 5- --cols -5 3 8 1'; do
        read -ra arguments <<<"$board"
        trying "$board"
        svg_is_like_ppm --cuts "${arguments[@]}"
    done
}

@test "the box round a step has one width on all four sides" {
    for steps in 1 2 7 12 17; do
        trying "step $steps"
        tromino -o a.ppm --cuts --steps $steps 3 2 6
        [[ $steps == 12 || $steps -le 2 ]] && x=30 || x=480
        [[ $steps -le 7 ]] && y=30 || y=480
        equal "$(runs_down a.ppm '#b42318' "$x")" '6 6'
        equal "$(pamflip -transpose a.ppm | runs_down - '#b42318' "$y")" '6 6'
    done
}

@test "a color may have its CSS name, in any letter case" {
    for name in red RebeccaPurple LIGHTGOLDENRODYELLOW gray green navy darkslategrey; do
        echo "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'><rect width='1' height='1' fill='$name'/></svg>" >a.svg
        render a.svg >theirs.ppm
        tromino -o a.ppm --hole-color $name 1 1 1
        equal "$(pixel a.ppm 30 30)" "$(pixel theirs.ppm 0 0)"
    done
    tromino -f ppm --palette red,Blue --background black --grid=white 2 |
        same - <(tromino -f ppm --palette f00,00f --background 000 --grid=fff 2)
    refuses 'a CSS name' -f png --hole-color reddish 2
}

@test "--labels=cells writes every cell's value, and text takes half a cell" {
    tromino -o a.svg --labels=cells 2 2 3
    equal "$(sed -n 's/^<text x="\([0-9]*\).* y="\([0-9]*\).*>\(.*\)<.*/\2 \1 \3/p' a.svg |
        sort -n -k 1 -k 2 | cut -d ' ' -f 3 | xargs)" "$(tromino 2 2 3 | tr -d 0 | xargs)"
    tromino -f svg --labels=elbow 3 | same - <(tromino -f svg --labels 3)
    tromino -o a.svg --labels=cells --rows 2-4 --steps 9 3 2 6
    render a.svg >vector.ppm
    tromino -o a.ppm --labels=cells --rows 2-4 --steps 9 3 2 6
    alike vector.ppm a.ppm 400
    tromino -o a.svg --labels --axes 4
    equal "$(grep -o 'font-size="[0-9.]*"' a.svg | cut -d '"' -f 2 | xargs)" '32 25.5'
}

@test "--fill depth runs from dark to light, by steps that show in gray" {
    for k in 3 5 8; do
        for palette in '' --palette=gray; do
            trying "$k $palette"
            tromino -o a.ppm -s 1 --fill depth $palette $k
            # A call has four times as many tiles below it, so the commonest fill is the last.
            ppmtopgm a.ppm | pgmhist -machine | awk '$2 > 1' | sort -n -k 2 |
                awk -v least=$((150 / (k - 1))) -v k=$k \
                    'NR > 1 && $1 - gray < least { exit 1 } { gray = $1 } END { exit NR != k }'
        done
    done
}

@test "under --palette gray, faults and causes are gray too" {
    tromino 2 2 3 | sed '4s/5/4/' >grid
    exits 1 --read grid --palette gray --hole-color 000 --line-color 000 -o fault.ppm
    tromino --impossible cause --palette gray --hole-color 000 --line-color 000 --grid -o cause.ppm 5x5 1 2
    for file in fault.ppm cause.ppm; do
        empty "$(ppmhist -noheader $file | awk '$1 != $2 || $2 != $3')"
    done
    equal "$(pixel fault.ppm 32 202) $(pixel cause.ppm 32 10)" '606060 606060'
}

@test "on an unfinished board, cuts change no pixel of an outline" {
    for look in '--steps 20 3 2 6' '--depth 1 --fill none 3 2 6' '--depth 3 -s 21 4 9 9' '--steps 7 3 8 8' \
        '--steps 30 --line-width 1 14x20 5 6' '--steps 9 --grid 3 1-4 5-8'; do
        read -ra arguments <<<"--line-color 123456 $look"
        trying "$look"
        tromino -o plain.ppm "${arguments[@]}"
        tromino -o cut.ppm --cuts "${arguments[@]}"
        tromino -o cut.svg --cuts "${arguments[@]}"
        has "$(ppmhist -noheader cut.ppm | xargs)" '20 41 155'
        ppmcolormask '#123456' cut.ppm | same - <(ppmcolormask '#123456' plain.ppm)
        render cut.svg >vector.ppm
        alike vector.ppm cut.ppm
    done
}

@test "--fill part has a fill for each quadrant, and a fifth for the center tile" {
    tromino -o a.ppm --fill part --palette 100,200,300,400,500 --line-width 0 -s 1 3 2 6
    equal "$(ppmhist -noheader -sort=rgb a.ppm | awk '$2 == 0 { print $1 ":" $5 }' | xargs)" \
        '17:3 34:15 51:15 68:15 85:15'
    equal "$(for at in '0 0' '7 0' '0 7' '7 7' '3 3'; do
        read -r x y <<<"$at" && pixel a.ppm "$x" "$y" && echo
    done | sort -u | wc -l)" 5
    write_region
    refuses 'part' -f png --fill part --region ../region
}

# Whether a pixel differs from the background 202030 by over a quarter in some channel.
stands_out() {
    local color
    color=$(pixel "$@")
    ((16#${color:0:2} > 96 || 16#${color:2:2} > 96 || 16#${color:4:2} > 112)) || fail "$* is $color"
}

@test "on a dark background, the hole, the border, the cuts and the focus show" {
    tromino -o a.ppm --background 202030 --steps 2 --cuts 3 7 7
    stands_out a.ppm 416 389 # the rim of the hole
    stands_out a.ppm 511 100 # the border
    stands_out a.ppm 255 500 # the first cut
    stands_out a.ppm 250 40  # the focus
    tromino -o a.ppm --background 202030 --hole-color 111 3 7 7
    equal "$(pixel a.ppm 416 416)" 111111
}

@test "on a dark background the hole is dark with a light rim, if a cell has room for both" {
    needs rsvg-convert
    printf '%s\n' '....' '.##.' '..#.' '.#..' '####' >region
    for look in '-s 32 5 2 2' '-s 32 --depth 1 3 2 2' '-s 32 --fill none 3 2 2' '-s 32 --depth 0 --region region'; do
        read -ra arguments <<<"--background 202030 $look"
        trying "$look"
        tromino -o a.ppm "${arguments[@]}"
        equal "$(pixel a.ppm 48 48) $(pixel a.ppm 34 48) $(pixel a.ppm 48 61)" '1f2328 ffffff ffffff'
        svg_is_like_ppm "${arguments[@]}"
    done
    tromino -o a.ppm --background 202030 -s 2 5 2 2
    equal "$(pixel a.ppm 2 2)" 1f2328
    tromino -o a.ppm --background 202030 -s 2 --depth 1 5 2 2
    equal "$(pixel a.ppm 2 2)" ffffff
}

@test "--grid lines every cell, over tiles too, and is dark" {
    tromino -o a.ppm --grid 2 2 3
    equal "$(pixel a.ppm 64 32) $(pixel a.ppm 32 64) $(pixel a.ppm 32 32)" '666666 666666 8fc2ec'
    tromino -o a.ppm --grid=00f --depth 0 2 2 3
    equal "$(pixel a.ppm 192 200)" 0000ff
    refuses 'too small for the grid' -f png --grid -s 1 3
}

@test "a faulty cell has a cross, which shows in gray" {
    tromino 2 2 3 | sed '4s/5/4/' >grid
    exits 1 --read grid -o a.ppm
    equal "$(pixel a.ppm 10 202) $(pixel a.ppm 32 202)" 'ffffff dc1428'
}

@test "--size picks the nearest scale, and png records the resolution" {
    tromino -o a.png --size 8cm 3
    has "$(pngcheck -v a.png | xargs)" '944 x 944 image'
    has "$(pngcheck -v a.png)" '11800x11800 pixels/meter'
    tromino -o a.png --size 2in --dpi 100 3
    has "$(pngcheck -v a.png | xargs)" '200 x 200 image'
    tromino -o a.png --dpi 600 3
    has "$(pngcheck -v a.png)" '(600 dpi)'
    tromino -o a.png 3
    lacks "$(pngcheck -v a.png)" pHYs
    tromino -o a.svg --size '8,5 CM' 2x3
    equal "$(xmllint --xpath 'concat(/*/@width, " ", /*/@height)' a.svg)" '8.5cm 5.666667cm'
}

@test "a size that cannot be had is refused" {
    refuses 'cm, mm, in or pt' -f svg --size 8 3
    refuses 'from 1mm to 400in' -f svg --size 0cm 3
    refuses 'or use --dpi' -f png --size 1cm --labels 5
    refuses 'settle the third' -f png --size 1in --dpi 8 -s 1 3
    refuses 'records no resolution' -f ppm --dpi 300 3
    refuses '--dpi is for' -f svg --dpi 300 3
}

@test "--fill depth has a color for each depth, and gray has no hue" {
    equal "$(tromino -f ppm -s 1 --fill depth 10 | count_colors)" 11
    tromino -o a.ppm --palette gray --hole-color 000 --line-color 000 --cuts 3
    equal "$(ppmhist -noheader a.ppm | awk '$1 == $2 && $2 == $3' | wc -l) $(count_colors a.ppm)" '5 5'
}

@test "ppm frames are the empty board and then each step" {
    tromino -f ppm --animate -s 20 --labels --order tl,tr,bl,br,c 2 2 3 >frames
    for steps in {0..5}; do
        tromino -f ppm --steps "$steps" -s 20 --labels --order tl,tr,bl,br,c 2 2 3
    done | same - frames
    equal "$(tromino -f ppm --animate -s 2 --depth 2 --cols -32 6 | pamfile -count)" $'stdin:\t4 images'
}

@test "with --cuts, a frame shows the sub-board in hand, and the last is the still" {
    tromino -f ppm --animate --cuts -s 20 3 8 8 | split_frames frame
    equal "$(pixel frame2 1 10) $(pixel frame2 30 1) $(pixel frame2 158 10)" 'b42318 b42318 ffffff'
    tromino -f ppm --cuts -s 20 3 8 8 | same - frame21
}

@test "an animated svg has no script, and is the finished board where nothing plays" {
    tromino -o still.svg --cuts --labels 3 2 6
    tromino -o moving.svg --cuts --labels --animate 3 2 6
    lacks "$(<moving.svg)" script
    render moving.svg | same - <(render still.svg)
}

@test "an svg too large for librsvg is written, with a warning" {
    exits 0 -f svg --rows 1 -s 64 9
    has "$err" 'librsvg renders sides only up to 32,767'
    has "$out" '</svg>'
    exits 0 -f svg --rows 1 -s 63 9
    empty "$err"
}

@test "a tall animation repaints only what changes" {
    equal "$(timeout 60 tromino -f ppm --animate -s 1 --cols 1 --rows 1-16000 32 | wc -c)" $((8001 * 48015))
}

@test "--fill id gives the tiles their fills in turn, and leaves faults red" {
    tromino -f csv 5 11 21 | tr , '\n' |
        awk '{ print $1 == 0 ? "1f2328" : sprintf("%d%d0000", $1 % 5, $1 % 5) }' >expected
    tromino -f ppm -s 1 --fill id --palette 100,200,300,400,000 5 11 21 | tail -c $((32 * 32 * 3)) |
        od -An -v -tx1 -w3 | tr -d ' ' | same - expected
    equal "$(tromino -f ppm --fill id 3 | count_colors)" 13 # with the ink of the hole and the lines
    tromino 2 2 3 | sed '4s/5/4/' >grid
    exits 1 --read grid --fill id -o a.ppm
    equal "$(pixel a.ppm 32 202)" dc1428
}
