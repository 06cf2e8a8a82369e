taakit_add_test(prefilter SOURCES chains.cpp)

taakit_add_test(roughness SOURCES roughness.cpp LIBRARIES taakit_harness GPU)
taakit_add_spirv(test-roughness filterCases roughness.slang filterCases)
