#!/usr/bin/env bash
# usage: viewer.sh TAAKIT_DEMO
# Uses the viewer as a person would, under the validation layer, and checks the screen and the saved settings.
set -euo pipefail

demo=$1
work=$(mktemp -d)
settings=$work/new-folder/demo.ini
pid='' server=''

clean_up() {
    [[ -z $pid ]] || kill "$pid" || true
    [[ -z $server ]] || kill "$server" # The window manager goes with it.
    wait
    rm -rf "$work"
}
trap clean_up EXIT

# A display of its own, whose screen is a file, and a window manager, without which nothing can be minimised.
mkfifo "$work/display"
Xvfb -displayfd 3 -screen 0 400x560x24 -fbdir "$work" -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
server=$!
read -r number <"$work/display"
export DISPLAY=:$number
unset WAYLAND_DISPLAY
cat >"$work/jwmrc" <<'EOF'
<JWM><Group><Option>noborder</Option><Option>notitle</Option></Group></JWM>
EOF
jwm -f "$work/jwmrc" 2>/dev/null &

fail() {
    echo "viewer.sh: $*" >&2
    exit 1
}

# await COMMAND...: polls until it succeeds, for as long as the viewer lives.
await() {
    local deadline=$((SECONDS + 120))
    while ((SECONDS < deadline)); do
        "$@" && return
        kill -0 "$pid" || fail "the viewer has exited"
        sleep 0.05
    done
    fail "gave up waiting for: $*"
}

find_window() { window=$(xdotool search --name '^taakit .* frame' 2>/dev/null); }
title() { xdotool getwindowname "$window"; }
frame() { title | sed 's/.* //'; }
reached() { (($(frame) >= $1)); }
has_size() { [[ $(title) == *" $1 "* ]]; }
frames() { await reached $(($(frame) + $1)); }

start() {
    "$demo" --window --validate --size 400x560 --settings "$settings" "$@" &
    pid=$!
    await find_window
    frames 2
}

finish() {
    xdotool windowactivate --sync "$window" key Escape
    wait "$pid" || { pid= && fail "the viewer failed"; }
    pid=
}

point() {
    xdotool mousemove --window "$window" "$1" "$2"
    frames 2
}

click() {
    point "$1" "$2"
    xdotool click 1
    frames 3
}

# Prints the pixels of the window's last 16 rows, which lie below the panel, one a line.
floor_pixels() { tail -c $((400 * 16 * 4)) "$work/Xvfb_screen0" | od -An -v -tx4 -w4; }

saved() { grep -qE "^$1=\"?$2\"?\$" "$settings" || fail "$1 was not saved as $2: $(cat "$settings")"; }

start --motion still --show off --jitter-amount 1.25
floor_pixels >"$work/before"
(($(sort -u "$work/before" | wc -l) > 200)) || fail "the window shows no scene"
frames 2
floor_pixels | cmp -s - "$work/before" || fail "a still scene without TAA changes"

point 330 200
xdotool mousedown 1
frames 2
point 380 230
xdotool mouseup 1
frames 2
floor_pixels | cmp -s - "$work/before" && fail "dragging does not orbit"

click 130 44 # Split
click 24 313 # Rate map
click 24 495 # Magnifier
point 300 100

for size in 123x77 1x1 301x203; do
    xdotool windowsize "$window" "${size%x*}" "${size#*x}"
    await has_size "$size"
    frames 2
done

# Minimised, it draws nothing; restored, it goes on.
is_idle() {
    local before
    before=$(frame)
    sleep 1
    [[ $(frame) == "$before" ]]
}
xdotool windowminimize --sync "$window"
await is_idle
xdotool windowactivate --sync "$window"
frames 2
finish
saved show split
saved rate-map on
saved magnifier on

# The next run starts from them, and the command line overrides them.
start --preset fast --magnifier off
finish
saved rate-map on
saved jitter-amount 1.25
saved preset fast
saved magnifier off

echo 'clip-width=9' >"$settings"
message=$("$demo" --window --settings "$settings" 2>&1) && fail "a bad setting was accepted"
[[ $message == *demo.ini*clip-width* ]] || fail "the message does not name the file and the setting: $message"
[[ $(cat "$settings") == clip-width=9 ]] || fail "a bad file was overwritten"
