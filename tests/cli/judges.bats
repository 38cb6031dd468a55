#!/usr/bin/env bats
# Judges' conventions for writing, and --strict and --judge for checking.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

@test "names stand for ids, shapes and colors, and read back" {
    needs jq
    equal "$(tromino --names a-z --hole-mark '#' 2 2 3)" $'b b c c\nb a # c\nd a a e\nd d e e'
    equal "$(tromino --show shape --names 3,1,2,4 --rows 2 2 2 3)" '4 1 0 2'
    equal "$(tromino --show color --names R,G,BB --rows 2 2 2 3)" ' R BB  0  G'
    equal "$(tromino -f tiles --names NW,NE,SW,SE 1 1 2)" '2 1 NE'
    equal "$(tromino 2 2 3 | tromino --read - --names v-z --rows 1)" 'w w x x'
    tromino --names z-a 3 2 6 >named
    exits 0 --check named --names z-a 3 2 6
    has "$out" 'the same layout and numbering'
    equal "$(tromino --read named --names z-a -f json | jq -r '.tiles[0].id')" z
    exits 1 --check - --names a-z <<<$'b b c c\nb a 0 c\nd a a b\nd d b b'
    has "$out" 'used for two tiles'
    refuses 'each of 21 tiles' --names a-t 3
    refuses 'both a name and the hole mark' --names a-z --hole-mark q 3
    refuses 'also show the hole mark' --names 0-9 1
    refuses 'comes twice' --names a,b,a 1
    refuses 'holds the separator' --names 'a;b' -d ';' 1
}

@test "names stay text in every format" {
    needs xmllint jq
    names='=1+1,<&>,a"\b,e,f'
    equal "$(tromino -f csv --names "$names" --rows 2 2 2 3)" $'<&>,\'=1+1,0,"a""\\b"'
    equal "$(tromino -f json --names "$names" 2 2 3 | jq -r '.tiles[2].id')" 'a"\b'
    tromino -o a.svg --labels --names "$names" 2 2 3
    equal "$(xmllint --xpath 'string((//*[name()="text"])[2])' a.svg)" '<&>'
    refuses 'cannot draw the label' -f png --labels --names "$names" 2 2 3
    tromino -f ppm --labels --names 1-5 2 2 3 | same - <(tromino -f ppm --labels 2 2 3)
}

@test "a template says what a line of tiles holds" {
    equal "$(tromino -f tiles --steps 1 --template '{id:02} d{depth} s{shape} c{color} {row},{col}|{row1}{col1} {row2}{col2} {row3}{col3}|{top:2}{bottom:2}{left:2}{right:2}' 2 2 3)" \
        '01 d1 s2 c3 3,2|22 32 33| 2 3 2 3'
    equal "$(tromino -f tiles --steps 1 --origin bottom --base 0 --template '{top} {bottom} {row1}' 2 2 2)" '2 1 2'
    refuses '{row4} is none of' -f tiles --template '{row4}' 1
    refuses '--template is for tiles' --template '{row}' 1
    refuses 'does not say where' --check - --from tiles --template '{row} {col}' 1
    refuses 'runs two numbers together' --check - --from tiles --template '{row}{col} {shape}' 1
    refuses '{depth} needs' --read - -f tiles --template '{depth}' <<<$'1 1\n0 1'
    exits 0 --check - --from tiles --template 'T{id}: {left} {top} {shape}' 1 1 1 <<<$'Go\nT7: 1 1 1\nDone'
}

@test "reading order, left alignment, a blank hole and padded placeholders" {
    needs jq
    equal "$(tromino --order reading 2 2 3)" $'1 1 2 2\n1 3 0 2\n4 3 3 5\n4 4 5 5'
    equal "$(tromino --order reading -f json 2 2 3 | jq -c '[.tiles[].depth]')" '[2,2,1,2,2]'
    refuses '2^24' --order reading --rows 1 13
    tromino -w -6 8 9 9 | same - <(tromino -w 0 8 9 9 | awk '{ for (i = 1; i <= NF; i++) printf "%-6d%s", $i, i < NF ? " " : "\n" }')
    equal "$(tromino --hole-mark ' ' --rows 2 2 2 3)" '2 1   3'
    refuses 'is for grid' -f csv --hole-mark ' ' 2
    equal "$(tromino --heading '{n:03}|{size:3}|{x:2}' -o '{n:02}{v2}' 0 && cat '01{v2}')" $'001|  1|{x:2}\n0'
}

@test "ascii draws walls, and record writes the test's input" {
    equal "$(tromino -f ascii 1 1 1)" $'+--+--+\n|##|  |\n+--+  +\n|     |\n+--+--+'
    printf '3\n2\n7x7\n' | tromino --random=4 -f record >input
    tromino <input | same - <(printf '3\n2\n7x7\n' | tromino --random=4)
    equal "$(tromino -f record --fields count,y,x,size --base 0 <<<$'2\n1 0 4\n0 0 7')" $'2\n1 0 4\n0 0 7'
    equal "$(tromino -f record <<<$'4x6\n3x3\n3 1-4 5-8')" $'4x6\n3x3\n3 1-4 5-8'
    refuses '--rows picks tiles' -f record --rows 1 3
}

