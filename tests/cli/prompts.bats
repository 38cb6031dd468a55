#!/usr/bin/env bats
# Prompts that share a line with the answer, and cells that are blank between brackets.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

prompts=('Side of the board - ' 'Side :- ' 'Pick a row (1-8) ' 'Now give k. ' 'From 1 to 8 ' '1) side '
    '>>> ' '$ ' 'side-' 'side' 'k=' '[5] ' 'side, hole, ' '+-- side --+' 'Side -' '"side"')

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
