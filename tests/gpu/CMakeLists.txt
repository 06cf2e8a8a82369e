add_library(taakit_harness STATIC
    harness/direct.cpp harness/host.cpp harness/picture.cpp harness/rig.cpp harness/scene.cpp)
target_include_directories(taakit_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(taakit_harness PUBLIC taakit::taakit taakit_gpu PRIVATE taakit_demo)
taakit_target_defaults(taakit_harness)
foreach(entry samplesVertex samplesFragment)
    taakit_add_spirv(taakit_harness ${entry} harness/samples.slang ${entry})
endforeach()

taakit_add_test(resolve GPU ONE_PROCESS LIBRARIES taakit_harness SOURCES
    accumulation.cpp adapter.cpp color.cpp conventions.cpp foveation.cpp robustness.cpp scaling.cpp thin_features.cpp
    views.cpp)
foreach(entry decodeRateMap writeVelocity)
    taakit_add_spirv(test-resolve ${entry} probes.slang ${entry})
endforeach()
# The cases spend their time in the harness and the driver, so optimising them only slows the build.
target_compile_options(test-resolve PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Og>)
# A leak is reported while its device is destroyed, too late for a case to see.
set_tests_properties(resolve PROPERTIES FAIL_REGULAR_EXPRESSION "Validation (Error|Warning)")
