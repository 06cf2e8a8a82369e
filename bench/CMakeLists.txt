find_package(benchmark CONFIG REQUIRED)

add_executable(taakit-bench
    baselines.cpp cpu.cpp inputs.cpp main.cpp prefilter.cpp resolves.cpp statistics.cpp timer.cpp)
target_link_libraries(taakit-bench PRIVATE taakit::taakit taakit_allocations taakit_gpu taakit_io taakit_null_backend
    benchmark::benchmark fmt::fmt)
taakit_target_defaults(taakit-bench)
foreach(entry drawInputs samplesVertex samplesFragment)
    taakit_add_spirv(taakit-bench ${entry} shaders/inputs.slang ${entry})
endforeach()
foreach(entry floorPass textbookPass)
    taakit_add_spirv(taakit-bench ${entry} shaders/baselines.slang ${entry})
endforeach()
