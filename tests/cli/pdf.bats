#!/usr/bin/env bats
# pdf, through qpdf and poppler.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"
suite_needs=(pngtopam pdftoppm qpdf)

# print_page FILE PAGE, a pixel for each of the picture's.
# Poppler rounds lines outward to whole pixels, so it renders finer and the result is scaled down.
print_page() {
    pdftoppm -r 288 -f "$2" -l "$2" "$1" 2>poppler.log | pamscale -quiet -linear -reduce 3
    empty "$(<poppler.log)"
}

page_sizes() {
    pdfinfo -l 99 "$1" | sed -n 's/^Page .* size: *\(.*\) pts.*/\1/p' | paste -sd ,
}

@test "pdf passes qpdf and prints as the picture of ppm" {
    write_region
    for look in '3 2 6' '--labels --axes --depth 2 --cuts --fill depth 3 2 6' '--steps 7 --cuts --background 024 3' \
        '--labels --line-width 0 --names a-z 7x7 2 3' '--grid --fill none 3 1-4 5-8' '--axes --region ../region' \
        '--rows 2147483646-2147483651 --cols 2147483640-2147483650 --cuts --axes 32'; do
        read -ra arguments <<<"$look"
        trying "$look"
        tromino -f pdf "${arguments[@]}" | cat >a.pdf
        qpdf --check a.pdf >/dev/null
        print_page a.pdf 1 >printed.ppm
        tromino -o raster.ppm "${arguments[@]}"
        alike printed.ppm raster.ppm 20
    done
}

@test "boards and steps are the pages of one file" {
    printf '1 1 1\n2 2 3\n' | tromino -o a.pdf
    equal "$(page_sizes a.pdf)" '96 x 96,192 x 192'
    tromino --animate --cuts --labels -o a.pdf 2 2 3
    qpdf --check a.pdf >/dev/null
    has "$(pdfinfo a.pdf | xargs)" 'Pages: 6 '
    tromino --animate --cuts --labels -f ppm 2 2 3 | split_frames frame
    for step in {0..5}; do
        print_page a.pdf $((step + 1)) >printed.ppm
        alike printed.ppm "frame$step" 20
    done
}

@test "an animated pdf grows with its steps, not with their square" {
    tromino --animate --labels -o small.pdf 4
    tromino --animate --labels -o large.pdf 5
    (($(wc -c <large.pdf) < 6 * $(wc -c <small.pdf)))
    qpdf --check large.pdf >/dev/null
    for step in 64 255 341; do
        print_page large.pdf $((step + 1)) >printed.ppm
        tromino --steps "$step" --labels -o raster.ppm 5
        alike printed.ppm raster.ppm 20
    done
}

@test "a pdf on a stream is whole, though a bad record stops the run" {
    exits 2 -f pdf <<<$'1 1 1\n1 9 9'
    qpdf --check "$work/out" >/dev/null
    equal "$(page_sizes "$work/out")" '96 x 96'
}

@test "a pdf has the size asked for, no font and no date" {
    tromino --size 2in --labels -o a.pdf 2x3
    equal "$(page_sizes a.pdf)" '144 x 96'
    equal "$(pdffonts a.pdf | wc -l)" 2 # the header
    lacks "$(pdfinfo a.pdf)" Date
    (($(tromino -f pdf --labels 5 | wc -c) < 30000))
}

@test "what a pdf cannot hold is refused, with the way out" {
    refuses 'give a smaller --size or --scale' -f pdf -s 19201 0
    refuses 'give a larger --size or --scale' -f pdf --rows 1 10
    exits 0 -f pdf -s 19200 0
    refuses 'pages of this size' -f pdf --animate 7
    refuses 'above the limit of 2^20 for pdf' -f pdf 11
    refuses "cannot draw the label '('" -f pdf --labels --names '(' 1
}

# A viewer adds up the moves in single precision, so the origin is put back now and then.
@test "a pdf makes at most 1024 moves in a row" {
    tromino -o a.pdf 8
    equal "$(qpdf --qdf a.pdf - | awk '/^Q/ { run = 0 } /^1 0 0 1 .* cm .* f$/ && ++run > most { most = run }
        END { print most }')" 1024
}
