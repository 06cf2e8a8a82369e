# An engine in C alone, with warnings as errors. It gets taakit from TAAKIT_CHECKOUT, or else from an install.
cmake_minimum_required(VERSION 3.22)
project(engine LANGUAGES C)
add_compile_options(-Wall -Wextra -Werror -ffast-math)

if(TAAKIT_CHECKOUT)
    set(TAAKIT_BUILD_C ON)
    add_subdirectory(${TAAKIT_CHECKOUT} taakit)
else()
    find_package(taakit 0.1 REQUIRED COMPONENTS c)
endif()

add_executable(arguments ../arguments.c)
target_link_libraries(arguments PRIVATE taakit::c)
if(WIN32)
    add_executable(d3d12-frames ../d3d12.c)
    target_link_libraries(d3d12-frames PRIVATE taakit::c d3d12 d3dcompiler)
endif()
