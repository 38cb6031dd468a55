#!/usr/bin/env bats
# Released commands keep their statuses and output.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

@test "seeded commands give what release 1.0.0 gave" {
    "$root/tests/release/commands" "$TROMINO" "$BUILD/oracle" >got
    diff "$root/tests/release/1.0.0.txt" got
}

@test "abbreviations of the release keep their meaning" {
    tromino --d 1 --st 1 --la -f svg 2 | same - <(tromino --depth 1 --steps 1 --labels -f svg 2)
    tromino 2 | tromino --re - | same - <(tromino 2)
}
