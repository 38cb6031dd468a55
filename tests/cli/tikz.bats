#!/usr/bin/env bats
# tikz, through pdflatex.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"
suite_needs=(pngtopam pdftoppm)

@test "tikz fits the text width of an article" {
    needs_tikz
    for look in 0 '--labels --axes 3' '--labels --axes --rows 9-12 --cols 4294967290- 32' \
        '--background none --fill none --line-width 0 --labels 2'; do
        read -ra arguments <<<"$look"
        tromino -o figure.tex "${arguments[@]}"
        typeset_figure
        lacks "$(<page.log)" Overfull
        lacks "$(<page.log)" Warning
    done
}

@test "tikz prints as the same picture as ppm" {
    needs rsvg-convert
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

# typeset_deck CLASS-OPTIONS BODY, as deck.pdf
typeset_deck() {
    printf '%s\n' "\\documentclass[$1]{beamer}\\usepackage{tikz}\\setbeamertemplate{navigation symbols}{}" \
        '\begin{document}' "$2" '\end{document}' >deck.tex
    pdflatex -interaction=batchmode -halt-on-error -no-shell-escape deck >/dev/null ||
        fail "$(tail -n 20 deck.log)"
    lacks "$(<deck.log)" Overfull
}

# The labels on each page, as in "/1/1 2/".
labels_by_page() {
    pdftotext -raw "$1" - | sed 's/Title//' | awk -v RS='\f' '{ $1 = $1; print }' |
        while read -r page; do tr ' ' '\n' <<<"$page" | sort -n | xargs; done | tr '\n' /
}

@test "an animation is a Beamer page for each step, and fits at 4:3 and 16:9" {
    needs_tikz
    tromino --animate --cuts --labels -o tiles.tex 2 2 3
    tromino --animate --by depth --labels --show depth --rows 1-3 -o wide.tex 3
    tromino --animate --steps 1 -o tall.tex 20x3
    for ratio in 43 169; do
        # The first is pasted in, and not read from its file.
        typeset_deck aspectratio=$ratio "\\begin{frame}{Title}$(<tiles.tex)
            \\end{frame}\\begin{frame}{Title}\\input{wide}\\end{frame}
            \\begin{frame}{Title}\\input{tall}\\end{frame}"
        equal "$(labels_by_page deck.pdf)" \
            '/1/1 2/1 2 3/1 2 3 4/1 2 3 4 5///2 2/2 2 3 3 3 3 3///'
    done
}

@test "a still shrinks to fit a slide, unless it was given a size" {
    needs_tikz
    tromino --labels --axes -o still.tex 3 2 6
    tromino --size 4cm -o sized.tex 3 2 6
    typeset_deck aspectratio=169 '\begin{frame}{Title}\input{still}\end{frame}
        \begin{frame}\sbox0{\input{sized}}\typeout{width \the\wd0}\end{frame}'
    has "$(labels_by_page deck.pdf)" '19 20 21'
    has "$(<deck.log)" 'width 113.8'
}

@test "after a pause, an animation still opens with the empty board" {
    needs_tikz
    tromino --animate --labels -o figure.tex 2 2 3
    typeset_deck t '\begin{frame}{Title}\pause\pause\input{figure}\end{frame}'
    equal "$(labels_by_page deck.pdf)" '///1/1 2/1 2 3/1 2 3 4/1 2 3 4 5/'
}

@test "each overlay prints as the frame of ppm" {
    needs_tikz
    tromino --animate --cuts -s 40 -o figure.tex 2 2 3
    tromino --animate --cuts -s 40 -f ppm 2 2 3 | split_frames frame
    typeset_deck t '\begin{frame}\input{figure}\end{frame}'
    for step in 0 2 5; do
        pdftoppm -r 384 -f $((step + 1)) -l $((step + 1)) deck.pdf | pnmcrop -white |
            pamscale -xsize 160 -ysize 160 >printed.ppm
        trying "step $step"
        alike printed.ppm "frame$step" 300
    done
}

@test "in a handout, and outside Beamer, an animation is the finished board" {
    needs_tikz
    tromino --animate --cuts --labels -o figure.tex 2 2 3
    typeset_deck handout '\begin{frame}\input{figure}\end{frame}'
    equal "$(labels_by_page deck.pdf)" '1 2 3 4 5/'
    typeset_figure
    equal "$(labels_by_page page.pdf)" '1 2 3 4 5/'
    refuses 'more than 1000 overlays' -f tikz --animate 6
}

@test "pdflatex includes a pdf, and gives it and tikz the width of --size" {
    needs_tikz
    tromino --size 8cm --labels --axes -o board.pdf 3
    tromino --size 8cm --labels --axes -o board.tex 3
    printf '%s\n' '\sbox0{\includegraphics{board.pdf}}\typeout{width \the\wd0}\usebox0' \
        '\sbox0{\input{board}}\typeout{width \the\wd0}' >figure.tex
    typeset_figure
    lacks "$(<page.log)" arning
    equal "$(grep -o '^width [0-9]*\..' page.log | xargs)" 'width 227.6 width 227.6'
}
