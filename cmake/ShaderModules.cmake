# The shipped modules, and how their headers are written, for GenerateShaders.cmake and TranslateShaders.cmake.
include(${CMAKE_CURRENT_LIST_DIR}/Slang.cmake)

execute_process(COMMAND ${TAAKIT_SLANGC} -version OUTPUT_VARIABLE version ERROR_VARIABLE version)
string(STRIP "${version}" version)
if(NOT version STREQUAL taakit_slang_version)
    message(FATAL_ERROR "TAAKIT_SLANGC is Slang '${version}', but the shipped shaders are pinned to "
        "${taakit_slang_version}: run ./dev shaders, which fetches it")
endif()

file(MAKE_DIRECTORY ${WORK})

macro(compile name target source entry)
    execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY ${TAAKIT_SHADER_DIR}
        COMMAND ${taakit_slangc} passes/${source}.slang -entry ${entry} ${ARGN} ${taakit_${target}_flags}
            -o ${WORK}/${name}.${target} -reflection-json ${WORK}/${name}.${target}.json)
endmacro()

# Calls add_module(<name> <source> <entry> <flag>...) for each, and sets `table`.
macro(add_every_module)
    # In the order of taakit::Program and taakit::EntryPoint.
    set(table "")
    foreach(program "Quality;resolve;-DQUALITY=1" "Fast;resolve;-DQUALITY=0" "Present;present")
        list(POP_FRONT program name source)
        add_module(${name}Compute ${source} computeMain ${program})
        add_module(${name}Fragment ${source} fragmentMain ${program})
        add_module(${name}FragmentWithDepth ${source} fragmentWithDepthMain ${program})
        string(APPEND table "    {@kind@${name}Compute, @kind@${name}Fragment, @kind@${name}FragmentWithDepth},\n")
    endforeach()
    add_module(NearestSampleFragment nearest_sample fragmentMain)
    string(APPEND table "    {@none@, @kind@NearestSampleFragment, @none@},\n")
    foreach(kind "Mapped;-DMAPPED" "Multisampled;-DMULTISAMPLED" "MappedMultisampled;-DMAPPED;-DMULTISAMPLED")
        list(POP_FRONT kind suffix)
        foreach(preset "Quality;-DQUALITY=1" "Fast;-DQUALITY=0")
            list(POP_FRONT preset name)
            add_module(${name}${suffix}Compute resolve computeMain ${preset} ${kind})
            string(APPEND table "    {@kind@${name}${suffix}Compute, @none@, @none@},\n")
        endforeach()
    endforeach()
    foreach(program "ReadBack" "ReadBackMultisampled;-DMULTISAMPLED")
        list(POP_FRONT program name)
        add_module(${name}Compute read_back computeMain ${program})
        add_module(${name}Fragment read_back fragmentMain ${program})
        string(APPEND table "    {@kind@${name}Compute, @kind@${name}Fragment, @none@},\n")
    endforeach()
    add_module(Vertex vertex vertexMain)
endmacro()

# append_source(<language> <name> <text>): appends the module, as a string literal, to the variable <language>.
function(append_source language name text)
    string(LENGTH "${text}" length)
    set(literal "")
    # MSVC limits each piece of a string literal.
    foreach(start RANGE 0 ${length} 16000)
        string(SUBSTRING "${text}" ${start} 16000 piece)
        string(APPEND literal " R\"${language}(${piece})${language}\"")
    endforeach()
    set(${language} "${${language}}inline constexpr const char* ${language}${name} =${literal};\n\n" PARENT_SCOPE)
endfunction()

# append_table(<text> <kind> <type> <none>): the modules whose names start with <kind>, by program and entry point.
function(append_table text kind type none)
    string(CONFIGURE "${table}" rows @ONLY)
    set(${text} "${${text}}inline constexpr ${type} ${kind}Modules[][3] = {\n${rows}};\n\n" PARENT_SCOPE)
endfunction()

function(write_header kind text)
    file(WRITE ${OUTPUT}/${kind}.hpp
        "// Generated from shaders/ by Slang ${taakit_slang_version}. Do not edit: run ./dev shaders.\n"
        "// clang-format off\n// NOLINTBEGIN\n#pragma once\n\n"
        "// The literals are longer than the 65536 characters that the standard asks a compiler to take.\n"
        "#ifdef __clang__\n#pragma clang diagnostic push\n"
        "#pragma clang diagnostic ignored \"-Woverlength-strings\"\n#endif\n\n"
        "namespace taakit::generated {\n\n${text}}  // namespace taakit::generated\n\n"
        "#ifdef __clang__\n#pragma clang diagnostic pop\n#endif\n// NOLINTEND\n")
endfunction()
