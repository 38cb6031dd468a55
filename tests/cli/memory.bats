#!/usr/bin/env bats
# Output streams in constant memory, and searches end. Sanitized builds leave this file out.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

within_8_mb() {
    needs /usr/bin/time
    /usr/bin/time -f %M -o peak tromino "$@" | wc -c >size
    (($(<size) > 50000)) || fail "tromino $*: only $(<size) bytes"
    (($(<peak) < 8000)) || fail "tromino $*: $(<peak) kB"
}

@test "large boards and long rows stream" {
    within_8_mb 14
    within_8_mb --show color 16001x16001
    within_8_mb -f png 13
    within_8_mb -f ppm 14
    within_8_mb --rows 5 27
    within_8_mb -f ppm --rows 5 27
    within_8_mb -f png --labels --axes 7
    within_8_mb -f tiles 11
    within_8_mb -f json 11
    within_8_mb -f svg 10
}

@test "records stream" {
    within_8_mb < <(yes '3 2 6' | head -n 1000000)
}

@test "a search that runs out says so, and claims nothing" {
    # A 3x41 annex, too long for a window, hangs from a hall that is too wide to search through.
    { yes "$(printf '.%.0s' {1..72})" | head -n 72 || true; } >region
    { printf '%s\n' .. .. .. && { yes ... | head -n 41 || true; }; } >>region
    refuses 'the search gave up' --region region
}

@test "a contestant's text costs a judge no more than a few right answers" {
    echo 10 1 1 >test.in
    tromino <test.in >right
    ulimit -v 200000
    exits 0 --judge testlib test.in right unread
    exits 1 --judge testlib test.in - unread < <(yes '')
    echo 1 1 1 >test.in
    ulimit -v 60000
    exits 1 --judge testlib test.in - unread <<<$'0 9999999\n9999999 9999999'
}

@test "short rows are not padded to the width of the board asked for" {
    for _ in 1 2 3 4 5 6; do
        seq 4096 | sed 's/.*/1 1/'
        echo
    done >narrow
    ulimit -v 60000
    exits 1 --check narrow 12 1-2048 1-2048
}

@test "a file that takes all the memory is one error in a gradebook" {
    tromino 11 >large
    tromino 2 >small
    ulimit -v 40000
    exits 2 --check small large small -o marks.csv
    equal "$(cut -d , -f 2 marks.csv | xargs)" 'verdict ok error ok'
}

@test "a checker that runs out of memory is the judge's error" {
    echo '11 1 1' >test.in
    tromino 11 >answer
    (ulimit -v 30000 && exits 3 --judge testlib test.in answer unread && has "$err" memory)
}
