#!/usr/bin/env bash
# Builds the headers, examples/minimal and the C library for Windows with MinGW, in build-windows/, and runs them under
# Wine on lavapipe. `./dev test --all` installs what it needs, and calls this.
set -euo pipefail

# Wine reaches Vulkan through its X driver.
[[ -n ${TAAKIT_IN_XVFB:-} ]] || TAAKIT_IN_XVFB=1 exec xvfb-run --auto-servernum "$0"
source=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/systems/wine.sh
source "$source/tests/systems/wine.sh"

# cross NAME FOLDER OPTION...: builds a CMake project, with its programs beside the shader compilers.
cross() {
    cmake -S "$2" -B "$windows/$1" -G Ninja --log-level=WARNING --no-warn-unused-cli -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix \
        -DCMAKE_EXE_LINKER_FLAGS=-static -DCMAKE_SHARED_LINKER_FLAGS=-static -DCMAKE_CROSSCOMPILING_EMULATOR=wine \
        "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$windows" -DCMAKE_DISABLE_FIND_PACKAGE_glm=ON \
        "-DFETCHCONTENT_SOURCE_DIR_GLM=$windows/include" "${@:3}"
    cmake --build "$windows/$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-1}"
}

echo "windows.sh: every header, under a strict engine's flags"
cross headers "$source/tests/consumer/engine" "-DVULKAN_INCLUDE_DIR=$windows/include" -DGLM_SETTINGS=

echo "windows.sh: examples/minimal, on Vulkan"
{ echo EXPORTS && grep -oh 'vk[A-Z][A-Za-z]*' "$source"/examples/minimal/*pp | sort -u; } >"$windows/vulkan.def"
x86_64-w64-mingw32-dlltool --input-def "$windows/vulkan.def" --dllname vulkan-1.dll \
    --output-lib "$windows/libvulkan-1.a"
mingw "$source/examples/minimal/main.cpp" "$windows/libvulkan-1.a" -o "$windows/minimal.exe"
wine "$windows/minimal.exe"

echo "windows.sh: the C library as a DLL; unstable.sh runs its Direct3D 12"
cross c "$source/tests/c/project" "-DTAAKIT_CHECKOUT=$source" -DTAAKIT_C_SHARED=ON -DCMAKE_BUILD_TYPE=Release \
    "-DTAAKIT_VULKAN_INCLUDE_DIR=$windows/include"
wine "$windows/arguments.exe"
echo "windows.sh: passed"
