# An engine with strict flags and opinions about GLM, which vendors taakit. It is a project of its own.
cmake_minimum_required(VERSION 3.22...3.31)
project(engine LANGUAGES CXX)

set(VULKAN_INCLUDE_DIR "" CACHE PATH "The folder that holds vulkan/vulkan_core.h")
set(WEBGPU_INCLUDE_DIR "" CACHE PATH "The folder that holds webgpu.h, if there is one")
set(GLM_SETTINGS aligned explicit CACHE STRING "The sets of GLM_FORCE settings to try")
set(CMAKE_CXX_EXTENSIONS OFF)
if(MSVC)
    string(REPLACE "/EHsc" "" CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS}")
    add_compile_options(/W4 /WX /permissive- /GR- /wd4324) # 4324 only notes that alignas has added padding.
    add_compile_definitions(_HAS_EXCEPTIONS=0)
else()
    add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wpedantic -Werror -fno-exceptions -fno-rtti)
endif()

# The engine's own GLM target, where it has one to offer. Otherwise taakit fetches GLM.
find_package(glm CONFIG QUIET)
if(TARGET glm::glm)
    target_compile_definitions(glm::glm INTERFACE ENGINE_GLM)
    add_compile_definitions(ENGINE_HAS_GLM)
endif()

# The engine's flags, and all cache entries that are not taakit's own or FetchContent's.
function(describe_settings result)
    get_directory_property(names CACHE_VARIABLES)
    list(FILTER names EXCLUDE REGEX "^(TAAKIT_|taakit_|FETCHCONTENT_|GIT_)")
    foreach(name IN LISTS names ITEMS CMAKE_CXX_STANDARD CMAKE_MODULE_PATH CMAKE_RUNTIME_OUTPUT_DIRECTORY)
        string(APPEND text "${name}=${${name}}\n")
    endforeach()
    foreach(property COMPILE_OPTIONS COMPILE_DEFINITIONS LINK_OPTIONS INCLUDE_DIRECTORIES)
        get_directory_property(value ${property})
        string(APPEND text "${property}=${value}\n")
    endforeach()
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

get_filename_component(taakit_root ../../.. ABSOLUTE)
describe_settings(before)
add_subdirectory(${taakit_root} taakit)
describe_settings(after)
if(glm_FOUND AND NOT before STREQUAL after)
    message(FATAL_ERROR "taakit changed the engine's settings from\n${before}\nto\n${after}")
endif()
foreach(property INTERFACE_COMPILE_OPTIONS INTERFACE_COMPILE_DEFINITIONS INTERFACE_LINK_OPTIONS)
    get_target_property(value taakit::taakit ${property})
    if(value)
        message(FATAL_ERROR "taakit::taakit passes on ${property}: ${value}")
    endif()
endforeach()
get_directory_property(folders DIRECTORY ${taakit_root} SUBDIRECTORIES)
if(folders)
    message(FATAL_ERROR "taakit builds more than its library in another project: ${folders}")
endif()

link_libraries(taakit::taakit)
include_directories(SYSTEM ${VULKAN_INCLUDE_DIR} ${WEBGPU_INCLUDE_DIR})

set(glm_aligned GLM_FORCE_DEFAULT_ALIGNED_GENTYPES GLM_FORCE_INTRINSICS GLM_FORCE_SWIZZLE GLM_FORCE_LEFT_HANDED
    GLM_FORCE_DEPTH_ZERO_TO_ONE GLM_FORCE_CTOR_INIT)
set(glm_explicit GLM_FORCE_EXPLICIT_CTOR GLM_FORCE_XYZW_ONLY GLM_FORCE_SIZE_T_LENGTH GLM_FORCE_PURE
    GLM_FORCE_PRECISION_LOWP_FLOAT)

# Each header alone, then all of them after windows.h. metal.hpp needs metal-cpp, and has a test of its own.
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${taakit_root}/include ${taakit_root}/include/taakit/*.hpp)
list(FILTER headers EXCLUDE REGEX "^taakit/metal")
if(NOT WIN32) # tests/systems/windows.sh builds this project with MinGW.
    list(FILTER headers EXCLUDE REGEX "^taakit/d3d12")
endif()
if(NOT WEBGPU_INCLUDE_DIR)
    list(FILTER headers EXCLUDE REGEX "^taakit/webgpu")
endif()
add_library(headers OBJECT)
target_include_directories(headers PRIVATE .)
set(everything "#include \"windows_macros.hpp\"\n")
foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include <${header}>\n")
    target_sources(headers PRIVATE ${PROJECT_BINARY_DIR}/alone/${header}.cpp)
    string(APPEND everything "#include <${header}>\n")
endforeach()
file(CONFIGURE OUTPUT after_windows.cpp CONTENT "${everything}")
target_sources(headers PRIVATE ${PROJECT_BINARY_DIR}/after_windows.cpp)
set_property(SOURCE ${PROJECT_BINARY_DIR}/after_windows.cpp PROPERTY COMPILE_DEFINITIONS ${glm_explicit})

# The probe prints results and layouts, which must not depend on the engine's GLM settings.
enable_testing()
add_executable(probe-plain probe.cpp)
foreach(name IN LISTS GLM_SETTINGS)
    add_executable(probe-${name} probe.cpp)
    target_compile_definitions(probe-${name} PRIVATE ${glm_${name}})
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DEXPECTED=$<TARGET_FILE:probe-plain>
        -DACTUAL=$<TARGET_FILE:probe-${name}> -P ${PROJECT_SOURCE_DIR}/same_output.cmake)
endforeach()
