#!/usr/bin/env bats
# Prompts that share a line with the answer, and cells that are blank between brackets.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

prompts=('Side of the board - ' 'Side :- ' 'Pick a row (1-8) ' 'Now give k. ' 'From 1 to 8 ' '1) side '
    '>>> ' '$ ' 'side-' 'side' 'k=' '[5] ' 'side, hole, ' '+-- side --+' 'Side >' '"side"')

# passes_behind_prompts 'WRITING OPTIONS' [CHECKING OPTION]...
passes_behind_prompts() {
    local board prompt writing operands
    read -ra writing <<<"$1"
    for board in '1 1 2' '2 2 3' '3 1 1' 4x6; do
        read -ra operands <<<"$board"
        tromino "${writing[@]}" "${operands[@]}" >answer
        for prompt in "${prompts[@]}"; do
            trying "$prompt|$1|$board"
            { printf %s "$prompt" && cat answer; } >output
            exits 0 "${@:2}" --check output "${operands[@]}"
        done
    done
}

@test "a prompt before a grid may end in anything" {
    passes_behind_prompts ''
    passes_behind_prompts '-f csv'
    passes_behind_prompts '-w 3 --hole-mark X'
}

@test "so may a prompt before a drawing or a list" {
    passes_behind_prompts '-f ascii'
    passes_behind_prompts '-f tiles' --from tiles
}

@test "a row too many, or a wrong row, does not hide behind a prompt" {
    tromino 2 2 3 >answer
    for prompt in "${prompts[@]}"; do
        for row in '6 6 7 7' '0 0 0 0' '2 2 3 3'; do
            trying "$prompt$row"
            exits 1 --check - 2 2 3 < <(echo "$prompt$row" && cat answer)
        done
        for row in '2 2 3 4' '12 2 3 3' '2 2 3 3 3'; do
            trying "$prompt$row"
            exits 1 --check - 2 2 3 < <(echo "$prompt$row" && tail -n 3 answer)
        done
    done
}

@test "the input or a log above a whole board is no row" {
    for line in 'Side and hole - 4 4 2 3' 'Tile 5 covers 3 4 4 3 4 1' 'Tiles - 1 2 3 4 5' 'tile(0, 0, 2, 2)'; do
        trying "$line"
        exits 0 --check - 2 2 3 < <(echo "$line" && tromino 2 2 3)
    done
    exits 0 --check - 1 1 2 < <(echo 'Placed at 1 0' && tromino 1 1 2)
}

# Brackets round each cell, with a blank in those that show the mark. bracket MARK ARGUMENT...
bracket() {
    tromino -w 0 "${@:2}" | sed "s/[^ ][^ ]*/[&]/g; s/ //g; s/\\[[$1]\\]/[ ]/g"
}

@test "a blank between brackets is a cell" {
    exits 0 --check - 2 4 1 < <(for steps in {0..5}; do bracket . --steps "$steps" 2 4 1 && echo; done)
    exits 0 --check - 3 1 1 < <(bracket 0 3 1 1)
    exits 1 --check - 2 4 1 < <(bracket . --steps 4 2 4 1)
    has "$out" uncovered
    exits 1 --check - 1 2 2 <<<$'[ ][ ][ ]\n[ ][1][1]\n[ ][1][0]'
}

@test "a stage whose row is all underscores has no rule in it" {
    exits 0 --check - 2 2 4 < <(for steps in {0..5}; do
        tromino --steps "$steps" --order tl,tr,bl,br,c --hole-mark X 2 2 4 | tr . _ && echo
    done)
}

# judged STATUS 'BOARD' FILE...: each FILE is a printf format.
judged() {
    local file operands
    read -ra operands <<<"$2"
    for file in "${@:3}"; do
        trying "$2: $file"
        # shellcheck disable=SC2059
        exits "$1" --check - "${operands[@]}" < <(printf -- "$file")
    done
}

rest='2 1 0 3\n4 1 1 5\n4 4 5 5\n'

@test "the input printed again is never a row too many, and never a board" {
    for echo in 'You entered 1 2 2\n' '1 2 2\n' '2\n2 2\n' '2 2\n2 2\n' 'Hole at 2 2\n' '2 x 2\n' '(2, 2)\n' \
        '1. Run\n2. Quit\n2 2\n' 'Such as 2 1 1\n1 2 2\n' '2 2\n\n0 0\n0 X\n' '2 2\n0 0\n0 X\nNow: '; do
        judged 0 '1 2 2' "${echo}1 1\n1 X\n" "${echo}[[1, 1], [1, X]]\n" "${echo}Row 1: 1 1\nRow 2: 1 X\n"
    done
    judged 0 '2 2 3' "(2, 2) or more: 4 4\n2 3\n\n2 2 3 3\n$rest"
    printf '1 2 1\n1 2 1\n' >boards
    judged 0 '--boards boards' 'As in 2 1 1\n0 1\n1 1\n0 1\nAs in 2 1 1\n0 1\n1 1\n0 1\n'
    judged 0 '1 2 1' '2 2\n2 1\n\n1 1\n0 1\n' '1 1\n0 1\n2 1\n'
    judged 0 '2 2 3' "4 4 2 3\n2 2 3 3\n$rest" "From 1 to 4 2 2 3\n2 2 3 3\n$rest"
}

