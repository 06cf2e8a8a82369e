add_subdirectory(allocations)
add_subdirectory(gpu)

add_library(taakit_null_backend INTERFACE)
target_include_directories(taakit_null_backend INTERFACE .)

if(APPLE) # Homebrew has no stb.
    include(FetchContent)
    FetchContent_Declare(stb GIT_REPOSITORY https://github.com/nothings/stb
        GIT_TAG 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55)
    FetchContent_MakeAvailable(stb)
    file(CONFIGURE OUTPUT stb.cpp CONTENT "#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image_write.h>\n")
    add_library(taakit_stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.cpp)
    target_include_directories(taakit_stb SYSTEM PUBLIC ${stb_SOURCE_DIR})
else()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
    add_library(taakit_stb ALIAS PkgConfig::stb)
endif()

add_library(taakit_png INTERFACE)
target_include_directories(taakit_png INTERFACE .)
target_link_libraries(taakit_png INTERFACE taakit_io taakit_stb)
