#!/usr/bin/env bats
# tromino-kit. Each kit is installed the way that its judge does it.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

# Writes the kit for a problem whose heading tries to be code, a test, and two answers.
make_kit() {
    local heading="it's \$(touch gone) \\n \"{n}\""
    install_scripts
    tromino-kit "$1" kit -- --heading "$heading" --base 0 >configuration 2>warning
    echo '2 1 2' >test.in
    tromino --heading "$heading" --base 0 2 1 2 >right
    tromino --heading "$heading" --base 0 2 2 1 >wrong
}

# Runs a command with no tromino on the PATH, and prints its status last.
as_judge() {
    local tool status=0
    mkdir -p "$work/tools"
    for tool in sh bash cp chmod dirname mktemp rm tail; do
        ln -sf "$(command -v $tool)" "$work/tools"
    done
    PATH=$work/tools "$@" 2>&1 || status=$?
    echo "status $status"
}

@test "the Kattis kit builds with its run bits dropped, and obeys the judge's flags" {
    make_kit kattis
    has "$(<configuration)" 'validation: custom'
    chmod a-x kit/tromino
    equal "$(cd kit && as_judge ./build)" 'status 0'
    equal "$(as_judge kit/run test.in unread . <right)" 'status 42'
    equal "$(as_judge kit/run test.in unread . <wrong)" 'status 43'
    equal "$(as_judge kit/run test.in unread . --fields k,col,row <wrong)" 'status 42'
    [[ ! -e gone ]]
}

@test "the CMS kit is one file that needs nothing beside it" {
    make_kit cms
    equal "$(ls kit)" checker
    cp test.in right wrong kit
    cd kit
    has "$(as_judge ./checker test.in unread right)" $'1.0\nok 1 answer\nstatus 0'
    has "$(as_judge ./checker test.in unread right batch)" $'1.0\nok 1 answer\nstatus 0'
    has "$(as_judge ./checker test.in unread wrong)" $'0.0\nwrong answer '
    equal "$(echo ./*)" './checker ./right ./test.in ./wrong'
}

@test "the Hydro kit runs with no run bits, and whatever is not a verdict is a system error" {
    make_kit hydro
    has "$(<configuration)" $'checker_type: kattis\nchecker: checker.bash\njudge_extra_files:\n  - tromino'
    chmod a-x kit/*
    cd kit
    mv checker.bash foo.sh
    mkdir feedback
    equal "$(as_judge bash foo.sh ../test.in unread feedback <../right)" 'status 42'
    equal "$(as_judge bash foo.sh ../test.in unread feedback <../wrong)" 'status 43'
    has "$(<feedback/judgemessage.txt)" 'wrong answer '
    echo '2 9 9' >bad.in
    equal "$(as_judge bash foo.sh bad.in unread feedback <../right)" 'status 2'
    has "$(<feedback/judgeerror.txt)" 'off the board'
    # As checker_type testlib would call it.
    equal "$(as_judge bash foo.sh ../test.in ../right ../right)" 'status 2'
    rm tromino
    equal "$(as_judge bash foo.sh ../test.in unread feedback <../right)" 'status 2'
    has "$(<feedback/judgeerror.txt)" 'cannot run here'
}

@test "the Kattis kit for the newer format lies where problemtools looks, and adds no line" {
    install_scripts
    for folder in a/output_validator b/output_validator/ c/output_validator/tromino; do
        tromino-kit kattis $folder >configuration 2>warning
        empty "$(grep -v '^#' configuration)"
        equal "$(echo "${folder%%/*}"/*/*/run)" "${folder%%/*}/output_validator/tromino/run"
    done
}

@test "a kit that meets a write error leaves nothing, and can be run again" {
    install_scripts
    for judge in kattis cms dmoj hydro; do
        trying $judge
        [[ $judge == dmoj ]] && blocks=0 || blocks=8
        has "$( (ulimit -f "$blocks" && tromino-kit $judge kit) 2>&1 || echo "status $?")" $'none of it is left\nstatus 2'
        empty "$(ls -A kit)"
        has "$(tromino-kit $judge kit 2>&1 >/dev/full || echo "status $?")" 'status 2'
        empty "$(ls -A kit)"
        tromino-kit $judge kit >configuration 2>warning
        rm -r kit
    done
}

@test "the DMOJ kit is a function that the judge calls" {
    needs python3
    make_kit dmoj
    empty "$(<warning)"
    equal "$(PYTHONPATH=kit python3 -B -c '
import checker
for name in "right", "wrong":
    print(checker.check(open(name, "rb").read(), b"", judge_input=b"2 1 2\n", point_value=5, batch=0))
try:
    checker.check(b"", b"", judge_input=b"2 9 9\n", point_value=5)
except RuntimeError as error:
    print(str(error)[:4])' | xargs)" 'True False FAIL'
    for status in 0 1; do
        program "../bin/tromino" "exit $status"
        has "$(PYTHONPATH=kit python3 -B -c 'import checker; checker.check(b"", b"", b"2 1 2", 5)' 2>&1 || true)" RuntimeError
    done
}

@test "a kit replaces no file, takes no bad option, and warns of a program that is not static" {
    make_kit kattis
    ! ldd "$TROMINO" >/dev/null 2>&1 || has "$(<warning)" 'is not static'
    rm kit/build
    has "$(tromino-kit kattis kit 2>&1 || echo "status $?")" $'run is there already; remove it, or name another folder\nstatus 2'
    [[ ! -e kit/build ]]
    has "$(tromino-kit cms other -- --bogus 2>&1 || echo "status $?")" $'--help\'\nstatus 2'
    has "$(tromino-kit polygon other 2>&1 || echo "status $?")" 'status 2'
    [[ ! -e other ]]
}

@test "a kit does not depend on the wording of a message, and is not made of a silent program" {
    install_scripts
    cd "$work/bin"
    rm tromino
    program tromino "'$TROMINO' \"\$@\" 2>&1 | tr a-z A-Z"
    tromino-kit dmoj kit -- --base 0 >/dev/null
    has "$(tromino-kit dmoj other -- --base 7 2>&1 || echo "status $?")" 'status 2'
    program tromino 'exit 0'
    has "$(tromino-kit dmoj other 2>&1 || echo "status $?")" $'does not run\nstatus 2'
    [[ ! -e other ]]
}
