#!/usr/bin/env bash
# Runs the tests that need newer programs than Debian 12 has, from a Debian unstable in build-unstable/: Direct3D 12 on
# vkd3d and under Wine, WebGPU on Dawn, and Swift. It needs root. `./dev test --all` installs its tools, and calls this.
#   unstable.sh [d3d12] [wine] [dawn] [swift]
set -euo pipefail

((EUID == 0)) || exec sudo --preserve-env=http_proxy,https_proxy,no_proxy "$0" "$@"
source=$(cd "$(dirname "$0")/../.." && pwd)
build=$source/build
system=$source/build-unstable
libraries=$system/usr/lib/x86_64-linux-gnu
packages=(
    libvkd3d-utils1 libwebgpu-dawn0 mesa-vulkan-drivers swiftlang swiftlang-dev g++ git
    wine wine64 libvulkan1 xvfb xauth
)
(($#)) || set -- d3d12 wine dawn swift

# The versions stay as they are until build-unstable/ is deleted, so that a failure can be studied.
if [[ $(cat "$system/packages.txt" 2>/dev/null) != "${packages[*]}" ]]; then
    echo "unstable.sh: installing Debian unstable into build-unstable, with ${packages[*]}"
    rm -rf --one-file-system "$system"
    debootstrap --variant=minbase sid "$system" >/dev/null
    DEBIAN_FRONTEND=noninteractive chroot "$system" apt-get install -qq -y --no-install-recommends "${packages[@]}" \
        >/dev/null
    echo "${packages[*]}" >"$system/packages.txt"
fi

# Runs one of this build's programs on that system's libraries and its lavapipe.
run() {
    TAAKIT_TEST_FLOATS=1 VK_DRIVER_FILES=$(echo "$system"/usr/share/vulkan/icd.d/lvp_icd*.json) \
        "$libraries/ld-linux-x86-64.so.2" --library-path "$libraries:/usr/lib/x86_64-linux-gnu" "$@"
}

# The new namespaces take /proc and every process with them when the command ends.
inside() {
    unshare --mount --pid --fork --mount-proc="$system/proc" chroot "$system" env -i HOME=/root PATH=/usr/bin:/bin "$@"
}

# After windows.sh. The Direct3D 12 of Wine 8 needs descriptor indexing, which Debian 12's lavapipe lacks.
test_wine() {
    mkdir -p "$system/windows"
    cp "$source"/build-windows/{d3d12-frames.exe,libtaakit_c.dll,d3dcompiler_47.dll} "$system/windows"
    inside WINEDEBUG=-all WINEDLLOVERRIDES="d3dcompiler_47=n;mscoree,mshtml=" \
        sh -c 'xvfb-run --auto-servernum wine /windows/d3d12-frames.exe; exit $?'
}

test_d3d12() {
    # shellcheck source=tests/systems/wine.sh
    source "$source/tests/systems/wine.sh"
    cmake --build "$build" --target test-d3d12
    mingw "$source/tests/d3d12/compile.cpp" -o "$windows/compile.exe"
    export TAAKIT_TEST_CACHE=$windows/shaders
    mkdir -p "$TAAKIT_TEST_CACHE"
    TAAKIT_TEST_HLSL="wine '$windows/compile.exe' dxc" run "$build/bin/test-d3d12" '~[slow],[pictures]'
    TAAKIT_TEST_HLSL="wine '$windows/compile.exe' fxc" run "$build/bin/test-d3d12" '[pictures]'
}

test_dawn() {
    cmake --build "$build" --target test-webgpu
    # The standard header is also one binary interface, so Dawn can take wgpu-native's place.
    TAAKIT_TEST_DAWN=1 run --preload "$libraries/libwebgpu_dawn.so.0" "$build/bin/test-webgpu" '~[slow],[pictures]'
}

test_swift() {
    local package=$system/taakit
    cmake --build "$build" --target taakit_swift_host
    rm -rf "$package"
    mkdir -p "$package"/{include/taakit,tests}
    cp -R "$source"/{Package.swift,swift} "$build"/tests/metal/libtaakit_{swift_host,metal_emulator}.a "$package"
    cp -R "$source"/include/taakit/{taakit.h,module.modulemap,c} "$package/include/taakit"
    cp -R "$source/tests/swift" "$package/tests"
    # shellcheck disable=SC2016 # Those are Markdown's backticks.
    sed -n '/^```swift$/,/^```$/{/^```/!p}' "$source"/docs/{swift,visionos}.md >"$package/tests/swift/Run/Manual.swift"
    inside swift run --package-path /taakit -Xswiftc -warnings-as-errors -Xlinker --gc-sections \
        -Xlinker /taakit/libtaakit_swift_host.a -Xlinker /taakit/libtaakit_metal_emulator.a \
        -Xlinker -lstdc++ -Xlinker -lm -Xlinker -lBlocksRuntime Run
}

for part in "$@"; do
    echo "unstable.sh: $part"
    "test_$part"
done
