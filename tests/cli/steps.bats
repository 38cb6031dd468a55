#!/usr/bin/env bats
# The steps that every kind of animation shares, and a file for each.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

@test "{step} writes what --steps would, in any format" {
    for extension in "${extensions[@]}"; do
        trying "$extension"
        tromino -o "s{step:02}.$extension" 2 2 3
        equal "$(echo s*."$extension" | wc -w)" 6
        for step in {0..5}; do
            tromino --steps "$step" -o "expected.$extension" 2 2 3
            same "s0$step.$extension" "expected.$extension"
        done
    done
}

@test "--steps N --cuts is frame N, and the file of step N" {
    for board in '21 3 2 6' '16 7x7 2 3' '16 3 1-4 5-8' '8 --order tl,tr,bl,br,c 4x6' '21 --order reading 3'; do
        read -r last words <<<"$board"
        read -ra arguments <<<"-f ppm -s 20 --cuts --labels $words"
        trying "$board"
        for ((step = 0; step <= last; step++)); do
            tromino --steps "$step" "${arguments[@]}"
        done >expected
        tromino --animate "${arguments[@]}" | same - expected
        tromino -o "$work/{step:02}" "${arguments[@]}"
        cat "$work"/[0-9][0-9] | same - expected
        rm "$work"/[0-9][0-9]
    done
}

@test "in a window, a step is a tile that touches it" {
    needs jq
    look=(-f ppm -s 40 --cuts --rows 3-6 --cols 2-5 3 2 6)
    ids=$(tromino -f json --rows 3-6 --cols 2-5 3 2 6 | jq '.tiles[:-1][].id')
    for steps in 0 $ids 21; do
        tromino --steps "$steps" "${look[@]}"
    done | same - <(tromino --animate "${look[@]}")
}

@test "--by depth makes each step a level, with its cuts" {
    for board in '3 3 2 6' '2 --depth 2 4' '3 4x6'; do
        read -r last words <<<"$board"
        read -ra arguments <<<"-f ppm -s 20 --cuts $words"
        trying "$board"
        for ((depth = 0; depth <= last; depth++)); do
            tromino "${arguments[@]}" --depth "$depth"
        done | same - <(tromino --animate --by depth "${arguments[@]}")
    done
    tromino --by depth --heading 'Level {step}' -o '{step}.txt' 2 2 3
    equal "$(<1.txt)" $'Level 1\n. . . .\n. 1 0 .\n. 1 1 .\n. . . .'
    tromino --animate=100 --by depth -o a.svg 2 2 3
    equal "$(grep -o 'duration:[0-9]*' a.svg | sort | uniq -c | xargs)" '1 duration:100 4 duration:200'
}

@test "the files of one board have one size, though the labels grow" {
    tromino --labels --first 999999999999999 -o '{step}.ppm' 1
    equal "$(size_of 0.ppm)" "$(size_of 1.ppm)"
}

@test "{step} goes with batches, regions and --read" {
    printf '1 1 1\n2 2 3\n' | tromino -o '{n}-{step}.txt'
    equal "$(echo ./*)" './1-0.txt ./1-1.txt ./2-0.txt ./2-1.txt ./2-2.txt ./2-3.txt ./2-4.txt ./2-5.txt'
    tromino --read 2-5.txt -o 'read{step}.txt'
    same read3.txt 2-3.txt
    printf '...\n...\n' | tromino --region - -o 'region{step}.txt'
    equal "$(tr -cd . <region1.txt)" ...
    refuses 'already holds another board' -o 'x{step}.txt' <<<$'1 1 1\n1 2 2'
    equal "$(tromino --heading '{step}' 0)" $'{step}\n0'
}

@test "steps are refused where there are none, or too many" {
    refuses 'add --animate, or put {step}' --by depth 2
    refuses '--by depth needs' --animate --by depth -f svg --read - </dev/null
    refuses '--by depth needs' --animate --by depth -f svg --region - <<<'..'
    refuses 'no steps' --count -o '{step}' 2
    refuses 'no steps' -o '{step}.in' 2
    refuses 'no placeholder' --check - -o '{step}.csv' </dev/null
    refuses 'more than 10000 files' -o '{step}.txt' 8
    empty "$(ls)"
}
