find_package(Threads REQUIRED)

add_executable(taakit-replay check.cpp main.cpp options.cpp output_folder.cpp resolve.cpp session.cpp)
target_link_libraries(taakit-replay PRIVATE taakit_capture taakit_gpu CLI11::CLI11 fmt::fmt Threads::Threads)
taakit_target_defaults(taakit-replay)
