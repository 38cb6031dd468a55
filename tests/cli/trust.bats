#!/usr/bin/env bats
# No wrong board is "ok", no right one is blamed, and no input is taken for another.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

@test "a cell that a list covers twice is marked on its own board alone" {
    printf '%s\n' '1 1 1' '3 2 6' '5 9 8' >boards
    { echo '2 2 1' && tromino -f tiles 3 2 6 | sed '3d; 2p' && tromino -f tiles 5 9 8 | sed '300d; 299p'; } >answer
    exits 1 --check answer --from tiles --boards boards -f csv
    has "$out" 'answer,wrong,'
    exits 1 --read answer --from tiles --boards boards -o 'read-{n}.ppm'
    same read-1.ppm <(tromino --read - -f ppm <<<$'0 1\n1 1')
    tromino -f tiles 5 9 8 | sed '300d; 299p' >last
    exits 1 --read last --from tiles 5 9 8 -o alone.ppm
    same read-3.ppm alone.ppm
}

# The lines that the report in `out` names, as "FIRST-LAST".
named_lines() {
    sed -n 's/^answer:\([0-9]*\):.*/\1/p' <<<"$out" | sort -n | sed -n '1p; $p' | paste -sd -
}

@test "a fault in one answer of a batch is reported in that answer alone" {
    printf '%s\n' '3 2 6' '3 7 1' '3 4 4' >boards
    tromino <boards | sed '$s/21$/99/' >answer
    exits 1 --check answer --boards boards
    equal "$(named_lines)" 25-26
    lacks "$out" 'should be at'
    lacks "$out" 'the output ends'
    tromino <boards | sed '13s/.*/oops, a line of the log/' >answer
    exits 1 --check answer --boards boards
    [[ $(named_lines) == 1[0-7]-1[0-7] ]]
    tromino <boards | sed '10,17s/.*/nothing to see/' >answer
    exits 1 --check answer --boards boards
    equal "$out" $'answer:10: no answer for board 2 of 3 was found here\nanswer: not a tiling: 1 fault'
    tromino -f tiles <boards | sed 30d >answer
    exits 1 --check answer --from tiles --boards boards
    equal "$(named_lines)" 42-42
}

# The 8x8 tiling with FILLER in place of the tiles whose numbers match PATTERN.
# with_filler PATTERN FILLER [OPTION]...
with_filler() {
    tromino -w 0 --hole-mark X "${@:3}" 3 5 3 |
        awk -v pattern="^($1)\$" -v filler="$2" '{ for (i = 1; i <= NF; i++) if ($i ~ pattern) $i = filler } 1'
}

@test "the odd label out marks cells that were never covered" {
    for filler in _ '*' x '?' -1 0 empty; do
        for tiles in 1 '1|2|7|12|17' 9; do
            trying "$filler for $tiles"
            with_filler "$tiles" "$filler" >answer
            exits 1 --check answer 3 5 3
            has "$out" "left uncovered, still holding '$filler'"
            exits 1 --check answer
            exits 0 --check answer --show color 3 5 3
        done
    done
    for filler in _ '*' 0 -1; do
        exits 1 --check - 3 5 3 < <(with_filler 'A|G' "$filler" --names A-W)
    done
    exits 1 --check - 1 1 1 <<<$'X -1\n-1 -1'
    exits 1 --check - 2 1-2 1-2 <<<$'0 0 2 2\n0 0 _ 2\n3 _ _ 4\n3 3 4 4'
}

@test "labels that only look odd still pass" {
    exits 0 --check - 3 2 6 < <(tromino --first 0 --hole-mark -1 3 2 6)
    exits 0 --check - --first 0 3 5 3 < <(with_filler 1 0)
    exits 0 --check - 3 5 3 < <(tromino -w 0 --hole-mark X 3 5 3 | sed -E 's/[0-9]+/-&/g')
    exits 0 --check - 3 5 3 < <(tromino --names '1-9,A-W' --hole-mark X 3 5 3)
    exits 0 --check - 3 5 3 < <(tromino --show color --names 'R,G,*' --hole-mark X 3 5 3)
    exits 0 --check - --names '_,2-21' --hole-mark X 3 5 3 < <(with_filler 1 _)
    exits 0 --check - --template '{id} {row} {col} {shape}' 2 2 3 < <(
        tromino -f tiles --template '{id} {row} {col} {shape}' 2 2 3 | sed 's/^1 /0 /')
}

@test "a name is a name, even 0 on a board with no hole" {
    echo 4x6 >test.in
    for options in '--show shape --names 0,1,2,3' '--show color --names 0-5' '--names 0-7' \
        '--show shape --names 00,01,02,03' '--names 1,-1,0,None,-,5-9' '--show shape --names 3,2,-1,0 -f csv'; do
        read -ra options <<<"$options"
        trying "${options[*]}"
        tromino "${options[@]}" 4x6 >answer
        exits 0 --check answer "${options[@]}" 4x6
        exits 0 --check - "${options[@]}" 4x6 < <(echo 'The board:' && cat answer)
        exits 0 --judge testlib "${options[@]}" test.in answer unread
    done
}

