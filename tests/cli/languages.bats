#!/usr/bin/env bats
# tromino-mark on sources, with real compilers.
# shellcheck disable=SC2016 # the programs' own shells expand their text

# shellcheck source=tests/cli/class.bash
source "$BATS_TEST_DIRNAME/class.bash"
suite_needs=(python3)

# The programs of the class pass both tests, and nothing is written beside them.
all_pass() {
    local before
    before=$(find class | sort)
    printf '1 1 2\n1 2 1\n' >tests
    marks 0 -t 30 tests class/*
    equal "$(grep -c ',2,2,,' <<<"$out")" "$1"
    equal "$(find class | sort)" "$before"
}

# fails_to_compile FILE WORDS
fails_to_compile() {
    marks 1 -o reports tests "$1"
    has "$out" ',0,2,'
    has "$out" 'does not compile: '
    [[ $out =~ \;\ the\ tool\ is\ [A-Za-z].*[0-9]\.[0-9] ]] || fail "no tool and version: $out"
    has "$out" "$2"
    has "$(grep '^compiler: ' "reports/$1.txt")" "$2"
}

@test "C: a file, one made executable by mistake, and a folder" {
    needs cc
    mkdir -p class/folder/{src,include,__MACOSX}
    echo 'int cell(int i, int r, int c) { return i != 2 * r + c - 3; }' >class/folder/src/cell.c
    echo 'int cell(int, int, int);' >class/folder/include/cell.h
    main='#include <math.h>
#include <stdio.h>
int main(void) { int k, r, c; scanf("%d %d %d", &k, &r, &c);
for (int i = 0; i < pow(4, k); i++) printf("%d%c", cell(i, r, c), i % 2 ? 10 : 32); }'
    printf '#include "cell.h"\n%s\n' "$main" >class/folder/src/main.c
    echo 'int main(void) { return 0; }' >class/folder/src/try.c
    echo junk >class/folder/__MACOSX/main.c
    { cat class/folder/src/cell.c && echo "$main"; } | tee 'class/-a b.C' >class/marked.c
    chmod +x class/marked.c
    all_pass 3
    echo 'int main(void) { int error; return nothing; }' >broken.c
    fails_to_compile broken.c 'broken.c:1:'
    echo 'int f(void); int main(void) { return f(); }' >unlinked.c
    fails_to_compile unlinked.c 'undefined reference'
}

@test "C: the toolchain says where main is, and old C and large arrays are taken" {
    needs cc
    { echo '/* called from main() */' && c_solver; } | hand_in class/comment/main.c
    c_driver | sed 's/^int main(void)/#define START main\nint START(void)/' >class/comment/work.c
    echo 'import sys; print(sys.stdin.read(), "tromino")' >class/comment/plot.py
    echo 'this is no C' >class/comment/notes.c
    c_program | sed '1,2d; s/^int main(void)/typedef int bool; main()/' >class/old.c
    { echo 'int board[4100][4100] = {-1};' && c_program; } >class/large.c
    all_pass 3
    { c_driver && echo 'int x;'; } | hand_in broken/main.c
    c_solver | sed 's/return 0;/return zero;/' >broken/solver.c
    fails_to_compile broken 'solver.c:2:'
}

@test "C++ in a file that is named as C, unless there is no C++ compiler or the teacher has rules for C" {
    needs cc c++
    { echo '#include <iostream>' && c_program; } | hand_in class/lone.c
    { echo '#include <iostream>' && c_driver; } | hand_in class/folder/main.c
    c_solver >class/folder/solver.c
    all_pass 2
    CXX=no-such-compiler marks 2 tests class/lone.c
    has "$out" 'this machine lacks (lone.c:1:'
    CFLAGS=-Wall marks 2 tests class/lone.c
    has "$out" 'this machine lacks (lone.c:1:'
}

@test "C++: any standard that the compiler knows" {
    needs c++
    { echo 'template <class T> concept Any = true; static_assert(Any<int>);' && c_program; } | hand_in class/new.cpp
    { echo 'void f() throw(int) {} int requires, byte;' && c_program; } >class/old.C
    c_program | sed 's/^int main(void) {/int log() { puts("Board"); }\n& log();/' >class/no-return.cc
    all_pass 3
}

@test "the teacher's CC, CPPFLAGS, CFLAGS, CXXFLAGS and LDLIBS are used" {
    needs cc c++ ar
    c_solver | hand_in course/solver.c
    cc -c course/solver.c -o course/solver.o && ar rc course/libsolver.a course/solver.o
    echo '#define getch() 0' >course/conio.h
    { echo '#include <conio.h>' && c_driver | sed 's/scanf/getch(); FROM_CC; FROM_FLAGS; scanf_s/'; } | hand_in class/a.c
    { c_solver && sed 's/FROM_CC/FROM_CXX/' class/a.c; } >class/b.cpp
    CC='cc -DFROM_CC' CXX='c++ -DFROM_CXX' CPPFLAGS='-Icourse -Dscanf_s=scanf' CFLAGS=-DFROM_FLAGS \
        CXXFLAGS='-DFROM_FLAGS -std=c++11' LDLIBS='-Lcourse -lsolver' all_pass 2
}

@test "C++: a folder whose main file includes another source" {
    needs c++
    mkdir -p class/folder
    echo 'int cell(int i, int r, int c) { return i != 2 * r + c - 3; }' >class/folder/cell.cpp
    echo '#include <iostream>
#include "cell.cpp"
int main() { int k, r, c; std::cin >> k >> r >> c;
for (int i = 0; i < 4; i++) std::cout << cell(i, r, c) << char(i % 2 ? 10 : 32); }' >class/folder/hw.cc
    all_pass 1
}

