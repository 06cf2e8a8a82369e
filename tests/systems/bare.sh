#!/usr/bin/env bash
# Runs the README's first command in a new, minimal Debian 12, where nothing that is installed here can hide a missing
# step. It needs root and debootstrap; `./dev test --bare` installs that and calls this.
set -euo pipefail

((EUID == 0)) || exec sudo --preserve-env=http_proxy,https_proxy,no_proxy "$0"
source=$(cd "$(dirname "$0")/../.." && pwd)
system=$(mktemp -d /var/tmp/taakit-bare.XXXXXX)
trap 'rm -rf --one-file-system "$system" "$system.log"' EXIT
chmod 755 "$system"

echo "bare.sh: installing Debian 12 into $system"
debootstrap --variant=minbase bookworm "$system" >"$system.log" 2>&1 || { tail "$system.log" && exit 1; }
# What a machine on this network is given: the site's own certificates here, and its proxy below.
mkdir -p "$system/usr/local/share"
[[ ! -d /usr/local/share/ca-certificates ]] || cp -rL /usr/local/share/ca-certificates "$system/usr/local/share"

# The working tree, without what was built in it.
mkdir "$system/taakit"
tar -C "$source" --exclude=./.git --exclude=./build --exclude='./build-*' --exclude=./taakit-demo.png -c . |
    tar -C "$system/taakit" -x

# The new namespaces take /proc and every process with them when the command ends.
unshare --mount --pid --fork --mount-proc="$system/proc" chroot "$system" \
    env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin \
    ${http_proxy:+"http_proxy=$http_proxy"} ${https_proxy:+"https_proxy=$https_proxy"} ${no_proxy:+"no_proxy=$no_proxy"} \
    sh -c 'cd /taakit && ./dev demo' 2>&1 | tee "$system.log" | grep -v '^\[[0-9]*/[0-9]*\]'

if ! awk '/^No AA / { plain = $4 } /^TAA / { resolved = $3 } END { exit !(plain > 0 && resolved > plain + 5) }' \
    "$system.log" || ! head -c 4 "$system/taakit/taakit-demo.png" | grep -q PNG; then
    echo "bare.sh: the demo did not draw an anti-aliased picture" >&2
    exit 1
fi
mkdir -p "$source/build"
cp "$system/taakit/taakit-demo.png" "$source/build/bare-demo.png"
echo "bare.sh: passed; the picture is build/bare-demo.png"
