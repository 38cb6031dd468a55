#!/usr/bin/env bats
# tromino-mark: one cause for all of a program's failures.
# shellcheck disable=SC2016 # the programs' own shells expand their text

# shellcheck source=tests/cli/class.bash
source "$BATS_TEST_DIRNAME/class.bash"
suite_needs=(python3)

# The script passes if it is so, and is told nothing else. is_told SCRIPT CONDITION [ARGUMENT]...
is_told() {
    trying "$1"
    program student "$1"
    marks 1 -o reports tests student "${@:3}"
    equal "$(sed 's/^[^i]*//; s/"*,$//; 1d' <<<"$out")" "it passes every test if it $2"
    for hint in 'a tiling with' 'the call ' 'output:'; do
        lacks "$(<reports/student.txt)" "$hint"
    done
    [[ ! -e reports/student.png ]]
}

@test "each usual convention is named in plain words" {
    write_tests
    is_told 'tromino --base 0' 'counts from 0'
    is_told 'tromino --fields size,row,col' 'is given the side'
    is_told 'tromino --fields size,row,col --base 0' 'is given the side, and counts from 0'
    has "$(<reports/student.txt)" $'For test 1, 1 2 1, the program wants this:\ninput: 2 1 0'
    is_told 'tromino --fields row,col,k' 'is given the size last'
    is_told 'tromino --fields k,col,row' 'takes the column before the row'
    is_told 'tromino --fields k,x,y --origin bottom --base 0' \
        'counts from 0, takes the column before the row, and counts rows from the bottom'
    is_told 'read k; read row col; tromino "$k" "$row" "$col"' 'is given the size and the hole on separate lines'
    is_told 'read k; read row; read col; tromino "$k" "$row" "$col"' 'is given each number on a line of its own'
    is_told 'tromino ${1:-3} ${2:-2} ${3:-5}' 'is given the numbers as arguments'
    is_told 'tromino -f tiles --base 0' \
        'counts from 0, and is marked as a program that lists its tiles in place of a grid (--from tiles)'
    is_told 'tromino --show shape --names a-d --hole-mark X' \
        'is marked as a program that labels each tile by its shape (--show shape --names a,b,c,d)'
}

@test "the convention is told from the course's own, and from tests that are all 2x2" {
    printf '%s\n' '0 1 2' '3 1 4' >tests
    is_told 'tromino --fields x,y,k' 'is given the exponent K, and counts from 1' -- --fields x,y,size --base 0
    printf '%s\n' '1,1,1' '1,2,1' >tests
    is_told 'tromino --base 0' 'counts from 0'
    is_told 'read k row col; tromino "$k" "$row" "$col"' 'is given the numbers on one line, with blanks between them'
    is_told 'tromino --base 0 --fields size,row,col $2 $4 $6' 'counts from 0' -a '-n {size} -r {row} -c {col}'
    printf '%s\n' 1 2 3 >tests
    is_told 'tromino --random --fields size' 'is given the side' -- --random
    printf '%s\n' 4x6 '7x7 1 2' >tests
    is_told 'tromino -f tiles' 'is marked as a program that lists its tiles in place of a grid (--from tiles)'
}

@test "the mark does not change, and a wrong program is not excused" {
    printf '%s\n' '1 1 1' '2 2 2' '3 8 2' >tests
    program swapped 'tromino --fields k,col,row'
    program small 'read k rest; [ $k = 2 ] || tromino --base 0 $k $rest'
    program shallow 'tromino --depth 2 --base 0'
    marks 1 tests swapped small shallow
    has "$out" 'swapped,2,3,it passes every test'
    equal "$(grep -c 'passes every test' <<<"$out")" 1
}

@test "an option that passes only one test is not named" {
    printf '%s\n' '1 2 1' '2 2 3' >tests
    program fixed 'read k rest; tromino $k'
    marks 1 -o reports tests fixed
    has "$out" 'the hole is here, but should be at row 2, column 1'
    lacks "$out $(<reports/fixed.txt)" ' --'
}

@test "of files that all score 0, the one with another convention is the program" {
    write_tests
    python_program 'show(2, 0, 0); input("tromino")' | hand_in student/main.py
    python_program 'show(*(int(input()) for _ in range(3)))' >student/work.py
    marks 1 tests student
    has "$out" 'is given the side, is given each number on a line of its own, and counts from 0",the file that was marked is work.py'
}

@test "a program that hangs on the wrong input is still told, and the search ends" {
    echo '2 1 3' >tests
    is_told 'read n row col; [ $n -ge 4 ] || sleep 600; tromino ${n}x$n $row $col' 'is given the side' -t 0.5
    program hangs "echo >>'$PWD/runs'; sleep 600"
    marks 1 --unconfined -t 1 tests hangs
    has "$out" 'timed out after 1 s'
    (($(wc -l <runs) < 50))
}

@test "the same output for every test is told, with whether it is a tiling" {
    write_tests
    program fixed 'tromino 3 2 2'
    program shapes 'tromino --show shape --names a-d --hole-mark X 4'
    program broken 'tromino 3 2 2 | sed 1s/3/9/'
    program crashes 'echo "Enter k:"; echo "no such module" >&2'
    marks 1 -o reports tests fixed shapes broken crashes
    equal "$(grep -c 'same output for every test.*is a tiling",$' <<<"$out")" 2
    has "$(grep ^broken <<<"$out")" 'that output is no tiling'
    lacks "$(grep ^crashes <<<"$out")" 'same output'
    lacks "$(<reports/fixed.txt)" 'a tiling with'
}

@test "a sound board, and then questions without end" {
    echo '2 1 3' >tests
    program floods 'echo "Size?"; tromino; yes "Again? (y/n)"'
    program repeats 'read -r test; while :; do tromino $test; test=2; done'
    program waits 'tromino; sleep 600'
    program wrong 'tromino 2; sleep 600'
    marks 1 -t 0.5 tests floods repeats waits wrong
    equal "$(grep -c ',0,1,"it prints a sound board, and then asks again without end' <<<"$out")" 2
    has "$out" 'waits,0,1,"it prints a sound board, and then waits'
    has "$out" 'wrong,0,1,test 1: timed out'
}

@test "starter code earns nothing, and tiles that count from 0 earn everything" {
    write_tests
    program starter 'tromino --depth 0 --hole-mark -1 | tr . 0'
    program forgets 'tromino --first 0 --hole-mark -1 | sed "s/ [2-9]/ 0/g"'
    program right 'tromino --first 0 --hole-mark -1'
    for options in '' '--first 0'; do
        # shellcheck disable=SC2086 # none or two
        marks 1 tests starter right -- $options
        scores starter 0
        scores right 3
    done
    marks 1 tests forgets
    scores forgets 0
}
