add_library(taakit_allocations OBJECT EXCLUDE_FROM_ALL allocations.cpp)
target_compile_features(taakit_allocations PUBLIC cxx_std_20)
target_include_directories(taakit_allocations PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
taakit_target_defaults(taakit_allocations)
