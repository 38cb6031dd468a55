#!/usr/bin/env bats
# gif, through netpbm, ImageMagick and gifsicle.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"
suite_needs=(pngtopam gifsicle)

# Each frame as a player shows it, over the gray that `flatten` uses.
play() {
    convert "$1" -coalesce -background '#808080' -alpha remove -depth 8 ppm:-
}

delays() {
    gifsicle --info "$1" | grep -o 'delay [0-9.]*' | cut -d ' ' -f 2 | xargs
}

@test "a still gif has the pixels of ppm" {
    write_region
    for look in "${looks[@]}" '--labels --axes 3' '--labels --fill depth --rows -4 --cols -4 32' \
        '-s 1 --fill shape 10' '-s 1 0' '-s 1 --rows 1 --cols -65535 16'; do
        [[ $look != *'background none'* ]] || continue
        read -ra arguments <<<"$look"
        trying "$look"
        tromino -f gif "${arguments[@]}" | giftopnm | ppmtoppm | same - <(tromino -f ppm "${arguments[@]}")
    done
}

@test "the frames of a gif are those of ppm" {
    write_region
    for look in '--cuts --labels --axes -s 24 3 2 6' '--by depth --cuts -s 9 4 3 3' '--cuts -s 8 7x7 2 3' \
        '--cuts -s 7 --order tl,tr,bl,br,c 3 1-4 5-8' '-s 7 --grid --region ../region' '-s 1 3' '0' \
        '--cuts -s 30 --rows 3-6 --cols 2-5 3 2 6' '-s 1025 --steps 1 1' \
        '--labels --fill depth -s 16 --show depth --rows -2 --cols -2 32'; do
        read -ra arguments <<<"--animate $look"
        trying "$look"
        tromino -o a.gif "${arguments[@]}"
        play a.gif | same - <(tromino -f ppm "${arguments[@]}")
    done
}

@test "a transparent gif leaves nothing of a frame that has passed" {
    for look in '--cuts' '--cuts --by depth' '--fill none'; do
        read -ra arguments <<<"--background none -s 12 $look 3 2 6"
        trying "$look"
        tromino --animate -o a.gif "${arguments[@]}"
        tromino -o '{step:02}.png' "${arguments[@]}"
        play a.gif | split_frames frame
        for step in 0 1 2; do
            flatten <"0$step.png" | same - "frame$step"
        done
        [[ $look != --cuts ]] || flatten <21.png | same - frame21
    done
}

@test "a gif loops, and rests on the finished board" {
    tromino --animate=250 -o a.gif 2
    has "$(gifsicle --info a.gif)" 'loop forever'
    equal "$(delays a.gif)" '0.25 0.25 0.25 0.25 0.25 2.00'
    tromino --animate=1 -o a.gif 1
    equal "$(delays a.gif)" '0.02 2.00'
    tromino -o a.gif 2
    lacks "$(gifsicle --info a.gif)" loop
}

@test "a gif holds only what changes, so K = 5 is under a megabyte" {
    tromino --animate --cuts --labels -o a.gif 5
    has "$(gifsicle --info a.gif)" '342 images'
    (($(wc -c <a.gif) < 1000000))
}

@test "what a gif cannot hold is refused, with the way out" {
    refuses 'above the 65,535 of a gif; lower --scale' -f gif --force --rows 1 -s 2 15
    refuses 'would change more than 2^28 pixels' -f gif --animate 12
    refuses "cannot draw the label '@'" -f gif --labels --names @ 1
    refuses 'needs a file for each board' -o a.gif <<<$'1 1 1\n1 1 2'
}
