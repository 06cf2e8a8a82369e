# Compiles the shipped shaders into OUTPUT/spirv.hpp and OUTPUT/msl.hpp, leaving each module and its reflection in WORK.
#   cmake -DTAAKIT_SLANGC=... -DTAAKIT_SHADER_DIR=... -DWORK=... -DOUTPUT=... -P GenerateShaders.cmake
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/ShaderModules.cmake)

set(spirv "")
set(msl "")
set(modules "")

macro(add_spirv name)
    compile(${name} spirv ${ARGN})
    taakit_spirv_literal(${WORK}/${name}.spirv literal)
    string(APPEND spirv "alignas(4) inline constexpr char bytes${name}[] =\n${literal};\n"
        "inline constexpr SpirvModule spirv${name}{bytes${name}, sizeof bytes${name} / 4};\n\n")
endmacro()

# Only the resolve has halves, and only its compute stage has two texels to pack into them. Metal always has halves.
macro(add_module name source entry)
    set(halves "")
    add_spirv(${name} ${source} ${entry} ${ARGN})
    if("${source}" STREQUAL "resolve")
        set(halves -DTAAKIT_HALVES)
        if("${entry}" STREQUAL "computeMain")
            list(APPEND halves -DTAAKIT_LANES=2)
        endif()
        add_spirv(Halves${name} ${source} ${entry} ${ARGN} ${halves})
    else()
        string(APPEND spirv "inline constexpr SpirvModule spirvHalves${name} = spirv${name};\n\n")
    endif()

    compile(${name} metal ${source} ${entry} ${ARGN} ${halves})
    list(APPEND modules ${name})
    file(READ ${WORK}/${name}.metal text)
    append_source(msl ${name} "${text}")
endmacro()

add_every_module()
append_table(spirv spirv SpirvModule "{}")
append_table(spirv spirvHalves SpirvModule "{}")
append_table(msl msl "const char*" "\"\"")

# The functions' names in a precompiled library. MetalSources.cmake reads them.
string(SHA256 hash "${msl}")
string(SUBSTRING ${hash} 0 8 hash)
foreach(name IN LISTS modules)
    string(APPEND msl "inline constexpr const char* library${name} = \"taakit${name}_${hash}\";\n")
endforeach()
append_table(msl library "const char*" "\"\"")

write_header(spirv "struct SpirvModule {\n    const void* bytes;\n    unsigned words;\n};\n\n${spirv}")
write_header(msl "${msl}")
