#!/usr/bin/env bats
# --check: verdicts and messages.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

good=$'2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5\n'

# Each takes a printf format for the file, then words of the report, then options.
passes() {
    # shellcheck disable=SC2059
    exits 0 --check - "${@:3}" < <(printf -- "$1")
    has "$out" "$2"
}

faults() {
    # shellcheck disable=SC2059
    exits 1 --check - "${@:3}" < <(printf -- "$1")
    has "$out" "$2"
    lacks "$out" ': ok'
}

@test "whatever we write checks as ok and reads back the same" {
    checked=0
    for seed in {1..150}; do
        mapfile -t arguments < <("$BUILD/oracle" "$seed" arguments |
            grep -vE '^--(rows|cols|depth|steps|show=(depth|shape))')
        format=${arguments[0]#*=}
        [[ $format != json ]] || continue
        from=grid
        [[ $format != tiles ]] || from=tiles
        tromino "${arguments[@]}" >written
        exits 0 --check written --from $from "${arguments[@]:1}"
        has "$out" 'the same layout and numbering'
        mapfile -t arguments < <(printf '%s\n' "${arguments[@]}" | grep -v '^--order')
        trying "seed $seed"
        tromino --read written --from $from "${arguments[@]}" | cmp - written
        checked=$((checked + 1))
    done
    ((checked > 100))
}

@test "the report gives size, hole, tiles, lines and likeness" {
    passes "Title\n$good" ok
    equal "$out" "-: ok: 4x4 board, hole at row 2, column 3, 5 tiles, on lines 2-5; the same layout and numbering as tromino's"
    passes "$good" 'hole at row 2, column 2' --base 0 --origin bottom
    passes "$good" 'with different numbering' --first 7
    passes '1 1 2 3 3\n0 1 2 2 3\n' '2x5 board'
    has "$out" 'a different layout'
    passes '1 1 2 2\n1 3 3 2\n4 3 5 5\n4 4 5 0\n' 'same layout'
}

@test "grids come as programs and spreadsheets write them" {
    for file in '1\t1\t\n0\t1\t\n' '\t1\t\t1\n\t0\t\t1\n' '  01  01\n  00  1.0' '1;1\r\n0;1\r\n' \
        '\xef\xbb\xbf"1","1"\n"0","1"\n' '1，1\n0，1\n' '1 1\n\n0 1\n\n' '[1, 1]\n[0, 1]\n' \
        '[[1, 1], [0, 1]]\n' '[[1. 1.]\n [0. 1.]]\n' '(1, 1)\n(0, 1)\n' '11\n01\n' 'AA\n.A\n' \
        '+--+--+\n| 1| 1|\n+--+--+\n| 0| 1|\n+--+--+\n' 'Board,,\n,,\n1,1,\n0,1,\n,,\n' '1,1\n,1\n' \
        'red red\nhole red\n' '7 7\nHOLE 7\n' '\033[31m1 1\033[0m\n0 1\n' '1 1\n0 1\n\t\n\t\n' \
        '\xc7\xeb\xca\xe4\xc8\xeb:\n1 1\n0 1\n'; do
        trying "$file"
        passes "$file" '2x2 board, hole at row 2, column 1'
    done
}

@test "prompts, titles, rules, counts and an empty board are passed over" {
    empty=$'0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n'
    for before in 'Here is the board:\n' 'Hole at 3 3\n' 'k = 2\n' '4 x 4\n' 'Board 4 x 4\n' '5\n' '4 4\n' '- - - -\n' \
        'Enter K and the hole:\n2 2 3\nResult\n' '2 2 3\n\n' '2 2 3\n' '2 2\n' '4 4\n2 3\n' '1 2\n3 4\n\n' \
        "$empty" "$empty\n" "До:\n${empty}После:\n" \
        'Enter k: Enter the hole: ' '请输入：' '棋 盘 覆 盖\n' 'size:'; do
        trying "$before"
        passes "$before$good=====\nTotal tiles used: 5\n5\n0.002 seconds\n" '4x4 board, hole at row 2, column 3'
    done
    passes 'Case 1\n0 1\n1 1\nCase 2\n1 1\n1 0\n' 'hole at row 2, column 2'
    passes "${good}5\n" 'lines 1-4'
    passes 'k: 0 1\n1 1\n' '2x2 board'
    passes 'Solution\nAABB\nAC.B\nDCCE\nDDEE\nDone\n' 'lines 2-5'
}

@test "passing over never hides a missing, short or extra row" {
    for after in '6 6 7 7\n' '6 6\n' '\n6 6\n' '-----\n6 6 7 7\n' 'Done\n6 6\n' '0 0 0 0\n' \
        '\n0 0 0 0\n0 0 0 0\n' 'x y z w\n' 'oops 6 7 7\n' '6 6 7 7 Press any key to go on\n' \
        '. . . .\n' 'X 7\n' 'Done\nA A\nC C\n' 'Row: 6 6 7 7\n'; do
        trying "$after"
        faults "$good$after" 'not a tiling'
    done
    for before in '6 6\n' '6 6 7 7\n' '6 6 7 7\n\n' 'Enter k: 6 6 7 7\n' '9 ' 'x '; do
        trying "$before"
        faults "$before$good" 'not a tiling'
    done
    faults '2 2 3 3\n2 1 0 3\n4 1 1 5\n' '2 faults'
    faults '2 2 3 3\n2 1 0 3\ndebug\n4 1 1 5\n4 4 5 5\n' 'not a tiling'
    faults 'AABB\nAC.B\nDCCE\nDDEE\nFF\n' 'row 5 is ragged'
    faults 'A A\nX A\nB\n' 'row 3 is ragged'
}

@test "the sound rows of a damaged board do not pass as a rectangle" {
    rest='6 6 7 7\n8 6 9 7\n8 8 9 9\n'
    passes "3 4\n$rest" '3x4 board, no hole' 3x4
    faults "${good}4 4\n$rest" 'not a tiling'
    faults "1 1 hole 2 2\n$rest" 'not a tiling'
    wide='5 5 6 6 7 7 8 8\n5 9 6 10 7 11 8 12\n9 9 10 10 11 11 12 12\n'
    faults "1 1 2 hole 3 4 4 13 3\n$wide" 'not a tiling'
    calls='0 0 4\n0 0 2\n0 2 2\n2 0 2\n2 2 2\n'
    faults "${calls}1 2 2\n\n1 1 2 3 0 4 4 13\n\n${wide//n/n\\n}" 'not a tiling'
}

@test "a row that no tile links to a rectangle still belongs to it" {
    wide='6 6 7 7 8 8 9 9\n6 10 7 11 8 12 13 9\n10 10 11 11 12 12 13 13\n'
    for above in 'Size: 8 8' 'k = 3, hole = (2, 2)' 'put 1 1 2 2 3 3\nput 4 4 5 5 6 6'; do
        passes "$above\n$wide" '3x8 board, no hole'
    done
    faults "hole 1 2 3 3 4 5 5\n$wide" 'not a tiling'
    faults "Size: Hole: 1 1 2 hole 3 4 4 5\n$wide" 'not a tiling'
    faults "${wide}14 14 15 16 gap gap 17 17\n" 'not a tiling'
    faults '#BCCDEEF\nGGHHIIJJ\nKGLHMINJ\nKKLLMMNN\n' 'not a tiling'
}

@test "a row that was cut short does not part two tilings" {
    top='1 1 2 3 3 4 4 5\n0 1 2 2 3 4 5 5\n'
    wide='6 6 7 7 8 8 9 9\n6 10 7 11 8 12 13 9\n10 10 11 11 12 12 13 13\n'
    passes "$(tromino 3)\n3 8\n$wide" '3x8 board, no hole' --boards <(printf '3 1 1\n3x8\n')
    faults "${top}0 1 2\n$wide" 'not a tiling'
}

@test "the input or a log right above a damaged second board does not hide it" {
    list='4 1 0\n[[1, 1, 2, 2], [0, 1, 3, 2], [4, 3, 3, 5], [4, 4, 5, 5]]\n'
    passes "$list\nNext\n$list" 'on line 6'
    faults "$list\nNext\n${list/3, 3/19, 3}" 'not a tiling'
    calls='0 0 4\n0 0 2\n0 2 2\n2 0 2\n2 2 2\n1 1 2 2\n1 0 3 2\n'
    rest='4 3 3 5\n4 4 5 5\n'
    faults "$calls$rest\nNext\n${calls}1 0 3 2\n$rest" 'not a tiling'
}

@test "empty rows under the board that was asked for are not part of it" {
    tromino -f csv 6x8 >saved
    printf ',,,,,,,\n,,,,,,,\n' >>saved
    exits 0 --check saved 6x8
    exits 1 --check saved
    has "$out" '16 cells left uncovered'
}

@test "several grids are each checked, and one faulty grid fails the file" {
    exits 0 --check - < <(printf '2 1 1\n2 4 4\n1 1 2\n' | tromino)
    equal "$(grep -c ': ok: ' <<<"$out")" 3
    faults "$good\n1 1\n1 1\n1 0\n" '-:6:'
    faults "1 1\n3 3\n\n$good" '-:1:'
    faults "$good\n1 1\n1 0\n" 'wrong size' 2 2 3
}

@test "a heading that looks like a row is passed over once it is named" {
    heading='--heading=A {k} {row} {col}'
    faults "$(tromino "$heading" 2 2 3)" 'not a tiling'
    passes "$(tromino "$heading" 2 2 3)" 'lines 2-5' "$heading"
    faults '2 2\n1 1\n0 1\n' 'not a tiling' --heading '{row} {col}'
}

@test "a straight tromino" {
    faults '1 1 1 2 2\n3 3 3 2 0\n' "-:1: row 1, column 1: '1' is a straight tromino"
}

@test "a group of 2, and a cell cut off from its tile" {
    faults '2 2 3 3\n2 1 0 3\n4 1 5 1\n4 4 5 5\n' "-:2: row 2, column 2: '1' is a group of 2 cells"
    has "$out" "-:3: row 3, column 4: this '1' is a lone cell"
}

@test "a group of 4 or more" {
    faults '2 2 2 2\n2 1 0 2\n4 1 1 5\n4 4 5 5\n' "'2' is a group of 6 cells"
}

@test "a number used for two tiles, unless numbers are colors" {
    faults "${good//5/2}" '-:3: row 3, column 4: the number 2 is used for two tiles, this one and the one at row 1, column 1'
    faults "${good//5/02.0}" 'used for two tiles'
    passes "${good//5/2}" ok --show color
    passes 'a a b b\na c a b\nb c c a\nb b a a\n' 'hole at row 2, column 3'
}

@test "the hole and the first tile both 0, apart or touching" {
    faults "${good//1/0}" 'the hole and a tile are both 0'
    equal "${out##*$'\n'}" '-: not a tiling: 1 fault'
    faults "${good//4/0}" '-:3: row 3, column 1: the hole and a tile are both 0'
    faults "${good//0/4}" 'the hole and a tile are both 4'
}

@test "cells left uncovered, also in our own partial boards" {
    faults '2 2 3 3\n2 1 -1 3\n0 1 1 0\n0 0 0 0\n' "6 cells left uncovered, still holding '0'"
    for format in grid csv tsv; do
        for steps in 1 2 4; do
            faults "$(tromino -f $format --steps $steps 2 2 3)" 'left uncovered'
        done
    done
    faults '0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n' 'only a board of one repeated value'
}

@test "no hole, or several" {
    faults '1 1 2 2\n1 1 2 2\n' 'has no hole'
    passes '1 1 2\n1 2 2\n' '2x3 board, no hole'
    faults '1 1 0\n0 1 8\n' "-:2: row 2, column 1: the lone '0' is a second hole, besides the one at row 1, column 3"
    faults '1 1 7\n0 1 8\n' "-:1: row 1, column 3: this '7' is a lone cell"
    lacks "$out" 'the hole is at'
    faults '1 1 7\n0 1 8\n' 'the hole is at row 2, column 1' 2x3 2 1
}

@test "a ragged row" {
    faults '2 2 3 3\n2 1 0\n4 1 1 5\n4 4 5 5\n' ragged
    equal "$out" $'-:2: row 2 is ragged: it has 3 cells, and the grid is 4 wide\n-: not a tiling: 1 fault'
    faults '2\t2\t3\t3\t\n2\t1\t0\t3\t9\t\n4\t1\t1\t5\t\n4\t4\t5\t5\t\n' 'row 2 is ragged: it has 5'
    faults '2 2 3 3\n2\n4 1 1 5\n4 4 5 5\n' 'row 2 is ragged: it has 1 cell' --base 0 --origin bottom
    faults '2 2 3 3 2 1 0 3\n' 'stands on its own'
}

@test "the wrong size" {
    faults "$good" 'wrong size: the grid that starts here is 4x4, not 8x8' 3 2 3
}

@test "the hole in the wrong place, and why that may be" {
    faults "$good" '-:2: row 2, column 3: the hole is here, but should be at row 3, column 2; row and column look swapped' 2 3 2
    faults "$good" 'both are off by one' 2 1 2
    faults "$good" 'swapped, and off by one' 2 2 1
    faults "$good" "the tile '3' covers that cell" 2 2 4
    faults "$(tromino 2 1 2)" 'counted from the other side' 2 4 2
}

@test "the first 20 faults are listed, then the total" {
    faults "$(seq 64 | xargs -n 8)" '63 faults, the first 20 listed'
    equal "$(wc -l <<<"$out")" 21
}

@test "a file with no grid is not a tiling, and a lone word is no 1x1 board" {
    for file in '' '\n\n' 'Segmentation fault\n' '5\n' '-1\n' 'Enter k:\n3\n0\n'; do
        faults "$file" 'no grid found'
    done
    passes '0\n' '1x1 board'
    passes '-1\n' '1x1 board' 0
}

@test "tile lists hold elbows or cells, after an optional count" {
    passes '5\n3 2 2\n1 1 4\n1 4 3\n4 1 2\n4 4 1\n' 'same layout and numbering' --from tiles 2 2 3
    passes 'Tiles:\n(1,0) (0,1) (1,1)\n' '1 tile' --from tiles --base 0 1 0 0
    passes '' '0 tiles' --from tiles 0
}

@test "faults in tile lists" {
    list=(--from tiles 1 1 1)
    faults '2 2 5\n' '-:1: row 2, column 2: bad shape code 5' "${list[@]}"
    faults '2 2 4\n' '-:1: row 2, column 3: the tile is off the board' "${list[@]}"
    faults '-1 2 1\n' 'row -2, column 2: the tile is off' "${list[@]}"
    faults '2 2 1\n2 2 1\n' '-:2: row 1, column 2: the cell is covered twice, first on line 1' "${list[@]}"
    faults '1 2 3\n' 'row 1, column 1: the tile covers the hole' "${list[@]}"
    has "$out" 'row 2, column 1: the cell is never covered'
    faults '2\n2 2 1\n' 'the count says 2 tiles, but the list has 1' "${list[@]}"
    faults '2 2 1\n2 2\n' '-:2: the line has 2 numbers' "${list[@]}"
    faults '2 2 1\n2 2 x\n' "'x' is not a whole number" "${list[@]}"
    faults '2 1 2 2 2 3\n' 'are a straight tromino' --from tiles 2 1 1
    faults '1 2 2 1 2 1\n' 'do not form an L' "${list[@]}"
}

@test "input that cannot be read or is past a limit is status 2" {
    refuses 'cannot read nothing: No such file' --check nothing
    refuses 'Is a directory' --check .
    refuses iconv --check - < <(tromino 2 | iconv -t UTF-16)
    refuses 'not text' --check - < <(tromino -f png 2)
    label=$(printf 'a%.0s' {1..32})
    passes "A title may have any word: $label$label\n$label $label\n0 $label\n" ok
    refuses 'line 1: the label' --check - <<<"${label}b ${label}b"$'\n'"0 ${label}b"
    refuses '2^24' --check - < <(yes '1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1')
    refuses '2^24' --check - --from tiles 13 </dev/null
}

@test "exactly 2^24 cells are within the limit" {
    exits 0 --check - < <(tromino --heading 'A board of 4096 rows' 12 100 777)
    has "$out" '5592405 tiles'
}

@test "empty lines of commas after a row do not make a grid without columns" {
    faults ',,9,a,a,,,\n,\n,' 'not a tiling'
}

@test "rows come as lists, tables, columns, characters and drawings" {
    tromino 3 2 6 >grid
    tromino -f box 3 2 6 >drawn
    tromino -f box --show id --color 3 2 6 >labelled
    tromino -w 2 -d '' 3 2 6 >touching
    tromino -w 0 --hole-mark X 3 2 6 | tr X ' ' >unpadded
    tromino --hole-mark X 3 2 6 | tr X ' ' | sed 's/ *$//' >blank
    tromino -f csv 3 2 6 | sed 's/.*/{&},/' >braces
    tromino -f csv 3 2 6 | sed -E 's/^(([0-9]+,){5})(.*)/ [\1\n  \3],/; 1s/^ /array([/; $s/,$/], dtype=int32)/' >wrapped
    { echo ,0,1,2,3,4,5,6,7 && tromino -f csv 3 2 6 | awk '{ print NR - 1 "," $0 }'; } >pandas
    { echo '   A B C D E F G H' && awk '{ print 9 - NR " | " $0 }' grid; } >chess
    tromino -d ' | ' 3 2 6 | sed 's/.*/| & |/; 1a |---|---|' >markdown
    tromino -d ' * ' 3 2 6 | sed 's/.*/* & */' >starred
    for file in *; do
        trying "$file"
        exits 0 --check "$file" 3 2 6
        has "$out" 'the same layout'
    done
    tromino -w 4 -d '' 6 9 9 | sed 's/$/ /' >large
    exits 0 --check large 6 9 9
    passes '"5,a","5,a"\n"a""b","5,a"\n' '2x2 board'
    passes 'AABB\nAC B\nDCCE\nDDEE\n' 'hole at row 2, column 3'
    equal "$(tromino --read drawn --rows 2 -w 0 --first 10)" '10 14 14 11 12 0 15 13'
}

@test "stages pass only before their tiling" {
    for format in grid csv tsv; do
        for steps in 0 1 3 4; do
            stage=$(tromino -f $format --steps $steps 2 2 3 && echo Next)
            passes "$stage\n$(tromino -f $format 2 2 3)" 'lines 6-9'
            faults "$(tromino -f $format 2 2 3)\nNext\n$stage" 'left uncovered'
        done
    done
    passes "$(tromino --steps 3 2 2 3 | tr . ' ')\nNext\n$good" 'lines 6-9'
    passes "$(tromino --steps 2 2 2 3 | tr . -)\n$good" 'lines 5-8'
    faults "$(tromino --steps 2 2 1 1)\n\n$good" 'left uncovered'
    faults "${good/4 4/4 5}\n$good" ':3:'
    faults "2 2 3 3\n2 1 0 3\n4 1 1 5\n\n$good" ':3:'
}

@test "None is no tile" {
    for null in None null nil nan -; do
        faults "${good//5/$null}" "3 cells left uncovered, still holding '$null'"
    done
}

@test "a counter that the recursive calls change is named" {
    faults '2 2 3 3\n2 1 0 3\n4 3 4 5\n4 4 5 5\n' 'do the recursive calls change the counter' 2 2 3
    lacks "$out" 'second hole'
    faults "${good/4 1 1/4 1 9}" "this '9' is a lone cell"
    lacks "$out" counter
}

@test "--last judges one board, and the report points to it" {
    file="Try 1\n${good/4 4 5/4 5 4}Try 2\n$good"
    faults "$file" 'lines 7-10 is a sound tiling, but every board must be; --last'
    lacks "$out" 'which is another'
    faults "$(tromino 2)\n\n${good/4 4 5/4 5 4}" '--last judges only the last, which is another'
    passes "$file" 'lines 7-10' --last
    faults "$good\n${good/4 4 5/4 5 4}" ':8:' --last
    equal "$(printf '%b' "$file" | tromino --read - --last)" "${good%?}"
}

@test "-v lists what was passed over, and why" {
    passes "2 2 3\nBefore:\n$(tromino --depth 0 2 2 3)\nAfter:\n$good" ok -v
    equal "$(cut -d : -f 2,3 <<<"$err" | cut -c -40)" ' line 1 passed over: a size or a hole, a
 line 2 passed over: prose, a header or 
 lines 3-6 passed over: a stage of the t
 line 7 passed over: prose, a header or 
4x4 board, hole at row 2, column 3, 5 ti'
}

@test "a list of tiles may have prose round it, but no spoiled tile" {
    listed=$(tromino -f tiles 2 2 3)
    for file in "2 2 3\n$listed" "Enter k: 2\nEnter the hole: $listed" "$listed\n5\nTime: 0.5 s" \
        "tile(0, 0, 4)\ntile(0, 0, 2)\n$listed" "$(tromino -f tiles 2 2 3 | sed 's/^/Tile: /')"; do
        trying "$file"
        passes "$file\n" '5 tiles' --from tiles 2 2 3
    done
    for line in '1.5 1.5 1' 'nan nan 1' '7' '1 1'; do
        faults "$listed\n$line\n" '-:6:' --from tiles 2 2 3
    done
}

@test "a folder of submissions becomes a gradebook" {
    needs jq
    tromino 3 2 6 >'=a,b.txt'
    tromino 3 6 2 >swapped.txt
    exits 2 --check '=a,b.txt' missing.txt swapped.txt 3 2 6 -o marks.csv
    equal "$(cut -c -45 marks.csv)" 'file,verdict,faults,reason
"'"'"'=a,b.txt",ok,0,
missing.txt,error,0,cannot read missing.txt: 
swapped.txt,wrong,1,"row 6, column 2: the hol'
    exits 1 -f tsv --check swapped.txt '=a,b.txt' 3 2 6
    equal "$(cut -f 2 <<<"$out" | xargs)" 'verdict wrong ok'
    exits 1 -f json --check '=a,b.txt' swapped.txt 3 2 6
    equal "$(jq -c '[.verdict, .faults, .boards, .details[0].kind, .details[0].line, .details[0].col]' <<<"$out")" \
        $'["ok",0,1,null,null,null]\n["wrong",1,1,"misplaced-hole",6,2]'
    exits 0 --check '=a,b.txt' swapped.txt
    equal "$(grep -c ': ok: ' <<<"$out")" 2
    refuses 'would replace marks.csv' --check swapped.txt marks.csv -o marks.csv
}

@test "a log of every cell is no board, at any hole" {
    for hole in {1..8}\ {1..8}; do
        read -ra operands <<<"3 $hole"
        for line in 'put {id} on {row1} {col1}' 'set {id} {row2} {col2}' '{id} {row3} {col3}'; do
            trying "$hole: $line"
            exits 0 --check - "${operands[@]}" < <(tromino -f tiles --template "$line" "${operands[@]}" &&
                tromino "${operands[@]}")
        done
    done
    faults "1 1 2\n1 2 2\n\n$good" 'wrong size' 2 2 3
}

@test "a tiling of the next board is its answer, however like an echo or a stage it is" {
    printf '1 1 1\n1 1 1\n' >boards
    passes 'Go\n-1 0\n0 0\n\n-1 1\n1 1\n' 'lines 2-3' --boards boards
    passes 'Go\nX 7\n7 7\n\nX 8\n8 8\n' 'lines 2-3'
    passes "Go\n4 4\n4 0\n\n$good" 'lines 2-3'
    passes '4 4\n4 1\n\n2 2 3 3\n2 1 1 3\n4 4 1 5\n0 4 5 5\n' 'lines 4-7' 2 4 1
    printf '%s\n' '.#' '..' '' '..' '#.' >regions
    passes 'Go\n1 0\n1 1\n\n1 1\n0 1\n' 'lines 5-6' --region regions
}

@test "prompts, phrases and indents leave the board as it is" {
    rest=${good#*$'\n'}
    for first in 'Size 2 2 3 3' 'Enter k 2 2 3 3' "$(printf '很%.0s' {1..90}) 2 2 3 3" '位置：2 2 3 3' '\t2 2 3 3'; do
        trying "$first"
        passes "$first\n$rest" '4x4 board, hole at row 2, column 3'
    done
    for hole in '<2 empty items>' '<__main__.Missing object at 0x7f3a5c0d1e50>'; do
        passes "$(tromino -f csv --hole-mark X 2 2 3 | sed "s/X/$hole/; s/.*/[&],/")" 'hole at row 2, column 3'
    done
    passes '| 1 | 1 | 2 |\n| 1 | 2 | 2 |\n| 3 | 4 | 4 |\n| 3 | 3 | 4 |\n' '4x3 board'
}

@test "a 1x1 board must be asked for, or be all that there is" {
    faults 'Aborted\n0\n' 'no grid found'
    passes 'The board\n0\n' '1x1 board' 0
    passes 'Case 1\n0\n' '1x1 board' --heading 'Case {n}'
}

@test "a list may be on one line, in brackets, and each list has its own count" {
    list=(--from tiles 2 2 3)
    passes "tiles = [$(tromino -f tiles --template '({row}, {col}, {shape})' 2 2 3 | paste -sd ,)]" '5 tiles' "${list[@]}"
    passes "[$(tromino -f tiles --template '[({row1}, {col1}), ({row2}, {col2}), ({row3}, {col3})]' 2 2 3 | paste -sd ,)]" \
        '5 tiles' "${list[@]}"
    passes "$(tromino -f tiles 2 2 3 | paste -sd ' ')" '5 tiles' "${list[@]}"
    passes "$(tromino -f tiles --names a-d --template "[{row}, {col}, '{shape}']" 2 2 3)" '5 tiles' --names a-d "${list[@]}"
    faults '[(3, 2, 2), (1, 1, 4), (1, 4, 3), (4, 1, 2)]' 'never covered' "${list[@]}"
    faults "$(tromino -f tiles --template '{row}/{col}:{shape}' 2 2 3)\n7/7:" 'no tile in the form' \
        --template '{row}/{col}:{shape}' 2 2 3
    printf '1 1 1\n1 1 1\n' >boards
    passes '1\n2 2 1\n1\n2 2 1\n' ok --from tiles --boards boards
    faults '1\n2 2 1\n7\n2 2 1\n' 'the count says 7' --from tiles --boards boards
}

@test "a report replaces none of the files that it reads" {
    tromino 2 >answer
    echo '2 1 1' | tee boards >kept
    refuses 'would replace boards' --check answer --boards boards -o boards
    same boards kept
    printf '%s\n' '#.' '..' >region
    refuses 'would replace region' --check answer --region region -o region
}

@test "0 is a filler where the tiles are seen or said to count from 1" {
    local forgotten='5 5 2 2\n5 1 1 2\n0 1 3 3\n0 0 3 X\n'
    faults '0 0 2 2\n0 1 1 2\n3 1 4 4\n3 3 4 X\n' 'the tiles count from 1' 2 4 4
    passes '0 0 2 2\n0 1 1 2\n3 1 4 4\n3 3 4 X\n' ': ok' --first 0 2 4 4
    passes '1 1 2 2\n1 0 0 2\n3 0 4 4\n3 3 4 X\n' ': ok' 2 4 4
    passes '0 0 1 1\n0 4 4 1\n2 4 3 3\n2 2 3 X\n' ': ok' 2 4 4
    faults '0 0 1 1\n0 4 4 1\n2 4 3 3\n2 2 3 X\n' uncovered --first 1 2 4 4
    faults "$forgotten" uncovered 2 4 4
    passes '0 X\n0 0\n' ': ok' 1 1 2
    faults '0 X\n0 0\n' uncovered --first 1 1 1 2
}

@test "numbers above the columns are never a row" {
    for label in '%s:' 'Row %s:' '%s |' 'R%s:'; do
        trying "$label"
        # shellcheck disable=SC2059
        printf "   1 2 3 4\n$label 3 3 2 2\n$label 3 1 1 2\n$label 4 0 1 5\n$label 4 4 5 5\n" 1 2 3 4 >both
        exits 0 --check both 2 3 2
        # shellcheck disable=SC2059
        printf "   0 1\n$label 1 1\n$label 1 0\n" 0 1 >small
        exits 0 --check small 1 2 2
        exits 1 --check small 1 1 1
    done
}

@test "a row on a prompt's line counts as on a line of its own" {
    passes 'Give k: 0 0\n0 X\n\n1 1\n1 X\n' ': ok' 1 2 2
    passes 'Give k (1-5): [[1, 1], [1, 0]]\n' ': ok' 1 2 2
    faults "Give k: 7 7 7 7\n$good" 'not a tiling' 2 2 3
}

@test "a hint names only the file's labels, and makes no tile of a filler" {
    for board in '-1 -1\n-1 0\n' '_ _\n_ X\n' '2 2 3 3\n2 _ _ 3\n4 _ 5 5\n4 4 5 X\n'; do
        faults "$board" uncovered
        lacks "$out" 'a tiling with'
    done
}

@test "one odd tile is a tile if a sound board in the file has that label on one" {
    tromino --names '_,*,x,1-90' <<<$'1 1 1\n2 1 1' >two
    exits 0 --read two
    same two - <<<"$out"
}

@test "the JSON report says why in words that a script may rely on" {
    needs jq
    key() { tromino -f json --check "${@:2}" | jq -r ".$1" || true; }
    printf '1 1\n1 %040d1\n' 1 | tr 0 7 >long
    printf '\xff\xfe1\0' >utf16
    printf '1 2\n3 3 4\n3 4 4\n' >part
    equal "$(key kind missing)" unreadable
    equal "$(key kind long)" too-large
    equal "$(key kind utf16)" not-text
    equal "$(key kind part)" needs-board
    equal "$(key kind part -w 1 -d '' 3 2 6)" illegible
    equal "$(key kind - <<<"$good")" null
    equal "$(key options - 2 1 2 <<<"$good")" '--base 0'
    equal "$(key filler - 2 1 1 <<<$'X 0 0 0\n0 0 1 0\n0 1 1 0\n0 0 0 0')" 0
    equal "$(key filler - 2 1 2 <<<"$good")" null
}

@test "every order of the shapes' names is found, in a small grid and in a long list" {
    for names in {NW,NE,SW,SE},{NW,NE,SW,SE},{NW,NE,SW,SE},{NW,NE,SW,SE}; do
        (($(tr , '\n' <<<"$names" | sort -u | wc -l) == 4)) || continue
        trying "$names"
        # Prompts make each reading dearer, and the work for a hint is bounded.
        printf '\n-----\nThe size (the side is 2^n) (0 to quit): \nThe row: \nThe column: ' >prompts
        { cat prompts && tromino --show shape --names "$names" 3 7 2 && cat prompts; } >grid
        exits 1 --check grid 3 7 2
        has "$out" "a tiling with --show shape --names $names"
        tromino -f tiles --names "$names" --fields k,col,row 6 2 40 >list
        exits 1 --strict --from tiles --check list 6 2 40
        has "$out" "a tiling with --names $names --fields k,col,row"
        exits 1 --check <(cat prompts list) 6 2 40
        has "$out" "a tiling with --from tiles --names $names --fields k,col,row"
    done
}

@test "a small grid that is misread for want of the shapes' names still gets their hint" {
    # Its fields touch at the hole, as in "0-1".
    tromino --show shape --names 3,2,1,0 -d '' --hole-mark -1 3 2 4 >board
    { printf 'k: \nrow: \ncol: ' && cat board; } >grid
    exits 1 --check grid 3 2 4
    has "$out" 'a tiling with --show shape --names 3,2,1,0'
}
