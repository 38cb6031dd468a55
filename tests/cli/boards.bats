#!/usr/bin/env bats
# Rectangles, cut squares, regions and counts.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

# impossible WORDS ARGUMENT...
impossible() {
    exits 1 "${@:2}"
    empty "$out"
    [[ $err == 'tromino: no tiling exists: '* && $err != *$'\n'* ]] || fail "$err"
    has "$err" "$1"
}

@test "seeded rectangles pass --check in every text format" {
    needs jq
    for size in 2x3 5x5 7x7 2x14 14x20 12x12 5x9 61x100 301x259 1x1; do
        hole=$(tromino --random=5 -f json --depth 0 $size | jq -r '.hole // [] | join(" ")')
        read -ra board <<<"$size $hole"
        for format in grid csv box; do
            [[ $size$format != 1x1box ]] || continue
            trying "$format ${board[*]}"
            exits 0 --check - "${board[@]}" < <(tromino -f $format --random=5 $size)
            has "$out" "$size board"
        done
        exits 0 --check - --from tiles "${board[@]}" < <(tromino -f tiles "${board[@]}")
        has "$out" 'the same layout and numbering'
    done
}

@test "a rectangle is named by RxC, by size, or by rows and cols" {
    needs jq
    tromino 7x7 2 3 >expected
    tromino --fields size,row,col 7 2 3 | same - expected
    tromino --fields cols,rows,y,x 7 7 2 3 | same - expected
    equal "$(tromino 7x7)" "$(tromino 7x7 1 1)"
    { tromino 4x6 && echo && cat expected; } >both
    printf '4x6\n7x7 2 3\n' | tromino | same - both
    printf 'rows,cols,row,col\n4,6,,\n7,7,2,3\n' | tromino | same - both
    printf '4x6\n6x4\n' | tromino -o '{size}-{rows}-{cols}-{tiles}'
    equal "$(echo ?x?-*)" '4x6-4-6-8 6x4-6-4-8'
    refuses 'already holds' -o '{tiles}' <<<$'4x6\n6x4'
    equal "$(tromino -f json --first 0 2x3 | jq -c '[.hole, .tiles[].id]')" '[null,0,1]'
    equal "$(tromino --first 0 2x3)" $'0 0 1\n0 1 1'
}

@test "the largest board has a window, and numbers to its last tile" {
    equal "$(tromino --rows 4294967295 --cols 4294967296 4294967295x4294967296)" $((0x55555555 * 0x100000000))
    equal "$(tromino -f tiles --depth 20 4294967295x4294967296 | wc -l)" 0
    refuses 'from 1 to 2^32' 4294967297x3
}

@test "an impossible board gets status 1 and its reason" {
    impossible 'odd row' 5x5 2 2
    has "$err" 'tromino: no tiling exists: the 5x5 board needs its hole in an odd row and an odd column: '
    impossible 'even row' --base 0 5x5 1 1
    impossible 'make its length even' 3x7
    impossible 'outside rows 3, 6, 9' 8x2 6 1
    impossible 'second column' 5x8 3 7
    impossible '1 cell wide' --random 1x4
    impossible 'two holes' -f png 4x5
    impossible 'leave the hole out' -o a.txt 6x6 1 1
    empty "$(ls -A)"
}

@test "a batch goes on past an impossible board, or writes a line for it" {
    exits 1 -o '{n}.txt' <<<$'2x3\n3x3\n3x2'
    has "$err" '(line 2)'
    equal "$(echo *)" '1.txt 3.txt'
    exits 0 --fields rows,cols --heading YES --impossible 'NO {n}' <<<$'3 3\n2 3'
    equal "$out" $'NO 1\nYES\n1 1 2\n1 2 2'
    equal "$(tromino -f json --impossible 'a"b' 3x3)" '"a\"b"'
    equal "$(tromino -f csv --impossible =1 3x3)" "'=1"
    refuses 'must be empty or cause' -f png --impossible NO 3x3
}