@test "a line with words is a row too many only if it ends in four labels or more" {
    judged 0 '2 2 3' "Such as e.g. 2 1 1\n2 2 3 3\n$rest" "Sides: 2 4 8 16\n2 2 3 3\n$rest"
    judged 0 '1 1 2' 'Side: 7 7\n1 0\n1 1\n'
    judged 1 '2 2 3' "Side: 0 0 0 0\n2 2 3 3\n$rest" "2 2 3\nSide: 9 8 6 7\n2 2 3 3\n$rest"
    judged 1 '2 3 3' 'From 1 to 4 2 2 3 3\n2 2 3 3\n2 1 1 3\n4 1 0 5\n4 4 5 5\n'
}

@test "what stands between a prompt and the first row changes nothing" {
    for between in '2 2 3\nBoard: ' '2 2 3 ' '\t' '\n\t' 'Board =\t'; do
        judged 0 '2 2 3' "Side: ${between}2 2 3 3\n$rest" "Side: ${between}2 2 3 3\n${rest%??} Bye\n"
    done
    judged 0 '2 2 3' "Side:\n2 2 3 2 2 3 3\n$rest"
    judged 1 '2 2 3' "Side:\n7 8 9 2 2 3 3\n$rest"
    judged 0 '1 1 1' 'Side: -1 \t1 \t\n1 \t1 \t\n' 'Side: \t-1\t1\n\t1\t1\n' 'Side: ,1\n1,1\n' \
        'Side R0: X 1\nR1: 1 1\n'
    equal "$(printf "Side: ['*', 1]\n[1, 1]\n" | tromino --read - 1 1 1)" $'* 1\n1 1'
}

@test "a minus that a blank parts from the prompt belongs to the first label" {
    judged 1 '2 2 3' "Side: -2 2 3 3\n$rest" "请输入：-2 2 3 3\n$rest"
    judged 1 '1 2 2' 'Side: [-1, 1]\n[1, 0]\n'
    judged 1 '1 2 2' 'Side: -1 1\n1 -1\n' 'Side: -1 1\n1 0\n'
    judged 0 '2 2 3' "Side-2 2 3 3\n$rest" "Side :-2 2 3 3\n$rest"
    judged 1 '--from tiles 1 2 2' 'Side -1 1 4\n'
}

@test "a plain extra row or a damaged board still spoils the answer" {
    judged 1 '1 1 1' 'X 1\n1 1\n0 0\n' '7 7\nX 1\n1 1\n' 'R1: X 1\nR2: 1 1\nR3: 0 0\n' ' X 1\n 1 1\n 31 47\n' \
        '[[X, 1], [1, 1], [1, 1]]\n' '1 1 1\nX 1\n1 1\n\n7 7\n8 X\n'
    judged 1 '2 2 3' "2 2 3\n2 2 3 3\n${rest}4 1\n" "2 2 3\n2 2 3 3\n$rest\nE E 3 3\nE 1 0 3\nE 1 1 5\nE E 5 5\n"
}

@test "the input and prose make no 2x2 answer" {
    judged 1 '1 1 1' 'Side? 1\n1 1\nX\n1\n' '> 1\n1 1\nX 1 0\n1 1 0\n'
    judged 1 '1 1 2' 'You entered 1 1 2\n1 1\n1 0\n' '1 2\n1 1\n1 X\n'
    judged 1 '1 2 1' 'Such as 2 1 1\nX 1\n1 1\n' '0 1\n1 1\nTiles 1\n' '=== Tiling ===\nk=\n'
    judged 1 '1 2 2' 'X 1\n1 1\n1\n' '1 1\n1 tile used\n'
}

@test "the input may stand above a list of tiles, with captions or without" {
    tromino -f tiles 2 2 3 >bare
    awk '{ print "Tile " NR ": " $0 }' bare >captioned
    for echo in '2 2 3\n' 'Input: 2 2 3\n' '2\n2\n3\n' '4 4\n2 3\n' '4 x 4\n(2, 3)\n' '2 2 3\nTiles: '; do
        for list in bare captioned; do
            judged 0 '--from tiles 2 2 3' "$echo$(<$list)\n"
            judged 1 '--from tiles 2 2 3' "$echo$(sed 2d $list)\n" "$echo$(sed 2p $list)\n"
        done
    done
}

@test "below an answer of a batch stands its own input or the next, but not a later one" {
    printf '%s\n' '2 1 1' '2 3 4' '3 5 6' >tests
    local first rest
    first=$(tromino 2 1 1)
    rest="$(tromino 2 3 4)\n\n$(tromino 3 5 6)"
    judged 0 '--boards tests' "$first\n1 1\n\n$rest\n" "$first\n3 4\n\n$rest\n"
    printf '%s\n' '2 1 1' '1 1 2' '3 5 6' >tests
    rest="$(tromino 1 1 2)\n\n$(tromino 3 5 6)"
    judged 1 '--boards tests' "$first\n5 6\n\n$rest\n"
}
