#!/usr/bin/env bats
# The manual's recipes, run as they are printed.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

# Prints a recipe of the manual as a reader sees it.
recipe() {
    sed -n "/^\.\\\\\" recipe $1\$/,/^\.Ed/p" "$root/man/tromino.1" | sed '/^\./d; s/\\e/\\/g' | grep .
}

follow() {
    recipe "$1" | sed "${2:-}" >"$work/recipe"
    bash -e -o pipefail "$work/recipe"
}

@test "recipe: figures and PDF" {
    follow figures
    follow pdf
    xmllint --noout step.svg
    pngcheck -q board.png
    has "$(pdfinfo board.pdf)" '384 x 384 pts'
}

@test "recipe: GIF and video" {
    needs ffmpeg
    follow gif
    equal "$(giftopnm --image=all steps.gif | pamfile -count)" $'stdin:\t22 images'
    follow gif 's/-vf .*/-pix_fmt yuv420p steps.mp4/'
    equal "$(ffprobe -v error -show_entries stream=nb_frames -of csv=p=0 steps.mp4)" 22
}

@test "recipe: worksheet and answer key" {
    needs_tikz
    follow worksheet
    lacks "$(pdftotext -l 1 homework.pdf -)" 21
    has "$(pdftotext -f 2 homework.pdf -)" 21
    equal "$(head -n 1 sheet.tex)" "$(head -n 1 key.tex)"
}

@test "recipe: every hole, and jq" {
    follow every-hole
    equal "$(cksum hole-*.png | cut -d ' ' -f 1 | sort -u | wc -l)" 16
    equal "$(follow jq)" "[$(tromino -f tiles 3 2 6 | cut -d ' ' -f 3 | sort | uniq -c |
        awk '{ print $1 }' | paste -sd ,)]"
}

@test "recipe: answer files, and a judge's checker" {
    follow answers
    recipe checker >judge
    for n in {1..10}; do
        has "$(sh judge "$n.in" "$n.ans")" "ok: $((1 << n))x"
    done
    equal "$(sh judge 2.in 3.ans >/dev/null || echo $?)" 1
}

@test "recipe: one board over GNU parallel" {
    PARALLEL_HOME=$work follow parallel 's/k=16 rows=1024/k=8 rows=50/'
    tromino 8 5 7 | same - board.txt
}

@test "recipe: marking a folder" {
    mkdir submissions
    tromino 3 2 6 >'submissions/a b.txt'
    tromino 3 6 2 >submissions/c.txt
    follow marking 's/$/ || (($? == 1))/'
    equal "$(cut -d , -f 1-3 marks.csv)" $'file,verdict,faults\nsubmissions/a b.txt,ok,0\nsubmissions/c.txt,wrong,1'
    has "$(<marks.csv)" swapped
}
