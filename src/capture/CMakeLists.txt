# taakit::capture. It is always built as part of the project that uses it, from a checkout or from an installed package.

# In this folder only, these undo what an engine may have set for itself: OpenEXR throws, and images hold NaN.
get_directory_property(options COMPILE_OPTIONS)
list(FILTER options EXCLUDE REGEX "^(-Werror.*|/WX)$")
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")
set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
if(MSVC)
    add_compile_options(/EHsc /GR /fp:precise)
else()
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexceptions> $<$<COMPILE_LANGUAGE:CXX>:-frtti> -fno-fast-math)
endif()
set(CMAKE_POSITION_INDEPENDENT_CODE ON) # An engine may be a shared library.

include(dependencies.cmake)

add_library(taakit_capture STATIC
    channels.cpp depth.cpp exr_file.cpp image.cpp manifest.cpp parser.cpp reader.cpp sequence_writer.cpp writer.cpp)
add_library(taakit::capture ALIAS taakit_capture)
target_include_directories(taakit_capture PRIVATE ..)
target_link_libraries(taakit_capture PUBLIC taakit::taakit PRIVATE OpenEXR::OpenEXR nlohmann_json::nlohmann_json)
