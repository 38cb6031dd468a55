#!/usr/bin/env bats
# The manual's recipes, run as they are printed.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

# Prints a recipe, from whichever manual has it, as a reader sees it.
recipe() {
    sed -n "/^\.\\\\\" recipe $1\$/,/^\.Ed/p" "$root"/man/*.[17] | sed '/^\./d; s/^\\&//; s/\\e/\\/g' | grep .
}

# Runs one, indented as if it had been copied from the page.
follow() {
    install_scripts
    recipe "$1" | sed -e "${2:-}" -e 's/^/    /' >"$work/recipe"
    bash -e -o pipefail "$work/recipe"
}

@test "recipe: a lab report, whose figures fit the page in Word and as a PDF" {
    needs pandoc pdflatex python3
    kpsewhich lmodern.sty >/dev/null || skip 'needs the Latin Modern fonts'
    follow lab-report
    # 7 cm is 2,520,000 of Word's units, and 2.76 inches.
    python3 -m zipfile -e report.docx word
    equal "$(grep -o '<wp:extent cx="[0-9]*"' word/word/document.xml |
        awk -F '"' '$2 > 2490000 && $2 < 2550000' | wc -l)" 6
    equal "$(pdfimages -list report.pdf | awk '$3 == "image" && $4 / $13 > 2.7 && $4 / $13 < 2.8' | wc -l)" 6
    for text in "$(pdftotext -layout report.pdf -)" "$(pandoc -t plain report.docx)"; do
        has "$text" 'The four shapes'
        grep -qE "^ *9 +$(tromino -f tiles 9 | wc -l) +[0-9]+[.,][0-9]+" <<<"$text"
    done
    equal "$(tromino --region - -f tiles <<<"$(recipe lab-report | sed -n 2p | cut -d "'" -f 4,6 | tr "'" '\n')" |
        cut -d ' ' -f 3 | xargs)" '1 2 3 4'
}

@test "recipe: dark slides" {
    needs pngtopam
    follow dark
    for file in dark-step dark-outlines; do
        has "$(pngtopam $file.png | ppmhist -noheader | head -n 1 | xargs)" '32 32 48'
    done
}

@test "recipe: figures, and a picture for each step" {
    needs pngcheck xmllint pdftoppm
    follow figures
    xmllint --noout step.svg
    pngcheck -q board.png
    has "$(pdfinfo board.pdf)" '226.772 x '
    follow step-files
    equal "$(echo step-*.png | wc -w)" 22
}

@test "recipe: GIF and video" {
    needs ffmpeg gifsicle
    follow film
    has "$(gifsicle --info steps.gif)" '22 images'
    has "$(gifsicle --info steps.gif)" 'screen 547x549'
    equal "$(ffprobe -v error -show_entries stream=width,height -of csv=p=0 steps.mp4)" 548,550
}

@test "recipe: a deck" {
    needs pdftoppm
    needs_tikz
    follow deck
    has "$(pdfinfo deck.pdf | xargs)" "Pages: $((4 + 1 + 6 + 1 + 1)) "
    lacks "$(<deck.log)" Overfull
}

@test "recipe: worksheet and answer key" {
    needs pngtopam pdftoppm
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
    needs jq
    follow every-hole
    equal "$(cksum hole-*.png | cut -d ' ' -f 1 | sort -u | wc -l)" 16
    equal "$(follow jq)" "[$(tromino -f tiles 3 2 6 | cut -d ' ' -f 3 | sort | uniq -c |
        awk '{ print $1 }' | paste -sd ,)]"
}

@test "recipe: a Kattis package" {
    follow kattis
    has "$(<problem.yaml)" 'validation: custom'
    has "$(cat data/secret/*.in)" $'9 1 1\n9 512 512\n9 256 257'
    empty "$(find data -size +2M)"
    output_validators/tromino/build
    input_validators/record/build
    for test in data/*/*.in; do
        equal "$(input_validators/record/run <"$test" || echo $?)" 42
        equal "$(output_validators/tromino/run "$test" unread . <"${test%.in}.ans" || echo $?)" 42
    done
    equal "$(output_validators/tromino/run data/secret/04.in unread . <data/secret/05.ans || echo $?)" 43
    for input in '' '\n' '2 2 3' '2  2 3\n' '2 02 3\n' '2 2 5\n' '10 1 1\n' '2 2 3\n2 2 3\n'; do
        trying "$input"
        equal "$(printf %b "$input" | input_validators/record/run 2>/dev/null || echo $?)" 43
    done
}

