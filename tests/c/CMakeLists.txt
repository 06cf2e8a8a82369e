enable_language(C)

foreach(name arguments frames)
    add_executable(test-c-${name} ${name}.c)
    set_target_properties(test-c-${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    target_link_libraries(test-c-${name} PRIVATE taakit::c)
    taakit_target_defaults(test-c-${name})
    target_compile_options(test-c-${name} PRIVATE -Wpedantic -Wstrict-prototypes -fsanitize=address,undefined)
    target_link_options(test-c-${name} PRIVATE -fsanitize=address,undefined)
endforeach()
target_link_libraries(test-c-frames PRIVATE OpenGL::EGL OpenGL::OpenGL m)

add_test(NAME "c: arguments, rate maps and passes" COMMAND test-c-arguments)
set(capture ${CMAKE_CURRENT_BINARY_DIR}/capturé)
add_test(NAME "c: frames are resolved, captured and examined" COMMAND test-c-frames ${capture})
add_test(NAME "c: the capture replays on Vulkan" COMMAND taakit-replay ${capture} ${CMAKE_CURRENT_BINARY_DIR}/replayed)
# The driver keeps memory until exit.
set_tests_properties("c: frames are resolved, captured and examined" PROPERTIES LABELS gpu FIXTURES_SETUP c-capture
    ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0;GALLIVM_PERF=no_aos_sampling")
set_tests_properties("c: the capture replays on Vulkan" PROPERTIES LABELS gpu FIXTURES_REQUIRED c-capture
    PASS_REGULAR_EXPRESSION "own output (exactly|to (5[0-9]|[6-9][0-9]|1[0-9][0-9])\\.)")

taakit_add_test(c-twins SOURCES twins.cpp LIBRARIES taakit::c)
target_compile_options(test-c-twins PRIVATE -O0)
target_compile_definitions(test-c-twins PRIVATE HEADER_DIR="${PROJECT_SOURCE_DIR}/include/taakit/c")

foreach(way "static;add_subdirectory;OFF" "shared;find_package;ON")
    list(POP_FRONT way kind from shared)
    add_test(NAME "c: a project in C alone builds the ${kind} library through ${from}" CONFIGURATIONS slow
        COMMAND ${CMAKE_COMMAND} -DFROM=${from} -DSHARED=${shared} -DSOURCE=${PROJECT_SOURCE_DIR} -Dglm_DIR=${glm_DIR}
            -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${kind} -P ${CMAKE_CURRENT_SOURCE_DIR}/project/build.cmake)
endforeach()
