# A short run of each fuzzer. libFuzzer needs Clang, whatever builds the rest, so the test itself compiles it.
# For a longer run, start build/tests/fuzz/<name>/fuzzer on the corpus beside it.
find_package(nlohmann_json 3.9 CONFIG REQUIRED)
find_program(TAAKIT_FUZZ_CLANG clang++ REQUIRED DOC "A Clang that has libFuzzer")

# Compiled with everything else too, for the warnings and the lint.
add_library(taakit_fuzz_targets OBJECT channels.cpp manifest.cpp)
target_link_libraries(taakit_fuzz_targets PRIVATE taakit_capture_internals nlohmann_json::nlohmann_json)
target_compile_options(taakit_fuzz_targets PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
taakit_target_defaults(taakit_fuzz_targets)

foreach(fuzzer "manifest;manifest.cpp parser.cpp" "channels;channels.cpp")
    list(POP_FRONT fuzzer name sources)
    add_test(NAME "fuzz: ${name}" CONFIGURATIONS slow
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DSOURCES=${sources}" -DCLANG=${TAAKIT_FUZZ_CLANG}
            "-DFOLDERS=$<TARGET_PROPERTY:taakit_fuzz_targets,INCLUDE_DIRECTORIES>"
            -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${name} -P ${CMAKE_CURRENT_SOURCE_DIR}/run.cmake)
endforeach()
