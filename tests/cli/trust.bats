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
