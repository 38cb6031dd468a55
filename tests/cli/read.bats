#!/usr/bin/env bats
# --read: other people's tilings through our emitters.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

# A tiling whose labels try to be markup, formulas and terminal commands.
write_hostile_grid() {
    printf '%s\n' '=1+1 =1+1 <&> <&>' '=1+1 a"\b 0 <&>' $'\033c\a a"\\b a"\\b @é' \
        $'\033c\a \033c\a @é @é' >grid
}

@test "our own board, read back, is the same in every format" {
    tromino 4 6 11 >grid
    for options in -fcsv -ftiles -fbox '-fbox --show=id' --show=color --show=shape --color -fpng \
        '-fppm --labels --axes --fill=shape' '-fsvg --labels --animate' -ftikz '--steps=30' \
        '-ftiles --rows=3-9 --cols=6' '-fppm --animate -s4 --rows=5-6'; do
        read -ra arguments <<<"$options"
        trying "$options"
        tromino --read grid "${arguments[@]}" | same - <(tromino "${arguments[@]}" 4 6 11)
    done
    tromino --read grid -f json | same - <(tromino -f json 4 6 11 | sed 's/"depth":[0-9]/"depth":null/g')
}

@test "labels and the hole mark are kept, and tiles are listed by number" {
    needs jq
    printf '30 30 -7 -7 8\nX 30 -7 8 8\n' >grid
    equal "$(tromino --read grid)" $'30 30 -7 -7  8\n X 30 -7  8  8'
    equal "$(tromino --read grid -f json | jq -c '[.rows, .cols, .hole, [.tiles[].id]]')" \
        '[2,5,[2,1],[-7,8,30]]'
    equal "$(tromino --read grid -f csv --hole-mark 0 --rows 2)" 0,30,-7,8,8
    refuses 'would also show' --read grid --hole-mark 8
    refuses 'this board has no {k}' --read grid -o '{k}.txt'
}

@test "each grid of a file is a board" {
    printf '1 1 1\n2 4 4\n' | tromino >grids
    tromino --read grids | same - grids
    tromino --read grids -o '{size}.svg'
    equal "$(ls)" $'2.svg\n4.svg\ngrids'
    refuses 'needs a file for each board' --read grids -o both.svg
}

@test "a faulty grid is drawn with its faults in red, and the status is 1" {
    needs pngtopam rsvg-convert
    printf '2 2 3 3\n2 1 0 3\n4 1 1 5\n4 5 5 5\n' >grid
    exits 1 --read grid -s 20 -o a.ppm
    has "$err" "grid:3: row 3, column 1: '4' is a group of 2"
    equal "$(pixel a.ppm 10 10) $(pixel a.ppm 10 70) $(pixel a.ppm 70 70)" '8fc2ec dc1428 dc1428'
    exits 1 --read grid -s 20 -o a.svg
    render a.svg >vector.ppm
    alike vector.ppm a.ppm 300 # the crosses slant, so only one of the two smooths them
    exits 1 --read grid
    equal "$out" "$(<grid)"
    exits 1 --read grid -f box
    has "$out" ░
}

@test "ragged grids and faulty tile lists are drawn too" {
    needs pngtopam
    exits 1 --read - -s 20 -o a.ppm <<<$'2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5'
    equal "$(pixel a.ppm 70 70)" dc1428
    exits 1 --read - --from tiles 2 2 3 <<<$'3 2 2\n1 1 4'
    equal "$out" $'2 2 . .\n2 1 0 .\n. 1 1 .\n. . . .'
    exits 1 --read - -o none.png <<<'no grid here'
    [[ ! -e none.png ]]
}

@test "what is left of a listed tile keeps its own number" {
    exits 1 --read - --from tiles 2 2 3 <<<$'1 1 4\n1 4 3\n2 1 2\n4 4 1'
    equal "$out" $'1 1 2 2\n1 3 0 2\n. . . 4\n. . 4 4'
    exits 1 --read - --from tiles 2 2 3 <<<$'1 1 4\n1 1 4\n1 1 4\n2 1 2\n4 4 4\n1 4 3'
    equal "$out" $'1 1 6 6\n1 4 0 6\n. . . .\n. . . 5'
}

@test "labels stay text in svg, json and csv" {
    needs xmllint jq
    write_hostile_grid
    tromino --read grid --labels -o a.svg
    equal "$(xmllint --xpath 'concat((//*[name()="text"])[2], " ", (//*[name()="text"])[5])' a.svg)" '<&> @é'
    equal "$(tromino --read grid -f json | jq -r '[.tiles[].id] | join(" ")')" \
        '=1+1 <&> a"\b \x1bc\x07 @é'
    equal "$(tromino --read grid -f csv --rows 2-3)" \
        $'\'=1+1,"a""\\b",0,<&>\n\\x1bc\\x07,"a""\\b","a""\\b",\'@é'
}

@test "control characters never reach a terminal" {
    write_hostile_grid
    for options in -fgrid '-fbox --show=id'; do
        read -ra arguments <<<"$options"
        exits 0 --read grid "${arguments[@]}"
        lacks "$out" $'\033'
    done
    printf '\033c \033c 2 2\n\033c 0 1 2\n3 1 1 \033c\n3 3 4 4\n' >$'a\033b'
    exits 1 --check $'a\033b'
    has "$out" "a\\x1bb:3: row 3, column 4: this '\\x1bc'"
}

@test "wide characters line up" {
    equal "$(printf '甲 甲\n0 甲\n' | tromino --read -)" $'甲 甲\n 0 甲'
}

@test "a label that a format cannot draw is named" {
    refuses "cannot draw the label '甲'" --read - --labels -f png <<<$'甲 甲\n0 甲'
    refuses 'ASCII only' --read - --labels -f tikz <<<$'甲 甲\n0 甲'
    exits 0 --read - -f png <<<$'甲 甲\n0 甲'
    exits 0 --read - --labels -f png <<<$'Ab Ab\n0 Ab'
}

@test "a faulty file is not replaced by what could be made of it" {
    printf '1 1\n0 1 9 9\nmy notes\n' | tee b.txt >b1.txt
    ln -s b.txt link.txt
    for output in b.txt link.txt; do
        exits 1 --read b.txt -o $output
        has "$err" 'left as it was'
    done
    # shellcheck disable=SC2094 # that is the mistake under test
    exits 1 --read - -o b.txt <b.txt
    exits 1 --read b1.txt -o 'b{n}.txt'
    equal "$(cat b.txt b1.txt | grep -c 'my notes')" 2
}

@test "text cannot turn a terminal's line round" {
    label=$'a\xe2\x80\xaeb'
    equal "$(tromino --read - --rows 1 <<<"$label $label"$'\n'"0 $label")" 'a\xe2\x80\xaeb a\xe2\x80\xaeb'
    refuses 'no control characters' --heading "$label" 1
}

@test "the hole of a drawing does not take the number of a tile" {
    tromino -f ascii 2 2 3 >drawing
    refuses 'would also show the hole mark' --read drawing --first 0
    equal "$(tromino --read drawing --first 0 --hole-mark X --rows 2)" '0 2 X 1'
}
