#!/usr/bin/env bats
# Whatever we write, we read. ROUNDS and SEED pick more cases, or others.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

# Sets `picked` to one of the arguments.
pick() {
    local choices=("$@")
    picked=${choices[RANDOM % $#]}
}

# Gives the option one of the values, or half the time leaves it out.
maybe() {
    pick "${@:2}"
    ((RANDOM % 2)) || options+=("$1=$picked")
}

# Sets `format`, `options` for any board, and `boards`, which names the boards.
choose_case() {
    local rest=100-400 left
    pick grid grid grid csv tsv tiles ascii
    format=$picked options=()
    maybe --first 0 7 99 18446744073709550000
    maybe --origin bottom
    maybe --heading 'Case {n}:' '{n}' '{rows} {cols}' '' '=A "{n}"' '1 1' 'a,b;c' '+--+' '{tiles:03}'
    maybe --names "a-z,A-Z,$rest" "甲,乙乙,é,丙,$rest" "=1+1,a\"b,',@,(,],<,$rest" "+,|,#,?,-,##,None,$rest" \
        "07,7.0,-1,1e+00,$rest" "NW,NE,SW,SE,$rest" "x,xx,xxx,x-,$rest"
    [[ $format == tiles ]] || maybe --show id shape color
    [[ $format == tiles || $format == ascii ]] || maybe --hole-mark X -1 ' ' . '#' - '|' a,b 00 None '***'
    [[ $format == tiles || $format == ascii ]] || maybe --separator '' '' '  ' $'\t' , ', ' ' - ' . '|' x '][' '·'
    [[ $format != grid ]] || maybe --width 0 1 2 5 03 -4
    [[ $format != tiles ]] || maybe --template '{row}:{col}:{shape}' '{id} {top:3}{left:03}{shape:2}' \
        '({col1},{row1}) ({col2},{row2}) ({col3},{row3})' 'T{id:04}={bottom} {right} {shape:3} c{color}' \
        '{shape}/{row:1}{col:1}'
    : >list
    if ((RANDOM % 5)); then
        boards=(--boards list)
        for ((left = RANDOM % 3; left >= 0; left--)); do
            pick '0 1 1' '1 1 1' '1 2 2' '2 2 3' '2 4 1' '3 2 6' '4 9 16' 2x3 3x2 4x6 6x2 '2x5 1 4' '7x7 2 3' \
                '2 1-2 3-4' '3 5-8 1-4' 3x3
            echo "$picked" >>list
        done
    else
        boards=(--region list)
        for ((left = RANDOM % 3; left >= 0; left--)); do
            pick '##..\n##.#' '#.##\n..##' '.#\n..' '  ..\n ....\n..##..\n..#...\n ....\n  ..' '####\n...#\n...#' ...
            printf '%b\n\n' "$picked" >>list
        done
    fi
}

# Colors that a board does not use may have widened its fields.
same_words() {
    tr -d ' ' | tr -s '#-' | same - <(tr -d ' ' <"$1" | tr -s '#-')
}

# Status 2 is right only where the options run the numbers together.
is_legible() {
    local status=0
    tromino "$@" >report 2>&1 || status=$?
    ((status == 0)) || { ((status == 2)) && grep -q 'together' report; } || fail "$(cat list written report)" "$*"
    ((status == 0))
}

@test "any batch, under any options, passes --check and --strict and comes back from --read" {
    RANDOM=${SEED:-1}
    local checked=0 round
    for ((round = 0; round < ${ROUNDS:-250}; round++)); do
        choose_case
        options+=(-f "$format")
        named=("${boards[@]}")
        pick NO -1 '{rows} {cols}: =no'
        ! grep -qxE '3x3|\.\.\.' list || named+=(--impossible "$picked")
        trying "round $round: ${options[*]} ${named[*]}"
        tromino "${options[@]}" "${named[@]}" >written 2>/dev/null || continue
        from=()
        [[ $format != tiles ]] || from=(--from tiles)
        is_legible --check written "${options[@]}" "${named[@]}" || continue
        is_legible --check written --strict "${options[@]}" "${named[@]}" || continue
        [[ -s written ]] || continue # the 1x1 board has no tile to list
        tromino --read written "${from[@]}" "${options[@]}" "${named[@]}" | same_words written
        checked=$((checked + 1))
        # A grid of a rectangle says by itself what its board is, unless a heading may be its row.
        if [[ ${options[*]} == *heading=[1\{]* ]] && grep -qE 'x2|=( |$)' list - <<<"${options[*]}"; then
            continue
        fi
        if [[ $format != tiles && ${named[*]} == '--boards list' ]] && ! grep -q -e - -e '0 1 1' list; then
            is_legible --check written "${options[@]}" || continue
            tromino --read written "${options[@]}" | same_words written
        fi
    done
    ((checked > ${ROUNDS:-250} / 2))
}

@test "options that run the numbers together are blamed, and not the file" {
    tromino -w 1 -d '' 3 2 6 >written
    for naming in '' '3 2 6' '--strict 3 2 6'; do
        read -ra operands <<<"$naming"
        refuses 'run together' --check written -w 1 -d '' "${operands[@]}"
    done
    exits 1 --check - -w 1 -d '' 2 2 3 < <(tromino -w 1 -d '' 2 3 2)
}
