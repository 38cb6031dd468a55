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

# Any marks will do, but status 2 needs a row that is not marked.
marks_as_user() {
    local status=0
    trying "as $user: $*"
    install_scripts
    mkdir -p home
    cp "$root/tests/tools/with-old-landlock" "$work/bin"
    out=$(as_user "${marker:-tromino-mark}" -t 30 "$@") || status=$?
    [[ $out == program,* && ($status == [01] || ($status == 2 && $out == *'not marked: '*)) ]] ||
        fail "status $status" "$out"
}

# Runs the command as each user, under this kernel's Landlock and under the first.
in_each_setting() {
    local user marker
    for user in $(users); do
        for marker in tromino-mark with-old-landlock; do
            "$@"
        done
    done
}

# The Python statement fails when it is confined, and only then, from a run and from a build.
# is_stopped STATEMENT [THE LEAST LANDLOCK THAT STOPS IT]
is_stopped() {
    needs_landlock "${2:-1}"
    echo '1 1 1' >tests
    printf 'import ctypes, fcntl, os, resource, socket\nlibc = ctypes.CDLL(None)\n%s\n' "$1" |
        hand_in tools/deed.py
    { cat tools/deed.py && python_program; } | hand_in class/run.py
    c_program >class/build.c
    # These compilers try the statement on the student's file alone, so that the sample passes.
    for compiler in cc c++; do
        program "tools/$compiler" "case \$* in *build.c*) python3 '$PWD/tools/deed.py' || exit ;; esac
exec '$(command -v $compiler)' \"\$@\""
    done
    fails_confined() {
        [[ -z ${1:-} || $marker == tromino-mark ]] || return 0
        FIRST=$PWD/tools marks_as_user tests class/run.py class/build.c
        [[ $out =~ run.py,0?,1,.*(Permission|Assertion)Error.*build.c,0?,1, ]] || fail "$out"
    }
    in_each_setting fails_confined "${2:-}"
    user=$(users | tail -n 1)
    FIRST=$PWD/tools marks_as_user --unconfined tests class/run.py class/build.c
    equal "$(grep -c ',1,1,' <<<"$out")" 2
}

# The Python statement changes what the command prints, unless it is confined. It may fail or not.
# changes_nothing STATEMENT COMMAND...
changes_nothing() {
    needs_landlock 1
    echo '1 1 1' >tests
    python_program "import ctypes, fcntl, os, resource, struct; libc = ctypes.CDLL(None); $1" >deed.py
    leaves_it() {
        local before
        as_user true # which changes the owners
        before=$("$@")
        FIRST=$PWD/readable marks_as_user tests deed.py
        equal "$("$@")" "$before"
    }
    in_each_setting leaves_it "${@:2}"
    user=${unconfined_user:-$(id -un)}
    before=$("${@:2}")
    marks_as_user --unconfined tests deed.py
    [[ $("${@:2}") != "$before" ]] || fail "$1 changes nothing anyway"
}

@test "no write outside the run's folder" {
    mkdir home
    is_stopped "open('$PWD/home/notes', 'w').close()"
}

@test "no read of the teacher's files" {
    echo secret | hand_in home/notes
    is_stopped "open('$PWD/home/notes').close()"
    echo "#include \"$PWD/home/notes\"" >includes.c
    marks_as_user -o reports tests includes.c
    has "$out" 'Permission denied'
    lacks "$(cat reports/*)" secret
}

# A folder on the PATH can be read, which is all that some of these calls need.
@test "no change to a file's mode, times or attributes" {
    needs setfattr
    echo exam | hand_in readable/exam
    file=$PWD/readable/exam
    changes_nothing "libc.chmod(b'$file', 0o600); libc.syscall(452, -100, b'$file', 0o600, 0); \
os.fchmod(os.open('$file', os.O_RDONLY), 0o600)" stat -c %a "$file"
    changes_nothing "os.utime('$file', (1, 1))" stat -c %Y "$file"
    setfattr -n user.seen -v no "$file" || skip 'needs a file system with attributes'
    changes_nothing "os.setxattr('$file', 'user.seen', b'yes')" getfattr --absolute-names -d "$file"
}

@test "no change to a file's group or its flags" {
    needs lsattr
    echo exam | hand_in readable/exam
    file=$PWD/readable/exam
    lsattr "$file" >/dev/null || skip 'needs a file system with flags'
    changes_nothing "fd = os.open('$file', os.O_RDONLY); flags = fcntl.ioctl(fd, 0x80086601, bytes(8)); \
fcntl.ioctl(fd, 0x40086602, bytes([flags[0] | 0x40]) + flags[1:])" lsattr "$file"
    ((EUID != 0)) || changes_nothing "os.chown('$file', -1, 65534)" stat -c %g "$file"
}

