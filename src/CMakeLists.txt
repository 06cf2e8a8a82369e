add_library(taakit_io INTERFACE)
target_include_directories(taakit_io INTERFACE .)

add_subdirectory(capture)
taakit_target_defaults(taakit_capture)
if(TAAKIT_BUILD_C OR TAAKIT_BUILD_TESTS)
    add_subdirectory(c)
    taakit_target_defaults(taakit_c)
    # For the tests alone, optimising it only slows the build.
    target_compile_options(taakit_c PRIVATE $<$<NOT:$<OR:$<BOOL:${TAAKIT_BUILD_C}>,$<CXX_COMPILER_ID:MSVC>>>:-O0>)
endif()

# taakit's own programs also read captures, through the library's private headers.
add_library(taakit_capture_internals INTERFACE)
target_link_libraries(taakit_capture_internals INTERFACE taakit::capture taakit_io)
