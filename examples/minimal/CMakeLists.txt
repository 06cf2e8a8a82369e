add_executable(taakit-minimal main.cpp)
target_link_libraries(taakit-minimal PRIVATE taakit::taakit Vulkan::Vulkan)
taakit_target_defaults(taakit-minimal)
