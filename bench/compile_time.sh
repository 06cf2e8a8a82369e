#!/usr/bin/env bash
# Times the compilation of an engine's files that use <taakit/vulkan.hpp>, against that of the headers it depends on.
#   bench/compile_time.sh [COMPILER [FLAG...]]
set -euo pipefail

include=$(cd "$(dirname "$0")/../include" && pwd)
compile=("${@:-c++}" -std=c++20 "-I$include")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

cat >records.cpp <<'END'
#include <taakit/vulkan.hpp>

taakit::Status draw(taakit::vulkan::Resolver& resolver, taakit::View& view, VkCommandBuffer commands,
                    const taakit::FrameInput& input, const taakit::vulkan::Images& images) {
    const taakit::Frame frame = view.begin(input);
    const taakit::Status status = resolver.record(commands, frame, images);
    resolver.finished(frame.id);
    return status;
}
END
cat records.cpp - >constructs.cpp <<'END'
taakit::vulkan::Resolver makeResolver(const taakit::vulkan::DeviceInfo& info) { return taakit::vulkan::Resolver(info); }
taakit::View makeView() { return taakit::View(); }
END
# Exactly the headers of GLM, Vulkan and the standard library that taakit's own include.
"${compile[@]}" -E records.cpp | sed -n "s|^# [0-9]* \"\($include/[^\"]*\)\".*|\1|p" | sort -u |
    while read -r header; do grep '^#include <' "$header" || true; done | sort -u >dependencies.cpp

# The files take turns, so that a busy machine slows all alike, and each keeps its best time.
files=(dependencies records constructs)
TIMEFORMAT=%R
for _ in 1 2 3 4 5 6 7; do
    for file in "${files[@]}"; do
        { time "${compile[@]}" -c "$file.cpp" 2>&3; } 3>&2 2>>"$file.times"
    done
done
for file in "${files[@]}"; do echo "$file $(sort -n "$file.times" | head -n 1)"; done |
    awk 'NR == 1 { base = $2 } { printf "%-13s %5.2f s  %4.2fx\n", $1, $2, $2 / base }'
