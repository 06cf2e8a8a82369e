add_library(taakit_io INTERFACE)
target_include_directories(taakit_io INTERFACE .)

add_subdirectory(capture)
