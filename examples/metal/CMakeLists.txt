taakit_embed_msl(scene)

# Elsewhere, tests/metal builds the host against an emulated device.
if(NOT APPLE)
    return()
endif()

include(${PROJECT_SOURCE_DIR}/src/c/metal_cpp.cmake)

add_executable(taakit-metal-host host.cpp)
target_include_directories(taakit-metal-host SYSTEM PRIVATE ${TAAKIT_METAL_CPP_DIR} ${CMAKE_CURRENT_BINARY_DIR})
# Without CoreGraphics, a command-line program gets no default device.
target_link_libraries(taakit-metal-host PRIVATE taakit::taakit taakit_png
    "-framework Metal" "-framework Foundation" "-framework CoreGraphics")
taakit_target_defaults(taakit-metal-host)
