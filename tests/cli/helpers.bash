# What the command-line tests share. tests/run sets TROMINO and BUILD.
# shellcheck disable=SC2034 # the tests use these variables

root=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
extensions=(txt csv tsv json dot ppm png gif svg pdf tex)

# A suite may set this to the tools that most of its tests need.
suite_needs=()

setup() {
    set -o pipefail
    PATH=$(dirname "$TROMINO"):$PATH
    work=$(mktemp -d)
    mkdir "$work/here"
    cd "$work/here" || return
    needs "${suite_needs[@]}"
}

teardown() {
    local crashes=
    [[ ! -S $work/tmux ]] || tmux -S "$work/tmux" kill-server 2>/dev/null || true
    [[ ! -e $work/crashes ]] || crashes=$(<"$work/crashes")
    [[ ! -e $work/case ]] || cat "$work/case"
    rm -rf "$work"
    [[ -z $crashes ]] || { echo "$crashes" && return 1; }
}

# The shell drops a status inside $(...) and <(...), so crashes are noted for teardown.
# 99 is a sanitizer's report, and 141 a closed pipe.
tromino() {
    local status=0
    command tromino "$@" || status=$?
    ((status < 99 || status == 141)) || echo "tromino $*: status $status" >>"$work/crashes"
    return $status
}

# It exits, because `set -e` is off inside a function whose status is being tested.
fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# Names the case in hand, for teardown to print. Bats shows that only if the test fails.
trying() {
    printf 'while trying: %s\n' "$*" >"$work/case"
}

needs() {
    local tool
    for tool; do
        command -v "$tool" >/dev/null || skip "needs $tool"
    done
}

# 0 where the kernel has none.
landlock_version() {
    [[ $(uname) == Linux ]] && perl -e '$version = syscall(444, 0, 0, 1); print $version < 0 ? 0 : $version' || echo 0
}

# Puts the scripts beside the program under test, as make install does, and on the PATH. Where
# nothing can be confined, the marker gets --unconfined.
install_scripts() {
    mkdir -p "$work/bin"
    cp -Rf "$TROMINO" "$root"/scripts/tromino{-mark,_mark,-kit} "$work/bin"
    (($(landlock_version) > 0)) ||
        sed '2a\
import sys; sys.argv.insert(1, "--unconfined")' "$root/scripts/tromino-mark" >"$work/bin/tromino-mark"
    [[ $PATH == *"$work/bin:"* ]] || PATH=$work/bin:$PATH
}

# program NAME TEXT
program() {
    printf '#!/bin/sh\n%s\n' "$2" >"./$1"
    chmod +x "./$1"
}

# Runs tromino-mark, as `exits` runs tromino.
# marks STATUS ARGUMENT...
marks() {
    local status=0
    install_scripts
    out=$(tromino-mark "${@:2}" 2>"$work/err") || status=$?
    err=$(<"$work/err")
    ((status == $1)) || fail "status $status, not $1" "$out" "$err"
}

needs_tikz() {
    needs pdflatex
    kpsewhich tikz.sty beamer.cls >/dev/null || skip 'needs TikZ and Beamer'
}

# Two runs that print nothing prove nothing, so these comparisons want something to compare.

# equal GOT EXPECTED
equal() {
    [[ -n $2 && $1 == "$2" ]] || fail "expected: $2" "got: $1"
}

# has TEXT PART
has() {
    [[ -n $2 && $1 == *"$2"* ]] || fail "expected a part: $2" "got: $1"
}

lacks() {
    [[ -n $1 && $1 != *"$2"* ]] || fail "did not expect: $2" "got: $1"
}

empty() {
    [[ -z $1 ]] || fail "expected nothing" "got: $1"
}

# same FILE FILE, either of which may be - or a pipe
same() {
    local copy=$work/same.$BASHPID
    cat -- "$1" >"$copy"
    [[ -s $copy ]] || fail "nothing to compare in $1"
    cmp "$copy" "$2" >&2 || fail "$1 and $2 differ"
}

# Runs tromino, expects the status, and leaves its streams in `out` and `err`.
# exits STATUS ARGUMENT...
exits() {
    local status=0
    tromino "${@:2}" >"$work/out" 2>"$work/err" || status=$?
    out=$(tr -d '\0' <"$work/out")
    err=$(<"$work/err")
    ((status == $1)) || fail "tromino ${*:2}: status $status, not $1" "$out" "$err"
}

# Status 2, no output, and one line that has the words.
# refuses WORDS ARGUMENT...
refuses() {
    exits 2 "${@:2}"
    empty "$out"
    [[ $err == 'tromino: '* && $err != *$'\n'* ]] || fail "not one line from tromino: $err"
    has "$err" "$1"
}

