find_package(Threads REQUIRED)

add_executable(taakit-replay agreement.cpp check.cpp main.cpp options.cpp output_folder.cpp resolve.cpp session.cpp)
target_link_libraries(taakit-replay PRIVATE taakit_capture_internals taakit_gpu taakit_png
    CLI11::CLI11 fmt::fmt Threads::Threads)
taakit_target_defaults(taakit-replay)
