#!/usr/bin/env bats
# tromino-mark and tromino-kit. Each kit is installed the way that its judge does it.
# shellcheck disable=SC2016 # the programs' own shells expand their text

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

# program NAME TEXT
program() {
    printf '#!/bin/sh\n%s\n' "$2" >"./$1"
    chmod +x "./$1"
}

# marks STATUS ARGUMENT...
marks() {
    local status=0
    install_scripts
    out=$(tromino-mark "${@:2}" 2>"$work/err") || status=$?
    err=$(<"$work/err")
    ((status == $1)) || fail "status $status, not $1" "$out" "$err"
}

@test "each way of failing has its reason, and an exit status alone fails nothing" {
    printf '2 2 3\r\n\r\n# the last\r\n3,2,6' >tests
    program right 'tromino; exit 255'
    program hangs 'read -r k rest; [ "$k" = 2 ] || sleep 600; tromino $k $rest'
    program crashes 'kill -SEGV $$'
    program raises 'echo Traceback >&2; exit 1'
    program floods 'exec yes'
    program wrong 'tromino | sed "1s/3/9/"'
    : >forgotten
    marks 1 -t 1.5 -o reports tests right hangs crashes raises floods wrong forgotten
    equal "$(head -n 6 <<<"$out")" 'program,passed,total,reason
right,2,2,
hangs,1,2,test 2: timed out after 1.5 s
crashes,0,2,test 1: killed by SIGSEGV
raises,0,2,test 1: no output (exit status 1)
floods,0,2,test 1: more than 64 MB of output'
    has "$out" 'wrong,0,2,"test 1: the call 2x2 at 1,3'
    has "$out" 'forgotten,0,2,it is not executable'
    empty "$err"
    has "$(<reports/raises.txt)" 'standard error: Traceback'
    has "$(<reports/wrong.txt)" 'test 2: 3,2,6'
    equal "$(echo reports/*.png)" reports/wrong.png
    marks 0 tests right
}

@test "a program leaves no process behind" {
    needs pgrep setsid
    echo '1 1 1' >tests
    cp "$(command -v sleep)" "stray$$"
    program forks "./stray$$ 600 & setsid ./stray$$ 600 & sleep 0.2; tromino"
    program hangs "trap '' TERM; ./stray$$ 600 & ./stray$$ 600"
    marks 1 -t 1 tests forks hangs
    has "$out" $'forks,1,1,\nhangs,0,1,test 1: timed out'
    no_strays() { empty "$(pgrep -r R,S "stray$$")"; }
    PATIENCE=40 eventually no_strays
}

@test "names, output and options stay text, and programs of one name keep their reports apart" {
    echo '4 1 2' >tests
    mkdir a b
    options=(--fields 'size,row,col' --base 0 --heading '$(touch gone) "x"' --strict -f tiles)
    program '=a,"b' "tromino --fields size,row,col --base 0 --heading '\$(touch gone) \"x\"' -f tiles"
    program a/main "echo '\$(touch gone) \"x\"'; tromino -f tiles --base 0 2 2 1"
    program b/main 'printf "\033c\n"; printf "\033c" >&2'
    marks 1 -o reports tests '=a,"b' a/main b/main -- "${options[@]}"
    has "$out" $'\n"\'=a,""b",1,1,\n'
    lacks "$out$(cat reports/*.txt)" $'\033'
    equal "$(LC_ALL=C ls reports)" $'=a,"b.txt\na_main.png\na_main.txt\nb_main.png\nb_main.txt'
    [[ ! -e gone ]]
}

@test "a bad test, option or call is trouble" {
    program right tromino
    printf '2 2 3\n2 9 9\n' >tests
    marks 2 tests right
    has "$err" 'tests, line 2, is no test: row 9 is off the board'
    echo '2 2 3' >tests
    marks 2 tests right -- --lables
    marks 2 -t 0 tests right
    marks 2 tests
    marks 2 tests right missing
    has "$out" $'right,1,1,\nmissing,0,1,there is no such file'
    marks 0 --help
    has "$out" 'no sandbox'
}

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
    has "$(as_judge ./checker test.in unread wrong)" $'0.0\nwrong answer '
    equal "$(echo ./*)" './checker ./right ./test.in ./wrong'
}

@test "the Hydro kit runs with no run bits, and a missing program is no wrong answer" {
    make_kit hydro
    has "$(<configuration)" $'checker_type: testlib\nchecker: checker.bash\njudge_extra_files:\n  - tromino'
    chmod a-x kit/*
    cd kit
    mv checker.bash foo.sh
    equal "$(as_judge bash foo.sh ../test.in ../right unread)" $'ok 1 answer\nstatus 0'
    has "$(as_judge bash foo.sh ../test.in ../wrong unread)" 'wrong answer '
    rm tromino
    [[ $(as_judge bash foo.sh ../test.in ../right unread) == 'FAIL '* ]]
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
