add_library(taakit_io INTERFACE)
target_include_directories(taakit_io INTERFACE .)

add_subdirectory(capture)
taakit_target_defaults(taakit_capture)
if(TAAKIT_BUILD_C OR TAAKIT_BUILD_TESTS)
    add_subdirectory(c)
    taakit_target_defaults(taakit_c)
endif()

# taakit's own programs also read captures, through the library's private headers.
add_library(taakit_capture_internals INTERFACE)
target_link_libraries(taakit_capture_internals INTERFACE taakit::capture taakit_io)
