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

# Runs one example. "cat FILE" makes the file that it shows, if that is not there yet.
# Spacing makes no difference, since a page wraps long lines, and "..." stands for any text.
# try_example COMMAND SHOWN
try_example() {
    local got pattern
    trying "$1"
    if [[ $1 =~ ^cat\ ([^ ]+)$ && ! -e ${BASH_REMATCH[1]} ]]; then
        printf %s "$2" >"${BASH_REMATCH[1]}"
        return
    fi
    got=$(bash -c "$1" 2>&1 </dev/null | tr -s ' \n' ' ') || true
    pattern=$(printf %s "$2" | tr -s ' \n' ' ' | sed 's/[][\\*?()|]/\\&/g; s/ \.\.\. / * /g')
    # shellcheck disable=SC2053 # it is a pattern
    [[ $got == $pattern ]] || fail "the page shows:" "$2" "but it prints:" "$got"
    examples=$((examples + 1))
}

# Runs a session, in which each command follows "$ ", and counts the commands in `examples`.
try_session() {
    local line command='' shown=''
    examples=0
    install_scripts
    while IFS= read -r line; do
        if [[ $line == '$ '* ]]; then
            [[ -z $command ]] || try_example "$command" "$shown"
            command=${line#'$ '} shown=''
        else
            shown+=$line$'\n'
        fi
    done
    try_example "$command" "$shown"
}

# The literal blocks of a page that start with a prompt, as a reader sees them.
session_of_page() {
    awk '/^\.Ed/ { shows = 0 } opens && /^\$ / { shows = 1 } shows; { opens = /^\.Bd/ }' "$root/man/$1" |
        sed "s/^\\\\&//; s/\\\\(aq/'/g; s/\\\\e/\\\\/g"
}

@test "the examples of every manual print what it shows" {
    for page in tromino.1:15 tromino-check.7:18 tromino-mark.1:5 tromino-kit.1:2; do
        mkdir "$work/$page" && cd "$work/$page"
        try_session < <(session_of_page "${page%:*}")
        ((examples >= ${page#*:})) || fail "only $examples examples in $page"
    done
}

@test "the README's example prints what it shows, and each command of its table runs" {
    # shellcheck disable=SC2016 # Markdown's quotes
    try_session < <(sed -n '/^```console/,/^```$/{/^```/!p;}' "$root/README.md")
    mkdir submissions
    tromino 3 2 6 >submissions/1.txt
    program 'submissions/1' 'exec tromino'
    echo 3 2 6 | tee tests.txt >boards.csv
    # shellcheck disable=SC2016
    sed -n '/^| To | Run/,/^$/p' "$root/README.md" | grep -o '`tromino[^`]*`' | tr -d '`' >commands
    (($(wc -l <commands) > 10))
    while read -r command; do
        trying "$command"
        # An output that is handed in as a program would not be marked.
        [[ $command != tromino-mark* ]] || rm submissions/1.txt
        # A board with no tiling is status 1.
        bash -c "$command" </dev/null >/dev/null || (($? == 1))
    done <commands
}

@test "each command's help names its own page" {
    needs python3
    install_scripts
    for command in tromino tromino-mark tromino-kit; do
        has "$($command --help)" "man $command'"
        [[ -e $root/man/$command.1 ]]
    done
    has "$(tromino --help)" 'man tromino-check'
}

@test "the README's pictures are what its commands make" {
    "$root/scripts/figures" "$TROMINO" "$PWD"
    equal "$(ls)" "$(ls "$root/man/figures")"
    for figure in *.svg; do
        same "$figure" "$root/man/figures/$figure"
    done
}
