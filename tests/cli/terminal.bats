#!/usr/bin/env bats
# What tromino does on a terminal, seen through tmux.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"
suite_needs=(tmux)

screen_has_color() {
    has "$(terminal capture-pane -p -e)" '48;5;'
}

# Runs a command line on a cleared screen, and waits for it.
enter() {
    type_line "clear; $1; echo status=\$?.$((++commands))."
    eventually screen_has ".$commands."$'\n$'
}

@test "it prompts for the fields, and asks again after a bad record" {
    open_terminal
    type_line 'tromino --fields size,x,y; echo status=$?'
    eventually screen_has 'SIZE X Y:'
    type_line '4 9 9'
    eventually screen_has $'row 9 is off the board; the rows of the 4x4 board are 1 to 4\nSIZE X Y:'
    type_line 4
    eventually screen_has $'\nX Y:'
    type_line '3 2'
    eventually screen_has $'4 4 5 5\nSIZE X Y:'
    terminal send-keys C-d
    eventually screen_has status=0
}

@test "color is on by default, and off with NO_COLOR or --color=never" {
    open_terminal
    enter 'tromino -f box 2'
    screen_has_color
    enter 'NO_COLOR=1 tromino 2; tromino --color=never 2'
    lacks "$(terminal capture-pane -p -e)" '48;5;'
}

@test "binary output needs --force" {
    open_terminal
    enter 'tromino -f png 2'
    screen_has 'png is binary'
    screen_has status=2
    enter 'tromino -f ppm --force -s 1 0'
    screen_has P6
}

@test "a long write shows progress" {
    open_terminal
    type_line 'tromino --force -o big.png 18'
    eventually screen_has 'B written'
    terminal send-keys C-c
    enter true
    empty "$(ls -A)"
}

@test "box is redrawn in place and ends as the finished board" {
    open_terminal
    enter 'tromino -f box --animate=1 3 2 6'
    equal "$(terminal capture-pane -p | head -n 18)" "$(tromino -f box 3 2 6)"$'\nstatus=0.1.'
    enter 'tromino -f box --animate 5'
    screen_has 'needs a terminal of 129 columns and 66 lines'
}

@test "Ctrl-C in an animation leaves plain colors and a visible cursor" {
    open_terminal
    type_line 'tromino -f box --animate=500 4'
    eventually screen_has_color
    terminal send-keys C-c
    enter 'echo plain'
    lacks "$(terminal capture-pane -p -e)" '48;5;'
    equal "$(terminal display-message -p '#{cursor_flag}')" 1
}

@test "a long count shows its progress" {
    open_terminal
    type_line 'tromino --count 20x21'
    eventually screen_has '%, counting'
}

@test "a file for one board is written as soon as it is typed, and any other at q" {
    open_terminal
    type_line 'tromino -o fig.png; echo status=$?'
    eventually screen_has 'K ROW COL:'
    lacks "$(terminal capture-pane -p -J)" 'written at q'
    type_line '3 9 9'
    type_line '3 2 6'
    eventually screen_has status=0
    same fig.png <(tromino -f png 3 2 6)
    type_line 'clear; tromino -o all.csv; echo status=$?'
    eventually screen_has 'all.csv is written at q'
    type_line '1 1 1'
    type_line '2 1 1'
    type_line q
    eventually screen_has status=0
    same all.csv <(printf '1 1 1\n2 1 1\n' | tromino -f csv)
}
