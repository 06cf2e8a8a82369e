# How taakit calls slangc, for the build and for its scripts. Expects TAAKIT_SLANGC and TAAKIT_SHADER_DIR.

set(taakit_slang_version 2026.14.1)
# Without the variable, older SPIR-V tools refuse the module's source language.
set(taakit_slangc ${CMAKE_COMMAND} -E env SLANG_USE_SPV_SOURCE_LANGUAGE_UNKNOWN=1
    ${TAAKIT_SLANGC} -I ${TAAKIT_SHADER_DIR} -matrix-layout-column-major -warnings-as-errors all)
# -O0 needs no optimiser library, and gives the same bytes on every machine. Drivers optimise for themselves.
set(taakit_spirv_flags -target spirv -profile spirv_1_3+spvImageGatherExtended -O0)
set(taakit_metal_flags -target metal -line-directive-mode none)
# This profile makes Slang write `select`, which HLSL 2021 needs for vectors. The code uses nothing beyond model 5.0.
set(taakit_hlsl_flags -target hlsl -profile sm_6_6 -line-directive-mode none -DFEATURES_AS_MACRO)
set(taakit_wgsl_flags -target wgsl -line-directive-mode none)

# taakit_hash_shader_sources(<variable>): a hash of all that TranslateShaders.cmake reads.
function(taakit_hash_shader_sources variable)
    file(GLOB_RECURSE files ${TAAKIT_SHADER_DIR}/*.slang)
    foreach(script Slang ShaderModules TranslateShaders)
        list(APPEND files ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${script}.cmake)
    endforeach()
    set(hash "")
    foreach(file IN LISTS files)
        file(READ ${file} text)
        string(SHA256 hash "${hash}${text}")
    endforeach()
    set(${variable} ${hash} PARENT_SCOPE)
endfunction()

# taakit_spirv_words(<file> <variable>): the module as C++ integer literals, each followed by a comma.
function(taakit_spirv_words file variable)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)(..)(..)(..)" "0x\\4\\3\\2\\1," words "${hex}")
    string(REPEAT "0x........," 16 line)
    string(REGEX REPLACE "(${line})" "\\1\n" words "${words}")
    string(REGEX REPLACE "0x0+([0-9a-f])" "0x\\1" words "${words}")
    set(${variable} "${words}" PARENT_SCOPE)
endfunction()

# taakit_spirv_literal(<file> <variable>): the module's bytes as a C++ string literal, in many lines.
function(taakit_spirv_literal file variable)
    file(READ ${file} hex HEX)
    string(REPEAT "........" 16 line)
    string(REGEX REPLACE "(${line})" "\\1\"\n\"" text "${hex}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" text "${text}")
    string(REGEX REPLACE "x0([0-7])" "\\1" text "${text}")
    set(${variable} "\"${text}\"" PARENT_SCOPE)
endfunction()
