find_package(glfw3 3.3 CONFIG REQUIRED)
include(dependencies.cmake)

# The scene, its renderer and the means to score it, which the tests use too.
add_library(taakit_demo STATIC font.cpp mesh.cpp picture.cpp rasterizer.cpp reference.cpp renderer.cpp
    scene.cpp textures.cpp zones.cpp)
target_include_directories(taakit_demo INTERFACE ..)
target_link_libraries(taakit_demo PUBLIC taakit::taakit taakit_gpu PRIVATE taakit_png)
taakit_target_defaults(taakit_demo)
foreach(entry sceneVertex sceneFragment sceneFragmentAtCenter)
    taakit_add_spirv(taakit_demo ${entry} shaders/scene.slang ${entry})
endforeach()
taakit_add_spirv(taakit_demo msaaResolve shaders/msaa_resolve.slang msaaResolve)

add_executable(taakit-demo compare.cpp dump.cpp gui.cpp main.cpp options.cpp viewer.cpp window.cpp)
target_link_libraries(taakit-demo PRIVATE taakit_demo taakit_capture_internals demo_imgui glfw CLI11::CLI11 fmt::fmt)
target_compile_definitions(taakit-demo PRIVATE GLFW_INCLUDE_NONE)
taakit_target_defaults(taakit-demo)
foreach(entry guiVertex guiFragment)
    taakit_add_spirv(taakit-demo ${entry} shaders/gui.slang ${entry})
endforeach()
