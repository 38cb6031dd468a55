#!/usr/bin/env bats
# The calls of the recursion: trace, and dot through Graphviz.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

# The textbook's recursion, written out again.
# calls INDENT SIDE TOP LEFT ROW COL
calls() {
    local half=$(($2 / 2)) corner top left cells='' parts=()
    for corner in 0 1 2 3; do
        top=$(($3 + (corner >> 1) * half)) left=$(($4 + (corner & 1) * half))
        if (($5 >= top && $5 < top + half && $6 >= left && $6 < left + half)); then
            parts+=("$top $left $5 $6")
        else
            parts+=("$top $left $(($3 + half - 1 + (corner >> 1))) $(($4 + half - 1 + (corner & 1)))")
            cells+=" $(($3 + half - 1 + (corner >> 1))),$(($4 + half - 1 + (corner & 1)))"
        fi
    done
    echo "$1$2x$2 at $3,$4 less $5,$6: tile $((++number)) on$cells"
    for corner in "${parts[@]}"; do
        # shellcheck disable=SC2086 # four words
        ((half == 1)) || calls "  $1" $half $corner
    done
}

@test "trace lists the textbook's calls, and --depth and a window prune it" {
    number=0
    calls '' 16 1 1 11 6 >expected
    tromino -f trace 4 11 6 | same - expected
    tromino -f trace --depth 2 4 11 6 | same - <(grep -v '^    ' expected)
    tromino -f trace --rows 1 --cols 1 4 11 6 | same - <(head -n 4 expected)
    tromino -f trace --steps 9 4 11 6 | same - <(head -n 9 expected)
    equal "$(tromino -f trace --rows 5 --cols 5 32 | wc -l)" 32
}

@test "--steps leaves no call without a tile in it or under it, in any order" {
    for board in '3 2 6' '3 1-4 1-4' '7x7 2 3' '14x20 5 6' 5x9 '2x11 1 1'; do
        for order in reading tl,tr,bl,br,c; do
            for steps in 0 1 5; do
                read -ra arguments <<<"--order $order --steps $steps $board"
                trying "${arguments[*]}"
                tromino -f trace "${arguments[@]}" >calls
                equal "$(grep -o tile calls | wc -l)" "$steps"
                # Read upward, a call without a tile comes straight after a deeper one.
                equal "$(tac calls | awk '{ indent = match($0, /[^ ]/) }
                    !/tile/ && indent >= below { bare++ } { below = indent } END { print bare + 0 }')" 0
            done
        done
    done
}

@test "on any board, trace has each tile once, in the user's terms" {
    needs jq
    for board in '7x7 2 3' '14x20 5 6' 5x9 '3 1-4 5-8' '--order reading --base 0 --origin bottom --first 7 3' \
        '--order tl,tr,bl,br,c --steps 9 3'; do
        read -ra arguments <<<"$board"
        trying "$board"
        tromino -f trace "${arguments[@]}" | grep -o 'tile [^;]*' | sort -k 2n |
            same - <(tromino -f json "${arguments[@]}" |
                jq -r '.tiles[] | "tile \(.id) on \(.cells | map(join(",")) | join(" "))"')
    done
    has "$(tromino -f trace 2 1-2 3-4)" '4x4 at 1,1 less 2x2 at 1,3: tile 1'
}

@test "Graphviz reads dot as the tree that trace indents" {
    needs jq dot
    for board in '3 2 6' '14x20 5 6' '--depth 2 --cols 1-4 3'; do
        read -ra arguments <<<"$board"
        trying "$board"
        tromino -o a.gv "${arguments[@]}"
        dot -Tdot_json a.gv | jq -r '. as $graph
            | def lines($at; $indent): $indent + ($graph.objects[$at].label | sub("\\\\n"; ": ") | gsub("\\\\n"; "; ")),
                ($graph.edges[] | select(.tail == $at) | lines(.head; $indent + "  "));
            lines(0; "")' | same - <(tromino -f trace "${arguments[@]}")
    done
}

@test "names stay text in dot" {
    needs xmllint dot
    tromino -f dot --names '"\N&lt;<b>' 1 | dot -Tsvg >a.svg
    has "$(xmllint --nonet --xpath 'string(//*[name()="text"][2])' a.svg)" 'tile "\N&lt;<b> on'
}

@test "only the recursion has calls" {
    refuses 'the tree of calls needs' -f trace --read - </dev/null
    refuses 'the tree of calls needs' -f dot --region - <<<..
    refuses 'above the limit' -f trace 15
}
