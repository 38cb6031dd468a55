#!/usr/bin/env bats
# Bad arguments get one line that names the cause and the way out.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

@test "bad sizes" {
    refuses 'K is the exponent; for 64x64, write 64x64 or 6' 64 1 1
    refuses 'write 100x100' 100 1 1
    refuses 'write 8x8' 8 8
    refuses 'write 8x8 2 6' 8 8 2 6
    refuses 'K 33 is above 32' 33
    refuses 'above 32' 99999999999999999999999
    refuses "K 'abc' is not a whole number" abc
    refuses "K '2.5' is not" 2.5
    refuses "K '' is not" ''
    refuses 'size 0x8 does not work' 0x8
    refuses 'size 1.5 does not work' --fields size,row,col 1.5 1 1
    refuses 'size 0 does not work' --fields size 0
}

@test "bad holes and operand counts" {
    refuses '--base 0' 3 0 1
    refuses 'column 9 is off the board; the columns of the 8x8 board are 1 to 8' 3 1 9
    refuses '--base 1' --base 0 3 8 1
    refuses "'-1' is negative" 3 -1 2
    refuses 'row -1 is off the board' -- 3 -1 2
    refuses "row 'x' is not a whole number" 3 x 1
    refuses 'got 2 operands' 3 2
    refuses 'got 6 operands' 3 2 6 1 1 1
    refuses '--random=SEED' --random 7 3
    refuses "'count' is for records" --fields count,k 3
}

@test "bad options" {
    refuses "unknown option '--bogus'" --bogus
    refuses "unknown option '-z'" -vz
    refuses '--cols or --color' --col 3
    refuses '--scale needs a value' -s
    refuses '--force takes no value' --force=1
}

@test "bad values" {
    refuses 'it must be grid, csv' -f jpeg 2
    refuses "no format has the extension '.jpg'" -o a.jpg 2
    refuses '{K} is none of' -o '{K}.txt' 2
    refuses 'cannot be empty' -o '' 2
    for range in '' - a 1-2-3 1,2 +1; do
        refuses 'such as 5, 5-9' --rows "$range" 2
    done
    refuses 'runs backwards' --cols 3-2 2
    refuses '5 is off the board' --rows 5- 2
    refuses '--base 0' --rows -0 2
    refuses "'z' is not a field" --fields k,z
    refuses "'y' says again" --fields k,row,y
    refuses 'both row and col' --fields k,row
    refuses 'from 0 to 1' --base 2 2
    refuses 'top or bottom' --origin left 2
    for order in c,tl,tr,bl c,c,tl,tr,bl c,tl,tr,bl,br,c ''; do
        refuses 'name each of' --order "$order" 2
    done
    refuses 'from 0 to 64' -w 65 2
    refuses 'a digit between cells' -d 1 2
    refuses 'may not be empty' -f csv -d '' 2
    refuses 'auto, always or never' --color=yes 2
    refuses 'from 1 to' -f png -s 0 2
    refuses "'rouge' is not a color" -f png --palette fff,rouge 2
    refuses 'RGB or RRGGBB' -f png --hole-color 1234 2
    refuses 'ppm has no transparency' -f ppm --background none 2
    refuses 'over half of a 4-pixel cell' -f svg -s 4 --line-width 3 2
}

@test "a hole mark must be told from a tile, and stay text" {
    refuses '--hole-mark -1' --first 0 2
    refuses "also show the hole mark '05'" --hole-mark 05 2
    refuses 'also show' --show shape --hole-mark 4 2
    exits 0 --hole-mark 6 2
    exits 0 --first 0 -f json 2
    for mark in '' 123456789 é; do
        refuses '1 to 8 printable' --hole-mark "$mark" 2
    done
    refuses 'a space or a quote' --hole-mark 'a b' 2
    refuses 'holds the separator' -f csv --hole-mark a,b 2
    for mark in =1 @a +a -1+1; do
        refuses formula -f tsv --hole-mark "$mark" 2
    done
    refuses 'uncovered cell' --hole-mark . --depth 1 2
}

@test "an option for another format or mode is refused" {
    refuses '--scale is for ppm, png, gif, svg, pdf or tikz, not csv' -f csv -s 4 2
    refuses '--width is for grid' -f png -w 3 2
    refuses '--heading is for' -f json --heading a 2
    refuses '--animate is for box, ascii, ppm, gif, svg, pdf or tikz' -f png --animate 2
    refuses 'the output is not one' -f box --animate 2
    refuses 'add one of them' --from tiles 2
    refuses 'does not go with --check' --check - --rows 1
    refuses 'reports as text, csv, tsv or json' --check - -f png
    for option in --depth=1 --cuts --order=c,tl,tr,bl,br --show=depth --fill=depth; do
        refuses "own recursion" --read - -f svg "$option"
    done
    refuses 'only one --check' --check a --check b
    refuses '--from tiles needs the board' --check - --from tiles
    refuses '--show id, shape or color' --check - --show depth
}

@test "outputs past a limit are refused with their size" {
    refuses 'about 47 GB' 16 1 1
    has "$err" '--rows and --cols'
    has "$err" 'a 16x16 board is 4'
    refuses 'above the limit of 2^28' -f json 32
    refuses '2^20 for svg' -f svg 11
    refuses 'librsvg' -f svg --labels --axes --rows 1 20
    refuses '17408x17408 pixels' -f png -s 17 10
    refuses 'more than 256 frames' -f ppm --animate 5
    refuses 'above 1,000,000' -f png --force --rows 1 20
    refuses pdflatex -f tikz 8
    refuses "TeX's largest dimension" -f tikz -s 3000 3
    refuses "TeX's largest dimension" -f tikz -s 1000 --rows 1 --cols 1-21 5
    refuses 'above the limit' -f tiles --depth 31 --rows 1 32
}

@test "--force lifts the limit" {
    equal "$({ tromino --force -f csv 16 || true; } | head -c 5)" 0,16,
}

@test "a refusal opens no file" {
    echo old >old.txt
    refuses 'off the board' -o old.txt 3 9 9
    refuses 'above the limit' -o new.txt 20
    equal "$(ls -A && cat old.txt)" $'old.txt\nold'
}

@test "control characters in arguments do not reach the terminal" {
    refuses '\x1b[2J\x0a' $'\033[2J\n'
    refuses '\x1b' -o $'no/\033' 2
    refuses 'no control characters' --heading $'\033[2J' 2
    refuses 'no control characters' -d $'\n' 2
}
