#!/usr/bin/env bats
# The text formats, and the options that number and lay them out.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

@test "the 4x4 board has the textbook's numbers in grid, csv, tsv and tiles" {
    equal "$(tromino 2 2 3)" $'2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5'
    equal "$(tromino -f csv 2 2 3)" $'2,2,3,3\n2,1,0,3\n4,1,1,5\n4,4,5,5'
    equal "$(tromino -f tsv 1 1 2)" $'1\t0\n1\t1'
    equal "$(tromino -f tiles 2 2 3)" $'3 2 2\n1 1 4\n1 4 3\n4 1 2\n4 4 1'
}

@test "seeded combinations of options match the oracle" {
    for seed in {1..300}; do
        mapfile -t arguments < <("$BUILD/oracle" "$seed" arguments)
        tromino "${arguments[@]}" >got
        trying "seed $seed: ${arguments[*]}"
        "$BUILD/oracle" "$seed" output | cmp - got
    done
}

@test "a size may be written 8x8, and alone puts the hole in the first row and column" {
    equal "$(tromino 8x8 2 6)" "$(tromino 3 2 6)"
    equal "$(tromino 3)" "$(tromino 3 1 1)"
    equal "$(tromino --base 0 --origin bottom 3)" "$(tromino 3 8 1)"
    equal "$(tromino 0)" 0
}

@test "windows are written as for cut, and are crops" {
    tromino -f csv 8 100 77 >whole
    for range in 5 5-9 200- -9 250-999; do
        tromino -f csv --cols "$range" 8 100 77 | same - <(cut -d, -f "$range" whole)
    done
    tromino -f csv --rows 60-130 8 100 77 | same - <(sed -n 60,130p whole)
}

@test "shards of rows concatenate to the whole" {
    for format in grid csv tsv box; do
        for rows in -1 2-63 64 65-; do
            tromino -f $format --rows "$rows" 7 100 77
        done | same - <(tromino -f $format 7 100 77)
    done
}

@test "rows longer than one span are whole" {
    for format in '-f csv' --color '-f box'; do
        # shellcheck disable=SC2086 # two words
        tromino $format --rows 9 17 9 9 | sed 's/\x1b\[[0-9;]*m//g' | tail -n 1 | tail -c 40 >long
        # shellcheck disable=SC2086
        tromino $format --rows 9 --cols 131000- 17 9 9 | sed 's/\x1b\[[0-9;]*m//g' |
            tail -c 40 | same - long
    done
    equal "$(tromino -f csv --rows 9 17 | tr -cd , | wc -c)" 131071
}

@test "the last tile of K = 17 and K = 32 has the number of tiles for its id" {
    equal "$(tromino --rows 131072 --cols 131072 17)" $(((4 ** 17 - 1) / 3))
    equal "$(tromino --rows 4294967296 --cols 4294967296 32)" $((0x5555555555555555))
}

@test "--first reaches 2^64 - 1 and no further" {
    has "$(tromino --first 18446744073709551611 2)" 18446744073709551615
    refuses 'the largest that works is 18446744073709551611' --first 18446744073709551612 2
}

@test "--depth and --steps prune the walk of a huge board" {
    equal "$(tromino -f tiles --depth 3 32 | wc -l)" 21
    exits 0 -f tiles --depth 15 --rows 1 32
    empty "$out"
    equal "$(tromino -f tiles --depth 15 --rows 131072 32 | wc -l)" 16384
    equal "$(tromino -f tiles --steps 40 32 | wc -l)" 40
    equal "$(tromino -w 0 --depth 1 --rows 2147483648-2147483649 --cols 2147483647-2147483649 32)" \
        $'. . 1\n. 1 1'
}

@test "the separator of grid may be empty" {
    equal "$(tromino -d '' -w 2 1)" $' 0 1\n 1 1'
}

@test "jq reads json, a line for each board" {
    needs jq
    equal "$(printf '2 2 3\n0 1 1\n' | tromino -f json | jq -c '[.rows, .hole, .tiles[0]]')" \
        '[4,[2,3],{"id":1,"depth":1,"shape":2,"color":3,"cells":[[2,2],[3,2],[3,3]]}]
[1,[1,1],null]'
}

@test "box draws outlines, the hole, uncovered cells and --show" {
    equal "$(tromino -f box --steps 3 --show id 2 2 3)" '┌───────┬───────┐
│ 2     │     3 │
│   ┌───┼───┐   │
│   │   │███│   │
├───┤   └───┼───┤
│ · │ 1     │ · │
│   └───────┘   │
│ ·   ·   ·   · │
└───────────────┘'
}

@test "color only adds escape codes, and a pipe gets none unasked" {
    for format in grid box; do
        tromino -f $format 3 2 6 >plain
        lacks "$(<plain)" $'\033'
        tromino -f $format --color=always 3 2 6 >colored
        has "$(<colored)" $'\033['
        sed 's/\x1b\[[0-9;]*m//g' colored | same - plain
    done
}

@test "a heading replaces the empty line between boards" {
    equal "$(printf '0 1 1\n1 2 1\n' | tromino)" $'0\n\n1 1\n0 1'
    equal "$(printf '0 0 0\n1 0 1\n' | tromino --base 0 --origin bottom \
        --heading '{n} {k} {size} {row} {col} {tiles} {x} %s')" \
        $'1 0 1 0 0 0 {x} %s\n0\n2 1 2 0 1 1 {x} %s\n1 1\n1 0'
}

@test "a heading in csv stays text" {
    equal "$(tromino -f csv --heading '=1+{n}' 0)" $'\'=1+1\n0'
    equal "$(tromino -f csv --heading 'a,@b "c"' 0)" $'"a,@b ""c"""\n0'
    equal "$(tromino -f csv --heading $'\t=1+1' 0)" $'\'\t=1+1\n0'
    equal "$(tromino -f csv --heading $'a,\t +x' 0)" $'"a,\t +x"\n0'
    equal "$(tromino -f csv --heading 'a,b' 0)" $'a,b\n0'
}

@test "--verbose describes each board in the user's terms" {
    exits 0 -v 3 2 6
    equal "$err" '8x8 board, hole at row 2, column 6, 21 tiles'
    exits 0 -v --base 0 --origin bottom 1 0 1
    equal "$err" '2x2 board, hole at row 0, column 1, 1 tile'
}

@test "a seed gives the same holes for ever, and holes are spread evenly" {
    needs jq
    # The first two outputs of SplitMix64 from 0, each cut in half.
    equal "$(printf '32\n32\n' | tromino --random=0 --base 0 -f json --depth 0 | jq -c .hole)" \
        "[$((0xe220a839)),$((0x7b1dcdaf))]"$'\n'"[$((0x6e789e6a)),$((0xa1b965f4))]"
    printf '2\n%.0s' {1..3200} | tromino --random=1 -f json | jq -c .hole | sort | uniq -c >counts
    equal "$(awk '$1 > 150 && $1 < 250' counts | wc -l)" 16
}

@test "without a seed, holes differ from run to run" {
    [[ $(tromino --random -f json --depth 0 32) != "$(tromino --random -f json --depth 0 32)" ]]
}

@test "the locale changes no byte" {
    for format in box svg tikz; do
        LC_ALL=C tromino -f $format 2 | same - <(LC_ALL=C.UTF-8 tromino -f $format 2)
    done
    equal "$(printf 'é é\n0 é\n' | LC_ALL=C tromino --read -)" $'é é\n0 é'
}
