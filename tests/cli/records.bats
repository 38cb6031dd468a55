#!/usr/bin/env bats
# Boards on standard input.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

# Expects the two boards 3 2 6 and 2 1 4 from a printf format.
accepts() {
    # shellcheck disable=SC2059
    exits 0 -f json "${@:2}" < <(printf "$1")
    equal "$out" "$(tromino -f json 3 2 6 && tromino -f json 2 1 4)"
}

# rejects FORMAT WORDS [OPTION]...
rejects() {
    # shellcheck disable=SC2059
    exits 2 "${@:3}" < <(printf "$1")
    has "$err" "$2"
}

@test "separators, quotes and spellings of numbers" {
    accepts '3 2 6\n2 1 4\n'
    accepts '  3\t2   6\t\n2,1, 4,\n'
    accepts '3;2;6\n2，1，4\n'
    accepts '"3","2","6"\n'"'2' '1' '4'\n"
    accepts '3 (2, 6)\n2(1,4)\n'
    accepts '3.000e+00 +2 06\n4x4 1.00 4\n'
    accepts ',3,,2,6,,\n,2,,1,4,,\n'
}

@test "line ends, a BOM, blank rows and comments" {
    accepts '\xef\xbb\xbf3 2 6\r\n2 1 4'
    accepts '3 2 6\r2 1 4\r'
    accepts '\n# boards\n3 2 6 # first\n,,\n \t\n"",""\n2 1 4#last\n\n'
}

@test "a record may span lines" {
    accepts '3\n2 6\n2\n1\n\n4\n'
    accepts '3,\n2,6\n2\t\t# size\n1\t4\t\n'
}

@test "a header names the fields, under a title or not" {
    accepts 'k,row,col\n3,2,6\n2,1,4\n'
    accepts '"Column";"SIZE";"Row"\n6;8;2\n4;4;1\n'
    accepts 'Homework 3,,\n2026 boards\n\nx y k\n6 2 3\n4 1 2\n'
    accepts 'Size\ncol row k\n6 2 3\n4 1 2\n'
    accepts 'col row k\n6 2 3\n4 1 2\n' --fields k,row,col
}

@test "columns of other names, or of none, are ignored" {
    accepts 'k,row,col,Remarks\n3,2,6,see 4 and #5\n2,1,4,\n'
    accepts 'Student name;k;row;col\n"Lee; A.";3;2;6\n7;2;1;4\n'
    accepts ',k,row,col\n0,3,2,6\n1,2,1,4\n'
    accepts 'k\t\trow\tcol\n3\t9\t2\t6\n2\t\t1\t4\n'
    accepts 'k row col note\n3 2 6 an easy one\n# done\n2 1 4\n'
    accepts 'k,row,col,note\n3,2,6,"two lines\n1,1,1"\n2,1,4,x\n'
}

@test "a count is read once" {
    accepts '2\n8\n2 6\n4\n1 4\n' --fields count,size,row,col
    exits 0 --fields count,k <<<0
    rejects '3\n1\n1\n' 'after 2 of the 3 records' --fields count,k
    rejects '1\n1\n1\n' 'line 3: this record is past the 1' --fields count,k
    rejects '1.5\n' "the count '1.5'" --fields count,k
}

@test "a missing number never shifts the records after it" {
    rejects '1 1 1\n3 2\n3 2 6\n' 'line 3: the record on line 2 lacks COL'
    equal "$out" "$(tromino 1)"
    rejects '3 2\n3 2\n' 'the record on line 1 lacks COL'
    rejects '3,2,\n4,,\n' 'line 1: a field is empty'
    rejects '3,,6\n2\n' 'line 1: a field is empty'
    rejects '3\t\t6\n2\n' 'line 1: a field is empty'
    rejects '1 1 1\n3' 'line 2: the input ends, and the record lacks ROW COL'
    rejects '3 2 6 1\n' 'line 1: the line has 4 numbers'
}

@test "nothing else is skipped" {
    rejects '1 1 1\r\n\r\n3 2 x\r\n1 1 1\r\n' "line 3: 'x' is not a number"
    equal "$out" "$(tromino 1)"
    rejects 'My boards\n3 2 6\n' "line 1: 'My' is not a number"
    empty "$out"
    rejects 'Only a title\n' 'a title needs a header'
    rejects 'k,r,c\n3,2,6\n' 'line 1'
    rejects 'name,k,row,col\n7,3,,6\n' 'line 2: a field is empty'
    rejects 'Boards\nk,row\n3,2\n' 'line 2: a header names k or size, row and col'
    rejects '#DIV/0!,2,6\n' "line 1: '#DIV/0!' is not a number"
    rejects '3 2 6\n#N/A,#N/A,#N/A\n' "line 2: '#N/A'"
    rejects '3 2 6\nk row col\n' 'line 2: a header must come before'
    rejects '3 2.5 6\n' "line 1: row '2.5'"
    rejects '11;1.000;1\n' "row '1.000'"
    rejects '3\n9 9\n' 'line 1: row 9 is off the board'
    rejects '1 1 1\n20 1 1\n' 'line 2: 1048576x1048576'
}

@test "a header may not contradict the options" {
    rejects 'k,row,col\n2,1,1\n' 'but --fields names SIZE ROW COL' --fields size,row,col
    rejects 'k,row,col\n2,1,1\n' '--random picks it' --random
}

@test "long lines and input that is not text" {
    exits 0 < <(printf '%4096s\n' '1 1 1')
    rejects '1 1 1\n%4097s\n' 'line 2: the line is longer than the limit of 4096 bytes'
    refuses 'limit of 4096' < <(tr '\0' 1 </dev/zero)
    refuses 'UTF-16; convert it with iconv' < <(echo 3 2 6 | iconv -t UTF-16)
    refuses iconv < <(echo 3 2 6 | iconv -t UTF-16LE)
    refuses 'not text' < <(tromino -f png 2)
    refuses 'line 1' < <(yes)
    refuses 'cannot read the input' <.
}

