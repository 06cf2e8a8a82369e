function(draw_capture name)
    add_test(NAME "doctor: draw the ${name} capture"
        COMMAND taakit-demo --capture ${CMAKE_CURRENT_BINARY_DIR}/captures/${name} --size 320x240 ${ARGN})
    set_tests_properties("doctor: draw the ${name} capture" PROPERTIES FIXTURES_SETUP doctor-captures LABELS gpu)
endfunction()
draw_capture(moving --motion all --frames 8)
draw_capture(still --motion still --frames 8)
draw_capture(object --motion object --frames 16)
draw_capture(foveated --motion all --rate-map on --frames 8)
draw_capture(resizing --motion all --dynamic-resolution on --frames 8)

add_library(taakit_test_engine STATIC engine.cpp world.cpp)
target_include_directories(taakit_test_engine PRIVATE ..)
target_link_libraries(taakit_test_engine PUBLIC taakit::taakit)
taakit_target_defaults(taakit_test_engine)
taakit_add_test(planted SOURCES objects.cpp planted.cpp LIBRARIES taakit_test_engine)
target_compile_options(test-planted PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Og>) # The work is in the library above.
foreach(tag names motion)
    add_test(NAME "planted: ${tag}, in more scenes" COMMAND test-planted [${tag}] CONFIGURATIONS slow)
endforeach()

taakit_add_test(doctor GPU ONE_PROCESS SOURCES captures.cpp LIBRARIES taakit_test_engine taakit_test_replay)
target_compile_definitions(test-doctor PRIVATE TAAKIT_CAPTURES="${CMAKE_CURRENT_BINARY_DIR}/captures")
set_tests_properties(doctor PROPERTIES FIXTURES_REQUIRED doctor-captures)
