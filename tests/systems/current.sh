#!/usr/bin/env bash
# Builds and tests everything with the current releases of the compilers and libraries, from conda-forge, in
# build-current/. The arguments go to CTest. `./dev test --all` installs what the system provides, and calls this.
set -euo pipefail

source=$(cd "$(dirname "$0")/../.." && pwd)
build=$source/build-current
tools=$build/env
packages=(
    gxx clangxx cmake ninja glm catch2 fmt cli11 nlohmann_json openexr benchmark glfw libvulkan-headers libvulkan-loader
    embree libegl-devel libgl-devel libopengl-devel
)

if ! command -v micromamba >/dev/null; then
    echo "current.sh: this needs micromamba: see https://mamba.readthedocs.io, or run ./dev test without --all" >&2
    exit 1
fi
# The versions stay as they are until build-current/ is deleted, so that a failure can be studied.
if [[ $(cat "$tools/packages.txt" 2>/dev/null) != "${packages[*]}" ]]; then
    echo "current.sh: installing from conda-forge: ${packages[*]}"
    rm -rf "$build"
    micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge "${packages[@]}"
    echo "${packages[*]}" >"$tools/packages.txt"
fi
# conda-forge has no tinygltf, so the system's is lent. All of /usr/include would hide the compiler's own C library.
ln -sf "$(pkg-config --variable=includedir tinygltf)/tiny_gltf.h" "$tools/include"
ln -sf "$(pkg-config --variable=libdir tinygltf)/libtinygltf.so" "$tools/lib"
micromamba list --prefix "$tools" "^($(IFS='|' && echo "${packages[*]}"))\$"

export PATH=$tools/bin:$PATH CMAKE_PREFIX_PATH=$tools CXX=g++
# The compiler adds its own library path. CMake's would put the system's older C++ library before it.
cmake -S "$source" -B "$build" --preset default --log-level=WARNING -DTAAKIT_WARNINGS_AS_ERRORS=ON \
    -DCMAKE_SKIP_BUILD_RPATH=ON \
    "-DTAAKIT_SLANGC=${TAAKIT_SLANGC:-}" "-DTAAKIT_METAL_CLANG=$tools/bin/clang++"
ln -sf "$build"/tools/wgpu-*/wgpu/resources/libwgpu_native-release.so "$tools/lib"
cmake --build "$build"
export __EGL_VENDOR_LIBRARY_DIRS=/usr/share/glvnd/egl_vendor.d # The system's Mesa.
exec ctest --test-dir "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-1}" --timeout 600 --output-on-failure \
    --no-tests=error "$@"
