#!/usr/bin/env bats
# tikz, through pdflatex.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

@test "tikz fits the text width of an article" {
    needs_tikz
    for look in 0 '--labels --axes 3' '--labels --axes --rows 9-12 --cols 4294967290- 32' \
        '--background none --fill none --line-width 0 2'; do
        read -ra arguments <<<"$look"
        tromino -o figure.tex "${arguments[@]}"
        typeset_figure
        lacks "$(<page.log)" Overfull
        lacks "$(<page.log)" Warning
    done
}

@test "tikz prints as the same picture as ppm" {
    needs_tikz
    for look in '3 2 6' '--depth 2 --cuts --fill depth 3 2 6' '--palette gray --line-width 4 3'; do
        read -ra arguments <<<"$look"
        tromino -o figure.tex -s 40 "${arguments[@]}"
        typeset_figure
        # Poppler rounds lines outward to whole pixels, so render finer and scale down.
        pdftoppm -r 384 page.pdf | pnmcrop -white | pamscale -xsize 320 -ysize 320 >printed.ppm
        tromino -o raster.ppm -s 40 "${arguments[@]}"
        trying "$look"
        alike printed.ppm raster.ppm 300
    done
}

@test "tikz labels are typeset as text, whatever they hold" {
    needs_tikz
    printf '%s\n' '\end \end $&#^ $&#^' '\end {_} 0 $&#^' '%~} {_} {_} <b>' '%~} %~} <b> <b>' >grid
    tromino --read grid --labels -o figure.tex
    typeset_figure
    equal "$(pdftotext page.pdf - | tr -s ' \n\f' '\n' | LC_ALL=C sort | tr '\n' ' ')" \
        '$&#^ %~} <b> \end {_} '
}

@test "pdflatex takes the largest labeled board that is allowed" {
    needs_tikz
    tromino -o figure.tex --labels --axes --cuts 7
    typeset_figure
    has "$(pdftotext page.pdf -)" 5461
}
