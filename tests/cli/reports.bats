#!/usr/bin/env bats
# A failing report leads to the bug, and a slip at the command line has a way out.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

# The first three lines of the report on the classroom program with that bug have all the words.
# leads_to BUG WORDS...
leads_to() {
    local board words
    for board in '3 5 3' '3 2 6' '4 9 4'; do
        read -ra operands <<<"$board"
        trying "$1 on $board"
        exits 1 --check - "${operands[@]}" < <("$BUILD/classroom" "$1" "${operands[@]}")
        for words in "${@:2}"; do
            has "$(head -n 3 <<<"$out")" "$words"
        done
    done
}

@test "the classroom program passes, and each of its eight bugs is named in the first three lines" {
    exits 0 --check - 3 5 3 < <("$BUILD/classroom" none 3 5 3)
    leads_to shared-counter 'keep its number in a local variable'
    equal "$(grep -c 'local variable' <<<"$out")" 1
    lacks "$out" 'the call '
    leads_to early-base-case 'the call 2x2 at 1,1 ' 'stop too early'
    lacks "$out" 'has no hole'
    leads_to greater-than 'is the first to go wrong' '(> or >=)'
    leads_to wrong-origin 'is the first to go wrong' 'bottom right quadrant missing, or given the wrong top or left'
    leads_to missing-call 'the call 2x2 at 3,3 ' 'bottom right quadrant missing'
    leads_to swapped 'row and column look swapped'
    leads_to counts-from-0 'count from 0 or from 1'
    leads_to tiles-from-0 'number the tiles from 1'
}

@test "the wrong call is named in the user's numbers, and not in another layout" {
    tromino 3 2 6 | sed '8s/21/ 0/g' >spoiled
    exits 1 --check spoiled --base 0 -f csv 3 1 5
    has "$out" ',"the call 2x2 at 6,6 less 6,6 is the first to go wrong: its tile belongs on 6,7 7,6 7,7'
    printf '.......#\n' >region
    printf '........\n%.0s' {1..7} >>region
    exits 1 --check - 3 1 8 < <(tromino --region region | sed '8s/[0-9]*$/99/')
    lacks "$out" 'the call '
}

# The first line names options that make the file pass. hints OPTIONS ARGUMENT...
hints() {
    exits 1 --check answer "${@:2}"
    local options
    options=$(sed -n '1s/.* a tiling with //p' <<<"$out")
    equal "$options" "$1"
    equal "$(sed 1d <<<"$out")" 'answer: not a tiling under the options that were given'
    xargs "$TROMINO" --check answer "${@:2}" <<<"$options" >/dev/null
}

@test "a tiling in another convention gets the options that pass it" {
    needs jq
    tromino --show shape --names SE,SW,NE,NW --hole-mark XX 3 2 6 >answer
    hints '--show shape --names SE,SW,NE,NW' 3 2 6
    tromino --show shape --names '*,$,&,%' --hole-mark X 3 2 6 >answer
    hints "--show shape --names '*,\$,&,%'"
    tromino --show shape 3 2 6 >answer
    hints '--show shape' --strict 3 2 6
    tromino --show color 3 2 6 >answer
    hints '--show color'
    tromino -f tiles 3 2 6 >answer
    hints '--from tiles' 3 2 6
    tromino -f tiles --names 3,1,0,2 3 2 6 >answer
    hints '--from tiles --names 3,1,0,2' 3 2 6
    tromino -f tiles --base 0 --template '{row1} {col1} {row2} {col2} {row3} {col3}' 3 2 6 >answer
    hints '--from tiles --base 0' 3 2 6
    printf 'UL UL\nUL MS\n' >answer
    hints '--show id' --show shape 1 2 2
    tromino --show shape --names SE,SW,NE,NW 3 2 6 >answer
    hints '--names SE,SW,NE,NW' --show shape 3 2 6
    lacks "$out" straight
    exits 1 --check answer --show shape -f json 3 2 6
    has "$(jq -r .reason <<<"$out")" 'a tiling with --names'
}

@test "a hole in another convention gets the fewest options that pass it" {
    for options in '--base 0' '--origin bottom' '--fields k,col,row' '--fields k,col,row --base 0' \
        '--fields k,x,y --origin bottom' '--fields k,x,y --base 0 --origin bottom'; do
        read -ra words <<<"$options"
        tromino "${words[@]}" 4 3 9 >answer
        hints "$options" 4 3 9
        tromino --show shape --names a-d --hole-mark X "${words[@]}" 4 3 9 >answer
        hints "--show shape --names a,b,c,d $options" 4 3 9
        [[ $options != *bottom ]] || continue # upside down, a list only has other names
        tromino -f tiles --names 3,1,2,4 "${words[@]}" 4 3 9 >answer
        hints "--from tiles --names 3,1,2,4 $options" 4 3 9
    done
    tromino 3 2 6 >answer
    hints --random 3
    hints '--base 1' --base 0 3 2 6
    hints '--origin top' --origin bottom 3 2 6
    hints '--fields size,row,col' --fields size,col,row 8 2 6
    tromino --show color 3 2 6 >answer
    hints '--show color --random' 3
    printf '%s\n' 2 '3 2 6' '2 1 3' >boards
    tromino --fields count,k,col,row <boards >answer
    hints '--fields count,k,col,row' --fields count,k,row,col --boards boards
}

