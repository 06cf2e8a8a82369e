# Defines the target demo_imgui. Homebrew has no Dear ImGui, so macOS builds it from source.

if(NOT APPLE)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
    add_library(demo_imgui ALIAS PkgConfig::imgui)
    return()
endif()

include(FetchContent)
FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui GIT_TAG v1.86 GIT_SHALLOW ON)
FetchContent_MakeAvailable(imgui)

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
list(TRANSFORM imgui_sources PREPEND ${imgui_SOURCE_DIR}/)
add_library(demo_imgui STATIC ${imgui_sources})
target_include_directories(demo_imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR})