@test "a grid of shapes is fixed by its first free cells" {
    for board in '3 2 6' '14x20 5 6' 6x9; do
        read -ra operands <<<"$board"
        tromino --show shape "${operands[@]}" >shapes
        exits 0 --check shapes --show shape "${operands[@]}"
        has "$out" 'the same layout and numbering'
        tromino --read shapes --show shape | same - shapes
    done
    exits 1 --check - --show shape <<<$'1 1\n0 2'
    has "$out" "tile of shape '1'"
}

# Sets `conventions` to the nth layout, with a heading and an origin from bash's seeded RANDOM.
choose_conventions() {
    local layouts=('' --width=0 --width=-3 --width=04 '--width=4|--separator=' '--separator=;' -fcsv -ftsv
        '--names=a-z,A-Z,100-200|--hole-mark=#' '--hole-mark= ' '--first=0|--hole-mark=-1' --order=reading
        '--show=shape|--hole-mark=X' '--show=shape|--names=LR,LL,UR,UL' -fascii -ftiles
        '--show=color|--names=A-Z|--separator=|--hole-mark=.' '-ftiles|--names=a-d'
        '-ftiles|--template=({col1},{row1}) ({col2},{row2}) ({col3},{row3})'
        '-ftiles|--first=5|--template=T{id:03}: {top:2}{left:2} {shape}')
    local titles=('' '--heading=Case {n}: {size}' '--heading=YES|--impossible=NO') origins=('' '--origin=bottom')
    IFS='|' read -ra conventions <<<"${layouts[$1 % ${#layouts[@]}]}|${titles[RANDOM % 3]}|${origins[RANDOM % 2]}"
    mapfile -t conventions < <(printf '%s\n' "${conventions[@]}" | grep .)
}

@test "whatever we write passes --strict, and any one damaged word fails it" {
    RANDOM=1
    printf '%s\n' '2 2 3' 4x6 '0 1 1' 3x3 '7x7 2 3' '3 1-4 5-8' >boards
    for round in {0..59}; do
        choose_conventions "$round"
        trying "${conventions[*]}"
        tromino --boards boards "${conventions[@]}" >answer 2>/dev/null || (($? == 1))
        exits 0 --check answer --strict --boards boards "${conventions[@]}"
        for blow in 's/[0-9A-Za-z#-]+/&7/' 's/[0-9A-Za-z#-]+//' d p; do
            mapfile -t lines < <(grep -n '[0-9A-Za-z#-]' answer | cut -d : -f 1)
            line=${lines[RANDOM % ${#lines[@]}]}
            trying "${conventions[*]}: $line $blow"
            sed -E "$line $blow" answer >damaged
            exits 1 --check damaged --strict --boards boards "${conventions[@]}"
        done
    done
}

@test "--strict allows another tiling, other spacing and other numbering, and nothing else" {
    exits 0 --check - --strict 2 2 3 <<<$'\n 5  5 4 4\r\n5 3 0 4\n\n1\t3 3 2\n1 1 2 2 \n'
    exits 0 --check - --strict --from tiles 2 2 3 < <(tromino -f tiles 2 2 3 | sort)
    exits 0 --check - --strict --show color 2 2 3 <<<$'9 9 4 4\n9 3 0 4\n4 3 3 9\n4 4 9 9'
    for file in '2 2\n2 0' '1 1\n1 X' '01 01\n01 0' '1.0 1\n1 0' '1,1\n1,0' '1 1\n1 0\nbye' 'a a\na 0' \
        '\033[1m1 1\n1 0' '1 1 1 0' '' '1 1\n1 0\n1 1\n1 0' '\0'; do
        trying "$file"
        exits 1 --check - --strict 1 2 2 < <(printf '%b\n' "$file")
    done
    refuses '--strict needs the board' --check - --strict
    refuses 'holds no record' --check /dev/null --boards /dev/null
    refuses '--impossible' --check /dev/null --strict 3x3
    refuses 'also show the hole mark' --check /dev/null --strict --first 0 2
}

@test "--boards wants one answer for each record, in order" {
    printf '%s\n' '2 2 3' 3x3 '0 1 1' '1 1 1' >boards
    for from in grid tiles; do
        options=(--boards boards --impossible NO --heading 'Case {n}')
        tromino -f $from "${options[@]}" >answer
        exits 0 --check answer --from $from "${options[@]}"
        exits 1 --check - --from $from "${options[@]}" < <(grep -v NO answer)
        exits 1 --check - --from $from "${options[@]}" < <(sed '/Case 4/,$d' answer)
        exits 1 --check - --from $from "${options[@]}" < <(cat answer && tromino -f $from 1)
    done
}

# Prints what the judge sees: the status, standard output, and the message.
# verdict JUDGE IN OUTPUT-COMMAND...
verdict() {
    local status=0
    mkdir -p feedback
    : >feedback/judgemessage.txt
    case $1 in
    testlib) tromino --judge testlib "$2" <("${@:3}" 2>/dev/null) unread ;;
    kattis) tromino --judge kattis "$2" unread feedback < <("${@:3}" 2>/dev/null) ;;
    cms) tromino --judge cms "$2" unread <("${@:3}" 2>/dev/null) ;;
    esac >score 2>message || status=$?
    cat feedback/judgemessage.txt >>message
    [[ $(wc -l <message) == 1 && $(LC_ALL=C tr -d ' -~\n' <message | wc -c) == 0 ]] || fail "not one plain line: $(<message)"
    echo "$status|$(<score)|$(<message)"
}

