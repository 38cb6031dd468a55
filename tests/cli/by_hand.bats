#!/usr/bin/env bats
# tromino-mark: a program has what it would have if the teacher went to its folder and ran it.

# shellcheck source=tests/cli/class.bash
source "$BATS_TEST_DIRNAME/class.bash"
suite_needs=(python3)

# A right program that first runs the Python statements. right_after FILE STATEMENTS
right_after() {
    python_program "import os, sys, time
$2
$python_driver" | hand_in "$1"
}

# Every program of the class passes, confined and not.
all_pass() {
    write_tests
    marks 0 "$@" tests class/*
    marks 0 --unconfined "$@" tests class/*
}

@test "a run may raise its stack limit as far as the teacher's shell may" {
    [[ $(ulimit -Hs) == unlimited ]] || ulimit -Hs unlimited || skip 'needs a stack without a hard limit'
    right_after class/a.py 'import resource; resource.setrlimit(resource.RLIMIT_STACK, (1 << 29, -1))'
    all_pass
}

@test "a run starts among its own files, and may write beside its source" {
    right_after class/a/hw.py 'open("banner.txt"); open(".env"); open("data/n"); open("out/log", "w")
open(__file__ + ".log", "w"); os.execl("./start", "start") if len(sys.argv) < 2 else 0'
    program class/a/start 'exec python3 hw.py again'
    mkdir class/a/{data,out}
    touch class/a/{banner.txt,.env,data/n}
    right_after class/b/src/hw.py 'open("banner.txt")'
    cp -r class/b class/c
    touch class/b/src/banner.txt class/c/banner.txt
    right_after class/d/tiles/__main__.py 'from . import tiles'
    touch class/d/tiles/tiles.py
    all_pass
}

@test "so does a program that is built" {
    needs cc javac
    c_program | sed 's/^int main(void) {/& fgetc(fopen("banner.txt", "r"));/' | hand_in class/a/hw.c
    java_solver | hand_in class/b/Solver.java
    java_driver Main | sed 's/words) {/words) throws Exception { new java.io.FileReader("banner.txt");\
Main.class.getResourceAsStream("banner.txt").read();/' >class/b/Main.java
    touch class/{a,b}/banner.txt
    all_pass -t 30
}

@test "a run has the course's files, but a lone file nothing of its own folder" {
    echo red | hand_in given/colors
    right_after class/a.py 'open("colors"); assert not os.path.exists("neighbor")'
    right_after class/b/v2/hw.py 'open("colors")'
    echo pass | hand_in class/b/v1/main.py
    program class/c 'grep -q red colors && echo blue >colors && tromino'
    write_tests
    touch class/neighbor
    marks 0 --with given tests class/{a.py,b,c}
    equal "$(<given/colors)" red
}

@test "the next run does not see what a run has changed, removed or replaced" {
    right_after class/a/hw.py 'import shutil
assert sorted(os.listdir()) == ["data", "gone", "hw.py", "kept", "same"] and os.listdir("data") == ["n"]
assert open("same").read() + open("data/n").read() + open("gone").read() == "old\n" * 3
open("same", "w").write("new\n"); open("new", "w"); open(".new", "w"); open(__file__, "a").write("?")
os.remove("gone"); os.mkdir("gone"); shutil.rmtree("data"); os.symlink("'"$PWD"'/outside", "data")'
    mkdir outside
    for file in same data/n gone kept; do
        echo old | hand_in class/a/$file
    done
    all_pass
    empty "$(ls -A outside)"
    equal "$(<class/a/same)" old
}

@test "a file that no run changes is not copied again" {
    right_after class/a/hw.py "print(os.stat('table').st_ctime_ns, file=open('$PWD/seen', 'a'))"
    head -c 2000000 /dev/zero >class/a/table
    write_tests
    marks 0 --unconfined tests class/a
    equal "$(uniq -c seen | awk '{ print $1 }')" 3
}

@test "the time in which a library builds its cache is free, and the cache is one student's" {
    cache='cache = os.path.expanduser("~/.cache/fonts")'
    right_after class/a.py "$cache
if not os.path.exists(cache + '/list'): os.makedirs(cache); time.sleep(2); open(cache + '/list', 'w')"
    right_after class/b.py "$cache
if not os.path.exists(cache): time.sleep(2); os.makedirs(cache)"
    right_after class/c.py "$cache; assert not os.path.exists(cache)"
    right_after slow.py "$cache; os.makedirs(cache, exist_ok=True); time.sleep(2)"
    (($(landlock_version) > 0)) || skip 'needs Landlock'
    write_tests
    marks 1 -t 1 tests class/* slow.py
    equal "$(cut -d , -f 2 <<<"$out" | xargs)" 'passed 3 3 3 0'
}

@test "a run knows the user's name, and a compiler needs no ccache" {
    needs cc
    right_after class/a.py 'os.environ["USER"]'
    c_program >class/b.c
    mkdir tools
    program tools/cc "[ -n \"\$CCACHE_DISABLE\" ] && exec '$(command -v cc)' \"\$@\""
    USER=teacher PATH=$PWD/tools:$PATH all_pass
}
