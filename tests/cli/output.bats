#!/usr/bin/env bats
# -o, and what happens when writing fails.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

@test "the extension picks the format in any letter case, and -f overrides it" {
    for pair in a.TXT:grid a.out:grid a.ans:grid a:grid .a:grid a.Csv:csv a.tsv:tsv a.json:json \
        a.jsonl:json a.ppm:ppm a.PNG:png a.svg:svg a.tex:tikz a.tikz:tikz; do
        tromino -o "${pair%:*}" 2
        tromino -f "${pair#*:}" -o - 2 | same - "${pair%:*}"
    done
    tromino -f csv -o a.pdf 0
    equal "$(<a.pdf)" 0
}

@test "a full disk is reported in every format, for small and large boards" {
    for format in grid csv tsv tiles json box ppm png svg tikz; do
        refuses 'cannot write /dev/full: No space left' -f $format -o /dev/full 1
        refuses 'No space left' -f $format -o /dev/full 7
    done
}

@test "a full or closed standard output is reported, even for --help" {
    for arguments in 2 --help --version --check=/dev/null; do
        equal "$(tromino $arguments 2>&1 >/dev/full || echo " $?")" \
            $'tromino: cannot write standard output: No space left on device\n 2'
        equal "$(tromino $arguments 2>&1 >&- || echo " $?")" \
            $'tromino: cannot write standard output: Bad file descriptor\n 2'
    done
}

@test "a closed standard error does not put messages in the file" {
    tromino -v -o a.txt 0 2>&-
    equal "$(<a.txt)" 0
}

@test "a closed pipe ends the program quietly, also if SIGPIPE is ignored" {
    for format in grid tiles json box ppm svg; do
        { tromino --force -f $format 30 2>>messages || true; } | head -c 1 >>heads
        (trap '' PIPE && { tromino --force -f $format 30 2>>messages || true; } | head -c 1 >>heads)
    done
    equal "$(wc -c <heads)" 12
    empty "$(<messages)"
}

@test "a write that fails halfway leaves the old file, and nothing else" {
    for extension in "${extensions[@]}"; do
        echo old >"a.$extension"
        (ulimit -f 1 && refuses 'File too large' -o "a.$extension" 7)
        equal "$(ls -A && cat "a.$extension")" "a.$extension"$'\nold'
        rm "a.$extension"
    done
}

is_writing() {
    [[ -n $(find . -name '.tromino-*' -size +0) ]]
}

@test "a signal leaves the old file, and nothing else" {
    echo old >a.png
    ulimit -c 0
    for signal in INT TERM HUP USR1 USR2 ABRT VTALRM PROF IO RTMIN; do
        # A background job would otherwise inherit an ignored SIGINT.
        env --default-signal tromino --force -o a.png 19 3>&- &
        eventually is_writing
        kill -s $signal $!
        status=0
        wait $! || status=$?
        equal "$(kill -l $status)" $signal
        equal "$(ls -A && cat a.png)" $'a.png\nold'
    done
}

@test "modes are kept, and a new file follows the umask" {
    echo old >kept
    chmod 640 kept
    tromino -o kept 0
    (umask 077 && tromino -o new 0)
    equal "$(stat -c %a kept new)" $'640\n600'
}

@test "a read-only file is not replaced" {
    # Root may write anything, so root tries as nobody.
    as_user=()
    ((EUID != 0)) || as_user=(setpriv --reuid=65534 --regid=65534 --clear-groups)
    cp "$TROMINO" program
    echo old >locked
    chmod 444 locked
    chmod 777 "$work" .
    has "$("${as_user[@]}" ./program -o locked 0 2>&1 || true)" 'cannot write locked: Permission denied'
    equal "$(<locked)" old
}

@test "symbolic links are followed, also to a file that is not there yet" {
    mkdir folder
    echo old >folder/real
    ln -s real folder/near
    ln -s folder/near far
    ln -s folder/unborn dangling
    ln -s loop loop
    tromino -o far 0
    tromino -o dangling 0
    [[ -L far && -L folder/near && -L dangling ]]
    equal "$(cat folder/real folder/unborn)" $'0\n0'
    refuses 'symbolic links' -o loop 0
}

