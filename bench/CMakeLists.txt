find_package(benchmark CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(Vulkan REQUIRED)

# Everything needed to time a pass of one's own against the baselines.
add_library(taakit_bench STATIC baselines.cpp inputs.cpp statistics.cpp timer.cpp)
target_include_directories(taakit_bench INTERFACE ..)
target_link_libraries(taakit_bench PUBLIC taakit::taakit taakit_gpu)
taakit_target_defaults(taakit_bench)
taakit_add_spirv(taakit_bench drawInputs shaders/inputs.slang drawInputs)
foreach(entry floorPass textbookPass)
    taakit_add_spirv(taakit_bench ${entry} shaders/baselines.slang ${entry})
endforeach()

add_executable(taakit-bench cpu.cpp main.cpp prefilter.cpp resolves.cpp)
target_link_libraries(taakit-bench PRIVATE taakit_bench benchmark::benchmark fmt::fmt)
taakit_target_defaults(taakit-bench)
