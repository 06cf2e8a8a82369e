# Defines the targets demo_stb and demo_imgui. Homebrew has neither library, so macOS builds them from source.

if(NOT APPLE)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
    add_library(demo_stb ALIAS PkgConfig::stb)
    add_library(demo_imgui ALIAS PkgConfig::imgui)
    return()
endif()

include(FetchContent)
FetchContent_Declare(stb GIT_REPOSITORY https://github.com/nothings/stb GIT_TAG 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55)
FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui GIT_TAG v1.86 GIT_SHALLOW ON)
FetchContent_MakeAvailable(stb imgui)

file(CONFIGURE OUTPUT stb.cpp CONTENT "#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image_write.h>\n")
add_library(demo_stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.cpp)
target_include_directories(demo_stb SYSTEM PUBLIC ${stb_SOURCE_DIR})

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
list(TRANSFORM imgui_sources PREPEND ${imgui_SOURCE_DIR}/)
add_library(demo_imgui STATIC ${imgui_sources})
target_include_directories(demo_imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR})
