#!/usr/bin/env bats
# tromino-mark: a submission harms nothing, and the machine's trouble is never a mark.
# shellcheck disable=SC2016 # the programs' own shells expand their text

# shellcheck source=tests/cli/class.bash
source "$BATS_TEST_DIRNAME/class.bash"
suite_needs=(python3)

# needs_landlock VERSION
needs_landlock() {
    (($(landlock_version) >= $1)) || skip 'needs Landlock'
}

users() {
    id -un
    ((EUID != 0)) || echo nobody
}

# Runs a command as `user`, with the home folder "home". Another user has only the system's tools.
as_user() {
    if [[ $user == nobody ]]; then
        chown -R nobody "$work"
        HOME=$PWD/home PATH=${FIRST:+$FIRST:}$work/bin:/usr/bin:/bin \
            setpriv --reuid=nobody --regid=nogroup --clear-groups "$@"
    else
        HOME=$PWD/home PATH=${FIRST:+$FIRST:}$PATH "$@"
    fi
}

marks_as_user() {
    trying "as $user: $*"
    install_scripts
    mkdir -p home
    out=$(as_user tromino-mark -t 30 "$@") || (($? == 1))
}

# The Python statement fails when it is confined, and only then, from a run and from a build.
is_stopped() {
    write_tests
    python_program "$1; $python_driver" | hand_in class/run.py
    c_program >class/build.c
    # These compilers try the statement on the student's file alone, so that the sample passes.
    mkdir -p tools
    echo "$1" >tools/deed.py
    for compiler in cc c++; do
        program "tools/$compiler" "case \$* in *build.c*) python3 '$PWD/tools/deed.py' || exit ;; esac
exec '$(command -v $compiler)' \"\$@\""
    done
    for user in $(users); do
        FIRST=$PWD/tools marks_as_user tests class/run.py class/build.c
        has "$out" 'class/run.py,0,3,'
        has "$out" 'class/build.c,0,3,does not compile'
        has "$out" "${2:-PermissionError}"
        FIRST=$PWD/tools marks_as_user --unconfined tests class/run.py class/build.c
        scores class/run.py 3
        scores class/build.c 3
    done
}

@test "no write outside the run's folder" {
    needs_landlock 1
    mkdir home
    is_stopped "open('$PWD/home/notes', 'w').close()"
}

@test "no read of the teacher's files" {
    needs_landlock 1
    echo secret | hand_in home/notes
    is_stopped "open('$PWD/home/notes').close()"
    echo "#include \"$PWD/home/notes\"" >includes.c
    marks 1 -o reports tests includes.c
    has "$out" 'Permission denied'
    lacks "$(cat reports/*)" secret
}

@test "no signal to another process" {
    needs_landlock 6
    is_stopped 'import os; os.kill(int(open("/proc/self/stat").read().split()[5]), 0); os.kill(
        int(open("/proc/%d/stat" % os.getsid(0)).read().split()[3]), 0)'
}

@test "no connection, even to this machine" {
    needs_landlock 4
    python3 -c 'import socket, time
server = socket.create_server(("127.0.0.1", 0))
print(server.getsockname()[1], flush=True)
time.sleep(100)' >port 3>&- &
    eventually test -s port
    is_stopped "import socket; socket.create_connection(('127.0.0.1', $(<port)))"
    kill $!
}

@test "none of the teacher's variables, not even by way of /proc" {
    needs_landlock 1
    write_tests
    # It prints little, since a report leaves out the middle of a long output.
    program tells 'echo "given $COURSE_KEY"
echo "found $(grep -ao "COURSE_KEY=[a-z]*" /proc/$PPID/environ)"
[ "$HOME" -ef . ] && [ "$TMPDIR" -ef . ] && echo at home'
    for user in $(users); do
        COURSE_KEY=sesame marks_as_user -o "$user" tests tells
        has "$(<"$user/tells.txt")" 'at home'
        lacks "$(<"$user/tells.txt")" sesame
    done
    COURSE_KEY=sesame marks 1 --unconfined -o open tests tells
    has "$(<open/tells.txt)" 'given sesame'
    has "$(<open/tells.txt)" 'found COURSE_KEY=sesame'
}

@test "a program reads its own files, and not a neighbor's, the tests or the reports" {
    needs_landlock 1
    write_tests
    python_program | hand_in class/right/solver.py
    echo "exec(open('$PWD/class/right/solver.py').read())" | hand_in class/copies/main.py
    ln -s ../right/solver.py class/copies/link.py
    python_program | hand_in class/own/solver.txt
    echo 'exec(open(__file__.replace("main.py", "solver.txt")).read())' >class/own/main.py
    python_program "open('$PWD/tests'); $python_driver" >class/peeks.py
    python_program | hand_in class/wrapped/solver
    program class/wrapped/run 'python3 "${0%/*}/solver"'
    program reads "cat '$PWD/reports/right.txt' && tromino"
    marks 1 -t 30 -o reports tests class/{right,copies,own,peeks.py,wrapped/run} reads
    equal "$(cut -d , -f 2 <<<"$out" | xargs)" 'passed 3 0 3 0 3 0'
}

@test "a run may use 2 GB, in one process or in several" {
    needs_landlock 1
    echo '1 1 1' >tests
    python_program "kept = bytearray(1 << 30); $python_driver" >fits.py
    python_program "kept = bytearray(3 << 30); $python_driver" >one.py
    python_program "import os, time; os.fork(); kept = b'x' * (1100 << 20); time.sleep(60)" >two.py
    marks 1 -t 40 tests fits.py one.py
    has "$out" $'fits.py,1,1,\none.py,0,1,test 1: no output (exit status 1); standard error: MemoryError'
    marks 1 -t 40 tests two.py
    has "$out" 'more than 2 GB of memory'
}

