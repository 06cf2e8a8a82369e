# Writes taakit's shaders as .metal files that link into one Metal library, beside an engine's own if it likes.
#   cmake -DOUTPUT=folder -P MetalSources.cmake
cmake_minimum_required(VERSION 3.22)
if(NOT OUTPUT)
    message(FATAL_ERROR "OUTPUT is missing: run cmake -DOUTPUT=<a folder> -P ${CMAKE_CURRENT_LIST_FILE}")
endif()

set(mark "// Written by taakit's MetalSources.cmake. Do not edit.\n")
include(${CMAKE_CURRENT_LIST_DIR}/ShippedMsl.cmake)
taakit_shipped_modules(modules functions)

foreach(module IN LISTS modules)
    set(file "${OUTPUT}/taakit${module}.metal")
    if(EXISTS "${file}")
        file(READ "${file}" old LIMIT 200)
        string(FIND "${old}" "${mark}" at)
        if(NOT at EQUAL 0)
            message(FATAL_ERROR "${file} was not written by this script: move it, or give another OUTPUT")
        endif()
    endif()
endforeach()

foreach(module function IN ZIP_LISTS modules functions)
    taakit_shipped_msl(${module} text)
    # Each module defines the same helpers, and the linker takes a name only once. Slang ends its names in a number.
    string(REGEX REPLACE "_([0-9]+)([^0-9A-Za-z_])" "_\\1_taakit${module}\\2" text "${text}")
    string(REGEX REPLACE " (compute|fragment|fragmentWithDepth|vertex)Main\\(" " ${function}(" text "${text}")
    file(WRITE "${OUTPUT}/taakit${module}.metal" "${mark}${text}")
endforeach()
