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
