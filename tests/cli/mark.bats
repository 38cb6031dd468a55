#!/usr/bin/env bats
# tromino-mark: tests, points, limits and reports.
# shellcheck disable=SC2016 # the programs' own shells expand their text

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"
suite_needs=(python3)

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
    equal "$(head -n 6 <<<"$out")" 'program,passed,total,reason,notes
right,2,2,,
hangs,1,2,test 2: timed out after 1.5 s,
crashes,0,2,test 1: killed by SIGSEGV,
raises,0,2,test 1: no output (exit status 1); standard error: Traceback,
floods,0,2,test 1: more than 64 MB of output,'
    has "$out" 'wrong,0,2,"test 1: the call 2x2 at 1,3'
    has "$out" 'forgotten,0,2,it is not executable'
    empty "$err"
    has "$(<reports/raises.txt)" 'standard error: Traceback'
    has "$(<reports/wrong.txt)" 'test 2: 3,2,6'
    equal "$(echo reports/*.png)" reports/wrong.png
    marks 0 tests right
}

# Puts sleep on the PATH under a name that pgrep can find.
sleep_as() {
    mkdir tools
    cp "$(command -v sleep)" "tools/$1"
    PATH=$PWD/tools:$PATH
}

@test "a program leaves no process behind" {
    needs pgrep setsid
    echo '1 1 1' >tests
    sleep_as "stray$$"
    program forks "stray$$ 600 & env -i setsid $PWD/tools/stray$$ 600 & sleep 0.2; tromino"
    program hangs "trap '' TERM; stray$$ 600 & stray$$ 600"
    marks 1 -t 1 tests forks hangs
    has "$out" $'forks,1,1,,\nhangs,0,1,test 1: timed out'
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
    has "$out" $'\n"\'=a,""b",1,1,,\n'
    lacks "$out$(cat reports/*.txt)" $'\033'
    equal "$(LC_ALL=C ls reports)" $'=a,"b.txt\na_main.png\na_main.txt\nb_main.png\nb_main.txt'
    [[ ! -e gone ]]
}

@test "a bad test, option or call is trouble" {
    program right tromino
    printf '2 2 3\n2 9 9\n' >tests
    marks 2 tests right
    has "$err" 'tests: line 2: row 9 is off the board'
    echo '2 2 3' >tests
    marks 2 tests right -- --lables
    marks 2 -t 0 tests right
    marks 2 tests
    marks 2 tests right missing
    has "$out" $'right,1,1,,\nmissing,0,1,there is no such file'
    marks 0 --help
    has "$out" --unconfined
    empty "$(awk 'length > 80' <<<"$out")"
}

@test "an exit status is no signal, and a full standard error holds nothing up" {
    echo '2 2 3' >tests
    program status 'exit 136'
    program noisy 'head -c 3000000 /dev/zero | tr "\0" e >&2; tromino'
    printf 'tromino\n' >bare
    printf '#!/bin/sh\r\ntromino\r\n' >windows
    chmod +x bare windows
    marks 1 tests status noisy bare windows
    equal "$(sed -n 2,4p <<<"$out")" $'status,0,1,test 1: no output (exit status 136),\nnoisy,1,1,,\nbare,1,1,,'
    has "$out" 'windows,0,1,"it cannot be run'
}

@test "-i and -a give the board in the course's conventions" {
    echo '8 1 5' >tests
    program lines 'read -r k; read -r x y; [ "$k $x $y" = "3 1 5" ] && tromino 3 3 2'
    program arguments '[ "$*" = "8 8x8 5 1" ] && tromino 3 3 2'
    program line 'read -r line; [ "$line" = "8 1 5" ] && tromino 3 3 2'
    options=(--fields 'size,x,y' --base 0 --origin bottom)
    marks 0 -i '{k}\n{col} {row}' tests lines -- "${options[@]}"
    marks 0 -a '{size}  {rows}x{cols} {row} {col}' tests arguments line -- "${options[@]}"
    marks 2 -i '{side}' tests line
    has "$err" '{side} is no placeholder'
    echo '7x7 1 1' >tests
    marks 2 -a '{k}' tests line
    has "$err" 'has no {k}'
    printf '%s\n' 2 3 >tests
    program picks 'tromino --random'
    marks 0 tests picks -- --random
    marks 2 -a '{row}' tests picks -- --random
}

