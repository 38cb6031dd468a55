#!/usr/bin/env bats
# tromino-mark: which file is the program, archives, and the course's own files.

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

@test "the notes name the file that passed, where there was a choice" {
    write_tests
    python_program | hand_in class/both/lecture.py
    echo 'print(input("the tromino board"))' >class/both/main.py
    python_program >class/lone.py
    marks 0 -o reports tests class/*
    equal "$(sed 1d <<<"$out")" $'class/both,3,3,,the file that was marked is lecture.py\nclass/lone.py,3,3,,'
    has "$(<reports/both.txt)" 'the file that was marked is lecture.py'
}

@test "of files that all score 0, the one that prints the most boards is marked" {
    write_tests
    echo 'k = int(input()[0]); board = k == 2 and [print(*[7] * 4) for _ in range(4)]' |
        hand_in student/main.py
    python_program "k = int(open(0).read()[0]); [print(*[7] * 2 ** k) for _ in range(2 ** k)]" >student/test_work.py
    marks 1 tests student
    has "$out" 'the file that was marked is test_work.py'
}

@test "a helper that merely runs hides no syntax error, but a file that answers is still marked" {
    write_tests
    for student in stuck answers; do
        { python_program && echo 'if True print(1)'; } | hand_in $student/tromino.py
        echo 'int main(void) { return missing; }' >$student/timing.c
        echo 'print("plotting")' >$student/plot.py
    done
    python_program "${python_driver/show/k > 1 and show}" >answers/old.py
    marks 1 -o reports tests stuck answers
    [[ $out =~ stuck,0,3,\"?tromino.py\ does\ not\ compile.*SyntaxError ]] || fail "$out"
    scores answers 2
    for student in stuck answers; do
        has "$(<reports/$student.txt)" SyntaxError
        has "$(<reports/$student.txt)" missing
    done
}

@test "files are tried while none answers, then eight at most, and none after one that passes" {
    echo '1 1 1' >tests
    for n in {1..12}; do
        echo "open('$PWD/ran/$n', 'w')" | hand_in "many/part$n.py"
    done
    mkdir ran
    marks 1 --unconfined tests many
    equal "$(find ran -type f | wc -l)" 12
    rm ran/*
    echo 'input("tromino board"); print(); print(1, 1); print(1, 0)' >many/main.py
    marks 1 --unconfined tests many
    equal "$(find ran -type f | wc -l)" 7
    rm ran/* many/main.py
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

@test "a tar file, plain or compressed, and one inside a zip file" {
    write_tests
    python_solver | hand_in hw/solver.py
    printf 'from solver import show\n%s\n' "$python_driver" >hw/main.py
    mkdir class outer
    for name in a.tar b.tar.gz c.tgz d.tar.bz2 e.tar.xz; do
        python3 -c 'import sys, tarfile
with tarfile.open(sys.argv[1], "w:" + {"ar": "", "z2": "bz2"}.get(sys.argv[1][-2:], sys.argv[1][-2:])) as archive:
    archive.add("hw")' class/$name
    done
    cp class/c.tgz outer
    zip_up class/f.zip outer
    marks 0 tests class/*
    equal "$(grep -c ,3,3, <<<"$out")" 6
}

@test "no entry of an archive leaves its folder, and no link or device is made" {
    write_tests
    mkdir temporary outside
    python_program >outside/model
    # It passes only if the odd entries are neither beside it nor above it.
    python_program "import os
for name in 'device', 'pipe', 'hard':
    for folder in '/', '/../':
        assert not os.path.lexists(os.path.dirname(os.path.abspath(__file__)) + folder + name)
$python_driver" >right.py
    python3 - <<'END'
import os, tarfile, zipfile
names = ['../' * depth + 'escaped.py' for depth in range(6)] + [os.path.abspath('escaped.py')]
for made, through in ('escapes', []), ('through', ['link/escaped.py']):
    with zipfile.ZipFile(made + '.zip', 'w') as archive:
        link = zipfile.ZipInfo('link')
        link.external_attr = 0o120777 << 16
        archive.writestr(link, os.path.abspath('outside'))
        for name in through + names:
            archive.writestr(name, open('right.py').read())
with tarfile.open('escapes.tar', 'w') as archive:
    for name, kind, target in [('link', tarfile.SYMTYPE, 'outside'), ('hard', tarfile.LNKTYPE, 'outside/model'),
                               ('device', tarfile.CHRTYPE, ''), ('pipe', tarfile.FIFOTYPE, '')]:
        entry = tarfile.TarInfo(name)
        entry.type, entry.linkname = kind, os.path.abspath(target)
        archive.addfile(entry)
    for name in ['link/escaped.py'] + names:
        entry = archive.gettarinfo('right.py')
        entry.name = name
        archive.addfile(entry, open('right.py', 'rb'))
END
    TMPDIR=$PWD/temporary marks 2 tests escapes.zip through.zip escapes.tar
    empty "$(find "$work" -name escaped.py)"
    scores escapes.zip 3
    scores escapes.tar 3
    is_not_marked through.zip 'cannot be unpacked'
}

@test "an archive that is broken, encrypted, too large, too deep or of another kind is not marked" {
    write_tests
    python_program >right.py
    python3 - <<'END'
import io, tarfile, zipfile
with zipfile.ZipFile('large.zip', 'w', zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
    archive.write('right.py')
    archive.writestr('zeros', bytes(101 << 20))
for name, sizes in ('large.tgz', [101 << 20]), ('many.tgz', [0] * 10_001):
    with tarfile.open(name, 'w:gz', compresslevel=1) as archive:
        archive.add('right.py')
        for number, size in enumerate(sizes):
            entry = tarfile.TarInfo(str(number))
            entry.size = size
            archive.addfile(entry, io.BytesIO(bytes(size)))
with zipfile.ZipFile('locked.zip', 'w') as archive:
    archive.write('right.py')
    archive.infolist()[0].flag_bits |= 1
for depth, inner in enumerate(['right.py', '1.zip', '2.zip', '3.zip'], 1):
    with zipfile.ZipFile(f'{depth}.zip', 'w') as archive:
        archive.write(inner)
END
    head -c 200 1.zip >broken.zip
    head -c 200 many.tgz >broken.tgz
    printf 'Rar!\032\007\001\000' >hw.rar
    marks 2 tests ./*.zip ./*.tgz hw.rar
    for name in large.zip large.tgz many.tgz; do
        is_not_marked ./$name 'is too large: it unpacks to more than 100 MB or 10,000 files'
    done
    is_not_marked ./broken.zip 'broken.zip cannot be unpacked'
    is_not_marked ./broken.tgz 'broken.tgz cannot be unpacked'
    is_not_marked ./locked.zip 'it is encrypted'
    is_not_marked hw.rar 'neither a zip nor a tar file'
    scores ./3.zip 3
    is_not_marked ./4.zip '1.zip is inside more than 2 other archives'
}

@test "a tar file is not read past four times the limit, and a zip file's bzip2 not at all" {
    write_tests
    python_program >right.py
    python3 - <<'END'
import tarfile, zipfile
with tarfile.open('padded.tgz', 'w:gz', compresslevel=1) as archive, open('/dev/zero', 'rb') as zeros:
    archive.add('right.py')
    entry = tarfile.TarInfo('node_modules/left-out')
    entry.size = 401 << 20
    archive.addfile(entry, zeros)
with zipfile.ZipFile('bzip2.zip', 'w', zipfile.ZIP_BZIP2) as archive:
    archive.write('right.py')
END
    marks 2 tests padded.tgz bzip2.zip
    is_not_marked padded.tgz 'is too large'
    is_not_marked bzip2.zip 'it is packed with bzip2'
}

@test "a Python that lacks lzma and bz2 marks all but the archives that need them" {
    write_tests
    python_program >right.py
    tar -cf a.tar.gz -z right.py
    python3 -c 'import tarfile
for kind in "xz", "bz2":
    with tarfile.open("a.tar." + kind, "w:" + kind) as archive:
        archive.add("right.py")'
    for module in lzma bz2; do
        echo "raise ModuleNotFoundError('no _$module')" | hand_in lacking/$module.py
    done
    PYTHONPATH=$PWD/lacking marks 2 tests right.py a.tar.*
    scores right.py 3
    scores a.tar.gz 3
    is_not_marked a.tar.xz 'by this Python (no _lzma)'
    is_not_marked a.tar.bz2 'by this Python (no _bz2)'
}

@test "a zip file from Windows may have a folder whose name is not ASCII" {
    needs javac node
    write_tests
    { java_solver && java_driver Main | sed 's/^public //'; } >Solver.java
    { echo 'const fs = require("fs");' && javascript_solver && javascript_driver; } >main.js
    for source in Solver.java main.js; do
        python3 -c 'import io, sys, zipfile
with zipfile.ZipFile(made := io.BytesIO(), "w") as archive:
    archive.write(sys.argv[1], "Pr?ctica/" + sys.argv[1])
sys.stdout.buffer.write(made.getvalue().replace(b"Pr?ctica", "Práctica".encode("cp850")))' $source >$source.zip
    done
    marks 0 -t 30 tests ./*.zip
}

@test "--with adds the course's files, which replace a student's of the same name" {
    write_tests
    c_driver | hand_in given/driver.c
    c_solver | hand_in class/lone.c
    c_solver | hand_in class/changed/src/solver.c
    echo 'int main(void) { return 0; }' >class/changed/src/driver.c
    echo %PDF | hand_in class/none/report.pdf
    marks 2 --with given tests class/*
    scores class/lone.c 3
    scores class/changed 3
    is_not_marked class/none 'only report.pdf'
    marks 2 --with missing tests class/*
    has "$err" 'no such folder'
}

@test "links among the course's files are followed, and an answer among them is refused" {
    write_tests
    printf 'from solver import show\n%s\n' "$python_driver" | hand_in elsewhere/driver.py
    python_solver | hand_in class/right/solver.py
    echo pass | hand_in class/idle/solver.py
    mkdir given
    ln -s ../elsewhere/driver.py given
    marks 1 --with given tests class/*
    scores class/right 3
    scores class/idle 0
    python_program >given/model.py
    marks 2 --with given tests class/*
    empty "$out"
    has "$err" 'model.py passes every test'
}