@test "a square cut away leaves the rep-tile" {
    equal "$(tromino --hole-mark . 2 1-2 3-4)" $'2 2 . .\n2 1 . .\n3 1 1 4\n3 3 4 4'
    equal "$(tromino --origin bottom --base 0 2 2-3 2-3)" "$(tromino 2 1-2 3-4)"
    equal "$(tromino 2 2-2 3-3)" "$(tromino 2 2 3)"
    equal "$(tromino --count 2 1-2 3-4)" 1
    for format in grid box; do
        exits 0 --check - 4 5-8 9-12 < <(tromino -f $format 4 5-8 9-12)
        exits 1 --check - 4 1-4 9-12 < <(tromino -f $format 4 5-8 9-12)
    done
    for ranges in '3 2-5 1-4' '3 1-4 1-2' '3 1-3 1-3' '3 1-8 1-8' '6x6 1-2 1-2' '3 1 1-4' '3 9-12 1-4'; do
        read -ra arguments <<<"$ranges"
        refuses --region "${arguments[@]}"
    done
}

@test "regions are tiled, the same each time, and checked" {
    for kind in disc stairs l sieve; do
        trying $kind
        "$root/tests/tools/shape" $kind 36 >region
        tromino --region region >answer
        sed 's/$/\r/' region | tromino --region - | same - answer
        exits 0 --check answer --region region
        exits 0 --check - --from tiles --region region < <(tromino -f tiles --region region)
        tromino --read answer --region region -f png | same - <(tromino -f png --region region)
        exits 1 --check - --region region < <(sed '30s/ [0-9][0-9][0-9] /   0 /' answer)
    done
    equal "$("$root/tests/tools/shape" disc 36 | tromino --region - | cksum)" '2042312539 5184'
}

@test "a file holds several regions, with holes and an outside" {
    needs jq
    printf '2\n2 3\n..#\n .#\n\n...\n...\n' >regions
    equal "$(tromino --region regions --hole-mark -)" $'1 1 -\n- 1 -\n\n1 2 2\n1 1 2'
    equal "$(tromino --region regions -f json | jq -c '[.hole, .holes]')" $'[null,[[1,3],[2,3]]]\n[null,null]'
    equal "$(tromino --region regions --count)" $'1\n2'
    exits 0 --check - --region regions < <(tromino --region regions)
    exits 1 --check - --region regions < <(tromino --region regions | head -n 2)
    has "$out" 'ends before the answer for board 2 of 2'
    exits 1 --check - --region regions <<<$'1 1 0\n1 0 0\n\n1 1 2\n1 2 2'
    has "$out" 'no part of the board'
}

@test "a region with no tiling gets its proof" {
    impossible '4 cells to cover' --region - <<<$'..\n..'
    impossible 'part at row 1, column 4 is cut off' --region - <<<$'..#..\n..###'
    impossible 'no tile can cover row 1, column 1' --region - <<<'...'
    impossible 'exhaustive search' --region - < <(yes ... | head -n 99)
}

@test "bad regions and options are refused by name" {
    refuses "line 2: 'x' in column 2" --region - <<<$'..\n.x'
    refuses "'.' is a cell to cover" --region - <<<'##'
    refuses 'limit of 2^16' --region - < <(yes ..........)
    refuses 'cannot read nothing' --region nothing
    for option in --depth=1 --cuts --fill=depth --show=depth --order=c,tl,tr,bl,br; do
        refuses 'tiled by search' -f svg --region - "$option"
    done
    refuses 'leave out the operands' --region - 3
    refuses 'only one file can be standard input' --check - --region -
}

@test "counts are exact or refused" {
    equal "$(tromino --count <<<$'6x6\n9x9\n3x3\n1 1 1')" $'162\n1193600\n0\n1'
    equal "$(tromino --count 2x381)" 170141183460469231731687303715884105728
    equal "$(tromino --count 3x4294967295)" 0
    refuses 'too wide or too long' --count 21x21
    refuses 'too wide or too long' --count 2x4294967295
    refuses 'too wide or too long' --count 32
    refuses 'too wide' --count --region - < <("$root/tests/tools/shape" disc 100)
    refuses '--count prints only numbers, so --labels' --count --labels 3
}