@test "addresses that a sanitizer reserves are not memory, but an executable's own use is" {
    needs_landlock 1
    write_tests
    c_program >right.c
    cc -fsanitize=address -o built right.c
    CFLAGS=-fsanitize=address marks 0 -t 30 tests right.c built
    scores right.c 3
    scores built 3
    echo '1 1 1' >tests
    program greedy "python3 -c 'import time; kept = b\"x\" * (2200 << 20); time.sleep(60)'"
    marks 1 -t 40 tests greedy
    has "$out" 'more than 2 GB of memory'
}

@test "right programs pass in all six languages" {
    needs_landlock 1
    needs cc c++ javac node go
    write_tests
    c_program | hand_in class/a.c
    c_program >class/b.cpp
    java_solver | hand_in class/c/Solver.java
    java_driver Main >class/c/Main.java
    python_program >class/d.py
    { echo 'const fs = require("fs");' && javascript_solver && javascript_driver; } >class/e.js
    go_solver main | hand_in class/f/solver.go
    go_driver '' >class/f/main.go
    for user in $(users); do
        marks_as_user tests class/*
        equal "$(grep -c ',3,3,$' <<<"$out")" 6
    done
}

@test "a toolchain under the home folder, a virtual environment and a user's packages all work" {
    needs_landlock 1
    write_tests
    # This compiler needs a file beside its bin, and this Python is a copy.
    echo '#define FROM_HOME' | hand_in home/opt/gcc/share/home.h
    mkdir home/opt/gcc/bin
    program home/opt/gcc/bin/cc "exec '$(command -v cc)' -include '$PWD/home/opt/gcc/share/home.h' \"\$@\""
    { printf '#ifndef FROM_HOME\n#error\n#endif\n' && c_program; } >home.c
    echo secret >home/notes
    python_program "open('$PWD/home/notes'); $python_driver" >peeks.py
    printf 'from tiles import show\n%s\n' "$python_driver" >uses.py
    { echo '#!/usr/bin/env python3' && cat uses.py; } | hand_in scripts/uses
    chmod +x scripts/uses
    for user in $(users); do
        rm -rf home/env home/.local
        python_solver | hand_in "$(as_user python3 -m site --user-site)/tiles.py"
        FIRST=$PWD/home/opt/gcc/bin marks_as_user tests home.c uses.py scripts/uses peeks.py
        equal "$(cut -d , -f 2 <<<"$out" | xargs)" 'passed 3 3 3 0'
        as_user python3 -m venv --without-pip --copies home/env
        mv home/.local/lib/python*/site-packages/tiles.py home/env/lib/python*/site-packages
        FIRST=$PWD/home/env/bin marks_as_user tests uses.py scripts/uses peeks.py
        equal "$(cut -d , -f 2 <<<"$out" | xargs)" 'passed 3 3 0'
    done
}

@test "where nothing can be confined, marking is refused unless it is --unconfined" {
    [[ $(uname) == Linux ]] || skip 'needs Linux'
    write_tests
    program right ": >'$PWD/ran'; tromino"
    marker=("$root/tests/tools/without-landlock" "$root/scripts/tromino-mark")
    equal "$("${marker[@]}" tests right 2>err || echo "status $?")" 'status 2'
    has "$(<err)" --unconfined
    [[ ! -e ran ]]
    has "$("${marker[@]}" --unconfined tests right)" right,3,3,
}

@test "a toolchain that fails is trouble before any mark, with its own error" {
    write_tests
    program right tromino
    c_program >a.c
    mkdir tools
    program tools/cc 'echo "cc: error: the license has run out" >&2; exit 1'
    PATH=$PWD/tools:$PATH marks 2 -o reports tests right a.c
    empty "$out"
    has "$err" 'the license has run out'
    [[ ! -e reports ]]
    # A build whose result cannot be started is what a noexec folder gives.
    program tools/cc "'$(command -v cc)' \"\$@\" && find \"\$TMPDIR\" -type f -exec chmod a-x {} +"
    PATH=$PWD/tools:$PATH marks 2 tests a.c
    has "$err" 'Permission denied'
    has "$err" TMPDIR
    python_program >a.py
    marks 2 -t 0.0001 tests a.py
    has "$err" 'timed out'
}

@test "a language that cannot be tried holds up only the students who may need it" {
    write_tests
    for student in right wrong; do
        echo 'int main(void) { return 0; }' | hand_in $student/timing.c
    done
    python_program >right/tromino.py
    echo 'input("board")' >wrong/tromino.py
    CC=false marks 2 tests wrong right
    equal "$out" $'program,passed,total,reason\nright,3,3,'
    has "$err" 'wrong is not marked'
}

@test "a submission that the teacher cannot read is trouble" {
    write_tests
    python_program | hand_in class/a/main.py
    chmod 0 class/a/main.py
    install_scripts
    user=$(users | tail -n 1)
    for program in class/a class/a/main.py; do
        equal "$(as_user tromino-mark tests $program 2>err || echo "status $?")" 'status 2'
        has "$(<err)" 'main.py: Permission denied'
    done
}

@test "a program that locks or nests its folders stops nobody, and leaves nothing" {
    write_tests
    mkdir temporary
    program locks 'mkdir -p a/b; chmod 0 a/b a ../input . .. ../..; tromino'
    python_program "import os; [(os.mkdir('d'), os.chdir('d')) for _ in range(1500)]; $python_driver" >nests.py
    for user in $(users); do
        TMPDIR=$PWD/temporary marks_as_user tests locks nests.py
        scores locks 3
        scores nests.py 3
        empty "$(ls -A temporary)"
    done
}