# eventually COMMAND...
eventually() {
    local try
    for ((try = 0; try < ${PATIENCE:-600}; try++)); do
        ("$@") 2>/dev/null && return
        sleep 0.05
    done
    "$@"
}

# Terminals, through a tmux server of the test's own.

terminal() {
    tmux -u -S "$work/tmux" -f /dev/null "$@"
}

open_terminal() {
    terminal new-session -d -x 100 -y 40 "PATH='$PATH' PS1='$ ' bash --norc --noprofile"
    eventually screen_has '$'
}

type_line() {
    terminal send-keys -l "$1"
    terminal send-keys Enter
}

screen_has() {
    has "$(terminal capture-pane -p -J)" "$1"
}

# Pictures, as PPM files.

write_region() {
    printf '%s\n' '  .......' ' ........' '...##.....' '...#......' '..........' ' ........' '  ...#....' >../region
}

# Options and boards for every picture format to draw. Some need write_region.
looks=(
    '3 2 6' '0' '1 1 2' '5 11 21' '-s 3 6 9 9' '-s 1 7 9 9' '-s 7 3' '--line-width 0 3'
    '--line-width 4 3' '--line-width 7 -s 30 3' '--fill depth 4 4 11' '--fill shape 3' '--fill none 3'
    '--palette gray 3' '--palette #f00,0f0 --hole-color 00f --line-color fff 3'
    '--depth 1 --cuts 3 2 6' '--depth 3 --cuts -s 21 4 9 9' '--steps 7 --background 024 3'
    '--steps 9 --background none --fill none -s 80 3' '--steps 9 --line-width 0 3'
    '--rows 2-5 --cols 3-8 4' '--rows 2-9 --cols 4-13 --depth 3 --cuts -s 40 4 3 3'
    '--rows 2147483646-2147483651 --cols 2147483640-2147483650 --cuts 32'
    '7x7 2 3' '--depth 3 --cuts -s 30 14x20 5 6' '--steps 3 5x9' '-s 2 301x259' '3 1-4 5-8'
    '--depth 1 --cuts 4 5-8 9-12' '--steps 5 --background none --fill none 3 1-4 1-4'
    '--grid 3 2 6' '--grid=00f --steps 5 -s 90 3 1-4 5-8' '--grid --line-width 0 --region ../region'
    '--fill id 4 4 11' '--fill id --steps 9 --palette gray --region ../region'
    '--fill part --cuts 3 2 6' '--fill part 3 1-4 5-8' '--fill part --depth 2 14x20 5 6'
    '--background 202030 --fill none --cuts --steps 7 3 2 6' '--background 202030 --region ../region'
    '--region ../region --hole-color f00' '--region ../region --steps 9 --rows 2-9 --cols 3-'
)

# pixel FILE X Y
pixel() {
    pamcut -left "$2" -top "$3" -width 1 -height 1 "$1" | tail -c 3 | od -An -tx1 | tr -d ' \n'
}

size_of() {
    sed -n '2{p;q;}' "$1"
}

count_colors() {
    ppmhist -noheader "$@" | wc -l
}

# Over gray, so that transparency shows.
flatten() {
    pngtopam -mix -background=rgb:80/80/80 | ppmtoppm
}

render() {
    rsvg-convert "$1" | flatten
}

# At most so many samples in ten thousand may differ by over an eighth.
# alike FILE FILE [LIMIT]
alike() {
    equal "$(size_of "$1")" "$(size_of "$2")"
    local share
    share=$(pamarith -difference "$1" "$2" | pamfunc -subtractor 32 | pamfunc -max 1 |
        pamsumm -mean -brief) || fail "cannot compare $1 and $2"
    awk -v share="$share" -v limit="${3:-0}" 'BEGIN { exit share * 10000 > limit }' ||
        fail "$1 and $2 differ in a share of $share"
}

# The picture that these arguments ask for is the same in both.
svg_is_like_ppm() {
    tromino -o a.svg "$@"
    render a.svg >vector.ppm
    tromino -o a.ppm "$@"
    alike vector.ppm a.ppm
}

# Typesets figure.tex in an article, as page.pdf.
typeset_figure() {
    printf '%s\n' '\documentclass{article}\usepackage{tikz}\pagestyle{empty}' \
        '\begin{document}\input{figure}\end{document}' >page.tex
    pdflatex -interaction=batchmode -halt-on-error -no-shell-escape page >/dev/null ||
        fail "$(tail -n 20 page.log)"
}

# Splits a series of PPM images on standard input into PREFIX0, PREFIX1 and so on.
split_frames() {
    pamsplit -quiet - "$1%d"
}
