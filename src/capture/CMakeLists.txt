# taakit::capture. It is always built as part of the project that uses it, from a checkout or from an installed package.

include(../flags.cmake)
include(dependencies.cmake)

add_library(taakit_capture STATIC
    channels.cpp depth.cpp exr_file.cpp image.cpp manifest.cpp parser.cpp reader.cpp sequence_writer.cpp writer.cpp)
add_library(taakit::capture ALIAS taakit_capture)
target_include_directories(taakit_capture PRIVATE ..)
target_link_libraries(taakit_capture PUBLIC taakit::taakit PRIVATE OpenEXR::OpenEXR nlohmann_json::nlohmann_json)
