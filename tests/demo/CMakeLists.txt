taakit_add_test(demo SOURCES msaa.cpp quality.cpp switches.cpp LIBRARIES taakit_demo GPU)

# add_program_test(<name> <regex that the output must match> <command>...)
function(add_program_test name expected)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS gpu PASS_REGULAR_EXPRESSION ${expected}
        FAIL_REGULAR_EXPRESSION "Validation (Error|Warning)")
endfunction()

set(small --size 96x72 --frames 6 --reference-samples 3 --validate)
add_program_test("demo: writes the picture and prints the errors" "No AA +PSNR [0-9]+.*TAA +PSNR [0-9]+.*Wrote plain.png"
    taakit-demo ${small} --png plain.png)
add_program_test("demo: its switches combine" "MSAA . TAA +PSNR [0-9.]+ dB +steadiness [0-9]+.*Wrote combined.png"
    taakit-demo ${small} --png combined.png --scored-frames 2 --msaa --rate-map --sharpness 0.5 --stage fragment)
add_program_test("demo: refuses a setting out of range" "--upscale: give 1 to 3, not nan" taakit-demo --upscale nan)
add_program_test("demo: refuses a malformed size" "--size: give WxH" taakit-demo --size 640)
add_program_test("demo: refuses a missing folder" "--png: there is no folder" taakit-demo --png missing/demo.png)

if(TARGET taakit-bench)
    add_program_test("bench: a filtered run keeps its baselines" "fast/opaque +[0-9.]+ .s +[0-9.]+ .[0-9.]+ .s. +[0-9.]+ "
        taakit-bench --size=64x48 --validate --benchmark_filter=foveated/fragment/fast/opaque)
    add_program_test("bench: a view's frame allocates nothing" "view-frame/foveated +[0-9.]+ .s +0\n"
        taakit-bench --benchmark_filter=view-frame/foveated)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME "demo: the viewer takes input, resizes, minimises and keeps its settings"
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/viewer.sh $<TARGET_FILE:taakit-demo>)
    set_tests_properties("demo: the viewer takes input, resizes, minimises and keeps its settings" PROPERTIES LABELS gpu)
endif()
