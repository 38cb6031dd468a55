#!/usr/bin/env bats
# The build does what it is told, and its static program works alone in a root with no locale.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

# Makes `tromino` the static program in a root that holds only the current folder.
enter_bare_root() {
    local sources objects
    chroot / true 2>/dev/null || skip 'needs the right to chroot'
    sources=$(cd "$root" && echo src/*.c src/*/*.c)
    read -ra objects <<<"${sources//.c/.o}"
    # shellcheck disable=SC2046 # a word for each library
    (cd "$BUILD" && cc -static -o "$work/here/static" "${objects[@]}" $(pkg-config --static --libs libpng zlib) -lm) ||
        skip 'needs the static libraries'
    mkdir "$work/jailer"
    printf '#!/bin/sh\nexec chroot "%s" /static "$@"\n' "$PWD" >"$work/jailer/tromino"
    chmod +x "$work/jailer/tromino"
    PATH=$work/jailer:$PATH
}

@test "options beyond ASCII work with no locale" {
    enter_bare_root
    printf '%s\n' '3 2 6' 3x5 >test.in
    for options in '' '--heading 第{n}题' '--show color --names 红,绿,蓝' '--show color --names é,ü,ß -f csv' \
        "--show color --names 红,绿,蓝 -d ''" '-f tiles --names ┘,└,┐,┌ --template {row}行{col}列{shape}' '-d ·'; do
        trying "$options"
        eval "options=(--impossible 无解 $options)"
        "$TROMINO" "${options[@]}" <test.in >right
        same <(tromino "${options[@]}" <test.in | tr -d ' ') <(tr -d ' ' <right)
        exits 0 --judge testlib "${options[@]}" test.in right unread
        for spoil in 's/无解/有解/' 3d; do
            sed "$spoil" right >wrong
            exits 1 --judge testlib "${options[@]}" test.in wrong unread
            exits 1 --check wrong --boards test.in "${options[@]}"
        done
    done
}

@test "our own box is checked with no locale, and a label of unknown width is not blamed" {
    enter_bare_root
    for options in '' '--show id' '--color --show color --names é,ü,ß'; do
        read -ra options <<<"$options"
        "$TROMINO" -f box "${options[@]}" 3 2 6 >drawn
        exits 0 --check drawn 3 2 6
    done
    exits 1 --check - 3 2 6 < <("$TROMINO" -f box --steps 20 3 2 6)
    refuses 'locale is missing' --check - 3 2 6 < <("$TROMINO" -f box --show color --names 红,绿,蓝 3 2 6)
    exits 1 --check - <<<$'\xc2\x9b \xc2\x9b\n\xc2\x9b \xc2\x9b'
    lacks "$out" $'\xc2\x9b'
}

# The commands that make would run, in a copy of the tree whose compiler only makes empty files.
remake() {
    : >log
    make -s CC="$PWD/cc" "$@"
    echo "$(grep -c -e ' -c ' log || true) compiled, $(grep -vc -e ' -c ' log || true) linked"
}

@test "a change of CC, CFLAGS or LDFLAGS rebuilds what it affects, and no more" {
    cp -R "$root/Makefile" "$root/src" .
    # shellcheck disable=SC2016 # the compiler's own shell expands it
    program cc 'echo "$*" >>log; while [ "$1" != -o ]; do shift; done; : >"$2"'
    all="$(find src -name '*.c' | wc -l) compiled, 1 linked"
    equal "$(remake)" "$all"
    equal "$(remake)" '0 compiled, 0 linked'
    make -q CC="$PWD/cc"
    equal "$(remake LDFLAGS=-static)" '0 compiled, 1 linked'
    has "$(<log)" -static
    equal "$(remake LDFLAGS=-static)" '0 compiled, 0 linked'
    equal "$(remake CFLAGS="-O1 -DNOTE='a \"b\"'")" "$all"
    equal "$(remake CFLAGS="-O1 -DNOTE='a \"b\"'")" '0 compiled, 0 linked'
    equal "$(remake CFLAGS="-O1 -DNOTE='a \"b\"'" CC="env $PWD/cc")" "$all"
}

@test "a checkout by Git for Windows has scripts that run" {
    needs git
    mkdir origin
    cp -R "$root/.gitattributes" "$root/scripts" "$root/Makefile" origin
    git -C origin init -q
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.org commit -qm Start
    git clone -q -c core.autocrlf=true origin windows
    diff -r origin/scripts windows/scripts
    same origin/Makefile windows/Makefile
}

@test "installing waits for another apt, and gives up on any other error" {
    # shellcheck source=scripts/packages.bash
    source "$root/scripts/packages.bash"
    program sudo 'exec "$@"'
    program sleep ''
    # shellcheck disable=SC2016 # its own shell expands it
    program apt-get 'echo "$*" >>calls; [ $(($(wc -l <calls) % 3)) = 0 ] ||
        { echo "E: Could not get lock /var/lib/apt/lists/lock" >&2; exit 100; }'
    PATH=$PWD:$PATH install_missing no-such-tool:package 2>said
    equal "$(wc -l <calls)" 6
    has "$(<said)" Waiting
    program apt-get 'echo "E: Unable to locate package" >&2; exit 100'
    equal "$(PATH=$PWD:$PATH install_missing no-such-tool:package 2>said || echo "status $?")" 'status 2'
    has "$(<said)" 'Unable to locate'
}
