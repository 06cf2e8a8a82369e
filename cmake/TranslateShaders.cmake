# Writes OUTPUT/hlsl.hpp, glsl.hpp and wgsl.hpp. It takes the arguments of GenerateShaders.cmake, and runs after it:
# Slang's own GLSL is Vulkan's dialect, so SPIRV-Cross makes OpenGL's from the SPIR-V in WORK.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/ShaderModules.cmake)
find_program(spirv_cross spirv-cross REQUIRED)

# Slang writes GLSL's fma, which HLSL has for doubles alone, and functions that came with HLSL 2021.
set(hlsl_prelude [[
#define fma mad
#if !defined(__HLSL_VERSION) || __HLSL_VERSION < 2021
#define select(condition, chosen, other) ((condition) ? (chosen) : (other))
#define and(a, b) ((a) && (b))
#define or(a, b) ((a) || (b))
#endif
]])

macro(add_module name source entry)
    compile(${name} hlsl ${source} ${entry} ${ARGN})
    file(READ ${WORK}/${name}.hlsl text)
    # Direct3D wants the declaration to match the format.
    string(REGEX REPLACE "RWTexture2D<float4 > next(Moments|Surface)" "RWTexture2D<unorm float4> next\\1"
        text "${text}")
    string(REGEX REPLACE "#ifdef SLANG_HLSL_ENABLE_NVAPI\n[^\n]*\n#endif\n" "" text "${text}")
    string(REGEX REPLACE "\\[shader\\(\"[a-z]+\"\\)\\]" "" text "${text}") # FXC warns of it.
    string(REPLACE "SV_VulkanVertexID" "SV_VertexID" text "${text}")
    # FXC takes an array that is filled one element at a time for undefined, and then refuses to write depth.
    string(REGEX REPLACE "(float4  [A-Za-z0-9_]+(\\[int\\([0-9]\\)\\]));(\n[^\n]* = )" "\\1 = (float4\\2)0;\\3"
        text "${text}")
    # A shared array of two dimensions gives wrong weights through FXC and vkd3d.
    if(text MATCHES "kernels_0\\[int\\(2\\)\\]\\[int\\(([0-9]+)\\)\\]")
        set(count ${CMAKE_MATCH_1})
        string(REPLACE "${CMAKE_MATCH_0}" "kernels_0[2 * ${count}]" text "${text}")
        string(REGEX REPLACE "kernels_0\\[int\\(([01])\\)\\]\\[" "kernels_0[\\1 * ${count} + " text "${text}")
    endif()
    append_source(hlsl ${name} "${hlsl_prelude}${text}")

    compile(${name} wgsl ${source} ${entry} ${ARGN})
    file(READ ${WORK}/${name}.wgsl text)
    if("${entry}" STREQUAL "computeMain") # Slang gives a fragment's outputs all one location here, which Tint refuses.
        string(REGEX REPLACE "@location\\([0-9]\\) " "" text "${text}")
    endif()
    append_source(wgsl ${name} "${text}")

    # GLSL ES 3.10 is also GLSL 4.30, so one text serves both, after the lines that taakit::glslPreamble gives.
    execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_VARIABLE text
        COMMAND ${spirv_cross} ${WORK}/${name}.spirv --version 310 --es --combined-samplers-inherit-bindings)
    string(REPLACE "#version 310 es\n" "" text "${text}")
    string(REPLACE "precision mediump float" "precision highp float" text "${text}")
    string(REGEX REPLACE "#ifndef SPIRV_CROSS_CONSTANT_ID_0\n[^\n]*\n#endif\n" "" text "${text}")
    string(REPLACE "SPIRV_CROSS_CONSTANT_ID_0" "TAAKIT_FEATURES" text "${text}")
    # OpenGL ES guarantees four image units.
    foreach(unit RANGE 3)
        math(EXPR binding "12 + ${unit}")
        string(REPLACE "layout(binding = ${binding}," "layout(binding = ${unit}," text "${text}")
    endforeach()
    append_source(glsl ${name} "${text}")
endmacro()

add_every_module()
taakit_hash_shader_sources(hash)
foreach(language hlsl glsl wgsl)
    append_table(${language} ${language} "const char*" "\"\"")
    write_header(${language} "// The sources' hash: ${hash}\n\n${${language}}")
endforeach()