@test "recipe: a class of programs" {
    needs pngcheck
    mkdir submissions
    # One reads its input, and the other takes arguments.
    program submissions/shallow 'tromino --depth 1'
    sed 's/argc != 5/argc != 4/; s/program.bug = argv\[1\]/program.bug = "none", argv--/' \
        "$root/tests/tools/classroom.c" >submissions/right.c
    follow class 's/marks.csv/& || (($? == 1))/'
    equal "$(cut -d , -f 1-3 marks.csv)" $'program,passed,total\nsubmissions/right.c,5,5\nsubmissions/shallow,1,5'
    pngcheck -q reports/shallow.png
}

@test "recipe: percentages keep an empty mark empty" {
    needs python3
    echo '2 1 3' >tests
    program 'right, too' tromino
    program wrong true
    echo '{}' >hw.ipynb
    marks 2 tests 'right, too' wrong hw.ipynb
    echo "$out" >marks.csv
    follow percent
    equal "$(tr -d '\r' <percent.csv)" $'"right, too",100\nwrong,0\nhw.ipynb,'
}

@test "recipe: thirty worksheets that all differ" {
    follow worksheets
    for kind in sheet key; do
        equal "$(cksum $kind-*.pdf | cut -d ' ' -f 1 | sort -u | wc -l)" 30
    done
}

@test "recipe: CSES 2423, solved and checked" {
    printf '%s\n' 4 '2 3' '4 7' '3 5' '9 5' >input.txt
    has "$(follow cses)" ok
    equal "$(grep -xE 'YES|NO' output.txt | paste -sd ' ')" 'YES NO NO YES'
    equal "$(grep -cxE '[A-Z]{5}' output.txt)" 9
    has "$(follow cses 's/> output.txt/| sed s,NO,YES, &/' || echo "status $?")" 'status 1'
}

@test "recipe: results for Gradescope" {
    needs jq
    mkdir outputs
    tromino 2 >outputs/1.txt
    echo 0 >outputs/2.txt
    outputs=outputs follow gradescope 2>/dev/null
    equal "$(jq -c '[.tests[] | .score, .output_format, .output != ""]' results.json)" \
        '[1,"text",false,0,"text",true,0,"text",true]'
    printf '\0\1\0\0' >outputs/3.txt
    outputs=outputs follow gradescope 2>/dev/null
    equal "$(jq -c '[.tests[].score]' results.json)" '[1,0,0]'
}

@test "recipe: Gradescope gets no results if the checker fails" {
    mkdir outputs
    tromino 2 >outputs/1.txt
    for fault in 's,tromino -f,./absent -f,' 's/tromino -f/tromino --bogus -f/' \
        's/3 2 6/3 2 9/' 's/{outputs:?}/{outputs:?}-misspelled/' 's,/dev/null,/,'; do
        trying "$fault"
        equal "$(outputs=outputs follow gradescope "$fault" 2>/dev/null || echo failed)" failed
        [[ ! -e results.json ]]
    done
}

@test "recipe: programs that were written for Windows" {
    needs python3
    mkdir submissions
    echo '2 1 3' >tests.txt
    printf '%s\n' '#include <stdio.h>' '#include <conio.h>' 'int main(void) {' \
        'int k; scanf_s("%d", &k); clrscr();' \
        'if (k == 2) printf_s("2 2 0 3\n2 1 3 3\n4 1 1 5\n4 4 5 5\n");' \
        'getch(); return _getch(); }' | tee submissions/a.c >submissions/b.cpp
    marks 2 tests.txt submissions/a.c
    has "$out" 'conio.h'
    follow windows
    equal "$(tail -n +2 marks.csv)" $'submissions/a.c,1,1,,\nsubmissions/b.cpp,1,1,,'
}

@test "recipe: one board over GNU parallel" {
    parallel --version 2>&1 | grep -q GNU || skip 'needs GNU parallel'
    PARALLEL_HOME=$work follow parallel 's/k=16 rows=1024/k=8 rows=50/'
    tromino 8 5 7 | same - board.txt
}

@test "recipe: marking a folder" {
    needs pngcheck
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

@test "recipe: which boards can be tiled" {
    needs pdftoppm
    follow quiz
    for file in quiz answers; do
        has "$(pdfinfo $file.pdf | xargs)" 'Pages: 4 '
    done
}
