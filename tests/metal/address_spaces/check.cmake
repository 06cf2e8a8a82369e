# Has Clang check the address spaces of every module in MODULES, which the emulator defines away. LIBRARY holds the
# sources of a precompiled library end to end, so that a name which two of them define is an error.
#   cmake -DCLANG=clang++ -DMODULES=folder -DLIBRARY=file -P check.cmake
cmake_minimum_required(VERSION 3.22)

# Sets `errors` to what Clang objects to in `text`.
function(compile name text)
    string(REGEX REPLACE "#include <metal_(math|texture)>" "" text "${text}")
    string(REPLACE "[[kernel]]" "__kernel" text "${text}")
    string(REGEX REPLACE " \\[\\[function_constant\\(0\\)\\]\\];\n([^=]*)=[^;]*" " = 0;\n\\1 = 0" text "${text}")
    string(REGEX REPLACE "((bool|u?int|half|float)[234]|vec<[a-z]+, ?[234]>)\\(" "construct<\\1>(" text "${text}")
    file(WRITE address_spaces/${name}.clcpp "${text}")
    execute_process(RESULT_VARIABLE failed ERROR_VARIABLE errors
        COMMAND ${CLANG} -cl-std=clc++2021 -cl-no-stdinc -target spir64 -fsyntax-only -w
            -I ${CMAKE_CURRENT_LIST_DIR} address_spaces/${name}.clcpp)
    if(failed)
        set(errors "${failed}\n${errors}")
    endif()
    set(errors "${errors}" PARENT_SCOPE)
endfunction()

foreach(mistake "thread float device* p" "device float* p = &own" "thread float* p = buffer")
    compile(planted "#include <metal_stdlib>\nvoid f(device float* buffer) { float own; ${mistake}; }")
    if(NOT errors MATCHES "multiple address spaces|cannot initialize")
        message(FATAL_ERROR "The check lets `${mistake}` through:\n${errors}")
    endif()
endforeach()

file(GLOB modules ${MODULES}/*.metal)
if(NOT modules)
    message(FATAL_ERROR "There are no modules in ${MODULES}")
endif()
foreach(module IN LISTS modules LIBRARY)
    cmake_path(GET module STEM name)
    file(READ ${module} text)
    compile(${name} "${text}")
    if(errors)
        message(SEND_ERROR "${name} is not valid:\n${errors}")
    endif()
endforeach()