@test "empty input gives no output" {
    exits 0 </dev/null
    empty "$out$err"
    exits 0 -o a.png <<<'k,row,col'
    empty "$(ls -A)"
    exits 0 -o a.png <<<$'k,row,col\n1,1,1'
    equal "$(ls -A)" a.png
}

@test "CRLF split between two reads is one line end" {
    rejects "$(printf '1 1 1\\r\\n%.0s' {1..30000})x\n" "line 30001: 'x'"
}

@test "a client gets each board before it sends the next record" {
    mkfifo requests replies
    tromino -f json <requests >replies 3>&- &
    exec 7>requests 8<replies
    for k in 1 2 3; do
        echo "$k 1 2" >&7
        read -r -t 30 reply <&8
        equal "$reply" "$(tromino -f json $k 1 2)"
    done
    exec 7>&- 8<&-
    wait $!
}

@test "a list of sizes is not taken for records" {
    exits 2 -o 'b{k}.png' < <(seq 3 8)
    has "$err" 'line 4: '
    has "$err" 'write --fields k if'
    has "$err" '--fields k,row,col if'
    [[ ! -e b6.png ]]
    for sizes in '1 2 3' 3 '3 4' '3 4 5 6' '4x4 5x5 7x7' '20 21 22'; do
        rejects "${sizes// /\\n}\n" 'write --fields k'
    done
    accepts '3\n2\n6\n2\n1\n4\n' --fields k,row,col
    accepts 'k row col\n3\n2\n6\n2\n1\n4\n'
    exits 0 --fields k < <(seq 3 8)
    exits 0 --random < <(seq 3 8)
    exits 0 <<<$'4x6\n2x3\n6x6'
    rejects '3\n2\n6\n2 9 9\n' 'off the board'
    lacks "${err#*$'\n'}" --fields
}

@test "a column of numbers is one board, and a line says so" {
    exits 0 -f record < <(seq 3 5)
    equal "$out" '3 4 5'
    has "$err" 'lines 1-3 were read as one board'
    has "$err" '--fields k'
    exits 0 -f record --fields k,row,col < <(seq 3 5)
    empty "$err"
}

@test "a quoted cell may hold line ends, in any column" {
    accepts 'note,k,row,col\n"two\nlines",3,2,6\nplain,2,1,4\n'
    accepts 'k,row,col,note\r\n3,2,6,"a\r\n\r\n5,5,5\r\n""b"""\r\n2,1,4,\r\n'
    accepts 'k;note;row;col\n3;"# a\n# b";2;6\n2;5" disk;1;4\n'
    accepts '"group\nname",k,row,col\nA,3,2,6\nB,2,1,4\n'
    rejects 'note,k,row,col\n"open,3,2,6\nB,2,1,4\n' 'line 2: a quote opens a cell'
    rejects 'note,k,row,col\n"A,3,2,6\n"B,2,1,4\n' 'line 2: a quote opens a cell'
    rejects 'note,k,row,col\n"a\nb",3,2,6\nB,2,1,9\n' 'line 4: '
}

@test "no row of a table is dropped, or made up, in silence" {
    rejects 'name,k,row,col\n#1,3,2,6\n' 'quote the first cell'
    accepts 'name,k,row,col\n"#1",3,2,6\n# a comment\n"#2",2,1,4\n'
    accepts 'k,row,col,name\n3,2,6,#1\n#5,5,5,old\n2,1,4,#2\n'
    rejects 'name,k,row,col\nA;3;2;6\n' 'not in the columns'
    rejects 'name,k,row,col\nA,3,2\nB,6\n' 'line 2: '
    rejects 'name,k,row,col\nA,3,2,6\nB,2,1,4\nTotal,5,3,10\n' 'line 4: this row holds the totals'
    accepts 'name,k,row,col\nA,3,2,6\nTotal,2,1,4\n'
}

@test "a quote in a comment opens no cell" {
    accepts 'name,k,row,col\n# Lee,"absent\nA,3,2,6\nB,2,1,4\n'
    accepts '3 2 6 # or, "easy\n2 1 4\n'
}

# A table whose first row has a note of that many lines of 1000 bytes.
table_with_note() {
    printf 'note,k,row,col\n"\n'
    for ((line = 0; line < $1; line++)); do printf '%01000d\n' 0; done
    printf '",3,2,6\n'
}

@test "a row may have 1 MiB" {
    exits 0 -f record < <(table_with_note 1040)
    equal "$out" '3 2 6'
    refuses 'line 2: the quoted cell that opens here is past the limit of 1 MiB' < <(table_with_note 1050)
}

@test "in a header, hole may stand before row and col" {
    accepts 'k,hole_row,hole_col\n3,2,6\n2,1,4\n'
    accepts 'Name;K;Hole column;Hole row\nA;3;6;2\nB;2;4;1\n'
    accepts 'k hole row HOLE-COL\n3 2 6\n2 1 4\n'
    accepts 'rows,cols,"hole row","hole col"\n8,8,2,6\n4,4,1,4\n'
    accepts 'k,row,col,hole_row\n3,2,6,9\n2,1,4,9\n'
    rejects 'k,manhole_row,hole_col\n3,2,6\n' 'line 1'
}

@test "a line of words as wide as a record is told the names that a header may use" {
    for header in 'k,r,c' 'Level,Top row,Left edge' 'Homework\nn r c'; do
        rejects "$header\n3,2,6\n" 'no header that tromino knows: a header names k or size, row and col'
        has "$err" hole_row
    done
    has "$err" 'line 2:'
}
