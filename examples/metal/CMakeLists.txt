taakit_embed_msl(scene)

# Elsewhere, tests/metal builds the host against an emulated device.
if(NOT APPLE)
    return()
endif()

include(FetchContent)
FetchContent_Declare(metal_cpp URL https://developer.apple.com/metal/cpp/files/metal-cpp_macOS15.2_iOS18.2.zip
    URL_HASH SHA256=3437e4abfbd3d45217f34772ef3502f31ba3358e5fb6ac9d0ca952a047bcfe25)
FetchContent_MakeAvailable(metal_cpp)
# A __MACOSX folder beside the archive's own would keep CMake from stripping it.
find_path(TAAKIT_METAL_CPP_DIR Metal/Metal.hpp PATHS ${metal_cpp_SOURCE_DIR} PATH_SUFFIXES metal-cpp
    NO_DEFAULT_PATH REQUIRED)

add_executable(taakit-metal-host host.cpp)
target_include_directories(taakit-metal-host SYSTEM PRIVATE ${TAAKIT_METAL_CPP_DIR} ${CMAKE_CURRENT_BINARY_DIR})
# Without CoreGraphics, a command-line program gets no default device.
target_link_libraries(taakit-metal-host PRIVATE taakit::taakit taakit_png
    "-framework Metal" "-framework Foundation" "-framework CoreGraphics")
taakit_target_defaults(taakit-metal-host)
