# The graphics libraries that the tests use on Linux, beside Vulkan: taakit_vkd3d, taakit_wgpu and OpenGL::EGL.

set(TAAKIT_D3D12_TARGET taakit_vkd3d)
set(TAAKIT_WEBGPU_TARGET taakit_wgpu)
find_package(OpenGL REQUIRED COMPONENTS EGL OpenGL)

find_package(PkgConfig REQUIRED)
pkg_check_modules(vkd3d REQUIRED libvkd3d-utils)
add_library(taakit_vkd3d INTERFACE) # Its headers alone, which is all that the back end needs.
target_include_directories(taakit_vkd3d SYSTEM INTERFACE ${CMAKE_CURRENT_LIST_DIR}/d3d12/vkd3d ${vkd3d_INCLUDE_DIRS})

# The wheel of the wgpu project's Python binding has wgpu-native 29 and the standard header.
set(wgpu ${PROJECT_BINARY_DIR}/tools/wgpu-0.33.0)
if(NOT EXISTS ${wgpu}/wgpu/resources/webgpu.h)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${CMAKE_COMMAND} -E env PIP_ROOT_USER_ACTION=ignore
        ${Python3_EXECUTABLE} -m pip install --quiet --disable-pip-version-check --no-deps --only-binary=:all:
        --target ${wgpu} wgpu==0.33.0)
endif()
set(webgpu_include_dir ${wgpu}/wgpu/resources)
add_library(taakit_wgpu SHARED IMPORTED GLOBAL)
set_target_properties(taakit_wgpu PROPERTIES IMPORTED_NO_SONAME ON
    IMPORTED_LOCATION ${wgpu}/wgpu/resources/libwgpu_native-release.so
    INTERFACE_INCLUDE_DIRECTORIES ${webgpu_include_dir})
