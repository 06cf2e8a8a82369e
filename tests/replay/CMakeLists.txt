# taakit-replay, run as a user runs it. tests/doctor shares the helper that runs it.
add_library(taakit_test_replay STATIC run_replay.cpp)
target_link_libraries(taakit_test_replay PUBLIC taakit_capture)
target_compile_definitions(taakit_test_replay PRIVATE TAAKIT_REPLAY="$<TARGET_FILE:taakit-replay>")
add_dependencies(taakit_test_replay taakit-replay)
taakit_target_defaults(taakit_test_replay)

taakit_add_test(replay-input SOURCES input.cpp LIBRARIES taakit_test_replay)
taakit_add_test(replay GPU SOURCES resolve.cpp LIBRARIES taakit_test_replay)
# The cases spend their time waiting for the program, so optimising them only slows the build.
foreach(target test-replay-input test-replay)
    target_compile_options(${target} PRIVATE -O0)
endforeach()
