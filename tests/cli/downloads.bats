#!/usr/bin/env bats
# tromino-mark: a whole class, as Canvas, Moodle or Blackboard gives it.
# shellcheck disable=SC2119 # the usual driver serves every program here

# shellcheck source=tests/cli/class.bash
source "$BATS_TEST_DIRNAME/class.bash"
suite_needs=(python3)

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
        marks 2 -o reports --download $download tests
        equal "$(cut -d , -f 1-2 <<<"$out" | xargs)" 'program,passed one_11,3 one_14,3 three_13, two_12,'
        is_not_marked three_13 text.html
        is_not_marked two_12 report.pdf
        equal "$(grep late <<<"$out" | cut -d ';' -f 1)" one_11,3,3,,late
        has "$(<reports/one_11.txt)" 'Note: late'
        equal "$(echo reports/*)" 'reports/one_11.txt reports/one_14.txt reports/three_13.txt reports/two_12.txt'
    done
}

@test "Canvas: a group's name may end in a number" {
    write_tests
    python_solver | hand_in class/team_1_4711_901_solver.py
    printf 'from solver import show\n%s\n' "$python_driver" >class/team_1_4711_902_hw.py
    python_program | tee class/team_2_4712_903_hw.py class/team_3_LATE_4713_904_hw.py >class/one_11_905_2026_hw.py
    marks 0 --download class tests
    equal "$(cut -d , -f 1 <<<"$out" | xargs)" 'program one_11 team_1_4711 team_2_4712 team_3_4713'
}

@test "Moodle and Blackboard, where the last attempt counts" {
    write_tests
    python_program | hand_in 'moodle/Student Één_7_assignsubmission_file/hw.py'
    echo '<p>' | hand_in 'moodle/Student Één_7_assignsubmission_onlinetext/onlinetext.html'
    echo '<p>' | hand_in 'moodle/Student Two_8_assignsubmission_onlinetext_/onlinetext.html'
    zip_up moodle.zip moodle
    marks 2 tests --download moodle.zip
    equal "$(cut -d , -f 1-2 <<<"$out")" $'program,passed\nStudent Two_8,\nStudent Één_7,3'
    prefix='blackboard/Homework_3_user_one_attempt_2026-03-0'
    echo 'print(1)' | hand_in "${prefix}1-09-30-00_hw.py"
    c_solver >"${prefix}2-09-30-00_solver.h"
    { echo '#include "solver.h"' && c_driver; } >"${prefix}2-09-30-00_hw.c"
    echo receipt | tee "${prefix}2-09-30-00.txt" >blackboard/Homework_3_two_attempt_2026-03-01-10-00-00.txt
    marks 2 --download blackboard tests
    equal "$(cut -d , -f 1-2 <<<"$out")" $'program,passed\ntwo,\nuser_one,3'
}

@test "Blackboard: the attempt that is marked is the last with a program, or work that cannot be tried" {
    write_tests
    for user in report zipped header shut notebook sharp worse; do
        python_program | hand_in "class/HW_${user}_attempt_2026-03-01-09-30-00_hw.py"
    done
    later=attempt_2026-03-02-09-30-00
    echo %PDF | tee class/HW_report_${later}_report.pdf | hand_in loose/report.pdf
    zip_up class/HW_zipped_${later}_report.zip loose
    echo 'Rar!' >class/HW_shut_${later}_hw.rar
    echo '#define N 8' >class/HW_header_${later}_board.h
    echo '{}' >class/HW_notebook_${later}_hw.ipynb
    echo 'class A {}' | hand_in loose/A.cs
    zip_up class/HW_sharp_${later}_hw.zip loose
    echo 'print(1)' >class/HW_worse_${later}_hw.py
    marks 2 --download class tests
    for user in report zipped header; do
        has "$out" "$user,3,3,,\"attempt 1 of 2, of 2026-03-01-09-30-00"
    done
    is_not_marked shut hw.rar
    is_not_marked notebook hw.ipynb
    is_not_marked sharp A.cs
    scores worse 0
    equal "$(grep -c 'attempt 2 of 2' <<<"$out")" 4
}

@test "no student's name, and no file's name, drops a row or stops the class" {
    write_tests
    python_program >right.py
    # gets_row ROW FILE...
    gets_row() {
        trying "$1"
        python3 -c 'import sys, zipfile
with zipfile.ZipFile("class.zip", "w") as archive:
    for name in sys.argv[1:]:
        archive.write("right.py", name)' "${@:2}"
        marks 0 -o "reports/$1" --download class.zip tests
        equal "$(sed 1d <<<"$out" | cut -d , -f 1-3)" "$1,3,3"
    }
    mkdir reports
    gets_row '. Single_7' '. Single_7_assignsubmission_file/hw.py' '._. Single_7_assignsubmission_file' .DS_Store
    gets_row 'สมศักดิ์_11' 'สมศักดิ์_11_501_hw.py'
    gets_row 'हिन्दी_12' 'हिन्दी_LATE_12_502_hw.py'
    gets_row s123 'Opdracht 3_s123_poging_2026-03-01-09-30-00_hw.py' 'Opdracht 3_s123_poging_2026-03-01-09-30-00.txt'
    gets_row long_13 "long_13_503_$(printf 'é%.0s' {1..150}).py"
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
    has "$err" 'neither a zip nor a tar file'
    marks 2 --download class tests class/stray.py
    has "$err" 'no program'
}