@test "no option is offered that would be refused, or that would pass a filler" {
    tromino 3 2 6 >answer
    exits 1 --check answer 3 8 1
    lacks "$out" 'a tiling with'
    has "$out" 'give only the size, with --random'
    exits 1 --check answer --boards - <<<$'k,row,col\n3,6,2'
    lacks "$out" 'a tiling with'
    for tiles in '1|2|7' 1; do
        exits 1 --check - 3 2 6 < <(tromino -w 0 --hole-mark X 3 2 6 | sed -E "s/\\b($tiles)\\b/0/g")
        lacks "$out" '--show color'
    done
    exits 1 --check - 2 2 3 < <(tromino 1)
    lacks "$out" exponent
}

@test "the hole of a file over 256 kB still gets advice" {
    tromino --origin bottom 8 3 9 >answer
    exits 1 --check answer 8 3 9
    has "$out" 'counted from the other side'
}

@test "a turned tile is described from both quadrants, and a later cause gets a line of its own" {
    exits 1 --check - 3 5 3 < <("$BUILD/classroom" greater-than 3 5 3)
    has "$out" 'as if the missing cell were at the top right, and not the bottom right'
    exits 1 --check - 3 5 3 < <("$BUILD/classroom" wrong-origin 3 5 3)
    [[ $(sed -n 2p <<<"$out") == *'the call '*' lays no tile in its sub-board; is the call'* ]]
}

@test "a label that has spread puts its call first, and 0 among digits is no missing call" {
    exits 1 --check - 3 8 4 < <(tromino -w 0 3 8 4 | sed '7s/^15 12 16/15 12 12/')
    has "$(head -n 1 <<<"$out")" "the call 4x4 at 5,1 less 8,4 is the first to go wrong"
    has "$(head -n 1 <<<"$out")" "its label '12' is also on 7,3"
    exits 1 --check - 3 6 2 < <(tromino -w 0 --hole-mark X 3 6 2 | sed -E 's/[12]([0-9])/\1/g; 1s/^3/7/')
    lacks "$out" missing
    lacks "$out" uncovered
}

@test "a broken tile is not taken for the hole" {
    exits 1 --check - 2 2 2 <<<$'3 0 0 0\n0 0 0 0\n0 0 2 0\n0 0 0 4'
    lacks "$out" 'the hole is'
    exits 1 --check - <<<$'3 0 0 0\n0 0 0 0\n0 0 2 0\n0 0 0 4'
    lacks "$out" 'the hole is'
}

@test "where nothing has the board's size, the first line says so" {
    exits 1 --check - 3 1 1 <<<$'R B     R B\nB R     B R\n\n      G G'
    [[ $out == -:?': no 8x8 grid was found; '* ]]
    exits 1 --check - 3 1 1 < <(tromino 2 | sed '1s/0/9 /; 4s/5/8/')
    [[ $out == '-:1: no 8x8 grid was found; wrong size: the grid that starts here is 4x4'* ]]
    exits 1 --check - -f csv 3 1 1 <<<hello
    has "$out" 'no grid found for the 8x8 board'
}

@test "the last board comes first, and its stages are not listed" {
    for steps in {0..20}; do
        tromino --steps "$steps" --heading Step 3 2 6
    done >answer
    tromino --heading Done 3 2 6 | sed '$s/21/20/' >>answer
    exits 1 --check answer 3 2 6
    empty "$(awk -F : '$2 + 0 > 0 && $2 < 190' <<<"$out")"
    has "$out" "'21' is a group of 2"
    exits 1 --check - < <(printf '1 1\n3 3\n\n' && tromino 2 | sed '4s/5/9/')
    has "$(sed -n '1p; 2p' <<<"$out")" '-:6:'
    has "$out" '-:1:'
}

@test "a covered hole is called that" {
    exits 1 --check - 2 2 3 < <(tromino 2 2 3 | sed '2s/0/3/')
    has "$out" "row 2, column 3: this cell is the hole, but the tile '3' covers it"
}

@test "slips at the command line have a way out" {
    exits 1 --check - 8 2 6 < <(tromino 3 2 6)
    has "$out" 'K is the exponent; for 8x8, write 8x8 or 3'
    refuses 'did you mean --labels?' --lables 3
    refuses 'did you mean -f png?' --png 3
    refuses 'did you mean -f tikz?' --TikZ 3
    refuses "try 'tromino --help'" --zebra 3
    refuses --check out.txt
    has "$err" --boards
    refuses --check main.c 3
    lacks "$err" ' -o '
    refuses 'use --base 0' 3 0 5
    refuses 'off the board' 3 0 8
    lacks "$err" --base
    refuses --check out.txt 3 2 6
    refuses '--show id' -f box --labels 3
}

@test "a terminal is told what K is, and q ends the prompt" {
    needs tmux
    open_terminal
    type_line 'tromino 8 3 4; clear; tromino 6 3 4 2>hint; tromino 5 2 6 2>off; tromino 64x64 2>none; echo "ended $?"'
    eventually screen_has 'ended 0'
    has "$(<hint)" 'K is the exponent; for 6x6, write 6x6 and leave out the hole'
    lacks "$(<off)" 5x5
    empty "$(<none)"
    type_line 'clear; tromino; echo "quit $?"'
    eventually screen_has 'its side is 2^K'
    type_line q
    eventually screen_has 'quit 0'
}

@test "a large list or grid in another convention still gets its hint" {
    for options in '--base 0' '--names b,d,a,c' '--names 4,3,2,1'; do
        read -ra arguments <<<"$options"
        tromino -f tiles "${arguments[@]}" 7 3 6 >list
        for strictness in --strict --verbose; do
            trying "$options $strictness"
            exits 1 --from tiles "$strictness" --check list 7 3 6
            has "$out" "a tiling with $options"
        done
    done
    tromino --show shape --names b,d,a,c 8 3 6 >grid
    exits 1 --check grid 8 3 6
    has "$out" 'a tiling with --show shape --names b,d,a,c'
}