@test "no file is emptied, by any call" {
    file=$PWD/readable/exam
    for deed in "os.truncate('$file', 0)" "os.open('$file', os.O_RDONLY | os.O_TRUNC)" \
        "os.open('$file', 3 | os.O_TRUNC)"; do
        echo exam | hand_in readable/exam
        changes_nothing "$deed" stat -c %s "$file"
    done
}

@test "no change to another process's limits or priority" {
    needs_landlock 1
    user=$(users | tail -n 1) unconfined_user=$user
    mkfifo started
    # The process belongs to the user who marks, if that is not root.
    as_user sh -c 'echo $$; exec sleep 200' >started 3>&- &
    other=$(head -n 1 started)
    changes_nothing "resource.prlimit($other, resource.RLIMIT_NOFILE, (99, 99))" \
        grep 'open files' "/proc/$other/limits"
    changes_nothing "os.setpriority(os.PRIO_PROCESS, $other, 9)" cut -d ' ' -f 19 "/proc/$other/stat"
    kill "$other"
}

@test "no signal to another process" {
    is_stopped 'os.kill(int(open("/proc/%d/stat" % os.getsid(0)).read().split()[3]), 0)' 6
}

# Signal 0 only asks whether a signal could be sent.
@test "no signal to every process at once, under any Landlock" {
    is_stopped 'os.kill(-1, 0)'
}

@test "no socket, even to this machine" {
    needs_landlock 1
    python3 -c 'import os, socket, time
server = socket.create_server(("127.0.0.1", 0))
named = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
named.bind("named")
os.chmod("named", 0o777)
print(server.getsockname()[1], flush=True)
time.sleep(200)' >port 3>&- &
    eventually test -s port
    is_stopped "socket.create_connection(('127.0.0.1', $(<port)))"
    is_stopped "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', '$PWD/named')"
    kill $!
}

@test "no shared memory is left behind" {
    is_stopped 'made = libc.shmget(0, 4096, 0o1600); assert made >= 0; libc.shmctl(made, 0, None)'
}

@test "a run may still copy a file, use asyncio, and set its own limits" {
    needs_landlock 1
    write_tests
    python_program "import asyncio, resource, shutil; shutil.copy2(__file__, 'copy'); asyncio.run(asyncio.sleep(0)); \
resource.setrlimit(resource.RLIMIT_NOFILE, (99, 99)); $python_driver" >right.py
    passes() {
        marks_as_user tests right.py
        scores right.py 3
    }
    in_each_setting passes
}

@test "an ordinary user's run may have about 1,000 processes and threads" {
    needs_landlock 1
    echo '1 1 1' >tests
    python_program "import threading
threading.stack_size(1 << 16)
most = 1200 + int(open('/proc/loadavg').read().split()[3].split('/')[1])
try:
    while threading.active_count() < most:
        threading.Thread(target=threading.Event().wait, daemon=True).start()
except RuntimeError:
    assert threading.active_count() > 900
    $python_driver" >threads.py
    user=$(users | tail -n 1)
    marks_as_user tests threads.py
    has "$out" threads.py,1,1,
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
    program reads "cat '$PWD/reports/right.txt' && tromino"
    marks 2 -t 30 -o reports tests class/{right,copies,own,peeks.py} reads
    equal "$(cut -d , -f 1,2 <<<"$out" | grep ',3$' | xargs)" 'class/right,3 class/own,3'
}

