#!/usr/bin/env bats
# tromino-mark: a 0 is for work that was tried, and the rest is "not marked".

# shellcheck source=tests/cli/class.bash
source "$BATS_TEST_DIRNAME/class.bash"
suite_needs=(python3)

@test "work in no language that we run has no mark, the class goes on, and the rows are counted" {
    write_tests
    echo '{"cells": []}' | hand_in class/a/hw.ipynb
    echo 'print("plotting")' >class/a/plot.py
    echo 'class A {}' >class/b.cs
    echo %PDF | hand_in class/c/report.pdf
    python_program >class/d.py
    marks 2 -o reports tests class/*
    is_not_marked class/a 'hw.ipynb is no source file'
    is_not_marked class/b.cs 'no source file'
    is_not_marked class/c 'only report.pdf'
    lacks "$out" chmod
    scores class/d.py 3
    has "$(tail -n 1 <<<"$err")" 'not marked: 3 of 4'
    has "$(tail -n 1 reports/c.txt)" 'not marked: '
    lacks "$(<reports/c.txt)" 'tests passed'
}

@test "a crash, a time-out, a syntax error, a mistyped import and an empty hand-in are a 0" {
    write_tests
    echo 'print(1 / 0)' | hand_in class/crash/main.py
    echo %PDF >class/crash/report.pdf
    echo 'while True: pass' >class/hang.py
    echo 'print "old"' >class/syntax.py
    echo 'import solver.show' | hand_in class/import/main.py
    python_solver >class/import/solver.py
    mkdir class/nothing
    : >class/blank.py
    marks 1 -t 0.5 tests class/*
    equal "$(cut -d , -f 2 <<<"$out" | xargs)" 'passed 0 0 0 0 0 0'
    has "$out" 'no program was handed in'
    empty "$err"
}

@test "a file that answers gets its mark, and the notes say what was not tried" {
    write_tests
    python_program "${python_driver/show/k > 1 and show}" | hand_in class/partly/main.py
    python_program "${python_driver//- 1/- 0}" | hand_in class/other-way/main.py
    python_program 'show(4, 0, 2)' | hand_in class/example/main.py
    for student in class/*; do
        echo 'import no_such_package' >"$student/plot.py"
    done
    marks 2 tests class/*
    scores class/partly 2
    scores class/other-way 0
    is_not_marked class/example no_such_package
    equal "$(grep -c 'not tried: plot.py needs what this machine lacks' <<<"$out")" 3
}

@test "a file past the likeliest eight is not tried, which is no 0 if it reads input" {
    write_tests
    for n in {1..8}; do
        echo 'board = input()' | hand_in "hidden/tromino$n.py"
        echo 'board = input()' | hand_in "crashes/tromino$n.py"
    done
    python_program >hidden/test_work.py
    python_solver >crashes/test_library.py
    cp -r crashes by-number
    python_program "${python_driver/input()/open(0).read()}" >by-number/test_work.py
    marks 2 tests hidden crashes by-number
    is_not_marked by-number 'test_work.py is not among the 8 likeliest files'
    is_not_marked hidden 'test_work.py is not among the 8 likeliest files'
    scores crashes 0
}

@test "a header, a package or a display that this machine lacks, in each language" {
    needs cc c++ javac node go
    write_tests
    { echo '#include <tchar.h>' && c_program; } | hand_in class/a.c
    cp class/a.c class/b.cpp
    python_program "import no_such_package; $python_driver" >class/c.py
    echo 'import org.nosuch.Board; class D { public static void main(String[] words) {} }' >class/D.java
    echo 'class E { public static void main(String[] words) { new java.awt.Frame(); } }' >class/E.java
    echo 'require("no-such-package");' >class/f.js
    go_driver example.org/tiles >class/g.go
    program class/h 'exec no-such-tool'
    marks 2 -t 30 tests class/*
    for student in class/*; do
        is_not_marked "$student" 'needs what this machine lacks'
    done
}

@test "a toolchain that is not installed leaves only its own students unmarked" {
    echo '1 1 1' >tests
    program right tromino
    echo 'class A {}' >A.java
    install_scripts
    ln -s "$(python3 -c 'import sys; print(sys.executable)')" "$work/bin/python3"
    equal "$(PATH=$work/bin tromino-mark tests A.java right >rows || echo "status $?")" 'status 2'
    has "$(grep '^A.java,,1,"not marked: ' rows)" 'install javac'
    has "$(<rows)" right,1,1,
}

@test "a toolchain that stops working in the middle of the class gives no 0" {
    write_tests
    c_program >late.c
    mkdir tools
    # The marker's own sample builds until the program that is marked first has run.
    program first ": >'$PWD/expired'; tromino"
    program tools/cc "[ ! -e '$PWD/expired' ] && exec '$(command -v cc)' \"\$@\"
echo 'cc: error: the license has run out' >&2; exit 1"
    CC=$PWD/tools/cc marks 2 --unconfined tests first late.c
    scores first 3
    is_not_marked late.c 'the license has run out'
}

@test "a run that the confinement stops, and a build that meets a full disk" {
    (($(landlock_version) > 0)) || skip 'needs Landlock'
    write_tests
    python_program "open(__file__ + '.log', 'w'); $python_driver" >logs.py
    c_program >full.c
    mkdir tools
    program tools/cc "case \$* in *full.c*) exec cat '$PWD/tools/cc' >/dev/full ;; esac
exec '$(command -v cc)' \"\$@\""
    marks 2 tests logs.py
    is_not_marked logs.py 'was stopped by the confinement'
    CC=$PWD/tools/cc marks 2 --unconfined tests logs.py full.c
    scores logs.py 3
    is_not_marked full.c 'full disk'
}

@test "a source that does not build and is not UTF-8 has no mark" {
    write_tests
    c_program | iconv -t UTF-16 >wide.c
    { printf 'title = "\351"\n' && python_program; } >latin.py
    { printf '// \351\n' && c_program; } >builds.c
    marks 2 tests wide.c latin.py builds.c
    is_not_marked wide.c 'not UTF-8'
    is_not_marked latin.py 'not UTF-8'
    scores builds.c 3
}