@test "FIFOs and descriptors are written in place" {
    mkfifo fifo
    tromino -o fifo 0 3>&- &
    equal "$(timeout 20 cat fifo)" 0
    wait $!
    [[ -p fifo ]]
    echo before >log
    tromino -o /dev/stdout 0 >>log
    equal "$(<log)" $'before\n0'
}

@test "a path that cannot be written is named with the cause" {
    refuses 'cannot write no/a.txt: No such file' -o no/a.txt 1
    refuses 'Is a directory' -o "$PWD" 1
}

@test "a pattern gives each board a file" {
    printf '2 1 1\n3 2 6\n' | tromino -o 'fig-{n}-{k}-{size}-{row}-{col}-{tiles}.png'
    tromino -f png 2 1 1 | same - fig-1-2-4-1-1-5.png
    tromino -f png 3 2 6 | same - fig-2-3-8-2-6-21.png
}

@test "two different boards never get one name" {
    refuses 'line 3: 2.txt already holds another board' -o '{k}.txt' <<<$'2 1 1\n2 1 1\n2 1 2'
    tromino 2 1 1 | same - 2.txt
    refuses 'already holds' -o '{k}-{row}{col}' <<<$'4 1 11\n4 11 1'
}

@test "png and svg need a file for each board, and ppm images follow one another" {
    refuses 'line 2: png needs a file for each board' -o a.png <<<$'1 1 1\n2 1 1'
    empty "$(ls -A)"
    exits 2 -f svg <<<$'1 1 1\n2 1 1'
    equal "$out" "$(tromino -f svg 1)"
    tromino -f ppm <<<$'1 1 1\n2 1 1' | same - <(tromino -f ppm 1 && tromino -f ppm 2)
}

@test "a bad record spares the file that was to hold all the boards" {
    echo old >all.txt
    refuses 'line 2' -o all.txt <<<$'1 1 1\n1 9 9'
    equal "$(ls -A && cat all.txt)" $'all.txt\nold'
}

@test "a replaced file keeps its ACL and attributes, and a new one follows the folder's ACL" {
    needs setfacl setfattr
    echo old >kept
    echo old >plain
    setfacl -m g:4242:---,u:4243:r kept || skip 'needs a file system with ACLs'
    setfattr -n user.course -v algorithms kept || true
    setfacl -d -m u::rw,g::-,o::-,u:4244:rw,m::- .
    before=$(getfacl -n kept plain && getfattr -d kept)
    for file in kept plain new; do
        tromino -o $file 0
    done
    : >shell
    equal "$(cat kept plain new)" $'0\n0\n0'
    equal "$(getfacl -n kept plain && getfattr -d kept)" "$before"
    equal "$(getfacl -nc new)" "$(getfacl -nc shell)"
}

@test "a replacement is synced before it takes the old file's name" {
    needs strace
    strace -o /dev/null true || skip 'needs ptrace'
    echo old >a.txt
    ASAN_OPTIONS=detect_leaks=0 strace -o calls -e trace=fsync,/^rename tromino -o a.txt 1
    equal "$(grep -oE '^(fsync|rename)' calls | xargs)" 'fsync rename'
}

@test "non-blocking streams are waited for" {
    needs perl
    # shellcheck disable=SC2016 # Perl expands it
    unblock='use Fcntl; fcntl($_, F_SETFL, O_NONBLOCK) for STDIN, STDOUT; exec @ARGV'
    { sleep 0.2 && echo 9 1 1; } | perl -e "$unblock" tromino | { sleep 0.4 && cat; } >got
    tromino 9 | same - got
}

@test "/dev/stdout may be a socket" {
    needs perl
    perl -MSocket -e 'socketpair(my $near, my $far, AF_UNIX, SOCK_STREAM, 0);
        if (!fork) { open STDOUT, ">&", $far; exec @ARGV }
        close $far; print <$near>' tromino -o /dev/stdout 1 >got
    equal "$(<got)" $'0 1\n1 1'
}

@test "work stops once the write has failed" {
    for options in '-fsvg --cuts --depth=32' '-ftikz --cuts --depth=32' '-fsvg --axes --rows=1' \
        '-fsvg --labels --depth=31' '-fsvg --animate --cuts' -fppm '-fppm --animate' -fbox; do
        read -ra arguments <<<"$options"
        exits 2 --force -o /dev/full "${arguments[@]}" 32
        has "$err" 'No space left'
    done
}
