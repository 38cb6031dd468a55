#!/usr/bin/env bats
# Released commands keep their statuses and output.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"
suite_needs=(pngtopam pdftoppm python3)

gives_what_it_gave() {
    "$root/tests/release/commands" "$1" "$TROMINO" "$BUILD/oracle" >got
    diff "$root/tests/release/$1.txt" got
}

@test "seeded commands give what the first release gave" {
    gives_what_it_gave 69254c1
}

@test "seeded commands give what the second release gave" {
    gives_what_it_gave 2a57959
}

@test "seeded commands give what the third release gave" {
    gives_what_it_gave 2145999
}
