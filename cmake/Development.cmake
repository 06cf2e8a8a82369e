# Settings for taakit's own examples, tools, tests and benchmarks. None of this reaches a consumer.

option(TAAKIT_WARNINGS_AS_ERRORS "Fail the build of taakit's own targets on a warning" OFF)
set(TAAKIT_SLANGC "" CACHE FILEPATH "The Slang compiler; empty searches the PATH")
if(NOT TAAKIT_SLANGC)
    unset(TAAKIT_SLANGC CACHE)
    find_program(TAAKIT_SLANGC slangc HINTS ${PROJECT_SOURCE_DIR}/build/tools/slang/slangtorch/bin
        ${PROJECT_SOURCE_DIR}/build/tools/slang/bin DOC "The Slang compiler")
endif()

find_package(Vulkan REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>) # $<1:> stops per-configuration subfolders.

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # bin/ can be carried to another machine with its libraries in ../lib. Unlike RUNPATH, the older RPATH also serves
    # those libraries' own dependencies.
    set(CMAKE_BUILD_RPATH "$ORIGIN/../lib")
    add_link_options(LINKER:--disable-new-dtags)
endif()

# taakit_target_defaults(<target>): the project's warnings, and TAAKIT_VERSION as a string literal.
function(taakit_target_defaults target)
    target_compile_definitions(${target} PRIVATE TAAKIT_VERSION="${taakit_VERSION}")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /permissive- /utf-8 $<$<BOOL:${TAAKIT_WARNINGS_AS_ERRORS}>:/WX>)
    else()
        # Designated initialisers leave the other fields zero on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-sign-conversion
            -Wno-missing-field-initializers $<$<BOOL:${TAAKIT_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
endfunction()