# gives FILE LINES [OPTION]...
gives() {
    trying "$1"
    printf '%b' "$1" >tests
    : >given
    program logs "tee -a '$PWD/given' | tromino"
    marks 0 --unconfined tests logs -- "${@:3}"
    equal "$(paste -sd / given)" "$2"
}

@test "the tests are whatever --boards reads" {
    gives '\xef\xbb\xbf2,2,3\r\n,,\r\n3 (2, 6) # last\r\n4x6' '2,2,3/3 (2, 6)/4x6'
    gives 'Homework 3\nNote;Col;Row;K\neasy;3;2;2\n"a;b";6;2;3\n' '2 2 3/3 2 6'
    gives '2\n2 2 3\n3,2,6\n' '2 2 3/3,2,6' --fields count,k,row,col
    gives '2\n2 3\n3\n2 6\n' '2 2 3/3 2 6'
    gives '"2","2","3"\n3.0,2.0,6.0,,\n' '2 2 3/3 2 6'
    echo '5x5 1 2' >tests
    marks 2 tests logs
    has "$err" 'name the answer with --impossible'
    program no 'echo NO'
    marks 0 tests no -- --impossible NO
    echo '# nothing' >tests
    marks 2 tests no
}

@test "options that name the layout work, and those that would reshape the report are refused" {
    echo '3 2 6' >tests
    program hello 'echo hello'
    for layout in grid csv tsv tiles ascii; do
        program right "tromino -f $layout"
        for options in "--format $layout" "--strict -f$layout"; do
            trying "$options"
            read -ra options <<<"$options"
            marks 1 tests right hello -- "${options[@]}"
            has "$out" $'\nright,1,1,,\nhello,0,1,'
            lacks "$out" verdict
        done
    done
    for options in '-o x.csv' --out=x.csv '-f json' '-f png' -v --help -V '--boards tests' 2 '--check tests'; do
        trying "$options"
        read -ra options <<<"$options"
        marks 2 tests hello -- "${options[@]}"
        empty "$out"
    done
    [[ ! -e x.csv ]]
}

@test "a checker that is killed, silent or at odds with itself gives no point" {
    echo '2 2 3' >tests
    program right "'$TROMINO'"
    mkdir broken
    cp -R "$root"/scripts/tromino{-,_}mark broken
    error='{"verdict":"error","reason":"","boards":0,"details":[],"kind":'
    for fault in 'kill -KILL $$' 'exit 0' 'echo; exit 0' \
        'echo "{\"verdict\":\"ok\",\"reason\":\"\",\"boards\":1,\"details\":[]}"; exit 2' \
        "echo '$error\"out-of-memory\"}'; exit 2" "echo '$error\"no-locale\"}'; exit 2" \
        "echo '$error\"unreadable\"}'; exit 2"; do
        trying "$fault"
        program broken/tromino "case \$* in *json*) $fault ;; esac; exec '$TROMINO' \"\$@\""
        equal "$(broken/tromino-mark --unconfined tests right 2>err || echo "status $?")" $'program,passed,total,reason,notes\nstatus 2'
        [[ -s err ]]
    done
}

@test "a disk, a report or a list of marks that cannot be written gives no point" {
    echo '2 2 3' >tests
    program right tromino
    install_scripts
    equal "$( (ulimit -f 0 && tromino-mark tests right 2>&1) | cut -c -13 || echo "status $?")" $'tromino-mark:\nstatus 2'
    TMPDIR=$PWD/missing marks 2 tests right
    empty "$out"
    marks 2 -o tests/reports tests right
    empty "$out"
    program spoils "tromino; rmdir '$PWD/reports'; : >'$PWD/reports'"
    marks 2 --unconfined -o reports tests spoils
    equal "$out" program,passed,total,reason,notes
    has "$(tromino-mark tests right 2>&1 >/dev/full || echo "status $?")" $'No space left on device\nstatus 2'
}