@test "large counts follow the recurrences of their strips" {
    needs python3
    # A strip 4 wide, in blocks 3 long, after Moore's generating function (OEIS A046984).
    equal "$(printf '%s\n' 4x147 4x3000 2x180000 | tromino --count)" "$(python3 -X int_max_str_digits=0 -c '
ways = [1, 4, 18]
while len(ways) <= 1000:
    ways.append(10 * ways[-1] - 22 * ways[-2] - 4 * ways[-3])
print(ways[49], ways[1000], 2 ** 60000, sep="\n")')"
}

@test "the reason names the smallest place that shows it" {
    impossible 'part at row 1, column 8 is cut off from the rest, and its 2 cells' --region - <<<$'......#..\n......###\n....'
    impossible 'rows 140-142, column 101 cannot all be covered' --region - < <("$root/tests/tools/shape" l 200 140 100)
    impossible 'rows 18-20, column 10 cannot' --base 0 --origin bottom --region - < <("$root/tests/tools/shape" l 40 20 10)
    printf '..........#..........\n%.0s' {1..10} | sed '5s/#/./' >rooms
    impossible 'is a door between two rooms' --region rooms
}

@test "the cause on 3xN and 5x5 is the cells that no tile covers two of, and -v gives the reason" {
    needs pngtopam
    exits 0 -v -s 1 --impossible cause -o cause.ppm 3x5
    has "$err" 'there are 6 such cells, and only 5 tiles'
    equal "$(ppmcolormask '#dc1428' cause.ppm | pnmtoplainpnm | tail -n +3 | xargs)" '10101 00000 10101'
    exits 0 -v --impossible NO --base 0 5x5 0 1
    equal "$out" NO
    has "$err" 'an even row and an even column: no tile covers two of those cells, but there are nine'
    exits 0 --impossible NO 3x5
    empty "$err"
}

@test "a door is in the gap of its wall" {
    for gap in 2 5 9; do
        for row in {1..10}; do
            ((row == gap)) && echo ..................... || echo ..........#..........
        done >rooms
        trying "row $gap"
        impossible "row $gap, column 11 is a door" --region rooms
    done
}

@test "a board with no tiling can be drawn, empty or with its cause" {
    needs pngtopam
    tromino -s 10 --impossible cause -o cause.ppm 5x8 3 2
    equal "$(pixel cause.ppm 5 25) $(pixel cause.ppm 15 25) $(pixel cause.ppm 25 25)" 'dc1428 1f2328 ffffff'
    "$root/tests/tools/shape" l 20 14 4 >flawed
    tromino -s 10 --impossible cause --region flawed -o cause.ppm
    equal "$(pixel cause.ppm 45 135) $(pixel cause.ppm 45 155) $(pixel cause.ppm 35 145)" 'dc1428 dc1428 ffffff'
    # A worksheet must not give the answer away.
    for format in ppm svg pdf tikz gif png; do
        tromino -f $format --impossible empty --region flawed >blank
        [[ $format != ppm ]] || lacks "$(ppmhist -noheader blank)" '220  20  40'
        tromino -f $format --impossible cause --animate --cuts 5x5 2 2 >drawn || [[ $format == png ]]
    done
    printf '...\n.#.\n...\n' >ring
    printf '...\n...\n' >block
    tromino --region block --depth 0 -f ppm | same - <(tromino --depth 0 -f ppm 2x3)
    tromino --region ring --impossible empty -f ppm | same - <(tromino --impossible empty -f ppm 3x3 2 2)
    equal "$(tromino --region block --depth 0)" $'. . .\n. . .'
    refuses 'empty or cause' -f png --impossible NO 3x3
    refuses 'needs the recursion' --region block --depth 1
}