@test "a faulty answer whose rows happen to start 1, 2, 3 is still the answer" {
    for steps in 0 1 2 3; do
        tromino --steps "$steps" --read - <<<$'1 2 2\n1 1 2\n3 3 4\n3 4 4' | tr . 0
        echo
    done >answer
    printf '%s\n' '1 2 1' '2 1 2' '3 3 4' '3 4 4' >>answer
    exits 1 --check answer 4x3
    has "$out" 'answer:21: row 1, column 1'
}

@test "with no board named, a tiling that may be a fragment gets no verdict" {
    for file in '1 1 2\n1 2\n3 3 4\n3 4 4\n' '{1, 1, 2},\n{1, 2},\n{3, 3, 4},\n{3, 4, 4},\n' \
        '1 2\n\n3 3 4\n\n3 4 4\n' '| 1 | 2 |\n+---+---+---+\n| 3 | 3 | 4 |\n| 3 | 4 | 4 |\n'; do
        trying "$file"
        printf '%b' "Case 1\n${file}Done\n" >answer
        refuses 'a tiling of 2x3 cells' --check answer
        has "$err" 'name the board'
        exits 0 --read answer
    done
    exits 0 --check - <<<$'2 3\n\n1 1 2\n1 2 2'
    exits 0 --check - <<<$'Size 2 3\n+-----+\n1 1 2\n1 2 2\n+-----+'
    exits 0 --check - 2x3 <<<$'2 3\n1 1 2\n1 2 2'
    exits 0 --check - --heading '{rows} {cols}' < <(tromino --heading '{rows} {cols}' 4x6)
}

@test "an empty board of any filler is a stage or a fault" {
    for filler in _ '*' '#' + - = '~' : '?' . o 0 -1 @ '|' ' '; do
        for board in '2 2 3' '2 1 1' '3 2 6'; do
            for separator in ' ' ''; do
                read -ra operands <<<"$board"
                trying "'$filler' and '$separator' on $board"
                tromino --depth 0 -w 0 --hole-mark X "${operands[@]}" |
                    awk -v filler="$filler" -v OFS="$separator" \
                        '{ for (i = 1; i <= NF; i++) $i = $i == "." ? filler : $i } 1' >empty
                exits 1 --check empty
                exits 1 --check empty "${operands[@]}"
                tromino -d "$separator" --names A-W --hole-mark X "${operands[@]}" >tiled
                exits 0 --check - "${operands[@]}" < <(cat empty && echo && cat tiled)
            done
        done
    done
    printf '%s\n' '_ _ _ _' '_ 1 X _' '_ 1 1 _' '_ _ _ _' >center
    refuses 'name the board' --check center
    exits 0 --check - 2 2 3 < <(cat center && echo && tromino --hole-mark X 2 2 3)
}

@test "one field below a sound board is no row of it" {
    for board in '2 2 3' '3 2 6' 4x6 6x4 '7x4 1 1' 2x3; do
        read -ra operands <<<"$board"
        for field in 0 1 3 21 22 -1 1234567 x; do
            trying "$field below $board"
            { tromino "${operands[@]}" && echo "$field"; } >answer
            exits 0 --check answer "${operands[@]}"
            exits 0 --check answer
        done
    done
    exits 1 --check - 3 2 6 < <(tromino 3 2 6 | sed '8s/16/15/' && echo 22)
    lacks "$out" ragged
}

@test "a NUL is a label like any other" {
    tromino --names A-W --hole-mark X 2 2 3 >answer
    exits 0 --check - 2 2 3 < <(tr X '\0' <answer)
    exits 0 --check - 2 2 3 < <(tr -d ' ' <answer | tr X '\0')
    exits 1 --check - 2 2 3 < <(tr A '\0' <answer)
    has "$out" "left uncovered, still holding '\\x00'"
    exits 1 --check - 2 2 3 < <(tr A-X '\0' <answer)
    refuses 'is UTF-16' --check - < <(iconv -t UTF-16 answer)
}

@test "--random with no seed lets the answer put the hole anywhere" {
    printf '%s\n' 3 4x6 5x5 0 2 >sizes
    for options in '' '-f tiles' '-f ascii' '--show shape' "--hole-mark ' '" "--hole-mark ' ' -w 0" \
        "--heading 'Hole at {row} {col}'" "-f tiles --origin bottom --heading '{row},{col}:'"; do
        [[ $options != *--heading* ]] || sed -i /4x6/d sizes
        eval "options=($options)"
        for seed in 1 2 3 4; do
            trying "seed $seed: ${options[*]}"
            tromino --random=$seed "${options[@]}" <sizes >answer
            exits 0 --check answer --random --boards sizes "${options[@]}"
            exits 0 --judge testlib --random "${options[@]}" sizes answer unread
            sed 3d answer >spoiled
            exits 1 --check spoiled --random --boards sizes "${options[@]}"
            exits 1 --judge testlib --random "${options[@]}" sizes spoiled unread
        done
    done
    tromino 3 2 6 >answer
    exits 0 --check answer --random 3
    has "$out" 'hole at row 2, column 6'
    exits 1 --check answer --random 2
    exits 1 --check answer --random=1 3
    exits 1 --check - --random --strict --heading '{row}' 3 < <(echo 5 && cat answer)
    same answer <(tromino -f tiles 3 2 6 | tromino --read - --from tiles --random 3)
    refuses 'got 3 operands' --check answer --random 3 2 6
}
