find_package(Vulkan REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)

add_subdirectory(common/gpu)
add_subdirectory(common/capture)
add_subdirectory(replay)
add_subdirectory(demo)
add_subdirectory(metal)
