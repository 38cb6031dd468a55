#!/usr/bin/env bats
# The manual's recipes, run as they are printed.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

# Prints a recipe of the manual as a reader sees it.
recipe() {
    sed -n "/^\.\\\\\" recipe $1\$/,/^\.Ed/p" "$root/man/tromino-recipes.7" | sed '/^\./d; s/^\\&//; s/\\e/\\/g' | grep .
}

# Runs one, indented as if it had been copied from the page.
follow() {
    recipe "$1" | sed -e "${2:-}" -e 's/^/    /' >"$work/recipe"
    bash -e -o pipefail "$work/recipe"
}

@test "recipe: figures, and a picture for each step" {
    follow figures
    xmllint --noout step.svg
    pngcheck -q board.png
    has "$(pdfinfo board.pdf)" '226.772 x '
    follow step-files
    equal "$(echo step-*.png | wc -w)" 22
}

@test "recipe: GIF and video" {
    needs ffmpeg
    follow film
    has "$(gifsicle --info steps.gif)" '22 images'
    equal "$(ffprobe -v error -show_entries stream=width -of csv=p=0 steps.mp4)" 512
}

@test "recipe: a deck" {
    needs_tikz
    follow deck
    has "$(pdfinfo deck.pdf | xargs)" "Pages: $((4 + 6 + 1 + 4)) "
    lacks "$(<deck.log)" Overfull
}

@test "recipe: worksheet and answer key" {
    needs_tikz
    follow worksheet
    has "$(pdfinfo homework.pdf | xargs)" 'Pages: 2 '
    lacks "$(<homework.log)" Overfull
    # The hole is the only solid black.
    for page in sheet key; do
        pdftoppm -gray -scale-to 90 $page.pdf | pamthreshold -quiet -simple -threshold 0.2 |
            pamtopnm | pbmclean -black -minneighbors 8 >$page.pbm
    done
    same sheet.pbm key.pbm
    equal "$(count_colors sheet.pbm)" 2
}

@test "recipe: every hole, and jq" {
    follow every-hole
    equal "$(cksum hole-*.png | cut -d ' ' -f 1 | sort -u | wc -l)" 16
    equal "$(follow jq)" "[$(tromino -f tiles 3 2 6 | cut -d ' ' -f 3 | sort | uniq -c |
        awk '{ print $1 }' | paste -sd ,)]"
}

@test "recipe: twenty tests, a testlib checker and a Kattis validator" {
    follow tests
    equal "$(echo ./*.in | wc -w) $(cut -d ' ' -f 1 20.in)" '20 10'
    recipe testlib >checker
    recipe kattis >run
    ln -s "$TROMINO" tromino
    for n in {01..20}; do
        has "$(sh checker "$n.in" "$n.ans" "$n.ans" 2>&1)" 'ok '
        equal "$(sh run "$n.in" "$n.ans" . < <(cat "$n.ans") || echo $?)" 42
    done
    equal "$(sh checker 05.in 07.ans 05.ans 2>/dev/null || echo $?)" 1
    equal "$(sh run 05.in 05.ans . some_flag <07.ans || echo $?)" 43
}

@test "recipe: CSES 2423, solved and checked" {
    printf '%s\n' 4 '2 3' '4 7' '3 5' '9 5' >input.txt
    has "$(follow cses)" ok
    equal "$(grep -xE 'YES|NO' output.txt | paste -sd ' ')" 'YES NO NO YES'
    equal "$(grep -cxE '[A-Z]{5}' output.txt)" 9
    has "$(follow cses 's/> output.txt/| sed s,NO,YES, &/' || echo "status $?")" 'status 1'
}

@test "recipe: results for Gradescope" {
    mkdir outputs
    tromino 2 >outputs/1.txt
    tromino 2 | sed '2s/1/<b>/' >outputs/2.txt
    follow gradescope
    equal "$(jq -c '[.tests[] | .score, .output_format, .output != ""]' results.json)" \
        '[1,"text",false,0,"text",true]'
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
    tromino 3 | sed '1s/3/9/' >submissions/7.txt
    follow fault 's/$/ 2>faults || (($? == 1))/'
    pngcheck -q 7.png
}
