#!/usr/bin/env bats
# tromino-mark: which file is the program, zip files, downloads, and the course's own files.

# shellcheck source=tests/cli/class.bash
source "$BATS_TEST_DIRNAME/class.bash"
suite_needs=(python3)

@test "the file with the most points is marked, whatever the names, and the report names them all" {
    write_tests
    python_program | hand_in class/stub/test_setup.py
    echo 'print(input("the tromino board"))' >class/stub/main.py
    echo 'print "old"' >class/stub/old.py
    python_program "import sys; sys.stdin.read(); show(2, 1, 0)" | hand_in class/halves/main.py
    python_program "${python_driver/show/k > 1 and show}" >class/halves/other.py
    marks 1 -o reports tests class/*
    scores class/stub 3
    has "$(<reports/stub.txt)" 'File that was marked: test_setup.py
Another file that could be the program: main.py (passes 0 of 3)
Another file that could be the program: old.py (does not compile)'
    # One file answers every test, so the points of two do not add up.
    scores class/halves 2
    has "$out" 'the file that was marked is other.py'
}

@test "eight files are tried, and none after one that passes" {
    echo '1 1 1' >tests
    for n in {1..12}; do
        echo "open('$PWD/ran/$n', 'w')" | hand_in "many/part$n.py"
    done
    mkdir ran
    marks 1 --unconfined tests many
    equal "$(find ran -type f | wc -l)" 8
    rm ran/*
    python_program "open('$PWD/ran/log', 'a').write('x'); $python_driver" >many/solution.py
    marks 0 --unconfined tests many
    equal "$(ls ran) $(<ran/log)" 'log x'
}

@test "a virtual environment is left out under any name, even in the folder of the sources" {
    write_tests
    python_program "from sys import stdin; show(2, 0, 0)" >decoy
    for folder in apart/my-tools within; do
        echo 'home = /usr/bin' | hand_in class/$folder/pyvenv.cfg
        for n in {1..9}; do
            hand_in "class/$folder/bin/tromino$n.py" <decoy
        done
        python_program | sed 's/input()/open(0).read()/' >"class/${folder%/*}/work.py"
    done
    marks 0 -o reports tests class/*
    lacks "$(cat reports/*)" tromino1
}

@test "a zip file, a folder that holds one, and one inside another" {
    write_tests
    mkdir -p class/folder outer
    for zip in class/plain.zip class/folder/HW.ZIP outer/inner.zip; do
        c_solver | hand_in loose/hw/solver.c
        c_driver >loose/hw/hw.c
        echo junk | hand_in loose/__MACOSX/hw/._hw.c
        zip_up $zip loose
    done
    zip_up class/nested.zip outer
    python_solver | hand_in loose/solver.py
    printf 'from .solver import show\n%s\n' "$python_driver" >loose/__main__.py
    zip_up class/package.zip loose
    marks 0 tests class/*
}

@test "a zip file that is broken or too large scores 0, and no entry leaves its folder" {
    write_tests
    mkdir temporary
    python_program >right.py
    python3 - <<'END'
import os, zipfile
with zipfile.ZipFile('escapes.zip', 'w') as archive:
    link = zipfile.ZipInfo('link')
    link.external_attr = 0o120777 << 16
    archive.writestr(link, os.getcwd())
    for name in ['../' * depth + 'escaped.py' for depth in range(6)] + [os.path.abspath('escaped.py')]:
        archive.writestr(name, open('right.py').read())
with zipfile.ZipFile('large.zip', 'w', zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
    archive.write('right.py')
    archive.writestr('zeros', bytes(101 << 20))
END
    head -c 200 escapes.zip >broken.zip
    TMPDIR=$PWD/temporary marks 1 tests broken.zip large.zip escapes.zip
    has "$out" 'broken.zip,0,3,"broken.zip is a broken zip file'
    has "$out" 'large.zip,0,3,"large.zip is too large: it unpacks to more than 100 MB'
    scores escapes.zip 3
    empty "$(find "$work" -name escaped.py)"
}

@test "Canvas: a student's files get their names back, and one row" {
    write_tests
    python_solver | hand_in class/one_11_501_solver-2.py
    printf 'from solver import show\n%s\n' "$python_driver" >class/one_LATE_11_502_hw_3.py
    echo %PDF >class/two_12_503_report.pdf
    echo '<p>' >class/three_13_text.html
    python_program | hand_in loose/hw.py
    zip_up class/one_14_504_hw.zip loose
    : >class/.DS_Store
    for download in class class.zip; do
        [[ -e $download ]] || zip_up class.zip class
        marks 1 -o reports --download $download tests
        equal "$(cut -d , -f 1-2 <<<"$out" | xargs)" 'program,passed one_11,3 one_14,3 three_13,0 two_12,0'
        equal "$(grep -c 'no program was handed in' <<<"$out")" 2
        equal "$(echo reports/*)" 'reports/one_11.txt reports/one_14.txt reports/three_13.txt reports/two_12.txt'
    done
}

@test "Moodle and Blackboard, where the last attempt counts" {
    write_tests
    python_program | hand_in 'moodle/Student Één_7_assignsubmission_file/hw.py'
    echo '<p>' | hand_in 'moodle/Student Één_7_assignsubmission_onlinetext/onlinetext.html'
    echo '<p>' | hand_in 'moodle/Student Two_8_assignsubmission_onlinetext_/onlinetext.html'
    zip_up moodle.zip moodle
    marks 1 tests --download moodle.zip
    equal "$(cut -d , -f 1-2 <<<"$out")" $'program,passed\nStudent Two_8,0\nStudent Één_7,3'
    prefix='blackboard/Homework_3_user_one_attempt_2026-03-0'
    echo 'print(1)' | hand_in "${prefix}1-09-30-00_hw.py"
    c_solver >"${prefix}2-09-30-00_solver.h"
    { echo '#include "solver.h"' && c_driver; } >"${prefix}2-09-30-00_hw.c"
    echo receipt | tee "${prefix}2-09-30-00.txt" >blackboard/Homework_3_two_attempt_2026-03-01-10-00-00.txt
    marks 1 --download blackboard tests
    equal "$(cut -d , -f 1-2 <<<"$out")" $'program,passed\ntwo,0\nuser_one,3'
}

@test "a download with a stray file, or with none, is refused" {
    write_tests
    mkdir class
    marks 2 --download class tests
    has "$err" "no student's work"
    python_program | tee class/one_11_501_hw.py >class/stray.py
    marks 2 --download class tests
    has "$err" "'stray.py' is not named as"
    empty "$out"
    marks 2 --download tests tests
    has "$err" 'broken zip file'
    marks 2 --download class tests class/stray.py
    has "$err" 'no program'
}

@test "--with adds the course's files, which replace a student's of the same name" {
    write_tests
    c_driver | hand_in given/driver.c
    c_solver | hand_in class/lone.c
    c_solver | hand_in class/changed/src/solver.c
    echo 'int main(void) { return 0; }' >class/changed/src/driver.c
    echo %PDF | hand_in class/none/report.pdf
    marks 1 --with given tests class/*
    scores class/lone.c 3
    scores class/changed 3
    has "$out" 'class/none,0,3,"no program was handed in'
    marks 2 --with missing tests class/*
    has "$err" 'no such folder'
}
