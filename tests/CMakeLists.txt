find_package(Catch2 CONFIG REQUIRED)
include(${Catch2_DIR}/Catch.cmake)

add_library(taakit_test_main STATIC support/main.cpp)
target_include_directories(taakit_test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(taakit_test_main PUBLIC TAAKIT_CATCH_MAJOR=${Catch2_VERSION_MAJOR})
target_link_libraries(taakit_test_main PUBLIC Catch2::Catch2)
target_compile_options(taakit_test_main PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>) # Halves its build time.

# taakit_add_test(<name> SOURCES <file>... [LIBRARIES <target>...] [GPU] [ONE_PROCESS] [SANITIZE <list>])
#
# Builds the Catch2 program `test-<name>` and registers each of its cases with CTest, labelled <name>.
#   GPU          the cases need a Vulkan device: they are labelled `gpu` instead
#   ONE_PROCESS  one CTest entry for the whole program, for cases that share something slow to create
#   SANITIZE     the argument of -fsanitize; any report fails the test
function(taakit_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "GPU;ONE_PROCESS" "SANITIZE" "SOURCES;LIBRARIES")
    set(target test-${name})
    add_executable(${target} ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE taakit::taakit taakit_test_main ${arg_LIBRARIES})
    taakit_target_defaults(${target})
    if(arg_SANITIZE AND NOT MSVC)
        target_compile_options(${target} PRIVATE -fsanitize=${arg_SANITIZE} -fno-sanitize-recover=all -g1)
        target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
        target_link_options(${target} PRIVATE -fsanitize=${arg_SANITIZE})
    endif()

    set(label ${name})
    if(arg_GPU)
        set(label gpu)
    endif()
    if(arg_ONE_PROCESS)
        add_test(NAME ${name} COMMAND ${target})
        set_tests_properties(${name} PROPERTIES LABELS ${label})
    else()
        catch_discover_tests(${target} TEST_PREFIX "${name}:" PROPERTIES LABELS ${label})
    endif()
endfunction()

# taakit_add_backend_test(<name> <library>...): builds test-<name> from the conformance suite, and from platform.cpp and
# adapter.cpp in the current folder. The caller registers its runs.
function(taakit_add_backend_test name)
    add_executable(test-${name} adapter.cpp platform.cpp ${conformance_suite})
    target_include_directories(test-${name} BEFORE PRIVATE .)
    target_link_libraries(test-${name} PRIVATE taakit_harness taakit_test_main Threads::Threads ${ARGN})
    taakit_target_defaults(test-${name})
    target_compile_options(test-${name} PRIVATE -O0) # The cases spend their time in the harness and the driver.
endfunction()

# taakit_add_backend_run(<name> <arguments of add_test>...): Vulkan draws the same frames, in floats as the others do.
function(taakit_add_backend_run name)
    add_test(NAME ${name} ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS gpu COST 60 TIMEOUT 1500
        ENVIRONMENT "TAAKIT_TEST_FLOATS=1" FAIL_REGULAR_EXPRESSION "Validation (Error|Warning)")
endfunction()

# Every back end builds the first. Vulkan also builds the second alone, under a sanitizer of its own.
set(conformance_suite ${CMAKE_CURRENT_SOURCE_DIR}/conformance/suite.cpp)
set(conformance_threads ${CMAKE_CURRENT_SOURCE_DIR}/conformance/threads.cpp)
find_package(Threads REQUIRED)

add_subdirectory(prefilter)
add_subdirectory(unit)
add_subdirectory(generated)
add_subdirectory(gpu)
add_subdirectory(replay)
add_subdirectory(fuzz)
add_subdirectory(doctor)
add_subdirectory(train)
if(TAAKIT_BUILD_YARDSTICK)
    add_subdirectory(yardstick)
endif()
add_subdirectory(demo)
add_subdirectory(consumer)
add_subdirectory(metal)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_subdirectory(c)
    add_subdirectory(opengl)
    add_subdirectory(webgpu)
    add_subdirectory(d3d12)
endif()
add_subdirectory(docs)
