#!/usr/bin/env bats
# Figures in real viewers, at the resolution of a screen.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"
suite_needs=(pngtopam rsvg-convert pdftoppm)

# Leaves an 8 cm figure in seen.ppm. view VIEWER ARGUMENT...
view() {
    case $1 in
    png) tromino -f png --size 8cm "${@:2}" | flatten | pamscale -linear -width 346 ;;
    poppler) tromino -f pdf --size 8cm "${@:2}" | pdftoppm -r 110 - ;;
    mupdf) tromino -o a.pdf --size 8cm "${@:2}" && mutool draw -q -r 110 -F ppm -o - a.pdf 2>/dev/null ;;
    librsvg) tromino -f svg --size 8cm "${@:2}" | rsvg-convert -w 346 | flatten ;;
    esac >seen.ppm
}

lightness() {
    ppmtopgm seen.ppm | pamsumm -mean -brief | cut -d . -f 1
}

@test "a large board is as light in a viewer as its png" {
    needs mutool
    for k in 7 8 9; do
        view png $k 100 70
        expected=$(lightness)
        for viewer in poppler mupdf librsvg; do
            trying "$viewer, K = $k"
            view $viewer $k 100 70
            (($(lightness) * 100 > expected * 95 && $(lightness) * 100 < expected * 108))
        done
    done
}

@test "a viewer shows no patches" {
    needs mutool
    for viewer in poppler mupdf librsvg; do
        trying $viewer
        view $viewer 9 1 1
        # The mean blue of each of 64 parts, away from the box round the hole.
        pamcut 20 20 320 320 seen.ppm | pamchannel 2 | pamscale -quiet -linear -reduce 40 >parts.pam
        (($(pamsumm -max -brief parts.pam) - $(pamsumm -min -brief parts.pam) <= 5))
    done
}

@test "the pdf of K = 10 has under 600 kB" {
    needs qpdf
    tromino -o a.pdf 10 100 777
    qpdf --check a.pdf >/dev/null
    (($(wc -c <a.pdf) < 600000))
}

@test "Inkscape clips a window, and shows an animation as the finished board" {
    needs inkscape
    for look in '--axes --rows 2-5 --cols 2-5' '--rows 2-5 --cols 2-5' '--cuts --animate'; do
        read -ra arguments <<<"$look 3 2 6"
        trying "$look"
        tromino -o a.svg "${arguments[@]}"
        # All that is drawn of a window must lie on its page.
        [[ $look == *--rows* ]] && area=drawing || area=page
        HOME=$work inkscape --export-area-"$area" -o a.png a.svg 2>/dev/null
        flatten <a.png >seen.ppm
        render a.svg >expected.ppm
        alike seen.ppm expected.ppm 60
    done
}