@test "an executable is copied, and has beside it only the files of --with" {
    needs_landlock 1
    write_tests
    mkdir class kit
    { echo '#!/usr/bin/env python3' && python_program; } | tee class/right >kit/model
    program class/beside 'exec "${0%/*}/right"'
    program class/by-path "exec '$PWD/class/right'"
    echo "#!$PWD/class/right" >class/interpreted
    program class/wrapper 'exec "${0%/*}/model"'
    program class/idle true
    chmod +x class/* kit/model
    only_two_pass() {
        marks_as_user --with kit tests class/{right,beside,by-path,interpreted,wrapper,idle}
        equal "$(cut -d , -f 1,2 <<<"$out" | grep ',3$' | xargs)" 'class/right,3 class/wrapper,3'
    }
    in_each_setting only_two_pass
}

@test "a run may fill 2 GB, in one process or in several, and may ask for more" {
    needs_landlock 1
    echo '1 1 1' >tests
    python_program "kept = b'x' * (1 << 30); $python_driver" >fits.py
    { echo 'char spare[4ul << 30];' && c_program | sed 's/^int main(void) {/& spare[1] = 1;/'; } >asks.c
    python_program "import time; kept = b'x' * (2200 << 20); time.sleep(60)" >one.py
    python_program "import os, time; os.fork(); kept = b'x' * (1100 << 20); time.sleep(60)" >two.py
    marks 1 -t 40 tests fits.py asks.c one.py two.py
    equal "$(cut -d , -f 2 <<<"$out" | xargs)" 'passed 1 1 0 0'
    equal "$(grep -c 'more than 2 GB of memory' <<<"$out")" 2
}

@test "the teacher's limit on the stack does not bind a run" {
    echo '1 1 1' >tests
    { echo 'int down(int n) { volatile char pad[1000]; pad[0] = 1; return n ? down(n - 1) + pad[0] : 0; }' &&
        c_program | sed 's/^int main(void) {/& down(100000);/'; } >deep.c
    ulimit -S -s 2048
    marks 0 -t 30 tests deep.c
}

@test "waiting for a processor does not count, unless the run's own processes have it" {
    needs taskset
    [[ -r /proc/self/schedstat ]] || skip 'needs Linux'
    echo '1 1 1' >tests
    python_program "import time
while time.process_time() < 0.6: pass
$python_driver" >busy.py
    program sleeps 'sleep 600'
    program hogs 'for n in 1 2 3 4 5 6; do (while :; do :; done) & done; wait'
    install_scripts
    core=$(python3 -c 'import os; print(min(os.sched_getaffinity(0)))')
    loops=()
    for _ in 1 2 3; do
        timeout 100 setsid taskset -c "$core" sh -c 'while :; do :; done' 3>&- &
        loops+=($!)
    done
    timeout 90 taskset -c "$core" tromino-mark -t 1.2 tests busy.py sleeps hogs >rows || (($? == 1))
    pkill -P "${loops[0]},${loops[1]},${loops[2]}"
    has "$(<rows)" busy.py,1,1,
    equal "$(grep -c 'timed out after 1.2 s' rows)" 2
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
    all_pass() {
        marks_as_user tests class/*
        equal "$(grep -c ',3,3,' <<<"$out")" 6
    }
    in_each_setting all_pass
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
        equal "$(cut -d , -f 2 <<<"$out" | paste -sd ,)" passed,3,3,3,
        is_not_marked peeks.py 'was stopped by the confinement'
        as_user python3 -m venv --without-pip --copies home/env
        mv home/.local/lib/python*/site-packages/tiles.py home/env/lib/python*/site-packages
        FIRST=$PWD/home/env/bin marks_as_user tests uses.py scripts/uses peeks.py
        equal "$(cut -d , -f 2 <<<"$out" | paste -sd ,)" passed,3,3,
        is_not_marked peeks.py 'was stopped by the confinement'
    done
}

@test "where not all can be confined, marking is refused unless it is --unconfined" {
    needs_landlock 1
    write_tests
    program right ": >'$PWD/ran'; tromino"
    # The loader finds this first, and it is no library.
    echo broken | hand_in libraries/libseccomp.so.2
    for lack in Landlock libseccomp; do
        marker=(env "LD_LIBRARY_PATH=$PWD/libraries" "$root/scripts/tromino-mark")
        [[ $lack != Landlock ]] || marker=("$root/tests/tools/without-call" 444 "$root/scripts/tromino-mark")
        equal "$("${marker[@]}" tests right 2>err || echo "status $?")" 'status 2'
        has "$(<err)" "$lack"
        has "$(<err)" --unconfined
        [[ ! -e ran ]]
        has "$("${marker[@]}" --unconfined tests right)" right,3,3,
        rm ran
    done
}

@test "a shim that goes by the home folder gives a run the teacher's own tool" {
    needs_landlock 1
    needs node
    write_tests
    mkdir -p home/.manager/{shims,installs/node/bin}
    cp "$(command -v node)" home/.manager/installs/node/bin
    : >home/.node-version
    program home/.manager/shims/node "[ -e ~/.node-version ] || exec '$(command -v node)' \"\$@\"
exec ~/.manager/installs/node/bin/node \"\$@\""
    { echo '#!/usr/bin/env node' && echo 'if (!process.execPath.includes(".manager")) process.exit();' &&
        echo 'const fs = require("fs");' && javascript_solver && javascript_driver; } | tee source.js >script
    chmod +x script
    user=$(users | tail -n 1)
    for program in source.js script; do
        FIRST=$PWD/home/.manager/shims marks_as_user tests $program
        scores $program 3
    done
}

@test "a toolchain that works only unconfined is told that the confinement is the cause" {
    needs_landlock 1
    write_tests
    c_program >a.c
    echo licensed >license
    mkdir tools
    program tools/cc "grep -q licensed '$PWD/license' && exec '$(command -v cc)' \"\$@\""
    PATH=$PWD/tools:$PATH marks 2 tests a.c
    has "$err" 'the confinement is the cause'
    : >license
    PATH=$PWD/tools:$PATH marks 2 tests a.c
    lacks "$err" confinement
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

@test "a language that cannot be tried leaves unmarked only the students who may need it" {
    write_tests
    for student in right wrong; do
        echo 'int main(void) { return 0; }' | hand_in $student/timing.c
    done
    python_program >right/tromino.py
    echo 'input("board")' >wrong/tromino.py
    CC=false marks 2 tests wrong right
    scores right 3
    is_not_marked wrong 'timing.c cannot be built'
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
