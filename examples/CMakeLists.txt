find_package(Vulkan REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)

add_subdirectory(common/gpu)
