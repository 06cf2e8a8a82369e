#!/usr/bin/env bash
# Builds taakit::c with its Metal back end into build-xcframework/CTaakit.xcframework, which Package.swift wraps.
# The arguments are the SDKs to build for; by default, all that Xcode has. `./dev xcframework` calls this.
set -euo pipefail

source=$(cd "$(dirname "$0")/.." && pwd)
build=$source/build-xcframework
sdks=("$@")
if ((${#sdks[@]} == 0)); then
    for sdk in macosx iphoneos iphonesimulator xros xrsimulator; do
        if xcrun --sdk "$sdk" --show-sdk-path >/dev/null 2>&1; then sdks+=("$sdk"); fi
    done
fi
((${#sdks[@]})) || { echo "xcframework.sh: no SDK was found: install Xcode" >&2 && exit 1; }

# In a folder of the module's name, so that its map does not overwrite another package's.
rm -rf "$build/headers" "$build/CTaakit.xcframework"
mkdir -p "$build/headers/CTaakit"
cp -R "$source"/include/taakit/{taakit.h,module.modulemap,c} "$build/headers/CTaakit"

slices=()
for sdk in "${sdks[@]}"; do
    case $sdk in
        macosx) system=Darwin oldest=14.0 architectures="arm64;x86_64" ;;
        iphoneos) system=iOS oldest=17.0 architectures=arm64 ;;
        iphonesimulator) system=iOS oldest=17.0 architectures="arm64;x86_64" ;;
        xros | xrsimulator) system=visionOS oldest=1.0 architectures=arm64 ;;
        *) echo "xcframework.sh: '$sdk' is not macosx, iphoneos, iphonesimulator, xros or xrsimulator" >&2 && exit 2 ;;
    esac
    cmake -S "$source" -B "$build/$sdk" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        -DTAAKIT_BUILD_EXAMPLES=OFF -DTAAKIT_INSTALL=OFF -DTAAKIT_BUILD_C=ON -DTAAKIT_C_BACKENDS=metal \
        "-DCMAKE_SYSTEM_NAME=$system" "-DCMAKE_OSX_SYSROOT=$sdk" "-DCMAKE_OSX_DEPLOYMENT_TARGET=$oldest" \
        "-DCMAKE_OSX_ARCHITECTURES=$architectures" -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
    cmake --build "$build/$sdk"
    slices+=(-library "$build/$sdk/src/c/libtaakit_c.a" -headers "$build/headers")
done
xcodebuild -create-xcframework "${slices[@]}" -output "$build/CTaakit.xcframework"
