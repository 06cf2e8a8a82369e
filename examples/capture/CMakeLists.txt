add_executable(taakit-capture-example main.cpp)
target_link_libraries(taakit-capture-example PRIVATE taakit::capture Vulkan::Vulkan)
taakit_target_defaults(taakit-capture-example)
