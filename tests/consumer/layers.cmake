# Fails if a header includes one of a higher layer, or names a graphics API outside its back end.
#   cmake -DROOT=include/taakit -P layers.cmake
cmake_minimum_required(VERSION 3.22)

# From the bottom up, as docs/architecture.md draws them. A header is in the first layer that matches.
set(layers
    "^core/(glm|types|status|images)\\."
    "^(jitter|projection|history|rate_map|prefilter)\\."
    "^(core/|generated/|(settings|spirv|msl|hlsl|glsl|wgsl)\\.)"
    "^detail/"
    "^(view|planner|resolver|doctor|capture)\\."
    "^(backends/|(vulkan|metal|d3d12|opengl|webgpu)\\.)")
set(modules 1)
set(backends 5)

function(layer_of header result)
    set(index 0)
    foreach(pattern IN LISTS layers)
        if(header MATCHES "${pattern}")
            set(${result} ${index} PARENT_SCOPE)
            return()
        endif()
        math(EXPR index "${index} + 1")
    endforeach()
    message(FATAL_ERROR "${header} is in no layer")
endfunction()

file(GLOB_RECURSE headers RELATIVE ${ROOT} ${ROOT}/*.hpp)
if(NOT headers)
    message(FATAL_ERROR "There are no headers in ${ROOT}")
endif()
foreach(header IN LISTS headers)
    layer_of(${header} own)
    cmake_path(GET header PARENT_PATH folder)
    file(STRINGS ${ROOT}/${header} lines REGEX "^#include ")
    foreach(line IN LISTS lines)
        if(line MATCHES "<(vulkan/|Metal/|d3d|webgpu|GL)" AND NOT own EQUAL backends)
            message(SEND_ERROR "${header} is not a back end, but has ${line}")
        elseif(line MATCHES "\"(.*\\.hpp)\"")
            cmake_path(APPEND folder ${CMAKE_MATCH_1} OUTPUT_VARIABLE included)
            cmake_path(NORMAL_PATH included)
            layer_of(${included} other)
            if(other GREATER own OR (own EQUAL modules AND other EQUAL modules))
                message(SEND_ERROR "${header} includes ${included}, which is not below it")
            endif()
        endif()
    endforeach()
endforeach()
