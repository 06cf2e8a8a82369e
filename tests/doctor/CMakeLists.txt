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

taakit_add_test(doctor GPU ONE_PROCESS SOURCES doctor.cpp LIBRARIES taakit_test_replay)
target_compile_definitions(test-doctor PRIVATE TAAKIT_CAPTURES="${CMAKE_CURRENT_BINARY_DIR}/captures")
set_tests_properties(doctor PROPERTIES FIXTURES_REQUIRED doctor-captures)