@test "each run of an executable has an empty folder, and a program that only writes a file there is told so" {
    printf '2 2 3\n3 2 6\n' >tests
    echo precious >output.txt
    program writes 'tromino >output.txt'
    program counts '[ -z "$(ls -A)" ] && : >mark && tromino'
    marks 1 tests writes counts
    has "$out" 'it wrote the file output.txt'
    has "$out" counts,2,2,
    equal "$(<output.txt)" precious
}

@test "-o replaces only what it wrote, and refuses the rest before the first run" {
    needs pngcheck
    echo '2 2 3' >tests
    program alice 'tromino 2 1 1'
    program first ": >'$PWD/ran'"
    marks 1 -o d tests alice
    pngcheck -q d/alice.png
    marks 1 -o d tests alice
    for spoil in 'echo "Well done" >>d/alice.txt' 'tromino -o d/alice.png 2' 'ln -sf ../tests d/alice.txt' \
        'rm d/alice.png; mkdir d/alice.png' 'sed -i s/wrong/right/\;s/hole/gap/ d/alice.txt'; do
        trying "$spoil"
        cp -R d kept
        eval "$spoil"
        cp -R d spoiled
        marks 2 --unconfined -o d tests first alice
        has "$err" 'is in the way'
        diff -r d spoiled
        [[ ! -e ran ]]
        rm -r d spoiled && mv kept d
    done
    program alice tromino
    marks 0 -o d tests alice
    equal "$(ls -A d)" alice.txt
}

@test "a report names its program, and one on another program or on none is in the way" {
    echo '2 2 3' >tests
    mkdir a b
    program a/main 'tromino 2 1 1'
    program b/main tromino
    marks 1 -o d tests a/main
    has "$(sed -n 2p d/main.txt)" 'Program: a/main'
    cp -R d kept
    marks 2 -o d tests b/main
    has "$err" 'd/main.txt is in the way'
    (cd b && marks 2 -o ../d ../tests main)
    diff -r d kept
    (cd a && marks 1 -o ../d ../tests main)
    rm d/main.txt
    marks 2 -o d tests b/main
    has "$err" 'd/main.png is in the way'
    # As releases 1.1 and 1.2 wrote them.
    for seal in '' $'Report by tromino-mark, checksum f9888ec0\n'; do
        echo "${seal}1 of 1 tests passed" >d/main.txt
        rm -f d/main.png
        marks 2 -o d tests b/main
    done
}

@test "no report is hidden, and no name is too long for one" {
    echo '2 2 3' >tests
    mkdir a b here
    long=$(printf 'x%.0s' {1..255})
    for name in a/main b/main .hidden "$long"; do
        program "$name" tromino
    done
    cd here
    marks 0 -o d ../tests ../{a/main,b/main,.hidden,"$long"}
    equal "$(printf '%s\n' d/* | wc -l)" 4
}

@test "options may follow the operands, but a file that looks like one is a program" {
    echo '2 2 3' >tests
    program right 'tromino "$@" </dev/null'
    marks 0 tests right -o d -a '{k} {row} {col}' -- --strict
    equal "$out $(ls d)" $'program,passed,total,reason,notes\nright,1,1,, right.txt'
    program -o.sh tromino
    program --unconfined tromino
    marks 0 tests -o.sh --unconfined
    equal "$(cut -d , -f 1 <<<"$out" | xargs -0)" $'program\n\'-o.sh\n\'--unconfined'
    marks 0 -- tests -o.sh -- --strict
    marks 2 tests right --reports d
    has "$err" --reports
}

@test "no output stops the class, and none but the checker's own failure does" {
    echo '1 1 1' >tests
    program words 'printf "1,1\n\"cannot read: not enough memory, no locale\",1\n"'
    program binary 'tromino | iconv -t UTF-16'
    program label 'head -c 3000000 /dev/zero | tr "\0" 7; echo " 1"; echo 1 1'
    program right tromino
    marks 1 -o d tests words binary label right
    equal "$(cut -d , -f 2 <<<"$out" | xargs)" 'passed 0 0 0 1'
}

@test "the reason quotes standard error where the board is missing, with the error that is named" {
    echo '3 2 6' >tests
    program small 'tromino 1; printf "TypeError: no cell\n    at tile\nNode.js v20\n" >&2'
    program whole 'tromino 3 7 7; echo debugging >&2'
    marks 1 tests small whole
    has "$out" '; standard error: TypeError: no cell ... Node.js v20'
    lacks "$out" debugging
}

