# Sets TAAKIT_METAL_CPP_DIR to the folder that holds Metal/Metal.hpp, by downloading Apple's archive unless it is set.
if(TAAKIT_METAL_CPP_DIR)
    return()
endif()

include(FetchContent)
FetchContent_Declare(metal_cpp URL https://developer.apple.com/metal/cpp/files/metal-cpp_macOS15.2_iOS18.2.zip
    URL_HASH SHA256=3437e4abfbd3d45217f34772ef3502f31ba3358e5fb6ac9d0ca952a047bcfe25)
FetchContent_MakeAvailable(metal_cpp)
# A __MACOSX folder beside the archive's own would keep CMake from stripping it.
find_path(TAAKIT_METAL_CPP_DIR Metal/Metal.hpp PATHS ${metal_cpp_SOURCE_DIR} PATH_SUFFIXES metal-cpp
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