@test "each judge hears accepted, wrong or a bad test in its own way" {
    echo '2 2 3' >test.in
    echo '2 9 9' >bad.in
    : >empty.in
    while read -r judge accepted wrong bad; do
        has "$(verdict "$judge" test.in tromino 2 2 3)" "${accepted}ok "
        for output in 'tromino 2 3 2' true 'head -c 999 /dev/zero' 'tromino -f png 4' yes 'yes 2' \
            'cat /dev/zero' 'echo score(100)' 'printf \xff\033\t1\t2\t3'; do
            trying "$judge: $output"
            read -ra words <<<"$output"
            has "$(verdict "$judge" test.in "${words[@]}")" "${wrong}wrong answer line "
        done
        for test in bad.in empty.in missing.in; do
            has "$(verdict "$judge" $test tromino 2 2 3)" "$bad"
        done
    done <<<$'testlib 0|| 1|| 3||FAIL\nkattis 42|| 43|| 2||tromino:\ncms 0|1.0| 0|0.0| 2||tromino:'
}

@test "a bad call is the judge's fault, and a report takes the message" {
    echo '1 1 1' >test.in
    exits 3 --bogus --judge testlib test.in a b
    has "$err" 'FAIL unknown option'
    exits 3 --judge testlib test.in
    exits 0 --judge cms test.in unread <(tromino 1) outputonly
    equal "$out" 1.0
    [[ ! -e outputonly ]]
    exits 1 --judge testlib test.in /dev/null unread report
    empty "$err"
    has "$(<report)" 'wrong answer '
    exits 2 --judge kattis test.in unread no/folder/ < <(tromino 1)
    refuses 'testlib, kattis or cms' --judge polygon a b c
}

@test "a drawing must have every wall and corner in its place" {
    tromino -f ascii 2 2 3 >drawing
    exits 0 --check drawing --strict -f ascii 2 2 3
    for blow in '3s/+/ /3' '3s/--/- /' '2s/  / x/' '4s/##/# /' '9s/+/-/2'; do
        trying "$blow"
        exits 1 --check - --strict -f ascii 2 2 3 < <(sed "$blow" drawing)
    done
}

@test "a list may not give two tiles one id" {
    list=(--template '{id} {row} {col} {shape}' 2 2 3)
    tromino -f tiles "${list[@]}" | sed 's/^5/2/' >twice
    for strictness in --strict --from=tiles; do
        exits 1 --check twice "$strictness" "${list[@]}"
        has "$out" 'used for two tiles'
    done
}

@test "--strict checks where a blank stands, the colors of a list and the values of a drawing" {
    exits 0 --check - --strict --hole-mark ' ' 2 2 3 <<<$'2 2 3 3\n2 1 3\n4 1 1 5\n4 4 5 5'
    exits 1 --check - --strict --hole-mark ' ' 2 2 3 <<<$'2 2 3 3\n2   1 3\n4 1 1 5\n4 4 5 5'
    list=(--strict --template '{row} {col} {shape} {color} {depth}' 2 2 3)
    exits 0 --check - "${list[@]}" < <(tromino -f tiles --template '{row} {col} {shape} {id} 9' 2 2 3)
    exits 1 --check - "${list[@]}" < <(tromino -f tiles --template '{row} {col} {shape} 7 1' 2 2 3)
    has "$out" 'has color 7, and so has its neighbor'
    exits 1 --check - "${list[@]}" < <(tromino -f tiles --template '{row} {col} {shape} {id} 0' 2 2 3)
    for show in id shape color; do
        tromino -f ascii --show $show 2 2 3 >drawing
        exits 0 --check drawing --strict -f ascii --show $show 2 2 3
        exits 1 --check - --strict -f ascii --show $show 2 2 3 < <(sed '2s/[0-9]/3/g' drawing)
        exits 1 --check - --strict -f ascii --show $show 2 2 3 < <(tromino -f ascii 2 2 3)
    done
}

@test "a bad option is the judge's fault, however --judge is abbreviated" {
    exits 3 --jud testlib --bogus
    exits 3 --first x --ju=testlib a b c
}

@test "testlib's own options are taken, a missing output is wrong, and a message is written in place" {
    echo '1 1 1' >test.in
    tromino 1 >answer
    exits 0 --judge testlib --testset tests --group 2 test.in answer unread
    refuses "unknown option '--group'" --group 2 3
    exits 1 --judge testlib test.in missing unread
    has "$err" 'wrong answer '
    : >report
    ln report alias.txt
    exits 0 --judge testlib test.in answer unread report
    has "$(<alias.txt)" 'ok '
    refuses 'too short; write --template' --te '{id}' -f tiles 1
}
