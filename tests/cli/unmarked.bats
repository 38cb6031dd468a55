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
    equal "$(grep -c 'not tried: plot.py needs what this machine lacks' <<<"$out")" 2
    equal "$(grep ^class/example <<<"$out" | grep -o no_such_package)" no_such_package
}

@test "the program is found behind many files, whatever reads its input" {
    write_tests
    for n in {1..18}; do
        echo 'board = input()' | hand_in "hidden/tromino$n.py"
    done
    cp -r hidden crashes
    python_solver >crashes/test_library.py
    echo 'line = input()' >hidden/reader.py
    python_program "from reader import line; ${python_driver/input()/line}" >hidden/test_work.py
    marks 1 tests hidden crashes
    scores hidden 3
    scores crashes 0
}

# Marks with a bound of the marker's set lower. marks_with MODULE.NAME=VALUE ARGUMENT...
marks_with() {
    install_scripts
    out=$(cd "$work/bin" && python3 -B -c "import os, sys, tromino_mark.command
tromino_mark.$1
os.chdir('$OLDPWD')
sys.argv[0] = '$work/bin/tromino-mark'
tromino_mark.command.main()" --unconfined "${@:2}")
}

@test "a bound of time or number that ends the trying leaves no mark" {
    write_tests
    for n in {1..10}; do
        echo 'board = input()' | hand_in "many/tromino$n.py"
    done
    marks_with marking.FURTHER_SECONDS=-1 tests many
    is_not_marked many 'was not run, since the files before it took too long'
    marks_with languages.language.SOURCES_MAX=9 tests many
    is_not_marked many 'was not built, since the build had taken 9 files'
}

# None of the class is marked. lacks_something WORDS
lacks_something() {
    write_tests
    marks 2 -t 30 tests class/*
    for student in class/*; do
        is_not_marked "$student" 'needs what this machine lacks'
        is_not_marked "$student" "$1"
    done
}

@test "C and C++: a header that this machine lacks" {
    needs cc c++
    { echo '#include <tchar.h>' && c_program; } | hand_in class/a.c
    cp class/a.c class/b.cpp
    lacks_something 'the name may be misspelt; the tool is c'
}

@test "Python: a package that this machine lacks, even if more is said after it" {
    python_program "import no_such_package; $python_driver" | hand_in class/a.py
    printf '%s\n' 'import sys, traceback' 'try: import no_such_package' \
        'except ImportError: traceback.print_exc(); sys.exit("Goodbye")' >class/b.py
    lacks_something 'may be misspelt'
}

@test "Java: a package that this machine lacks" {
    needs javac
    echo 'import org.nosuch.Board; class A { public static void main(String[] words) {} }' | hand_in class/A.java
    lacks_something 'may be misspelt; the tool is javac'
}

@test "Java: a window, wherever it is made" {
    needs javac
    main='public static void main(String[] words)'
    echo "class A { $main { new java.awt.Frame(); } }" | hand_in class/A.java
    echo "class B { static Object frame = new java.awt.Frame(); $main {} }" >class/B.java
    echo "class C { $main { try { new java.awt.Frame(); } catch (Exception e) { e.printStackTrace(); } } }" >class/C.java
    lacks_something HeadlessException
    lacks "$out" misspelt
}

@test "JavaScript: a package that this machine lacks" {
    needs node
    echo 'require("no-such-package");' | hand_in class/a.js
    lacks_something 'may be misspelt'
}

@test "Go: a package that this machine lacks" {
    needs go
    go_driver example.org/tiles | hand_in class/a.go
    lacks_something 'may be misspelt; the tool is go version'
}

@test "an executable: a tool or a display that this machine lacks" {
    mkdir class
    program class/a 'exec no-such-tool'
    program class/b 'echo "Gtk-WARNING: cannot open display:" >&2; exit 1'
    lacks_something class/
}

# shellcheck disable=SC2016 # the program's own shell expands it
@test "the causes are looked for in English, whatever the teacher's locale" {
    write_tests
    program speaks 'echo "$LANG:$LC_ALL:$LC_MESSAGES:$LANGUAGE"'
    for options in -t9 --unconfined; do
        LC_ALL=C.UTF-8 LANG=de_DE.UTF-8 LANGUAGE=de marks 1 $options tests speaks
        has "$out" 'its output ends with: C.UTF-8::C:"'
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
    python_program "open('$PWD/log', 'w'); $python_driver" >logs.py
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

@test "a C program that crashes on a refusal, and says nothing, has no mark" {
    (($(landlock_version) > 0)) || skip 'needs Landlock'
    needs cc
    write_tests
    mkdir class
    for deed in "outside:fopen(\"$PWD/log\", \"w\")" 'temporary:tmpfile()' 'missing:fopen("none", "r")'; do
        c_program | sed "s|^int main(void) {|& fputs(\"start\", ${deed#*:});|" >"class/${deed%%:*}.c"
    done
    marks 2 tests class/*
    is_not_marked class/outside.c 'the confinement had denied it a call'
    is_not_marked class/temporary.c 'the confinement had denied it a call'
    scores class/missing.c 0
}

@test "the encoding is blamed only for UTF-16, or where the first error is in such bytes" {
    write_tests
    c_program | iconv -t UTF-16 >wide.c
    { printf 'title = "\351"\n' && python_program; } >latin.py
    { printf 'int \351;\n' && c_program; } >name.c
    { printf '// \351\n' && c_program; } >builds.c
    printf '// \351\nint main(void) { return 0 }\n' >above.c
    printf 'int main(void) { return 0 } // \351\n' >beside.c
    marks 2 tests wide.c latin.py name.c builds.c above.c beside.c
    is_not_marked wide.c 'wide.c is not UTF-8'
    is_not_marked latin.py 'line 1 of latin.py is not UTF-8'
    is_not_marked name.c 'line 1 of name.c is not UTF-8'
    scores builds.c 3
    scores above.c 0
    scores beside.c 0
}

@test "a file that is too large to copy may be what the program needs" {
    write_tests
    python_program "open('table'); $python_driver" | hand_in student/main.py
    truncate -s 101M student/table
    marks 2 tests student
    is_not_marked student 'table is past the limit'
}
