add_library(taakit_harness STATIC
    harness/direct.cpp harness/host.cpp harness/picture.cpp harness/rig.cpp harness/scene.cpp harness/shot.cpp)
target_include_directories(taakit_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(taakit_harness PUBLIC taakit::taakit taakit_gpu)
taakit_target_defaults(taakit_harness)
foreach(entry samplesVertex samplesFragment)
    taakit_add_spirv(taakit_harness ${entry} harness/samples.slang ${entry})
endforeach()

taakit_add_test(resolve GPU ONE_PROCESS LIBRARIES taakit_harness SOURCES
    accumulation.cpp alpha.cpp color.cpp conventions.cpp foveation.cpp robustness.cpp scaling.cpp thin_features.cpp
    views.cpp)
add_test(NAME "resolve in halves" COMMAND test-resolve [accumulation])
add_test(NAME "resolve in halves: the other cases" COMMAND test-resolve ~[accumulation] CONFIGURATIONS slow)
set_tests_properties("resolve in halves" PROPERTIES LABELS gpu)
foreach(entry decodeRateMap writeVelocity)
    taakit_add_spirv(test-resolve ${entry} probes.slang ${entry})
endforeach()

taakit_add_test(safety GPU ONE_PROCESS LIBRARIES taakit_harness SOURCES safety.cpp)
foreach(preset "Quality;1" "Fast;0")
    list(POP_FRONT preset name quality)
    set(flags -DQUALITY=${quality} -I ${PROJECT_SOURCE_DIR}/tools/train/shaders)
    taakit_add_spirv(test-safety random${name}Floats random_network.slang computeMain ${flags})
    taakit_add_spirv(test-safety random${name}Halves random_network.slang computeMain ${flags}
        -DTAAKIT_HALVES -DTAAKIT_LANES=2)
endforeach()

taakit_add_test(adapter GPU ONE_PROCESS SANITIZE address,undefined LIBRARIES taakit_harness taakit::c
    SOURCES adapter.cpp platform.cpp sanitizer_options.cpp ${conformance_suite})
add_test(NAME "adapter: more random frames" COMMAND test-adapter [slow] CONFIGURATIONS slow)
taakit_add_test(threads GPU ONE_PROCESS SANITIZE thread LIBRARIES taakit_harness Threads::Threads
    SOURCES platform.cpp sanitizer_options.cpp ${conformance_threads})

foreach(name resolve safety adapter threads)
    # The cases spend their time in the harness and the driver, so optimising them only slows the build.
    target_compile_options(test-${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Og>)
endforeach()
# A leak is reported while its device is destroyed, too late for a case to see.
set_tests_properties(resolve "resolve in halves" "resolve in halves: the other cases" safety adapter
    "adapter: more random frames" threads PROPERTIES FAIL_REGULAR_EXPRESSION "Validation (Error|Warning)")
# lavapipe takes several times as long to compile a pipeline in halves, and these compile many.
set_tests_properties(resolve adapter "adapter: more random frames" threads PROPERTIES ENVIRONMENT TAAKIT_TEST_FLOATS=1)
