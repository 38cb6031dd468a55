#!/usr/bin/env bats
# The help, the manual, the completion and the README agree with the program.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

options_in_help() {
    tromino --help | sed -nE 's/^  (-(.), |    )--([a-z-]+).*/\3 \2/p' | sort
}

@test "help and manual list the same options, and the parser knows each" {
    equal "$(sed -nE 's/^\.It Fl ((.) , )?-([a-z-]+).*/\3 \2/p' "$root/man/tromino.1" | sort)" \
        "$(options_in_help)"
    while read -r name letter; do
        for spelling in "--$name" ${letter:+"-$letter"}; do
            lacks "$(tromino "$spelling" 1 --bogus 2>&1 || true)" "unknown option '$spelling'"
        done
    done < <(options_in_help)
    # The empty abbreviation is ambiguous between all the options that the parser has.
    equal "$(tromino --=x 2>&1 | grep -oE -- '--[a-z][a-z-]*' | cut -c 3- | sort)" \
        "$(options_in_help | cut -d ' ' -f 1 | sort)"
}

@test "help opens with examples and fits 80 columns, and the version is one line" {
    exits 0 --help
    equal "$(sed -n 3p <<<"$out")" Examples:
    empty "$(awk 'length > 80' <<<"$out")"
    exits 0 -V
    [[ $out =~ ^tromino\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
}

complete_line() {
    COMP_WORDS=(tromino "$@")
    COMP_CWORD=$#
    enable -n mapfile readarray compopt # as in bash 3.2
    _tromino "${program:-tromino}"
    echo "${COMPREPLY[*]}"
}

@test "completion offers options, their values and files" {
    # shellcheck source=scripts/completion.bash
    source "$root/scripts/completion.bash"
    touch board.txt
    set +e
    got="$(complete_line --ho)/$(complete_line --color = a)/$(complete_line --check b)"
    formats=$(complete_line -f '')
    # shellcheck disable=SC2088 # as it is typed
    more="$(HOME=${TROMINO%/*} program='~/tromino' complete_line --lab)/$(complete_line 3 '>' b)"
    values="$(complete_line --by '')/$(complete_line -w -)/$(complete_line --axes --la)"
    set -e
    equal "$values" 'tile depth//--labels --last'
    equal "$got" '--hole-mark --hole-color/auto always/board.txt'
    equal "$more" --labels/board.txt
    refuses "it must be $(sed 's/ /, /g; s/\(.*\),/\1 or/' <<<"$formats")" -f none
}

@test "every line of the table of conventions writes an answer that it accepts" {
    sed -n '/^\.Sh CONVENTIONS/,/^\.El/s/.* Ta Li //p' "$root/man/tromino-recipes.7" >conventions
    (($(wc -l <conventions) > 10))
    while read -r options; do
        record='2 1 1'
        [[ $options != *count* ]] || record='1 2 1 1'
        [[ $options != *row,col,k* ]] || record='1 1 2'
        trying "$options"
        eval "tromino $options" <<<"$record" >answer
        has "$(eval "tromino ${options/--format tsv/} --strict --boards - --check answer" <<<"$record")" ok
    done <conventions
}

@test "the README's pictures are what its commands make" {
    "$root/scripts/figures" "$TROMINO" "$PWD"
    equal "$(ls)" "$(ls "$root/man/figures")"
    for figure in *.svg; do
        same "$figure" "$root/man/figures/$figure"
    done
}