@test "Java: a renamed file, a package, and a comment in another encoding" {
    needs javac java
    mkdir -p class/folder/src/hw
    main='public static void main(String[] a) { java.util.Scanner s = new java.util.Scanner(System.in);
s.nextInt(); int hole = 2 * s.nextInt() + s.nextInt() - 3;
for (int i = 0; i < 4; i++) System.out.print(Cell.at(i, hole) + (i % 2 == 1 ? "\n" : " ")); }'
    cell='class Cell { public static class Inner {} static int at(int i, int hole) { return i == hole ? 0 : 1; } }'
    printf '// public class Old \xb5\xc4\n%s\npublic final class Tiler { %s }\n' "$cell" "$main" >'class/lee_4711_Tiler (1).java'
    printf '\xef\xbb\xbfpackage hw; class Start { %s }\n' "$main" >class/folder/src/hw/Homework.java
    echo "package hw; $cell" >class/folder/src/hw/Cell.java
    echo 'import org.junit.Test;' >class/folder/src/hw/CellTest.java
    all_pass 2
    echo 'public class A { int x = }' >broken.java
    fails_to_compile broken.java 'A.java:1: error'
}

@test "Java: a driver named as a test, beside javadoc, an old copy and a main that is not the program" {
    needs javac java
    java_solver | sed 's/{ static/{ public static void main(String[] a) {} static/' | hand_in class/a/Solver.java
    java_driver SolverTest >class/a/SolverTest.java
    java_solver | hand_in class/a/old/Solver.java
    echo 'document.title = 1' | hand_in class/a/doc/script.js
    : >class/a/doc/element-list
    all_pass 1
}

@test "Python: a file, one with a first line from Windows, and a folder" {
    mkdir -p class/folder
    main='k, r, c = map(int, input().split())
for row in 1, 2: print(*(int((row, col) != (r, c)) for col in (1, 2)))'
    echo "$main" >class/plain.py
    printf '#!/usr/bin/env python3\n%s\n' "$main" | sed 's/$/\r/' >class/windows.py
    chmod +x class/windows.py
    echo "$main" >class/folder/board.py
    echo 'import board' >class/folder/run.py
    all_pass 3
    echo 'print "hello"' >broken.py
    fails_to_compile broken.py SyntaxError
}

@test "Python: packages, and a program beside what editors and students add" {
    python_solver | hand_in class/relative/tiles/solver.py
    printf 'from .solver import show\n%s\n' "$python_driver" >class/relative/tiles/__main__.py
    python_solver | hand_in class/own/solver.py
    printf 'from own.solver import show\n%s\n' "$python_driver" >class/own/__main__.py
    python_program "if __name__ == '__main__': $python_driver" | hand_in class/timed/hw.py
    echo 'import hw; print("0.1 s")' >class/timed/timing.py
    echo 'import setuptools; setuptools.setup()' >class/timed/setup.py
    : >class/timed/__init__.py
    # Only as a module of its package does it know that package's name.
    python_program "assert __package__ == 'named'; $python_driver" | hand_in class/named/__main__.py
    all_pass 4
}

@test "JavaScript: a script, a module, and a folder" {
    needs node
    mkdir -p class/folder
    main='const [, r, c] = fs.readFileSync(0, "utf8").trim().split(" ").map(Number);
for (const row of [1, 2]) console.log([1, 2].map(col => +(row != r || col != c)).join(" "));'
    printf 'const fs = require("fs");\n%s\n' "$main" | tee class/folder/board.js >class/script.js
    printf 'import fs from "fs";\n%s\n' "$main" >class/module.js
    echo 'require("./board");' >class/folder/run.js
    all_pass 3
    echo 'let = = 1' >broken.js
    fails_to_compile broken.js SyntaxError
}

@test "JavaScript: modules that import each other, with a package.json or none" {
    needs node
    for student in bare typed; do
        { printf 'export ' && javascript_solver; } | hand_in class/$student/lib/solver.js
        { echo 'import fs from "fs"; import {label} from "./lib/solver.js";' && javascript_driver; } >class/$student/hw.js
    done
    echo '{"type": "module"}' >class/typed/package.json
    all_pass 2
}

@test "Go: a module that asks for a newer Go, and two programs in one folder" {
    needs go
    printf 'module example.org/hw\ngo 1.99.1\ntoolchain go1.99.1\n' | hand_in class/module/go.mod
    go_solver tiles | hand_in class/module/tiles/solver.go
    go_driver example.org/hw/tiles | hand_in class/module/cmd/hw/main.go
    go_solver main | hand_in class/two/solver.go
    go_driver '' >class/two/work.go
    printf 'package main\nfunc main() {}\n' >class/two/main.go
    all_pass 2
}

@test "Go: a file whose name go would pass over, and a folder" {
    needs go
    mkdir -p class/folder
    cell='func cell(isHole bool) int { if isHole { return 0 }; return 1 }'
    main='package main
import "fmt"
func main() { var k, r, c int; fmt.Scan(&k, &r, &c)
for row := 1; row <= 2; row++ { fmt.Println(cell(row == r && c == 1), cell(row == r && c == 2)) } }'
    printf '%s\n' "$main" "$cell" >class/_lee_test.go
    echo "$main" >class/folder/start.go
    printf 'package main\n%s\n' "$cell" >class/folder/cell.go
    all_pass 2
    printf 'package main\nfunc main() { nothing() }\n' >broken.go
    fails_to_compile broken.go 'undefined: nothing'
}
