find_package(OpenEXR 3.1.3 CONFIG REQUIRED)
find_package(nlohmann_json 3.9 CONFIG REQUIRED)

add_library(taakit_capture STATIC image.cpp parser.cpp reader.cpp writer.cpp)
target_include_directories(taakit_capture PUBLIC ..)
target_link_libraries(taakit_capture PUBLIC taakit::taakit PRIVATE OpenEXR::OpenEXR nlohmann_json::nlohmann_json fmt::fmt)
taakit_target_defaults(taakit_capture)
