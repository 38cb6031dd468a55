#!/usr/bin/env bats
# The help, the manual, the completion and the README agree with the program.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

options_in_help() {
    tromino --help | sed -nE 's/^  (-(.), |    )--([a-z-]+).*/\3 \2/p' | sort
}

# Prints a recipe of the manual as a reader sees it.
recipe() {
    sed -n "/^\.\\\\\" recipe $1\$/,/^\.Ed/p" "$root/man/tromino.1" | sed '/^\./d; s/\\e/\\/g' | grep .
}

follow() {
    recipe "$1" | sed "${2:-}" >"$work/recipe"
    bash -e -o pipefail "$work/recipe"
}

@test "help and manual list the same options, and the parser knows each" {
    equal "$(sed -nE 's/^\.It Fl ((.) , )?-([a-z-]+).*/\3 \2/p' "$root/man/tromino.1" | sort)" \
        "$(options_in_help)"
    while read -r name letter; do
        for spelling in "--$name" ${letter:+"-$letter"}; do
            lacks "$(tromino "$spelling" 2>&1 </dev/null || true)" 'unknown option'
        done
    done < <(options_in_help)
    # The empty abbreviation is ambiguous between all the options that the parser has.
    equal "$(tromino --=x 2>&1 | grep -oE -- '--[a-z][a-z-]*' | cut -c 3- | sort)" \
        "$(options_in_help | cut -d ' ' -f 1 | sort)"
}

@test "help opens with examples and fits 80 columns, and the version is one line" {
    exits 0 --help
    equal "$(sed -n 3p <<<"$out")" Examples:
    equal "$(awk 'length > 80' <<<"$out")" ''
    exits 0 -V
    [[ $out =~ ^tromino\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
}

complete_line() {
    COMP_WORDS=(tromino "$@")
    COMP_CWORD=$#
    _tromino tromino
    echo "${COMPREPLY[*]}"
}

@test "completion offers options, their values and files" {
    # shellcheck source=scripts/completion.bash
    source "$root/scripts/completion.bash"
    touch board.txt
    set +e
    got="$(complete_line --ho)/$(complete_line --color = a)/$(complete_line --check b)"
    formats=$(complete_line -f '')
    set -e
    equal "$got" '--hole-mark --hole-color/auto always/board.txt'
    refuses "it must be $(sed 's/ /, /g; s/\(.*\),/\1 or/' <<<"$formats")" -f none
}

@test "every line of the table of conventions is accepted" {
    sed -n '/^\.Sh CONVENTIONS/,/^\.El/s/.* Ta Li //p' "$root/man/tromino.1" >conventions
    (($(wc -l <conventions) > 10))
    while read -r options; do
        eval "tromino $options" </dev/null
    done <conventions
}

@test "the README's pictures are what its commands make" {
    "$root/scripts/figures" "$TROMINO" "$PWD"
    equal "$(ls)" "$(ls "$root/man/figures")"
    for figure in *.svg; do
        cmp "$figure" "$root/man/figures/$figure"
    done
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
    tromino 8 5 7 | cmp - board.txt
}

@test "recipe: marking a folder" {
    mkdir submissions
    tromino 3 2 6 >'submissions/a b.txt'
    tromino 3 6 2 >submissions/c.txt
    follow marking
    equal "$(<marks.csv)" $'submissions/a b.txt,pass\nsubmissions/c.txt,fail'
    has "$(<submissions/c.txt.report)" swapped
}
