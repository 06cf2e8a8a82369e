add_library(taakit_gpu STATIC commands.cpp compute.cpp device.cpp half.cpp resources.cpp)
target_compile_features(taakit_gpu PUBLIC cxx_std_20)
target_include_directories(taakit_gpu PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_link_libraries(taakit_gpu PUBLIC Vulkan::Vulkan)
