#!/usr/bin/env bats
# svg in headless Chromium.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"
suite_needs=(pngtopam jq)

# Chromium's virtual clock does not move an image's animation on time, so these tests watch in real
# time, over the DevTools protocol.

# Prints the result of a command.
# devtools METHOD PARAMETERS
devtools() {
    local id=$((RANDOM + 1)) reply
    printf '{"id":%d,%s"method":"%s","params":%s}\0' \
        $id "${session:+\"sessionId\":\"$session\",}" "$1" "$2" >&7
    while read -r -t 120 -d '' reply <&8; do
        [[ $reply != "{\"id\":$id,"* ]] || { jq -e .result <<<"$reply" && return; } || break
    done
    fail "no result from $1: $reply"
}

evaluate() {
    devtools Runtime.evaluate "$(jq -nc --arg code "$1" '{expression: $code, awaitPromise: true}')" \
        >/dev/null
}

open_browser() {
    local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-sync
        --disable-background-networking --disable-component-update --hide-scrollbars
        --remote-debugging-pipe "--user-data-dir=$work/profile") target
    ((EUID != 0)) || flags+=(--no-sandbox)
    mkfifo "$work/commands" "$work/replies"
    chromium "${flags[@]}" "$@" 3<"$work/commands" 4>"$work/replies" &>/dev/null &
    browser=$!
    exec 7>"$work/commands" 8<"$work/replies"
    target=$(devtools Target.createTarget '{"url":"about:blank"}' | jq .targetId)
    session=$(devtools Target.attachToTarget "{\"targetId\":$target,\"flatten\":true}" | jq -r .sessionId)
    evaluate 'document.body.style = "margin:0;display:flex;align-items:start"'
}

close_browser() {
    exec 7>&- 8<&-
    wait "$browser" || true
}

# Leaves the top left of the page in seen.ppm.
# screenshot WIDTH HEIGHT
screenshot() {
    devtools Page.captureScreenshot \
        "{\"clip\":{\"x\":0,\"y\":0,\"width\":$1,\"height\":$2,\"scale\":1}}" |
        jq -r .data | base64 -d | flatten >seen.ppm
}

show_animation_in_img() {
    evaluate "document.body.innerHTML = '<img>';
        document.images[0].src = 'data:image/svg+xml;base64,$(
        tromino -f svg --animate="$1" -s 40 2 2 3 | base64 -w 0
    )';
        document.images[0].decode()"
}

# Succeeds if the page shows the board after one of these numbers of steps.
shows_steps() {
    local steps
    screenshot 160 160
    for steps; do
        tromino -f ppm --steps "$steps" -s 40 2 2 3 >expected.ppm
        (alike seen.ppm expected.ppm) && return
    done
    return 1
}

@test "the animation plays inside img: start, middle and end" {
    needs chromium
    open_browser
    show_animation_in_img 60000
    shows_steps 0
    show_animation_in_img 1500
    eventually shows_steps 1 2 3 4
    eventually shows_steps 5
    close_browser
}

@test "with reduced motion it is the finished board from the start" {
    needs chromium
    open_browser --force-prefers-reduced-motion
    show_animation_in_img 60000
    shows_steps 5
    close_browser
}

@test "figures inlined in one page do not disturb each other" {
    needs chromium
    first=(--animate=10000 --cuts -s 40 2 2 3)
    second=(--animate=4000 --palette 'f00,0f0,00f' --line-color fff -s 20 3 1 1)
    third=(--fill none --rows 2-5 --cols 2-5 -s 40 3)
    page=$(tromino -f svg "${first[@]}" && tromino -f svg "${second[@]}" &&
        tromino -f svg "${third[@]}")
    open_browser
    evaluate "document.body.innerHTML = \`$page\`;
        for (const each of document.getAnimations()) { each.pause(); each.currentTime = 26000 }"
    screenshot 480 160
    close_browser

    tromino -f ppm "${first[@]}" | split_frames first
    tromino -f ppm "${second[@]}" | split_frames second
    tromino -o third.ppm "${third[@]}"
    pnmcat -leftright first2 second6 third.ppm >expected.ppm
    alike seen.ppm expected.ppm 1
}
