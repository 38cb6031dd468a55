#!/usr/bin/env bats
# Released commands keep their statuses and output.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

@test "seeded commands give what release 1.0.0 gave" {
    "$root/tests/release/commands" "$TROMINO" "$BUILD/oracle" >got
    diff "$root/tests/release/1.0.0.txt" got
}
