# Rewrites the shipped MSL and the hand-written shaders as one C++ file for the emulator. Only attributes, address
# spaces, comparisons and vector constructors change.
# The file also asserts each binding index and the layout of the constants.
#   cmake "-DWRITTEN=scene.metal;..." -DOUTPUT=shaders.cpp -P TranslateMsl.cmake
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/../../cmake/ShippedMsl.cmake)

set(word "[A-Za-z0-9_]+")
set(modules "")
set(table "")

# for_each_match(<result> <text> <pattern> <replacement>): appends the replacement of every match. Square brackets
# upset CMake's lists, so the text has its attributes as @name(argument)@.
function(for_each_match result text pattern replacement)
    string(REGEX MATCHALL "${pattern}" matches "${text}")
    foreach(match IN LISTS matches)
        string(REGEX REPLACE "${pattern}" "${replacement}" line "${match}")
        string(APPEND ${result} "${line}\n")
    endforeach()
    set(${result} "${${result}}" PARENT_SCOPE)
endfunction()

function(assert_interface result text)
    set(checks "")
    for_each_match(checks "${text}" "([a-zA-Z]+)_[0-9]+ @texture\\(([0-9]+)\\)"
        "static_assert(int(taakit::Slot::\\1) == \\2)$")
    for_each_match(checks "${text}" "([a-zA-Z]+)_[0-9]+ @(buffer|sampler)\\(([0-9]+)\\)"
        "static_assert(\\1Index == \\3)$")
    string(REGEX MATCH "struct (taakit_Constants${word})\n{([^}]*)}" constants "${text}")
    if(constants)
        set(type ${CMAKE_MATCH_1})
        for_each_match(checks "${CMAKE_MATCH_2}" " (${word})_([0-9]+)\\$" "SAME_FIELD(${type}, \\1_\\2, \\1)$")
        string(APPEND checks "static_assert(sizeof(${type}) == sizeof(taakit::Constants))$\n")
    elseif(text MATCHES "constants_[0-9]+ @buffer")
        message(FATAL_ERROR "The constants' struct was not found, so its layout cannot be checked")
    endif()
    set(${result} "${checks}" PARENT_SCOPE)
endfunction()

# translate(<namespace> <the C++ name of the source string> <text>). Meanwhile, semicolons are written as $.
function(translate name source text)
    string(REPLACE ";" "$" text "${text}")
    string(REGEX REPLACE "#include[^\n]*" "" text "${text}")
    string(REGEX REPLACE "\\[\\[([a-z_]+)\\]\\]" "@\\1()@" text "${text}")
    string(REGEX REPLACE "\\[\\[depth\\([a-z]+\\)\\]\\]" "@depth()@" text "${text}")
    string(REGEX REPLACE "\\[\\[([a-z_]+\\([0-9]+\\))\\]\\]" "@\\1@" text "${text}")
    assert_interface(checks "${text}")
    string(REGEX REPLACE "constant uint ${word} @function_constant\\(0\\)@\\$\nconstant uint (${word}) =[^$]*"
        "const uint& \\1 = current.functionConstant" text "${text}")

    set(members "")
    for_each_match(members "${text}" "(${word}) @([a-z_]+)\\(([0-9]*)\\)@\\$"
        "if constexpr (requires { s.\\1$ }) visitor.\\2(s.\\1, \\3)$")
    string(REPLACE ", )" ")" members "${members}")
    for_each_match(table "${text}" "@kernel\\(\\)@ void (${word})"
        "{\"${name}\", ${source}, \"\\1\", [] { ${name}::\\1()$ }},")
    for_each_match(table "${text}" "@(vertex|fragment)\\(\\)@ ${word} (${word})"
        "{\"${name}\", ${source}, \"\\2\", [] { auto s = ${name}::\\2()$ visitMembers(s, Writer())$ }},")

    string(REGEX REPLACE "@(kernel|vertex|fragment)\\(\\)@" "" text "${text}")
    string(REGEX REPLACE " @[a-z_]+\\([0-9]*\\)@\\$" "$" text "${text}")
    string(REGEX REPLACE "@([a-z_]+)\\(([0-9]*)\\)@" "= argument::\\1(\\2)" text "${text}")
    string(REGEX REPLACE "argument::(texture|buffer)\\(([0-9]+)\\)" "argument::\\1{\\2}" text "${text}")
    string(REGEX REPLACE "\n *threadgroup ([^*=$]*\\$)" "\nstatic \\1" text "${text}")
    string(REGEX REPLACE "((bool|u?char|u?short|u?int|half|float)[234]|vec<[a-z]+, ?[234]>)\\("
        "construct<\\1>(" text "${text}")
    string(REGEX REPLACE " (<|>|<=|>=|==|!=) " " \\1 Operand() * " text "${text}")
    string(APPEND modules "namespace ${name} {\n${text}\n"
        "void visitMembers([[maybe_unused]] auto& s, [[maybe_unused]] auto visitor) {\n${members}}\n${checks}}\n")
    set(modules "${modules}" PARENT_SCOPE)
    set(table "${table}" PARENT_SCOPE)
endfunction()

taakit_shipped_modules(names functions)
foreach(name IN LISTS names)
    taakit_shipped_msl(${name} text)
    translate(msl${name} taakit::generated::msl${name} "${text}")
endforeach()
foreach(file IN LISTS WRITTEN)
    cmake_path(GET file STEM name)
    file(READ ${file} text)
    translate(${name} ${name}Source "${text}")
endforeach()

string(REPLACE "$" ";" modules "${modules}")
string(REPLACE "$" ";" table "${table}")
file(READ ${CMAKE_CURRENT_LIST_DIR}/shaders.cpp.in file)
string(REPLACE "@modules@" "${modules}" file "${file}")
string(REPLACE "@table@" "${table}" file "${file}")
file(WRITE ${OUTPUT} "${file}")
