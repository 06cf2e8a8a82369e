cmake_minimum_required(VERSION 3.22...3.31)
project(taakit DESCRIPTION "Temporal anti-aliasing for Vulkan and Metal" LANGUAGES CXX)
# Given to project(), it would become the CMAKE_PROJECT_VERSION of a parent that has none.
set(taakit_VERSION 0.1.0)

option(TAAKIT_BUILD_EXAMPLES "Build the examples and taakit-replay" ${PROJECT_IS_TOP_LEVEL})
option(TAAKIT_BUILD_TESTS "Build the tests (needs the examples)" ${TAAKIT_BUILD_EXAMPLES})
option(TAAKIT_BUILD_BENCH "Build taakit-bench (needs the examples)" ${TAAKIT_BUILD_EXAMPLES})
option(TAAKIT_BUILD_YARDSTICK "Build taakit-yardstick (needs the examples)" ${TAAKIT_BUILD_TESTS})
option(TAAKIT_BUILD_CAPTURE "Add taakit::capture, which needs OpenEXR and nlohmann/json" OFF)
option(TAAKIT_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

include(cmake/Glm.cmake)

add_library(taakit INTERFACE)
add_library(taakit::taakit ALIAS taakit)
target_compile_features(taakit INTERFACE cxx_std_20)
target_include_directories(taakit INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
# An installed package finds GLM for itself, in taakitConfig.cmake.
target_link_libraries(taakit INTERFACE $<BUILD_INTERFACE:${taakit_glm_target}>)
set(TAAKIT_SHADER_DIR ${PROJECT_SOURCE_DIR}/shaders CACHE INTERNAL "The include path of taakit's Slang module")

if(TAAKIT_INSTALL)
    include(cmake/Install.cmake)
endif()

# A consumer stops here.
if(NOT TAAKIT_BUILD_EXAMPLES)
    if(TAAKIT_BUILD_CAPTURE)
        add_subdirectory(src/capture EXCLUDE_FROM_ALL)
    endif()
    return()
endif()

include(cmake/Development.cmake)
include(cmake/Shaders.cmake)
add_subdirectory(src)
add_subdirectory(support)
add_subdirectory(tools)
add_subdirectory(examples)
if(TAAKIT_BUILD_BENCH)
    add_subdirectory(bench)
endif()
if(TAAKIT_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