@test "the reason quotes an output that holds no board, as it often says why" {
    echo '3 2 8' >tests
    program refuses 'echo Welcome; printf "The hole is \033[1mout of range.\n\n"'
    program wrong 'tromino 3 7 7; echo Goodbye'
    marks 1 tests refuses wrong
    has "$out" '; its output ends with: The hole is ?[1mout of range.'
    lacks "$out" Goodbye
}

@test "a file that a program writes has a limit too" {
    echo '1 1 1' >tests
    program writes 'head -c 70000000 /dev/zero >log && tromino'
    program fits 'head -c 60000000 /dev/zero >log && tromino'
    marks 1 -t 30 tests writes fits
    equal "$(cut -d , -f 2 <<<"$out" | xargs)" 'passed 0 1'
}

@test "a terminal shows the progress, and time in which the marker is suspended does not count" {
    needs tmux pgrep
    echo '1 1 1' >tests
    sleep_as "nap$$"
    program slow "nap$$ 1; nap$$ 0.1; tromino"
    install_scripts
    open_terminal
    type_line 'tromino-mark -t 2.5 tests slow slow >marks'
    eventually screen_has 'Marking 2 of 2: slow'
    eventually pgrep "nap$$" >/dev/null
    terminal send-keys C-z
    eventually screen_has Stopped
    sleep 3
    type_line 'fg; echo "status $?"'
    eventually screen_has 'status 0'
    equal "$(sed 1d marks | xargs)" 'slow,1,1,, slow,1,1,,'
}

@test "a report shows the input, the lines that it cites, and standard error in any script" {
    echo '3 2 6' >tests
    program long 'seq -f "log line number %g" 500; tromino | sed "4s/10/99/"; seq -f "and then %g" 500; echo "错误 é" >&2'
    program crashes 'echo "Enter k: "; printf "Traceback\nIndexError: list index out of range\n" >&2; exit 1'
    marks 1 -a '{k}' -o d tests long crashes
    [[ $out == *'; standard error: IndexError: list index out of range",' ]]
    report=$(<d/long.txt)
    has "$report" $'arguments: 3\ninput: 3 2 6\n'
    has "$report" 'output:504: '
    has "$report" '  504 |  5  5  6  1 99 10 11 11'
    has "$report" 'lines are left out'
    has "$report" 'standard error: 错误 é'
    (($(wc -l <d/long.txt) < 120))
}

@test "a signal stops the program in hand, and leaves no folder" {
    needs pgrep perl
    echo '1 1 1' >tests
    mkdir temporary
    sleep_as "stray$$"
    program hangs "stray$$ 600"
    install_scripts
    for signal in TERM QUIT HUP; do
        trying $signal
        # A shell starts a job with QUIT ignored.
        TMPDIR=$PWD/temporary perl -e '$SIG{QUIT} = "DEFAULT"; exec @ARGV' \
            tromino-mark -t 600 tests hangs >/dev/null 3>&- &
        eventually pgrep -r R,S "stray$$" >/dev/null
        kill -$signal $!
        wait $! || equal "$(kill -l $?)" $signal
        empty "$(pgrep -r R,S "stray$$")$(ls temporary)"
    done
}

@test "a link to tromino-mark finds the tromino beside its target" {
    echo '1 1 1' >tests
    program right 'printf "0 1\n1 1\n"'
    install_scripts
    mkdir -p links/deeper
    ln -s "$work/bin/tromino-mark" links/deeper
    python=$(python3 -c 'import sys; print(sys.executable)')
    has "$(PATH=$PWD/nowhere "$python" links/deeper/tromino-mark tests right)" right,1,1,
}

@test "{x} is the hole's column, and {y} its row" {
    echo '2 1 3' >tests
    program student '[ "$1 $2" = "3 1" ] && read y x && tromino 2 $y $x'
    marks 0 -a '{x} {y}' -i '{y} {x}' tests student
}

@test "a program that hangs on a board with no tiles is told so" {
    echo '0 1 1' >tests
    program hangs 'sleep 600'
    marks 1 -t 0.3 tests hangs -- --format tiles
    has "$out" 'hangs,0,1,test 1: timed out'
}
