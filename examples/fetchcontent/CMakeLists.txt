# A project of its own: copy this folder anywhere, and configure it with -DTAAKIT_GIT_URL=<your clone of taakit>.
cmake_minimum_required(VERSION 3.22)
project(resolve-frames LANGUAGES CXX)

get_filename_component(checkout ../.. ABSOLUTE)
set(TAAKIT_GIT_URL ${checkout} CACHE STRING "The URL or path of taakit's repository")

include(FetchContent)
FetchContent_Declare(taakit GIT_REPOSITORY ${TAAKIT_GIT_URL} GIT_TAG main)
FetchContent_MakeAvailable(taakit)

# taakit itself links no Vulkan: the engine brings its own.
find_package(Vulkan REQUIRED)

# Your own sources go here. This builds the minimal example, which came with the repository.
add_executable(resolve-frames ${taakit_SOURCE_DIR}/examples/minimal/main.cpp)
target_link_libraries(resolve-frames PRIVATE taakit::taakit Vulkan::Vulkan)
