name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    name: Linux, everything on lavapipe
    runs-on: ubuntu-24.04
    container:
      image: debian:12 # Pins the versions of clang-format, clang-tidy and lavapipe.
      options: --privileged # For the bare system's mounts, and for ThreadSanitizer's address layout.
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  windows:
    name: MSVC, the library as a consumer builds it
    runs-on: windows-2022
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: KhronosGroup/Vulkan-Headers
          ref: v1.3.239
          path: build/vulkan-headers
      - name: Configure
        shell: bash
        run: cmake -S tests/consumer/engine -B build/engine "-DVULKAN_INCLUDE_DIR=$PWD/build/vulkan-headers/include"
      - name: Compile every header alone, and beside windows.h
        run: cmake --build build/engine --config Release --parallel
      - name: Compare results and layouts under the GLM_FORCE settings
        run: ctest --test-dir build/engine --build-config Release --output-on-failure --no-tests=error

  macos:
    name: macOS, the Metal back end and host
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test -R metal
